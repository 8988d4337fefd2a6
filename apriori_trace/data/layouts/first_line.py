"""Whether the first line is a header. A header's cells do not come back as values below it."""

import re

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.columns import is_number
from apriori_trace.data.layouts.body import FEW, HALF, MOST, SOME, Body
from apriori_trace.data.layouts.ids import Ids, rising_steps
from apriori_trace.data.layouts.lists import holds_list
from apriori_trace.data.traits import FLAGS
from apriori_trace.data.wording import some
from apriori_trace.text import Message


def is_header(below: Body, whole: Body, asked: Choices) -> bool | Message:
    """Or why that is in doubt, which it never is if the user chose a layout or columns."""
    first = below.first
    if asked.layout == "table" or asked.names_a_heading or _numbers_its_columns(below):
        return True
    is_one_column = whole.widest == 1 and whole.list_share(0) >= HALF and not below.holds_numbers(0)
    listing = [p for p in range(2) if whole.widest <= 2 and (is_one_column or whole.holds_lists(p))]
    is_list = any(holds_list(first.cell(p)) or whole.list_share(p) == 1 for p in listing)
    opens_set = re.match(r"\{[^}]*$", first.cells[0])
    if is_list or opens_set or (whole.ids is Ids.YES and first == whole.first):
        return False
    if listing and first.filled == ("0",):  # pandas heads a Series so.
        return True
    names_ids = first.width == 2 and headings.is_id_heading(first.cells[0])
    is_named = headings.is_items_heading if is_one_column else headings.is_items_title
    if (names_ids or (first.width <= 2 and is_named(first.filled[-1]))) and not below.returning:
        return True
    if asked.layout or asked.columns_named:
        is_basket = first.cells[0][-1:].isdecimal() or holds_list(first.cell(1)) or below.returning
        return asked.may_have_header and not is_basket
    return _by_what_comes_back(below)


def _numbers_its_columns(below: Body) -> bool:
    """Whether the line is like `V1,V2,V3` or `0,1,2`, and those are not a basket's items."""
    names = [below.headings[index] for index in below.item_slots]
    if not all(map(is_number, names)):
        return set(names).isdisjoint(below.returning)
    if rising_steps(names) != {1} or int(names[0]) > 1:
        return False
    if not any(is_number(cell) for index in below.item_slots for cell in below.columns[index]):
        return below.widest == below.width
    is_above_answers = len(names) > 2 and below.repeating_share > HALF
    is_from_pandas = names[0] == "0" and below.short_share > 0
    return below.fitting_share == 1 and (is_above_answers or is_from_pandas)


def _by_what_comes_back(below: Body) -> bool | Message:
    first, back = below.first.filled, below.returning
    share = len(back) / len(set(first))
    if below.fitting_share < 1:
        return share <= HALF and _is_damaged_table(below)
    copies = [row.line for row in below.rows if row.filled == first]
    others = {cell for row in below.rows if row.filled != first for cell in row.cells}
    if first[1:] and 0 < len(copies) < len(below.rows) * HALF and others.isdisjoint(first):
        return Message("data.doubt.header_again", line=copies[0])  # as when files are joined
    if share > HALF and not _is_above_marks(below):
        return False
    if share > SOME:
        return Message("data.doubt.some_return", cells=some(back))
    if all(map(is_number, first)):
        are_years = len(rising_steps(first)) == 1 and len(first[0]) == 4
        are_alike = below.columns[1] and below.holds_numbers(1) and not are_years
        return Message("data.doubt.numbers") if are_alike else True
    if below.widest == 1 and below.list_share(0) and below.reused_share(0) > SOME:
        return Message("data.doubt.lists")
    is_numbered = len(set(map(headings.shape_of, first))) == 1 and not back
    is_unlike = is_numbered or below.holds_numbers(1) or below.ids is Ids.YES
    return Message("data.doubt.shared") if below.is_like_baskets and not is_unlike else True


def _is_above_marks(below: Body) -> bool:
    """Whether several words stand above columns of yes and no, or of ticks that repeat the word."""
    columns = [(name, set(below.columns[index])) for index, name in enumerate(below.headings)]
    words = [(name, cells) for name, cells in columns if cells and name.casefold() not in FLAGS]
    flags = sum(set(map(str.casefold, cells)) <= FLAGS for _, cells in words)
    ticks = sum(cells == {name} for name, cells in words)
    return flags > 1 or (below.has_gaps and ticks >= len(words) - (below.ids is not Ids.NO))


def _is_damaged_table(below: Body) -> bool:
    """Whether rows of unequal length are a table with a mistake in it, and not baskets."""
    first, widths = below.first, {row.width for row in below.rows}
    may_be_baskets = not below.repeating_share and below.shared_share > 0
    needed = 1 - FEW if may_be_baskets and (below.returning or first.width < 3) else MOST
    if below.repeating_share > HALF or below.fitting_share >= needed:
        return True
    keeps_a_width = below.fitting_share >= HALF or len(widths) == 1 or max(widths) <= first.width
    is_words = first.width > 1 and not all(map(is_number, first.filled))
    return is_words and keeps_a_width and not may_be_baskets and not below.returning
