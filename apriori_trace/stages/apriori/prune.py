"""Prune: each candidate's subsets are looked up in the level below."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

from apriori_trace.marks import names, slots
from apriori_trace.marks.questions import MOST_BLANKS, Question, Quiz, Tick, excerpt
from apriori_trace.marks.tables import HIDDEN, VERDICT, Entry, itemset_table, verdict
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import prune, subsets
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.stages.apriori.step import InLevel, large_title
from apriori_trace.text import Hint, Message, Text
from apriori_trace.trace.sweep import Sweep, Visit
from apriori_trace.view.frame import Cell, Content, Group, Heading, Panel, Row, Stack, Table
from apriori_trace.view.marks import Role, lit_if
from apriori_trace.view.options import WHOLE, ViewOptions, Window

ROWS_OF_BOXES = 10
ROWS_UNDER_THE_LEAD = 5
MOST_CHIPS_IN_BOXES = 6  # With more, a candidate's line shows only the subset that is missing.
OUTCOMES = {Role.KEPT: "prune.found", Role.DROPPED: "prune.not_found", Role.MUTED: "prune.unread"}
KEPT, PRUNED = verdict("tables.kept", Role.KEPT), verdict("tables.pruned", Role.PRUNED)


class Prune(Sweep, InLevel):
    name = "prune"
    title = Message("prune.title")
    finer_grains = (Message("player.grain.candidate"),)

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.level.merged

    def child(self, index: int) -> PruneCandidate:
        return PruneCandidate(self, index)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        if not self.size:
            return [Message("prune.nothing")]
        left = len(self.level.candidates)
        gone = self.size - left
        key = "prune.some" if gone else "prune.pairs" if self.level.k == 2 else "prune.none"
        key = "prune.only_one" if gone == self.size == 1 else key
        rule = Message("prune.rule", below=self.below.k)
        return [rule, Message(key, gone=gone, n=self.size, left=left)]

    def asks(self) -> list[Text]:
        rule = Message("prune.rule", below=self.below.k)
        return [rule, Message("prune.ask")] if self.size else []

    def picture(self, view: ViewOptions) -> list[Panel]:
        """Of a long list, it shows those that were pruned."""
        if not self.size:
            return [self.lists(view)]
        done, gone = self.size if view.over else 0, self.size - len(self.level.candidates)
        shown = view.window("merged", self.size, size=ROWS_OF_BOXES)
        if view.over and gone and len(shown.rows) < self.size and view.opened != "merged":
            kept, page = set(self.level.candidates), view.window("pruned", gone, size=ROWS_OF_BOXES)
            pruned = [index for index, itemset in enumerate(self.itemsets) if itemset not in kept]
            whole = Cell(Hint("tables.whole_list", n=f"{self.size:,}"), link=view.link_to("merged"))
            title = Message("prune.dropped", gone=f"{gone:,}", n=f"{self.size:,}")
            table = self.table(pruned[page.rows.start : page.rows.stop], done)
            table = replace(table, title=title, folds=[*page.folds, whole])
        else:
            table = self.table(shown, done)
        return [table.focused(), self.below_table(view).as_context()]

    def table(self, shown: Window | Sequence[int], done: int, current: int | None = None) -> Table:
        """The candidates. If none is the current one, each has its subsets beside it."""
        setup, has_subsets = self.setup, current is None

        def entry(index: int) -> Entry:
            turn, is_decided = self.child(index), index < done
            cells: list[Content] = [turn.outcome if is_decided else ""]
            if has_subsets:
                boxes = [
                    Cell(names.bare(setup, it), role) for it, role in turn.looked_up(is_decided)
                ]
                chips = len(boxes) * (len(turn.subject) - 1)
                if chips > MOST_CHIPS_IN_BOXES or not slots.whole_plan(setup):
                    boxes = [box for box in boxes if box.role is Role.DROPPED]
                cells.insert(0, Group(boxes, is_boxed=True))
            who = slots.identity(turn.subject, falls=is_decided and bool(turn.missing))
            return Entry(cells, lit_if(index == current), turn.link(), who=who)

        headings = [Heading(Message("prune.subsets", below=self.below.k))] if has_subsets else []
        title = Message("merge.merged", n=f"{self.size:,}")
        fits = not has_subsets or setup.data.is_baskets
        return itemset_table(
            setup, title, self.itemsets, shown, [*headings, VERDICT], entry, in_slots=fits
        )

    def below_table(self, view: ViewOptions, found: Sequence[Itemset] = ()) -> Table:
        k, large = self.below.k, self.below.large_list
        lit = [self.items.position(large, subset) or 0 for subset in found]

        def entry(index: int) -> Entry:
            return Entry(role=Role.MATCHED if index in lit else Role.PLAIN)

        title = large_title(self.below)
        shown = view.window(f"L{k}", len(large), lit[0] if lit else 0)
        return itemset_table(self.setup, title, large, shown, entry=entry, in_slots=False)

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.pruning(self.size if over else 0)

    def quizzes(self, rng: Random) -> Iterator[Quiz]:
        can_prune = self.level.k > 2 and self.size > 0
        yield Quiz("prune", Message("prune.quiz.title"), self.address, self._question, can_prune)

    def _question(self, rng: Random) -> Question:
        setup, below, (shown, is_part) = self.setup, self.below, excerpt(self.size, rng, 8)
        turns = list(map(self.child, shown))
        blanks = [
            Tick(names.bare(setup, it.subject), bool(it.missing), it.says()[0], PRUNED)
            for it in turns
        ]
        large, title = below.large_list, large_title(below)
        if len(large) > MOST_BLANKS:
            wanted = {subset for turn in turns for subset, _ in turn.looked_up(False)}
            large = sorted(wanted & below.large.keys(), key=self.items.order)
            title = Message("prune.quiz.part_of", k=below.k)
        given = itemset_table(setup, title, large, range(len(large)))
        return Question(self.address, [Message("prune.quiz.prompt"), *is_part], given, blanks)


class PruneCandidate(Visit, InLevel):
    loop = "candidate"
    parent: Prune

    @cached_property
    def missing(self) -> Itemset | None:
        [(_, missing)] = prune([self.subject], self.below.large, self.items.class_length)
        return missing

    @property
    def outcome(self) -> Cell:
        return PRUNED if self.missing else KEPT

    def looked_up(self, over: bool) -> Iterator[tuple[Itemset, Role]]:
        """Its subsets, each found, missing, or not read because an earlier one was missing."""
        role = Role.KEPT if over else Role.PLAIN
        for subset in subsets(self.subject, self.items.class_length):
            if over and subset == self.missing:
                yield subset, Role.DROPPED
                role = Role.MUTED
            else:
                yield subset, role

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        key = "prune.missing" if self.missing else "prune.stays"
        subset = names.braced(self.setup, self.missing or self.subject)
        return [Message(key, name=self.braced, subset=subset, n=self.level.k, below=self.below.k)]

    def asks(self) -> list[Text]:
        return [Message("prune.ask_candidate", name=self.braced)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        setup, itemset, sweep = self.setup, self.subject, self.parent
        plan, looked_up = slots.plan_for(setup, itemset), list(self.looked_up(view.over))
        whole, outcome = slots.in_slots(setup, plan, itemset), self.outcome if view.over else ""
        cells = Message("tables.candidate"), whole, outcome
        rows = [Row(cells, Role.CURRENT, is_focus=True, items=itemset)]
        for subset, role in looked_up:
            is_missing = role is Role.DROPPED
            marked = dict.fromkeys(subset, role) if is_missing else {}
            mark = slots.in_slots(setup, plan, subset, marked)
            found = verdict(OUTCOMES[role], role, below=self.below.k) if view.over else HIDDEN
            line = Message("prune.subset"), mark, found
            rows.append(Row(line, is_focus=is_missing, items=subset))
        headings = [Heading(style="label"), slots.heading(setup, plan), VERDICT]
        lead = Table("", headings, rows, slot_widths=plan.widths, part="lead")
        shown = view.window("merged", sweep.size, self.index, ROWS_UNDER_THE_LEAD)
        others = sweep.table(shown, self.turns_done(view.over), self.index).as_context()
        found_subsets = [subset for subset, role in looked_up if role is Role.KEPT]
        return [Stack([lead, others]), sweep.below_table(view, found_subsets)]

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.pruning(self.turns_done(over))
