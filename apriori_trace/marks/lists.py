"""Lists of itemsets side by side, as the books draw them: C1 → L1 → C2 → L2 …"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from apriori_trace.marks import names, slots
from apriori_trace.marks.tables import NUMBER
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Cell, Flow, Heading, Row, Table
from apriori_trace.view.links import Link
from apriori_trace.view.options import ViewOptions

ROOM = 88  # in ems, for the boxes of one line
ROOM_AROUND_A_LIST = 6
MOST_BOXES = 14  # Of more lists, the last are shown.
ROWS_IN_ONE_LINE, ROWS_IN_TWO_LINES, ROWS_THAT_WRAP = 12, 5, 2


class NamedList(NamedTuple):
    name: str
    arrow: Text  # that leads to it
    itemsets: Sequence[Itemset]
    counter: Callable[[int], Cell]  # of the itemset at an index
    link: Callable[[Itemset], Link | None]


def side_by_side(setup: Setup, view: ViewOptions, lists: Sequence[NamedList]) -> Flow:
    """On one line if they fit, or else on two. Failing that, each chip has a line of its own."""
    lists = lists[-MOST_BOXES:]
    widths = [_width(setup, each.itemsets) for each in lists]
    per_line, size = len(lists), ROWS_IN_ONE_LINE
    if sum(widths) > ROOM:
        per_line = next(n for n in range(len(lists) + 1) if sum(widths[:n]) >= sum(widths[n:]))
        size = ROWS_IN_TWO_LINES
        if max(sum(widths[:per_line]), sum(widths[per_line:])) > ROOM:
            per_line, size = -(-len(lists) // 2), ROWS_THAT_WRAP
    boxes = [_box(setup, view, each, size) for each in lists]
    arrows = [each.arrow for each in lists[1:]]
    return Flow(boxes, arrows, max(per_line, 1), wraps=size == ROWS_THAT_WRAP, is_focus=True)


def _width(setup: Setup, itemsets: Sequence[Itemset]) -> float:
    widths = (sum(slots.chips_width(setup, it)) for it in itemsets[:ROWS_IN_ONE_LINE])
    return ROOM_AROUND_A_LIST + max(widths, default=0)


def _box(setup: Setup, view: ViewOptions, listed: NamedList, size: int) -> Table:
    shown, rows = view.window(listed.name, len(listed.itemsets), size=size), []
    for index in shown.rows:
        itemset = listed.itemsets[index]
        cells = names.bare(setup, itemset, slots.identity(itemset)), listed.counter(index)
        rows.append(Row(cells, link=listed.link(itemset), items=itemset))
    title = Message("tables.box", name=listed.name, n=f"{len(listed.itemsets):,}")
    return Table(title, [Heading(), NUMBER], rows, shown.folds)
