"""Best metric first, then highest support, then the order in which the rules were made."""

import heapq
from collections.abc import Iterator, Sequence

from apriori_trace.mining.edition import Edition
from apriori_trace.mining.rules import Harvest

Merit = tuple[float, int, int]


def best(harvest: Harvest, how_many: int, edition: Edition) -> list[int]:
    """The best rules, each as its place in the order made."""
    return [-earliness for _, _, earliness in heapq.nlargest(how_many, merits(harvest, edition))]


def rank_of(number: int, harvest: Harvest, edition: Edition) -> int:
    """The rank, from 1, that a rule would have if none were cut."""
    own = next(merit for merit in merits(harvest, edition) if merit[2] == -number)
    return 1 + sum(merit > own for merit in merits(harvest, edition))


def merits(harvest: Harvest, edition: Edition) -> Iterator[Merit]:
    scores = tied(harvest.scores, edition.tie_tolerance)
    return zip(scores, harvest.supports, range(0, -len(scores), -1), strict=True)


def tied(scores: Sequence[float], tolerance: float) -> Sequence[float]:
    """Weka 3.6.0 takes scores that are nearly equal as equal: each becomes its group's lowest.

    >>> tied([2.0, 1.0000001, 1.0], tolerance=1e-6)
    [2.0, 1.0, 1.0]
    """
    if not tolerance:
        return scores
    group_of = {}
    lowest = float("-inf")
    for score in sorted(set(scores)):
        if score - lowest >= tolerance:
            lowest = score
        group_of[score] = lowest
    return [group_of[score] for score in scores]
