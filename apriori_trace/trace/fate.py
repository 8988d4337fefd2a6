"""What became of an itemset in a cycle, and at which step."""

from typing import Literal

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import delete
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle
from apriori_trace.trace.address import (
    LevelStage,
    itemset_address,
    level_address,
)
from apriori_trace.trace.step import position

Fate = Literal["large", "rare", "frequent", "pruned", "never"]


def fate_of(setup: Setup, cycle: Cycle, itemset: Itemset) -> Fate:
    if itemset in cycle.large:
        return "large"
    k = len(setup.items.body(itemset))
    if k > len(cycle.levels):
        return "never"
    level = cycle.levels[k - 1]
    index = position(setup.items, level.candidates, itemset)
    if index is None:
        return "never" if position(setup.items, level.merged, itemset) is None else "pruned"
    counter = level.counters[index]
    [(_, _, fault)] = delete([itemset], [counter], cycle.needed, setup.most_for_itemset)
    return fault or "large"


def parents(itemset: Itemset) -> tuple[Itemset, Itemset]:
    """The only two itemsets that merge could make this one from.

    >>> parents((1, 2, 5))
    ((1, 2), (1, 5))
    """
    return itemset[:-1], itemset[:-2] + itemset[-1:]


def blame(setup: Setup, cycle: Cycle, itemset: Itemset) -> Itemset:
    """The itemset itself if it was generated.

    Otherwise, the subset whose loss kept it from being generated.
    """
    while fate_of(setup, cycle, itemset) == "never":
        itemset = next(parent for parent in parents(itemset) if parent not in cycle.large)
    return itemset


def deciding_address(setup: Setup, cycle: Cycle, itemset: Itemset) -> str:
    decided = blame(setup, cycle, itemset)
    stage: LevelStage = "prune" if fate_of(setup, cycle, decided) == "pruned" else "delete"
    k = len(setup.items.body(decided))
    return itemset_address(setup, level_address(cycle, k, stage), decided)
