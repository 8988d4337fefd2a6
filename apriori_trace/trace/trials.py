"""The steps that make rules: each large itemset, and within it each rule tried."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import Rule, Trial
from apriori_trace.trace.address import itemset_name, named_itemset
from apriori_trace.trace.step import Grain, Step, Sweep, Visit

Outcome = Literal["passed", "low_score", "not_significant", "above_bound"]


class RuleTrial(Step):
    kind = "rule"
    grain = Grain.DETAIL
    parent: "RuleSource"

    @property
    def trial(self) -> Trial:
        return self.parent.trials[self.index]

    @property
    def name(self) -> str:
        return "then-" + itemset_name(self.setup, self.trial.consequent)

    @cached_property
    def rule(self) -> Rule:
        sides = self.trial.premise, self.trial.consequent
        return self.cycle.harvest.maker.rule(self.parent.itemset, *sides)

    @property
    def score(self) -> float:
        return self.trial.score

    @property
    def outcome(self) -> Outcome:
        if self.trial.passed:
            return "above_bound" if self.parent.is_above_bound else "passed"
        return "low_score" if self.score < self.setup.options.min_score else "not_significant"


class RuleSource(Visit):
    kind = "source"

    @cached_property
    def trials(self) -> list[Trial]:
        return self.cycle.harvest.maker.trials(self.itemset)

    @property
    def is_above_bound(self) -> bool:
        return self.cycle.harvest.maker.is_above_bound(self.itemset)

    def rules_after(self, trials: int) -> int:
        """How many rules the cycle has for its ranking, after so many trials of this itemset."""
        own = 0 if self.is_above_bound else sum(trial.passed for trial in self.trials[:trials])
        return self.cycle.harvest.rules_before[self.index] + own

    @property
    def size(self) -> int:
        return len(self.trials)

    def child(self, index: int) -> RuleTrial:
        return RuleTrial(self.run, self, index)

    def find(self, name: str) -> int | None:
        word, _, rest = name.partition("-")
        return self.trial_of(named_itemset(self.setup, rest)) if word == "then" else None

    def trial_of(self, consequent: Itemset | None) -> int | None:
        return next(
            (i for i, trial in enumerate(self.trials) if trial.consequent == consequent), None
        )


class Rules(Sweep):
    kind = "rules"
    visit = RuleSource

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.cycle.harvest.sources

    def child(self, index: int) -> RuleSource:
        return RuleSource(self.run, self, index)
