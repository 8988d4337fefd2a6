"""Whether the first cell of each row names the row, or is one of its items."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from apriori_trace.data.headings import is_id_shape, is_transaction_id, shape_of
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
    """Whether the first cells are ids.

    Ids differ in kind from the items, or count up, or never occur again.

    >>> first_cells_as_ids([["T1", "tea"], ["T2", "jam", "tea"]], are_full=False)
    <Ids.YES: 2>
    >>> first_cells_as_ids([["1", "7"], ["2", "4", "7"], ["3", "4"], ["4", "7"]], are_full=False)
    <Ids.MAYBE: 1>
    """
    firsts = [cells[0] if cells else "" for cells in rows]
    others = Counter(cell for cells in rows for cell in cells[1:] if cell)
    different = len(set(firsts))
    if different < 2 or not others or not all(firsts):
        return Ids.NO
    if _are_another_kind(set(firsts), set(others)):
        return Ids.YES
    steps = rising_steps(firsts)
    if steps == {1} and different >= ROWS_FOR_CERTAINTY:
        return Ids.YES
    if different < ROWS_FOR_DOUBT:
        return Ids.NO
    is_new_each_time = different == len(firsts)
    counts_up = len(steps - {0}) == 1 or (bool(steps) and different >= ROWS_FOR_CERTAINTY)
    if counts_up and (is_new_each_time or are_full):
        return Ids.MAYBE
    never_return = is_new_each_time and others.keys().isdisjoint(firsts)
    share_seen_once = (list(others.values()).count(1) + 1) / (others.total() + 2)
    return Ids.MAYBE if never_return and share_seen_once**different < UNLIKELY else Ids.NO


def rising_steps(cells: Sequence[str]) -> set[int]:
    """The differences between whole numbers that never fall. Empty for any other cells."""
    if not all(cell.isdecimal() and len(cell) < 30 for cell in cells):
        return set()
    steps = {after - before for before, after in pairwise(map(int, cells))}
    return steps if min(steps, default=-1) >= 0 else set()


def _are_another_kind(firsts: set[str], others: set[str]) -> bool:
    """Whether the first cells are like T1, numbers or dates, and the other cells are not.

    With a1 before b1, they are of the same kind.
    """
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
