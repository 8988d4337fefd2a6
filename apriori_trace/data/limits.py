"""How much data is taken."""

import re

from apriori_trace.errors import InputError

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_ROWS = 1_000_000
MAX_LINES = 4 * MAX_ROWS  # counting the empty ones, of which Excel may save a million
MAX_LINE = 1_000_000  # characters, in a CSV file or a paste
MAX_COLUMNS = 2_000  # of a table
MAX_LABELS = 20_000  # or items, in the columns to mine
MAX_VALUES = 4_000_000  # different ones, in all the columns of a table
MAX_STORED_CELLS = 400_000_000  # of a table; only the sparse rows of an ARFF file can reach it
MAX_WRITTEN_CELLS = 50_000_000  # which as ARFF is about MAX_BYTES

# A workbook takes twenty times as long to read as its CSV file.
MAX_WORKBOOK_MEGABYTES = 25
MAX_WORKBOOK_CELLS = 2_000_000


def _check(what: str, count: int, limit: int, **values: object) -> None:
    if count > limit:
        raise InputError(f"data.limit.{what}", limit=f"{limit:,}", **values)


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise InputError("data.limit.bytes", limit=MAX_MEGABYTES)


def check_rows(count: int) -> None:
    _check("rows", count, MAX_ROWS)


def check_line_count(text: str, most_other_lines: int) -> None:
    """Refuse at once what plainly has too many rows. The exact number is known only later."""
    count = text.count("\n")
    if MAX_ROWS + most_other_lines < count <= MAX_LINES:
        count = sum(1 for _ in re.finditer(r'(?m)^[ \t,;|"]*+[^%\n]', text))
    check_rows(count - most_other_lines)


def check_line_lengths(text: str) -> None:
    """Refuse a long line before it is split, since its cells take many times its size."""
    start = 0
    while len(text) - start >= MAX_LINE:
        end = text.rfind("\n", start, start + MAX_LINE)
        if end < 0:
            line = text.count("\n", 0, start) + 1
            raise InputError("data.limit.line", line=line, limit=f"{MAX_LINE:,}")
        start = end + 1


def check_columns(count: int) -> None:
    _check("columns", count, MAX_COLUMNS)


def check_items(count: int) -> None:
    _check("items", count, MAX_LABELS)


def check_values(count: int) -> None:
    _check("values", count, MAX_VALUES, labels=f"{MAX_LABELS:,}")


def check_stored_cells(rows: int, columns: int) -> None:
    _check("stored", rows * columns, MAX_STORED_CELLS)


def check_written_cells(rows: int, columns: int) -> None:
    _check("written", rows * columns, MAX_WRITTEN_CELLS, rows=f"{rows:,}", columns=f"{columns:,}")


def check_workbook_bytes(count: int) -> None:
    if count > MAX_WORKBOOK_MEGABYTES * 2**20:
        raise InputError("data.limit.unpacked", limit=MAX_WORKBOOK_MEGABYTES, text=MAX_MEGABYTES)


def check_workbook_cells(count: int) -> None:
    _check("sheet_cells", count, MAX_WORKBOOK_CELLS)
