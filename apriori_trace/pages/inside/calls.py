"""The stack, and one function's code with its values beside it."""

from collections.abc import Iterator
from functools import cache

from apriori_trace.debugger.machine import Call, Seen
from apriori_trace.debugger.source import Function, Source
from apriori_trace.marks.names import exact
from apriori_trace.marks.tables import yes_or_no
from apriori_trace.pages.inside.cursor import Cursor
from apriori_trace.pages.inside.listing import code_of
from apriori_trace.text import Message, Text
from apriori_trace.trace.program import Program
from apriori_trace.view.frame import Cell
from apriori_trace.view.inside import CodeLine
from apriori_trace.view.links import Link
from apriori_trace.view.marks import Chips, Role


def summary_of(program: Program, call: Call) -> Iterator[Text]:
    """The itemset that it was called with, and how far its loops have got."""
    given = (program.shown(call.names[name]) for name in call.function.parameters[:2])
    yield from (it for it in given if isinstance(it, Chips))
    for loop, (turn, turns) in call.turns.items():
        if loop.tag:
            yield Message(f"inside.turn.{loop.tag}", n=f"{turn + 1:,}", of=f"{turns or 0:,}")


def code_lines(
    cursor: Cursor, function: Function, call: Call | None, chosen: str
) -> list[CodeLine]:
    """With no call, the function is not running, and so has no values."""
    program, here = cursor.program, "&".join(filter(None, (cursor.place, chosen)))
    signs = {function.line: "", **{it.line: it.sign for it in function.statements}}

    def filled(number: int, line: CodeLine) -> CodeLine:
        if number in signs:
            line = line._replace(link=Link(f"{here}&side=code&to={number}"))
        if not call or number not in call.seen:
            return line._replace(is_lit=bool(call and number == call.line))
        seen = call.seen[number]
        names = function.parameters if number == function.line else []
        values = _values(program, seen, signs[number], names)
        return line._replace(values=values, outcome=_outcome(seen), is_lit=number == call.line)

    return [filled(number, line) for number, line in code_of(program.source, function).items()]


def _values(program: Program, seen: Seen, sign: str, names: list[str]) -> list[Text]:
    shown = list(map(program.shown, seen.values))
    if sign:
        if shown[0] == shown[1] and isinstance(seen.values[0], float):
            shown = list(map(exact, seen.values))  # Rounding must not hide which is larger.
        compared = Message("inside.compared", left=shown[0], sign=sign, right=shown[1])
        return [compared] if all(shown) else []
    if names:
        named = zip(names, shown, strict=True)
        return [Message("inside.given", name=name, value=it) for name, it in named if it]
    return [it for it in shown if it]


def _outcome(seen: Seen) -> Cell | None:
    if seen.has_ended:
        return Cell(Message("inside.ended"), Role.MUTED)
    return None if seen.outcome is None else yes_or_no(seen.outcome)


@cache
def functions_of(source: Source, entry: str) -> list[Function]:
    """Those that a run can step into."""
    first = source.functions[entry]
    return [first, *source.called_by(first.statements)]
