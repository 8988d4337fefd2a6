"""Weka's three ways to make rules from a large itemset."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import subsets
from apriori_trace.mining.metrics import p_value
from apriori_trace.mining.prepare import Setup

Split = tuple[Itemset, Itemset]  # premise, consequent
Trial = tuple[Itemset, Itemset, float, bool]  # premise, consequent, score, whether it passed


class Counts(NamedTuple):
    """The arguments of every metric."""

    premise: int
    consequent: int
    both: int
    rows: int


class Rule(NamedTuple):
    itemset: Itemset
    premise: Itemset
    consequent: Itemset
    counts: Counts


class RuleMaker:
    def __init__(self, setup: Setup, counts: dict[Itemset, int]) -> None:
        self.setup = setup
        self.counts = counts  # of every large itemset, level by level: Weka's m_hashtables
        self.minimum = setup.options.min_score
        self.trials = {
            "findRulesQuickly": self.quickly,
            "findRulesBruteForce": self.brute_force,
            "findCarRulesQuickly": self.class_rule,
        }[setup.rule_method]

    def sources(self) -> list[Itemset]:
        """A rule needs two sides. With class rules, the class label is one of them."""
        return [itemset for itemset in self.counts if len(itemset) > 1]

    def fewest_trials(self, sources: list[Itemset]) -> list[int]:
        """How many rules each is sure to try, which is known before one is tried."""
        if self.trials == self.brute_force:
            return [2 ** len(itemset) - 2 for itemset in sources]
        return list(map(len, sources)) if self.trials == self.quickly else [1] * len(sources)

    def quickly(self, itemset: Itemset) -> Iterator[Trial]:
        """Moving an item to the consequent never raises confidence, so only winners grow."""
        counts, both, minimum = self.counts, self.counts[itemset], self.minimum
        single_items = zip(subsets(itemset), zip(itemset))  # noqa: B905, as `strict=` is slow
        families: list[Iterable[Split]] = [single_items]
        for family in families:  # It grows as we go, so the shorter consequents come first.
            winners = []
            for premise, consequent in family:
                confidence = both / counts[premise]
                passed = confidence >= minimum
                yield premise, consequent, confidence, passed
                if passed:
                    winners.append((premise, consequent))
            if len(winners) > 1 and len(premise) > 1:
                families += merge_consequents(winners)

    def brute_force(self, itemset: Itemset) -> Iterator[Trial]:
        """The other metrics have no such short cut, so every split is tried."""
        both, rows = self.counts[itemset], self.setup.data.row_count
        metric, level = self.setup.options.metric.score, self.setup.significance_level
        for premise, consequent in every_split(itemset):
            p, q = self.counts[premise], self.counts[consequent]
            score = metric(p, q, both, rows)
            passed = score >= self.minimum and (level is None or p_value(p, q, both, rows) <= level)
            yield premise, consequent, score, passed

    def class_rule(self, itemset: Itemset) -> Iterator[Trial]:
        """One rule: the items predict the class label."""
        label, premise = itemset[:1], itemset[1:]
        confidence = self.counts[itemset] / self.setup.items.cover_in_turn(premise).bit_count()
        yield premise, label, confidence, confidence >= self.minimum

    def is_above_bound(self, itemset: Itemset) -> bool:
        """Whether -U drops this itemset's rules once they are made."""
        return self.counts[itemset] > self.setup.most_for_rule

    def rule(self, itemset: Itemset, premise: Itemset, consequent: Itemset) -> Rule:
        sides = premise, consequent, itemset
        p, q, b = (self.counts.get(side) or self.setup.items.count(side) for side in sides)
        return Rule(itemset, premise, consequent, Counts(p, q, b, self.setup.data.row_count))


def merge_consequents(winners: list[Split]) -> Iterator[list[Split]]:
    """Join consequents as merge joins itemsets. The item that joins leaves the premise.

    Only those of one family, which differ in their last item alone, can be joined. Each of them
    starts a new family with the ones after it.

    >>> list(merge_consequents([((2, 5), (1,)), ((1, 5), (2,)), ((1, 2), (5,))]))
    [[((5,), (1, 2)), ((2,), (1, 5))], [((1,), (2, 5))]]
    """
    for later, (premise, first) in enumerate(winners[:-1], 1):
        family = []
        for _, second in winners[later:]:
            rest = list(premise)
            rest.remove(second[-1])
            family.append((tuple(rest), first + second[-1:]))
        yield family


def every_split(itemset: Itemset) -> Iterator[Split]:
    """In the order of Weka's bit masks: bit j puts item j in the premise.

    >>> [premise for premise, _ in every_split((1, 2, 5))]
    [(1,), (2,), (1, 2), (5,), (1, 5), (2, 5)]
    """
    by_mask: list[Itemset] = [()]
    for single in zip(itemset):
        by_mask += [subset + single for subset in by_mask]
    premises = by_mask[1:-1]
    return zip(premises, reversed(premises), strict=True)


class Harvest:
    """Two numbers for each rule that goes into the ranking. The rule itself is made on demand."""

    def __init__(self, maker: RuleMaker) -> None:
        self.maker = maker
        self.sources = maker.sources()
        self.rules_before = array("q")  # per source
        self.scores = array("d")  # per rule, in the order made
        self.supports = array("i")
        self.tried = 0
        self.above_bound = 0

    def gather(self) -> Iterator[int]:
        """Try each source's rules, and yield how many that was."""
        for itemset in self.sources:
            self.rules_before.append(len(self.scores))
            tried, scores = 0, []
            for _, _, score, passed in self.maker.trials(itemset):
                tried += 1
                if passed:
                    scores.append(score)
            if scores:
                self._note(itemset, scores)
            self.tried += tried
            yield tried

    def _note(self, itemset: Itemset, scores: list[float]) -> None:
        if self.maker.is_above_bound(itemset):
            self.above_bound += len(scores)
        else:
            self.scores.fromlist(scores)
            self.supports.fromlist([self.maker.counts[itemset]] * len(scores))

    @property
    def kept(self) -> int:
        """How many of the rules the ranking keeps."""
        return min(len(self.scores), self.maker.setup.options.num_rules)

    def winners(self, itemset: Itemset) -> list[Split]:
        trials = self.maker.trials(itemset)
        return [(premise, consequent) for premise, consequent, _, passed in trials if passed]

    def rules(self, numbers: Iterable[int]) -> Iterator[Rule]:
        """The rules with these places in the order made."""
        winners = cache(self.winners)
        for number in numbers:
            source = bisect_right(self.rules_before, number) - 1
            itemset = self.sources[source]
            yield self.maker.rule(itemset, *winners(itemset)[number - self.rules_before[source]])
