"""What a run stores: its result and, for Apriori, each cycle's lists."""

from dataclasses import dataclass
from functools import cached_property

from apriori_trace.mining.findings import Findings
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.support import Lowering


@dataclass(frozen=True, eq=False)
class Run:
    """What any algorithm gives."""

    setup: Setup
    support: float
    needed: int  # that support as a count of rows
    found: Findings

    @cached_property
    def rules(self) -> list[Rule]:
        return list(self.found.rules(self.found.ranking))


@dataclass(frozen=True, eq=False)
class Level:
    k: int
    merged: list[Itemset]  # at level 1, the singletons
    candidates: list[Itemset]  # after prune
    counters: list[int]  # one per candidate
    large: dict[Itemset, int]  # after delete

    @cached_property
    def large_list(self) -> list[Itemset]:
        return list(self.large)


@dataclass(frozen=True, eq=False)
class Cycle:
    number: int
    support: float
    needed: int
    levels: tuple[Level, ...]  # the last one is empty: it is why the loop stopped
    found: Findings
    lowering: Lowering

    @property
    def large_levels(self) -> tuple[Level, ...]:
        """Weka's m_Ls."""
        return self.levels[:-1]

    @property
    def candidates_counted(self) -> int:
        return sum(len(level.candidates) for level in self.levels)


@dataclass(frozen=True, eq=False)
class AprioriRun(Run):
    cycles: tuple[Cycle, ...]

    @property
    def last(self) -> Cycle:
        return self.cycles[-1]

    @property
    def printed_support(self) -> float:
        """Weka adds delta back after the last lowering, which need not undo it."""
        return self.last.lowering.support + self.setup.options.delta

    @property
    def rules_printed(self) -> int:
        """With fewer than two levels the report has none, even if -A found some."""
        return self.found.kept if len(self.last.large_levels) > 1 else 0

    def repeats(self, cycle: Cycle) -> bool:
        """Whether the cycle needs the same count as the one before, and so finds the same."""
        return cycle.number > 1 and self.cycles[cycle.number - 2].needed == cycle.needed

    def contained_by_calls(self, cycle: Cycle) -> int:
        return cycle.candidates_counted * self.setup.data.row_count
