"""Making rules from a large itemset: Weka's three ways, and the textbook's."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import subsets
from apriori_trace.mining.metrics import p_value
from apriori_trace.mining.prepare import Setup

Split = tuple[Itemset, Itemset]  # premise, consequent
Attempt = tuple[Itemset, Itemset, float, bool]  # a Trial without its names, which is faster to make


class Trial(NamedTuple):
    premise: Itemset
    consequent: Itemset
    score: float
    passed: bool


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
        # A rule needs two sides. With class rules, the class label is one of them.
        self.sources = [itemset for itemset in counts if len(itemset) > 1]

    def attempts(self, itemset: Itemset) -> Iterator[Attempt]:
        match self.setup.rule_method:
            case "findRulesQuickly":
                return self.quickly(itemset)
            case "findRulesBruteForce":
                return self.brute_force(itemset)
            case "findCarRulesQuickly":
                return self.class_rule(itemset)
            case "textbook":
                return self.by_premise_size(itemset)

    def trials(self, itemset: Itemset) -> list[Trial]:
        """The rules that are tried from this itemset, in order."""
        return list(map(Trial._make, self.attempts(itemset)))

    def minimum_rule_count(self, itemset: Itemset) -> int:
        """A lower bound on the rules tried for this itemset, to refuse a hopeless run early."""
        if self.setup.rule_method == "findRulesQuickly":
            return len(itemset)
        return 1 if self.setup.options.car else 2 ** len(itemset) - 2

    def quickly(self, itemset: Itemset) -> Iterator[Attempt]:
        """Moving an item to the consequent never raises confidence, so only winners grow."""
        counts, both = self.counts, self.counts[itemset]
        splits = list(zip(subsets(itemset), combinations(itemset, 1), strict=True))
        while splits:
            winners = []
            for premise, consequent in splits:
                confidence = both / counts[premise]
                passed = confidence >= self.minimum
                yield premise, consequent, confidence, passed
                if passed:
                    winners.append((premise, consequent))
            splits = merge_consequents(winners) if len(winners) > 1 and len(premise) > 1 else []

    def brute_force(self, itemset: Itemset) -> Iterator[Attempt]:
        """The other metrics have no such short cut, so every split is tried."""
        both, rows = self.counts[itemset], self.setup.data.row_count
        metric, level = self.setup.options.metric.score, self.setup.significance_level
        for premise, consequent in every_split(itemset):
            p, q = self.counts[premise], self.counts[consequent]
            score = metric(p, q, both, rows)
            passed = score >= self.minimum and (level is None or p_value(p, q, both, rows) <= level)
            yield premise, consequent, score, passed

    def by_premise_size(self, itemset: Itemset) -> Iterator[Attempt]:
        """Every split, in the order of plain/textbook.py."""
        counts, both = self.counts, self.counts[itemset]
        for size in range(1, len(itemset)):
            # The first premises leave the last consequents.
            consequents = reversed(list(combinations(itemset, len(itemset) - size)))
            for premise, consequent in zip(combinations(itemset, size), consequents, strict=True):
                confidence = both / counts[premise]
                yield premise, consequent, confidence, confidence >= self.minimum

    def class_rule(self, itemset: Itemset) -> Iterator[Attempt]:
        """One rule: the items predict the class label."""
        label, premise = itemset[:1], itemset[1:]
        confidence = self.counts[itemset] / self.setup.items.count(premise)
        yield premise, label, confidence, confidence >= self.minimum

    def is_above_bound(self, itemset: Itemset) -> bool:
        """Whether -U drops this itemset's rules once they are made."""
        return self.counts[itemset] > self.setup.most_for_rule

    def rule(self, itemset: Itemset, premise: Itemset, consequent: Itemset) -> Rule:
        sides = premise, consequent, itemset
        p, q, b = (self.counts.get(side) or self.setup.items.count(side) for side in sides)
        return Rule(itemset, premise, consequent, Counts(p, q, b, self.setup.data.row_count))


def merge_consequents(winners: list[Split]) -> list[Split]:
    """Join consequents that differ only in their last item. That item leaves the premise.

    >>> merge_consequents([((2, 5), (1,)), ((1, 5), (2,)), ((1, 2), (5,))])
    [((5,), (1, 2)), ((2,), (1, 5)), ((1,), (2, 5))]
    """
    splits = []
    for later, (premise, first) in enumerate(winners[:-1], 1):
        prefix = first[:-1]
        for j in range(later, len(winners)):
            _, second = winners[j]
            if second[:-1] != prefix:
                break
            rest = list(premise)
            rest.remove(second[-1])
            splits.append((tuple(rest), first + second[-1:]))
    return splits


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
