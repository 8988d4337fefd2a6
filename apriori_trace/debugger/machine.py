"""Runs a file one statement at a time, and stops wherever its reader stops.

Python evaluates each statement. This module only walks the loops, the branches and the calls, so
that it can pass over work whose result is already known.
"""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from apriori_trace.debugger.route import ENDED, Route, Scope
from apriori_trace.debugger.source import RESULT, RETURNED, Function, Source, Statement

ALL = sys.maxsize  # turns
JUMPS = ast.Break, ast.Continue, ast.Return

Jump = type[ast.stmt] | None
Running = Generator[Route, None, Jump]


class Seen(NamedTuple):
    """What a line gave when it ran."""

    values: tuple[Any, ...] = ()
    outcome: bool | None = None  # of a test
    has_ended: bool = False  # of a `for` loop


@dataclass(eq=False)
class Call:
    """A frame of the stack."""

    function: Function
    names: dict[str, Any]  # its variables, on top of the file's own names
    at: Route = ()
    statement: Statement | None = None  # None while it is at its `def`
    seen: dict[int, Seen] = field(default_factory=dict)  # by line, in the loops' current turns
    turns: dict[Statement, tuple[int, int | None]] = field(default_factory=dict)  # which, of
    called: Function | None = None  # by its current line

    @property
    def line(self) -> int:
        return (self.statement or self.function).line

    @property
    def is_at_loop(self) -> bool:
        return bool(self.statement and self.statement.is_loop)

    def in_hand(self) -> list[Any]:
        """What its lines have given. A turn of a loop forgets what the turn before gave."""
        return [value for seen in self.seen.values() for value in seen.values]

    def go_to(self, statement: Statement, at: Route) -> None:
        self.statement, self.at, self.called = statement, at, None


class Guide(Protocol):
    """What the machine needs to know about one run."""

    @property
    def source(self) -> Source: ...

    def start(self) -> tuple[Any, ...]:
        """The function to run, and then its arguments."""

    def skip(self, machine: Machine, at: Route, done: int) -> int:
        """Give the variables the values that they have once this loop has had `done` turns.

        It returns the number of turns that it has really brought them to. A statement counts as
        a loop of one turn, and is asked even if `done` is 0, since it may be too large to run.
        """


