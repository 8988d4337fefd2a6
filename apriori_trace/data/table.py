"""A header and its rows become one column per attribute."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from apriori_trace.data import limits
from apriori_trace.data.columns import by_value, from_cells, is_number
from apriori_trace.data.dataset import Column
from apriori_trace.data.records import Record
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

MOST_NUMBERS_AS_LABELS = 10

COMMA_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(?:,[0-9]{1,30})?")
THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")
GROUPED_NUMBER = re.compile(r"[+-]?\d++(?:[,.'\s]\d++)*+")
TOTALS = ("total", "totals", "sum", "grand total", "合计", "总计")


def read_table(records: Sequence[Record], notes: list[Message]) -> tuple[tuple[Column, ...], int]:
    header, *rows = records
    limits.check_rows(len(rows))
    check_lengths(records)
    columns = tuple(_columns(header, rows, notes))
    notes.extend(_doubts(columns, header, rows))
    if len(columns) > 1 and _look_like_slots(columns):
        notes.append(Message("data.note.maybe_baskets"))
    return columns, len(rows)


def _columns(header: Record, rows: Sequence[Record], notes: list[Message]) -> Iterator[Column]:
    """All but those with neither a heading nor a value."""
    for position, name in enumerate(column_names(header.cells[: header.width])):
        column = from_cells(name, [row.cells[position] for row in rows])
        if header.cells[position] or column.labels:
            yield typed(column, notes)
        if column.labels and not header.cells[position]:
            notes.append(Message("data.note.unnamed", name=shown(name)))


def _doubts(columns: Sequence[Column], header: Record, rows: Sequence[Record]) -> Iterator[Message]:
    """About a first line that may be no header, and a last line that may be no data."""
    names = {column.name for column in columns}
    if all(map(is_number, names)) or any(not names.isdisjoint(c.labels) for c in columns):
        yield Message("data.note.maybe_data", line=header.line)
    if rows and rows[-1].filled[0].casefold().rstrip(":") in TOTALS:
        yield Message("data.note.total", line=rows[-1].line)


def check_lengths(records: Sequence[Record]) -> None:
    if odd := misfit(records):
        wanted = records[0].width
        found = max(odd.width, min(len(odd.cells), wanted))
        raise InputError("data.table.length", line=odd.line, found=found, wanted=wanted)


def misfit(records: Sequence[Record]) -> Record | None:
    """The first row that is not as long as the header. Empty cells past its end do not count."""
    width = records[0].width
    return next((r for r in records if len(r.cells) < width or any(r.cells[width:])), None)


def column_names(headings: Sequence[str]) -> list[str]:
    limits.check_attributes(len(headings))
    names = [heading or f"column{number}" for number, heading in enumerate(headings, start=1)]
    for name, times in Counter(names).items():
        if times > 1:
            places = [str(number) for number, other in enumerate(names, start=1) if other == name]
            raise InputError("data.table.name_twice", name=shown(name), places=some(places))
    return names


def typed(column: Column, notes: list[Message]) -> Column:
    """Numbers become labels in order of value or, if there are many, a numeric column."""
    numbers = column.labels
    if _has_decimal_commas(numbers):
        numbers = tuple(label.replace(",", ".") for label in numbers)
        notes.append(Message("data.note.decimal_comma", column=shown(column.name)))
    if not all(map(is_number, numbers)):
        notes.extend(_why_text(column))
        return column
    ordered = by_value(column, "nominal", numbers)
    if len(ordered.labels) < len(column.labels):
        notes.append(Message("data.note.same_number", column=shown(column.name)))
    if len(ordered.labels) <= MOST_NUMBERS_AS_LABELS:
        return ordered
    return Column(ordered.name, ordered.labels, ordered.codes, "numeric")


def _has_decimal_commas(labels: Sequence[str]) -> bool:
    """2,5 is plainly a decimal. 2,500 is not, and so a column with only such commas stays text."""
    return all(map(COMMA_NUMBER.fullmatch, labels)) and any(
        "," in label and not THOUSANDS.fullmatch(label) for label in labels
    )


def _why_text(column: Column) -> Iterator[Message]:
    """For a column that looks as if it was meant to have numbers, or fewer labels."""
    words = [label for label in column.labels if not is_number(label)]
    mostly_numbers = len(column.labels) - len(words) > max(2, len(words))
    if mostly_numbers or all(map(GROUPED_NUMBER.fullmatch, words)):
        yield Message("data.note.not_number", column=shown(column.name), value=shown(words[0]))
    yield from spelling_notes(words)


def spelling_notes(labels: Sequence[str]) -> Iterator[Message]:
    """For the first two labels that differ only in case, letter width or a final stop."""
    first: dict[str, str] = {}
    for label in labels:
        plain = unicodedata.normalize("NFKC", label).casefold().rstrip(".。")
        if (other := first.setdefault(plain, label)) != label:
            yield Message("data.note.alike", labels=some([other, label]))
            return


def _look_like_slots(columns: Sequence[Column]) -> bool:
    """Columns that share words and thin out to the right."""
    first, second = columns[:2]
    shared = [label for label in set(first.labels) & set(second.labels) if not is_number(label)]
    if not shared or len({*first.labels, *second.labels}) <= 2:
        return False
    gaps = [column.missing_count for column in columns]
    return gaps == sorted(gaps) and gaps[0] == 0 < gaps[-1]
