"""Rows of text cells: what a text file, a sheet and a DataFrame have in common."""

import datetime
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from itertools import chain, dropwhile, filterfalse
from typing import NamedTuple

from apriori_trace.errors import InputError

SAMPLE_ROWS = 20_000
SAMPLE_CELLS = 100_000
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"

Cells = Sequence[str]
RawRow = tuple[int, Cells]  # a line's number, and its cells as they were written
Progress = Callable[[float], None]  # is told what share of a file has been read


class Line(NamedTuple):
    """A line of text, or several that belong together, as an id above its items does."""

    number: int
    last: int
    text: str

    @property
    def span(self) -> range:
        return range(self.number, self.last + 1)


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

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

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
        is_bare: bool = False,  # from Python, where every row counts, even an empty one
        has_lists: bool = False,  # whether each row is known to be a basket, after any id
    ) -> None:
        self.separator, self.is_bare, self.has_lists = separator, is_bare, has_lists
        self.rest = iter(rows) if is_bare else dropwhile(is_empty, rows)
        self.top: list[RawRow] = []
        self.is_whole, cells = True, 0
        for row in self.rest:
            self.top.append(row)
            cells += len(row[1])
            if len(self.top) >= SAMPLE_ROWS or cells >= SAMPLE_CELLS:
                self.is_whole = False
                break
        filled = [record for record in map(trimmed, self.top) if any(record.cells)]
        margins = (record.cells.index(record.filled[0]) for record in filled)
        self.margin = 0 if is_bare else min(margins, default=0)
        self.sample = [Record(line, tuple(cells)) for line, cells in map(self._aligned, filled)]

    def rows_from(self, line: int, with_empty: bool = False) -> Iterator[RawRow]:
        """An empty row is skipped. `with_empty` keeps one that has cells, between other rows."""
        rows: Iterator[RawRow] = chain(dropwhile(lambda row: row[0] < line, self.top), self.rest)
        if not self.is_bare:
            rows = _without_empty_ends(rows) if with_empty else filterfalse(is_empty, rows)
        return map(self._aligned, rows) if self.margin else rows

    def only_the_top(self) -> "Grid":
        """For trying a reading out, without using up the rows."""
        top = copy(self)
        top.rest = iter(())
        return top

    def _aligned(self, row: RawRow) -> RawRow:
        """The row, without the empty margin on the left."""
        line, cells = row
        if any(map(trim, cells[: self.margin])):
            raise InputError("data.table.margin", line=line)
        return line, cells[self.margin :]


def trim(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.strip().strip(INVISIBLE).strip())


def trimmed(row: RawRow) -> Record:
    return Record(row[0], tuple(map(trim, row[1])))


def is_empty(row: RawRow) -> bool:
    """The first cell nearly always shows that a row has a value."""
    cells = row[1]
    return not cells or not (cells[0].isalnum() or "".join(cells).strip().strip(INVISIBLE))


def _without_empty_ends(rows: Iterable[RawRow]) -> Iterator[RawRow]:
    waiting: list[RawRow] = []
    for row in dropwhile(is_empty, rows):
        if not is_empty(row):
            yield from waiting
            yield row
            waiting = []
        elif len(row[1]) > 1:
            waiting.append(row)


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
