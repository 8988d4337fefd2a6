"""The ways in: a bundled name, a path, an upload, a paste or a Python object."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from apriori_trace.data import limits
from apriori_trace.data.arff import looks_like_arff, read_arff
from apriori_trace.data.dataset import Dataset, Reading
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.root import ROOT
from apriori_trace.text import Message, Name

# The other readers are imported where they are used, so that mining an ARFF file starts sooner.

LAYOUTS = ("table", "baskets", "long", "list")
ENCODINGS = ("utf_8", "utf_16", "gb18030", "cp1252")
BUNDLED: tuple[str, ...] = tuple(
    sorted(
        (path.stem for path in (ROOT / "datasets").glob("*.arff")),
        key=lambda name: (name != "weather.nominal", name),
    )
)

ZIP = b"PK\x03\x04"
OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
CODE_FENCE = re.compile(r"(?m)^```\w*(?=\r?$)")
MARKUP = re.compile(
    r"""\s*+(?:<(?:[?!]|html|table)|(?:\[\s*+)?\{\s*+"[^"]*+"\s*+:|\[\s*+\[)""", re.I
)


def load(
    source: object,
    *,
    layout: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    sheet: str | None = None,
) -> Dataset:
    """Read a bundled data set, a file, a DataFrame or a list of baskets."""
    _check_layout(layout)
    if isinstance(source, Dataset):
        return source
    if isinstance(source, str) and source in BUNDLED:
        return bundled(source)
    if not isinstance(source, str | os.PathLike):
        return _read_object(source, layout)
    path = Path(source)
    return read_bytes(
        _content_of(path),
        path.name,
        layout=layout,
        encoding=encoding,
        separator=separator,
        sheet=sheet,
    )


@cache
def bundled(name: str) -> Dataset:
    """Only a name in BUNDLED, never a path, so that it is safe to take the name from a link."""
    if name not in BUNDLED:
        raise InputError("data.not_bundled", name=shown(name), names=list(BUNDLED))
    return read_arff((ROOT / "datasets" / f"{name}.arff").read_text("utf-8"), name)


def read_bytes(
    content: bytes,
    name: str,
    *,
    layout: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    sheet: str | None = None,
) -> Dataset:
    """Read a file's content. The content decides the format, since names often mislead."""
    _check_layout(layout)
    limits.check_bytes(len(content))
    if content.startswith(ZIP):
        from apriori_trace.data.workbook import read_workbook

        return read_workbook(content, name, layout, sheet)
    if content.startswith(OTHER_FORMATS):
        raise InputError("data.file.format", name=shown(name))
    text, used = _decode(content, name, encoding)
    is_guess = not encoding and not used.startswith("utf")
    notes = (Message("data.note.encoding", encoding=used),) if is_guess else ()
    return _read(text, name, Reading("text", layout, separator, used, notes=notes))


def read_text(
    text: str, name: str = "pasted", *, layout: str | None = None, separator: str | None = None
) -> Dataset:
    """Read a paste: ARFF, CSV, cells from a spreadsheet, or a table from an exercise sheet."""
    _check_layout(layout)
    content = text.encode(errors="replace")  # Half a surrogate pair could never be saved.
    limits.check_bytes(len(content))
    return _read(content.decode(), name, Reading("text", layout, separator))


def _check_layout(layout: str | None) -> None:
    if layout is not None and layout not in LAYOUTS:
        raise InputError("data.option.layout", found=shown(str(layout)), layouts=list(LAYOUTS))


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


def _read(text: str, name: str, reading: Reading) -> Dataset:
    text = text.lstrip("\ufeff")
    if "```" in text:
        text = CODE_FENCE.sub("", text)
    if "\0" in text:
        raise InputError("data.file.not_text", name=shown(name))
    if MARKUP.match(text):
        raise InputError("data.file.format", name=shown(name))
    if not looks_like_arff(text) and not name.lower().endswith(".arff"):
        from apriori_trace.data.delimited import read_delimited

        return read_delimited(text, name, reading)
    notes = reading.notes
    if reading.layout not in (None, "table") or reading.separator:
        notes += (Message("data.note.arff_options"),)
    return read_arff(text, name, reading.encoding, notes)


def _read_object(source: object, layout: str | None) -> Dataset:
    from apriori_trace.data.objects import read_baskets, read_frame

    pandas = sys.modules.get("pandas")  # Whoever has a DataFrame has imported it.
    if pandas and isinstance(source, pandas.DataFrame):
        return read_frame(source, layout)
    if isinstance(source, Iterable) and not isinstance(source, bytes | Mapping):
        return read_baskets(source)
    raise InputError("data.option.source", found=type(source).__name__)
