"""The top of the tree: the preparation, the cycles and the report."""

from collections.abc import Sequence

from apriori_trace.mining.run import Cycle
from apriori_trace.trace.address import named_number
from apriori_trace.trace.levels import WholeLevel
from apriori_trace.trace.step import Agenda, Grain, Step
from apriori_trace.trace.trials import Rules


class Columns(Step):
    kind = "columns"


class Checks(Step):
    kind = "checks"


class ClassSplit(Step):
    kind = "class"


class FirstSupport(Step):
    kind = "support"


class Prepare(Agenda):
    kind = "prepare"
    grain = Grain.CYCLE

    @property
    def agenda(self) -> Sequence[type[Step]]:
        return () if self.setup.is_textbook else (Columns, Checks, ClassSplit, FirstSupport)


class Start(Step):
    kind = "start"


class Rank(Step):
    kind = "rank"


class Lower(Step):
    kind = "lower"


class WholeCycle(Agenda):
    kind = "cycle"
    grain = Grain.CYCLE

    @property
    def name(self) -> str:
        return f"c{self.cycle.number}"

    @property
    def agenda(self) -> Sequence[type[Step]]:
        stages = Start, *[WholeLevel] * len(self.cycle.levels), Rules, Rank
        return stages if self.setup.is_textbook else (*stages, Lower)


class Report(Step):
    kind = "report"
    grain = Grain.CYCLE


class Root(Step):
    """The whole run. It has no address, and is never shown."""

    kind = "root"
    is_summary = True

    @property
    def size(self) -> int:
        return len(self.run.cycles) + 2

    def child(self, index: int) -> Step:
        kind = Prepare if index == 0 else Report if index == self.size - 1 else WholeCycle
        return kind(self.run, self, index)

    def find(self, name: str) -> int | None:
        cycle = named_number("c", name, len(self.run.cycles))
        return {"prepare": 0, "report": self.size - 1}.get(name) if cycle is None else cycle + 1


def cycle_at(step: Step) -> Cycle:
    """The step's own cycle. Outside the cycles, the last: it is the one that Weka reports."""
    return step.cycle if step.within(WholeCycle) else step.run.last
