"""What became of an itemset in a cycle, and at which step."""

from apriori_trace.marks.cache import remembered
from apriori_trace.marks.lattice import Ending, Fate
from apriori_trace.marks.possible import fits_whole
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import delete, parents
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle
from apriori_trace.stages.apriori.address import level_address
from apriori_trace.trace.address import itemset_address


def fate_of(setup: Setup, cycle: Cycle, itemset: Itemset) -> Fate:
    if itemset in cycle.found.large:
        return "large"
    k = len(setup.items.body(itemset))
    if k > len(cycle.levels):
        return "never"
    level = cycle.levels[k - 1]
    index = setup.items.position(level.candidates, itemset)
    if index is None:
        return "never" if setup.items.position(level.merged, itemset) is None else "pruned"
    counter = level.counters[index]
    [(_, _, fault)] = delete([itemset], [counter], cycle.needed, setup.most_for_itemset)
    return fault or "large"


def ending_of(setup: Setup, cycle: Cycle, itemset: Itemset) -> Ending:
    """Every step of a cycle draws the same lattice, so the endings in a small one are kept."""
    known = _endings(cycle) if fits_whole(setup) else {}
    if itemset not in known:
        blamed = itemset
        while (loss := fate_of(setup, cycle, blamed)) == "never":
            blamed = next(it for it in parents(blamed) if it not in cycle.found.large)
        k, stage = len(setup.items.body(blamed)), "prune" if loss == "pruned" else "delete"
        address = itemset_address(setup, level_address(cycle, k, stage), blamed)
        known[itemset] = Ending(loss if blamed == itemset else "never", address, blamed)
    return known[itemset]


@remembered
def _endings(cycle: Cycle) -> dict[Itemset, Ending]:
    return {}
