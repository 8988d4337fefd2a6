"""Running plain/weka.py: its input, and the miner's lists in place of the work that is skipped."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, cast

from apriori_trace.debugger.lazy import LazyList, LazyTable
from apriori_trace.debugger.machine import Machine
from apriori_trace.marks.cache import remembered
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.metrics import METRICS
from apriori_trace.mining.rules import Rule, RuleMaker
from apriori_trace.mining.run import AprioriRun
from apriori_trace.plain import weka
from apriori_trace.stages.apriori.inside.shared import (
    MOST_TO_SORT,
    AprioriProgram,
    ShortCut,
    after,
    lazily,
)
from apriori_trace.stages.apriori.level import WholeLevel
from apriori_trace.stages.apriori.step import InLevel
from apriori_trace.stages.rules.step import AfterSearch
from apriori_trace.trace.step import Step

MOST_CELLS_TO_PREPARE = 20_000  # A larger table is not really copied without its columns.


class RunningWeka(AprioriProgram):
    file, entry = "weka.py", "Apriori.buildAssociations"

    def own_short_cuts(self) -> dict[str, ShortCut]:
        return {
            "prepare/columns/removed": self._remove_columns,
            "prepare/class/divided": self._divide,
            "cycle": self._cycles,
            "singletons/attribute": self._singletons,
            "table/entry": self._table,
            "rules/itemset": self._rules,
            "rank/bound/bounded": self._bound,
            "rank/support": self._by_support,
            "rank/score": self._by_score,
            "rank/keep": self._keep,
        }

    def start(self) -> tuple[Any, ...]:
        return weka.Apriori(**self.options).buildAssociations, self.data

    @cached_property
    def data(self) -> weka.Instances:
        return self.instances(range(len(self.setup.data.columns)))

    @cached_property
    def options(self) -> dict[str, Any]:
        options = self.setup.options
        return {
            "numRules": options.num_rules,
            "metricType": METRICS.index(options.metric),
            "minMetric": options.min_score,
            "delta": options.delta,
            "upperBoundMinSupport": options.upper_bound_min_support,
            "lowerBoundMinSupport": options.lower_bound_min_support,
            "significanceLevel": options.significance_level,
            "removeAllMissingCols": options.remove_all_missing_cols,
            "car": options.car,
            "classIndex": options.class_index,
            "treatZeroAsMissing": options.treat_zero_as_missing,
            "is_3_6_0": self.setup.edition.weka_version == "3.6.0",
        }

    # From the miner's data to the file's, and back

    def instances(self, attributes: Sequence[int]) -> weka.Instances:
        columns = [self.setup.data.columns[attribute] for attribute in attributes]

        def row(index: int) -> weka.Slots:
            self.slots_made += len(columns)
            return tuple(column.codes[index] for column in columns)

        header = {column.name: list(column.labels) for column in columns}
        return weka.Instances(header, cast(list[weka.Slots], lazily(self.rows, row)))

    def item_set(self, itemset: Itemset, rows_seen: int | None = None) -> weka.ItemSet:
        """With its counters after so many rows, or after all."""
        items = self.items
        self.slots_made += len(items.slots)
        m_items, body = tuple(items.vector(itemset)), items.body(itemset)
        if not items.class_length:
            return weka.ItemSet(m_items, None, items.count(itemset, rows_seen))
        counters = items.count(body, rows_seen), items.count(itemset, rows_seen)
        return weka.ItemSet(m_items, items.label[itemset[0]], *counters)

    def itemset_of(self, item_set: weka.ItemSet) -> Itemset:
        items, labels = self.items, item_set.m_items
        if isinstance(item_set, weka.ClassValue):
            return (items.numbers[cast(int, items.class_attribute), labels[0]],)
        pairs = [pair for pair in zip(items.slots, labels, strict=True) if pair[1] != weka.MISSING]
        if item_set.label is not None:
            pairs.insert(0, (cast(int, items.class_attribute), item_set.label))
        return tuple(items.numbers[pair] for pair in pairs)

    def _uncounted(self, itemsets: Sequence[Itemset], size: int | None) -> LazyList:
        return lazily(itemsets, lambda itemset: self.item_set(itemset, 0), size)

    def _parallel(self, machine: Machine, size: int, rule_at: Callable[[int], Rule]) -> weka.Rules:
        """As many lists as `m_allTheRules` has. Class rules leave the last three empty."""
        rules, items, car = LazyList(size, rule_at), self.items, self.setup.options.car

        def side(itemset: Itemset, count: int) -> weka.ItemSet:
            self.slots_made += len(items.slots)
            if items.attribute[itemset[0]] == items.class_attribute:
                return weka.ClassValue((items.label[itemset[0]],), m_counter=count)
            return weka.ItemSet(tuple(items.vector(itemset)), m_counter=count)

        def scores(score: Callable[..., float]) -> LazyList:
            return lazily(rules, lambda rule: score(*rule.counts))

        lists: list[Any] = [
            lazily(rules, lambda rule: side(rule.premise, rule.counts.premise)),
            lazily(rules, lambda rule: side(rule.consequent, rule.counts.both)),
            *([] if car and index else scores(it.score) for index, it in enumerate(METRICS)),
        ]
        return lists[: len(_fields(machine).m_allTheRules)]

    # The short cuts

    def _remove_columns(self, machine: Machine, step: Step, done: int) -> int:
        if done := done or self.setup.data.cell_count > MOST_CELLS_TO_PREPARE:
            _fields(machine).m_instances = self.instances(self.setup.attributes)
            _fields(machine).upperBoundMinSupport = self.setup.upper_bound
        return done

    def _divide(self, machine: Machine, step: Step, done: int) -> int:
        if done := done or self.setup.data.cell_count > MOST_CELLS_TO_PREPARE:
            _fields(machine).m_instances = self.instances(self.items.slots)
            _fields(machine).m_onlyClass = self.instances([cast(int, self.items.class_attribute)])
        return done

    def _cycles(self, machine: Machine, step: Step, done: int) -> int:
        """The last cycle always runs, since only a `break` ends the loop."""
        cycles, apriori = cast(AprioriRun, self.root.run).cycles, _fields(machine)
        if machine.goal[1:2] in [(("emptied", 0),), (("no_rules", 0),)]:
            done -= 1  # These lines come first, and still see the lists of the cycle before.
        apriori.m_cycles = min(done, len(cycles) - 1)
        apriori.m_minSupport = cycles[apriori.m_cycles].support
        return apriori.m_cycles

    def _singletons(self, machine: Machine, step: InLevel, done: int) -> int:
        made, attribute = step.level.merged, self.items.attribute
        last = self.items.slots[done - 1]
        size = bisect_left(made, last + 1, key=lambda itemset: attribute[itemset[-1]])
        machine.assign("newVector", self._uncounted(made, size))
        return done

    def _merge(self, machine: Machine, step: InLevel, done: int) -> int:
        machine.assign("newVector", self._uncounted(step.level.merged, after(step, done).merged))
        return done

    def _table(self, machine: Machine, step: WholeLevel, done: int) -> int:
        large = step.below.large_list

        def find(key: weka.ItemSet) -> int | None:
            return self.items.position(large, self.itemset_of(key))

        keys = LazyList(done, machine.stack[-1].names["itemSets"].__getitem__)
        machine.assign("hashtable", LazyTable(keys, lambda i: step.below.large[large[i]], find))
        return done

    def _prune(self, machine: Machine, step: InLevel, done: int) -> int:
        kept = self._uncounted(step.level.candidates, after(step, done).unpruned)
        machine.assign("newVector", kept)
        return done

    def _count(self, machine: Machine, step: InLevel, done: int) -> int:
        now, candidates = after(step, done), step.level.candidates
        counted = LazyList(
            len(candidates), lambda i: self.item_set(candidates[i], now.rows_seen(i))
        )
        machine.assign("kSets", counted)
        return done

    def _delete(self, machine: Machine, step: InLevel, done: int) -> int:
        large = lazily(step.level.large_list, self.item_set, after(step, done).large)
        machine.assign("newVector", large)
        return done

    def _rules(self, machine: Machine, step: AfterSearch, done: int) -> int:
        found = _before_the_bound(step.found) if step.found.above_bound else step.found
        size = found.rules_from(done)
        _fields(machine).m_allTheRules = self._parallel(machine, size, found.rule)
        return done

    def _bound(self, machine: Machine, step: AfterSearch, done: int) -> int:
        found = step.found
        if done := done or len(found.scores) + found.above_bound > MOST_TO_SORT:
            _fields(machine).m_allTheRules = self._parallel(machine, len(found.scores), found.rule)
        return done

    def _by_support(self, machine: Machine, step: AfterSearch, done: int) -> int:
        return self._sorted(machine, step.found, done, lambda: step.found.by_support)

    def _by_score(self, machine: Machine, step: AfterSearch, done: int) -> int:
        return self._sorted(machine, step.found, done, lambda: step.found.whole_ranking)

    def _sorted(
        self, machine: Machine, found: Findings, done: int, best_first: Callable[[], Sequence[int]]
    ) -> int:
        if done := done or len(found.scores) > MOST_TO_SORT:
            size = len(found.scores)
            rules = self._parallel(machine, size, lambda i: found.rule(best_first()[-1 - i]))
            machine.assign("sortedRuleSet", rules)
        return done

    def _keep(self, machine: Machine, step: AfterSearch, done: int) -> int:
        found = step.found
        if done := done or len(found.scores) > MOST_TO_SORT:
            kept = self._parallel(machine, found.kept, lambda i: found.rule(found.ranking[i]))
            _fields(machine).m_allTheRules = kept
        return done


def _fields(machine: Machine) -> weka.Apriori:
    return cast(weka.Apriori, machine.stack[0].names["self"])


@remembered
def _before_the_bound(found: Findings) -> Findings:
    """The miner does not keep the rules that -U drops. Weka has them until the ranking."""
    every = Findings(RuleMaker(replace(found.maker.setup, upper_bound=1.0), found.large))
    for itemset in every.sources:
        every.add_rules_of(itemset)
    return every
