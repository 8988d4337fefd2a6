"""The miner beside a naive one, which looks at every possible itemset and at every row."""

import math
from itertools import combinations, product
from random import Random

import pytest

from apriori_trace.mining.ranking import rank_of
from tests.support import mined, random_table

VARIANTS = [
    *product(["-T 0", "-T 1", "-T 2", "-T 3", "-T 0 -S 0.3", "-T 1 -S 0.3"], ["3.8", "3.6.0"]),
    *product(["-A", "-A -c 1", "-A -U 0.5", "-U 0.6", "-T 1 -U 0.6"], ["3.8", "3.6.0"]),
    *product(["-Z", "-Z -T 2", "-Z -A"], ["3.8"]),
]
MINIMA = [(0, 0.5, 0.75, 1), (0, 1, 1.2), (-1, 0, 0.05), (0, 0.5, 1)]
TABLES_PER_VARIANT = 25

each_variant = pytest.mark.parametrize(("flags", "edition"), VARIANTS)


def random_runs(flags, edition):
    metric = int(flags.partition("-T ")[2][:1] or 0)
    for seed in range(TABLES_PER_VARIANT):
        rng = Random(f"{flags} {edition} {seed}")
        more = f"-C {rng.choice(MINIMA[metric])} -N {rng.choice([3, 20, 9999])} -D 0.25 -M 0.17"
        yield mined(random_table(rng), f"{flags} {more}", edition)


class Naive:
    """An itemset is a frozenset of (attribute, label)."""

    def __init__(self, run):
        self.columns, self.options = run.setup.data.columns, run.setup.options
        self.rows = [
            set(enumerate(row)) for row in zip(*(c.codes for c in self.columns), strict=True)
        ]
        self.is_old = run.setup.edition.name == "3.6.0"
        self.target = None
        if self.options.car:
            self.target = 0 if self.options.class_index == 1 else len(self.columns) - 1
        self.most = int(self.options.upper_bound_min_support * len(self.rows) + 0.5)

    def count(self, itemset):
        return sum(itemset <= row for row in self.rows)

    def head(self, itemset):
        return frozenset(item for item in itemset if item[0] == self.target)

    def itemsets(self):
        first = int(self.options.treat_zero_as_missing and not self.options.car)
        choices = [[None, *range(first, len(column.labels))] for column in self.columns]
        for labels in product(*choices):
            itemset = frozenset(item for item in enumerate(labels) if item[1] is not None)
            if itemset - self.head(itemset) and bool(self.head(itemset)) == self.options.car:
                yield itemset

    def has_deleted_item(self, itemset):
        head = self.head(itemset)
        return self.is_old and any(self.count(head | {i}) > self.most for i in itemset - head)

    def large(self, needed):
        counts = {itemset: self.count(itemset) for itemset in self.itemsets()}
        return {s: n for s, n in counts.items() if n >= needed and not self.has_deleted_item(s)}

    def consequents(self, itemset):
        if self.options.car:
            return [self.head(itemset)]
        return [frozenset(c) for k in range(1, len(itemset)) for c in combinations(itemset, k)]

    def score(self, p, q, b, n):
        scores = b / p, b / p / (q / n), b / n - p / n * (q / n), p * (n - q) / n / (p - b + 1)
        return scores[self.options.metric_type]

    def is_significant(self, p, q, b, n):
        if self.options.significance_level == -1 or (self.is_old and self.options.metric_type):
            return True
        seen = b, p - b, q - b, n - p - q + b
        expected = [row * column / n for row in (p, n - p) for column in (q, n - q)]
        chi = sum((s - e) ** 2 / e for s, e in zip(seen, expected, strict=True) if e)
        return 1 - math.erf(math.sqrt(chi / 2)) <= self.options.significance_level

    def rules(self, needed):
        for itemset, both in self.large(needed).items():
            for consequent in self.consequents(itemset) if both <= self.most else ():
                premise = itemset - consequent
                counts = self.count(premise), self.count(consequent), both, len(self.rows)
                if self.score(*counts) >= self.options.min_metric and self.is_significant(*counts):
                    yield premise, consequent, counts


def as_set(run, itemset):
    items = run.setup.items
    return frozenset((items.attribute[item], items.label[item]) for item in itemset)


def every_rule(cycle):
    return list(cycle.found.rules(range(len(cycle.found.scores))))


@each_variant
def test_each_cycle_finds_the_large_itemsets_and_no_others(flags, edition):
    for run in random_runs(flags, edition):
        for cycle in run.cycles:
            found = {as_set(run, itemset): count for itemset, count in cycle.found.large.items()}
            assert found == Naive(run).large(cycle.needed)


@each_variant
def test_every_rule_that_passes_is_made_once_with_its_counts(flags, edition):
    rules_seen = 0
    for run in random_runs(flags, edition):
        rules = every_rule(run.last)
        made = {(as_set(run, r.premise), as_set(run, r.consequent), r.counts) for r in rules}
        assert made == set(Naive(run).rules(run.needed))
        assert len(made) == len(rules)
        rules_seen += len(rules)
    assert rules_seen


@each_variant
def test_the_best_rules_are_kept_by_metric_then_support_then_age(flags, edition):
    for run in random_runs(flags, edition):
        naive, rules = Naive(run), every_rule(run.last)
        # In tables this small, scores are either far apart or differ by a rounding error alone.
        digits = 9 if naive.is_old else 99
        rules.sort(key=lambda r: (-round(naive.score(*r.counts), digits), -r.counts.both))
        assert run.rules == rules[: run.setup.options.num_rules]
        first = run.found.ranking[:5]
        ranks = [
            rank_of(number, run.found.scores, run.found.supports, run.setup.edition)
            for number in first
        ]
        assert ranks == [1, 2, 3, 4, 5][: len(first)]


@each_variant
def test_every_list_is_in_order_and_without_repeats(flags, edition):
    for run in random_runs(flags, edition):
        for level in run.last.levels:
            for itemsets in (level.merged, level.candidates, level.large_list):
                assert itemsets == sorted(set(itemsets), key=run.setup.items.order)


@each_variant
def test_only_the_last_cycle_can_have_enough_rules(flags, edition):
    for run in random_runs(flags, edition):
        found = [len(list(Naive(run).rules(cycle.needed))) for cycle in run.cycles]
        wanted = run.setup.options.num_rules
        assert max(found[:-1], default=0) < wanted
        assert found[-1] >= wanted or run.support == run.setup.lower_bound
