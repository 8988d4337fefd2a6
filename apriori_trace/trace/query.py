"""Itemsets and rules as people type them."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from apriori_trace.data.dataset import Dataset
from apriori_trace.errors import InputError
from apriori_trace.text import Name

Pair = tuple[int, int]  # attribute, label

MOST_CHARACTERS = 4_000
MOST_WORDS_IN_A_NAME = 12
JOINING_WORDS = {"and", "&", "+", "^", "∧", "和"}
ARROW = re.compile("==>|=>|-->|->|→|⇒")
QUOTED = r"""(?<![^\s,;{=])(?:'[^']*'|"[^"]*"|“[^”]*”)"""  # Elsewhere a quote is a letter.
WORD = re.compile(rf"(?:{QUOTED}|[^\s,{{}}，、])+")
QUOTES = str.maketrans("", "", "'\"“”‘’")
REPORT_LINE = re.compile(r"\s*(?:\d+\. )?(.+) \d+ ==> (.+) \d+\s+<?conf:\(.*")


class Query(NamedTuple):
    """An itemset is a query with no consequent."""

    premise: frozenset[Pair]
    consequent: frozenset[Pair] = frozenset()

    @property
    def pairs(self) -> list[Pair]:
        return sorted(self.premise | self.consequent)


def item_name(data: Dataset, pair: Pair) -> str:
    """As our screens show it: a basket's item goes without its `=t`."""
    column = data.columns[pair[0]]
    return column.name if column.is_basket_item else f"{column.name}={column.labels[pair[1]]}"


def typed_name(data: Dataset, pair: Pair) -> str:
    """As one would type it, in quotes if it would otherwise fall apart."""
    name = item_name(data, pair)
    if not re.search(r"""[\s,;|{}，；、｛｝]|^["'“]""", name):
        return name
    return f"'{name}'" if '"' in name else f'"{name}"'


def as_typed(data: Dataset, sides: Iterable[Iterable[Pair]]) -> str:
    """An itemset, or the two sides of a rule, as a Vocabulary reads them."""
    return " ==> ".join(" ".join(typed_name(data, pair) for pair in side) for side in sides)


class Vocabulary:
    """The ways to name each item: in full, or by its label alone where that is unambiguous."""

    def __init__(self, data: Dataset) -> None:
        self.data = data
        self.full: dict[str, Pair] = {}
        self.loose: dict[str, set[Pair]] = {}
        for attribute, column in enumerate(data.columns):
            for index, label in enumerate(column.labels if column.kind == "nominal" else ()):
                pair = attribute, index
                names = f"{column.name}={label}", item_name(data, pair)
                self.full.update(dict.fromkeys(names, pair))
                for name in names if column.is_basket_item else (*names, label):
                    self.loose.setdefault(_loosely(name), set()).add(pair)

    def query(self, text: str) -> Query:
        """An itemset, or a rule with an arrow. A line copied from Weka's report works too."""
        if len(text) > MOST_CHARACTERS:
            raise InputError("why.too_long", limit=f"{MOST_CHARACTERS:,}")
        if line := REPORT_LINE.fullmatch(text):
            text = f"{line[1]} ==> {line[2]}"
        sides: list[set[Pair]] = [set()]
        for pair in self._read(text):
            if pair is None:
                sides.append(set())
            else:
                sides[-1].add(pair)
        if len(sides) > 2 or not all(sides):
            raise InputError("why.malformed")
        if len(sides) == 2 and (both := sides[0] & sides[1]):
            raise InputError("why.both_sides", item=Name(item_name(self.data, min(both))))
        return Query(*map(frozenset, sides))

    def _read(self, text: str) -> Iterator[Pair | None]:
        """Each item in turn, and None for an arrow."""
        words = list(WORD.finditer(text))
        while words:
            word = words[0]
            # Weka prints names unquoted, so a word that means nothing may begin a longer name.
            spans = [text[word.start() : last.end()] for last in words[:MOST_WORDS_IN_A_NAME]]
            known = (n for n, span in enumerate(spans) if self._meanings(span))
            if (end := next(known, None)) is not None:
                yield self._item(spans[end])
                del words[: end + 1]
            elif word[0].casefold() in JOINING_WORDS:
                del words[0]
            elif arrow := ARROW.search(word[0]):
                yield from self._read(word[0][: arrow.start()])
                yield None
                yield from self._read(text[word.start() + arrow.end() :])
                return
            else:
                raise self._unknown(word[0])

    def _meanings(self, name: str) -> set[Pair]:
        for exact in (name, re.sub(r"""^(["'])(.*)\1$""", r"\2", name), name.translate(QUOTES)):
            if exact in self.full:
                return {self.full[exact]}
        return self.loose.get(_loosely(name), set())

    def _item(self, name: str) -> Pair:
        first, *others = meanings = sorted(self._meanings(name))
        if others:
            names = [Name(item_name(self.data, pair)) for pair in meanings[:5]]
            raise InputError("why.ambiguous", found=Name(name), names=names)
        return first

    def _unknown(self, name: str) -> InputError:
        near = difflib.get_close_matches(_loosely(name[:80]), self.loose, n=3, cutoff=0.5)
        pairs = [pair for spelling in near for pair in sorted(self.loose[spelling])]
        nearest = list(dict.fromkeys(pairs or self.full.values()))[:3]
        names = [Name(item_name(self.data, pair)) for pair in nearest]
        key = "why.unknown" if pairs else "why.unknown_far"
        return InputError(key, found=Name(name[:80]), names=names)


def _loosely(name: str) -> str:
    return re.sub(r"\s*=\s*", "=", name.translate(QUOTES).casefold())
