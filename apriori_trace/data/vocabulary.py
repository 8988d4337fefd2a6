"""The names of items, and finding them in what people type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from apriori_trace.data.dataset import Dataset
from apriori_trace.errors import InputError
from apriori_trace.text import Name

Pair = tuple[int, int]  # attribute, label

LONGEST_NAME = 300
MOST_WORDS_IN_A_NAME = 40
ARROW = re.compile(r"[=\-—–]+\s?[>》]|[→⇒⟶⟹➔➜]")
PUNCTUATION = re.compile(r"[\s,;、|&+^∧{}\[\]()【】<>•*/\-]|[.。](?!\d)|and\b|和", re.IGNORECASE)
QUOTED = re.compile(r"""'[^']*'|"[^"]*"|“[^”]*”|‘[^’]*’""")
WORD = re.compile(
    rf"(?:(?!{ARROW.pattern})[^\s,;、{{}}\[\]()]|\((?<=\w\()[^()]*\))++(?<![.。])|\w+|\S"
)
END_OF_NAME = re.compile(r"(?<=\S)(?:(?<=\W)|(?!\w))")
COUNT = re.compile(rf"\s+\d+(?=\s*(?:{ARROW.pattern}|$))")
QUOTES = str.maketrans("", "", "'\"“”‘’")
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


class Mention(NamedTuple):
    gap: str  # the punctuation and the spaces before it; none inside a run such as ACD
    text: str
    meanings: frozenset[Pair]  # none for the last mention, which only ends the text


def item_name(data: Dataset, pair: Pair) -> str:
    """As our screens show it: a basket's item goes without its `=t`."""
    column = data.columns[pair[0]]
    return column.name if column.is_basket_item else f"{column.name}={column.labels[pair[1]]}"


def typed_name(data: Dataset, pair: Pair) -> str:
    """As one would type it, in quotes if it would otherwise fall apart."""
    name = item_name(data, pair)
    if not re.search(r"""[\s,;|{}，；、｛｝]|^["'“]""", name) and not ARROW.match(name):
        return name
    return f"'{name}'" if '"' in name else f'"{name}"'


def as_typed(data: Dataset, sides: Iterable[Iterable[Pair]]) -> str:
    """An itemset, or the two sides of a rule, as a Vocabulary reads them."""
    return " ==> ".join(" ".join(typed_name(data, pair) for pair in side) for side in sides)


class Vocabulary:
    """The ways to name each item: in full, or by its label alone, in any case or letter width."""

    def __init__(self, data: Dataset) -> None:
        self.data = data
        self.exact: dict[str, Pair] = {}
        self.loose: dict[str, set[Pair]] = {}
        for attribute, column in enumerate(data.columns):
            for index, label in enumerate(column.labels if column.kind == "nominal" else ()):
                pair = attribute, index
                names = f"{column.name}={label}", item_name(data, pair)
                self.exact.update(dict.fromkeys(names, pair))
                for name in names if column.is_basket_item else (*names, label):
                    self.loose.setdefault(loosely(name), set()).add(pair)
        self.has_numbers = any(name.isdecimal() for name in self.loose)

    def mentions(self, typed: str, takes_parts: bool = False) -> Iterator[Mention]:
        """The items in a text. With `takes_parts`, a word may also be just a part of some names."""
        text = typed.translate(FULL_WIDTH)  # Its letters keep their offsets.
        start = offset = 0
        while offset < len(text):
            if arrow := ARROW.match(text, offset):
                offset = arrow.end()
                continue
            names = self._name_at(typed, text, offset)
            if not names and (mark := PUNCTUATION.match(text, offset)):
                offset = mark.end()
                continue
            word = WORD.match(text, offset)
            assert word  # Only a space is no word, and that is punctuation.
            names = names or self._run_together(word[0]) or [typed[offset : word.end()]]
            for name in names:
                if name != "和":
                    meanings = self.meanings(name) or self._by_part(name, takes_parts)
                    yield Mention(text[start:offset], name, frozenset(meanings))
                    start = offset + len(name)
                offset += len(name)
            # Weka's report has a count after each side, where every item is written in full.
            is_count = "=" in text[offset - len(name) : offset] or not self.has_numbers
            if is_count and (count := COUNT.match(text, offset)):
                start = offset = count.end()
        yield Mention(text[start:], "", frozenset())

    def meanings(self, name: str) -> set[Pair]:
        bare = name[1:-1] if QUOTED.fullmatch(name) else name
        for exact in (name, bare, name.translate(QUOTES)):
            if exact in self.exact:
                return {self.exact[exact]}
        return self.loose.get(loosely(name), set())

    def only_meaning(self, mention: Mention) -> Pair:
        first, *others = meanings = sorted(mention.meanings)
        if others:
            names = [Name(item_name(self.data, pair)) for pair in meanings[:5]]
            raise InputError("why.ambiguous", found=Name(mention.text), names=names)
        return first

    def _name_at(self, typed: str, text: str, start: int) -> list[str]:
        """The longest name that starts here. Weka prints names unquoted, spaces and all."""
        if text[start].isspace():
            return []
        if (quoted := QUOTED.match(typed, start)) and self.meanings(quoted[0]):
            return [quoted[0]]
        stop = start + LONGEST_NAME
        ends = [end.start() for end in END_OF_NAME.finditer(text, start + 1, stop)]
        for end in reversed(ends[:MOST_WORDS_IN_A_NAME]):
            name = typed[start:end]
            goes_on = re.match(r"\s*=", text[end : end + 9]) and not ARROW.match(
                text[end:].lstrip()
            )
            # Without commas to show that `ice cream` is one item, it is ice and cream if it can be.
            falls_apart = " " in name and not re.search("[,、]", text) and "=" not in name
            if goes_on or not self.meanings(name):
                continue
            if not (falls_apart and all(map(self.meanings, name.split()))):
                return [name]
        return []

    def _run_together(self, word: str) -> list[str]:
        """The items of `ACD`, `I1I2` or `牛奶和面包`, as they are written on paper."""
        is_a_number = word.isdecimal() and any(len(c.name) > 1 for c in self.data.columns)
        if is_a_number or not self.data.is_baskets or len(word) > LONGEST_NAME:
            return []
        splits: dict[int, list[str]] = {0: []}
        for end in range(1, len(word) + 1):
            for start in [start for start in splits if end not in splits]:
                name = word[start:end]
                if name == "和" or (name.isalnum() and self.meanings(name)):
                    splits.setdefault(end, [*splits[start], name])
        return splits.get(len(word), [])

    def _by_part(self, word: str, takes_parts: bool) -> set[Pair]:
        """All the labels of an attribute, or else the items with the word in their names."""
        part = loosely(word)
        names = {loosely(name): pair for name, pair in self.exact.items()} if takes_parts else {}
        labels = {pair for name, pair in names.items() if name.startswith(f"{part}=")}
        if found := labels or {pair for name, pair in names.items() if part in name}:
            return found
        near = difflib.get_close_matches(part[:80], self.loose, n=3, cutoff=0.5)
        pairs = [pair for spelling in near for pair in sorted(self.loose[spelling])]
        nearest = list(dict.fromkeys(pairs or self.exact.values()))[:3]
        raise InputError(
            "why.unknown" if pairs else "why.unknown_far",
            found=Name(word[:80]),
            names=[Name(item_name(self.data, pair)) for pair in nearest],
        )


def loosely(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).translate(QUOTES).casefold()
    return re.sub(r"\s*=\s*", "=", plain) if "=" in plain else plain
