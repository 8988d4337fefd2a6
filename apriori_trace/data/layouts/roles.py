"""Which columns of a sales export may name the baskets, and which may hold the items."""

from collections.abc import Iterable, Sequence

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.body import HALF, MOST, Body
from apriori_trace.data.layouts.ids import ROWS_FOR_DOUBT, Ids, rising_steps
from apriori_trace.data.traits import FLAGS

MOST_OFFERED = 3  # of either kind of column
FEWEST_LINES_A_BASKET = 1.5  # on average, for columns that no heading vouches for

Roles = tuple[list[int], int]  # the places of a basket's ids, and the place of its items


def grouped(body: Body, basket: Sequence[int], item: int, layout: str | None = None) -> Choices:
    """The reading in which lines that agree in these columns are one basket."""
    layout = layout or ("list" if _holds_whole_lists(body, basket, item) else "long")
    return Choices(layout, body.has_header, tuple(map(body.name_of, basket)), body.name_of(item))


def _holds_whole_lists(body: Body, basket: Sequence[int], item: int) -> bool:
    """Whether the cells are lists of items.

    A comma in only a few cells is part of a name, unless each line is a whole basket.
    """
    share = body.list_share(item)
    if not basket or (share and not all(map(body.repeats, basket))):
        return True
    if item == body.width - 1 and body.fitting_share < MOST:  # Their commas were not quoted.
        return True
    return share >= HALF and (
        body.parts_recombine(item) or lists.is_bracketed(body.column(item)[0])
    )


def holds_ids(body: Body, place: int) -> bool:
    """Whether the column holds ids, judged by its heading or else by its cells."""
    heading = body.headings[place]
    if place == 0 and (not heading or body.item_places) and body.ids is Ids.YES:
        return True
    cells = body.column(place)
    return headings.is_id_heading(heading) or set(map(headings.is_transaction_id, cells)) == {True}


def id_places(body: Body) -> list[int]:
    """The columns that are headed as ids, with an order's id before a customer's.

    A product's id counts as an item.
    """
    headed = [place for place, h in enumerate(body.headings) if headings.is_id_heading(h)]
    headed = [place for place in headed if body.list_share(place) < HALF]
    places = [place for place in headed if not headings.is_product_heading(body.headings[place])]
    places = places or (headed[:1] if headed[:1] == [0] and body.width == 2 else [])
    return sorted(places, key=lambda place: not headings.is_purchase_heading(body.headings[place]))


def item_places(body: Body, basket: Sequence[int] = ()) -> list[int]:
    """The columns headed as items, or else as their details. Names come before codes."""
    taken = {*basket, *id_places(body)}
    for is_heading in headings.is_items_heading, headings.is_detail_heading:
        places = [p for p, h in enumerate(body.headings) if is_heading(h) and p not in taken]
        if places := [place for place in places if not _holds_yes_or_no(body, place)]:
            return sorted(places, key=lambda place: _holds_codes(body, place))[:MOST_OFFERED]
    return []


def unnamed_item_places(body: Body, basket: Sequence[int]) -> list[int]:
    """With no heading to go by, the columns of words come first, and then the last ones."""
    places = [place for place in reversed(range(body.width)) if place not in basket]
    return sorted(places, key=lambda place: _holds_codes(body, place))[:MOST_OFFERED]


def signs_of_sales(body: Body) -> list[Roles]:
    """The signs that a table is a list of sales.

    The less the headings say, the more evidence the cells must give.
    """
    ids, items = id_places(body), item_places(body)
    if found := _lists_beside_ids(body, ids, items):
        return found
    repeating = [place for place in ids if _may_repeat(body, place, items)]
    if repeating and items:
        baskets = _with_dates(body, repeating)
        return [(basket, items[0]) for basket in baskets] + [(baskets[0], i) for i in items[1:]]
    if items and not ids and headings.is_items_title(body.headings[items[0]]):
        may_name_baskets = _is_serial(body, 0) or body.holds_dates(0) or body.ids is Ids.YES
        baskets = _with_dates(body, [0] if may_name_baskets or body.width == 2 else [])
    else:
        purchases = [p for p in repeating if headings.is_purchase_heading(body.headings[p])]
        baskets = [[place] for place in purchases or [0] * _is_serial(body, 0)]
        items = [p for p in unnamed_item_places(body, purchases) if not _holds_codes(body, p)]
    return [(b, item) for b in baskets for item in items if _makes_baskets(body, b, item)]


def _lists_beside_ids(body: Body, ids: Sequence[int], items: Sequence[int]) -> list[Roles]:
    is_line_a_basket = bool(ids) and not any(map(body.repeats, ids))
    listing = [p for p in items if body.list_share(p) > (0 if is_line_a_basket else HALF)]
    if not listing and (ids or body.width == 2):
        places = range(body.width)
        listing = [p for p in places if body.list_share(p) >= HALF and body.parts_recombine(p)]
    baskets = [[place] for place in ids[:MOST_OFFERED]] or [[]]
    return [(basket, item) for basket in baskets for item in listing[:1]]


def _may_repeat(body: Body, place: int, items: Sequence[int]) -> bool:
    """In a long file that is sorted by item, the ids may repeat only after the sample."""
    is_sorted_by_item = any(body.column(item) == sorted(body.column(item)) for item in items)
    return body.repeats(place) or (is_sorted_by_item and not body.grid.is_whole)


def _with_dates(body: Body, ids: Sequence[int]) -> list[list[int]]:
    """Also try each id together with a date, since a basket is often one day's shopping."""
    baskets = [[place] for place in ids[:MOST_OFFERED]]
    dates = [place for place in range(body.width) if place not in ids and body.holds_dates(place)]
    if ids and dates and not headings.is_purchase_heading(body.headings[ids[0]]):
        baskets.insert(0, [ids[0], dates[0]])
    return baskets


def serial_columns(body: Body, places: Iterable[int]) -> list[Roles]:
    """Those of these columns that count up, each with the words that it groups."""
    pairs = (
        ([place], item)
        for place in places
        if _is_serial(body, place)
        for item in unnamed_item_places(body, [place])
    )
    return [
        (b, item)
        for b, item in pairs
        if not _holds_codes(body, item) and _makes_baskets(body, b, item)
    ]


def _is_serial(body: Body, place: int) -> bool:
    """Whether the column counts up, as the numbers of receipts do."""
    cells = body.column(place)
    return 1 in rising_steps(cells) and len(set(cells)) >= ROWS_FOR_DOUBT


def _makes_baskets(body: Body, basket: Sequence[int], item: int) -> bool:
    baskets = len({tuple(map(row.cell, basket)) for row in body.rows})
    is_varied = min(baskets, len(set(body.column(item)))) >= ROWS_FOR_DOUBT
    has_sizes = len(body.rows) >= baskets * FEWEST_LINES_A_BASKET
    return item not in basket and is_varied and has_sizes and body.groups(basket, item)


def _holds_codes(body: Body, place: int) -> bool:
    """Whether the column holds numbers, dates, or codes such as K4107."""
    text = "".join(set(body.column(place)))
    return sum(map(str.isdecimal, text)) >= len(text) * HALF


def _holds_yes_or_no(body: Body, place: int) -> bool:
    return {cell.casefold() for cell in body.column(place)} <= FLAGS
