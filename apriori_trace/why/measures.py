"""The measures of any rule, kept or not.

Of `n` rows, `p` have the premise, `q` have the consequent, and `b` have both.
"""

import math
from collections.abc import Callable, Iterable

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.query import Query
from apriori_trace.data.vocabulary import Pair
from apriori_trace.mining import metrics
from apriori_trace.mining.rules import Counts

Measure = Callable[[int, int, int, int], float]


def _conviction(p: int, q: int, b: int, n: int) -> float:
    return metrics.conviction(p, q, b, n) if p else math.nan


def _textbook_conviction(p: int, q: int, b: int, n: int) -> float:
    return metrics.textbook_conviction(p, q, b, n) if p else math.nan


def _chi_square(p: int, q: int, b: int, n: int) -> float:
    return metrics.chi_square(p, q, b, n) if 0 < p < n and 0 < q < n else math.nan


# Rows with neither side change none of these four. Weka does not have them.
NULL_INVARIANT: dict[str, Measure] = {
    "kulczynski": lambda p, q, b, n: (b / p + b / q) / 2,
    "cosine": lambda p, q, b, n: b / math.sqrt(p * q),
    "all_confidence": lambda p, q, b, n: b / max(p, q),
    "max_confidence": lambda p, q, b, n: b / min(p, q),
}
MEASURES: dict[str, Measure] = {
    "support": lambda p, q, b, n: b / n,
    "confidence": metrics.confidence,
    "lift": metrics.lift,
    "leverage": metrics.leverage,
    "conviction": _conviction,
    **NULL_INVARIANT,
    "chi_square": _chi_square,
}


def measures_of(counts: Counts, adds_one: bool = False) -> dict[str, float]:
    """NaN where one is undefined. Only Weka's conviction adds 1 to the counterexamples.

    >>> measures = measures_of(Counts(premise=4, consequent=4, both=3, rows=5))
    >>> measures["confidence"], measures["lift"], measures["cosine"]
    (0.75, 0.9375, 0.75)
    """

    def value(measure: Measure) -> float:
        try:
            return measure(*counts)
        except ZeroDivisionError:
            return math.nan

    chosen = MEASURES if adds_one else MEASURES | {"conviction": _textbook_conviction}
    return {name: value(measure) for name, measure in chosen.items()}


def measures_for(data: Dataset, query: Query, adds_one: bool) -> dict[str, float]:
    """An itemset has no sides, so it has only a support."""
    found = measures_of(counts_of(data, query), adds_one)
    undefined = {} if query.consequent else dict.fromkeys(found.keys() - {"support"}, math.nan)
    return found | undefined


def counts_of(data: Dataset, query: Query) -> Counts:
    """From the data itself, since a run does not count what it leaves out."""

    def count(pairs: Iterable[Pair]) -> int:
        rows = (1 << data.row_count) - 1
        for attribute, label in pairs:
            rows &= data.columns[attribute].cover(label)
        return rows.bit_count()

    return Counts(count(query.premise), count(query.consequent), count(query.pairs), data.row_count)
