"""What plain/weka.py holds while it runs: for the screen, for Python and for the download."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from apriori_trace.debugger.lazy import LazyTable, keys_and_counts
from apriori_trace.debugger.machine import Call
from apriori_trace.debugger.source import Function
from apriori_trace.marks import names
from apriori_trace.marks.tables import NUMBER, UNSET
from apriori_trace.mining.metrics import METRICS
from apriori_trace.mining.run import AprioriRun
from apriori_trace.plain import weka
from apriori_trace.stages.apriori.inside.java import java_link
from apriori_trace.stages.apriori.inside.weka_running import RunningWeka
from apriori_trace.text import Message, Text
from apriori_trace.trace.program import Holder, how_many
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Content, Group, Heading, Note
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Chips

RULE_LISTS = "m_allTheRules", "sortedRuleSet", "rules"
NESTED = "m_Ls", "m_hashtables"
LABELED = "LabeledItemSet."
M_ITEMS = Heading("m_items", "code")


class WekaProgram(RunningWeka):
    topic = "weka_py"
    numbers = "m_cycles", "m_minSupport", "necSupport", "necMaxSupport"
    lists = "m_Ls", "m_hashtables", "m_allTheRules", "kMinusOneSets", "kSets"
    passing_lists = "newVector", "hashtable", "rules", "sortedRuleSet"

    def variables(self, stack: Sequence[Call]) -> Mapping[str, Any]:
        """A helper's `rules` is only another name for a list. 3.8 has no `necMaxSupport`."""
        held = dict(super().variables([call for call in stack if self.original(call.function)]))
        if not self.setup.edition.upper_bound_deletes_itemsets:
            held.pop("necMaxSupport", None)
        if any(held.get("hashtable") is table for table in held.get("m_hashtables", ())):
            del held["hashtable"]
        return held

    def original(self, function: Function) -> str:
        version = self.setup.edition.weka_version
        is_labeled = self.setup.options.car or function.name.startswith(LABELED)
        return java_link(function.node.name, version, is_labeled)

    def listed(self, functions: list[Function]) -> list[Function]:
        """Weka's own methods, of the class that this run uses."""
        labeled = {it.node.name for it in functions if it.name.startswith(LABELED)}

        def is_used(function: Function) -> bool:
            has_twin = function.node.name in labeled
            return not has_twin or function.name.startswith(LABELED) == self.setup.options.car

        return [it for it in functions if is_used(it) and self.original(it)]

    def notes(self) -> list[Note]:
        run, last = cast(AprioriRun, self.root.run), self.root.search.address
        calls = list(map(run.contained_by_calls, run.cycles))
        values = {"calls": f"{sum(calls):,}", "last": f"{calls[-1]:,}"}
        places = {
            "tables": f"{last}/start&to=lookup",
            "second": f"{last}/start&to=whole",
            "ties": f"{last}/rank/keep",
            "break_out": f"{last}/start&to=break_out",
            "slow": f"{last}&line=emptied",
        }
        return [
            Note(
                Message(f"weka_py.why.{it}"),
                Message(f"weka_py.because.{it}", **values),
                to_step(to),
            )
            for it, to in places.items()
        ]

    # For the screen

    def shown(self, value: Any) -> Text | None:
        match value:
            case weka.ItemSet():
                return self._chips(value)
            case weka.Instances():
                return how_many("rows", value.rows)
            case float():
                return self.number(value)
            case int():
                return str(value)
            case Mapping():
                return how_many("keys", value)
            case [int(), *_]:
                return names.slots(value)
            case [float(), *_] if len(value) <= len(METRICS):
                return ", ".join(map(self.number, value))
            case [weka.ItemSet(), *_]:
                return how_many("sets", value)
            case [[], [], *_] | [[weka.ItemSet(), *_], _, [float(), *_], *_]:
                return how_many("rules", value[weka.PREMISE])
            case []:
                return how_many("sets", value)
            case Sequence():
                return how_many("entries", value)
        return None

    def _chips(self, item_set: weka.ItemSet) -> Chips:
        write = names.listed if item_set.label is None else names.bare
        return write(self.setup, self.itemset_of(item_set))

    def lookup(self, key: weka.ItemSet) -> dict[str, object]:
        slots, code = names.slots(key.m_items), weka.hashCode(key.m_items)
        return {"key": self._chips(key), "m_items": slots, "code": code}

    def holders(self, name: str, value: Any) -> Holder | list[Holder]:
        hold = self._table_held if "hashtable" in name else self._list_held
        if name in NESTED:
            return list(map(hold, value))
        held = self._rules_held(value) if name in RULE_LISTS else hold(value)
        return held._replace(shows_its_end=name in self.passing_lists)

    def _list_held(self, sets: weka.Sets) -> Holder:
        counters = ["m_counter", "m_ruleSupCounter"] if self.setup.options.car else ["m_counter"]

        def cells(index: int) -> list[Content]:
            it = sets[index]
            counts = (str(getattr(it, name)) for name in counters)
            return [self._chips(it), names.slots(it.m_items), *counts]

        headings = [Heading(), M_ITEMS, *(Heading(name, "number") for name in counters)]
        return Holder(sets, "sets", sets, headings, cells)

    def _table_held(self, table: weka.Table | LazyTable) -> Holder:
        keys, counts = keys_and_counts(table)

        def cells(index: int) -> list[Content]:
            key = keys[index]
            code = weka.hashCode(key.m_items)
            return [self._chips(key), names.slots(key.m_items), str(code), str(counts[index])]

        count = Heading(Message("inside.count"), "number")
        headings = [Heading(Message("inside.key")), M_ITEMS, Heading("hashCode", "number"), count]
        return Holder(table, "keys", keys, headings, cells)

    def _rules_held(self, rules: weka.Rules) -> Holder:
        premises, consequents, *scores = rules

        def cells(index: int) -> list[Content]:
            sides = premises[index], consequents[index]
            counted = (Group([Cell(self._chips(it)), Cell(str(it.m_counter))]) for it in sides)
            return [*counted, *(names.rounded(it[index], 2) if it else "" for it in scores)]

        headings = [
            Heading(Message(f"inside.list.{index}"), "text" if index < 2 else NUMBER.style)
            for index in range(len(rules))
        ]
        return Holder(rules, "rules", premises, headings, cells)

    # For Python, for a step's JSON and for the download

    @property
    def slots_per_entry(self) -> int:
        return len(self.items.slots)

    def as_plain_data(self, name: str, value: Any) -> object:
        def pairs(sets: weka.Sets) -> list[tuple[weka.Slots, int]]:
            return [(it.m_items, it.support) for it in sets]

        def counts(table: weka.Table) -> dict[object, int]:
            return {
                key.m_items if key.label is None else (key.m_items, key.label): count
                for key, count in zip(*keys_and_counts(table), strict=True)
            }

        if name in RULE_LISTS:
            return [pairs(value[0]), pairs(value[1]), *map(list, value[2:])]
        plain: Any = counts if "hashtable" in name else pairs
        return list(map(plain, value)) if name in NESTED else plain(value)

    def summary(self, step: Step) -> dict[str, Text]:
        held = self.variables_after(step)
        sizes = ", ".join(f"L{k}: {len(it)}" for k, it in enumerate(held.get("m_Ls", ()), 1))
        support, needed = held.get("m_minSupport"), held.get("necSupport", UNSET)
        return {
            "m_minSupport": UNSET if support is None else self.number(support),
            "necSupport": str(needed),
            "kSets": Message("inside.sets", n=len(held["kSets"])) if "kSets" in held else UNSET,
            "m_Ls": f"[{sizes}]",
            "m_cycles": str(held["m_cycles"]),
        }

    def main_lines(self) -> list[str]:
        self.check_download()
        usual, data = vars(weka.Apriori()), self.data
        options = (f"{name}={it!r}" for name, it in self.options.items() if it != usual[name])
        return [
            "header = {",
            *(f"    {name!r}: {labels!r}," for name, labels in data.header.items()),
            "}",
            "rows = [",
            *(f"    {row}," for row in data.rows),
            "]",
            f"apriori = Apriori({', '.join(options)})",
            "apriori.buildAssociations(Instances(header, rows))",
            "print(toString(apriori))",
        ]
