"""A question for Practice, its blanks, and the marking of what a student writes in them."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from apriori_trace.data.query import read_itemsets
from apriori_trace.data.typed_numbers import read_number, without_separators
from apriori_trace.errors import InputError
from apriori_trace.marks import names
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Cell, Panel

TWO_DECIMALS = 0.005 + 1e-9
MOST_BLANKS = 15


@dataclass(frozen=True)
class Number:
    label: Text
    right: float
    reason: Message
    tolerance: float = 0
    hint: Message | None = None  # the reason, short of the answer, for a first wrong try
    highest: float = math.inf  # that the measure can be. A larger answer may be a percentage.

    def mistakes(self, answer: str) -> list[Text]:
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
    reason: Text
    ticked: Cell  # what a tick means
    is_moot: bool = False  # a tie on paper, which only a rounding error decides

    def mistakes(self, answer: str) -> list[Text]:
        return [self.reason] if bool(answer) != self.right and not self.is_moot else []

    def solution(self) -> str:
        return "yes" if self.right else ""


@dataclass(frozen=True)
class YesOrNo:
    label: Text
    right: bool
    reason: Message

    def mistakes(self, answer: str) -> list[Text]:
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

    def mistakes(self, answer: str) -> list[Text]:
        written = dict.fromkeys(self._written(answer))
        surplus: list[Text] = [
            self.why_not(itemset) for itemset in written if itemset not in self.right
        ]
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
            yield self.setup.items.in_order(map(numbers.__getitem__, pairs))


Blank = Number | Tick | YesOrNo | Itemsets


class Question(NamedTuple):
    address: str  # of the step that shows its answer
    prompt: Sequence[Text]
    given: Panel
    blanks: Sequence[Blank]


class Quiz(NamedTuple):
    """A kind of question, about one step."""

    kind: str  # Links and stored answers have this name, so it never changes.
    title: Message
    address: str
    ask: Callable[[Random], Question]
    applies: bool = True  # False if the step leaves nothing to work out
    drill: Callable[[Random], Question] | None = None  # a shorter form, for asking it on its own
    searches: int = 1  # how many of the run's last searches a drill is drawn from

    @property
    def name(self) -> str:
        """Under which its answers are kept."""
        return f"{self.kind} {self.address}"

    def question(self) -> Question:
        """As the whole exercise has it, which is always the same."""
        return self.ask(Random(0))


def excerpt(total: int, rng: Random, most: int = MOST_BLANKS) -> tuple[range, list[Message]]:
    """The whole of a short list, or a stretch of a long one with a sentence that says so."""
    if total <= most:
        return range(total), []
    start = rng.randrange(total - most + 1)
    return range(start, start + most), [Message("practice.excerpt", n=most, of=total)]


def mistakes(blanks: Sequence[Blank], answers: Mapping[str, str]) -> list[list[Text]]:
    """For each blank, why its answer is wrong. An answer that cannot be read raises an error."""
    return [blank.mistakes(answers.get(f"a{index}", "")) for index, blank in enumerate(blanks)]
