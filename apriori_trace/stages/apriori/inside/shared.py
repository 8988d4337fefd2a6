"""What the two files have in common. They have the same stages, under the same tags."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, cast

from apriori_trace.debugger.lazy import LazyList
from apriori_trace.debugger.machine import Machine
from apriori_trace.debugger.route import Route
from apriori_trace.errors import InputError
from apriori_trace.marks import names
from apriori_trace.mining.run import AprioriRun, Cycle
from apriori_trace.stages.apriori import notes
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.stages.apriori.step import InLevel
from apriori_trace.trace.program import Program
from apriori_trace.trace.step import Step

# One line does all of a sort, so that is run only on so many rules. A longer list is looked up.
MOST_TO_SORT = 300
MOST_CELLS_TO_DOWNLOAD = 5_000_000

# It gets the step that holds the loop or the line, and is like `Guide.skip` in the rest.
ShortCut = Callable[[Machine, Any, int], int]


class AprioriProgram(Program):
    @abstractmethod
    def own_short_cuts(self) -> dict[str, ShortCut]:
        """Each under the tags that lead to it, without those of the cycle and the level."""

    @cached_property
    def _short_cuts(self) -> dict[str, ShortCut]:
        return self.own_short_cuts() | {
            "merge/first": self._merge,
            "merge/first/pair": self._pairs,
            "prune/candidate": self._prune,
            "count/row": self._count,
            "count/row/candidate": self._count,
            "delete/candidate": self._delete,
        }

    def skip(self, machine: Machine, at: Route, done: int) -> int:
        tags = "/".join(tag for tag, _ in at if tag not in ("cycle", "level")) or at[-1][0]
        short_cut = self._short_cuts.get(tags)
        return short_cut(machine, self.step_on(at[:-1] or at), done) if short_cut else 0

    @abstractmethod
    def _merge(self, machine: Machine, step: InLevel, done: int) -> int: ...

    def _pairs(self, machine: Machine, step: InLevel, done: int) -> int:
        """The last pair always runs, since it may be the one that breaks out."""
        done = min(done, step.size - 1)
        return done and self._merge(machine, step, done)

    @abstractmethod
    def _prune(self, machine: Machine, step: InLevel, done: int) -> int: ...

    @abstractmethod
    def _count(self, machine: Machine, step: InLevel, done: int) -> int: ...

    @abstractmethod
    def _delete(self, machine: Machine, step: InLevel, done: int) -> int: ...

    def number(self, value: float) -> str:
        """A support has its rounding error only where that changes the count."""
        if cycle := self._cycle_with.get(value):
            return notes.written(self.setup, cycle, value)
        return names.beside(value, self.setup.options.min_score, 4)

    @cached_property
    def _cycle_with(self) -> dict[float, Cycle]:
        return {cycle.support: cycle for cycle in cast(AprioriRun, self.root.run).cycles}

    @cached_property
    def rows(self) -> range:
        return range(self.setup.data.row_count)

    def check_download(self) -> None:
        if (cells := self.setup.data.cell_count) > MOST_CELLS_TO_DOWNLOAD:
            most = f"{MOST_CELLS_TO_DOWNLOAD:,}"
            raise InputError("inside.too_slow", cells=f"{cells:,}", most=most)


def after(step: Step, turns: int) -> LevelProgress:
    """How far the level has got after so many of a step's parts."""
    return cast(InLevel, step.child(turns - 1) if step.size else step).so_far(over=True)


def lazily(values: Sequence[Any], make: Callable[[Any], Any], size: int | None = None) -> LazyList:
    return LazyList(len(values) if size is None else size, lambda index: make(values[index]))
