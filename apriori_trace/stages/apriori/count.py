"""Count: each row of the data raises the counters of the candidates that it contains."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import Literal, NamedTuple

from apriori_trace.marks import dots, names, slots
from apriori_trace.marks.data_table import basket, data_alone, data_table
from apriori_trace.marks.questions import MOST_BLANKS, Number, Question, Quiz, excerpt
from apriori_trace.marks.tables import (
    Entry,
    count_heading,
    counted_table,
    itemset_table,
    lead_table,
)
from apriori_trace.mining.items import Itemset
from apriori_trace.stages.apriori.counters import WithCounters, counter_chart
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.text import Message, Name, Text
from apriori_trace.trace.address import named_number
from apriori_trace.trace.navigation import step_at
from apriori_trace.trace.step import Step
from apriori_trace.trace.sweep import Sweep, Visit
from apriori_trace.view.frame import Action, Cell, Content, Heading, Panel, Row, Stack, Table
from apriori_trace.view.marks import Remark, Role, lit_if
from apriori_trace.view.options import ROWS, WHOLE, ViewOptions, Window
from apriori_trace.view.screen import Grain

ROWS_UNDER_THE_LEAD = 8
ROWS_UNDER_THE_ROW = 10
ROOM_FOR_THE_ROW = 160  # in ems. A row that is too wide for slots runs on over a few lines.
MOST_ROWS_TO_ASK = 24
ROLES = {
    "same": Role.KEPT,
    "different": Role.DROPPED,
    "missing": Role.DROPPED,
    "unread": Role.MUTED,
}


class Count(WithCounters):
    name = "count"
    title = Message("count.title")

    @property
    def size(self) -> int:
        return self.setup.data.row_count if self.level.candidates else 0

    def child(self, index: int) -> CountRow:
        return CountRow(self, index)

    def find(self, name: str) -> int | None:
        return named_number("r", name, self.size)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        if not self.size:
            return [Message("count.nothing", k=self.level.k)]
        counters = self.level.counters
        n, top = len(counters), max(counters)
        name: Text = names.braced(self.setup, self.level.candidates[counters.index(top)])
        if others := counters.count(top) - 1:
            name = Message("count.and_others", name=name, n=others)
        key = "count.highest_class" if self.setup.options.car else "count.highest"
        scan = Message("count.scan", rows=self.size, n=n, calls=f"{self.size * n:,}")
        return [scan, Message(key, name=name, count=top)]

    def asks(self) -> list[Text]:
        first = [names.braced(self.setup, it) for it in self.level.candidates[:1]]
        return [Message("count.ask", rows=self.size, name=name) for name in first]

    def picture(self, view: ViewOptions) -> list[Panel]:
        setup, candidates = self.setup, self.level.candidates
        if not self.size:
            return data_alone(setup, view)
        shown = view.window(f"C{self.level.k}", len(candidates))
        table = self.child(0).counters(shown, self.so_far(view.over), self.size)
        if not view.over or len(candidates) <= ROWS or view.least_rows:
            data = data_table(setup, view, link=self.link_to_child)
            return [data, table.focused()]
        narrow = counted_table(setup, table.title, candidates, shown)
        rows = [
            it._replace(link=wide.link) for it, wide in zip(narrow.rows, table.rows, strict=True)
        ]
        chart = counter_chart(self, view).as_lead().focused()
        return [chart, replace(narrow, rows=rows, part="context")]

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.counting(self.size if over else 0)

    def quizzes(self, rng: Random) -> Iterator[Quiz]:
        title, drill = Message("count.quiz.title"), partial(self._question, most=1)
        yield Quiz("count", title, self.address, self._question, self.size > 0, drill)

    def _question(self, rng: Random, most: int = MOST_BLANKS) -> Question:
        """Nobody counts 435 rows by hand, so on long data the scan stops early."""
        setup, candidates = self.setup, self.level.candidates
        rows = min(self.size, MOST_ROWS_TO_ASK)
        fitting = most if slots.whole_plan(setup) else min(most, 3)
        shown, is_part = excerpt(len(candidates), rng, fitting)

        def blank(itemset: Itemset) -> Number:
            having = [str(row + 1) for row in range(rows) if self.items.cover(itemset) >> row & 1]
            key = "count.quiz.in_rows" if having else "count.quiz.in_no_row"
            reason = Message(key, name=names.braced(setup, itemset), rows=having, n=len(having))
            return Number(names.bare(setup, itemset), len(having), reason)

        asked, is_whole = candidates[shown.start : shown.stop], rows == self.size
        key = "count.quiz.prompt" if is_whole else "count.quiz.prompt_first"
        prompt = Message(key, n=len(asked), rows=rows)
        return Question(
            self.address if is_whole else self.child(rows - 1).address,
            [prompt, *is_part] if most > 1 else [prompt],
            data_table(setup, WHOLE, rows=range(rows), stressed=tuple(set().union(*asked))),
            list(map(blank, asked)),
        )


class CountRow(Sweep, WithCounters):
    grain = Grain.GROUP
    loop = "row"
    parent: Count

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def name(self) -> str:
        return f"r{self.number}"

    @property
    def title(self) -> Text:
        return Message("count.row_title", n=self.number)

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.level.candidates

    def child(self, index: int) -> CountCounter:
        return CountCounter(self, index)

    @cached_property
    def present(self) -> frozenset[int]:
        return frozenset(self.items.in_row(self.index))

    @cached_property
    def hits(self) -> list[int]:
        """The indexes of the candidates that it contains."""
        bodies = map(self.items.body, self.itemsets)
        return [index for index, body in enumerate(bodies) if self.present.issuperset(body)]

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        key = "count.row" if self.hits else "count.row_none"
        sentences: list[Text] = [Message(key, row=self.number, hits=len(self.hits), n=self.size)]
        if self.hits and self.setup.options.car:
            with_class = sum(self.itemsets[index][0] in self.present for index in self.hits)
            sentences.append(Message("count.row_class", n=with_class))
        return sentences

    def asks(self) -> list[Text]:
        return [Message("count.ask_row", row=self.number)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        """The row lies above the candidates that it raises. The others are folded away."""
        setup, name = self.setup, f"C{self.level.k}"
        indices: Sequence[int]
        indices, folds = view.window(name, self.size, size=ROWS_UNDER_THE_ROW)
        if view.over and self.hits and view.opened != name and not view.least_rows:
            page, folds = view.window("raised", len(self.hits), size=ROWS_UNDER_THE_ROW)
            indices = self.hits[page.start : page.stop]
            if unmoved := self.size - len(self.hits):
                folds.append(Cell(Message("count.unmoved", n=unmoved), link=view.link_to(name)))
        tested = indices if view.over else ()
        table = self.counters(indices, self.so_far(view.over), tested=tested)
        if plan := slots.whole_plan(setup):
            held: Content = slots.row_in_slots(setup, plan, self.index)
        else:
            listed = {item for index in indices for item in self.itemsets[index]}
            stressed = tuple(listed & self.present)
            held = basket(setup, tuple(sorted(self.present)), stressed, {}, ROOM_FOR_THE_ROW)
        top = Row([Message("count.the_row", n=self.number), held], Role.CURRENT, is_focus=True)
        lead = replace(table, rows=[top, *table.rows], folds=folds, part="lead")
        if not plan:
            return [lead]
        data = data_table(setup, view, current=self.index, link=self.parent.link_to_child)
        return [data, lead]

    def counters(
        self,
        shown: Window | Sequence[int],
        now: LevelProgress,
        rows: int = 0,
        tested: Sequence[int] = (),
        current: int | None = None,
    ) -> Table:
        """Each candidate with a dot for every row, and its counter. Those just tested may rise."""
        setup, items, rows = self.setup, self.items, rows or dots.horizon(self.setup, self.number)

        def entry(index: int) -> Entry:
            itemset, seen = self.itemsets[index], now.rows_seen(index)
            cells: list[Content] = [dots.scanned(setup, itemset, seen, rows, index in tested)]
            for counted in [items.body(itemset), itemset] if setup.options.car else [itemset]:
                new = items.count(counted, seen)
                rose = index in tested and new > items.count(counted, seen - 1)
                cells.append(Cell(f"{new - 1} → {new}", Role.MATCHED) if rose else Cell(str(new)))
            lit = lit_if(index == current)
            return Entry(cells, lit, self.child(index).link(follows=True))

        has_halves = setup.options.car and rows <= dots.MOST_DOTS
        marks = Message("count.rows_half" if has_halves else "count.rows", n=f"{rows:,}")
        headings = [Heading(marks, "marks"), Heading(Message("tables.counter"), "number")]
        if setup.options.car:
            headings.append(count_heading(setup))
        title = Message("tables.candidates", k=self.level.k, n=self.size)
        return itemset_table(setup, title, self.itemsets, shown, headings, entry)

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.counting(self.turns_done(over))


class Comparison(NamedTuple):
    """One of a candidate's items against the row."""

    wanted: int
    found: int | None  # the row's item of the same attribute
    outcome: Literal["same", "different", "missing", "unread"]


