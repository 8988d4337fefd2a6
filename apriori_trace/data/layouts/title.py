"""Lines that are neither header nor data: a title above them, or units between them."""

import re
from collections.abc import Sequence

from apriori_trace.data import headings
from apriori_trace.data.baskets import WORDS_FOR_NOTHING
from apriori_trace.data.choices import NO_CHOICES, Choices
from apriori_trace.data.columns import MISSING_CELLS, is_number
from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.body import HALF, MOST, Body
from apriori_trace.data.layouts.first_line import HEADER, judge_first_line, returning
from apriori_trace.data.layouts.ids import rising_steps
from apriori_trace.data.records import MOST_TITLE_LINES, Grid, Record

Records = Sequence[Record]

ROWS_TO_JUDGE_BY = 1_000
NO_UNITS = (*WORDS_FOR_NOTHING, "unknown", "missing", "未知", "缺失")


def body_for(grid: Grid, reading: Choices) -> Body:
    return Body(grid, without_title(grid, reading), bool(reading.header))


def without_title(grid: Grid, asked: Choices) -> Records:
    has_no_header = asked.header is False or (asked.layout == "baskets" and not asked.header)
    most = 0 if grid.has_ids or grid.is_bare else min(MOST_TITLE_LINES, len(grid.sample) - 2)
    counts = (n for n in range(most, 0, -1) if _is_title(grid, n, None if has_no_header else asked))
    records = grid.sample[next(counts, 0) :]
    return records if has_no_header else _with_corner(records)


def _is_title(grid: Grid, count: int, for_header: Choices | None) -> bool:
    """Whether this many lines at the top are a title.

    Each must be a sentence, or narrower than the data. `for_header` is what the user has chosen,
    unless that rules out a header.
    """
    title, below = grid.sample[:count], grid.sample[count:]
    rest = below[:ROWS_TO_JUDGE_BY]
    if any(_starts_alike(line, rest[0]) for line in title):
        return False
    if for_header and _names_the_columns(rest[0], for_header) and not returning(rest[0], title):
        return all(len(line.filled) < len(rest[0].filled) for line in title)
    narrow = [line for line in title if not _is_lead_in(grid, line, rest)]
    if narrow and not _are_narrower(narrow, title[-1], rest[0]):
        return False
    if any(returning(line, below) for line in narrow):
        return False
    return (
        all(len(line.filled) == 1 and headings.is_remark(line.filled[0]) for line in narrow)
        or _stands_alone(title, rest)
        or all(headings.is_transaction_id(row.cells[0]) for row in rest)
        or (for_header is not None and _starts_with_header(grid, rest))
    )


def _names_the_columns(line: Record, asked: Choices) -> bool:
    """Whether the line has the headings that the user named, or those of a sales export."""
    named = {name for name in asked.columns_named if not str(name).isdecimal()}
    has_ids = any(map(headings.is_purchase_heading, line.filled))
    has_items = any(map(headings.is_product_heading, line.filled))
    return named <= set(line.filled) if named else has_ids and has_items and line.width > 2


def _with_corner(records: Records) -> Records:
    """Add an empty heading above the rows' names, where R and pandas print none."""
    header, *rows = records
    names = [row.cells[0] for row in rows]
    are_named = rising_steps(names) == {1} or all(map(headings.is_transaction_id, names))
    is_one_short = len(rows) > 1 and all(row.width == header.width + 1 for row in rows)
    is_first_row = is_one_short and _starts_alike(header, rows[0]) and header.cells[0] != "0"
    if not (is_one_short and are_named) or is_first_row:
        return records
    if returning(header, rows) or headings.names_id_and_items(" ".join(header.filled)):
        return records
    return [Record(header.line, ("", *header.cells)), *rows]


def _is_lead_in(grid: Grid, line: Record, rest: Records) -> bool:
    """Whether the line is a sentence that its commas have split, and not a survey's header."""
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
    """Whether the line starts with the same kind of id as the rows, and so is a short row."""
    shape = headings.shape_of(line.filled[0])
    return "0" in shape and shape == headings.shape_of(below.filled[0])


def _stands_alone(title: Records, rest: Records) -> bool:
    """Whether an empty line sets these words apart from rows that have none between them."""
    is_one_column = all(row.width == 1 and not lists.holds_list(row.cells[0]) for row in rest)
    words = [line.filled for line in title]
    is_title = all(len(cells) == 1 and (" " in cells[0] or not is_one_column) for cells in words)
    return is_title and rest[0].line - title[-1].line > rest[1].line - rest[0].line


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
        values = [value for row in rows if (value := row.cell(place)) not in MISSING_CELLS]
        is_word = cell.casefold() not in NO_UNITS and not re.match(r"[\W\d]*\d|\?", cell)
        if cell and cell not in values and all(map(is_number, values)) and (is_word or cell == "-"):
            found += 1
        elif cell not in ("", "-") and (cell in values or not lists.is_bracketed(cell)):
            return False
    return found > 0
