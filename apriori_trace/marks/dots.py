"""Rows of the data as dots. Past a few dozen rows, the dots become a bar."""

from collections.abc import Sequence

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.view.marks import Bar, Dot, Dots, Role
from apriori_trace.view.options import ROWS

MOST_DOTS = 30


def rows_with(setup: Setup, itemset: Itemset) -> list[int]:
    bits = reversed(f"{setup.items.cover(itemset):b}")
    return [row for row, bit in enumerate(bits) if bit == "1"]


def horizon(setup: Setup, row: int) -> int:
    """How many rows a scan's picture has room for at a row. It doubles as the scan goes on.

    In the early rows of long data, a bar for all the rows would hardly move.
    """
    rows, room = setup.data.row_count, ROWS
    while room < row:
        room *= 2
    return rows if rows <= MOST_DOTS else min(room, rows)


def scanned(
    setup: Setup, itemset: Itemset, seen: int, rows: int, is_new: bool = False
) -> Dots | Bar:
    """A dot for each of the first rows, filled if the scan has found the itemset there.

    `is_new` says that the last row seen was read at this step.
    """
    items = setup.items
    if rows > MOST_DOTS:
        return Bar(items.count(itemset, seen) / rows, seen / rows)
    whole, body = items.cover(itemset), items.cover(items.body(itemset))

    def dot(row: int) -> Dot:
        if row >= seen:
            return Dot.UNREAD
        if whole >> row & 1:
            return Dot.NEW if is_new and row == seen - 1 else Dot.FULL
        return Dot.HALF if body >> row & 1 else Dot.EMPTY

    return Dots(list(map(dot, range(rows))))


def lined_up(
    count: int, room: int, role: Role = Role.PLAIN, lines: Sequence[float] = ()
) -> Dots | Bar:
    """Only the filled dots, pushed to the left. Specks show how many lack to the first line."""
    if room > MOST_DOTS:
        return Bar(count / room, 0, role, lines)
    lacking = max(0, round(lines[0] * room) - count) if lines else 0
    rest = [Dot.UNREAD] * lacking + [Dot.NONE] * (room - count - lacking)
    return Dots([Dot.FULL] * count + rest, role, lines)


def share(part: int, whole: int, room: int = 0) -> Dots | Bar:
    """In a list, `room` is the largest whole, so that the dots stand in columns."""
    if max(whole, room) > MOST_DOTS:
        return Bar(part / whole)
    return Dots([Dot.FULL] * part + [Dot.EMPTY] * (whole - part) + [Dot.NONE] * (room - whole))


def numbered(marks: Dots | Bar) -> Dots | Bar:
    """With each row's number in its dot, if they are few."""
    if isinstance(marks, Dots) and len(marks.dots) <= ROWS:
        return marks._replace(numbers=range(1, len(marks.dots) + 1))
    return marks
