"""How far a level has got. Its lists, its lattice and its chart all follow."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Level
from apriori_trace.view.marks import Role


@dataclass(frozen=True)
class LevelProgress:
    """How much of each stage is done, or None for one that has not begun."""

    level: Level
    setup: Setup
    merged: int | None = None  # candidates made
    pruned: int | None = None  # of those, how many have been looked up
    counted: int | None = None  # tests of a candidate against a row
    deleted: int | None = None  # candidates held against the bounds
    is_finished: bool = False

    def merging(self, done: int) -> Self:
        return replace(self, merged=done)

    def pruning(self, done: int) -> Self:
        return replace(self.merging(len(self.level.merged)), pruned=done)

    def counting(self, rows: int, tests: int = 0) -> Self:
        """After so many whole rows, and so many tests in the next."""
        done = rows * len(self.level.candidates) + tests
        return replace(self.pruning(len(self.level.merged)), counted=done)

    def deleting(self, done: int) -> Self:
        return replace(self.counting(self.setup.data.row_count), deleted=done)

    def rows_seen(self, index: int) -> int:
        """By one candidate. In mid-row, the earlier ones have seen a row more than the later."""
        if self.counted is None:
            return 0
        rows, tests = divmod(self.counted, len(self.level.candidates))
        return rows + (index < tests)

    def counter(self, index: int) -> int:
        if self.deleted is not None:
            return self.level.counters[index]
        return self.setup.items.count(self.level.candidates[index], self.rows_seen(index))

    def role(self, index: int) -> Role:
        """A candidate is plain until delete has judged it."""
        if index >= (self.deleted or 0):
            return Role.PLAIN
        return Role.KEPT if self.level.candidates[index] in self.level.large else Role.DROPPED

    @property
    def unpruned(self) -> int:
        """How many candidates prune has kept."""
        return self._kept(self.level.merged, self.pruned or 0, self.level.candidates)

    @property
    def large(self) -> int:
        """How many candidates delete has kept."""
        return self._kept(self.level.candidates, self.deleted or 0, self.level.large_list)

    def candidates(self) -> list[Itemset]:
        waiting = self.level.merged[self.pruned or 0 : self.merged or 0]
        return self.level.candidates[: self.unpruned] + waiting

    def working_list(self) -> list[Itemset]:
        """Weka's kSets: the candidates that have not been dropped."""
        return self.level.large_list[: self.large] + self.candidates()[self.deleted or 0 :]

    @property
    def size(self) -> int:
        """The length of the working list."""
        dropped = (self.pruned or 0) - self.unpruned + (self.deleted or 0) - self.large
        return (self.merged or 0) - dropped

    def _kept(self, judged: Sequence[Itemset], done: int, survivors: Sequence[Itemset]) -> int:
        """Both lists are sorted, so those kept so far come before the next to be judged."""
        if done == len(judged):
            return len(survivors)
        order = self.setup.items.order
        return bisect_left(survivors, order(judged[done]), key=order)
