"""A sheet of an xlsx workbook becomes a grid."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import filterfalse, islice

import openpyxl
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet

from apriori_trace.data import limits
from apriori_trace.data.choices import Reading
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.finding import read_data_lines
from apriori_trace.data.finding.labelled import labelled_in
from apriori_trace.data.finding.prose import Wording
from apriori_trace.data.formats import lines
from apriori_trace.data.formats.delimited import read_delimited
from apriori_trace.data.layouts import arrange
from apriori_trace.data.records import Grid, Progress, RawRow, Record, cell_text, is_empty
from apriori_trace.data.selection import check_within, spans_in
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

EXCEL_ROWS = 2**20
EXCEL_COLUMNS = 2**14
ROWS_PER_BATCH = 50
GAPS_PER_CELL = 10  # Empty cells count towards the limit too, though they cost less.
MOST_LINES_ON_A_COVER_PAGE = 4
UNCOMPUTED_FORMULA = re.compile(rb'<c (?![^>]*t="str")[^>]*+><f[^<]*+</f>(?:<v ?/>|<v></v>|</c>)')
STRICT = b"http://purl.oclc.org/ooxml/"  # begins the names in a Strict Open XML workbook
PREFIX = re.compile(rb"<\w++:")  # Some programs write <x:row> for <row>.


def read_workbook(
    content: bytes, name: str, reading: Reading, progress: Progress | None = None
) -> Dataset:
    with _as_workbook(name):
        xml = _sheets_xml(content)
        if STRICT in xml[:2_000]:
            raise InputError("data.file.strict", name=shown(name))
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    titles = tuple(sheet.title for sheet in book.worksheets)
    if reading.sheet is not None and reading.sheet not in titles:
        raise InputError("data.option.sheet", found=shown(str(reading.sheet)), sheets=some(titles))
    by_visibility = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    sheets = (
        (sheet.title, _padded(_rows(sheet, name, xml, progress)))
        for sheet in by_visibility
        if reading.sheet in (None, sheet.title)
    )
    found = {"merged": b"<mergeCell " in xml, "formulas": UNCOMPUTED_FORMULA.search(xml)}
    notes = [Message(f"data.note.{key}") for key, is_there in found.items() if is_there]
    title, rows = _first_with_data(sheets)
    if len(titles) > 1:
        notes.append(Message("data.note.sheet", sheet=shown(title), sheets=some(titles)))
    reading = replace(reading, sheet=title, sheets=titles, separator=None).noting(*notes)
    return _read_sheet(rows, name, reading)


def _read_sheet(rows: list[RawRow], name: str, reading: Reading) -> Dataset:
    text = "\n".join("\t".join(" ".join(cell.split()) for cell in cells) for _, cells in rows)
    if _is_one_column(rows):  # It may be an exercise, pasted in.
        sample = lines.sample_of(text := text.replace("\t", ""))
        if labelled_in(Wording(sample), reading) or lines.has_lone_ids(sample):
            return read_delimited(text, name, reading, None)

    def read(it: Reading) -> Dataset:
        check_within(it.lines or "1", len(rows))
        spans = spans_in(it.lines or "1-")
        chosen = _padded(row for span in spans for row in rows[span.start - 1 : span.stop - 1])
        return arrange(Grid(chosen), name, replace(it, separator=None))

    return read_data_lines(lines.sample_of(text), replace(reading, separator="\t"), read)


def _padded(rows: Iterable[RawRow]) -> list[RawRow]:
    """In a sheet no row is short or long: its last cells are empty."""
    rows = [(line, cells if any(cells) else ()) for line, cells in rows]
    while rows and not rows[-1][1]:
        rows.pop()
    width = max((Record(line, tuple(cells)).width for line, cells in rows), default=0)
    limits.check_workbook_cells(width * len(rows) // GAPS_PER_CELL)
    return [(line, [*cells[:width], *[""] * (width - len(cells))]) for line, cells in rows]


def _is_one_column(rows: Iterable[RawRow]) -> bool:
    return len({index for _, cells in rows for index, cell in enumerate(cells) if cell}) == 1


def sheet_names(content: bytes) -> tuple[str, ...]:
    """For choosing another sheet when one cannot be read. Empty for anything but a workbook."""
    try:
        with _as_workbook(""):
            _sheets_xml(content)
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True)
    except InputError:
        return ()
    return tuple(sheet.title for sheet in book.worksheets)


@contextmanager
def _as_workbook(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            yield
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise InputError("data.file.workbook", name=shown(name)) from error


def _sheets_xml(content: bytes) -> bytes:
    """The size is checked here, since openpyxl needs a kilobyte for each three cells of a row."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        limits.check_workbook_bytes(sum(member.file_size for member in archive.infolist()))
        parts = {part for part in archive.namelist() if part.startswith("xl/worksheets/")}
        xml = PREFIX.sub(b"<", b"".join(map(archive.read, parts)))
    cells = [sum(map(row.count, (b"<c ", b"<c>", b"<c/"))) for row in _row_chunks(xml)]
    if max(cells) > EXCEL_COLUMNS:
        limits.check_columns(max(cells))
    limits.check_workbook_cells(sum(cells))
    return xml


def _row_chunks(xml: bytes) -> list[bytes]:
    if xml.count(b"<row") > 2 * EXCEL_ROWS:
        limits.check_rows(xml.count(b"<row"))
    return xml.split(b"</row>")


def _first_with_data(sheets: Iterator[tuple[str, list[RawRow]]]) -> tuple[str, list[RawRow]]:
    """The first sheet with data. A cover page is taken only if no sheet has more."""
    covers = []
    for title, rows in sheets:
        filled = list(filterfalse(is_empty, rows))
        if len(filled) > MOST_LINES_ON_A_COVER_PAGE or (filled and not _is_one_column(filled)):
            return title, rows
        if filled:
            covers.append((title, rows))
    if not covers:
        raise InputError("data.empty")
    return covers[0]


def _rows(sheet: Worksheet, name: str, xml: bytes, progress: Progress | None) -> Iterator[RawRow]:
    # Some programs store a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()  # type: ignore[attr-defined]
    numbered, cells = enumerate(sheet.iter_rows(values_only=True), start=1), 0
    expected = xml.count(b"</row>")
    while True:
        with _as_workbook(name):
            batch = list(islice(numbered, ROWS_PER_BATCH))
        for number, values in batch:
            cells += len(values)
            limits.check_workbook_cells(cells // GAPS_PER_CELL)
            if number > EXCEL_ROWS:
                limits.check_rows(number)
            yield number, [cell_text(_as_displayed(value)) for value in values]
        if len(batch) < ROWS_PER_BATCH:
            return
        if progress:
            progress(min(1, number / max(1, expected)))


def _as_displayed(value: object) -> object:
    """Excel shows 15 digits, which hides the 4 at the end of 0.1 + 0.2.

    In text, it stores a carriage return as `_x000D_`.
    """
    if isinstance(value, str):
        return lines.with_plain_line_ends(unescape(value)).encode(errors="replace").decode()
    return float(f"{value:.15g}") if isinstance(value, float) else value
