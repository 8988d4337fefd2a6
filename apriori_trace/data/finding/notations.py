"""Baskets as they are typed by hand: `T1 - a, b`, `Ann: {a, b}`, `• a, b` or `[[a, b], [c]]`.

What starts or wraps every line in the same way is its notation. The rest holds the items.
"""

import json
import re
from typing import NamedTuple

from apriori_trace.data.choices import Choices
from apriori_trace.data.headings import TRANSACTION_ID, names_id_and_items, shape_of

BULLET = r"(?:[•·●○◦▪■□◆◇►▶➢✓\uf0a7\uf0b7]\s*+|[-–—*+>] ++|o\t)"
WORD = r"[^\W\d]{1,20}+"
PREFIX = rf"{WORD}(?: {WORD})?[ #.-]{{0,2}}|#"
NUMBER = rf"[①-⑳]|(?:{PREFIX})?\d{{1,12}}+(?:(?![购买])[\u4e00-\u9fff]){{0,3}}"
COLON = r"[:：](?!(?<=\b\d:)\d\d\b|(?<=[\sT]\d\d:)\d\d\b|(?<=^\d\d:)\d\d\b)"  # but not a time's
VERB = r"(?:(?<=\s)(?:bought|buys|purchased|contains|has)\b|购?买了|购买)[:：]?"
MARK = rf"\s*+(?:{VERB}|{COLON}|[-=]*+>|[=＝→⇒])"
STOP = r"[)）\]|]|[.．、-](?!\d)|\s*+[–—]++|\s++[-~|]++(?=\s)"  # but not 1.5 or 1-2
NO_MARK = r"(?=[\s{\[(｛（【]|$)|(?<=[①-⑳])"
DATE = r"(?:\s++\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?= ))?"  # between an id and its items
# A line's number, or a customer's, before the basket's id.
SERIAL = rf"\(?\d++[.)]? ++(?=(?i:{TRANSACTION_ID})\b|{WORD} ?\d*+(?:: |：)|\d++ ++\{{)"
ITEMS = r"\s*+(?P<items>(?![,;|，；、]).*+)"

STARTS = {
    "number": rf"""[(（\["']?(?P<id>{NUMBER})["']?(?P<mark>{MARK}|{STOP}|{NO_MARK}){DATE}""",
    "letter": r"[(（]?(?P<id>[A-Za-z]|[ivx]{2,4})(?P<mark>[)）]|\.\s)",
    "name": rf"(?P<id>(?=\S*[^\W\d])[^,;，；、\t{{\[:：=]{{1,30}}?)(?P<mark>{MARK}|\s[-–—]\s)",
    "word": r"(?P<id>[^\s,;，；、]{1,30}+)(?P<mark>) ",
}
PATTERNS = {k: re.compile(f"(?:{BULLET}|{SERIAL})?+{it}{ITEMS}") for k, it in STARTS.items()}
PATTERNS["bullet"] = re.compile(f"(?P<id>)(?P<mark>{BULLET}){ITEMS}")

# Where the next basket starts, if rows have run on or are printed side by side.
NEXT_ID = re.compile(
    rf"(?i)(?<=[\s,;，；])(?={TRANSACTION_ID}\s*+(?:[:：]|(?<=\s)[\w{{]))|\t(?=\d+\t)"
)
SETS = [re.compile(pattern) for pattern in (r"\[[^][]*+\]", r"\{[^{}]*+\}", r"\([^()]*+\)")]
# What is left of `D = [[a, b], [c]]` or `(T1, {a, b}), (T2, {c})` once each set has become a \0.
LABEL = rf"""(?:["']\w++["']|{TRANSACTION_ID}|[^\W\d]*+\d++|\[\d++\])[\s.,:：=)]*+"""
AROUND_SETS = re.compile(
    rf"(?i)(?:(?:\w++\s*+[=:]\s*+)?[\[{{(<]\s*+)?(?:[(<]?(?P<id>{LABEL})?\0[)>]?[\s,;，；、]*+)++"
    r"[]})\s.;。]*+"
)


class Written(NamedTuple):
    """One basket, as a line has it."""

    id: str
    mark: str  # between the id and the items. For a set, its bracket.
    items: str
    form: str  # what the lines of one notation have in common: the shape of the id, or the mark

    @property
    def number(self) -> int | None:
        return int(self.id) if self.id.isdecimal() and len(self.id) < 20 else None


def kinds_for(asked: Choices) -> list[str]:
    """The kinds of notation that the user's choices leave possible."""
    if asked.layout == "table" or asked.names_a_heading or (asked.sheet and asked.separator):
        return []
    kinds = [] if asked.separator else list(PATTERNS)
    return kinds if asked.layout in ("list", "long") or asked.columns_named else [*kinds, "set"]


def baskets_in(text: str, kind: str) -> list[Written]:
    """The baskets of a line, if it is written in this kind of notation.

    >>> [it.items for it in baskets_in("T1: a, b  T2: c", "number")]
    ['a, b', 'c']
    >>> [it.items for it in baskets_in("D = {{a, b}, {c}}", "set")]
    ['{a, b}', '{c}']
    """
    if kind == "set":
        return _sets_in(text)
    text = re.sub(rf"(?i)(?<=}})\s++{TRANSACTION_ID}$", "", text)  # R prints the id last.
    first, *others = NEXT_ID.split(text) if kind == "number" else [text]
    parts = others if others and names_id_and_items(first) else [first, *others]
    found = [PATTERNS[kind].fullmatch(part.strip()) for part in parts]
    if others and not all(it and it["items"] for it in found):
        found = [PATTERNS[kind].fullmatch(text)]
    marked = [(it["id"], it["mark"].strip().replace("：", ":"), it["items"]) for it in found if it]
    return [Written(*it, shape_of(it[0]) if kind == "number" else it[1]) for it in marked]


def _sets_in(text: str) -> list[Written]:
    for pattern in SETS:
        sets, around = pattern.findall(text), AROUND_SETS.fullmatch(pattern.sub("\0", text))
        if around and not (len(sets) == 1 and re.match(r".\s*[\[{(].*[\]})]\s*.$", sets[0])):
            label = (around["id"] or "") if len(sets) == 1 else ""
            return [Written(label, it[0], _unescaped(it), it[0]) for it in sets]
    return []


def _unescaped(one_set: str) -> str:
    """JSON may write each Chinese character as a code."""
    text = re.sub(r"(?:\\u[0-9a-fA-F]{4})+", lambda codes: json.loads(f'"{codes[0]}"'), one_set)
    return text.encode(errors="replace").decode()
