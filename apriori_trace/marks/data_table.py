"""The user's rows as chips: in a slot per attribute, or run on if they are long baskets."""

from collections.abc import Callable, Sequence

from apriori_trace.marks import names, slots
from apriori_trace.marks.cache import remembered
from apriori_trace.marks.tables import NUMBER
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Cell, Content, Group, Heading, Panel, Row, Table
from apriori_trace.view.links import Link
from apriori_trace.view.marks import Chips, Role
from apriori_trace.view.options import ViewOptions

ROOM = 26  # in ems, for data that is too wide to be shown whole


@remembered
def is_mostly_baskets(setup: Setup) -> bool:
    columns = setup.data.columns
    return 2 * sum(columns[a].is_basket_item for a in setup.attributes) > len(setup.attributes)


def data_table(
    setup: Setup,
    view: ViewOptions,
    title: Text | None = None,
    *,
    attributes: Sequence[int] | None = None,
    rows: Sequence[int] | None = None,
    current: int | None = None,
    stressed: Itemset = (),
    marked: Callable[[int], slots.Marked] = lambda row: slots.UNMARKED,
    role: Callable[[int], Role] = lambda row: Role.PLAIN,
    link: Callable[[int], Link | None] = lambda row: None,
    remark: Callable[[int], Cell] | None = None,
    room: float = ROOM,
) -> Table:
    """Data that is too wide always shows the attributes of the `stressed` items."""
    data = setup.data
    rows = range(data.row_count) if rows is None else rows
    title = title or Message("tables.data", n=f"{data.row_count:,}" if data.row_count > 1 else 1)
    wanted = setup.attributes if attributes is None else attributes
    plan = None
    if slots.whole_plan(setup):
        plan = slots.plan_of(setup, wanted)
    elif not is_mostly_baskets(setup) or len(wanted) == 1:
        plan = _first_columns(setup, wanted, stressed, room)
        if len(plan.attributes) < len(wanted):
            fitting = len(plan.attributes)
            title = Message("tables.some_columns", title=title, n=fitting, of=len(wanted))
    shown = view.window("data", len(rows), current or 0)
    body = []
    for row in rows[shown.rows.start : shown.rows.stop]:
        held = setup.items.in_row(row)
        if plan:
            mark: Content = slots.row_in_slots(setup, plan, row, marked(row))
        else:
            mark = basket(setup, held, stressed, marked(row), room)
        lit = Role.CURRENT if row == current else role(row)
        cells = [str(row + 1), mark, remark(row)] if remark else [str(row + 1), mark]
        body.append(Row(cells, lit, link(row), holds=held))
    headings = [NUMBER, slots.heading(setup, plan), *([Heading()] if remark else [])]
    widths = plan.widths if plan else ()
    return Table(title, headings, body, shown.folds, widths, is_aligned=True, part="context")


def data_alone(setup: Setup, view: ViewOptions, room: float = ROOM) -> list[Panel]:
    """A picture that is only the data."""
    return [data_table(setup, view, room=room).as_main().focused()]


def _first_columns(
    setup: Setup, wanted: Sequence[int], stressed: Itemset, room: float
) -> slots.Plan:
    chosen = {setup.items.attribute[item] for item in stressed}.intersection(wanted)
    for attribute in wanted:
        if chosen and sum(slots.plan_of(setup, {*chosen, attribute}).widths) > room:
            break
        chosen.add(attribute)
    return slots.plan_of(setup, chosen)


def basket(
    setup: Setup, held: Itemset, stressed: Itemset, marked: slots.Marked, room: float
) -> Group:
    """The items that fit on a line, with the stressed ones among them, and how many more it has."""
    chips = names.chips_of(setup)
    shown: list[int] = []
    for item in sorted(held, key=lambda item: item not in stressed):
        room -= sum(slots.chips_width(setup, (item,)))
        if room < 0 and shown and item not in stressed:
            break
        shown.append(item)
    side = [chips[item]._replace(role=marked.get(item, Role.PLAIN)) for item in sorted(shown)]
    rest = len(held) - len(shown)
    more = [Cell(Message("tables.more_items", n=rest), Role.MUTED)] if rest else []
    return Group([Cell(Chips(side)), *more])
