"""Lines that are typed by hand, as on an exercise sheet: `T1 - a, b`, `Ann: {a, b}` or `• a, b`.

What starts every line in the same way is decoration, and the rest of the line holds the items.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from apriori_trace.data import headings
from apriori_trace.data.choices import Reading
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.formats import lines, notations
from apriori_trace.data.headings import is_sentence, shape_of
from apriori_trace.data.layouts import arrange
from apriori_trace.data.layouts.lists import holds_list
from apriori_trace.data.records import MOST_TITLE_LINES, Grid, Progress, RawRow, trim
from apriori_trace.data.traits import FLAGS
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

IdKind = Literal["number", "letter", "name", "word", "bullet"]

BULLET = r"(?:[•·●○◦▪■□◆◇►▶➢✓\uf0a7\uf0b7]\s*+|[-–—*+>] ++|o\t)"
WORD = r"[^\W\d]{1,20}+"
PREFIX = rf"{WORD}(?: {WORD})?[ #.-]{{0,2}}|#"
NUMBER = rf"[①-⑳]|(?:{PREFIX})?\d{{1,12}}+(?:(?![购买])[\u4e00-\u9fff]){{0,3}}"
COLON = r"[:：](?!(?<=\b\d:)\d\d\b|(?<=[\sT]\d\d:)\d\d\b|(?<=^\d\d:)\d\d\b)"  # but not a time's
VERB = r"(?:(?<=\s)(?:bought|buys|purchased|contains|has)\b|购?买了|购买)[:：]?"
MARK = rf"\s*+(?:{VERB}|{COLON}|[-=]*+>|[=＝→⇒])"
STOP = r"[)）\]|]|[.．、-](?!\d)|\s*+[–—]++|\s++[-~|]++(?=\s)"  # but not 1.5 or 1-2
NO_MARK = r"(?=[\s{\[(｛（【]|$)|(?<=[①-⑳])"
DATE = r"(?: ++\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?= ))?"  # between an id and its items
ITEMS = r"\s*+(?P<items>(?![,;|，；、]).*+)"

STARTS: dict[IdKind, str] = {
    "number": rf"""[(（\["']?(?P<id>{NUMBER})["']?(?P<mark>{MARK}|{STOP}|{NO_MARK}){DATE}""",
    "letter": r"[(（]?(?P<id>[A-Za-z]|[ivx]{2,4})(?P<mark>[)）]|\.\s)",
    "name": rf"(?P<id>(?=\S*[^\W\d])[^,;，；、\t{{\[:：=]{{1,30}}?)(?P<mark>{MARK}|\s[-–—]\s)",
    "word": r"(?P<id>[^\s,;，；、]{1,30}+)(?P<mark>) ",
    "bullet": rf"(?P<id>)(?P<mark>{BULLET})",
}
PATTERNS = {
    kind: re.compile(f"{BULLET}?" * (kind != "bullet") + start + ITEMS)
    for kind, start in STARTS.items()
}


class Decoration(NamedTuple):
    kind: IdKind
    form: str  # what every line has in common: the shape of its number, or else its mark

    def match(self, line: str) -> re.Match[str] | None:
        found = PATTERNS[self.kind].fullmatch(line)
        return found if found and _form_of(self.kind, found) == self.form else None


def read_labelled(
    text: str, name: str, reading: Reading, progress: Progress | None = None
) -> Dataset | None:
    """Each line as an id and its items. None if the lines are not decorated."""
    if reading.layout == "table" or reading.names_a_heading:
        return None
    text = notations.one_id_a_line(text)
    sample = list(map(trim, lines.first_lines(text)))
    if not (found := _decoration_of(sample)):
        return None
    outer, start = found
    # A line may be numbered and then have an id too: `1. T100: a, b`.
    cells = [row["items"] for row in map(outer.match, sample[start:]) if row]
    inner, inner_start = _decoration_of(cells) or (None, 0)
    inner = inner if inner and not inner_start and all(map(inner.match, cells)) else None
    title = [line for line in sample[:start] if not headings.names_id_and_items(line)]
    notes = [Message("data.note.title", n=len(title), text=shown(line)) for line in title[:1]]
    numbered = enumerate(map(trim, lines.lines_of(text, progress)), start=1)
    below_title = islice((line for line in numbered if line[1]), start, None)
    layout = "list" if reading.layout == "baskets" else reading.layout
    reading = replace(reading, layout=layout, header=False).noting(*notes)
    return arrange(Grid(_rows(below_title, outer, inner), has_ids=True), name, reading)


def _rows(
    numbered: Iterator[tuple[int, str]], outer: Decoration, inner: Decoration | None
) -> Iterator[RawRow]:
    for number, line in numbered:
        row = outer.match(line)
        if not row or (outer.kind in ("name", "word") and headings.is_threshold(line)):
            raise InputError("data.baskets.stray", line=number, text=shown(line))
        row = (inner and inner.match(row["items"])) or row
        yield number, [row["id"] or str(number), row["items"]]


def _form_of(kind: IdKind, line: re.Match[str]) -> str:
    return shape_of(line["id"]) if kind == "number" else line["mark"].strip().replace("：", ":")


def _decoration_of(sample: Sequence[str]) -> tuple[Decoration, int] | None:
    """The lines' decoration, and the number of lines above the first basket."""
    for kind, pattern in PATTERNS.items():
        forms = Counter(_form_of(kind, found) for found in map(pattern.fullmatch, sample) if found)
        decoration = Decoration(kind, max(forms, key=forms.__getitem__, default=""))
        tops = range(min(len(sample), MOST_TITLE_LINES + 1))
        start = next((top for top in tops if _is_first_basket(decoration, sample[top:])), None)
        if start is not None and _decorates(decoration, sample[:start], sample[start:]):
            return decoration, start
    return None


def _is_first_basket(decoration: Decoration, from_here: Sequence[str]) -> bool:
    """Whether the line is a basket. A heading may start like one: `1. Find the itemsets.`"""
    line, following = from_here[0], from_here[1:2]
    row = decoration.match(line)
    if not row or (decoration.kind != "number" and not row["items"]):
        return False
    is_like_the_next = any(other[-1:] == line[-1:] or is_sentence(other) for other in following)
    is_lead_in = is_sentence(line) and not (is_like_the_next and holds_list(row["items"]))
    return not is_lead_in and not (
        decoration.kind != "number" and headings.names_id_and_items(line)
    )


def _decorates(decoration: Decoration, above: Sequence[str], below: Sequence[str]) -> bool:
    """Whether the lines start alike because they are decorated, and not because of their data.

    Most must start so. The others are then mistakes, which `_rows` points out.
    """
    rows = [found for found in map(decoration.match, below) if found]
    ids, cells = [row["id"] for row in rows], [row["items"] for row in rows]
    is_headed = bool(above) and headings.names_id_and_items(above[-1])
    has_marks, has_lists = all(row["mark"].strip() for row in rows), any(map(holds_list, cells))
    if not any(cells) or 2 * len(rows) <= len(below):
        return False
    if above and not is_headed and _heads_table(above[-1], below):
        return False
    if not has_marks and any("\t" in cell for cell in cells):  # The id is just a first column.
        return False
    if all(map(headings.is_transaction_id, ids)):
        return has_marks or has_lists or not _are_answers(cells)
    if len(rows) < 2 or (any(ids) and len(set(ids)) < len(ids)):
        return False
    words = (word for cell in cells for word in re.findall(r"\w+", cell))
    if decoration.form[:1].isalpha() and decoration.form in map(shape_of, words):  # I1、I2
        return False
    match decoration.kind:
        case "name":  # but not `Wine - Red, Bread - Rye`
            return (has_lists or is_headed) and not any(decoration.form in cell for cell in cells)
        case "word":
            return is_headed and " " in above[-1] and not holds_list(above[-1])
        case "number" if not has_marks and not is_headed:  # but not `2 eggs, milk`
            numbers = [int(number) for number in ids if number.isdecimal()]
            is_id = headings.is_id_shape(decoration.form) and numbers == sorted(numbers)
            return is_id and (has_lists or " " in ids[0])
    return True


def _heads_table(line: str, below: Sequence[str]) -> bool:
    """Whether the line has as many cells as most lines below it."""

    def lengths(text: str) -> list[int]:
        spaced = 1 if holds_list(text) else len(text.split())
        return [spaced, *(len(text.split(separator)) for separator in ",;\t|")]

    columns = zip(lengths(line), zip(*map(lengths, below), strict=True), strict=True)
    fits = any(n > 1 and 4 * found.count(n) >= 3 * len(below) for n, found in columns)
    return fits and not is_sentence(line)


def _are_answers(cells: Sequence[str]) -> bool:
    """Whether the lines hold answers, as in `T1 y n y`. A basket seldom has an item twice."""
    words = [re.findall(r"\w+", cell.casefold()) for cell in cells]
    repeating = sum(len(set(row)) < len(row) for row in words)
    return 2 * repeating > len(words) or all(FLAGS.issuperset(row) for row in words)
