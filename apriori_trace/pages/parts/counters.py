"""Counts as bars: those of the commonest items, and those of a level's candidates."""

from collections.abc import Callable

from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Level
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.tables import window
from apriori_trace.text import Message
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Chart, Mark, Role


def judged(level: Level, index: int) -> Role:
    return Role.KEPT if level.candidates[index] in level.large else Role.DROPPED


def counter_chart(
    step: Step,
    level: Level,
    *,
    focus: int = 0,
    counter: Callable[[int], int] | None = None,
    role: Callable[[int], Role] | None = None,
    highest: int | None = None,
) -> Chart:
    """By default, the final counters with delete's verdicts."""
    setup, needed = step.setup, step.cycle.needed
    shown = window(len(level.candidates), focus)
    name = names.bare if level.k == 1 else names.brief
    marks = [
        Mark(
            name(setup, level.candidates[index]),
            index + 1,
            counter(index) if counter else level.counters[index],
            role(index) if role else judged(level, index),
        )
        for index in shown
    ]
    lines = [(needed, Message("delete.needs", n=needed))]
    if setup.most_for_itemset < setup.data.row_count:
        lines.append((setup.most_for_itemset, Message("delete.most", n=setup.most_for_itemset)))
    return Chart(
        Message("count.chart", k=level.k),
        "bars",
        marks,
        Message("count.position"),
        highest=highest or max(level.counters[shown.start : shown.stop], default=0),
        lines=lines,
        legend={Role.KEPT: Message("tables.kept"), Role.DROPPED: Message("tables.deleted")},
    )


def label_chart(setup: Setup) -> Chart:
    marks = [
        Mark(names.item(setup, item), x, setup.items.count((item,)))
        for x, item in enumerate(setup.items.commonest(12), 1)
    ]
    return Chart(Message("prepare.labels"), "bars", marks, highest=setup.data.row_count)
