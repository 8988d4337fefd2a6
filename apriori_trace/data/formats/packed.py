"""Small data travels inside a link.

Format 1 is the digit 1, and then URL-safe Base64, without padding, of zlib-compressed JSON:
`[name, [[column name, kind, labels, codes, date format], ...]]`. Links must open for ever, so
another format takes another digit, and this one stays.
"""

import base64
import json
import zlib
from array import array
from typing import get_args

from apriori_trace.data import limits
from apriori_trace.data.codes import MISSING
from apriori_trace.data.columns import is_number
from apriori_trace.data.dataset import Column, Dataset, Kind
from apriori_trace.errors import InputError

VERSION = "1"
MAX_CHARACTERS = 4_000
MAX_CELLS = 100_000  # More would hardly ever fit, and finding out would take time.
ZLIB_BEST_RATIO = 1032

# So a link that is short enough to be read cannot unpack to more than a file may hold.
assert MAX_CHARACTERS * ZLIB_BEST_RATIO < limits.MAX_BYTES


def pack(data: Dataset) -> str | None:
    """The data as text for a URL, or None if that would be too long."""
    letters = sum(len(label) + 1 for column in data.columns for label in column.labels)
    if data.cell_count + letters > MAX_CELLS:
        return None
    columns = [[c.name, c.kind, c.labels, list(c.codes), c.date_format] for c in data.columns]
    content = json.dumps([data.name, columns], separators=(",", ":"), ensure_ascii=False)
    packed = zlib.compress(content.encode(errors="replace"))
    text = VERSION + base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return text if len(text) <= MAX_CHARACTERS else None


def unpack(text: str) -> Dataset:
    if not text.startswith(VERSION) or len(text) > MAX_CHARACTERS:
        raise InputError("data.link")
    try:
        name, entries = json.loads(zlib.decompress(base64.urlsafe_b64decode(text[1:] + "==")))
        limits.check_items(len(entries))
        columns = tuple(_column(*entry) for entry in entries)
        (row_count,) = {len(column.codes) for column in columns}
        _check_distinct_texts([name])
        _check_distinct_texts([column.name for column in columns])
    except InputError:
        raise
    except (ValueError, TypeError, OverflowError, RecursionError, zlib.error):
        raise InputError("data.link") from None
    return Dataset(name, columns, row_count)


def _column(name: str, kind: Kind, labels: list[str], codes: list[int], date_format: str) -> Column:
    limits.check_rows(len(codes))
    _check_distinct_texts(labels)
    _check_distinct_texts([date_format])
    if kind not in get_args(Kind) or (kind == "numeric" and not all(map(is_number, labels))):
        raise ValueError(kind)
    if not all(MISSING <= code < len(labels) for code in codes):
        raise ValueError(name)
    return Column(name, tuple(labels), array("i", codes), kind, date_format)


def _check_distinct_texts(texts: list[str]) -> None:
    """Encoding fails for anything but text, and for half a surrogate pair, which JSON allows."""
    if not isinstance(texts, list) or len(set(map(str.encode, texts))) < len(texts):
        raise ValueError(texts)
