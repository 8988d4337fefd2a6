"""Data as a grid of text for the editor, and back."""

import csv
import re
from collections.abc import Sequence
from dataclasses import replace

from apriori_trace.data import limits
from apriori_trace.data.baskets import item_columns
from apriori_trace.data.codes import MISSING
from apriori_trace.data.columns import MISSING_CELLS, from_cells, in_rising_order, is_number
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.records import cell_text, trim
from apriori_trace.data.table import column_names, typed
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError

EditedRows = Sequence[Sequence[object]]


def to_grid(data: Dataset) -> tuple[list[str], list[list[str]]]:
    """The header and the cells. Baskets are one column, with commas between the items."""
    if not data.is_baskets:
        rows = zip(*(column.cells() for column in data.columns), strict=True)
        return [column.name for column in data.columns], [list(row) for row in rows]
    baskets: list[list[str]] = [[] for _ in range(data.row_count)]
    for column in data.columns:
        item = _quoted(column.name)
        for basket, code in zip(baskets, column.codes, strict=True):
            if code != MISSING:
                basket.append(item)
    return ["items"], [[", ".join(basket)] for basket in baskets]


def from_grid(
    header: Sequence[str], rows: EditedRows, *, baskets: bool, like: Dataset | None = None
) -> Dataset:
    """Every row counts, even an empty one.

    Items and labels keep the indexes that they have in `like`, because a step's address names
    them by index. New ones go last. One that the edit has left in no row goes, as a corrected
    typo should; one that `like` declares without using it stays.
    """
    limits.check_rows(len(rows))
    old = {column.name: column for column in like.columns} if like else {}
    if baskets:
        known = [name for name, column in old.items() if column.is_basket_item]
        found = _item_columns(rows, known)
        columns = tuple(c for c in found if c.counts[0] or not any(old[c.name].counts))
        if not columns:
            raise InputError("data.baskets.no_items")
    else:
        columns = _table_columns(header, rows, old)
    return Dataset(like.name if like else "typed", columns, len(rows))


def _quoted(item: str) -> str:
    needs_quotes = item != item.strip() or re.search('[,，、"\r\n]', item)
    return '"' + item.replace('"', '""') + '"' if needs_quotes else item


def _item_columns(rows: EditedRows, known: Sequence[str]) -> tuple[Column, ...]:
    exact = set(known)
    baskets = (
        _trimmed([item for cell in row for item in _items(cell_text(cell), number)], exact)
        for number, row in enumerate(rows, start=1)
    )
    return item_columns(enumerate(baskets), known=known)


def _items(cell: str, row: int) -> list[str]:
    if cell.count('"') % 2:
        raise InputError("data.edit.open_quote", row=row)
    plain_commas = re.sub(r'("[^"]*+")|[，、\r\n]', lambda found: found[1] or ",", cell)
    try:
        return next(csv.reader([plain_commas], skipinitialspace=True), [])
    except csv.Error:
        raise InputError("data.edit.open_quote", row=row) from None


def _trimmed(cells: Sequence[str], exact: set[str]) -> list[str]:
    """A label from an ARFF file may end in a space, and must still match itself."""
    return [cell if cell in exact else trim(cell) for cell in cells]


def _table_columns(
    header: Sequence[str], rows: EditedRows, old: dict[str, Column]
) -> tuple[Column, ...]:
    if not header:
        raise InputError("data.empty")
    for number, row in enumerate(rows, start=1):
        if len(row) != len(header):
            raise InputError("data.edit.length", row=number, found=len(row), wanted=len(header))
    headings = _trimmed([cell_text(heading) for heading in header], set(old))
    names = column_names(headings, refusal="data.edit.name_twice")
    # A column under a new name, in the place of one that is gone, was renamed.
    gone = {index: column for index, column in enumerate(old.values()) if column.name not in names}
    return tuple(
        _column(name, [cell_text(row[index]) for row in rows], old.get(name) or gone.get(index))
        for index, name in enumerate(names)
    )


def _column(name: str, cells: Sequence[str], old: Column | None) -> Column:
    if old is None:
        return typed(from_cells(name, _trimmed(cells, set())), [])
    cells = _trimmed(cells, set(old.labels))
    if old.kind != "numeric":
        used = set(cells)
        known = (x for x, n in zip(old.labels, old.counts, strict=True) if x in used or not n)
        column = from_cells(name, cells, old.labels if old.is_basket_item else known)
        return replace(column, kind=old.kind, date_format=old.date_format)
    for number, cell in enumerate(cells, start=1):
        if cell not in MISSING_CELLS and not is_number(cell):
            raise InputError(
                "data.edit.not_number", row=number, value=shown(cell), name=shown(name)
            )
    column = from_cells(name, cells)
    return in_rising_order(column, column.labels, "numeric")
