"""What the pages ask of any algorithm's tree: its root, its search and its report."""

from abc import ABC, abstractmethod
from typing import cast

from apriori_trace.marks.lattice import Ending
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Run
from apriori_trace.text import Message
from apriori_trace.trace.address import itemset_address, rule_name
from apriori_trace.trace.program import Program
from apriori_trace.trace.step import Parent, Progress, Step
from apriori_trace.view.frame import Frame, Note
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import Grain


class Search(Step):
    """A step that finds the large itemsets at one support. Its parts include Rules and Rank."""

    grain = Grain.CYCLE

    @property
    @abstractmethod
    def support(self) -> float: ...

    @property
    @abstractmethod
    def found(self) -> Findings: ...

    @abstractmethod
    def searched(self) -> Progress:
        """How far the work has got when the rules begin."""

    @abstractmethod
    def threshold(self) -> Message:
        """A sentence that says which support it used."""

    @abstractmethod
    def ending(self, itemset: Itemset) -> Ending: ...

    @abstractmethod
    def leaving_out(self, clash: Itemset = ()) -> Step:
        """The step that shows which items it starts from, or that two of them cannot join."""

    @abstractmethod
    def address_of_size(self, size: int) -> str:
        """Where it finds the itemsets of so many items."""

    def why_no_more(self) -> Note | None:
        """If it is the last search because the run has enough rules, the note that says so."""
        return None

    def rule_address(self, rule: Rule) -> str:
        source = itemset_address(self.setup, f"{self.address}/rules", rule.itemset)
        return f"{source}/{rule_name(self.setup, rule.consequent)}"


class Report(Step):
    """The last step of a run."""

    name = "report"
    grain = Grain.CYCLE

    @abstractmethod
    def text(self, lang: str) -> str: ...

    @abstractmethod
    def opened_at(self, line: int, field: str, view: ViewOptions) -> Frame:
        """For Results, where a line, counted from 1, and a field in it can be selected."""


class Root(Parent, ABC):
    """A whole run: the data, one search or more, and the report. It is never shown."""

    def __init__(self, run: Run) -> None:
        self.run = run

    @property
    def searches(self) -> range:
        """The indexes of the children between the data and the report."""
        return range(1, self.size - 1)

    @property
    def search(self) -> Search:
        """The last, whose result is the run's."""
        return cast(Search, self.child(self.searches[-1]))

    @property
    def report(self) -> Report:
        return cast(Report, self.child(self.size - 1))

    @abstractmethod
    def counterpart(self, address: str) -> Step:
        """The most similar step to one of another run."""

    @abstractmethod
    def cost(self) -> Frame:
        """How much work the run took."""

    @property
    @abstractmethod
    def program(self) -> Program:
        """The same run, as its file in plain/ performs it."""
