"""The textbook edition's start: the minimum support becomes a support count."""

from dataclasses import replace

from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import dots, names
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.tables import HIDDEN, sums
from apriori_trace.text import Ask, Message
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Frame, Heading, Panel, Row, Stack, Table
from apriori_trace.view.marks import Role


def threshold_sentence(run: Run) -> Message:
    rows, share, needed = run.setup.data.row_count, run.last.support, run.last.needed
    if run.setup.options.min_count is not None:
        return Message("threshold.count", needed=needed, rows=rows)
    percent, product = names.percent(share), names.share_of(share, rows)
    return Message("threshold.share", percent=percent, rows=rows, product=product, needed=needed)


def threshold_frame(step: Step, look: Look) -> Frame:
    setup, cycle = step.setup, step.cycle
    rows, percent = setup.data.row_count, names.percent(cycle.support)
    needed = Cell(str(cycle.needed), Role.MATCHED)
    if setup.options.min_count is not None:
        given = sums("", (Message("threshold.given"), needed))
        return Frame(
            [threshold_sentence(step.run)], needed_picture(step, replace(look, over=True), given)
        )
    working = sums(
        "",
        (Message("cycle.support"), percent),
        (
            Message("cycle.times_rows", rows=rows),
            names.share_of(cycle.support, rows) if look.over else HIDDEN,
        ),
        (Message("threshold.at_least"), needed if look.over else HIDDEN),
    )
    said = (
        threshold_sentence(step.run)
        if look.over
        else Ask("ask.threshold", percent=percent, rows=rows)
    )
    return Frame([said], needed_picture(step, look, working))


def needed_picture(step: Step, look: Look, working: Table) -> list[Panel]:
    """The data, the sum, and the count that is needed as a share of the rows' dots."""
    rows, needed = step.setup.data.row_count, step.cycle.needed * look.over
    words = Message("threshold.dots", n=f"{needed:,}" if look.over else HIDDEN, rows=f"{rows:,}")
    share = Table(
        "",
        [Heading()],
        [Row([dots.share(min(needed, rows), rows)]), Row([Cell(words, Role.MUTED)])],
        part="lead",
    )
    return [
        data_table(step.setup, look),
        Stack([replace(working, part="lead", is_focus=True), share]),
    ]
