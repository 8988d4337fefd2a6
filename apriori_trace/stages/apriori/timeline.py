"""The cycles side by side: the timeline, their charts, and the way from one to another."""

from collections.abc import Callable, Sequence
from functools import partial

from apriori_trace.marks import names
from apriori_trace.marks.charts import MOST_NAMED_COLUMNS, evenly, titled
from apriori_trace.mining.run import AprioriRun, Cycle
from apriori_trace.stages.apriori.address import cycle_address, level_address
from apriori_trace.text import Message
from apriori_trace.trace.address import named_number
from apriori_trace.trace.navigation import nearest_step, step_at
from apriori_trace.trace.step import Step
from apriori_trace.view.dial import Dial
from apriori_trace.view.frame import Cell, Chart, Point, Threshold
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import lit_if
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import Timeline

MOST_BARS = 30
MOST_WANTED_TO_DRAW = 20  # times the rules found. A higher line would flatten the columns.


def timeline(run: AprioriRun, step: Step, view: ViewOptions, knows_needed: bool) -> Timeline | None:
    cycle, cycles = _cycle_of(run, step), some_of(known_cycles(run, step, view), MOST_BARS)
    if not run.setup.edition.has_cycles or not cycles:
        return None
    if cycle and cycle not in cycles:
        cycles = sorted([*cycles, cycle], key=lambda each: each.number)
    busiest = max(len(each.found.large) for each in cycles) or 1
    heights = [0 if view.asks else (len(each.found.large) / busiest) ** 0.5 for each in cycles]
    current = cycles.index(cycle) if cycle else None
    dial = None
    if view.can_drag and len(cycles) > 1:
        stops = list(enumerate(same_stage(run, step, each) for each in cycles))
        name = Message("player.dial.cycle")
        shown = Message("cycle.title", n=(cycle or cycles[0]).number)
        dial = Dial("cycle", name, shown, current or 0, 0, len(cycles) - 1, stops=stops)
    if not cycle:
        return Timeline(heights, current, Cell(Message("player.cycles", n=len(run.cycles))), dial)
    number = Message("player.cycle_of", n=cycle.number, of=len(run.cycles))
    label = Message(
        "player.cycle_needs" if knows_needed else "player.cycle_at",
        cycle=step.path[0].title if view.asks else number,
        support=names.number(cycle.support),
        needed=cycle.needed,
    )
    return Timeline(heights, current, Cell(label, link=step.path[0].link()), dial)


def _cycle_of(run: AprioriRun, step: Step) -> Cycle | None:
    number = step.path[0].index
    return run.cycles[number - 1] if 1 <= number <= len(run.cycles) else None


def known_cycles(run: AprioriRun, step: Step, view: ViewOptions) -> Sequence[Cycle]:
    """With Ask first on, the cycles to come are not known yet."""
    return run.cycles[: step.path[0].index] if view.asks else run.cycles


def some_of(cycles: Sequence[Cycle], most: int) -> list[Cycle]:
    """Of very many cycles, some at even intervals, and the last."""
    return [*cycles[: -1 : -(-len(cycles) // most) or 1], *cycles[-1:]]


def same_stage(run: AprioriRun, step: Step, other: Cycle) -> str:
    """The place of the step's stage in another cycle, or in its last level if it has fewer."""
    cycle, below = _cycle_of(run, step), step.path[1:]
    if not cycle or not below:
        return to_step(cycle_address(other)).place
    if (index := named_number("k", below[0].name, len(cycle.levels))) is None:
        return to_step(cycle_address(other, below[0].name)).place
    k, last = index + 1, len(other.levels)
    address = level_address(other, min(k, last), below[1].name if below[1:] else "")
    if k <= last:
        return to_step(address).place
    nearest, is_exact = nearest_step(step.root, address)
    return (nearest if is_exact else nearest.child(0)).link().place


def cycle_chart(
    cycles: Sequence[Cycle], title: str, height: Callable[[Cycle], int], *lines: Threshold
) -> Chart:
    """The last of the cycles is lit."""
    shown = evenly(len(cycles))
    points = [
        Point(
            names.number(cycle.support),
            cycle.number,
            height(cycle),
            lit_if(cycle is cycles[-1]),
            to_step(cycle_address(cycle)),
        )
        for cycle in cycles[:: -shown.step][::-1]
    ]
    is_named = len(points) <= MOST_NAMED_COLUMNS
    x_title = Message("cycle.by_support" if is_named else "tables.cycle")
    title_shown = titled(Message(title), shown)
    return Chart(title_shown, "columns", points, x_title, thresholds=lines, is_named=is_named)


def rules_by_cycle(run: AprioriRun, last: Cycle) -> Chart:
    """The rules found, against the number that is wanted."""
    wanted, cycles = run.setup.options.num_rules, run.cycles[: last.number]
    fits = wanted <= MOST_WANTED_TO_DRAW * max(len(last.found.scores), 5)
    lines = [Threshold(wanted, Message("cycle.wanted", n=wanted))] if fits else []
    return cycle_chart(cycles, "cycle.rules_chart", lambda it: len(it.found.scores), *lines)


def chart_after(run: AprioriRun, cycle: Step, view: ViewOptions) -> Callable[[], Chart] | None:
    """For the end of a cycle: the rules of each cycle so far or, in the first, their ranking."""
    if cycle.index == 1:
        return step_at(cycle, "rank").chart(view)
    return partial(rules_by_cycle, run, run.cycles[cycle.index - 1]) if view.over else None
