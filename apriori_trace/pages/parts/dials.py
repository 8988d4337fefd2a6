"""The sliders, the timeline and the line that a counter must reach."""

from apriori_trace.mining import metrics
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle, Run
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.look import Look
from apriori_trace.text import Message
from apriori_trace.trace.navigation import same_stage
from apriori_trace.trace.outline import WholeCycle
from apriori_trace.trace.progress import knows_needed
from apriori_trace.trace.step import Step
from apriori_trace.view.dial import Dial
from apriori_trace.view.frame import Cell
from apriori_trace.view.links import to_step
from apriori_trace.view.screen import Timeline

MOST_BARS = 30

# The lowest value, the highest and the step of each metric's slider
RANGES = {
    metrics.CONFIDENCE: (0, 1, 0.01),
    metrics.LIFT: (0, 4, 0.05),
    metrics.LEVERAGE: (0, 0.25, 0.005),
    metrics.CONVICTION: (0, 5, 0.05),
}


def metric_dial(setup: Setup) -> Dial:
    metric, minimum = setup.options.metric, setup.options.min_score
    low, high, step = RANGES[metric]
    name, shown = names.metric(metric.name), names.minimum(setup)
    return Dial("min_metric", name, shown, minimum, min(low, minimum), max(high, minimum), step)


def sliders(run: Run) -> list[Dial]:
    """In Weka's editions, the timeline is the slider for the support."""
    setup, options, rows = run.setup, run.setup.options, run.setup.data.row_count
    metric = metric_dial(setup)
    if options.min_count is not None:
        count = options.min_count
        shown = Message("player.dial.of", n=count, rows=rows)
        return [
            Dial("needed", Message("player.dial.count"), shown, count, 1, max(rows, count)),
            metric,
        ]
    if setup.is_textbook or (options.delta == 1 and len(run.cycles) == 1):
        share = options.lower_bound_min_support
        shown_share = names.percent(share) if setup.is_textbook else names.exact(share)
        support = Dial(
            "lower_bound_min_support", Message("tables.support"), shown_share, share, 0.01, 1, 0.01
        )
        return [support, metric]
    return [metric]


def needed_dial(step: Step, look: Look, room: int) -> Dial | None:
    """Dragging the line changes the threshold, or in a run of many cycles goes to another cycle."""
    run, needed = step.run, step.cycle.needed
    if not look.can_drag:
        return None
    dial = Dial("needed", Message("player.dial.needed"), str(needed), needed, 0, room)
    if run.setup.is_textbook or run.setup.options.delta == 1:
        return dial
    k = step.level.k
    cycles = [c for c in _known(step, look) if k <= len(c.levels) and c.levels[k - 1].candidates]
    by_count = {cycle.needed: cycle for cycle in [*reversed(_evenly(cycles, 100)), step.cycle]}
    stops = [(count, to_step(same_stage(step, cycle)).place) for count, cycle in by_count.items()]
    return dial._replace(stops=sorted(stops))


def timeline(step: Step, look: Look) -> Timeline | None:
    run, setup = step.run, step.setup
    cycle = step.cycle if step.within(WholeCycle) else None
    cycles = _evenly(_known(step, look), MOST_BARS)
    if setup.is_textbook or not cycles:
        return None
    if cycle and cycle not in cycles:
        cycles = sorted([*cycles, cycle], key=lambda each: each.number)
    busiest = max(len(each.large) for each in cycles) or 1
    heights = [0 if look.asks else (len(each.large) / busiest) ** 0.5 for each in cycles]
    current = cycles.index(cycle) if cycle else None
    dial = None
    if look.can_drag and len(cycles) > 1:
        stops = [
            (index, to_step(same_stage(step, each)).place) for index, each in enumerate(cycles)
        ]
        shown = Message("crumbs.cycle", n=(cycle or cycles[0]).number)
        dial = Dial(
            "cycle",
            Message("player.dial.cycle"),
            shown,
            current or 0,
            0,
            len(cycles) - 1,
            stops=stops,
        )
    label = (
        _label(step, cycle, look) if cycle else Cell(Message("player.cycles", n=len(run.cycles)))
    )
    return Timeline(heights, current, label, dial)


def _label(step: Step, cycle: Cycle, look: Look) -> Cell:
    number: Message = Message("player.cycle_of", n=cycle.number, of=len(step.run.cycles))
    if look.asks:
        number = Message("crumbs.cycle", n=cycle.number)
    key = "player.cycle_needs" if knows_needed(step, look.over) else "player.cycle_at"
    text = Message(key, cycle=number, support=names.number(cycle.support), needed=cycle.needed)
    return Cell(text, link=to_step(step.path[0].address))


def _known(step: Step, look: Look) -> list[Cycle]:
    """With Ask first on, the cycles to come are not known yet."""
    cycles = list(step.run.cycles)
    return cycles[: step.path[0].index] if look.asks else cycles


def _evenly(cycles: list[Cycle], most: int) -> list[Cycle]:
    """Of very many cycles, some at even intervals, and the last."""
    return [*cycles[: -1 : -(-len(cycles) // most) or 1], *cycles[-1:]]
