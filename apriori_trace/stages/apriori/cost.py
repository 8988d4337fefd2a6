"""What the run cost, against brute force."""

from apriori_trace.marks.notes import those
from apriori_trace.marks.possible import possible_per_level
from apriori_trace.mining.run import AprioriRun
from apriori_trace.stages.apriori import notes
from apriori_trace.stages.apriori.address import level_address
from apriori_trace.stages.apriori.timeline import cycle_chart
from apriori_trace.text import Message
from apriori_trace.view.frame import Chart, Frame, Heading, Panel, Point, Row, Stack, Table
from apriori_trace.view.links import to_step

COLUMNS = "level", "possible", "merged", "pruned", "counted", "large", "calls"


def cost(run: AprioriRun) -> Frame:
    last, rows = run.last, run.setup.data.row_count
    levels = [level for level in last.levels if level.merged]
    lines = []
    for level, possible in zip(levels, possible_per_level(run.setup, len(levels)), strict=True):
        merged, counted = len(level.merged), len(level.candidates)
        large = len(level.large)
        lines.append((possible, merged, merged - counted, counted, large, counted * rows))
    totals = [sum(column) for column in zip(*lines, strict=True)] or [0] * 6
    body = [
        Row([str(k), *(f"{number:,}" for number in line)], link=to_step(level_address(last, k)))
        for k, line in enumerate(lines, 1)
    ]
    body.append(Row([Message("results.all"), *(f"{total:,}" for total in totals)]))
    headings = [Heading(Message(f"cost.{column}"), "number") for column in COLUMNS]
    written = {name: f"{total:,}" for name, total in zip(COLUMNS[1:], totals, strict=True)}
    every = f"{sum(map(run.contained_by_calls, run.cycles)):,}"
    key = "cost.slow" if len(run.cycles) > 1 else "cost.once"
    sentences = [Message(it, **written, every=every, n=last.number) for it in ("cost.saved", key)]
    table = Table(Message("cost.title", n=last.number), headings, body, is_focus=True)
    bars = [
        Point(Message(f"cost.{column}"), x, float(total))
        for x, (column, total) in enumerate(zip(COLUMNS[1:-1], totals, strict=False), 1)
    ]
    totals_chart = Chart(Message("cost.totals"), "bars", bars)
    panels: list[Panel] = [table, totals_chart]
    if len(run.cycles) > 1:
        by_cycle = cycle_chart(run.cycles, "cost.chart", run.contained_by_calls)
        panels = [Stack(panels), by_cycle]
    return Frame(sentences, panels, notes=those(notes.slow(run)))
