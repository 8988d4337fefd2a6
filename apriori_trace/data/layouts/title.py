"""Lines that are neither header nor data: a title above them, or units between them."""

import re
from collections.abc import Sequence

from apriori_trace.data import headings, lists
from apriori_trace.data.baskets import WORDS_FOR_NOTHING
from apriori_trace.data.choices import NO_CHOICES, Choices
from apriori_trace.data.columns import is_number
from apriori_trace.data.layouts.body import HALF, MOST, Body
from apriori_trace.data.layouts.first_line import HEADER, judge_first_line, returning
from apriori_trace.data.records import MOST_TITLE_LINES, Grid, Record

Records = Sequence[Record]

ROWS_TO_JUDGE_BY = 1_000
REMARK = re.compile(r"^#|[:：]|(?:\s+\S+){3}")


def body_for(grid: Grid, reading: Choices) -> Body:
    return Body(grid, without_title(grid, reading), bool(reading.header))


def without_title(grid: Grid, asked: Choices) -> Records:
    records = grid.sample
    has_no_header = asked.header is False or (asked.layout == "baskets" and not asked.header)
    longest = 0 if grid.has_ids or grid.is_bare else min(MOST_TITLE_LINES, len(records) - 2)
    for count in range(longest, 0, -1):
        title, rest = records[:count], records[count : count + ROWS_TO_JUDGE_BY]
        narrow = [line for line in title if not _is_lead_in(grid, line, rest)]
        if narrow and not _are_narrower(narrow, title[-1], rest[0]):
            continue
        if any(returning(line, records[count:]) or _starts_alike(line, rest[0]) for line in narrow):
            continue
        if all(map(_is_remark, narrow)) or _stands_alone(title, rest) or _all_have_ids(rest):
            return records[count:]
        if not has_no_header and _starts_with_header(grid, rest):
            return records[count:]
    return records


def _is_lead_in(grid: Grid, line: Record, rest: Records) -> bool:
    """A sentence, even if its commas have split it. A survey's header has sentences too."""
    text = " ".join(line.filled)
    if not headings.is_sentence(text) and not text.startswith(("# ", "% ")):
        return False
    ends_alike = sum(row.filled[-1][-1] == text[-1] in ".。" for row in rest) > len(rest) * HALF
    if ends_alike or len(returning(line, rest)) > len(line.filled) * HALF:
        return False
    is_as_wide = sum(row.fits(line.width) for row in rest) >= len(rest) * MOST
    if not is_as_wide or (line.width == 1 and lists.holds_list(rest[0].cells[0])):
        return True
    return headings.names_id_and_items(" ".join(rest[0].filled)) or grid.separator == " "


def _are_narrower(lines: Records, last: Record, below: Record) -> bool:
    is_set_apart = below.line > last.line + 1
    most = max(len(line.filled) for line in lines)
    if is_set_apart or all(line.cells[0].startswith("#") for line in lines):
        return most == 1 or most < len(below.filled)
    return most * 2 <= len(below.filled) and all(line.width <= most for line in lines)


def _starts_alike(line: Record, below: Record) -> bool:
    """With the same kind of id or number, and so is a short first row."""
    shape = headings.shape_of(line.filled[0])
    return "0" in shape and shape == headings.shape_of(below.filled[0])


def _is_remark(line: Record) -> bool:
    return len(line.filled) == 1 and bool(REMARK.search(line.filled[0][: headings.LONGEST]))


def _stands_alone(title: Records, rest: Records) -> bool:
    """Words and then an empty line, above rows that follow each other directly."""
    is_one_column = all(row.width == 1 and not lists.holds_list(row.cells[0]) for row in rest)
    words = [line.filled for line in title]
    is_title = all(len(cells) == 1 and (" " in cells[0] or not is_one_column) for cells in words)
    return is_title and rest[0].line - title[-1].line > rest[1].line - rest[0].line


def _all_have_ids(rows: Records) -> bool:
    return all(headings.is_transaction_id(row.cells[0]) for row in rows)


def _starts_with_header(grid: Grid, records: Records) -> bool:
    below = Body(grid, records, has_header=True)
    verdict = judge_first_line(grid, records, NO_CHOICES)
    if below.item_places or (below.width == 2 and headings.is_id_heading(below.headings[0])):
        return verdict == HEADER
    is_apart = below.fitting_share >= MOST and not returning(below.first, below.rows)
    return is_apart and True in verdict.may_be_header


def has_units(body: Body) -> bool:
    """Whether the row below the header has a unit above the numbers, and nothing above words."""
    if body.width < 2 or len(body.rows) < 3:
        return False
    units, *rows = body.rows
    found = 0
    for place, cell in enumerate(units.cells[: body.width]):
        values = [value for row in rows if (value := row.cell(place)) not in ("", "?")]
        is_word = cell.casefold() not in WORDS_FOR_NOTHING and not re.match(r"[\W\d]*\d|\?", cell)
        if cell and cell not in values and all(map(is_number, values)) and (is_word or cell == "-"):
            found += 1
        elif cell not in ("", "-") and (cell in values or not lists.is_bracketed(cell)):
            return False
    return found > 0
