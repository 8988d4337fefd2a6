"""A table of labels, stored by column."""

from __future__ import annotations

import hashlib
from array import array
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from apriori_trace.text import Message

if TYPE_CHECKING:
    import pandas as pd

MISSING = -1

Kind = Literal["nominal", "numeric", "string", "date"]


@dataclass(frozen=True)
class Column:
    """An attribute and its values. A column that is not nominal keeps its values as labels too."""

    name: str
    labels: tuple[str, ...]
    codes: array[int] = field(repr=False)  # per row, the label's index or MISSING
    kind: Kind = "nominal"

    @property
    def is_basket_item(self) -> bool:
        """Present or missing, as in supermarket.arff."""
        return self.labels == ("t",)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """Per label, how many rows have it."""
        tally = Counter(self.codes)
        return tuple(tally[label] for label in range(len(self.labels)))

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """Per label, the rows that have it, as a bitset: bit 0 is the first row."""
        bits = [bytearray(len(self.codes) // 8 + 1) for _ in self.labels]
        for row, label in enumerate(self.codes):
            if label != MISSING:
                bits[label][row >> 3] |= 1 << (row & 7)
        return tuple(int.from_bytes(cover, "little") for cover in bits)


@dataclass(frozen=True)
class Reading:
    """How a file was read, for the preview. A field that does not apply is None."""

    format: str  # arff, text, xlsx or python
    layout: str | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()  # whatever the user would not expect, such as a skipped title


@dataclass(frozen=True)
class Dataset:
    name: str
    columns: tuple[Column, ...] = field(repr=False)
    row_count: int
    reading: Reading | None = field(default=None, compare=False, repr=False)

    @property
    def is_baskets(self) -> bool:
        return all(column.is_basket_item for column in self.columns)

    @cached_property
    def fingerprint(self) -> str:
        """Equal for equal data, whatever its name."""
        digest = hashlib.sha256()
        for column in self.columns:
            digest.update(repr((column.name, column.kind, column.labels)).encode())
            digest.update(column.codes)
        return digest.hexdigest()

    def to_frame(self) -> pd.DataFrame:
        raise NotImplementedError
