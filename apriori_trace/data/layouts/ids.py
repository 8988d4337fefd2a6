"""Whether the first cell of each row names the row, or is one of its items."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from apriori_trace.data.headings import is_id_shape, is_transaction_id, names_id_and_items, shape_of
from apriori_trace.data.records import Record
from apriori_trace.data.traits import DATE

# So many rows in a pattern may be chance, but it is worth asking. Many more cannot be.
ROWS_FOR_DOUBT = 4
ROWS_FOR_CERTAINTY = 20
UNLIKELY = 0.01


class Ids(Enum):
    NO = 0
    MAYBE = 1
    YES = 2


def first_cells_as_ids(rows: Sequence[Sequence[str]], are_full: bool) -> Ids:
    """Ids differ in kind from the items, or count up, or never occur again.

    >>> first_cells_as_ids([["T1", "tea"], ["T2", "jam", "tea"]], are_full=False)
    <Ids.YES: 2>
    >>> first_cells_as_ids([["1", "7"], ["2", "4", "7"], ["3", "4"], ["4", "7"]], are_full=False)
    <Ids.MAYBE: 1>
    """
    firsts = [cells[0] if cells else "" for cells in rows]
    others = Counter(cell for cells in rows for cell in cells[1:] if cell)
    different, steps = len(set(firsts)), rising_steps(firsts)
    if different < 2 or not others or not all(firsts):
        return Ids.NO
    is_long = different >= ROWS_FOR_CERTAINTY
    if _are_another_kind(set(firsts), set(others)) or (steps == {1} and is_long):
        return Ids.YES
    are_new = different == len(firsts)
    count_up = (len(steps - {0}) == 1 or (steps and is_long)) and (are_new or are_full)
    share_seen_once = (list(others.values()).count(1) + 1) / (others.total() + 2)
    never_return = others.keys().isdisjoint(firsts) and share_seen_once**different < UNLIKELY
    is_pattern = count_up or (are_new and never_return)
    return Ids.MAYBE if is_pattern and different >= ROWS_FOR_DOUBT else Ids.NO


def with_corner(records: Sequence[Record]) -> Sequence[Record]:
    """With an empty heading above the rows' names, where R and pandas print none."""
    header, *rows = records
    names = [row.cells[0] for row in rows]
    are_named = rising_steps(names) == {1} or all(map(is_transaction_id, names))
    is_one_short = are_named and rows[1:] and all(row.width == header.width + 1 for row in rows)
    is_row = header.cells[0] != "0" and shape_of(header.cells[0]) in map(shape_of, names[:1])
    if not is_one_short or is_row or names_id_and_items(" ".join(header.filled)):
        return records
    return [Record(header.line, ("", *header.cells)), *rows]


def rising_steps(cells: Sequence[str]) -> set[int]:
    """The differences between whole numbers that never fall. Empty for any other cells."""
    if not all(cell.isdecimal() and len(cell) < 30 for cell in cells):
        return set()
    steps = {after - before for before, after in pairwise(map(int, cells))}
    return steps if min(steps, default=-1) >= 0 else set()


def _are_another_kind(firsts: set[str], others: set[str]) -> bool:
    """Whether they are like T1, numbers or dates, and the others are not. a1 is like b1."""
    if all(map(DATE.fullmatch, firsts)):
        return not any(map(DATE.fullmatch, others))
    shape, *more = set(map(shape_of, firsts))
    if more or "0" not in shape or shape == "0.0":
        return False
    other_shapes = set(map(shape_of, others))
    is_plainly_id = is_transaction_id(shape.rstrip(":：.")) or not any(map(str.isalpha, shape))
    if is_plainly_id:
        return shape not in other_shapes
    return is_id_shape(shape) and not any("0" in other for other in other_shapes)
