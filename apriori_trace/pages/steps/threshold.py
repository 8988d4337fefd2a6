"""The textbook edition's start: the minimum support becomes a support count."""

from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.counters import label_chart
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.tables import HIDDEN, sums
from apriori_trace.text import Ask, Message
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Frame, Role


def threshold_sentence(run: Run) -> Message:
    rows, share, needed = run.setup.data.row_count, run.last.support, run.last.needed
    if run.setup.options.min_count is not None:
        return Message("threshold.count", needed=needed, rows=rows)
    percent, product = names.percent(share), names.share_of(share, rows)
    return Message("threshold.share", percent=percent, rows=rows, product=product, needed=needed)


def threshold_frame(step: Step, over: bool) -> Frame:
    setup, cycle = step.setup, step.cycle
    rows, percent = setup.data.row_count, names.percent(cycle.support)
    if setup.options.min_count is not None:
        return Frame([threshold_sentence(step.run)], [data_table(setup)], chart=label_chart(setup))
    product, needed = names.share_of(cycle.support, rows), Cell(str(cycle.needed), Role.MATCHED)
    working = sums(
        Message("cycle.the_sum"),
        (Message("threshold.minimum"), percent),
        (Message("cycle.times_rows", rows=rows), product if over else HIDDEN),
        (Message("threshold.at_least"), needed if over else HIDDEN),
    )
    said = (
        threshold_sentence(step.run) if over else Ask("ask.threshold", percent=percent, rows=rows)
    )
    return Frame([said], [data_table(setup), working], chart=label_chart(setup))
