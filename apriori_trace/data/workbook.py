"""A sheet of an xlsx workbook becomes records."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator

import openpyxl
from openpyxl.worksheet.worksheet import Worksheet

from apriori_trace.data import limits
from apriori_trace.data.dataset import Dataset, Reading
from apriori_trace.data.layouts import arrange
from apriori_trace.data.records import Record, Trimmer, cell_text, collect
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

EXCEL_ROWS = 2**20
UNCOMPUTED_FORMULA = re.compile(rb'<c (?![^>]*t="str")[^>]*+><f[^<]*+</f>(?:<v ?/>|<v></v>|</c>)')


def read_workbook(content: bytes, name: str, layout: str | None, sheet: str | None) -> Dataset:
    trimmer = Trimmer()
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            notes = _inspect(content)
            records, sheet, sheets = _read_sheet(content, sheet, trimmer)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise InputError("data.file.workbook", name=shown(name)) from error
    if len(sheets) > 1:
        notes.append(Message("data.note.sheet", sheet=shown(sheet), sheets=some(sheets)))
    reading = Reading("xlsx", layout, sheet=sheet, sheets=sheets, notes=tuple(notes))
    return arrange(_padded(records), name, reading, trimmer.merged())


def sheet_names(content: bytes) -> tuple[str, ...]:
    """For choosing another sheet when one cannot be read. Empty for anything but a workbook."""
    try:
        with warnings.catch_warnings(action="ignore"):
            _inspect(content)
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True)
    except Exception:
        return ()
    return tuple(sheet.title for sheet in book.worksheets)


def _inspect(content: bytes) -> list[Message]:
    """Check the unpacked size, and look for cells that would seem empty without being so."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.MAX_BYTES:
            raise InputError("data.limit.unpacked", limit=limits.MAX_MEGABYTES)
        parts = [part for part in archive.namelist() if part.startswith("xl/worksheets/")]
        xml = b"".join(archive.open(part).read(limits.MAX_BYTES) for part in set(parts))
    found = {"merged": b"<mergeCell " in xml, "formulas": UNCOMPUTED_FORMULA.search(xml)}
    return [Message(f"data.note.{key}") for key, is_there in found.items() if is_there]


def _read_sheet(
    content: bytes, wanted: str | None, trimmer: Trimmer
) -> tuple[list[Record], str, tuple[str, ...]]:
    """The sheet that is wanted, or else the first visible one with more than a few lines."""
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    titles = tuple(sheet.title for sheet in book.worksheets)
    if wanted is not None and wanted not in titles:
        raise InputError("data.option.sheet", found=shown(str(wanted)), sheets=some(titles))
    by_visibility = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    chosen = None
    for sheet in (sheet for sheet in by_visibility if wanted in (None, sheet.title)):
        records = collect(_rows(sheet), trimmer)
        is_cover_page = len(records) < 5 and all(record.width < 2 for record in records)
        if records and not (chosen and is_cover_page):
            chosen = records, sheet.title, titles
        if not is_cover_page:
            break
    if chosen is None:
        raise InputError("data.empty")
    return chosen


def _rows(sheet: Worksheet) -> Iterator[tuple[int, list[str]]]:
    # Some programs store a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()  # type: ignore[attr-defined]
    cells = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        cells += len(values)
        limits.check_bytes(cells)  # Even as CSV, a cell would take a byte.
        if number > EXCEL_ROWS:
            limits.check_rows(number)
        yield number, [cell_text(_as_displayed(value)) for value in values]


def _as_displayed(value: object) -> object:
    """Excel shows 15 digits, which hides the 4 at the end of 0.1 + 0.2."""
    return float(f"{value:.15g}") if isinstance(value, float) else value


def _padded(records: list[Record]) -> list[Record]:
    """In a sheet no row is short: its last cells are empty."""
    width = max(record.width for record in records)
    limits.check_bytes(width * len(records))
    return [Record(line, (cells + ("",) * width)[:width]) for line, cells in records]
