"""Best metric first, then highest support, then the order in which the rules were made."""

import heapq
import math
from collections.abc import Sequence

from apriori_trace.mining.edition import Edition


def best(
    scores: Sequence[float], supports: Sequence[int], how_many: int, edition: Edition
) -> list[int]:
    """The numbers of the best rules. A rule's number is its index in the order made."""
    scores = tied(scores, edition.tie_tolerance)
    lowest = min(heapq.nlargest(how_many, scores), default=math.inf)
    contenders = [number for number, score in enumerate(scores) if score >= lowest]
    # Sorting is stable, so the last key decides, and the ones before it break its ties.
    contenders.sort(key=supports.__getitem__, reverse=True)
    contenders.sort(key=scores.__getitem__, reverse=True)
    return contenders[:how_many]


def rank_of(number: int, scores: Sequence[float], supports: Sequence[int], edition: Edition) -> int:
    """The rank, from 1, that a rule would have if none were cut."""
    scores = tied(scores, edition.tie_tolerance)
    own = scores[number], supports[number], -number
    merits = zip(scores, supports, range(0, -len(scores), -1), strict=True)
    return 1 + sum(merit > own for merit in merits)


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
