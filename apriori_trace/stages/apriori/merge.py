"""Merge: two large itemsets that start alike join, and make a candidate of the next level."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from random import Random

from apriori_trace.marks import names, slots
from apriori_trace.marks.questions import Itemsets, Question, Quiz, excerpt
from apriori_trace.marks.tables import (
    HIDDEN,
    NUMBER,
    VERDICT,
    Entry,
    itemset_table,
    lead_table,
    verdict,
)
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import MergeVerdict, merge, parents
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.stages.apriori.step import InLevel, large_title
from apriori_trace.text import Hint, Message, Name, Text
from apriori_trace.trace.address import itemset_address, itemset_name, named_itemset
from apriori_trace.trace.step import Step
from apriori_trace.trace.sweep import Sweep, Visit
from apriori_trace.view.frame import Cell, Content, Heading, Panel, Row, Stack, Table
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Identity, Remark, Role, lit_if
from apriori_trace.view.options import ROWS, WHOLE, ViewOptions, Window
from apriori_trace.view.screen import Grain

ROWS_UNDER_THE_LEAD = 5
MOST_TO_ASK = 10
ROLES = {
    None: Role.KEPT,
    "same_attribute": Role.DROPPED,
    "prefix": Role.DROPPED,
    "other_class": Role.MUTED,
}


class Merge(Sweep, InLevel):
    name = "merge"
    title = Message("merge.title")
    finer_grains = Message("player.grain.itemset"), Message("player.grain.pair")

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.below.large_list

    def child(self, index: int) -> MergeFirst:
        return MergeFirst(self, index)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        k, made = self.level.k, len(self.level.merged)
        key = "merge.gives" if made else "merge.gives_none"
        return [*self._rule(), Message(key, n=self.size, made=made, k=k)]

    def asks(self) -> list[Text]:
        return [*self._rule(), Message("merge.ask")]

    def _rule(self) -> list[Text]:
        k = self.level.k
        rule = Message(_worded(self, "rule_first" if k == 2 else "rule"), below=k - 1)
        return [rule, Message("merge.same_class")] if self.setup.options.car else [rule]

    def picture(self, view: ViewOptions) -> list[Panel]:
        made, shown = len(self.level.merged), view.window(f"L{self.below.k}", self.size)
        large = self.large_table(shown, entry=lambda index: Entry(link=self.link_to_child(index)))
        if not view.over or not made:
            return [large.focused()]
        children = self.made_table(view, Message("merge.merged", n=f"{made:,}"), range(made))
        return [large.as_context(), children.focused()]

    def large_table(
        self, shown: Window, *headings: Heading, entry: Callable[[int], Entry]
    ) -> Table:
        return itemset_table(
            self.setup, large_title(self.below), self.itemsets, shown, headings, entry
        )

    def made_table(self, view: ViewOptions, title: Text, made: range) -> Table:
        """Each candidate beside the two itemsets that made it."""
        setup, shown, rows = self.setup, view.window("merged", len(made)), []
        for index in shown.rows:
            candidate = self.level.merged[made[index]]
            one, other = parents(candidate)
            shared = dict.fromkeys(one[:-1], Role.MATCHED)
            cells: list[Content] = [
                str(index + 1),
                slots.run_on(setup, one, shared),
                Cell("+", Role.MUTED),
                slots.run_on(setup, other, shared),
                Cell("→", Role.MUTED),
                slots.run_on(setup, candidate, who=_born(candidate)),
            ]
            link = to_step(itemset_address(setup, self.address, one, other))
            rows.append(Row(cells, link=link, items=candidate))
        start = Heading(Message("merge.same_start") if rows and self.level.k > 2 else "")
        return Table(title, [NUMBER, start, *[Heading()] * 4], rows, shown.folds)

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.merging(len(self.level.merged) if over else 0)

    def quizzes(self, rng: Random) -> Iterator[Quiz]:
        title = Message("merge.quiz.title")
        yield Quiz("merge", title, self.address, self._question, applies=self.size > 1)

    def _question(self, rng: Random) -> Question:
        setup, k, car = self.setup, self.level.k, self.setup.options.car
        braced = partial(names.braced, setup)
        shown, is_part = excerpt(self.size, rng, MOST_TO_ASK if k > 2 else 6)
        large = self.itemsets[shown.start : shown.stop]
        pairings = (pair for i in range(len(large)) for pair in merge(large, i, self.items))
        right = [candidate for _, candidate, fault in pairings if not fault]
        size = len(large[0]) + 1

        def about(key: str, itemset: Itemset, **values: object) -> Message:
            one, other = map(braced, parents(itemset))
            return Message(key, name=braced(itemset), one=one, other=other, **values)

        def why_not(itemset: Itemset) -> Message:
            if len(itemset) != size:
                key = "merge.quiz.wrong_size_class" if car else "merge.quiz.wrong_size"
                return Message(key, name=names.listed(setup, itemset), n=k)
            if absent := [parent for parent in parents(itemset) if parent not in large]:
                return about("merge.quiz.no_parent", itemset, absent=braced(absent[0]))
            return about("merge.quiz.one_attribute", itemset)

        prompt = [Message("merge.quiz.prompt", below=k - 1)]
        if not setup.data.is_baskets:
            prompt.append(Message("merge.quiz.attributes"))
        if car:
            prompt.append(Message("merge.quiz.class"))
        given = itemset_table(setup, large_title(self.below), large, range(len(large)))
        label, items = Message("merge.quiz.blank"), sorted(set().union(*large))
        why_in = partial(about, "merge.quiz.left_out")
        blank = Itemsets(label, right, size, setup, items, why_in, why_not)
        return Question(self.address, prompt + is_part, given, [blank])


class MergeFirst(Visit, InLevel):
    """One itemset tries those after it."""

    loop = "first"
    parent: Merge

    @cached_property
    def pairings(self) -> list[MergeVerdict]:
        return list(merge(self.parent.itemsets, self.index, self.items))

    @property
    def size(self) -> int:
        return len(self.pairings)

    def child(self, index: int) -> MergePair:
        return MergePair(self, index)

    def find(self, name: str) -> int | None:
        wanted = named_itemset(self.setup, name)
        return next((i for i, (other, _, _) in enumerate(self.pairings) if other == wanted), None)

    def made_after(self, pairs: int) -> range:
        """Where its candidates stand in the level's list, once it has tried so many partners.

        In the sorted list, those that start with an itemset come right after where it would stand.
        """
        order = self.items.order
        before = bisect_left(self.level.merged, order(self.subject), key=order)
        return range(before, before + sum(not fault for _, _, fault in self.pairings[:pairs]))

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        if not self.size:
            return [Message("merge.last", name=self.braced)]
        made, (last, _, fault) = len(self.made_after(self.size)), self.pairings[-1]
        tries = Message("merge.first", name=self.braced, tried=self.size, made=made)
        stops = Message("merge.first_stops", name=names.braced(self.setup, last))
        return [tries, stops] if fault == "prefix" else [tries]

    def asks(self) -> list[Text]:
        return [Message("merge.ask_first", name=self.braced)] if self.size else []

    def picture(self, view: ViewOptions) -> list[Panel]:
        tried = self.size if view.over else 0
        made = self.made_after(tried)
        title = Message("merge.from_first", n=len(made) if view.over else HIDDEN)
        children = self.parent.made_table(view, title, made).as_context()
        return [self.partners(view, tried), children]

    def partners(self, view: ViewOptions, tried: int, j: int | None = None) -> Table:
        """The list that is merged, with a verdict on each partner that has been tried."""
        i, total, name = self.index, self.parent.size, f"L{self.below.k}"

        def entry(index: int) -> Entry:
            link, turn = self.parent.child(index).link(), index - i - 1
            if index == i:
                return Entry([""], Role.CURRENT, link, is_focus=j is None, label=Message("merge.i"))
            outcome: Content = ""
            if 0 <= turn < tried:
                (_, _, fault), link = self.pairings[turn], self.child(turn).link()
                outcome = verdict(f"merge.verdict.{fault or 'joined'}", ROLES[fault])
            elif turn >= tried == self.size:
                outcome = verdict("merge.skipped", Role.MUTED)
            if index == j:
                return Entry([outcome], Role.CURRENT, link, label=Message("merge.j"))
            return Entry([outcome], Role.MUTED if index < i else Role.PLAIN, link)

        shown = view.window(name, total, j or i)
        if j is None and view.opened != name and total > ROWS:  # Its partners come after it.
            whole = Cell(Hint("tables.whole_list", n=f"{total:,}"), link=view.link_to(name))
            shown = Window(range(i, min(i + ROWS, total)), [whole])
        return self.parent.large_table(shown, VERDICT, entry=entry)

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.merging(self.made_after(self.size if over else 0).stop)


class MergePair(InLevel):
    grain = Grain.DETAIL
    loop = "pair"
    parent: MergeFirst

    def __init__(self, parent: MergeFirst, index: int) -> None:
        super().__init__(parent, index)
        self.one = parent.subject
        self.other, self.candidate, self.fault = parent.pairings[index]

    @property
    def name(self) -> str:
        return itemset_name(self.setup, self.other)

    @property
    def title(self) -> Text:
        return Message("merge.pair_title", name=names.brief(self.setup, self.other))

    @property
    def _joined(self) -> str:
        return "joined" if self.level.k > 2 else "joined_singles"

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup, one, other = self.setup, self.one, self.other
        outcome = Message(
            f"merge.{self.fault}" if self.fault else _worded(self, self._joined),
            one=self.parent.braced,
            other=names.braced(setup, other),
            prefix=names.listed(setup, self.items.body(one)[:-1]),
            other_prefix=names.listed(setup, self.items.body(other)[:-1]),
            attribute=Name(setup.data.columns[self.items.attribute[one[-1]]].name),
            candidate=names.braced(setup, self.candidate or one),
        )
        return [outcome]

    def asks(self) -> list[Text]:
        other = names.braced(self.setup, self.other)
        return [Message("merge.ask_pair", one=self.parent.braced, other=other)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        first, merged, made = self.parent, self.level.merged, self.so_far(view.over).size
        newest = made - 1 if view.over and not self.fault else None

        def entry(index: int) -> Entry:
            return Entry(role=lit_if(index == newest), who=_born(merged[index]))

        title = Message("merge.so_far", n=f"{made:,}")
        shown = view.window("merged", made, made - 1, ROWS_UNDER_THE_LEAD)
        so_far = itemset_table(self.setup, title, merged, shown, entry=entry).as_context()
        partners = first.partners(view, self.turns_done(view.over), first.index + 1 + self.index)
        return [partners, Stack([self._joining(view.over), so_far])]

    def _joining(self, over: bool) -> Table:
        """Two rows drop into a third."""
        setup, candidate, joins = self.setup, self.candidate, over and not self.fault
        plan, marked = slots.plan_for(setup, self.one, self.other), self._compared() if over else {}
        rows = []
        for label, itemset in ("merge.i", self.one), ("merge.j", self.other):
            mark = slots.in_slots(setup, plan, itemset, marked, _in_lead(itemset, itemset))
            rows.append(Row([Message(label), mark], is_focus=True, items=itemset))
        why = verdict(f"merge.because.{self.fault or self._joined}", ROLES[self.fault])
        arrows = made = vector = slots.under(plan, lambda _: None)
        if joins:
            used = {self.items.attribute[item] for item in candidate}
            arrows = slots.under(plan, lambda attribute: Remark("↓") if attribute in used else None)
            born = _in_lead(candidate, self.one, self.other)
            made = slots.in_slots(setup, plan, candidate, who=born)
            vector = slots.m_items(setup, plan, candidate)
        rows += [Row(["", why if over else HIDDEN]), Row(["", arrows])]
        rows.append(Row([Message("tables.candidate") if joins else "", made]))
        if setup.edition.shows_internals:
            rows.append(Row(["m_items" if joins else "", vector], Role.MUTED))
        return lead_table(setup, plan, rows)

    def _compared(self) -> dict[int, Role]:
        """The items that decide whether the two join."""
        one, other, marked = self.one, self.other, {}
        for mine, theirs in zip(one[:-1], other[:-1], strict=True):
            marked[mine] = marked[theirs] = Role.MATCHED if mine == theirs else Role.DROPPED
            if mine != theirs:
                break
        if self.fault == "same_attribute":
            marked[one[-1]] = marked[other[-1]] = Role.DROPPED
        return marked

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.merging(self.parent.made_after(self.turns_done(over)).stop)


def _worded(step: Step, key: str) -> str:
    """Baskets have no attributes to speak of."""
    return f"merge.baskets.{key}" if step.setup.data.is_baskets else f"merge.{key}"


def _born(candidate: Itemset) -> Identity:
    return slots.identity(candidate, *parents(candidate))


def _in_lead(itemset: Itemset, *parents: Itemset) -> Identity:
    """The large copy of an itemset. The two that are compared come out of the list."""
    key, sources, _ = slots.identity(itemset, *parents)
    return Identity(f"lead{key}", tuple(f"lead{it}" if it != key else it for it in sources))
