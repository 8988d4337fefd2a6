"""The ways in: a bundled name, a path, an upload, a paste or a Python object."""

import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from apriori_trace.data import limits
from apriori_trace.data.choices import NO_CHOICES, Choices, ColumnName, Reading
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.formats.arff import looks_like_arff, read_arff
from apriori_trace.data.formats.lines import with_plain_line_ends
from apriori_trace.data.records import Progress
from apriori_trace.data.selection import only
from apriori_trace.data.traits import absence_notes
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.root import ROOT
from apriori_trace.text import Message, Name

# The other readers are imported where they are used, so that mining an ARFF file starts sooner.

ENCODINGS = ("utf_8", "utf_16", "gb18030", "cp1252")
BUNDLED: tuple[str, ...] = tuple(
    sorted(
        (path.stem for path in (ROOT / "datasets").glob("*.arff")),
        key=lambda name: (name != "weather.nominal", name),
    )
)

ZIP = b"PK\x03\x04"
OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
CODE_FENCE = re.compile(r"(?m)^```\w*$")
MARKUP = re.compile(
    r"""\s*+(?:<(?:[?!]|html|table)|(?:\[\s*+)?\{\s*+"[^"]*+"\s*+:(?!\s*+\[))""", re.I
)


def load(
    source: object,
    *,
    layout: str | None = None,
    header: bool | None = None,
    basket: ColumnName | Sequence[ColumnName] | None = None,
    item: ColumnName | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    sheet: str | None = None,
    lines: str | None = None,
    exact_spellings: bool = False,
) -> Dataset:
    """Read a bundled data set, a file, a DataFrame, an array or a list of baskets.

    `basket` and `item` name columns, by a heading or by a number from 1. Lines that agree in the
    `basket` columns make one basket. `lines`, such as "3-8,10", are the data with any header.
    `exact_spellings` keeps the items Tea and tea apart. What is not given is found from the data.
    """
    if isinstance(basket, str) or not isinstance(basket, Iterable):
        basket = () if basket is None else (basket,)
    text = separator, encoding, sheet, lines, exact_spellings
    return read(source, Choices(layout, header, tuple(basket), item, *text))


def read(source: object, choices: Choices, progress: Progress | None = None) -> Dataset:
    is_file = isinstance(source, str | os.PathLike) and source not in BUNDLED
    if choices.lines and not is_file:
        raise InputError("data.option.no_lines")
    if isinstance(source, Dataset):
        return source
    if isinstance(source, str) and source in BUNDLED:
        return bundled(source)
    if not isinstance(source, str | os.PathLike):
        return _read_object(source, _begun(choices, "python"))
    path = Path(source)
    return read_bytes(_content_of(path), name_of(path), choices, progress)


def name_of(path: Path) -> str:
    """A file's name may hold bytes that are not UTF-8, which no page or report could."""
    return path.name.encode(errors="replace").decode()


@cache
def bundled(name: str) -> Dataset:
    """Only a name in BUNDLED, never a path, so that it is safe to take the name from a link."""
    if name not in BUNDLED:
        raise InputError("data.not_bundled", name=shown(name), names=list(BUNDLED))
    text = (ROOT / "datasets" / f"{name}.arff").read_text("utf-8")
    return read_arff(text, name, Reading(format="arff"))


def read_bytes(
    content: bytes, name: str, choices: Choices = NO_CHOICES, progress: Progress | None = None
) -> Dataset:
    """Read a file's content. The content decides the format, since names often mislead."""
    limits.check_bytes(len(content))
    if content.startswith(ZIP):
        from apriori_trace.data.formats.workbook import read_workbook

        return read_workbook(content, name, _begun(choices, "xlsx"), progress)
    if content.startswith(OTHER_FORMATS):
        raise InputError("data.file.format", name=shown(name))
    text, used = _decode(content, name, choices.encoding)
    del content  # It may be 100 MB.
    reading = replace(_begun(choices, "text"), encoding=used)
    if not choices.encoding and not used.startswith("utf"):
        reading = reading.noting(Message("data.note.encoding", encoding=used))
    text = _plain(text)
    return _read(text, name, reading, progress)


def read_text(text: str, name: str = "pasted", choices: Choices = NO_CHOICES) -> Dataset:
    """Read a paste: ARFF, CSV, cells from a spreadsheet, or a table from an exercise sheet."""
    content = text.encode(errors="replace")  # Half a surrogate pair could never be saved.
    return read_bytes(content, name, replace(choices, encoding="utf_8"))


def _begun(choices: Choices, format: str) -> Reading:
    return Reading(**vars(choices.choices_only()), format=format)


def _content_of(path: Path) -> bytes:
    name = Name(path) if len(str(path)) < 300 else shown(str(path))
    try:
        with path.expanduser().open("rb") as file:
            return file.read(limits.MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("data.file.not_found", name=name, names=list(BUNDLED)) from None
    except (OSError, ValueError, RuntimeError):
        raise InputError("data.file.unreadable", name=name) from None


def _decode(content: bytes, name: str, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that gave it."""
    if encoding:
        try:
            return content.decode(encoding), encoding
        except (LookupError, ValueError):
            raise InputError("data.option.encoding", found=shown(encoding)) from None
    from charset_normalizer import from_bytes

    # The library ranks by how much a reading looks like prose, which rows of labels do not. So no
    # reading is too messy, and UTF-8, which is hardly ever valid by accident, goes to the front.
    matches = from_bytes(content, cp_isolation=list(ENCODINGS), threshold=100)
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None:
        raise InputError("data.file.not_text", name=shown(name))
    return str(match), match.encoding


def _plain(text: str) -> str:
    text = with_plain_line_ends(text.lstrip("\ufeff"))
    return CODE_FENCE.sub("", text) if "```" in text else text


def _read(text: str, name: str, reading: Reading, progress: Progress | None) -> Dataset:
    if "\0" in text:
        raise InputError("data.file.not_text", name=shown(name))
    if MARKUP.match(text):
        raise InputError("data.file.format", name=shown(name))
    chosen = only(text, reading.lines) if reading.lines and reading.has_lines else text
    if not looks_like_arff(chosen) and not name.lower().endswith(".arff"):
        from apriori_trace.data.formats.delimited import read_delimited

        return read_delimited(text, name, reading, progress)
    if reading.columns_named:
        raise InputError("data.option.arff_columns")
    if reading.layout not in (None, "table") or reading.separator or reading.header is False:
        reading = reading.noting(Message("data.note.arff_options"))
    lines = reading.lines if reading.has_lines else None
    kept = Choices(encoding=reading.encoding, lines=lines, exact_spellings=reading.exact_spellings)
    reading = _begun(kept, "arff").noting(*reading.notes)
    data = read_arff(chosen, name, reading, progress)
    return replace(data, reading=(data.reading or reading).noting(*absence_notes(data.columns)))


def _read_object(source: object, reading: Reading) -> Dataset:
    from apriori_trace.data.formats.objects import read_frame, read_rows

    # Whoever has a DataFrame has imported pandas. Another thread may be halfway through doing so.
    pandas: Any = sys.modules.get("pandas")
    if hasattr(pandas, "DataFrame") and isinstance(source, pandas.DataFrame):
        return read_frame(source, reading)
    has_no_rows = isinstance(source, bytes | Mapping) or getattr(source, "ndim", 1) == 0
    if isinstance(source, Iterable) and not has_no_rows:
        return read_rows(source, reading)
    raise InputError("data.option.source", found=type(source).__name__)
