"""Running plain/textbook.py on the miner's lists, and what it holds meanwhile."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from apriori_trace.debugger.lazy import LazyList, LazyTable, keys_and_counts
from apriori_trace.debugger.machine import Machine
from apriori_trace.marks import names
from apriori_trace.marks.cache import remembered
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.items import Itemset
from apriori_trace.plain import textbook
from apriori_trace.stages.apriori.inside.shared import (
    MOST_TO_SORT,
    AprioriProgram,
    ShortCut,
    after,
    lazily,
)
from apriori_trace.stages.apriori.step import InCycle, InLevel
from apriori_trace.stages.rules.step import AfterSearch
from apriori_trace.text import Message, Text
from apriori_trace.trace.program import Holder, how_many
from apriori_trace.view.frame import Content, Heading
from apriori_trace.view.marks import name_of

TABLES = "frequent", "counts"
MOST_TO_COUNT_UP_TO = 100_000  # `count_needed` tries each count in turn.
MOST_ITEMS_SHOWN = 8  # of a basket


class Item(int):
    """An item's number. Its type tells the screen to draw a chip."""


def as_set(itemset: Itemset) -> textbook.Itemset:
    return frozenset(map(Item, itemset))


def in_order(items: Iterable[int]) -> Itemset:
    return tuple(sorted(items))


