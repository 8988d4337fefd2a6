"""How much data is taken, and which data Apriori can mine."""

import re
from collections.abc import Sequence

from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

MAX_MEGABYTES = 25
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_ROWS = 200_000
MAX_ATTRIBUTES = 2_000
MAX_LABELS = 10_000
MAX_LINE = 1_000_000  # characters, in a CSV file or a paste
MAX_LINES = 2**21  # counting the empty ones, of which Excel may save a million


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise InputError("data.limit.bytes", limit=MAX_MEGABYTES)


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise InputError("data.limit.rows", limit=f"{MAX_ROWS:,}")


def check_attributes(count: int) -> None:
    if count > MAX_ATTRIBUTES:
        raise InputError("data.limit.attributes", limit=f"{MAX_ATTRIBUTES:,}")


def check_lines(text: str) -> None:
    """Before the text is split, which takes many times its size."""
    if (count := text.count("\n")) > MAX_LINES:
        check_rows(count)
    if long := re.search(rf"(?m)^.{{{MAX_LINE}}}", text):
        line = text.count("\n", 0, long.start()) + 1
        raise InputError("data.limit.line", line=line, limit=f"{MAX_LINE:,}")


def check_minable(data: Dataset, columns: Sequence[int]) -> None:
    """Refuse what Apriori cannot take, before any bitset is built."""
    if not data.row_count:
        raise InputError("data.no_rows")
    chosen = [data.columns[index] for index in columns]
    _check_nominal(chosen)
    _check_labels(chosen)


def _check_nominal(columns: Sequence[Column]) -> None:
    others = [column for column in columns if column.kind != "nominal"]
    if others:
        named = [Message(f"data.kind.{c.kind}", name=shown(c.name)) for c in others]
        fix = "numeric" if any(column.kind == "numeric" for column in others) else "text"
        raise InputError(
            "data.not_nominal", columns=some(named), n=len(others), fix=Message(f"data.fix.{fix}")
        )


def _check_labels(columns: Sequence[Column]) -> None:
    total = sum(len(column.labels) for column in columns)
    if total > MAX_LABELS:
        biggest = max(columns, key=lambda column: len(column.labels))
        raise InputError(
            "data.limit.labels",
            total=f"{total:,}",
            limit=f"{MAX_LABELS:,}",
            column=shown(biggest.name),
            count=f"{len(biggest.labels):,}",
        )
