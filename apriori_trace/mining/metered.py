"""The miner, with each stage charged to a budget. This is how every run is made."""

from apriori_trace.data.dataset import Dataset
from apriori_trace.mining.apriori import Miner
from apriori_trace.mining.budget import Budget, Watcher
from apriori_trace.mining.edition import WEKA_3_8, Edition
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.options import Options
from apriori_trace.mining.prepare import Setup, prepare
from apriori_trace.mining.rules import RuleMaker
from apriori_trace.mining.run import AprioriRun, Level
from apriori_trace.mining.support import bound_for


def build_associations(
    data: Dataset, options: Options, edition: Edition = WEKA_3_8, watcher: Watcher | None = None
) -> AprioriRun:
    budget = Budget(data, edition, watcher)
    return MeteredMiner(prepare(data, options, edition), budget).build_associations()


class MeteredMiner(Miner):
    def __init__(self, setup: Setup, budget: Budget) -> None:
        super().__init__(setup)
        self.budget = budget

    def run_cycle(self, support: float) -> None:
        enough = bound_for(self.cycles[-1].support, self.setup) if self.cycles else None
        self.budget.begin_cycle(support, enough)
        super().run_cycle(support)

    def find_large_itemsets(self, needed: int) -> tuple[Level, ...]:
        self.budget.spend_singletons(len(self.setup.singletons))
        return super().find_large_itemsets(needed)

    def count(self, candidates: list[Itemset]) -> list[int]:
        self.budget.spend_counting(candidates)
        return super().count(candidates)

    def merge_one(self, large: list[Itemset], i: int, merged: list[Itemset]) -> int:
        before = len(merged)
        pairs = super().merge_one(large, i, merged)
        self.budget.spend_merging(pairs, len(merged) - before)
        return pairs

    def find_rules(self, maker: RuleMaker) -> Findings:
        self.budget.expect_rules(sum(map(maker.minimum_rule_count, maker.sources)))
        found = super().find_rules(maker)
        self.budget.check_kept(found.kept)
        return found

    def try_rules(self, itemset: Itemset, found: Findings) -> int:
        tried = super().try_rules(itemset, found)
        self.budget.spend_rules(tried, expected=found.maker.minimum_rule_count(itemset))
        return tried
