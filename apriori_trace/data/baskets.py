"""Baskets become one column per item."""

import re
from array import array
from collections.abc import Iterable, Sequence

from apriori_trace.data import limits
from apriori_trace.data.columns import MISSING_CELLS
from apriori_trace.data.dataset import MISSING, Column
from apriori_trace.data.records import trim
from apriori_trace.errors import InputError

BRACKETS = ("{}", "[]", "()", "｛｝", "（）")
LIST_SEPARATORS = (",，、", ";；", "|", "\n")
QUOTED = re.compile(r"'.*'|\".*\"")


def item_columns(
    baskets: Iterable[Iterable[str]], row_count: int, known: Sequence[str] = ()
) -> tuple[Column, ...]:
    """The known items in their order, and then the others in natural order."""
    limits.check_rows(row_count)
    rows_with = {item: array("i") for item in known}
    for row, basket in enumerate(baskets):
        for item in basket:
            if item in rows_with:
                rows_with[item].append(row)
            elif item not in MISSING_CELLS:
                rows_with[item] = array("i", [row])
                limits.check_attributes(len(rows_with))
    if not rows_with:
        raise InputError("data.baskets.no_items")
    items = [*known, *sorted(rows_with.keys() - set(known), key=natural_order)]
    return tuple(_item_column(item, rows_with[item], row_count) for item in items)


def _item_column(item: str, rows: Iterable[int], row_count: int) -> Column:
    codes = array("b", [MISSING]) * row_count
    for row in rows:
        codes[row] = 0
    return Column(item, ("t",), codes)


def natural_order(item: str) -> tuple[list[str | int], str]:
    """Sorts I2 before I10, and apple before Bread."""
    parts = re.split(r"([0-9]{1,100})", item.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], item


def holds_list(cell: str) -> bool:
    return _is_bracketed(cell) or any(mark in cell for mark in "".join(LIST_SEPARATORS))


def list_separators(cells: Sequence[str]) -> str:
    """What separates the items in these cells. Spaces do only if nothing else does."""
    used = (marks for marks in LIST_SEPARATORS if any(m in cell for cell in cells for m in marks))
    return next(used, " \t\xa0\u3000")


def split_list(cell: str, separators: str) -> list[str]:
    """The items of `a, b`, `{a, b}` or `['a', 'b']`."""
    inside = cell[1:-1] if _is_bracketed(cell) else cell
    mark = re.escape(separators)
    quoted = rf"""\s*+(?:'[^']*+'|"[^"]*+")(?=\s*+(?:[{mark}]|$))"""
    items = (trim(item) for item in re.findall(rf"{quoted}|[^{mark}]++", inside))
    return [item[1:-1] if QUOTED.fullmatch(item) else item for item in items]


def _is_bracketed(cell: str) -> bool:
    return cell[:1] + cell[-1:] in BRACKETS and cell[0] not in cell[1:]
