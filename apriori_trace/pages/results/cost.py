"""What the run cost, against brute force."""

from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import notes
from apriori_trace.pages.parts.history import cycle_chart
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.possible import possible_per_level
from apriori_trace.text import Message
from apriori_trace.trace.address import (
    level_address,
)
from apriori_trace.view.frame import Chart, Frame, Heading, Panel, Point, Row, Stack, Table
from apriori_trace.view.links import Fields, to_step

COLUMNS = "level", "possible", "merged", "pruned", "counted", "large", "calls"


def cost(run: Run, fields: Fields, look: Look) -> Frame:
    last, rows = run.last, run.setup.data.row_count
    levels = [level for level in last.levels if level.merged]
    figures = [
        (
            possible,
            len(level.merged),
            len(level.merged) - counted,
            counted,
            len(level.large),
            counted * rows,
        )
        for level, possible in zip(levels, possible_per_level(run.setup, len(levels)), strict=True)
        for counted in [len(level.candidates)]
    ]
    totals = [sum(column) for column in zip(*figures, strict=True)] or [0] * 6
    body = [
        Row([str(k), *(f"{figure:,}" for figure in line)], link=to_step(level_address(last, k)))
        for k, line in enumerate(figures, 1)
    ]
    body.append(Row([Message("results.all"), *(f"{total:,}" for total in totals)]))
    headings = [Heading(Message(f"results.cost.{column}"), "number") for column in COLUMNS]
    possible, _, pruned, counted, _, calls = (f"{total:,}" for total in totals)
    every_call = f"{sum(map(run.contained_by_calls, run.cycles)):,}"
    sentences = [
        Message("results.cost.saved", counted=counted, possible=possible, pruned=pruned),
        Message(
            "results.cost.slow" if len(run.cycles) > 1 else "results.cost.once",
            calls=calls,
            every=every_call,
            n=len(run.cycles),
        ),
    ]
    table = Table(Message("results.cost.title", n=last.number), headings, body, is_focus=True)
    bars = [
        Point(Message(f"results.cost.{column}"), x, float(total))
        for x, (column, total) in enumerate(zip(COLUMNS[1:-1], totals, strict=False), 1)
    ]
    totals_chart = Chart(Message("results.cost.totals"), "bars", bars)
    panels: list[Panel] = [table, totals_chart]
    if len(run.cycles) > 1:
        by_cycle = cycle_chart(run.cycles, "results.cost.chart", run.contained_by_calls)
        panels = [Stack(panels), by_cycle]
    return Frame(sentences, panels, notes=notes.those(notes.slow(run)))
