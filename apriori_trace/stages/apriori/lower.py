"""The end of a cycle: the support falls, and Weka decides whether another cycle runs."""

import math
from collections.abc import Callable, Iterator
from random import Random

from apriori_trace.marks import names
from apriori_trace.marks.questions import Question, Quiz, YesOrNo
from apriori_trace.marks.tables import HIDDEN, calculation, verdict, yes_or_no
from apriori_trace.stages.apriori import notes
from apriori_trace.stages.apriori.so_far import CycleProgress
from apriori_trace.stages.apriori.step import InCycle
from apriori_trace.stages.apriori.timeline import chart_after, rules_by_cycle
from apriori_trace.text import Message, Text
from apriori_trace.trace.step import Progress
from apriori_trace.view.frame import Chart, Note, Panel
from apriori_trace.view.marks import Role
from apriori_trace.view.options import WHOLE, ViewOptions


class Lower(InCycle):
    name = "lower"
    title = Message("lower.title")

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        return [self._falls(), self._outcome()]

    def asks(self) -> list[Text]:
        return [self._falls(), Message("lower.ask")]

    def _falls(self) -> Message:
        setup, lowering = self.setup, self.cycle.lowering
        return Message(
            "lower.falls" if lowering.took_delta else "lower.falls_to_bound",
            support=names.support_beside_bound(setup, self.cycle.support),
            delta=names.number(setup.options.delta),
            lowered=names.support_beside_bound(setup, lowering.support),
        )

    def _outcome(self) -> Message:
        setup, lowering, kept = self.setup, self.cycle.lowering, self.cycle.found.kept
        if lowering.goes_on:
            key = "lower.goes_on"
        elif not lowering.wants_rules:
            key = "lower.enough"
        else:
            key = "lower.no_row" if lowering.within_bound else "lower.too_low"
        bound = names.number(setup.lower_bound)
        return Message(key, kept=kept, wanted=setup.options.num_rules, bound=bound)

    def picture(self, view: ViewOptions) -> list[Panel]:
        cycle = self.cycle
        key = "lower.next" if cycle.lowering.goes_on else "lower.stops"
        lines = [
            (it, yes_or_no(holds) if view.over else HIDDEN) for it, holds in self._conditions()
        ]
        ending = verdict(key, Role.MATCHED, n=cycle.number + 1) if view.over else ""
        table = calculation(Message("lower.conditions"), *lines, ("", ending)).focused()
        if cycle.number == 1:
            return [table.as_lead()]
        return [rules_by_cycle(self.run, cycle).as_lead(), table]

    def _conditions(self) -> Iterator[tuple[Message, bool]]:
        setup, lowering, kept = self.setup, self.cycle.lowering, self.cycle.found.kept
        wanted = setup.options.num_rules
        yield Message("lower.wants", kept=kept, wanted=wanted), lowering.wants_rules
        lowered = names.support_beside_bound(setup, lowering.support)
        bound = names.number(setup.lower_bound)
        yield Message("lower.within", support=lowered, bound=bound), lowering.within_bound
        on_paper, count = notes.on_paper(setup, lowering.support), lowering.next_count
        key, by_hand = "lower.a_row", round(on_paper)
        if setup.edition.rounds_next_count_up:
            key, by_hand = "lower.a_row_up", math.floor(on_paper + 1)
        in_rows = lowering.support * setup.data.row_count
        product = names.number(on_paper) if by_hand == count else names.exact(in_rows)
        yield Message(key, product=product, count=count), count >= 1

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return [notes.printed_support(self.run)] if self.cycle is self.run.last else []

    def chart(self, view: ViewOptions) -> Callable[[], Chart] | None:
        return chart_after(self.run, self.path[0], view)

    def progress(self, over: bool) -> Progress:
        return CycleProgress(self.run, self.cycle, is_searched=True)

    def quizzes(self, rng: Random) -> Iterator[Quiz]:
        yield Quiz("again", Message("lower.quiz.title"), self.address, self._question, searches=3)

    def _question(self, rng: Random) -> Question:
        setup, cycle = self.setup, self.cycle
        given = calculation(
            Message("practice.given"),
            (Message("threshold.support"), names.support_beside_bound(setup, cycle.support)),
            (Message("lower.quiz.rules_kept"), str(cycle.found.kept)),
            (Message("lower.quiz.rules_wanted"), str(setup.options.num_rules)),
            (Message("lower.quiz.delta"), names.number(setup.options.delta)),
            (Message("lower.quiz.lower_bound"), names.number(setup.lower_bound)),
        )
        reason = Message("common.both", one=self._falls(), other=self._outcome())
        blank = YesOrNo(Message("lower.ask"), cycle.lowering.goes_on, reason)
        prompt = Message("lower.quiz.prompt", n=cycle.number)
        return Question(self.address, [prompt], given, [blank])
