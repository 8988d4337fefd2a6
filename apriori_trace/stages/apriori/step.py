"""What the steps in a cycle share, and what those in a level share."""

from abc import abstractmethod
from typing import cast

from apriori_trace.mining.run import AprioriRun, Cycle, Level
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.stages.apriori.so_far import CycleProgress
from apriori_trace.text import Message
from apriori_trace.trace.step import Step


class InCycle(Step):
    run: AprioriRun

    @property
    def cycle(self) -> Cycle:
        return self.run.cycles[self.path[0].index - 1]  # The preparation comes before the first.


class InLevel(InCycle):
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


def large_title(level: Level) -> Message:
    return Message("tables.large", k=level.k, n=len(level.large))
