"""One cycle: a search at one support, level by level, and the rules that follow."""

from collections.abc import Callable

from apriori_trace.marks import names
from apriori_trace.marks.data_table import data_alone
from apriori_trace.marks.lattice import Ending
from apriori_trace.marks.notes import no_singletons
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.items import Itemset
from apriori_trace.stages.apriori import notes
from apriori_trace.stages.apriori.address import cycle_address, level_address
from apriori_trace.stages.apriori.fate import ending_of
from apriori_trace.stages.apriori.level import WholeLevel
from apriori_trace.stages.apriori.lower import Lower
from apriori_trace.stages.apriori.so_far import CycleProgress
from apriori_trace.stages.apriori.step import InCycle
from apriori_trace.stages.apriori.threshold import Minimum, Start, if_repeated
from apriori_trace.stages.apriori.timeline import chart_after
from apriori_trace.stages.rules.make import Rules
from apriori_trace.stages.rules.rank import Rank
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import itemset_address
from apriori_trace.trace.navigation import nearest_step, step_at
from apriori_trace.trace.root import Search
from apriori_trace.trace.step import Progress, Step
from apriori_trace.view.frame import Chart, Note, Panel
from apriori_trace.view.options import WHOLE, ViewOptions


class WholeCycle(InCycle, Search):
    @property
    def parts(self) -> list[type[Step]]:
        levels: list[type[Step]] = [WholeLevel for _ in self.cycle.levels]
        if self.setup.edition.has_cycles:
            return [Start, *levels, Rules, Rank, Lower]
        return [Minimum, *levels, Rules, Rank]

    @property
    def name(self) -> str:
        return cycle_address(self.cycle)

    @property
    def in_code(self) -> tuple[str, int]:
        return "cycle", self.cycle.number - 1

    @property
    def title(self) -> Text:
        return Message("cycle.title", n=self.cycle.number)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup, cycle, found = self.setup, self.cycle, self.found
        if found.large:
            sizes = " + ".join(str(len(level.large)) for level in cycle.large_levels)
            finds = Message("cycle.finds", sizes=sizes, n=len(found.large), rules=len(found.scores))
        elif setup.singletons:
            finds = Message("cycle.finds_nothing", n=len(setup.singletons))
        else:
            finds = no_singletons(setup)
        return [self._with_support("cycle.summary"), finds, *if_repeated(self)]

    def asks(self) -> list[Text]:
        return [self._with_support("cycle.ask")]

    def _with_support(self, key: str) -> Message:
        cycle = self.cycle
        support = names.number(cycle.support)
        return Message(key, n=cycle.number, support=support, needed=cycle.needed)

    def picture(self, view: ViewOptions) -> list[Panel]:
        return [self.lists(view)] if view.over else data_alone(self.setup, view)

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return [notes.rounding(self.setup, self.cycle), None if view.asks else notes.slow(self.run)]

    def chart(self, view: ViewOptions) -> Callable[[], Chart] | None:
        return chart_after(self.run, self, view)

    def progress(self, over: bool) -> Progress:
        return CycleProgress(self.run, self.cycle, is_searched=over, knows_needed=over)

    @property
    def support(self) -> float:
        return self.cycle.support

    @property
    def found(self) -> Findings:
        return self.cycle.found

    def searched(self) -> Progress:
        return CycleProgress(self.run, self.cycle, is_searched=True)

    def threshold(self) -> Message:
        return self._with_support("results.used")

    def ending(self, itemset: Itemset) -> Ending:
        return ending_of(self.setup, self.cycle, itemset)

    def leaving_out(self, clash: Itemset = ()) -> Step:
        pair = itemset_address(self.setup, "k2/merge", *zip(clash))
        rejection, was_tried = nearest_step(self, pair)
        return rejection if clash and was_tried else step_at(self, "k1/singletons")

    def address_of_size(self, size: int) -> str:
        return level_address(self.cycle, size)

    def why_no_more(self) -> Note | None:
        return notes.only_so_many(self.run) if self.cycle is self.run.last else None
