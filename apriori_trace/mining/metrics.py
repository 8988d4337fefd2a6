"""Weka's measures of a rule, with the operations in Weka's order, so that even the last bit agrees.

Of `n` rows, `p` have the premise, `q` have the consequent, and `b` have both.
"""

import math
from collections.abc import Callable
from typing import NamedTuple


def confidence(p: int, q: int, b: int, n: int) -> float:
    return b / p


def lift(p: int, q: int, b: int, n: int) -> float:
    """How many times likelier the premise makes the consequent.

    >>> lift(p=4, q=7, b=4, n=14)
    2.0
    """
    return b / p / (q / n)


def leverage(p: int, q: int, b: int, n: int) -> float:
    return b / n - (p / n) * (q / n)


def conviction(p: int, q: int, b: int, n: int) -> float:
    """Weka adds 1 to the counterexamples, so that it never divides by zero."""
    return (p * (n - q) / n) / (p - b + 1)


def textbook_conviction(p: int, q: int, b: int, n: int) -> float:
    """Without the 1. If every row has the consequent, it is 0 / 0, which is undefined.

    >>> conviction(p=4, q=7, b=4, n=14), textbook_conviction(p=4, q=7, b=4, n=14)
    (2.0, inf)
    >>> textbook_conviction(p=4, q=14, b=4, n=14)
    nan
    """
    if q == n:
        return math.nan
    return (p * (n - q) / n) / (p - b) if p > b else math.inf


def chi_square(p: int, q: int, b: int, n: int) -> float:
    """Pearson's statistic of the 2×2 table. With an empty row or column there is no evidence."""
    margins = p * (n - p) * q * (n - q)
    return n * (n * b - p * q) ** 2 / margins if margins else 0.0


def p_value(p: int, q: int, b: int, n: int) -> float:
    """The chi-square distribution's upper tail, for one degree of freedom."""
    return math.erfc(math.sqrt(chi_square(p, q, b, n) / 2))


class Metric(NamedTuple):
    name: str
    score: Callable[[int, int, int, int], float]
    default_minimum: float


CONFIDENCE = Metric("confidence", confidence, 0.9)
LIFT = Metric("lift", lift, 1.1)
LEVERAGE = Metric("leverage", leverage, 0.1)
CONVICTION = Metric("conviction", conviction, 1.1)

METRICS = (CONFIDENCE, LIFT, LEVERAGE, CONVICTION)  # in the order of -T
