"""A run of Apriori: the preparation, the cycles and the report."""

from functools import cached_property

from apriori_trace.mining.run import AprioriRun
from apriori_trace.stages.apriori.address import cycle_address
from apriori_trace.stages.apriori.cost import cost
from apriori_trace.stages.apriori.cycle import WholeCycle
from apriori_trace.stages.apriori.inside.textbook import TextbookProgram
from apriori_trace.stages.apriori.inside.weka import WekaProgram
from apriori_trace.stages.apriori.prepare import Prepare
from apriori_trace.stages.apriori.report import WekaReport
from apriori_trace.stages.apriori.solution import Solution
from apriori_trace.trace.address import named_number
from apriori_trace.trace.navigation import nearest_step
from apriori_trace.trace.program import Program
from apriori_trace.trace.root import Root
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Frame


class Apriori(Root):
    run: AprioriRun

    @cached_property
    def parts(self) -> list[type[Step]]:
        parts: list[type[Step]] = [Prepare, *(WholeCycle for _ in self.run.cycles)]
        return [*parts, WekaReport if self.run.setup.edition.prints_report else Solution]

    def find(self, name: str) -> int | None:
        cycle = named_number("c", name, len(self.run.cycles))
        return {"prepare": 0, "report": self.size - 1}.get(name) if cycle is None else cycle + 1

    def counterpart(self, address: str) -> Step:
        """The same stage, in the nearest cycle and level."""
        top, *below = address.split("/")
        if top.startswith("c"):
            cycle = self.run.cycles[(self.find(top) or len(self.run.cycles)) - 1]
            is_level = bool(below) and below[0].startswith("k")
            if is_level and named_number("k", below[0], len(cycle.levels)) is None:
                below[0] = f"k{len(cycle.levels)}"
            address = cycle_address(cycle, "/".join(below))
        return nearest_step(self, address)[0]

    def cost(self) -> Frame:
        return cost(self.run)

    @property
    def program(self) -> Program:
        is_weka = self.run.setup.edition.shows_internals
        return WekaProgram(self) if is_weka else TextbookProgram(self)
