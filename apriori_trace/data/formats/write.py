"""Writing data and results, for Weka and for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from apriori_trace.data import limits
from apriori_trace.data.columns import is_number
from apriori_trace.data.dataset import Column, Dataset

NEEDS_QUOTES = re.compile(r"""^\??$|^@|[\s\0- ,%'"{}\\\ufeff]""")
ESCAPES = str.maketrans(
    {"\\": r"\\", "'": r"\'", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\0": r"\000"}
)
FORMULA_STARTS = tuple("=+-@＝＋－＠")


def to_arff(data: Dataset) -> str:
    """The text of an ARFF file, to be saved as UTF-8."""
    limits.check_written_cells(data.row_count, len(data.columns))
    header = [f"@attribute {quoted(column.name)} {_type(column)}" for column in data.columns]
    rows = map(",".join, _rows(data, [list(map(quoted, c.labels)) for c in data.columns]))
    return "\n".join([f"@relation {quoted(data.name)}", "", *header, "", "@data", *rows, ""])


def quoted(text: str) -> str:
    return f"'{text.translate(ESCAPES)}'" if NEEDS_QUOTES.search(text) else text


def _type(column: Column) -> str:
    if column.kind == "nominal":
        return "{" + ",".join(map(quoted, column.labels)) + "}"
    return f"date {quoted(column.date_format)}" if column.date_format else column.kind


def _rows(data: Dataset, labels: Iterable[Sequence[str]]) -> Iterator[tuple[str, ...]]:
    """The rows, with these texts for each column's labels, and `?` for a missing value."""
    pairs = zip(data.columns, labels, strict=True)
    return zip(*(map([*texts, "?"].__getitem__, c.codes) for c, texts in pairs), strict=True)


def spreadsheet_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV that Excel opens as UTF-8, and in which no text is run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([_defused(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _defused(cell: object) -> object:
    if not isinstance(cell, str) or is_number(cell):
        return cell
    is_formula = cell.startswith(("\t", "\r")) or cell.lstrip().startswith(FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
