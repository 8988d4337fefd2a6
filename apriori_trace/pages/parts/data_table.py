"""The user's rows: a column per attribute, or for baskets a list per row."""

from collections.abc import Callable, Container, Mapping, Sequence

from apriori_trace.data.codes import MISSING
from apriori_trace.mining.prepare import Setup
from apriori_trace.pages.parts.memory import remembered
from apriori_trace.pages.parts.tables import edges, number_heading, window
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.frame import Cell, Chips, Heading, Role, Row, Table
from apriori_trace.view.links import Link
from apriori_trace.why.vocabulary import item_name

ROWS = 30
MOST_COLUMNS = 8
MOST_CHIPS = 12


@remembered
def is_mostly_baskets(setup: Setup) -> bool:
    columns = setup.data.columns
    return 2 * sum(columns[a].is_basket_item for a in setup.attributes) > len(setup.attributes)


def data_table(
    setup: Setup,
    title: Text | None = None,
    *,
    attributes: Sequence[int] | None = None,
    rows: Sequence[int] | None = None,
    current: int | None = None,
    stressed: Sequence[int] = (),
    roles: Callable[[int], Mapping[int, Role]] = lambda row: {},
    link: Callable[[int], Link | None] = lambda row: None,
    size: int = ROWS,
) -> Table:
    """`stressed` attributes are never cut from a wide table. `roles` marks cells of a row."""
    data = setup.data
    attributes = setup.attributes if attributes is None else attributes
    rows = range(data.row_count) if rows is None else rows
    title = title or Message("tables.data", n=data.row_count)
    as_baskets = is_mostly_baskets(setup) and len(attributes) > 1
    columns = _first(attributes, stressed, MOST_COLUMNS if len(attributes) <= MOST_COLUMNS else 4)
    if as_baskets:
        headings = [Heading(Message("tables.items"))]
    else:
        headings = [Heading(Name(data.columns[attribute].name)) for attribute in columns]
        if len(columns) < len(attributes):
            title = Message("tables.some_columns", title=title, n=len(columns), of=len(attributes))

    wanted = set(attributes)

    def cells(row: int) -> Sequence[Cell | Chips]:
        if as_baskets:
            return [_basket(setup, row, wanted, stressed, roles(row), whole=row == current)]
        return [_cell(setup, row, attribute, roles(row)) for attribute in columns]

    number = number_heading(data.row_count) if as_baskets else Heading("#", "number")
    shown = window(len(rows), current or 0, size)
    body = [
        Row([str(row + 1), *cells(row)], Role.CURRENT if row == current else Role.PLAIN, link(row))
        for row in rows[shown.start : shown.stop]
    ]
    return Table(title, [number, *headings], body, *edges(shown, len(rows), link))


def _first(attributes: Sequence[int], stressed: Sequence[int], most: int) -> list[int]:
    chosen = [attribute for attribute in attributes if attribute in stressed]
    others = [attribute for attribute in attributes if attribute not in stressed]
    return sorted(chosen + others[: max(0, most - len(chosen))])


def _cell(setup: Setup, row: int, attribute: int, roles: Mapping[int, Role]) -> Cell:
    column = setup.data.columns[attribute]
    if column.codes[row] == MISSING:
        return Cell("?", roles.get(attribute, Role.MUTED))
    return Cell(column.labels[column.codes[row]], roles.get(attribute, Role.PLAIN))


def _basket(
    setup: Setup,
    row: int,
    attributes: Container[int],
    stressed: Sequence[int],
    roles: Mapping[int, Role],
    whole: bool,
) -> Chips:
    data = setup.data
    present = [attribute for attribute in data.filled_in(row) if attribute in attributes]
    is_whole = whole or len(present) <= MOST_CHIPS
    shown = _first(present, stressed, 5 * MOST_CHIPS if is_whole else MOST_CHIPS // 2)
    chips = [
        Cell(item_name(data, (a, data.columns[a].codes[row])), roles.get(a, Role.PLAIN))
        for a in shown
    ]
    rest = [Cell(f"+{len(present) - len(shown)}", Role.MUTED)] if shown != present else []
    return Chips(chips + rest)
