"""The cycles side by side, as columns."""

from collections.abc import Callable, Sequence

from apriori_trace.mining.run import Cycle, Run
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.counters import MOST_NAMED_COLUMNS, evenly, titled
from apriori_trace.text import Message
from apriori_trace.trace.address import cycle_address
from apriori_trace.view.frame import Chart, Point, Threshold
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Role

MOST_WANTED_TO_DRAW = 20  # times the rules found. A higher line would flatten the columns.


def cycle_chart(
    cycles: Sequence[Cycle], title: str, figure: Callable[[Cycle], int], *lines: Threshold
) -> Chart:
    """The last of the cycles is lit."""
    shown = evenly(len(cycles))
    points = [
        Point(
            names.number(cycle.support),
            cycle.number,
            figure(cycle),
            Role.CURRENT if cycle is cycles[-1] else Role.PLAIN,
            to_step(cycle_address(cycle)),
        )
        for cycle in cycles[:: -shown.step][::-1]
    ]
    is_named = len(points) <= MOST_NAMED_COLUMNS
    x_title = Message("cycle.by_support" if is_named else "tables.cycle")
    title_shown = titled(Message(title), shown)
    return Chart(title_shown, "columns", points, x_title, thresholds=lines, is_named=is_named)


def rules_by_cycle(run: Run, last: Cycle) -> Chart:
    """The rules found, against the number that is wanted."""
    wanted, cycles = run.setup.options.num_rules, run.cycles[: last.number]
    line = Threshold(wanted, Message("cycle.wanted", n=wanted))
    fits = wanted <= MOST_WANTED_TO_DRAW * max(len(last.harvest.scores), 5)
    return cycle_chart(cycles, "cycle.rules_chart", lambda c: len(c.harvest.scores), *[line] * fits)
