"""Which columns of a sales export may name the baskets, and which may hold the items."""

from collections.abc import Sequence
from itertools import product

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts.body import FEW, HALF, MOST, Body
from apriori_trace.data.layouts.ids import ROWS_FOR_DOUBT, Ids
from apriori_trace.data.traits import FLAGS

MOST_OFFERED = 3  # of either kind of column
FEWEST_LINES_A_BASKET = 1.5  # on average, for columns that no heading vouches for

is_year_or_decimal = headings.having(r"^(?:19|20)\d\d(?:[-/]\d\d)?$|^\d+[.,]\d+$")


def grouped(body: Body, basket: Sequence[int], item: int, layout: str | None = None) -> Choices:
    """The reading in which lines that agree in these columns are one basket."""
    # A comma in only a few cells is part of a name, unless each line is a whole basket.
    is_whole = not basket or (body.list_share(item) and not all(map(body.repeats, basket)))
    is_unquoted = item == body.width - 1 and body.fitting_share < MOST
    has_lists = body.list_share(item) >= HALF and body.holds_lists(item)
    layout = layout or ("list" if is_whole or is_unquoted or has_lists else "long")
    return Choices(layout, body.has_header, tuple(map(body.name_of, basket)), body.name_of(item))


def id_indexes(body: Body) -> list[int]:
    """The columns of ids, with an order's id before a customer's. A product's id is an item."""
    named = [p for p, name in enumerate(body.headings) if headings.is_id_heading(name)]
    indexes = [p for p in named if not headings.is_product_heading(body.headings[p])]
    indexes = [index for index in indexes if body.list_share(index) < HALF]
    is_marked = 0 in named or all(map(headings.is_transaction_id, body.columns[0]))
    is_nameless = body.ids is Ids.YES and (not body.headings[0] or body.item_slots)
    if not indexes and (is_marked or is_nameless) and (body.width == 2 or not body.has_header):
        return [0]
    return sorted(indexes, key=lambda p: not headings.is_purchase_heading(body.headings[p]))


def item_indexes(body: Body, basket: Sequence[int] = ()) -> list[int]:
    """The columns headed as items, or else as their details. Names come before codes."""
    taken = {*basket, *id_indexes(body)}
    for is_heading in headings.is_items_heading, headings.is_detail_heading:
        indexes = [p for p, h in enumerate(body.headings) if is_heading(h) and p not in taken]
        if indexes := [p for p in indexes if not set(map(str.casefold, body.columns[p])) <= FLAGS]:
            return sorted(indexes, key=body.holds_codes)[:MOST_OFFERED]
    return []


def unnamed_item_indexes(body: Body, basket: Sequence[int]) -> list[int]:
    """With no heading to go by, the columns of words come first, and then the last ones."""
    indexes = [index for index in reversed(range(body.width)) if index not in basket]
    return sorted(indexes, key=body.holds_codes)[:MOST_OFFERED]


def sales_readings(body: Body) -> list[Choices]:
    """How a table may be sales lines. The less its headings say, the more its cells must."""
    ids, items = id_indexes(body)[:MOST_OFFERED], item_indexes(body)
    repeating = [index for index in ids if body.may_repeat(index, items)]
    listing = [p for p in items if body.list_share(p) > (0 if ids and not repeating else HALF)]
    if ids or body.width == 2 or not body.has_header:
        listing += filter(body.holds_lists, range(body.width))
    if listing:
        return [grouped(body, it, listing[0], "list") for it in ([], *([p] for p in repeating))]
    if repeating and items:
        return [grouped(body, *pair) for pair in product(_with_dates(body, repeating), items)]
    words = [index for index in reversed(range(body.width)) if not body.holds_codes(index)]
    is_named, items = bool(items), items or words[:MOST_OFFERED]
    ids = [p for p in range(body.width) if items and _may_name_baskets(body, p, items, is_named)]
    pairs = product(_with_dates(body, ids), items)
    return [grouped(body, *pair) for pair in pairs if _makes_baskets(body, *pair, words)]


def _may_name_baskets(body: Body, index: int, items: Sequence[int], is_named: bool) -> bool:
    """Whether the column holds codes or dates that repeat. Years make an honest table."""
    cells = body.columns[index]
    if not body.repeats(index) or headings.is_purchase_heading(body.headings[index]):
        return body.repeats(index)
    if not body.holds_codes(index):
        is_full = body.width == 2 and len(cells) == len(body.rows)
        return is_full and (is_named or body.is_sorted(index))
    is_code = min(map(len, cells)) > 2 and not body.holds_dates(index)
    is_in_order = body.is_sorted(index) or ("1" in cells and any(map(body.is_sorted, items)))
    return (is_named or is_code or is_in_order) and not all(map(is_year_or_decimal, cells))


def _with_dates(body: Body, ids: Sequence[int]) -> list[list[int]]:
    """Also try the first id together with a date, since a basket is often one day's shopping."""
    baskets = [[index] for index in ids[:MOST_OFFERED]]
    dates = [index for index in range(body.width) if index not in ids and body.holds_dates(index)]
    if ids and dates and not headings.is_purchase_heading(body.headings[ids[0]]):
        baskets.insert(0, [ids[0], dates[0]])
    return baskets


def _makes_baskets(body: Body, basket: Sequence[int], item: int, words: Sequence[int]) -> bool:
    """Whether these give baskets that differ, of the same items, with hardly an item twice."""

    def kinds(*indexes: int) -> int:
        return len({tuple(map(row.cell, indexes)) for row in body.rows})

    lines, baskets, items = len(body.rows), kinds(*basket), kinds(item)
    is_varied = min(baskets, items) >= ROWS_FOR_DOUBT and items < lines < baskets * items
    is_long = kinds(*basket, item) >= max(lines * (1 - FEW), baskets * FEWEST_LINES_A_BASKET)
    # Any other words tell of the basket, as its shop does, or of the item, as its kind does.
    are_tied = all(kinds(*basket, p) == baskets or kinds(item, p) == items for p in words)
    return is_varied and is_long and are_tied
