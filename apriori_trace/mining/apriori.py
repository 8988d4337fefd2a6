"""The two loops of Weka's Apriori: over cycles, and within a cycle over levels."""

from apriori_trace.mining.findings import Findings
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import delete, merge, prune
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import RuleMaker
from apriori_trace.mining.run import AprioriRun, Cycle, Level
from apriori_trace.mining.support import lower, needed_count


class Miner:
    """Each stage is a method, so that metered.py can wrap it and stop a run that explodes."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.cycles: list[Cycle] = []

    def build_associations(self) -> AprioriRun:
        """Lower the support until there are enough rules."""
        self.run_cycle(self.setup.first_support)
        while (lowering := self.cycles[-1].lowering).goes_on:
            self.run_cycle(lowering.support)
        last = self.cycles[-1]
        return AprioriRun(self.setup, last.support, last.needed, last.found, tuple(self.cycles))

    def run_cycle(self, support: float) -> None:
        needed = needed_count(support, self.setup)
        if self.cycles and self.cycles[-1].needed == needed:
            # Weka would start again from nothing, but the same count gives the same lists.
            levels, found = self.cycles[-1].levels, self.cycles[-1].found
        else:
            levels = self.find_large_itemsets(needed)
            counts = {itemset: n for level in levels for itemset, n in level.large.items()}
            found = self.find_rules(RuleMaker(self.setup, counts))
        lowering = lower(support, found.kept, self.setup)
        self.cycles.append(Cycle(len(self.cycles) + 1, support, needed, levels, found, lowering))

    def find_large_itemsets(self, needed: int) -> tuple[Level, ...]:
        """Count and delete, then merge and prune, until a level is empty."""
        levels: list[Level] = []
        merged = candidates = self.setup.singletons
        while True:
            counters = self.count(candidates)
            verdicts = delete(candidates, counters, needed, self.setup.most_for_itemset)
            large = {itemset: counter for itemset, counter, fault in verdicts if not fault}
            levels.append(Level(len(levels) + 1, merged, candidates, counters, large))
            if not large:
                return tuple(levels)
            merged = self.merge_all(list(large))
            prunings = prune(merged, large, self.setup.items.class_length)
            candidates = [candidate for candidate, missing in prunings if not missing]

    def count(self, candidates: list[Itemset]) -> list[int]:
        """Weka scans the rows. We get the same counters by intersecting the items' sets of rows."""
        return list(map(self.setup.items.count, candidates))

    def merge_all(self, large: list[Itemset]) -> list[Itemset]:
        merged: list[Itemset] = []
        for i in range(len(large)):
            self.merge_one(large, i, merged)
        return merged

    def merge_one(self, large: list[Itemset], i: int, merged: list[Itemset]) -> int:
        """Add the candidates that start with `large[i]`. Returns how many pairs were tried."""
        pairs = 0
        for _, candidate, fault in merge(large, i, self.setup.items):
            pairs += 1
            if not fault:
                merged.append(candidate)
        return pairs

    def find_rules(self, maker: RuleMaker) -> Findings:
        found = Findings(maker)
        for itemset in maker.sources:
            self.try_rules(itemset, found)
        return found

    def try_rules(self, itemset: Itemset, found: Findings) -> int:
        """Returns how many rules were tried."""
        return found.add_rules_of(itemset)
