"""Closed and maximal itemsets, among those that a cycle found."""

from apriori_trace.mining.items import Items, Itemset
from apriori_trace.mining.itemsets import subsets


def closed_and_maximal(
    large: dict[Itemset, int], items: Items
) -> tuple[set[Itemset], set[Itemset]]:
    """Closed: no larger itemset has the same count. Maximal: no larger itemset is large at all."""
    closed, maximal = set(large), set(large)
    for itemset, count in large.items():
        for subset in subsets(itemset, items.class_places):
            maximal.discard(subset)
            if large.get(subset) == count:
                closed.discard(subset)
    return closed, maximal
