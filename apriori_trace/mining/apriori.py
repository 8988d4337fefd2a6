"""The two loops of Weka's Apriori: over cycles, and within a cycle over levels."""

from apriori_trace.data.dataset import Dataset
from apriori_trace.mining.budget import Budget, Watcher
from apriori_trace.mining.edition import WEKA_3_8, Edition
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import count, delete, merge, prune
from apriori_trace.mining.options import Options
from apriori_trace.mining.prepare import Setup, prepare
from apriori_trace.mining.rules import Harvest, RuleMaker
from apriori_trace.mining.run import Cycle, Level, Run
from apriori_trace.mining.support import bound_for, lower, needed_count


def build_associations(
    data: Dataset, options: Options, edition: Edition = WEKA_3_8, watcher: Watcher | None = None
) -> Run:
    """Weka's buildAssociations: lower the support until there are enough rules."""
    setup = prepare(data, options, edition)
    budget = Budget(data, watcher)
    cycles: list[Cycle] = []
    support = setup.first_support
    while True:
        needed = needed_count(support, setup)
        # Weka starts again from nothing. The same count can only give the same lists.
        if not cycles or needed != cycles[-1].needed:
            enough = bound_for(cycles[-1].support, setup) if cycles else None
            budget.begin_cycle(support, enough)
            levels = find_large_itemsets(setup, needed, budget)
            harvest = find_rules(setup, levels, budget)
        lowering = lower(support, harvest.kept, setup)
        cycles.append(Cycle(len(cycles) + 1, support, needed, levels, harvest, lowering))
        if not lowering.goes_on:
            return Run(setup, tuple(cycles))
        support = lowering.support


def find_large_itemsets(setup: Setup, needed: int, budget: Budget) -> tuple[Level, ...]:
    """Weka's findLargeItemSets: count and delete, then merge and prune, until a level is empty."""
    levels: list[Level] = []
    merged = candidates = setup.singletons
    budget.spend_singletons(len(candidates))
    while True:
        budget.spend_counting(candidates)
        counters = list(count(candidates, setup.items))
        verdicts = delete(candidates, counters, needed, setup.most_for_itemset)
        large = {itemset: counter for itemset, counter, fault in verdicts if not fault}
        levels.append(Level(len(levels) + 1, merged, candidates, counters, large))
        if not large:
            return tuple(levels)
        merged = merge_all(levels[-1], setup, budget)
        candidates = [kept for kept, missing in prune(merged, large, setup.items) if not missing]


def merge_all(level: Level, setup: Setup, budget: Budget) -> list[Itemset]:
    """Weka's mergeAllItemSets."""
    merged: list[Itemset] = []
    for first in range(len(level.large)):
        pairs, before = 0, len(merged)
        for _, candidate, fault in merge(level.large_list, first, setup.items):
            pairs += 1
            if not fault:
                merged.append(candidate)
        budget.spend_merging(pairs, len(merged) - before)
    return merged


def find_rules(setup: Setup, levels: tuple[Level, ...], budget: Budget) -> Harvest:
    """Try the rules of every large itemset, and note the score of each one that passes."""
    harvest = Harvest(RuleMaker(setup, {s: n for level in levels for s, n in level.large.items()}))
    fewest = harvest.maker.fewest_trials(harvest.sources)
    budget.expect_rules(sum(fewest))
    for tried, expected in zip(harvest.gather(), fewest, strict=True):
        budget.spend_rules(tried, expected)
    budget.check_kept(harvest.kept)
    return harvest
