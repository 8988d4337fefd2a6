"""Delete: the candidates' dots are lined up against the count that is needed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Literal

from apriori_trace.marks import dots, names, slots
from apriori_trace.marks.questions import Question, Quiz, Tick, excerpt
from apriori_trace.marks.tables import (
    VERDICT,
    Entry,
    count_heading,
    counted_table,
    dotted_table,
    itemset_table,
    verdict,
)
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import DeleteFault, delete
from apriori_trace.stages.apriori.counters import (
    WithCounters,
    bounds_of,
    counter_chart,
    room_for,
)
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.text import Message, Text
from apriori_trace.trace.sweep import Sweep, Visit
from apriori_trace.view.frame import Action, Heading, Panel, Table
from apriori_trace.view.marks import Role, lit_if
from apriori_trace.view.options import ROWS, WHOLE, ViewOptions


class Delete(Sweep, WithCounters):
    name = "delete"
    title = Message("delete.title")
    finer_grains = (Message("player.grain.candidate"),)

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.level.candidates

    def child(self, index: int) -> DeleteCandidate:
        return DeleteCandidate(self, index)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        k, kept, n = self.level.k, len(self.level.large), self.size
        key = "delete.none" if not kept else "delete.all" if kept == n else "delete.some"
        key = key if n else "delete.nothing"
        outcome = Message(key, bounds=self._bounds(), kept=kept, gone=n - kept, n=n, k=k)
        return [outcome] if kept else [outcome, Message("delete.ends")]

    def asks(self) -> list[Text]:
        return [Message("delete.ask", bounds=self._bounds())] if self.size else []

    def _bounds(self) -> Message:
        needed, most = self.cycle.needed, self.setup.most_for_itemset
        if most >= self.setup.data.row_count:
            return Message("delete.at_least", n=needed)
        key = "delete.exactly" if needed == most else "delete.between"
        return Message(key, n=needed, most=most)

    def _is_charted(self, view: ViewOptions) -> bool:
        return self.size > ROWS and view.opened != f"C{self.level.k}" and not view.least_rows

    def picture(self, view: ViewOptions) -> list[Panel]:
        if not self.size:
            return [self.lists(view)]
        now = self.so_far(view.over)
        large = self.large_table(view, now)
        if not view.over:
            large = replace(large, title=f"L{self.level.k}")
        if self._is_charted(view):
            return [counter_chart(self, view).as_lead().focused(), large]
        return [self.lined_up(view, now).focused(), large]

    def actions(self, view: ViewOptions) -> list[Action]:
        label = Message("delete.as_list", n=f"{self.size:,}")
        link = view.link_to(f"C{self.level.k}")
        return [Action(label, "go", link)] if self._is_charted(view) else []

    def lined_up(self, view: ViewOptions, now: LevelProgress, current: int | None = None) -> Table:
        k, room = self.level.k, room_for(self)
        lines = [bound._replace(at=bound.at / room) for bound in bounds_of(self, view)]

        def entry(index: int) -> Entry:
            turn, role, is_current = self.child(index), now.role(index), index == current
            outcome = verdict(f"delete.verdict.{turn.outcome}", role) if role else ""
            marks = dots.lined_up(turn.counter, room, role, [line.at for line in lines])
            who = slots.identity(turn.subject, falls=role is Role.DROPPED)
            lit = lit_if(is_current)
            return Entry([marks, str(turn.counter), outcome], lit, turn.link(), is_current, who=who)

        title = Message("tables.candidates", k=k, n=self.size)
        shown = view.window(f"C{k}", self.size, current or 0)
        headings = [Heading(style="marks", thresholds=lines), count_heading(self.setup), VERDICT]
        return itemset_table(self.setup, title, self.itemsets, shown, headings, entry)

    def large_table(self, view: ViewOptions, now: LevelProgress, focus: int = 0) -> Table:
        k = self.level.k
        title = Message("tables.large", k=k, n=now.large)
        shown = view.window(f"L{k}", now.large, focus)
        return counted_table(self.setup, title, self.level.large_list, shown).as_context()

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.deleting(self.size if over else 0)

    def quizzes(self, rng: Random) -> Iterator[Quiz]:
        title = Message("delete.quiz.title")
        yield Quiz("delete", title, self.address, self._question, applies=self.size > 0)

    def _question(self, rng: Random) -> Question:
        setup, k, (shown, is_part) = self.setup, self.level.k, excerpt(self.size, rng)
        kept = verdict("tables.kept", Role.KEPT)
        blanks = [
            Tick(names.bare(setup, turn.subject), turn.outcome == "large", turn.says()[0], kept)
            for turn in map(self.child, shown)
        ]
        title = Message("tables.candidates", k=k, n=self.size)
        given = dotted_table(setup, title, self.itemsets[shown.start : shown.stop])
        prompt = [Message("delete.quiz.prompt", bounds=self._bounds(), k=k), *is_part]
        return Question(self.address, prompt, given, blanks)


class DeleteCandidate(Visit, WithCounters):
    loop = "candidate"
    parent: Delete

    @property
    def counter(self) -> int:
        return self.level.counters[self.index]

    @property
    def outcome(self) -> Literal["large"] | DeleteFault:
        bounds = self.cycle.needed, self.setup.most_for_itemset
        [(_, _, fault)] = delete([self.subject], [self.counter], *bounds)
        return fault or "large"

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        bounds = {"needed": self.cycle.needed, "most": self.setup.most_for_itemset}
        key = f"delete.{self.outcome}"
        return [Message(key, name=self.braced, count=self.counter, k=self.level.k, **bounds)]

    def asks(self) -> list[Text]:
        return [Message("delete.ask_candidate", name=self.braced, count=self.counter)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        now, sweep = self.so_far(view.over), self.parent
        return [sweep.lined_up(view, now, self.index), sweep.large_table(view, now, now.large - 1)]

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.deleting(self.turns_done(over))
