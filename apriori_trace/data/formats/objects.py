"""Python's own data: a list of baskets, an array or a DataFrame."""

from __future__ import annotations

import re
from array import array
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, compress, islice
from typing import TYPE_CHECKING

from apriori_trace.data import layouts, limits
from apriori_trace.data.baskets import item_columns, item_notes
from apriori_trace.data.choices import Reading
from apriori_trace.data.columns import from_cells, item_column
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.records import SAMPLE_CELLS, Grid, cell_text, trim
from apriori_trace.data.table import column_names, typed
from apriori_trace.data.traits import absence_notes
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

if TYPE_CHECKING:
    import pandas as pd

UNNAMED = re.compile(r"Unnamed: \d+")  # what pandas makes of an empty heading
SET_MARKS = ("True", "1", "1.0")
MARKS = (*SET_MARKS, "False", "0", "0.0")


def read_rows(source: Iterable[object], reading: Reading) -> Dataset:
    """A list is read as baskets by default. An array is read like a file with no header."""
    is_array = getattr(source, "ndim", 1) == 2
    listed = list(islice(source, limits.MAX_ROWS + 2))
    limits.check_rows(len(listed) - bool(reading.header))
    rows = [_values(row, number) for number, row in enumerate(listed, start=1)]
    is_unasked = reading.layout in (None, "baskets") and not reading.header
    if is_unasked and not reading.columns_named:
        if _is_matrix(rows, is_array):
            return _of_items("matrix", _matrix_items(rows), reading)
        if not is_array:
            texts = (map(cell_text, row) for row in rows)
            return _of_items("baskets", item_columns(enumerate(texts), trim), reading)
    if reading.header is None:
        is_headed = any(isinstance(name, str) for name in reading.columns_named)
        reading = replace(reading, header=is_headed or (reading.layout == "table" and not is_array))
    return layouts.arrange(_grid(list(map(cell_text, row)) for row in rows), "rows", reading)


def _values(row: object, number: int) -> Sequence[object]:
    if isinstance(row, str | bytes | Mapping) or not isinstance(row, Iterable):
        raise InputError("data.baskets.not_list", number=number, found=shown(repr(row)))
    values: Sequence[object] = row.tolist() if hasattr(row, "tolist") else list(row)
    return values


def _is_matrix(rows: Sequence[Sequence[object]], is_array: bool) -> bool:
    """Whether the rows hold only true and false, or 1 and 0, with a column for each item.

    Rows of unequal length, such as `[[0, 1], [1]]`, are baskets.
    """
    if len(set(map(len, rows))) != 1 or not rows[0]:
        return False
    is_wide_or_boolean = is_array or len(rows[0]) > 2 or isinstance(rows[0][0], bool)
    return is_wide_or_boolean and all(str(cell) in MARKS for row in rows for cell in row)


def _matrix_items(rows: Sequence[Sequence[object]]) -> tuple[Column, ...]:
    limits.check_items(len(rows[0]))
    return tuple(
        item_column(f"column{number}", compress(range(len(rows)), map(_is_set, marks)), len(rows))
        for number, marks in enumerate(zip(*rows, strict=True), start=1)
    )


def _is_set(mark: object) -> bool:
    return str(mark) in SET_MARKS


def _of_items(name: str, columns: tuple[Column, ...], reading: Reading) -> Dataset:
    reading = replace(reading, layout="baskets", header=False).noting(*item_notes(columns))
    return Dataset(name, columns, len(columns[0].codes), reading)


def _grid(rows: Iterable[Sequence[str]]) -> Grid:
    return Grid(enumerate(rows, start=1), is_bare=True)


def read_frame(frame: pd.DataFrame, reading: Reading) -> Dataset:
    """Read a DataFrame like the CSV file that it would be saved as."""
    limits.check_rows(len(frame))
    if not len(frame.columns):
        raise InputError("data.empty")
    names = [trim(cell_text(heading)) for heading in frame.columns]
    is_nameless = frame.columns.dtype.kind == "i" and names == list(map(str, range(len(names))))
    if is_nameless and reading.header is not None:
        return layouts.arrange(_grid(_rows(frame)), "DataFrame", reading)
    listing = [p for p in range(len(names)) if _holds_collections(frame.iloc[:, p])]
    if listing and reading.layout != "table":
        return _read_collections(frame, names, listing[-1], reading)
    is_categorical = any(kind == "category" for kind in frame.dtypes)
    if reading.header is None and (is_nameless or is_categorical):
        reading = replace(reading, header=True)
    if not reading.columns_named and all(map(_is_item_type, frame.dtypes)):
        reading = replace(reading, layout=reading.layout or "table")
    headings = ["" if UNNAMED.fullmatch(name) else name for name in names]
    grid = _grid(chain([headings if any(headings) else names], _rows(frame)))
    reading = layouts.choose(grid, replace(reading, is_headed=is_nameless))
    if reading.layout != "table" or not reading.header:
        return layouts.build(grid, "DataFrame", reading)
    notes: list[Message] = []
    columns = tuple(_column(n, frame.iloc[:, p], notes) for p, n in enumerate(column_names(names)))
    return Dataset(
        "DataFrame", columns, len(frame), reading.noting(*notes, *absence_notes(columns))
    )


def _is_item_type(kind: object) -> bool:
    """Whether this is the type that `to_frame` gives to the column of a basket item."""
    return list(getattr(kind, "categories", ())) == ["t"]


def _holds_collections(series: pd.Series) -> bool:
    return series.dtype == object and any(map(_is_collection, series))


def _is_collection(cell: object) -> bool:
    return isinstance(cell, Collection) and not isinstance(cell, str | bytes)


def _read_collections(
    frame: pd.DataFrame, names: list[str], item: int, reading: Reading
) -> Dataset:
    """A cell that is a list holds items. Each row is a basket, unless columns name the baskets."""
    if not reading.basket:
        cells = frame.iloc[:, item]
        baskets = (cell if _is_collection(cell) else [cell] for cell in cells)
        return read_rows(baskets, replace(reading, layout=None, header=None, item=None))
    one_a_row = frame.set_axis(range(len(names)), axis=1).explode([item]).set_axis(names, axis=1)
    chosen = item + 1 if reading.item is None else reading.item
    return read_frame(one_a_row, replace(reading, layout="long", item=chosen))


def _cells(series: pd.Series) -> list[str]:
    pairs = zip(series.tolist(), series.isna().tolist(), strict=True)
    return ["" if is_missing else trim(cell_text(value)) for value, is_missing in pairs]


def _rows(frame: pd.DataFrame) -> Iterator[tuple[str, ...]]:
    step = SAMPLE_CELLS // len(frame.columns) + 1
    for start in range(0, len(frame), step):
        part = frame.iloc[start : start + step]
        yield from zip(*(_cells(series) for _, series in part.items()), strict=True)


def _column(name: str, series: pd.Series, notes: list[Message]) -> Column:
    """A categorical column keeps its labels and their order. Any other is read as in a CSV file."""
    if series.dtype == "category":
        labels = tuple(cell_text(label) for label in series.cat.categories)
        if len(set(labels)) == len(labels):
            return Column(name, labels, array("i", series.cat.codes.tolist()))
    return typed(from_cells(name, _cells(series)), notes)
