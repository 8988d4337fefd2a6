"""Rows of text cells: what a text file, a sheet and a DataFrame have in common."""

import datetime
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, dropwhile
from typing import NamedTuple

from apriori_trace.errors import InputError

SAMPLE_ROWS = 20_000
SAMPLE_CELLS = 100_000
MOST_TITLE_LINES = 10
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"

RawRow = tuple[int, Sequence[str]]  # a line's number, and its cells as they were written
Progress = Callable[[float], None]  # is told what share of a file has been read


class Record(NamedTuple):
    """A row with its cells trimmed."""

    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(filter(None, self.cells))

    @property
    def width(self) -> int:
        """How far its cells reach, without the empty ones at the end."""
        width = len(self.cells)
        while width and not self.cells[width - 1]:
            width -= 1
        return width

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    def fits(self, width: int) -> bool:
        """Whether it is a row of a table so wide. Empty cells past the end do not count."""
        return len(self.cells) >= width >= self.width


class Grid:
    """The layout is judged on a sample from the top. The other rows only pass through, once."""

    def __init__(
        self,
        rows: Iterable[RawRow],
        separator: str = "",
        *,
        is_sheet: bool = False,  # where no row is short: its last cells are empty
        is_bare: bool = False,  # from Python, where nothing stands above the data
        has_ids: bool = False,  # whether the first cell of each row is known to be an id
    ) -> None:
        self.separator, self.is_sheet = separator, is_sheet
        self.is_bare, self.has_ids = is_bare, has_ids
        self.rest = iter(rows)
        self.top: list[RawRow] = []
        self.is_whole, cells = True, 0
        for row in self.rest:
            self.top.append(row)
            cells += len(row[1])
            if len(self.top) >= SAMPLE_ROWS or cells >= SAMPLE_CELLS:
                self.is_whole = False
                break
        filled = [record for record in map(trimmed, self.top) if any(record.cells)]
        self.width = max((record.width for record in filled), default=0)
        margins = (record.cells.index(record.filled[0]) for record in filled)
        self.margin = 0 if is_bare else min(margins, default=0)
        self.sample = [Record(line, tuple(cells)) for line, cells in map(self._aligned, filled)]

    def rows_from(self, line: int) -> Iterator[RawRow]:
        rows = chain(dropwhile(lambda row: row[0] < line, self.top), self.rest)
        return map(self._aligned, rows) if self.margin or self.is_sheet else rows

    def _aligned(self, row: RawRow) -> RawRow:
        """The rows, without the empty margin on the left."""
        line, cells = row
        if self.is_sheet:
            cells = [*cells, *[""] * (self.width - len(cells))]
            cells = cells if any(cells[self.width :]) else cells[: self.width]
        if any(map(trim, cells[: self.margin])):
            raise InputError("data.table.margin", line=line)
        return line, cells[self.margin :]


def trim(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.strip().strip(INVISIBLE).strip())


def trimmed(row: RawRow) -> Record:
    return Record(row[0], tuple(map(trim, row[1])))


def without_blanks(rows: Iterable[RawRow]) -> Iterator[RawRow]:
    def is_filled(cells: Sequence[str]) -> bool:
        """Whether the row has a value. The first cell nearly always shows that."""
        return bool(cells) and (cells[0].isalnum() or bool("".join(cells).strip().strip(INVISIBLE)))

    return (row for row in rows if is_filled(row[1]))


def cell_text(value: object) -> str:
    """A typed value, as a spreadsheet would save it in a CSV file."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return "" if value != value else repr(float(value)).removesuffix(".0")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value)
