"""How the data was read: its size and its first rows, before anything is mined."""

from collections.abc import Sequence
from itertools import accumulate, takewhile

from apriori_trace.data.codes import MISSING
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.marks.names import TINTS
from apriori_trace.marks.slots import ROOM_FOR_SLOTS, slot_width
from apriori_trace.marks.tables import NUMBER
from apriori_trace.text import Message, Name
from apriori_trace.view.frame import Cell, Content, Group, Heading, Row, Table
from apriori_trace.view.marks import Chip, Chips, Remark, Role, Slots
from apriori_trace.view.options import ViewOptions

ROWS = 9
MOST_ITEMS = 12  # of a basket that is too wide for slots
NARROWEST_SLOT = 4.6  # in ems, for the kind of a table's column


def preview(data: Dataset, view: ViewOptions) -> Table:
    widths = [_width(column) for column in data.columns[:40]]
    fitting = len(list(takewhile(lambda room: room <= ROOM_FOR_SLOTS, accumulate(widths))))
    runs_on = data.is_baskets and fitting < len(data.columns)
    columns, shown = data.columns[:fitting], view.window("rows", data.row_count, size=ROWS)
    rows = [
        Row([str(row + 1), _basket(data, row) if runs_on else _in_slots(columns, row)])
        for row in shown.rows
    ]
    heading, folds = Heading(), shown.folds
    if not data.is_baskets:
        heading = Heading(Slots([Remark(Name(column.name)) for column in columns]))
        rows.insert(0, Row(["", Slots(list(map(_kind, columns)))], Role.MUTED))
        if hidden := len(data.columns) - fitting:
            folds.append(Cell(Message("own.more_columns", n=hidden)))
    title = Message(
        "own.baskets" if data.is_baskets else "own.table",
        name=Name(data.name[:60]),
        rows=f"{data.row_count:,}",
        columns=f"{len(data.columns):,}",
    )
    return Table(title, [NUMBER, heading], rows, folds, widths[:fitting])


def _width(column: Column) -> float:
    return slot_width(column) if column.is_basket_item else max(slot_width(column), NARROWEST_SLOT)


def _kind(column: Column) -> Remark:
    kind = Message(f"own.kind.{column.kind}", n=len(column.labels))
    return Remark(kind, Role.PLAIN if column.kind == "nominal" else Role.DROPPED)


def _in_slots(columns: Sequence[Column], row: int) -> Slots:
    def content(attribute: int, column: Column) -> Chip | Remark | None:
        if (code := column.codes[row]) == MISSING:
            return None if column.is_basket_item else Remark("?", Role.MUTED)
        label = column.name if column.is_basket_item else column.labels[code]
        return Chip(attribute, "", label, attribute % TINTS)

    return Slots([content(*pair) for pair in enumerate(columns)])


def _basket(data: Dataset, row: int) -> Content:
    held = data.filled_in(row)
    chips = [Chip(a, "", data.columns[a].name, a % TINTS) for a in held[:MOST_ITEMS]]
    more = Cell(Message("tables.more_items", n=len(held) - len(chips)), Role.MUTED)
    return Group([Cell(Chips(chips)), more] if len(held) > len(chips) else [Cell(Chips(chips))])
