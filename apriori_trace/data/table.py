"""A header and its rows become one column per attribute."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from apriori_trace.data import limits
from apriori_trace.data.baskets import WORDS_FOR_NOTHING
from apriori_trace.data.codes import extended
from apriori_trace.data.columns import MISSING_CELLS, in_rising_order, is_number, number_in, relabel
from apriori_trace.data.dataset import Column
from apriori_trace.data.headings import is_total
from apriori_trace.data.records import RawRow, Record, trim, trimmed
from apriori_trace.data.spellings import spelling_notes
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

MOST_NUMBERS_AS_LABELS = 10
CELLS_PER_BATCH = 100_000
LABELS_TO_JUDGE_BY = 1_000
NO_UNITS = (*WORDS_FOR_NOTHING, "unknown", "missing", "未知", "缺失")

COMMA_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(?:,[0-9]{1,30})?")
THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")
GROUPED_NUMBER = re.compile(r"[+-]?\d++(?:[,.'\s]\d++)*+")


def read_table(
    headings: Sequence[str], rows: Iterable[RawRow], notes: list[Message]
) -> tuple[Column, ...]:
    """A column with neither a heading nor a value is left out."""
    names = column_names(headings)
    written = _as_written(len(names), iter(rows), notes)
    columns = []
    for name, heading in zip(names, headings, strict=True):
        column = _cleaned(Column(name, *written.pop(0)), notes)
        if heading or column.labels:
            columns.append(typed(column, notes))
        if column.labels and not heading and any(headings):
            notes.append(Message("data.note.unnamed", name=shown(name)))
    return tuple(columns)


def _as_written(
    width: int, rows: Iterator[RawRow], notes: list[Message]
) -> list[tuple[tuple[str, ...], "array[int]"]]:
    """Per column its different cells and its codes. Working by column is several times faster."""
    code_of = [defaultdict[str, int](count().__next__) for _ in range(width)]
    codes = [array("b") for _ in range(width)]
    last: list[RawRow] = []
    while batch := list(islice(rows, CELLS_PER_BATCH // width)):
        lines = [row[1] if len(row[1]) == width else fitted(row, width) for row in batch]
        for index, cells in enumerate(zip(*lines, strict=True)):
            new = list(map(code_of[index].__getitem__, cells))
            codes[index] = extended(codes[index], new, len(code_of[index]))
        limits.check_rows(len(codes[0]))
        limits.check_values(sum(map(len, code_of)))
        last = batch[-1:]
    for record in map(trimmed, last):
        if any(map(is_total, record.filled[:1])):
            notes.append(Message("data.note.total", line=record.line))
    return [(tuple(code_of.pop(0)), column) for column in codes]


def fitted(row: RawRow, width: int) -> Sequence[str]:
    """The row's cells, of which there must be as many as the header has."""
    record = trimmed(row)
    if not record.fits(width):
        found = max(record.width, min(len(record.cells), width))
        raise InputError("data.table.length", line=record.line, found=found, wanted=width)
    return row[1][:width]


def _cleaned(column: Column, notes: list[Message]) -> Column:
    """With the spaces around its labels cut, and `?` and empty cells missing."""
    names = [None if label in MISSING_CELLS else label for label in map(trim, column.labels)]
    if tuple(names) == column.labels:
        return column
    cleaned = relabel(column, names, filter(None, names))
    if len(cleaned.labels) < len(names) - names.count(None):
        bare = set(column.labels)
        padded = (n for n, old in zip(names, column.labels, strict=True) if n != old and n in bare)
        if merged := list(dict.fromkeys(filter(None, padded))):
            notes.append(Message("data.note.trimmed", labels=some(merged)))
    return cleaned


def has_units(rows: Sequence[Record], width: int) -> bool:
    """Whether the row below the header has a unit above the numbers, and nothing above words."""
    if width < 2 or len(rows) < 3:
        return False
    units, *rows = rows
    found = 0
    for index, cell in enumerate(units.cells[:width]):
        values = [value for row in rows if (value := row.cell(index)) not in MISSING_CELLS]
        is_word = cell.casefold() not in NO_UNITS and not re.match(r"[\W\d]*\d|\?", cell)
        if cell and cell not in values and all(map(is_number, values)) and (is_word or cell == "-"):
            found += 1
        elif cell not in ("", "-") and (cell in values or not cell.startswith(tuple("([（【<{"))):
            return False
    return found > 0


def column_names(headings: Sequence[str], refusal: str = "data.table.name_twice") -> list[str]:
    limits.check_columns(len(headings))
    names = [heading or f"column{number}" for number, heading in enumerate(headings, start=1)]
    for name, times in Counter(names).items():
        if times > 1:
            numbers = [str(number) for number, other in enumerate(names, start=1) if other == name]
            raise InputError(refusal, name=shown(name), columns=some(numbers))
    return names


def typed(column: Column, notes: list[Message]) -> Column:
    """Numbers become labels, as they were typed, in order of value. Many make a numeric column."""
    numbers = column.labels
    if _has_decimal_commas(numbers):
        numbers = tuple(label.replace(",", ".") for label in numbers)
        notes.append(Message("data.note.decimal_comma", column=shown(column.name)))
    if not all(map(is_number, numbers)):
        notes.extend(_why_text(column))
        return column
    is_few = len(set(map(number_in, numbers[:LABELS_TO_JUDGE_BY]))) <= MOST_NUMBERS_AS_LABELS
    if is_few:
        notes.extend(spelling_notes(numbers))
    return in_rising_order(column, numbers, "nominal" if is_few else "numeric")


def _has_decimal_commas(labels: Sequence[str]) -> bool:
    """Whether commas are decimal points, as in 2,5.

    With only the likes of 2,500 that is unclear, so the column stays text.
    """
    return all(map(COMMA_NUMBER.fullmatch, labels)) and any(
        "," in label and not THOUSANDS.fullmatch(label) for label in labels
    )


def _why_text(column: Column) -> Iterator[Message]:
    """A note for a column that was read as text, but looks as if it should hold numbers."""
    first_word = next(label for label in column.labels if not is_number(label))
    labels = column.labels[:LABELS_TO_JUDGE_BY]
    words = [label for label in labels if not is_number(label)]
    mostly_numbers = len(labels) - len(words) > max(2, len(words))
    if mostly_numbers or all(map(GROUPED_NUMBER.fullmatch, words)):
        yield Message("data.note.not_number", column=shown(column.name), value=shown(first_word))
    yield from spelling_notes(column.labels)
