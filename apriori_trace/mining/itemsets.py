"""Delete, merge and prune. Each yields a verdict on every itemset, with the reason for it.

The miner keeps the survivors. The stages call the same functions to show the others.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal

from apriori_trace.mining.items import Items, Itemset

DeleteFault = Literal["rare", "frequent"]
MergeFault = Literal["other_class", "prefix", "same_attribute"]

# These are plain tuples, since a run may make millions.
DeleteVerdict = tuple[Itemset, int, DeleteFault | None]  # itemset, counter, fault
MergeVerdict = tuple[Itemset, Itemset, MergeFault | None]  # second itemset, candidate, fault
PruneVerdict = tuple[Itemset, Itemset | None]  # candidate, missing subset


def delete(
    candidates: Iterable[Itemset], counters: Iterable[int], needed: int, most: int
) -> Iterator[DeleteVerdict]:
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


def merge(large: Sequence[Itemset], i: int, items: Items) -> Iterator[MergeVerdict]:
    """One turn of the outer loop of Weka's mergeAllItemSets: `large[i]` with those after it.

    A large itemset is large without its last item, and without the one before it. So joining
    itemsets that differ only in their last item misses none. The examples are those of Agrawal and
    Srikant's paper, whose items 1 to 5 have the numbers 0 to 4 here.

    >>> from apriori_trace.data.load import bundled
    >>> items = Items(bundled("agrawal-srikant"), range(5), class_attribute=None)
    >>> list(merge([(0, 2), (1, 2), (1, 4), (2, 4)], 1, items))
    [((1, 4), (1, 2, 4), None), ((2, 4), (), 'prefix')]
    """
    first = large[i]
    prefix, attribute = first[:-1], items.attribute[first[-1]]
    for j in range(i + 1, len(large)):
        second = large[j]
        if items.class_length and second[0] != first[0]:
            yield second, (), "other_class"
        elif second[:-1] != prefix:
            yield second, (), "prefix"
            return  # Weka's `break out`: the list is sorted, so no later prefix can match
        elif items.attribute[second[-1]] == attribute:
            yield second, (), "same_attribute"
        else:
            yield second, first + second[-1:], None


def prune(
    candidates: Iterable[Itemset], large: Container[Itemset], class_length: int = 0
) -> Iterator[PruneVerdict]:
    """Weka's pruneItemSets: a candidate can only be large if all its subsets are.

    >>> list(prune([(1, 2, 4), (0, 2, 4)], large={(0, 2), (1, 2), (1, 4), (2, 4)}))
    [((1, 2, 4), None), ((0, 2, 4), (0, 4))]
    """
    for candidate in candidates:
        for subset in subsets(candidate, class_length):
            if subset not in large:
                yield candidate, subset
                break
        else:
            yield candidate, None


def subsets(itemset: Itemset, start: int = 0) -> list[Itemset]:
    """Leave out each item in turn, from the one at `start`.

    >>> subsets((1, 3, 5))
    [(3, 5), (1, 5), (1, 3)]
    """
    # `combinations` has them in the opposite order. Cutting each out would slow a run by a fifth.
    found = list(combinations(itemset, len(itemset) - 1))
    found.reverse()
    return found[start:] if start else found


def parents(itemset: Itemset) -> tuple[Itemset, Itemset]:
    """The only two itemsets that merge could make this one from.

    >>> parents((1, 2, 5))
    ((1, 2), (1, 5))
    """
    return itemset[:-1], itemset[:-2] + itemset[-1:]
