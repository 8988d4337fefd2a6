"""A report on screen, a page at a time."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from apriori_trace.text import Message
from apriori_trace.view.frame import Action, Cell, Listing
from apriori_trace.view.links import Link, to_results

REPORT_LINES = 150
REPORT_ACTIONS = (
    Action(Message("player.copy_report"), "copy", Link("what=report")),
    Action(Message("player.download_report"), "download", Link("what=report")),
)


def to_line(number: int, field: str = "") -> Link:
    return to_results("report", line=number, field=field)


def page_of(lines_from: Callable[[int], Iterator[Sequence[Cell]]], line: int) -> Listing:
    """The page that holds a line, counted from 1. `lines_from` skips so many lines."""
    start = max(0, line - 1) // REPORT_LINES * REPORT_LINES
    lines = list(islice(lines_from(start), REPORT_LINES + 1))
    folds = [Cell(Message("tables.earlier"), link=to_line(start))] if start else []
    if len(lines) > REPORT_LINES:
        folds.append(Cell(Message("tables.later"), link=to_line(start + REPORT_LINES + 1)))
    return Listing(Message("tables.report_title"), lines[:REPORT_LINES], folds, is_focus=True)
