"""Rows of text cells: what a text file, a sheet and a DataFrame have in common."""

import datetime
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from apriori_trace.data import limits

MOST_TITLE_LINES = 10
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"


class Record(NamedTuple):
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

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


class Trimmer(dict[str, str]):
    """Maps a cell to its trimmed text. Equal cells share one string, to save memory."""

    def __missing__(self, cell: str) -> str:
        trimmed = self[cell] = trim(cell)
        return trimmed

    def merged(self) -> list[str]:
        """The values that were also written with spaces around them."""
        padded = (text for cell, text in self.items() if text and text != cell and text in self)
        return list(dict.fromkeys(padded))


def trim(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.strip().strip(INVISIBLE).strip())


def collect(rows: Iterable[tuple[int, Sequence[str]]], trimmer: Trimmer) -> list[Record]:
    """The numbered rows that hold something, trimmed, and without an empty margin on the left."""
    records: list[Record] = []
    for line, cells in rows:
        if any(cells[limits.MAX_ATTRIBUTES + 1 :]):
            limits.check_attributes(len(cells))
        trimmed = tuple(map(trimmer.__getitem__, cells[: limits.MAX_ATTRIBUTES + 1]))
        if any(trimmed):
            records.append(Record(line, trimmed))
            limits.check_rows(len(records) - MOST_TITLE_LINES - 1)
    margin = 0
    while records and not any(record.cell(margin) for record in records):
        margin += 1
    return [Record(line, cells[margin:]) for line, cells in records] if margin else records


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
