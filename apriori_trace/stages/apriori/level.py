"""One level: it makes candidates, counts them, and keeps the large ones."""

from dataclasses import replace
from functools import cached_property

from apriori_trace.marks.data_table import data_alone, data_table
from apriori_trace.mining.run import Level
from apriori_trace.stages.apriori.count import Count
from apriori_trace.stages.apriori.counters import WithCounters
from apriori_trace.stages.apriori.delete import Delete
from apriori_trace.stages.apriori.merge import Merge
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.stages.apriori.prune import Prune
from apriori_trace.stages.apriori.singletons import Singletons
from apriori_trace.text import Message, Text
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Panel
from apriori_trace.view.options import WHOLE, ViewOptions


class WholeLevel(WithCounters):
    is_summary = True

    @cached_property
    def level(self) -> Level:
        return self.cycle.levels[self.index - self.parent.parts.index(WholeLevel)]

    @property
    def parts(self) -> list[type[Step]]:
        making: list[type[Step]] = [Singletons] if self.level.k == 1 else [Merge, Prune]
        return [*making, Count, Delete]

    @property
    def name(self) -> str:
        return f"k{self.level.k}"

    @property
    def in_code(self) -> tuple[str, int]:
        return "level", self.level.k - 1

    @property
    def title(self) -> Text:
        return Message("level.title", n=self.level.k)

    @property
    def short_title(self) -> Text:
        return f"L{self.level.k}"

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        level, merged = self.level, len(self.level.merged)
        key = "level.later" if level.k > 1 else "level.first"
        pruned = merged - len(level.candidates)
        sentence = Message(key, k=level.k, merged=merged, pruned=pruned, large=len(level.large))
        return [sentence] if level.large else [sentence, Message("delete.ends")]

    def asks(self) -> list[Text]:
        return [Message("level.ask", k=self.level.k, needed=self.cycle.needed)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        if view.over:
            return [self.lists(view)]
        if self.level.k == 1:
            return data_alone(self.setup, view)
        return [data_table(self.setup, view), self.lists(view)]

    def so_far(self, over: bool) -> LevelProgress:
        done = self.at_start.deleting(len(self.level.candidates))
        return replace(done, is_finished=True) if over else self.at_start
