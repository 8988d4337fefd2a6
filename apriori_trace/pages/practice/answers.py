"""The blanks of a question, and the marking of what a student writes in them."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from apriori_trace.data.typed_numbers import read_number, without_separators
from apriori_trace.errors import InputError
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.pages.parts import names
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import in_order
from apriori_trace.view.frame import Cell
from apriori_trace.why.query import read_itemsets

TWO_DECIMALS = 0.005 + 1e-9


@dataclass(frozen=True)
class Number:
    label: Text
    right: float
    reason: Message
    tolerance: float = 0
    hint: Message | None = None  # the reason, short of the answer, for a first wrong try
    highest: float = math.inf  # that the measure can be. A larger answer may be a percentage.

    def mistakes(self, answer: str) -> list[Message]:
        # Only a count has no tolerance. It has no decimals either, so 1,388 is not 1.388.
        value = read_number(answer if self.tolerance else without_separators(answer))
        meanings = [value, value / 100] if value > self.highest else [value]
        is_right = any(abs(meaning - self.right) <= self.tolerance for meaning in meanings)
        return [] if is_right else [self.reason]

    def solution(self) -> str:
        return names.number(self.right)


@dataclass(frozen=True)
class Tick:
    label: Text
    right: bool
    reason: Message
    ticked: Cell  # what a tick means
    is_moot: bool = False  # a tie on paper, which only a rounding error decides

    def mistakes(self, answer: str) -> list[Message]:
        return [self.reason] if bool(answer) != self.right and not self.is_moot else []

    def solution(self) -> str:
        return "yes" if self.right else ""


@dataclass(frozen=True)
class YesOrNo:
    label: Text
    right: bool
    reason: Message

    def mistakes(self, answer: str) -> list[Message]:
        if answer not in ("yes", "no"):
            raise InputError("practice.unanswered")
        return [self.reason] if answer != self.solution() else []

    def solution(self) -> str:
        return "yes" if self.right else "no"


@dataclass(frozen=True)
class Itemsets:
    label: Text
    right: Sequence[Itemset]
    size: int  # of each, with its class label if it has one
    setup: Setup
    items: Sequence[int]  # those that an answer is made of
    why_in: Callable[[Itemset], Message]
    why_not: Callable[[Itemset], Message]

    def mistakes(self, answer: str) -> list[Message]:
        written = dict.fromkeys(self._written(answer))
        surplus = [self.why_not(itemset) for itemset in written if itemset not in self.right]
        return surplus + [self.why_in(itemset) for itemset in self.right if itemset not in written]

    def solution(self) -> str:
        return "; ".join(names.typed(self.setup, itemset) for itemset in self.right) or "∅"

    def _written(self, answer: str) -> Iterator[Itemset]:
        if not answer.strip():
            raise InputError("practice.write_none")
        numbers = self.setup.items.numbers
        for pairs in read_itemsets(self.setup.data, answer, self.size):
            if not pairs <= numbers.keys():
                raise InputError("practice.removed_item")
            yield in_order(self.setup, map(numbers.__getitem__, pairs))


Blank = Number | Tick | YesOrNo | Itemsets


def mistakes(blanks: Sequence[Blank], answers: Mapping[str, str]) -> list[list[Message]]:
    """For each blank, why its answer is wrong. An answer that cannot be read raises an error."""
    return [blank.mistakes(answers.get(f"a{index}", "")) for index, blank in enumerate(blanks)]