class TextbookProgram(AprioriProgram):
    file, entry, topic = "textbook.py", "mine", "textbook_py"
    numbers = ("min_count",)
    lists = "frequent", "level", "candidates", "counts", "strong"
    passing_lists = "joined", "kept"

    def own_short_cuts(self) -> dict[str, ShortCut]:
        return {
            "start": self._needed,
            "rows": self._rows,
            "count/zeros": self._zeros,
            "level_kept": self._store,
            "rules/larger": self._larger,
            "rules/itemset": self._rules,
            "rank": self._sort,
        }

    def start(self) -> tuple[Any, ...]:
        baskets = lazily(self.rows, lambda row: set(map(Item, self.items.in_row(row))))
        return textbook.mine, baskets, *self._thresholds, self._columns

    @cached_property
    def _columns(self) -> dict[Item, int]:
        return {Item(item): column for item, column in enumerate(self.items.attribute)}

    @property
    def _thresholds(self) -> tuple[float, float]:
        return self.root.run.support, self.setup.options.min_score

    # The short cuts

    def _needed(self, machine: Machine, step: InCycle, done: int) -> int:
        if done := done or step.cycle.needed > MOST_TO_COUNT_UP_TO:
            machine.assign("min_count", step.cycle.needed)
        return done

    def _rows(self, machine: Machine, step: InCycle, done: int) -> int:
        machine.assign("rows", machine.stack[-1].names["baskets"])
        return 1

    def _merge(self, machine: Machine, step: InLevel, done: int) -> int:
        machine.assign("joined", lazily(step.level.merged, as_set, after(step, done).merged))
        return done

    def _prune(self, machine: Machine, step: InLevel, done: int) -> int:
        machine.assign("kept", lazily(step.level.candidates, as_set, after(step, done).unpruned))
        return done

    def _zeros(self, machine: Machine, step: InLevel, done: int) -> int:
        machine.assign("counts", self._table(step.level.candidates, lambda index: 0))
        return 1

    def _count(self, machine: Machine, step: InLevel, done: int) -> int:
        machine.assign("counts", self._table(step.level.candidates, after(step, done).counter))
        return done

    def _delete(self, machine: Machine, step: InLevel, done: int) -> int:
        machine.assign("kept", lazily(step.level.large_list, as_set, after(step, done).large))
        return done

    def _store(self, machine: Machine, step: InLevel, done: int) -> int:
        found = step.cycle.found
        size = sum(len(level.large) for level in step.cycle.levels[: step.level.k])
        large = _all_large(found)
        machine.assign("frequent", self._table(large, lambda i: found.large[large[i]], size))
        return 1

    def _table(self, keys: Sequence[Itemset], count: Any, size: int | None = None) -> LazyTable:
        def find(key: textbook.Itemset) -> int | None:
            return self.items.position(keys, in_order(key))

        return LazyTable(lazily(keys, as_set, size), count, find)

    def _larger(self, machine: Machine, step: AfterSearch, done: int) -> int:
        machine.assign("larger", lazily(step.found.sources, as_set))
        return 1

    def _rules(self, machine: Machine, step: AfterSearch, done: int) -> int:
        found = step.found
        size = found.rules_from(done)
        machine.assign("strong", LazyList(size, lambda number: _rule(found, number)))
        return done

    def _sort(self, machine: Machine, step: InCycle, done: int) -> int:
        found = step.cycle.found
        if done := done or len(found.scores) > MOST_TO_SORT:
            machine.assign("strong", LazyList(found.kept, lambda i: _rule(found, found.ranking[i])))
        return done

    # For the screen

    def shown(self, value: Any) -> Text | None:
        match value:
            case textbook.Rule():
                return names.rule(self.setup, *map(in_order, value[:2]))
            case Item():
                return names.item(self.setup, value)
            case set() if len(value) > MOST_ITEMS_SHOWN:
                return how_many("items", value)
            case set() | frozenset() | [Item(), *_]:
                return self._chips(value) if value else None
            case float():
                return self.number(value)
            case int():
                return str(value)
            case Mapping():
                return how_many("items" if value is self._columns else "keys", value)
            case [textbook.Rule(), *_]:
                return how_many("rules", value)
            case [set(), *_]:
                return how_many("rows", value)
            case list() | LazyList():
                return how_many("sets", value)
        return None

    def holders(self, name: str, value: Any) -> Holder:
        def rule(index: int) -> list[Content]:
            it = value[index]
            return [self.shown(it) or "", names.rounded(it.confidence, 2), str(it.both)]

        count = Heading(Message("inside.count"), "number")
        if name == "strong":
            headings = [Heading(), Heading(names.metric("confidence"), "number"), count]
            return Holder(value, "rules", value, headings, rule)
        if name not in TABLES:
            is_filled = name in self.passing_lists
            return Holder(
                value, "sets", value, [Heading()], lambda i: [self._chips(value[i])], is_filled
            )
        keys, counts = keys_and_counts(value)
        headings = [Heading(Message("inside.key")), count]
        return Holder(
            value, "keys", keys, headings, lambda i: [self._chips(keys[i]), str(counts[i])]
        )

    def _chips(self, items: Iterable[Any]) -> Text:
        return names.listed(self.setup, in_order(items))

    # For Python and for the download

    @cached_property
    def _words(self) -> list[str]:
        """Each item's name. Two that would be written alike are told apart by their numbers."""
        words = list(map(name_of, names.chips_of(self.setup)))
        times = Counter(words)
        return [f"{word} #{n}" if times[word] > 1 else word for n, word in enumerate(words, 1)]

    def _named(self, items: Iterable[int]) -> tuple[str, ...]:
        return tuple(self._words[item] for item in sorted(items))

    def as_plain_data(self, name: str, value: Any) -> object:
        if name == "strong":
            return [(*map(self._named, it[:2]), it.confidence, it.both) for it in value]
        if name in TABLES:
            keys, counts = keys_and_counts(value)
            return dict(zip(map(self._named, keys), counts, strict=True))
        return list(map(self._named, value))

    def main_lines(self) -> list[str]:
        self.check_download()
        support, confidence = self._thresholds
        return [
            "items = {",
            *(f"    {self._words[item]!r}: {column}," for item, column in self._columns.items()),
            "}",
            "rows = [",
            *(f"    {list(self._named(self.items.in_row(row)))}," for row in self.rows),
            "]",
            "names, columns = list(items), dict(enumerate(items.values()))",
            "baskets = [{names.index(name) for name in row} for row in rows]",
            f"frequent, strong = mine(baskets, {support}, {confidence}, columns)",
            "show(frequent, strong, names)",
        ]


def _rule(found: Findings, number: int) -> textbook.Rule:
    rule = found.rule(number)
    return textbook.Rule(
        as_set(rule.premise), as_set(rule.consequent), found.scores[number], rule.counts.both
    )


@remembered
def _all_large(found: Findings) -> list[Itemset]:
    return list(found.large)
