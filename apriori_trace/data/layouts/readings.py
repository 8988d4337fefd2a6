"""The readings that the headings and the cells leave open, when the user has chosen none."""

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts import lists, roles
from apriori_trace.data.layouts.body import HALF, MOST, SOME, Body
from apriori_trace.data.layouts.ids import Ids
from apriori_trace.data.layouts.roles import grouped


def possible_readings(body: Body, is_header_chosen: bool) -> list[Choices]:
    """`is_header_chosen` says that the user has said whether there is a header."""
    if not body.has_header:
        return _without_header(body, is_header_chosen)
    if not body.rows:
        return [_table(body)]
    if body.width == 1:
        return [_lines(body) if _is_column_of_baskets(body, is_header_chosen) else _table(body)]
    return (
        (_two_columns(body) if body.width == 2 else [])
        or (_under_numbered_headings(body) if body.item_places else [])
        or _under_other_headings(body, is_header_chosen)
    )


def _table(body: Body) -> Choices:
    return Choices("table", body.has_header)


def _lines(body: Body) -> Choices:
    return Choices("baskets", body.has_header)


def _lines_after_ids(body: Body) -> Choices:
    return Choices("list", body.has_header)


def _is_column_of_baskets(body: Body, is_header_chosen: bool) -> bool:
    if not headings.is_items_heading(body.headings[0]):
        return is_header_chosen and body.widest > 1
    return body.widest > 1 or body.list_share(0) >= HALF or body.parts_recombine(0)


def _two_columns(body: Body) -> list[Choices]:
    """A column of ids beside a column of items cannot be meant as a table."""
    is_reversed = roles.id_places(body) == [1] == [1 - p for p in roles.item_places(body)]
    ids, items = (1, 0) if is_reversed and body.widest == 2 else (0, 1)
    are_ids, are_items = roles.holds_ids(body, ids), headings.is_items_heading(body.headings[items])
    each_line = Choices("list", True, item=body.name_of(items) if ids else None)
    if body.widest > 2:  # lists whose commas were not put in quotes
        is_named = are_items or headings.is_purchase_heading(body.headings[ids])
        return [each_line] if is_named and not body.repeats(ids) else []
    share = body.list_share(items) if are_items or not body.holds_numbers(items) else 0
    if not body.repeats(ids):
        is_spaced = are_items and any(" " in cell for cell in body.column(items))
        if (are_ids and (share or is_spaced)) or (are_items and share >= HALF):
            return [each_line]
    long = grouped(body, [ids], items, "long")
    may_repeat = body.repeats(ids) or (are_items and not body.grid.is_whole)
    if not are_ids or not may_repeat or (body.item_places and not body.groups([ids], items)):
        return []
    if share >= HALF:
        return [grouped(body, [ids], items, "list"), each_line, long, _table(body)]
    return [long]


def _under_numbered_headings(body: Body) -> list[Choices]:
    """`Item1,Item2` or `0,1` name places for items, but a questionnaire is headed so too."""
    has_ids = body.item_places[0] == 0 and body.ids is Ids.YES
    lines = _lines_after_ids(body) if has_ids else _lines(body)
    may_be_basket = (
        body.headings[0].isdecimal() and body.holds_numbers(0) and body.fitting_share < 1
    )
    if body.is_like_a_table or may_be_basket:
        return []
    if body.repeating_share <= HALF and body.short_share > (SOME if body.repeating_share else 0):
        return [lines]
    is_headed_so = headings.is_item_place(body.headings[-1]) or body.short_share > HALF
    return [_table(body), lines] if is_headed_so or body.is_like_baskets else []


def _under_other_headings(body: Body, is_header_chosen: bool) -> list[Choices]:
    if body.fitting_share < 1:  # The table will name the row that does not fit.
        return [_lines(body) if is_header_chosen and body.fitting_share < MOST else _table(body)]
    if body.is_like_baskets and not body.holds_numbers(1) and not is_header_chosen:
        if body.ids is not Ids.YES:
            return [_table(body), _lines(body)]
        if body.short_share > SOME:
            return [_table(body), _lines_after_ids(body)]
    return [*(grouped(body, *columns) for columns in roles.signs_of_sales(body)), _table(body)]


def _without_header(body: Body, is_header_chosen: bool) -> list[Choices]:
    by_line = [_lines(body)] * (body.ids is not Ids.YES)
    if body.ids is not Ids.NO and body.repeats(0):
        return _with_repeated_ids(body, by_line)
    by_line += [_lines_after_ids(body)] * (body.ids is not Ids.NO)
    is_written_as_baskets = body.grid.has_ids or lists.is_in_brackets(body.first.filled)
    if is_written_as_baskets or body.fitting_share < MOST or body.width == 1:
        return by_line
    listing = [place for place in range(body.width) if body.list_share(place) >= HALF]
    if listing and body.width > 2:
        return [grouped(body, [], listing[-1]), _table(body)]
    if listing == [1] and not body.repeats(0) and body.parts_recombine(1):
        return [_lines_after_ids(body)]
    if body.is_like_a_table:
        return [*_by_serial_numbers(body), _table(body)]
    if body.repeating_share > SOME:
        return [_table(body), *by_line]
    # Where each value keeps to its column, both readings give the same counts.
    keeps_its_columns = not body.shares_labels and not body.short_share and body.ids is Ids.NO
    is_meant_as_table = is_header_chosen and not body.grid.is_bare and not body.holds_numbers(0)
    return [_table(body)] if keeps_its_columns and is_meant_as_table else by_line


def _by_serial_numbers(body: Body) -> list[Choices]:
    """With no header, a later column that counts up may name the baskets."""
    return [grouped(body, *columns) for columns in roles.serial_columns(body, range(1, body.width))]


def _with_repeated_ids(body: Body, without_ids: list[Choices]) -> list[Choices]:
    """Lines that share an id may be parts of one basket."""
    if body.repeating_share > HALF and body.fitting_share >= MOST and not without_ids:
        return [_table(body)]
    if body.width == 2 and body.list_share(1) < HALF:
        long = grouped(body, [0], 1, "long")
        is_named = body.grid.has_ids or headings.is_transaction_id(body.first.cells[0])
        is_plain = is_named or (body.groups([0], 1) and not without_ids)
        return [long] if is_plain else [long, *without_ids, _table(body)]
    if body.width == 2 or body.fitting_share < 1 or body.short_share:
        return [_lines_after_ids(body), Choices("list", False, basket=(1,)), *without_ids]
    longs = [grouped(body, [0], item, "long") for item in roles.unnamed_item_places(body, [0])]
    return [
        *_by_serial_numbers(body),
        *longs,
        *(without_ids or [_lines_after_ids(body)]),
        _table(body),
    ]