class Machine:
    def __init__(self, guide: Guide, goal: Route) -> None:
        self.guide, self.stack = guide, list[Call]()
        self.goal = goal
        # Once the goal is reached, this says which statements must not be skipped.
        self.cares: Callable[[Statement], bool] | None = None
        self.has_missed = False  # whether one of those made a call that was too large to run

    def lines(self) -> Iterator[Route]:
        """The route of each line, just after it has run."""
        function, *arguments = self.guide.start()
        lines = self._call(function, arguments, Scope(()))
        next(lines)  # The first function's `def` belongs to no step.
        return lines

    def assign(self, name: str, value: object) -> None:
        """For a guide. A parameter changes for the caller too, which has it by the same name."""
        for call in reversed(self.stack):
            call.names[name] = value
            if name not in call.function.parameters:
                break

    def _call(self, callee: Any, arguments: list[Any], scope: Scope) -> Generator[Route, None, Any]:
        source = self.guide.source
        if callee.__module__ != source.names["__name__"]:  # Only its name is one of the file's.
            return callee(*arguments)
        function = source.functions[callee.__qualname__]
        if hasattr(callee, "__self__"):
            arguments = [callee.__self__, *arguments]
        given = dict(zip(function.parameters, arguments, strict=True))
        call = Call(function, source.names | given, scope.take(""))
        call.seen[function.line] = Seen(tuple(arguments))
        if self.stack:
            self.stack[-1].called = function
        self.stack.append(call)
        yield call.at
        yield from self._block(function.body, scope)
        return self.stack.pop().names.get(RETURNED)

    def _block(self, statements: Sequence[Statement], scope: Scope) -> Running:
        for statement in statements:
            run = self._loop if statement.is_loop else self._line
            if jump := (yield from run(statement, scope)):
                return jump
        return None

    def _line(self, statement: Statement, scope: Scope) -> Running:
        call, kind, value = self.stack[-1], statement.kind, None
        call.go_to(statement, scope.take(statement.tag))
        if statement.tag:
            scope = Scope(call.at)
        if not (statement.tag and self._skips_line(statement, call.at)):
            if statement.call:
                callee, *arguments = eval(statement.call, call.names)
                call.names[RESULT] = yield from self._call(callee, arguments, scope)
            value = eval(statement.code, call.names)
        if kind is ast.Return:
            call.names[RETURNED] = value
        self._note(statement, bool(value) if kind is ast.If else None)
        yield call.at
        if kind is ast.If:
            return (yield from self._block(statement.body if value else statement.orelse, scope))
        return kind if kind in JUMPS else None

    def _loop(self, loop: Statement, scope: Scope) -> Running:
        call, is_for, turn = self.stack[-1], loop.kind is ast.For, 0
        items = self._items(loop) if is_for else ()
        while True:
            if skipped := self._skip_turns(loop, scope, len(items) - turn if is_for else ALL):
                scope.count(loop.tag, skipped)
                turn, items = turn + skipped, self._items(loop) if is_for else ()
            if not (turn < len(items) if is_for else eval(loop.code, call.names)):
                break
            for statement in loop.within():
                call.seen.pop(statement.line, None)
            if loop.takes:
                call.names[RESULT] = items[turn]
                eval(loop.takes, call.names)
            call.go_to(loop, scope.take(loop.tag))
            call.turns[loop] = turn, len(items) if is_for else None
            self._note(loop, True if loop.code.co_names and not is_for else None)
            yield call.at
            jump = yield from self._block(loop.body, Scope(call.at) if loop.tag else scope)
            del call.turns[loop]
            if jump in (ast.Break, ast.Return):
                return jump if jump is ast.Return else None
            turn += 1
        call.go_to(loop, scope.take(loop.tag and loop.tag + ENDED))
        call.seen[loop.line] = Seen(has_ended=True) if is_for else Seen(outcome=False)
        yield call.at
        return (yield from self._block(loop.orelse, scope))

    def _items(self, loop: Statement) -> Sequence[Any]:
        items = eval(loop.code, self.stack[-1].names)
        return items if isinstance(items, Sequence) else list(items)

    def _note(self, statement: Statement, outcome: bool | None) -> None:
        call = self.stack[-1]
        values = eval(statement.shows, call.names) if statement.shows else ()
        call.seen[statement.line] = Seen(values, outcome)

    def _skips_line(self, statement: Statement, at: Route) -> bool:
        done = int(self._first_needed(statement, at) > at[-1][1])
        is_skipped = self.guide.skip(self, at, done) > 0
        self.has_missed |= bool(is_skipped and self.cares and not done and statement.callee)
        return is_skipped

    def _skip_turns(self, loop: Statement, scope: Scope, left: int) -> int:
        """Returns how many were skipped."""
        if not loop.tag:
            return 0
        at = scope.peek(loop.tag)
        done = at[-1][1]
        # To step back from the end of a loop, its last turn must have run.
        ends_here = self.goal[:-1] == at[:-1] and self.goal[-1][0] == loop.tag + ENDED
        wanted = min(self._first_needed(loop, at), done + left - ends_here)
        return max(self.guide.skip(self, at, wanted) - done, 0) if wanted > done else 0

    def _first_needed(self, statement: Statement, at: Route) -> int:
        """The first of its turns that must really run."""
        if self.cares:
            return 0 if self.cares(statement) else ALL
        depth = len(at) - 1
        if len(self.goal) <= depth or self.goal[:depth] != at[:depth]:
            return ALL
        tag, turn = self.goal[depth]
        if tag != at[depth][0]:
            return ALL
        # To step back from the start of a turn, the turn before must have run.
        return turn - 1 if len(self.goal) == len(at) else turn
