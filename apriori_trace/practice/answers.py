"""The blanks of a question, and the marking of what a student writes in them."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from apriori_trace.errors import InputError
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.scenes import names
from apriori_trace.scenes.frame import Cell
from apriori_trace.text import Message, Name, Text
from apriori_trace.trace.address import in_order
from apriori_trace.trace.query import QUOTED, Vocabulary

DECIMAL = r"(\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
NUMBER = re.compile(rf"{DECIMAL}(?:/{DECIMAL})?(%?)")
THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
TWO_DECIMALS = 0.005 + 1e-9
NOTHING = {"none", "no", "nothing", "empty", "-", "∅", "{}", "无", "没有", "空"}


def read_number(text: str) -> Fraction:
    """
    >>> read_number("2/3"), read_number("0,67"), read_number("67 %")
    (Fraction(2, 3), Fraction(67, 100), Fraction(67, 100))
    """
    match = NUMBER.fullmatch("".join(unicodedata.normalize("NFKC", text).split()))
    divisor = Fraction((match[2] or "1").replace(",", ".")) if match else 0
    if not match or not divisor:
        key = "practice.not_a_number" if text.strip() else "practice.unanswered"
        raise InputError(key, found=Name(text[:40]))
    return Fraction(match[1].replace(",", ".")) / divisor / (100 if match[3] else 1)


@dataclass(frozen=True)
class Number:
    label: Text
    right: float
    reason: Message
    tolerance: float = 0
    hint: Message | None = None  # the reason, short of the answer, for a first wrong try

    def mistakes(self, answer: str) -> list[Message]:
        if not self.tolerance and THOUSANDS.fullmatch(answer.strip()):  # A count has no decimals.
            answer = answer.replace(",", "")
        return [self.reason] if abs(read_number(answer) - self.right) > self.tolerance else []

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
    setup: Setup
    items: Sequence[int]  # those that an answer is made of
    why_in: Callable[[Itemset], Message]
    why_not: Callable[[Itemset], Message]

    def mistakes(self, answer: str) -> list[Message]:
        written = dict.fromkeys(read_itemsets(self.setup, answer))
        surplus = [self.why_not(itemset) for itemset in written if itemset not in self.right]
        return surplus + [self.why_in(itemset) for itemset in self.right if itemset not in written]

    def solution(self) -> str:
        return "; ".join(names.typed(self.setup, itemset) for itemset in self.right) or "∅"


Blank = Number | Tick | YesOrNo | Itemsets


def mistakes(blanks: Sequence[Blank], answers: Mapping[str, str]) -> list[list[Message]]:
    """Per blank, why the answer in the field `a0`, `a1`, … is wrong. Unreadable raises."""
    return [blank.mistakes(answers.get(f"a{index}", "")) for index, blank in enumerate(blanks)]


def read_itemsets(setup: Setup, text: str) -> Iterator[Itemset]:
    """`{A, B}, {A, C}`, or `A B; A C`, or one a line, or as on an exam paper `AB, AC`."""
    if not text.strip():
        raise InputError("practice.write_none")
    if text.strip().casefold() in NOTHING:
        return
    vocabulary, data = Vocabulary(setup.data), setup.data
    are_letters = data.is_baskets and all(
        len(c.name) == 1 and c.name.isalnum() for c in data.columns
    )

    def items(piece: str) -> Itemset:
        pairs = vocabulary.query(" ".join(piece if are_letters else _split(piece, "|"))).pairs
        if any(pair not in setup.items.numbers for pair in pairs):
            raise InputError("practice.removed_item")
        return in_order(setup, map(setup.items.numbers.__getitem__, pairs))

    for piece in _split(text, ";；\n{}｛｝"):
        found = [items(part) for part in _split(piece, ",，")]
        yield from found if all(len(itemset) > 1 for itemset in found) else [items(piece)]


def _split(text: str, separators: str) -> list[str]:
    """At these characters, outside quotes."""
    pieces = re.findall(rf"(?:{QUOTED}|[^{re.escape(separators)}])+", text)
    return [piece.strip() for piece in pieces if piece.strip(" ,，\r\t")]
