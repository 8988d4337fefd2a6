"""The calls, the code and the memory, put together."""

from apriori_trace.pages.inside.calls import code_lines, functions_of, summary_of
from apriori_trace.pages.inside.cursor import Cursor
from apriori_trace.pages.inside.memory import memory_at
from apriori_trace.text import Message
from apriori_trace.view.frame import Action, Cell
from apriori_trace.view.inside import Inside, StackLine
from apriori_trace.view.links import Fields, Link, place, whole_number
from apriori_trace.view.marks import lit_if
from apriori_trace.view.options import ViewOptions


def chosen_code(fields: Fields) -> str:
    """The part of a place that says whose code is on show: a call's, or any function's."""
    return place(call=whole_number(fields, "call"), function=fields.get("function", "")[:60])


def inside_at(
    cursor: Cursor,
    view: ViewOptions,
    fields: Fields,
    *,
    has_memory: bool = True,
    steps_by_line: bool = False,
) -> Inside:
    program, stack = cursor.program, cursor.moment.stack
    functions = functions_of(program.source, program.entry)
    depth = whole_number(fields, "call")
    call = stack[depth - 1] if 1 <= depth <= len(stack) else stack[-1]
    function = next((it for it in functions if it.name == fields.get("function")), call.function)
    running = call if function is call.function else None
    running = running or next((it for it in reversed(stack) if it.function is function), None)

    def to(**chosen: object) -> Link:
        return view.link_with(place(**chosen))

    lines = [
        StackLine(
            Cell(it.function.node.name, lit_if(it is running), to(call=depth)),
            list(summary_of(program, it)),
            program.original(it.function),
        )
        for depth, it in enumerate(stack, 1)
    ]
    if not running:
        name = Cell(function.node.name, lit_if(True))
        lines.append(StackLine(name, [Message("inside.idle")], program.original(function)))
    main_class, _, _ = program.entry.rpartition(".")
    menu = [
        Cell(it.name.removeprefix(f"{main_class}."), lit_if(it is function), to(function=it.name))
        for it in program.listed(functions)
    ]
    download = Action(Message("inside.download", file=program.file), "download", Link("what=code"))
    memory = memory_at(cursor, view) if has_memory else None
    code = code_lines(cursor, function, running, view.chosen)
    return Inside(lines, code, menu, download, memory, steps_by_line)
