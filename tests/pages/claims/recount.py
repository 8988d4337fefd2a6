"""A cycle worked out again from the data's cells, with sets and fractions, and no miner."""

from fractions import Fraction
from functools import cache
from itertools import combinations, count
from typing import NamedTuple


class Split(NamedTuple):
    premise: frozenset
    consequent: frozenset
    rows: int
    score: Fraction
    passes: bool


class Recount:
    """An item is its name. An itemset is a set of those, with its class label if it has one."""

    def __init__(self, setup, needed):
        self.options, self.needed, self.is_textbook = (
            setup.options,
            needed,
            setup.edition.name == "textbook",
        )
        columns, self.n = setup.data.columns, setup.data.row_count
        self.rows, self.column = [set() for _ in range(self.n)], {}
        for column in columns:
            names = [f"{column.name}={label}" for label in column.labels]
            names = [column.name] if column.labels == ("t",) else names
            self.column |= dict.fromkeys(names, column.name)
            for row, code in zip(self.rows, column.codes, strict=True):
                row.update([names[code]] if code >= 0 else [])
        last = [item for item in self.column if self.column[item] == columns[-1].name]
        self.classes = set(last) if self.options.car else set()
        self.items = [item for item in self.column if item not in self.classes]
        if self.options.remove_all_missing_cols:
            filled = {self.column[item] for row in self.rows for item in row}
            self.items = [item for item in self.items if self.column[item] in filled]
        self.count = cache(self.count)
        self.merged, self.counted, self.large = {}, {}, {}
        for k in count(1):
            self._add_level(k)
            if not self.large[k]:
                break
        self.all_large = set().union(*self.large.values())
        self.sources = [it for it in self.all_large if len(it) > 1]
        self.tried = [split for it in self.sources for split in self.tried_from(it)]
        self.passed = [split for split in self.tried if split.passes]
        self.most = int(self.options.upper_bound_min_support * self.n + 0.5)
        self.found = [split for split in self.passed if split.rows <= self.most]
        wanted = len(self.found) if self.is_textbook else self.options.num_rules
        self.kept = min(wanted, len(self.found))

    def count(self, itemset, rows=None):
        return sum(itemset <= row for row in self.rows[:rows])

    def body(self, itemset):
        return sorted(itemset - self.classes, key=self.items.index)

    def supersets(self, itemset):
        """Those with one more item."""
        taken = {self.column[item] for item in itemset}
        return [itemset | {item} for item in self.items if self.column[item] not in taken]

    def _add_level(self, k):
        starts = [frozenset([label]) for label in self.classes] or [frozenset()]
        below = self.large.get(k - 1, starts)
        grown = {larger for itemset in below for larger in self.supersets(itemset)}

        def has_subsets(itemset, without):
            return all(itemset - {item} in below for item in without)

        self.merged[k] = {it for it in grown if has_subsets(it, self.body(it)[-2:])}
        self.counted[k] = {it for it in grown if has_subsets(it, self.body(it))}
        self.large[k] = {it for it in self.counted[k] if self.count(it) >= self.needed}

    def split(self, premise, consequent):
        both = self.count(premise | consequent)
        score = Fraction(both, self.count(premise))
        if self.options.metric_type == 1:
            score /= Fraction(self.count(consequent), self.n)
        passes = score >= Fraction(str(self.options.min_score))
        return Split(premise, consequent, both, score, passes)

    def tried_from(self, itemset):
        if self.classes:
            return [self.split(itemset - self.classes, itemset & self.classes)]
        tries_all, tried = self.is_textbook or self.options.metric_type == 1, {}
        for size in range(1, len(itemset)):
            for ordered in combinations(self.body(itemset), size):
                right = frozenset(ordered)
                parents = [tried.get(right - {item}) for item in ordered[-2:]]
                if tries_all or size == 1 or all(it and it.passes for it in parents):
                    tried[right] = self.split(itemset - right, right)
        return list(tried.values())

    def total(self, levels):
        return sum(map(len, levels.values()))

    def possible(self, k):
        sets = [frozenset([label]) for label in self.classes] or [frozenset()]
        for _ in range(k):
            sets = {larger for itemset in sets for larger in self.supersets(itemset)}
        return len(sets)

    def is_closed(self, itemset):
        larger = self.all_large.intersection(self.supersets(itemset))
        return all(self.count(it) < self.count(itemset) for it in larger)

    def is_maximal(self, itemset):
        return self.all_large.isdisjoint(self.supersets(itemset))

    def ranks_of(self, split):
        """The ranks that it may have: the order in which rules were made settles the rest."""
        merits = sorted(((it.score, it.rows) for it in self.found), reverse=True)
        return [rank for rank, it in enumerate(merits, 1) if it == (split.score, split.rows)]
