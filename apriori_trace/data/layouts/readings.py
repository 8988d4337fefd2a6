"""The readings that the user's choices, the headings and the cells leave open."""

from itertools import product

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts import roles
from apriori_trace.data.layouts.body import HALF, MOST, SOME, Body
from apriori_trace.data.layouts.ids import Ids
from apriori_trace.data.layouts.roles import grouped
from apriori_trace.errors import InputError


def readings(body: Body, asked: Choices) -> list[Choices]:
    """With a chosen layout or named columns, there are several only if a column is left open."""
    if not asked.layout and not asked.columns_named:
        return _possible(body, is_header_chosen=asked.header is not None)
    if asked.layout in ("table", "baskets"):
        return [Choices(asked.layout, body.has_header)]
    basket = [body.index_of(name) for name in asked.basket]
    items = roles.item_indexes(body, basket) if asked.item is None else [body.index_of(asked.item)]
    if set(items) & set(basket):
        raise InputError("data.option.same_column")
    items_run_on = body.item_slots or body.fitting_share < MOST or body.widest > body.width == 2
    takes_the_rest = items_run_on or (asked.layout == "list" and len(items) != 1)
    if asked.item is None and asked.layout != "long" and takes_the_rest and body.widest > 1:
        return [Choices("list", body.has_header, tuple(map(body.name_of, basket)))]
    has_lists = len(items) == 1 and body.list_share(items[0]) >= HALF and not asked.layout
    others = [index for index in range(body.width) if index not in items] if items else [0]
    ids = [index for index in roles.id_indexes(body) if index not in items] or others
    is_settled = basket or asked.layout == "list" or has_lists or not ids
    baskets = [basket] if is_settled else [[index] for index in ids[: roles.MOST_OFFERED]]
    items = items or roles.unnamed_item_indexes(body, baskets[0])
    if not items or (body.widest < 2 and asked.item is None):
        raise InputError("data.baskets.one_column")
    return [grouped(body, *columns, asked.layout) for columns in product(baskets, items)]


def _possible(body: Body, is_header_chosen: bool) -> list[Choices]:
    table, lines, after_ids = (Choices(it, body.has_header) for it in ("table", "baskets", "list"))
    if not body.rows or body.width == 1:
        are_baskets = not body.has_header or _is_column_of_lists(body, is_header_chosen)
        return [lines if are_baskets else table]
    if body.width == 2 and (found := _ids_beside_items(body)):
        return found
    judge = _under_a_header if body.has_header else _without_a_header
    may_be_table, may_be_baskets = judge(body, is_header_chosen)
    ids = Ids.NO if body.item_slots[:1] > [0] else body.ids  # `TID,Item1` skips its ids as it is.
    by_line = {Ids.NO: [lines], Ids.MAYBE: [lines, after_ids], Ids.YES: [after_ids]}[ids]
    others = [*roles.sales_readings(body), table] if may_be_table else []
    if ids is not Ids.NO and not body.has_header and body.repeats(0):  # They may be joined.
        items = [] if body.short_share else roles.unnamed_item_indexes(body, [0])
        others += [grouped(body, [0], it) for it in items] or [Choices("list", False, basket=(1,))]
    return [*others, *by_line] if may_be_baskets else others


def _is_column_of_lists(body: Body, is_header_chosen: bool) -> bool:
    cells, is_named = body.columns[0], headings.is_items_heading(body.headings[0])
    if body.widest > 1:  # Their commas were not put in quotes.
        return is_named or is_header_chosen
    is_spaced = is_named and any(" " in cell for cell in cells)
    are_lists = (body.list_share(0) or is_spaced) and body.reused_share(0) > SOME
    return bool(are_lists or (is_named and body.list_share(0) >= HALF))


def _ids_beside_items(body: Body) -> list[Choices]:
    """A column of ids beside a column of items cannot be meant as a table."""
    has_ids, named = roles.id_indexes(body), roles.item_indexes(body)
    ids, items = (1, 0) if (has_ids, named, body.widest) == ([1], [0], 2) else (0, 1)
    each_line = Choices("list", body.has_header, item=body.name_of(items) if ids else None)
    is_named = items in named or any(map(headings.is_purchase_heading, body.headings))
    if body.widest > 2:
        return [each_line] if is_named and not body.repeats(ids) else []
    if ids in has_ids and body.may_repeat(ids, named) and not body.item_slots:
        long = grouped(body, [ids], items, "long")
        joined = grouped(body, [ids], items, "list")
        return [joined, each_line, long] if body.list_share(items) >= HALF else [long]
    if ids in has_ids and is_named:
        has_lists = any(" " in cell for cell in body.columns[items]) or body.list_share(items) > 0
    else:
        has_lists = body.holds_lists(items) and (ids in has_ids or is_named or not body.has_header)
    return [each_line] if has_lists and not body.repeats(ids) else []


def _under_a_header(body: Body, is_chosen: bool) -> tuple[bool, bool]:
    """Whether it may be a table, and whether each line may be a basket."""
    if body.item_slots and not body.is_like_a_table:  # `Item1,Item2`, as a questionnaire has too
        fewest_short = SOME if body.repeating_share else 0
        is_padded = body.repeating_share <= HALF and body.short_share > fewest_short
        is_named = headings.is_item_slot(body.headings[-1])
        if is_padded or is_named or body.short_share > HALF or body.is_like_baskets:
            return not is_padded, True
    if body.fitting_share < 1:  # The table will name the row that does not fit.
        is_ragged = is_chosen and body.fitting_share < MOST
        return not is_ragged, is_ragged
    is_alike = body.is_like_baskets and not body.holds_numbers(1) and not is_chosen
    return True, is_alike and (body.ids is not Ids.YES or body.short_share > SOME)


def _without_a_header(body: Body, is_chosen: bool) -> tuple[bool, bool]:
    if body.grid.has_lists or body.fitting_share < MOST:
        return False, True
    # Where each value keeps to its column, both readings give the same counts.
    keeps_its_columns = body.shared_share <= HALF and not body.short_share and body.ids is Ids.NO
    is_meant_as_table = is_chosen and not body.grid.is_bare and not body.holds_numbers(0)
    if body.is_like_a_table or (keeps_its_columns and is_meant_as_table):
        return True, False
    return body.repeating_share > SOME or bool(roles.sales_readings(body)), True
