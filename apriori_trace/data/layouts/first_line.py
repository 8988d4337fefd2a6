"""Whether the first line is a header."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.columns import is_number
from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.body import HALF, MOST, SOME, Body
from apriori_trace.data.layouts.ids import Ids, rising_steps
from apriori_trace.data.records import Grid, Record
from apriori_trace.data.wording import some
from apriori_trace.text import Message


class FirstLine(NamedTuple):
    may_be_header: tuple[bool, ...]
    doubt: Message | None = None


SET_IN_PIECES = re.compile(r"(?<![^\s\0])\{[^{}\0]*+\0[^{}]*+\}$")

HEADER = FirstLine((True,))
DATA = FirstLine((False,))


def judge_first_line(grid: Grid, records: Sequence[Record], asked: Choices) -> FirstLine:
    """Whether the first line is a header.

    If the user chose a layout or columns, the answer is never in doubt.
    """
    if asked.header is not None:
        return FirstLine((asked.header,))
    below = Body(grid, records, has_header=True)
    if asked.layout == "table" or asked.names_a_heading:
        return HEADER
    verdict = _by_its_kind(below, Body(grid, records, has_header=False))
    if asked.layout == "baskets":
        return verdict or DATA
    if asked.layout or asked.columns_named:
        first = below.first
        is_basket = first.cells[0][-1:].isdecimal() or lists.holds_list(first.cell(1))
        return verdict or (DATA if is_basket or returning(first, below.rows) else HEADER)
    return verdict or _by_what_comes_back(below)


def returning(first: Record, rows: Sequence[Record]) -> list[str]:
    """The line's cells that also occur as values below it. A heading does not."""
    absent = set(first.filled)
    for row in rows:
        absent.difference_update(absent.intersection(row.cells))
        if not absent:
            break
    return [cell for cell in dict.fromkeys(first.filled) if cell not in absent]


def _by_its_kind(below: Body, whole: Body) -> FirstLine | None:
    """Judge by the line's words.

    Names for baskets and items make a header, and a line like all the others is data.
    """
    first = below.first
    if _numbers_its_columns(below):
        return HEADER
    splits_a_set = SET_IN_PIECES.search("\0".join(first.filled))
    if (
        splits_a_set
        or whole.ids is Ids.YES
        or all(lists.is_in_brackets(row.filled) for row in whole.rows)
    ):
        return DATA
    if whole.widest == 1 and whole.list_share(0) >= HALF and not below.holds_numbers(0):
        [cell] = first.filled
        is_heading = headings.is_items_heading(cell) and not lists.holds_list(cell)
        return HEADER if is_heading and not returning(first, below.rows) else DATA
    if below.widest == 2 and lists.holds_list(first.cell(1)) and whole.parts_recombine(1):
        return DATA
    names_ids = first.width == 2 and headings.is_id_heading(first.cells[0])
    names_items = first.width <= 2 and headings.is_items_title(first.filled[-1])
    return HEADER if (names_ids or names_items) and not returning(first, below.rows) else None


def _numbers_its_columns(below: Body) -> bool:
    """Whether the line is like `V1,V2,V3` or `0,1,2`, and those are not a basket's items."""
    names = [below.headings[place] for place in below.item_places]
    if not all(map(is_number, names)):
        return not returning(Record(0, tuple(names)), below.rows)
    if rising_steps(names) != {1} or int(names[0]) > 1:
        return False
    if not any(is_number(cell) for place in below.item_places for cell in below.column(place)):
        return below.widest == below.width
    is_above_answers = len(names) > 2 and below.repeating_share > HALF
    is_from_pandas = names[0] == "0" and below.short_share > 0
    return below.fitting_share == 1 and (is_above_answers or is_from_pandas)


def _by_what_comes_back(below: Body) -> FirstLine:
    first = below.first
    back = returning(first, below.rows)
    share = len(back) / len(set(first.filled))
    if below.fitting_share < 1:
        return HEADER if share <= HALF and _is_damaged_table(below, bool(back)) else DATA
    if line := _line_of_repeated_header(below):
        return _in_doubt("header_again", line=line)
    if share > HALF and not _is_ticked_with_names(below):
        return DATA
    if share > SOME:
        return _in_doubt("some_return", cells=some(back))
    if all(map(is_number, first.filled)):
        are_alike = below.width > 1 and below.rows and below.holds_numbers(1)
        counts_up = len(rising_steps(first.filled)) == 1 and len(first.filled[0]) == 4  # years
        return _in_doubt("numbers") if are_alike and not counts_up else HEADER
    is_numbered = len(set(map(headings.shape_of, first.filled))) == 1 and not back
    is_unlike_rows = is_numbered or below.holds_numbers(1) or below.ids is Ids.YES
    return _in_doubt("shared") if below.is_like_baskets and not is_unlike_rows else HEADER


def _in_doubt(reason: str, **values: object) -> FirstLine:
    return FirstLine((True, False), Message(f"data.doubt.{reason}", **values))


def _line_of_repeated_header(below: Body) -> int | None:
    """Where the whole first line comes again, as it does when files are joined."""
    first = below.first
    copies = [row for row in below.rows if row.filled == first.filled]
    others = [row for row in below.rows if row.filled != first.filled]
    is_rare = first.width > 1 and len(others) > len(copies) > 0
    return copies[0].line if is_rare and not returning(first, others) else None


def _is_ticked_with_names(below: Body) -> bool:
    """Whether each cell is empty or repeats its column's heading, and the rows have gaps."""
    is_ticked = all(
        set(below.column(p)) <= {name}
        for p, name in enumerate(below.headings)
        if p or below.ids is Ids.NO
    )
    return is_ticked and below.has_gaps


def _is_damaged_table(below: Body, any_comes_back: bool) -> bool:
    """Whether rows of unequal length are a table with a mistake in it, and not baskets."""
    first = below.first
    as_long = sum(len(row.cells) == len(first.cells) for row in below.rows) / len(below.rows)
    if first.width < len(first.cells) and as_long == 1:  # padded, the first line too
        as_long = 0
    if below.repeating_share > HALF or as_long >= MOST:
        return True
    if all(map(is_number, first.filled)):
        return False
    widths = {row.width for row in below.rows}
    keeps_a_width = as_long >= HALF or len(widths) == 1 or max(widths) <= first.width
    return first.width > 1 and not any_comes_back and keeps_a_width
