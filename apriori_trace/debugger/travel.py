"""Going to a moment of a run, and finding the moments around it.

Each question runs the file again from its start. That is quick, since nearly all of it is skipped.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from apriori_trace.debugger.machine import Call, Guide, Machine
from apriori_trace.debugger.route import ENDED, Route, begins_with
from apriori_trace.debugger.source import Source, Statement


class Moment(NamedTuple):
    """The state just after a line has run."""

    stack: list[Call]
    previous: Route | None  # in the same call, or else in its caller
    inner: Route | None  # the first line of the call that this line made
    inner_end: Route | None  # and the last

    @property
    def at(self) -> Route:
        return self.stack[-1].at

    @property
    def outer(self) -> Route | None:
        return self.stack[-2].at if len(self.stack) > 1 else None

    @property
    def tag(self) -> str:
        """Of its line. The end of a loop has none."""
        statement = self.stack[-1].statement
        return statement.tag if statement and not self.at[-1][0].endswith(ENDED) else ""


class Span(NamedTuple):
    """The lines whose routes begin alike."""

    before: Route  # the line in front of them or, if they are a turn of a loop, the loop's own
    end: Route  # the last of them that has a tag


def first_line(guide: Guide) -> Route:
    return next(Machine(guide, (("", 0),)).lines())


def moment_at(guide: Guide, route: Route) -> Moment | None:
    """None if the run never gets there."""
    machine = Machine(guide, route)
    passed: list[tuple[int, Route]] = []
    for at in machine.lines():
        depth = len(machine.stack)
        if at == route:
            inner = None
            inner_end = passed[-1][1] if passed and passed[-1][0] > depth else None
            while passed and passed[-1][0] > depth:
                _, inner = passed.pop()
            return Moment(machine.stack, passed[-1][1] if passed else None, inner, inner_end)
        passed.append((depth, at))
    return None


def span_of(guide: Guide, start: Route) -> Span | None:
    machine, before, last = Machine(guide, start), None, None
    for at in machine.lines():
        statement = machine.stack[-1].statement
        if at == start and machine.stack[-1].is_at_loop:
            before = at
        if not begins_with(at, start):
            if last:
                break
            before = at
        elif statement and statement.tag:
            last = at
    return Span(before or last, last) if last else None


def next_line(guide: Guide, moment: Moment) -> Route | None:
    """It steps over calls."""
    machine, lines = _after(guide, moment)
    depth = len(moment.stack)
    machine.cares = lambda statement: len(machine.stack) <= depth and bool(statement.body)
    return next((at for at in lines if len(machine.stack) <= depth), None)


def next_run_of(
    guide: Guide, moment: Moment, wanted: set[int], gives_up: Callable[[], bool]
) -> Route | None:
    """When one of these lines next runs, or None if none does. It may raise TimeoutError."""
    machine, lines = _after(guide, moment)
    machine.cares = lambda statement: not wanted.isdisjoint(_lines_within(guide.source, statement))
    for at in lines:
        if machine.stack[-1].line in wanted:
            return at
        if machine.has_missed or gives_up():
            raise TimeoutError
    return None


def _after(guide: Guide, moment: Moment) -> tuple[Machine, Iterator[Route]]:
    machine = Machine(guide, moment.at)
    lines = machine.lines()
    while next(lines) != moment.at:
        pass
    return machine, lines


@cache
def _lines_within(source: Source, statement: Statement) -> frozenset[int]:
    """Its own lines, and those of every function that it may lead into."""
    statements = list(statement.within())
    called = source.called_by(statements)
    statements += [it for function in called for it in function.statements]
    return frozenset(it.line for it in statements) | {function.line for function in called}
