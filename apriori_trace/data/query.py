"""Itemsets and rules as people type them: for Why?, for the filters and for Practice."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.vocabulary import ARROW, Mention, Pair, Vocabulary, item_name
from apriori_trace.errors import InputError
from apriori_trace.text import Name

MOST_CHARACTERS = 4_000
NUMBERING = re.compile(r"(?m)^\s*\d+[.)]\s+(?=\S)")  # of a report's rules, or of a list's lines
SCORES = re.compile(r"\s<?\s*(?:conf|lift|lev|conv):\(.*")
LIST_NAME = re.compile(r"(?i)^\s*([CLF]\s?_?[\d₀-₉k]+'?)\s*[=:＝：](?![=>])")
NO_ITEMSET = re.compile(
    r"(?i)[\s{}\[\]()｛｝（）]*+(?:none|no|nothing|empty(?: set)?|[-∅ØΦϕ⌀]|无|没有|空集?"
    r"|(?<=[}\])｝]))[\s{}\[\]()｛｝（）.。]*+"
)
BACKWARD_ARROW = re.compile(r"<[-=]")
LINE_NUMBER = re.compile(r"(?m)^\s*(?:[(（]\d+[)）]|\d+、(?=[^、\n]*$)(?!\d+$))")
END_OF_ITEMSET = re.compile(r"[;\n{}\[\]()【】<>•]")


class Query(NamedTuple):
    """An itemset or a rule that the user asks about. An itemset has no consequent."""

    premise: frozenset[Pair]
    consequent: frozenset[Pair] = frozenset()

    @property
    def pairs(self) -> list[Pair]:
        return sorted(self.premise | self.consequent)


class Filter(NamedTuple):
    """Each typed word matches a set of items, and a result must have one item from each set."""

    anywhere: Sequence[frozenset[Pair]] = ()
    premise: Sequence[frozenset[Pair]] = ()
    consequent: Sequence[frozenset[Pair]] = ()


def read_query(data: Dataset, text: str) -> Query:
    """An itemset, or a rule with an arrow. Any part of a line from Weka's report works too."""
    vocabulary = Vocabulary(data)
    sides = [frozenset(map(vocabulary.only_meaning, side)) for side in _sides(vocabulary, text)]
    if len(sides) > 2 or not all(sides):
        raise InputError("why.malformed")
    if len(sides) == 2 and (both := sides[0] & sides[1]):
        raise InputError("why.both_sides", item=Name(item_name(data, min(both))))
    return Query(*sides)


def read_filter(data: Dataset, text: str) -> Filter:
    """As a query, but a side may be empty, and a word may name many items."""
    if not text.strip():
        return Filter()
    sides = [[word.meanings for word in side] for side in _sides(Vocabulary(data), text, True)]
    if len(sides) > 2:
        raise InputError("why.malformed")
    return Filter(sides[0]) if len(sides) == 1 else Filter((), *sides)


def read_itemsets(data: Dataset, text: str, size: int) -> list[frozenset[Pair]]:
    """A list of itemsets of two items or more. `size` is how many items they should have."""
    vocabulary = Vocabulary(data)
    name = LIST_NAME.match(text)
    if name and all(column.name.casefold() != name[1].casefold() for column in data.columns):
        text = text[name.end() :]
    if NO_ITEMSET.fullmatch(text):
        return []
    *mentions, _ = vocabulary.mentions(LINE_NUMBER.sub("", _without_report(text)))
    if not mentions or any(ARROW.search(mention.gap) for mention in mentions):
        raise InputError("practice.not_itemsets")
    groups = _split(mentions, lambda gap: bool(END_OF_ITEMSET.search(gap)))
    itemsets = [itemset for group in groups for itemset in _itemsets_in(group, size)]
    found = [frozenset(map(vocabulary.only_meaning, itemset)) for itemset in itemsets]
    if list(map(len, found)) != list(map(len, itemsets)) or (len(found) > 1 and _are_single(found)):
        raise InputError("practice.not_itemsets")
    return found


def _without_report(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise InputError("why.too_long", limit=f"{MOST_CHARACTERS:,}")
    return NUMBERING.sub("", SCORES.sub("", text)).rstrip()


def _sides(vocabulary: Vocabulary, text: str, takes_parts: bool = False) -> list[list[Mention]]:
    sides: list[list[Mention]] = [[]]
    for mention in vocabulary.mentions(_without_report(text), takes_parts):
        if BACKWARD_ARROW.search(mention.gap):
            raise InputError("why.malformed")
        sides += [[] for _ in ARROW.finditer(mention.gap)]
        sides[-1] += [mention] if mention.meanings else []
    return sides


def _split(mentions: Sequence[Mention], is_end: Callable[[str], bool]) -> list[list[Mention]]:
    groups = [[mentions[0]]]
    for mention in mentions[1:]:
        groups += [[]] if is_end(mention.gap) else []
        groups[-1].append(mention)
    return groups


def _itemsets_in(mentions: list[Mention], size: int) -> list[list[Mention]]:
    """Split a run of items into itemsets.

    The gap between the first two items is taken as the gap inside an itemset, and any other gap
    ends one.

    That reads `AC AD`, `A,C A,D`, `A C, A D` and `A,C, A,D`. A bar before a class label is inside.
    """
    if len(mentions) <= max(size, 2):
        return [mentions]
    inner = mentions[1].gap

    def differs(gap: str) -> bool:
        return gap != inner and (gap.strip() != "|" or not inner)

    def differs_in_signs(gap: str) -> bool:
        return differs(gap) and (gap.strip() != inner.strip() or not inner)

    splits = [_split(mentions, differs_in_signs), _split(mentions, differs)]
    fitting = (groups for groups in splits if all(len(group) == size for group in groups))
    sound = (groups for groups in splits if len(groups) > 1 and min(map(len, groups)) > 1)
    return next(fitting, None) or next(sound, None) or (splits[0] if not inner else [mentions])


def _are_single(itemsets: Collection[frozenset[Pair]]) -> bool:
    """Whether each has one item. In `A; C; D` the semicolons were probably meant as commas."""
    return all(len(itemset) == 1 for itemset in itemsets)
