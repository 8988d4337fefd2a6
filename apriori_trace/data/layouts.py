"""Records become a Dataset, by one of the four layouts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from apriori_trace.data import shape
from apriori_trace.data.baskets import holds_list, item_columns, list_separators, split_list
from apriori_trace.data.columns import MISSING_CELLS
from apriori_trace.data.dataset import Column, Dataset, Reading
from apriori_trace.data.headings import (
    id_and_items,
    is_id_heading,
    is_items_heading,
    is_slot_heading,
)
from apriori_trace.data.records import Record
from apriori_trace.data.table import check_lengths, read_table, spelling_notes
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

Records = Sequence[Record]
Columns = tuple[tuple[Column, ...], int]  # with the number of rows


def arrange(records: Records, name: str, reading: Reading, merged: Sequence[str] = ()) -> Dataset:
    """`reading` holds what is known so far, and the layout if the user chose one."""
    if not records:
        raise InputError("data.empty")
    notes = list(reading.notes)
    if skipped := shape.title_length(records, reading.layout):
        notes.append(shape.title_note(records[:skipped]))
        records = records[skipped:]
    layout = reading.layout or shape.guess_layout(records)
    columns, row_count = READERS[layout](records, notes)
    if layout == "table" and not reading.layout:
        shape.check_plainly_table(columns)
    if layout != "table":
        notes += _item_notes([column.name for column in columns])
    elif merged:
        notes.append(Message("data.note.trimmed", labels=some(merged)))
    return Dataset(name, columns, row_count, replace(reading, layout=layout, notes=tuple(notes)))


def _read_baskets(records: Records, notes: list[Message]) -> Columns:
    if shape.holds_whole_baskets(records):
        top = records[0].cells[0]
        has_heading = is_items_heading(top) and not holds_list(top)
        rows = _below_header(records, notes) if has_heading else records
        return _split_lists([row.cells[0] for row in rows], notes)
    if shape.has_slot_header(records):
        has_ids = not is_slot_heading(records[0].cells[0])
        rows = _below_header(records, notes)
        return item_columns((row.cells[has_ids:] for row in rows), len(rows)), len(rows)
    notes.append(Message("data.note.no_header", line=records[0].line))
    return item_columns(map(_without_brackets, records), len(records)), len(records)


def _below_header(records: Records, notes: list[Message]) -> Records:
    notes.append(Message("data.note.header", line=records[0].line))
    return records[1:]


def _without_brackets(record: Record) -> Iterable[str]:
    if shape.is_in_brackets(record):
        return split_list(",".join(record.filled), ",")
    return record.cells


def _read_long(records: Records, notes: list[Message]) -> Columns:
    baskets: dict[str, list[str]] = {}
    for row in _rows_with_ids(records, notes):
        if row.width > 2:
            raise InputError("data.baskets.long_width", line=row.line, found=row.width)
        if row.cells[0] in MISSING_CELLS:
            raise InputError("data.baskets.no_id", line=row.line)
        baskets.setdefault(row.cells[0], []).append(row.cell(1))
    return item_columns(baskets.values(), len(baskets)), len(baskets)


def _read_list(records: Records, notes: list[Message]) -> Columns:
    rows = _rows_with_ids(records, notes)
    if len({row.cells[0] for row in rows}) < len(rows):
        notes.append(Message("data.note.ids_repeat"))
    if any(row.width > 2 for row in rows):
        baskets = (_spilled_items(row) for row in rows)
        return item_columns(baskets, len(rows)), len(rows)
    return _split_lists([row.cell(1) for row in rows], notes)


def _spilled_items(row: Record) -> Iterable[str]:
    items = Record(row.line, row.cells[1:])
    if len(items.filled) == 1:
        return split_list(items.filled[0], ",")
    return _without_brackets(items)


def _split_lists(cells: Sequence[str], notes: list[Message]) -> Columns:
    separators = list_separators(cells)
    if " " in separators and any(" " in cell for cell in cells):
        notes.append(Message("data.note.spaces"))
    elif " " in separators:
        notes.append(Message("data.note.single_items"))
    return item_columns((split_list(cell, separators) for cell in cells), len(cells)), len(cells)


def _rows_with_ids(records: Records, notes: list[Message]) -> Records:
    first, *rows = records
    if all(record.width < 2 for record in records):
        raise InputError("data.baskets.one_column")
    places = id_and_items(first.cells)
    if places and (places != (0, 1) or first.width > 2):
        ids, items = (shown(first.cells[place]) for place in places)
        notes.append(Message("data.note.two_columns", ids=ids, items=items))
        return _only(places, records)
    if is_id_heading(first.cells[0]):
        return rows
    is_data = re.search(r"\d$", first.cells[0]) or holds_list(first.cell(1))
    if is_data or shape.returning(first, rows):
        return records
    return _below_header(records, notes)


def _only(places: Sequence[int], records: Records) -> Records:
    """These cells of the rows below the header."""
    check_lengths(records)
    return [Record(row.line, tuple(map(row.cell, places))) for row in records[1:]]


def _item_notes(items: Sequence[str]) -> Iterator[Message]:
    yield from spelling_notes(items)
    if joined := [item for item in items if re.search("[,;，；、\t{}]|^# ", item)]:
        yield Message("data.note.joined", item=shown(joined[0]))


READERS = {"table": read_table, "baskets": _read_baskets, "long": _read_long, "list": _read_list}
