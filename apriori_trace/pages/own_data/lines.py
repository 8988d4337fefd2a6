"""The user's text, with each line marked as data, a header or left out. A click changes one."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import groupby

from apriori_trace.data.choices import Choices, Reading
from apriori_trace.data.records import Line
from apriori_trace.data.selection import excluding, including
from apriori_trace.view.frame import LineMark, MarkedLine, MarkedText

FIRST_SHOWN, LAST_SHOWN = 100, 20  # of a long run of lines with one mark


def marked_text(reading: Reading) -> MarkedText:
    marks, lines = _marks(reading), list[MarkedLine | None]()
    for _, group in groupby(marks, key=marks.__getitem__):
        run = [MarkedLine(line.number, line.text, marks[line]) for line in group]
        is_long = len(run) > FIRST_SHOWN + LAST_SHOWN
        lines += [*run[:FIRST_SHOWN], None, *run[-LAST_SHOWN:]] if is_long else run
    first = min(_data_lines(reading), default=None)
    return MarkedText(lines, first.number if first and reading.header is False else None)


def _data_lines(reading: Reading) -> list[Line]:
    return sorted({*reading.sample} - {*reading.left_out})


def _marks(reading: Reading) -> dict[Line, LineMark]:
    marks: dict[Line, LineMark] = dict.fromkeys(reading.sample, "out")
    data: LineMark = "basket" if reading.layout in ("baskets", "list") else "data"
    for index, line in enumerate(_data_lines(reading)):
        marks[line] = "header" if reading.header and index < reading.header_count else data
        if line.span in _doubtful(reading):
            marks[line] = "doubtful"
    return marks


def _doubtful(reading: Reading) -> list[range]:
    return [line.span for line in reading.doubtful]


def with_line_changed(choices: Choices, found: Reading, number: int) -> Choices:
    """A header becomes data, data is left out, and a line that was left out becomes data.

    The header stays as it is shown, and lines that were in doubt are left out.
    """
    marks = _marks(found)
    line = next((line for line in marks if line.number == number), None)
    if line is None:
        return choices
    lines = reduce(
        excluding, _doubtful(found), found.lines if found.has_lines and found.lines else ""
    )
    header = found.header
    if marks[line] == "out":
        is_first = all(line < other for other in _data_lines(found))
        lines, header = including(lines, line.span), None if header and is_first else header
    elif marks[line] == "header" and found.header_count == 1:
        header = False
    else:
        lines = excluding(lines, line.span)
    return replace(choices, lines=lines, header=header) if lines else choices


def lines_as_chosen(unchosen: Reading, chosen: Reading, new: Reading) -> str | None:
    """The lines that are found in a new text, but for those that the user overruled in the old.

    A line is known by its text, since typing above it changes its number.
    """
    usual, wanted = _are_data(unchosen), _are_data(chosen)
    lines = new.lines if new.has_lines and new.lines else ""
    for line, name in zip(new.sample, _are_data(new), strict=True):
        if name in wanted and wanted[name] != usual.get(name):
            lines = (including if wanted[name] else excluding)(lines, line.span)
    return lines if lines and lines != new.lines else None


def _are_data(reading: Reading) -> dict[tuple[str, int], bool]:
    """For each line, by its text and by how many lines above it have that text too."""
    seen, left_out, marks = Counter[str](), set(reading.left_out), {}
    for line in reading.sample:
        marks[line.text, seen[line.text]] = line not in left_out
        seen[line.text] += 1
    return marks
