"""What the steps in a cycle share, and what those in a level share."""

from abc import abstractmethod
from typing import cast

from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import AprioriRun, Cycle, Level, Run
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.stages.apriori.so_far import CycleProgress
from apriori_trace.stages.code import FIND, InBothFiles
from apriori_trace.text import Message
from apriori_trace.trace.step import Line, Step, Values


class InCycle(Step):
    run: AprioriRun

    @property
    def cycle(self) -> Cycle:
        return self.run.cycles[self.path[0].index - 1]  # The preparation comes before the first.


class InLevel(InCycle, InBothFiles):
    @property
    def level(self) -> Level:
        return cast(InLevel, self.path[1]).level  # That step is a `WholeLevel`, which knows it.

    @property
    def below(self) -> Level:
        return self.cycle.levels[self.level.k - 2]

    @property
    def at_start(self) -> LevelProgress:
        """Nothing is done yet. A step goes on from here, as in `self.at_start.pruning(3)`."""
        return LevelProgress(self.level, self.setup)

    @abstractmethod
    def so_far(self, over: bool) -> LevelProgress:
        """How far the level has got."""

    def progress(self, over: bool) -> CycleProgress:
        return CycleProgress(self.run, self.cycle, self.so_far(over))

    def in_main_loop(self, start: str, over: bool) -> Line:
        """The line of Weka's findLargeItemSets that calls a stage."""
        sets = {"len(k_sets)": self.so_far(over).size} if over else {}
        return Line(FIND, start, {"len(ls)": self.level.k - 1, **sets})

    def length(self, name: str, size: int, over: bool) -> Values:
        """Of one of the textbook's lists, if that file makes the same list as we do."""
        return {f"len({name})": size} if over and has_same_candidates(self.setup) else {}

    def no_candidates_line(self, over: bool) -> Line:
        return Line("apriori", "while candidates", self.length("candidates", 0, over))


def large_title(level: Level) -> Message:
    return Message("tables.large", k=level.k, n=len(level.large))


def has_same_candidates(setup: Setup) -> bool:
    """plain/textbook.py sees only the items that some row has, and not their attributes."""
    return len(setup.items.counts) == len(setup.attributes) and all(setup.items.counts)


def first_textbook_line(run: Run, over: bool) -> Line:
    needed = {"min_count": run.needed} if over else {}
    return Line("apriori", "rows =", {"len(rows)": run.setup.data.row_count, **needed})
