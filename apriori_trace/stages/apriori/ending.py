"""What Weka's report and the textbook's worked solution share as the last step."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from apriori_trace.marks.data_table import data_alone
from apriori_trace.marks.listings import REPORT_ACTIONS
from apriori_trace.marks.notes import those
from apriori_trace.mining.run import AprioriRun
from apriori_trace.stages.apriori.so_far import CycleProgress
from apriori_trace.stages.apriori.timeline import chart_after
from apriori_trace.text import Message, Text
from apriori_trace.trace.root import Report
from apriori_trace.trace.step import Progress, Sides
from apriori_trace.view.frame import Action, Chart, Frame, Listing, Panel
from apriori_trace.view.options import ViewOptions


class AfterCycles(Report):
    run: AprioriRun
    title = Message("report.title")

    def asks(self) -> list[Text]:
        return [Message("report.ask")]

    @abstractmethod
    def listing(self, line: int = 0, field: str = "") -> Listing:
        """The page that holds a line, counted from 1."""

    def picture(self, view: ViewOptions) -> list[Panel]:
        return [self.listing()] if view.over else data_alone(self.setup, view)

    def opened_at(self, line: int, field: str, view: ViewOptions) -> Frame:
        asked = those(*self.notes(view))
        return Frame(self.says(), [self.listing(line, field)], notes=asked, actions=REPORT_ACTIONS)

    def actions(self, view: ViewOptions) -> Sequence[Action]:
        return REPORT_ACTIONS if view.over else []

    def chart(self, view: ViewOptions) -> Callable[[], Chart] | None:
        return chart_after(self.run, self.root.search, view)

    def progress(self, over: bool) -> Progress:
        return CycleProgress(self.run, self.run.last, is_searched=over, has_badges=False)

    def sides(self, view: ViewOptions) -> Sides:
        return super().sides(view) if view.over else {}
