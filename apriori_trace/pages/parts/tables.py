"""The tables that several scenes share. Each is cut to a window before it is built."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.pages.parts import names
from apriori_trace.text import Message, Text
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Heading, Role, Row, Table
from apriori_trace.view.links import Link, to_step

WINDOW = 60
HIDDEN = "?"  # an outcome that the class is still to predict

COUNTER = Heading(Message("tables.counter"), "number", 4.4)


def window(total: int, focus: int = 0, size: int = WINDOW) -> range:
    """The page that holds the focus. Pages, unlike a sliding window, keep the rows still.

    >>> window(total=150, focus=130)
    range(120, 150)
    """
    start = max(0, min(focus, total - 1)) // size * size
    return range(start, min(start + size, total))


def edges(
    shown: range, total: int, link: Callable[[int], Link | None] = lambda index: None
) -> tuple[Cell | None, Cell | None]:
    """The lines that count the rows hidden above and below. Each links to the nearest one."""

    def edge(key: str, count: int, nearest: int) -> Cell | None:
        return Cell(Message(key, n=f"{count:,}"), Role.MUTED, link(nearest)) if count else None

    above = edge("tables.above", shown.start, shown.start - 1)
    return above, edge("tables.below", total - shown.stop, shown.stop)


def number_heading(highest: int) -> Heading:
    return Heading("#", "number", max(2.6, 1.6 + 0.5 * len(str(highest))))


def child_link(parent: Step) -> Callable[[int], Link]:
    return lambda index: to_step(parent.child(index).address)


class Extra(NamedTuple):
    """What a scene adds to an itemset's row."""

    cells: Sequence[Cell | Text] = ()
    role: Role = Role.PLAIN


def itemset_table(
    setup: Setup,
    title: Text,
    itemsets: Sequence[Itemset],
    *,
    total: int | None = None,
    focus: int = 0,
    headings: Sequence[Heading] = (),
    extra: Callable[[int], Extra] = lambda index: Extra(),
    link: Callable[[int], Link | None] = lambda index: None,
    vectors: bool = False,
    brief: bool = False,
    weight: float = 1,
    list_name: str = "",
) -> Table:
    """The first `total` itemsets, numbered and named."""
    total = len(itemsets) if total is None else total
    shown = window(total, focus)
    rows = []
    for index in shown:
        cells, role = extra(index)
        vector = [names.vector(setup, itemsets[index])] if vectors else []
        name = (names.brief if brief else names.bare)(setup, itemsets[index])
        rows.append(Row([str(index + 1), name, *vector, *cells], role, link(index)))
    slots = min(len(setup.items.slots), names.MOST_SLOTS)
    m_items = [Heading("m_items", "code", max(5, 1.5 * slots + 0.6))] if vectors else []
    columns = [number_heading(total), Heading(Message("tables.itemset")), *m_items, *headings]
    return Table(title, columns, rows, *edges(shown, total, link), weight=weight, name=list_name)


def shows_whole_vectors(setup: Setup) -> bool:
    return len(setup.items.slots) <= names.MOST_SLOTS and not setup.is_textbook


def sums(title: Text, *lines: tuple[Text, Cell | Text], weight: float = 1) -> Table:
    """A table for a calculation: a label and a value in each row."""
    return Table(title, [], [Row(line) for line in lines], weight=weight)


def verdict(key: str, role: Role, **values: object) -> Cell:
    return Cell(Message(key, **values), role)


def yes_or_no(holds: bool) -> Cell:
    return verdict("common.yes", Role.KEPT) if holds else verdict("common.no", Role.DROPPED)
