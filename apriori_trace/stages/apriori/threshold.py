"""The start of a search: the minimum support becomes a count of rows."""

import math
from abc import abstractmethod
from collections.abc import Iterator
from random import Random

from apriori_trace.marks import dots, names
from apriori_trace.marks.data_table import data_table
from apriori_trace.marks.questions import Number, Question, Quiz
from apriori_trace.marks.tables import HIDDEN, calculation
from apriori_trace.mining.run import Run
from apriori_trace.stages.apriori import notes
from apriori_trace.stages.apriori.so_far import CycleProgress
from apriori_trace.stages.apriori.step import InCycle
from apriori_trace.text import Message, Text
from apriori_trace.trace.step import Progress
from apriori_trace.view.frame import Cell, Content, Heading, Note, Panel, Row, Stack, Table
from apriori_trace.view.marks import Role
from apriori_trace.view.options import WHOLE, ViewOptions


class Beginning(InCycle):
    """What Weka's start and the textbook's share."""

    name = "start"
    title = Message("threshold.title")

    @abstractmethod
    def working(self, over: bool) -> Table:
        """The calculation."""

    def picture(self, view: ViewOptions) -> list[Panel]:
        """The data, the calculation, and the count that is needed as a share of the rows' dots."""
        rows, needed = self.setup.data.row_count, self.cycle.needed if view.over else 0
        count = f"{needed:,}" if view.over else HIDDEN
        words = Message("threshold.dots", n=count, rows=f"{rows:,}")
        lines = [Row([dots.share(min(needed, rows), rows)]), Row([Cell(words, Role.MUTED)])]
        working = self.working(view.over).as_lead().focused()
        share = Table("", [Heading()], lines, part="lead")
        return [data_table(self.setup, view), Stack([working, share])]

    def progress(self, over: bool) -> Progress:
        return CycleProgress(self.run, self.cycle, knows_needed=over)

    def quiz(self, support: str, product: str, reason: Message, applies: bool) -> Quiz:
        rows = self.setup.data.row_count
        lines = (Message("threshold.support"), support), (Message("tables.rows"), str(rows))
        hint = Message("threshold.quiz.hint", support=support, rows=rows, product=product)
        blank = Number(Message("threshold.quiz.blank"), self.cycle.needed, reason, hint=hint)
        key = "threshold.quiz.prompt_class" if self.setup.options.car else "threshold.quiz.prompt"
        prompt = [Message(key, support=support, rows=rows)]
        given = calculation(Message("practice.given"), *lines)
        question = Question(self.address, prompt, given, [blank])
        title = Message("threshold.quiz.title")
        return Quiz("needed", title, self.address, lambda _: question, applies, searches=20)


class Start(Beginning):
    """Weka rounds."""

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        return [self._begins(), self._rounds(), *if_repeated(self)]

    def asks(self) -> list[Text]:
        return [self._begins(), Message("threshold.ask", rows=self.setup.data.row_count)]

    def _begins(self) -> Message:
        support = names.number(self.cycle.support)
        return Message("threshold.start", n=self.cycle.number, support=support)

    def _rounds(self) -> Message:
        setup, cycle, rows = self.setup, self.cycle, self.setup.data.row_count
        product = cycle.support * rows
        key = "threshold.needed_up" if setup.options.car else "threshold.needed"
        if product.is_integer():
            key = "threshold.needed_whole"
        elif setup.options.car and cycle.needed != math.ceil(product):
            key = "threshold.needed_float"
        written = names.exact if notes.has_drifted(setup, cycle) else names.number
        return Message(key, rows=rows, product=written(product), needed=cycle.needed)

    def working(self, over: bool) -> Table:
        """The computer's rounding errors are shown only where they change the count."""
        setup, cycle, rows = self.setup, self.cycle, self.setup.data.row_count
        has_drifted = over and notes.has_drifted(setup, cycle)
        written = names.exact if has_drifted else names.number
        support = "threshold.support_drifted" if has_drifted else "threshold.support"
        rounding = "threshold.round_up" if setup.options.car else "threshold.round"
        steps: list[tuple[Text, Content]] = [
            (Message("threshold.times_rows", rows=rows), written(cycle.support * rows)),
            (Message(rounding), Cell(str(cycle.needed), Role.MATCHED)),
        ]
        if setup.edition.upper_bound_deletes_itemsets:
            most = Message("threshold.most", bound=names.number(setup.upper_bound), rows=rows)
            steps.append((most, str(setup.most_for_itemset)))
        shown = ((label, value if over else HIDDEN) for label, value in steps)
        return calculation("", (Message(support), written(cycle.support)), *shown)

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return [notes.rounding(self.setup, self.cycle)]

    def quizzes(self, rng: Random) -> Iterator[Quiz]:
        """Not if rounding errors or many decimals decide the count."""
        support, rows = self.cycle.support, self.setup.data.row_count
        short = round(support, names.decimals_for(support))
        is_plain = notes.by_hand(self.setup, short) == self.cycle.needed
        product = names.number(support * rows)
        yield self.quiz(names.number(support), product, self._rounds(), is_plain)


class Minimum(Beginning):
    """A textbook asks for at least that share of the rows, or gives the count."""

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        return [threshold_sentence(self.run)]

    def asks(self) -> list[Text]:
        percent, rows = names.percent(self.run.support), self.setup.data.row_count
        is_given = self.setup.options.min_count is not None
        return [] if is_given else [Message("threshold.ask_share", percent=percent, rows=rows)]

    def working(self, over: bool) -> Table:
        support, rows = self.run.support, self.setup.data.row_count
        needed = Cell(str(self.run.needed), Role.MATCHED)
        if self.setup.options.min_count is not None:
            return calculation("", (Message("threshold.given"), needed))
        product = names.share_of(support, rows)
        return calculation(
            "",
            (Message("threshold.support"), names.percent(support)),
            (Message("threshold.times_rows", rows=rows), product if over else HIDDEN),
            (Message("threshold.at_least"), needed if over else HIDDEN),
        )

    def quizzes(self, rng: Random) -> Iterator[Quiz]:
        support, reason = self.run.support, threshold_sentence(self.run)
        product = names.share_of(support, self.setup.data.row_count)
        yield self.quiz(names.percent(support), product, reason, bool(self.asks()))


def if_repeated(step: InCycle) -> list[Text]:
    repeats = step.run.repeats(step.cycle)
    return [Message("threshold.repeats", before=step.cycle.number - 1)] if repeats else []


def threshold_sentence(run: Run) -> Message:
    rows, share, needed = run.setup.data.row_count, run.support, run.needed
    if run.setup.options.min_count is not None:
        return Message("threshold.count", needed=needed, rows=rows)
    percent, product = names.percent(share), names.share_of(share, rows)
    return Message("threshold.share", percent=percent, rows=rows, product=product, needed=needed)
