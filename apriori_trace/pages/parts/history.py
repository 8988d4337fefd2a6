"""The cycles side by side, as a table and as bars."""

from collections.abc import Callable

from apriori_trace.mining.run import Cycle, Run
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.tables import HIDDEN, edges, window
from apriori_trace.text import Message
from apriori_trace.trace.address import (
    cycle_address,
)
from apriori_trace.view.frame import Chart, Heading, Mark, Role, Row, Table
from apriori_trace.view.links import to_step

MOST_BARS = 100
HEADINGS = [
    Heading(Message(f"tables.{key}"), "number")
    for key in ("cycle", "support", "needs", "large_itemsets", "rules_found")
]


def cycle_table(run: Run, current: Cycle, known: int) -> Table:
    """Up to the current cycle, of which only the first `known` columns are settled."""
    shown = window(current.number, current.number - 1)
    rows = []
    for cycle in run.cycles[shown.start : shown.stop]:
        figures = [cycle.needed, len(cycle.large), len(cycle.harvest.scores)]
        cells = [str(cycle.number), names.number(cycle.support), *map(str, figures)]
        if cycle is current:
            cells[known:] = [HIDDEN] * (len(cells) - known)
        role = Role.CURRENT if cycle is current else Role.PLAIN
        rows.append(Row(cells, role, to_step(cycle_address(cycle))))
    return Table(Message("tables.cycles"), HEADINGS, rows, *edges(shown, current.number))


def cycle_chart(
    run: Run,
    title: str,
    figure: Callable[[Cycle], int],
    *,
    up_to: int | None = None,
    line: tuple[float, Message] | None = None,
) -> Chart:
    last = len(run.cycles) if up_to is None else up_to
    first = max(0, last - MOST_BARS)
    marks = [
        Mark(
            Message("crumbs.cycle", n=cycle.number),
            cycle.number,
            figure(cycle),
            Role.CURRENT if cycle.number == up_to else Role.PLAIN,
            to_step(cycle_address(cycle)),
        )
        for cycle in run.cycles[first:last]
    ]
    x_title = Message("tables.last_cycles", n=MOST_BARS) if first else Message("tables.cycle")
    return Chart(Message(title), "columns", marks, x_title, lines=[line] if line else [])
