"""The four stages of a level. Each yields its verdicts with their evidence.

The miner keeps the survivors. The trace calls the same functions to show the others.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations, groupby
from operator import itemgetter
from typing import Literal

from apriori_trace.mining.items import Items, Itemset

# Plain tuples, since a run may make millions.
Deletion = tuple[Itemset, int, Literal["rare", "frequent"] | None]  # itemset, counter, fault
MergeFault = Literal["other_class", "prefix", "same_attribute"]
Pairing = tuple[Itemset, Itemset, MergeFault | None]  # second itemset, candidate, fault
Pruning = tuple[Itemset, Itemset | None]  # candidate, missing subset

prefix_of = itemgetter(slice(-1))  # an itemset without its last item


def count(candidates: Iterable[Itemset], items: Items) -> Iterator[int]:
    """The counters of Weka's upDateCounters. Weka scans the rows; we intersect their bitsets."""
    covers = items.covers
    for prefix, group in groupby(candidates, key=prefix_of):
        if not prefix:  # The data has counted its single items already.
            yield from (items.counts[item] for (item,) in group)
            continue
        rows = items.cover_in_turn(prefix)
        for candidate in group:
            yield (rows & covers[candidate[-1]]).bit_count()


def delete(
    candidates: Iterable[Itemset], counters: Iterable[int], needed: int, most: int
) -> Iterator[Deletion]:
    """Weka's deleteItemSets: an itemset is large if its counter lies between the bounds.

    >>> list(delete([(0,), (1,)], [5, 1], needed=2, most=14))
    [((0,), 5, None), ((1,), 1, 'rare')]
    """
    for itemset, counter in zip(candidates, counters, strict=True):
        if counter < needed:
            yield itemset, counter, "rare"
        elif counter > most:
            yield itemset, counter, "frequent"
        else:
            yield itemset, counter, None


def merge(large: Sequence[Itemset], i: int, items: Items) -> Iterator[Pairing]:
    """One turn of the outer loop of Weka's mergeAllItemSets: `large[i]` with those after it."""
    first = large[i]
    prefix, attribute = first[:-1], items.attribute[first[-1]]
    for j in range(i + 1, len(large)):
        second = large[j]
        if items.class_places and second[0] != first[0]:
            yield second, (), "other_class"
        elif second[:-1] != prefix:
            yield second, (), "prefix"
            return  # Weka's `break out`: the list is sorted, so no later prefix can match
        elif items.attribute[second[-1]] == attribute:
            yield second, (), "same_attribute"
        else:
            yield second, first + second[-1:], None


def prune(
    candidates: Iterable[Itemset], large: Container[Itemset], items: Items
) -> Iterator[Pruning]:
    """Weka's pruneItemSets: a candidate can only be large if all its subsets are."""
    for candidate in candidates:
        for subset in subsets(candidate, items.class_places):
            if subset not in large:
                yield candidate, subset
                break
        else:
            yield candidate, None


def subsets(itemset: Itemset, start: int = 0) -> Iterator[Itemset]:
    """Leave out each item in turn, from the one at `start`.

    >>> list(subsets((1, 3, 5)))
    [(3, 5), (1, 5), (1, 3)]
    """
    last_left_out_first = [*combinations(itemset, len(itemset) - 1)]
    return reversed(last_left_out_first[:-start] if start else last_left_out_first)
