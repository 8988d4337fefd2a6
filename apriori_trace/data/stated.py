"""The thresholds that a question states, such as `min_sup = 60%` or `最小置信度为70%`."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import cycle
from typing import NamedTuple

LONGEST_QUESTION = 20_000  # characters that are searched

START = "(?<![a-z])"  # of a word, which may follow a Chinese one with no space
LEAST = rf"{START}min(?:imum|imal|\.)?[\W_]{{0,2}}|最[小低]的?"
NAMES = {
    name: rf"(?:(?:{LEAST}){short}(?![a-z])|(?:{LEAST}|{START}){name}|(?:{LEAST})?{chinese})"
    for name, short, chinese in [
        ("support", "supp?", "支持[度数率]?"),
        ("confidence", "conf", "[置可]信度"),
    ]
}
# What may stand between a threshold's name and its number. `> 2` does not mean a minimum of 2.
FILLER = (
    r"(?:>=|[\s_=:≥()-]|\b(?:count|thresholds?|level|value|percentage|of|is|are|be|as|to|set|at|least"
    r"|equals?|required|should|must|both|[scσ])\b|count\b|threshold\b"
    r"|计数|阈值|均|都|分别|设?定?为|是|等于|不低于|不小于|至少|取){0,16}+"
)
NUMBER = (
    r"(?<![\d.])(?:\d{0,9}\.|0,)?\d{1,9}(?: ?/ ?\d{1,9})?+(?: ?%| per ?cent)?+"
    r"(?![.]?\d| ?(?:marks?|points?|pts|分(?!别)|-item))"
)
NAME = f"(?:{'|'.join(NAMES.values())})"
AND = r" ?(?:and|[和与及、,/])? ?"
# Several names and their numbers, a name and its number, or a percentage and its name.
MENTION = re.compile(
    rf"(?:{NAME}{FILLER}{AND}{FILLER}){{1,3}}{NAME}{FILLER}({NUMBER})(?:{AND}({NUMBER}))?"
    rf"|{NAME}{FILLER}({NUMBER})|({NUMBER})(?<=[%t]) ?(?:of |as |的)?{NAME}",
    re.I,
)


class Stated(NamedTuple):
    name: str  # "support" or "confidence"
    value: str  # as a user would type it
    words: str  # of the question

    def as_flag(self, rows: int) -> str:
        """A whole number is a count of rows if it can be one, and otherwise a percentage.

        >>> [Stated("support", it, "").as_flag(rows=9) for it in ("2", "60%", "0,4", "2/9")]
        ['--min-count 2', '-M 0.6', '-M 0.4', '--min-count 2']
        """
        top, _, bottom = self.value.replace(",", ".").rstrip("%").partition("/")
        value = Fraction(top) / (Fraction(bottom or 1) or 1)
        if self.name == "support" and (bottom or (self.value.isdecimal() and value <= rows)):
            return f"--min-count {math.ceil(value * rows) if bottom else value}"
        share = value / 100 if value > 1 or self.value.endswith("%") else value
        return f"{'-M' if self.name == 'support' else '-C'} {float(share)}"


def stated_in(lines: Iterable[str]) -> tuple[Stated, ...]:
    """The first support and the first confidence. One that is called a threshold comes first.

    >>> [it.value for it in stated_in(["Let min_sup = 2.", "Which have 70% confidence?"])]
    ['2', '70%']
    """
    # The number of the next question is no threshold.
    text = " ".join(re.sub(r"^\d+[.)] ", "| ", line) for line in lines)[:LONGEST_QUESTION]
    text = " ".join(unicodedata.normalize("NFKC", text).replace("\\%", "%").split())
    found = sorted((it for words in MENTION.finditer(text) for it in _stated(words)), key=_rank)
    return tuple(it for name in NAMES for it in [one for one in found if one.name == name][:1])


def _stated(mention: re.Match[str]) -> Iterator[Stated]:
    """The names and the numbers come in the same order. After `and`, one number serves both."""
    words = mention[0]
    numbers = [re.sub(r"(?i) ?(%|per ?cent)", "%", it) for it in mention.groups() if it]
    starts = {name: it.start() for name in NAMES if (it := re.search(NAMES[name], words, re.I))}
    names = sorted(starts, key=starts.__getitem__)
    names = names if re.search("and|[和与及]", words) else names[-len(numbers) :]
    return (Stated(name, number, words) for name, number in zip(names, cycle(numbers)))


def _rank(it: Stated) -> bool:
    return not re.search(f"{LEAST}|threshold|阈值|least", it.words, re.I)
