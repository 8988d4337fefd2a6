"""A run as its file in plain/ performs it: where each step is in the code, and what it holds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence, Sized
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from apriori_trace.debugger import travel
from apriori_trace.debugger.machine import Call, Machine
from apriori_trace.debugger.route import Route
from apriori_trace.debugger.source import Function, Source, source_of
from apriori_trace.errors import InputError
from apriori_trace.text import Message, Text
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Content, Heading, Note

if TYPE_CHECKING:
    from apriori_trace.trace.root import Root

MOST_SLOTS_TO_COPY = 50_000_000


class Holder(NamedTuple):
    """One list or table in memory."""

    value: object  # Two names may have the same one.
    unit: str  # what its entries are called, as a key in inside.toml
    entries: Sequence[Any]  # A table's are its keys.
    headings: Sequence[Heading]
    cells: Callable[[int], list[Content]]
    shows_its_end: bool = False  # for one that is being filled, or is read from there


class Program(ABC):
    """The debugger's guide to one run. Each file in plain/ has a subclass."""

    file: ClassVar[str]
    entry: ClassVar[str]  # the function that runs first
    topic: ClassVar[str]  # of its sentences, each of which is named after a tag
    numbers: ClassVar[Sequence[str]]  # the variables that Memory shows as one value
    lists: ClassVar[Sequence[str]]  # those that it always has a line for
    passing_lists: ClassVar[Sequence[str]]  # and those that it shows while they exist

    def __init__(self, root: Root) -> None:
        self.root, self.setup, self.items = root, root.run.setup, root.run.setup.items
        self.slots_made = 0  # A search gives up before these fill the memory.
        self._steps: dict[Route, Step] = {}

    @abstractmethod
    def start(self) -> tuple[Any, ...]:
        """The function to run, and then its arguments."""

    @abstractmethod
    def skip(self, machine: Machine, at: Route, done: int) -> int:
        """As `Guide` in debugger/machine.py describes."""

    @abstractmethod
    def shown(self, value: Any) -> Text | None:
        """A value for the screen, or None if it would tell a reader nothing."""

    @abstractmethod
    def holders(self, name: str, value: Any) -> Holder | list[Holder]:
        """One of its lists, for the screen. A list of lists gives several."""

    @abstractmethod
    def as_plain_data(self, name: str, value: Any) -> object:
        """One of its lists, for `memory`."""

    @abstractmethod
    def main_lines(self) -> list[str]:
        """The end of the downloaded file, which runs it on this data with these options."""

    def lookup(self, key: Any) -> dict[str, object]:
        """The values of the sentence about a key that is looked up."""
        return {"key": self.shown(key)}

    def original(self, function: Function) -> str:
        """The address on the web of the code that this function stands for, if there is any."""
        return ""

    def listed(self, functions: list[Function]) -> list[Function]:
        """Those that the user is offered to look at."""
        return functions

    def notes(self) -> list[Note]:
        """Questions about the code, each with a link to where it is answered."""
        return []

    def summary(self, step: Step) -> dict[str, Text]:
        """A few variables in words, for a step's JSON."""
        return {}

    @property
    def source(self) -> Source:
        return source_of(self.file)

    def step_on(self, route: Route) -> Step:
        """The finest step that a line belongs to."""
        if route not in self._steps:
            outer = self.step_on(route[:-1]) if len(route) > 1 else None
            is_within = outer is None or outer.route == route[:-1]
            part = (outer or self.root).part_in_code(route[-1]) if is_within else None
            self._steps[route] = part or outer or self.root.child(0)
        return self._steps[route]

    def span_of(self, step: Step) -> travel.Span:
        """A step whose tag does not come up has the lines of the step that holds it."""
        return next(filter(None, (travel.span_of(self, it.route) for it in reversed(step.path))))

    def moment_at(self, route: Route) -> travel.Moment:
        """For a route that is known to come up."""
        moment = travel.moment_at(self, route)
        assert moment, route
        return moment

    def names(self, stack: Sequence[Call]) -> dict[str, Any]:
        """The fields of its object, and the variables of each call. A callee's hide the others."""
        names = dict(getattr(stack[0].names.get("self"), "__dict__", {}))
        for call in stack:
            names |= call.names
        return names

    def variables(self, stack: Sequence[Call]) -> Mapping[str, Any]:
        """Those of its numbers and lists that exist."""
        names, wanted = self.names(stack), (*self.numbers, *self.lists, *self.passing_lists)
        return {name: names[name] for name in wanted if name in names}

    def variables_after(self, step: Step) -> Mapping[str, Any]:
        return self.variables(self.moment_at(self.span_of(step).end).stack)

    def memory(self, step: Step) -> dict[str, Any]:
        """What exists after a step, as plain data."""
        held = self.variables_after(step)
        drawn = (self.holders(name, it) for name, it in held.items() if name not in self.numbers)
        entries = sum(len(holder.entries) for it in drawn for holder in each_of(it))
        if entries * self.slots_per_entry > MOST_SLOTS_TO_COPY:
            raise InputError("inside.too_much", n=f"{entries:,}", most=f"{MOST_SLOTS_TO_COPY:,}")
        return {
            name: value if name in self.numbers else self.as_plain_data(name, value)
            for name, value in held.items()
        }

    @property
    def slots_per_entry(self) -> int:
        return 1


def how_many(unit: str, entries: Sized) -> Message:
    return Message(f"inside.unit.{unit}", n=len(entries), written=f"{len(entries):,}")


def each_of(holders: Holder | list[Holder]) -> list[Holder]:
    return holders if isinstance(holders, list) else [holders]
