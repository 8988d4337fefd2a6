"""All the itemsets that could be made, with at most one label of each attribute."""

from collections.abc import Iterator
from itertools import combinations, product
from math import comb

from apriori_trace.marks.cache import remembered
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup

MOST_NODES = 500


@remembered
def items_by_attribute(setup: Setup) -> list[list[int]]:
    """Per attribute, the items that an itemset may take from it."""
    by_attribute: dict[int, list[int]] = {}
    for item in sorted({singleton[-1] for singleton in setup.singletons}):
        by_attribute.setdefault(setup.items.attribute[item], []).append(item)
    return list(by_attribute.values())


def _class_labels(setup: Setup) -> list[Itemset]:
    return sorted({singleton[:-1] for singleton in setup.singletons})


def possible_per_level(setup: Setup, levels: int) -> list[int]:
    """How many itemsets of each size there are, with at most one label per attribute."""
    ways = [len(_class_labels(setup))] + [0] * levels
    for choice in items_by_attribute(setup):
        for k in range(levels, 0, -1):
            ways[k] += ways[k - 1] * len(choice)
    return ways[1:]


@remembered
def fits_whole(setup: Setup) -> bool:
    attributes = len(items_by_attribute(setup))
    small = comb(attributes, attributes // 2) <= MOST_NODES
    return small and sum(possible_per_level(setup, attributes)) <= MOST_NODES


@remembered
def every_itemset(setup: Setup) -> list[list[Itemset]]:
    choices, labels = items_by_attribute(setup), _class_labels(setup)

    def of_size(k: int) -> Iterator[Itemset]:
        for chosen in combinations(choices, k):
            yield from (label + body for label in labels for body in product(*chosen))

    return [sorted(of_size(k), key=setup.items.order) for k in range(1, len(choices) + 1)]