class CountCounter(Visit, WithCounters):
    grain = Grain.DETAIL
    loop = "candidate"
    parent: CountRow

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Weka's containedBy: left to right, and no further than the first slot that fails."""
        attribute, made = self.items.attribute, list[Comparison]()
        in_row = {attribute[item]: item for item in self.parent.present}
        for wanted in self.items.body(self.subject):
            found = in_row.get(attribute[wanted])
            if made and made[-1].outcome != "same":
                made.append(Comparison(wanted, found, "unread"))
            elif found is None:
                made.append(Comparison(wanted, found, "missing"))
            else:
                made.append(Comparison(wanted, found, "same" if found == wanted else "different"))
        return made

    @property
    def failure(self) -> Comparison | None:
        return next((it for it in self.comparisons if it.outcome != "same"), None)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup, row, body = self.setup, self.parent, self.items.body(self.subject)
        before = self.items.count(body, row.index)
        if self.failure:
            wanted, found, _ = self.failure
            column = setup.data.columns[self.items.attribute[wanted]]
            key = "count.not_bought" if column.is_basket_item else "count.missing"
            values = {"attribute": Name(column.name), "wanted": names.item(setup, wanted)}
            if found is not None:
                key, values["found"] = "count.different", names.item(setup, found)
            return [Message(key, row=row.number, name=self.braced, n=before, **values)]
        items = names.listed(setup, body)
        has = Message("count.up", row=row.number, items=items, old=before, new=before + 1)
        if not setup.options.car:
            return [has]
        label, support = self.subject[0], self.items.count(self.subject, row.number)
        key = "count.class_up" if label in row.present else "count.class_stays"
        return [has, Message(key, label=names.item(setup, label), n=support)]

    def asks(self) -> list[Text]:
        return [Message("count.ask_counter", row=self.parent.number, name=self.braced)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        row, read = self.parent, self.comparisons if view.over else []
        marked = {
            item: Role.MATCHED if outcome == "same" else Role.DROPPED
            for wanted, found, outcome in read
            for item in (wanted, found)
            if item is not None and outcome != "unread"
        }
        data = data_table(
            self.setup,
            view,
            current=row.index,
            stressed=self.subject,
            marked=lambda index: marked if index == row.index else {},
            link=lambda index: row.parent.child(index).child(self.index).link(view.follows),
        )
        shown = view.window(f"C{self.level.k}", row.size, self.index, ROWS_UNDER_THE_LEAD)
        tested = [self.index] if view.over else []
        counters = row.counters(shown, self.so_far(view.over), tested=tested, current=self.index)
        return [data, Stack([self._under_the_row(read, marked), counters])]

    def _under_the_row(self, read: Sequence[Comparison], marked: slots.Marked) -> Table:
        setup, row, itemset = self.setup, self.parent, self.subject
        plan = slots.plan_for(setup, itemset)
        remarks = {
            self.items.attribute[item]: Remark(Message(f"count.outcome.{outcome}"), ROLES[outcome])
            for item, _, outcome in read
        }
        held = slots.row_in_slots(setup, plan, row.index, marked)
        wanted = slots.in_slots(setup, plan, itemset, marked)
        rows = [
            Row([Message("count.the_row", n=row.number), held], is_focus=True),
            Row([Message("tables.candidate"), wanted], is_focus=True, items=itemset),
        ]
        if setup.edition.shows_internals:
            rows.append(Row(["m_items", slots.m_items(setup, plan, itemset)], Role.MUTED))
        return lead_table(setup, plan, [*rows, Row(["", slots.under(plan, remarks.get)])])

    def actions(self, view: ViewOptions) -> list[Action]:
        label = Message("count.unfollow" if view.follows else "count.follow")
        return [Action(label, "go", self.link(not view.follows), is_main=view.follows)]

    def followed(self) -> tuple[Step, Step]:
        """The same candidate in other rows. The scan comes before the rows, and delete after."""
        scan, row = self.parent.parent, self.parent.index
        before = scan.child(row - 1).child(self.index) if row else scan
        after = scan.child(row + 1) if row + 1 < scan.size else step_at(scan.parent, "delete")
        return before, after.child(self.index)

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.counting(self.parent.index, self.turns_done(over))
