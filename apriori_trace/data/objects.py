"""Python's own data: a DataFrame, or a list of baskets."""

from __future__ import annotations

from array import array
from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING

from apriori_trace.data import limits
from apriori_trace.data.baskets import item_columns
from apriori_trace.data.columns import from_cells
from apriori_trace.data.dataset import Column, Dataset, Reading
from apriori_trace.data.headings import id_and_items
from apriori_trace.data.layouts import READERS
from apriori_trace.data.records import Record, cell_text, trim
from apriori_trace.data.shape import check_plainly_table, layout_by_id
from apriori_trace.data.table import column_names, typed
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

if TYPE_CHECKING:
    import pandas as pd


def read_baskets(source: Iterable[object]) -> Dataset:
    baskets = list(islice(source, limits.MAX_ROWS + 1))
    items = (_items(basket, number) for number, basket in enumerate(baskets, start=1))
    columns = item_columns(items, len(baskets))
    return Dataset("baskets", columns, len(baskets), Reading("python", "baskets"))


def _items(basket: object, number: int) -> list[str]:
    if isinstance(basket, str | bytes | Mapping) or not isinstance(basket, Iterable):
        raise InputError("data.baskets.not_list", number=number, found=shown(repr(basket)))
    return [trim(cell_text(item)) for item in basket]


def read_frame(frame: pd.DataFrame, layout: str | None) -> Dataset:
    limits.check_rows(len(frame))
    if not len(frame.columns):
        raise InputError("data.empty")
    names = column_names([trim(cell_text(heading)) for heading in frame.columns])
    series = [frame.iloc[:, position] for position in range(len(names))]
    if len(names) <= 2 and layout != "table" and any(map(_is_collection, series[-1])):
        return read_baskets(cell if _is_collection(cell) else [cell] for cell in series[-1])
    if layout is None and len(names) == 2:
        layout = layout_by_id([Record(0, tuple(names)), *_records(series)])
    notes: list[Message] = []
    if layout in (None, "table"):
        columns = tuple(_column(*named, notes) for named in zip(names, series, strict=True))
        if layout is None:
            check_plainly_table(columns)
        layout, row_count = "table", len(frame)
    elif layout == "baskets":
        return read_baskets(record.cells for record in _records(series))
    else:
        header = Record(0, tuple(names) if id_and_items(names) else ("id", "items"))
        columns, row_count = READERS[layout]([header, *_records(series)], notes)
    return Dataset("DataFrame", columns, row_count, Reading("python", layout, notes=tuple(notes)))


def _is_collection(cell: object) -> bool:
    return isinstance(cell, Collection) and not isinstance(cell, str | bytes)


def _cells(series: pd.Series) -> list[str]:
    pairs = zip(series.tolist(), series.isna().tolist(), strict=True)
    return ["" if is_missing else trim(cell_text(value)) for value, is_missing in pairs]


def _records(series: list[pd.Series]) -> list[Record]:
    rows = zip(*map(_cells, series), strict=True)
    return [Record(number, cells) for number, cells in enumerate(rows, start=1)]


def _column(name: str, series: pd.Series, notes: list[Message]) -> Column:
    """A categorical column keeps its labels and their order. Any other is read as in a CSV file."""
    if series.dtype == "category":
        labels = tuple(cell_text(label) for label in series.cat.categories)
        if len(set(labels)) == len(labels):
            return Column(name, labels, array("i", series.cat.codes.tolist()))
    return typed(from_cells(name, _cells(series)), notes)
