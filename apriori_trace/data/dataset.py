"""A table of labels, stored by column."""

from __future__ import annotations

import hashlib
import sys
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


def code_type(label_count: int) -> str:
    """The narrowest type of array that holds the codes of so many labels."""
    return "b" if label_count <= 2**7 else "h" if label_count <= 2**15 else "i"


@dataclass(frozen=True)
class Column:
    """An attribute and its values. A column that is not nominal keeps its values as labels too."""

    name: str
    labels: tuple[str, ...]
    codes: array[int] = field(repr=False)  # per row, the label's index or MISSING
    kind: Kind = "nominal"
    date_format: str = field(default="", repr=False)  # as an ARFF file declared it

    def __post_init__(self) -> None:
        # One width per number of labels, so that equal columns are equal byte for byte.
        narrowest = code_type(len(self.labels))
        if self.codes.typecode != narrowest:
            object.__setattr__(self, "codes", array(narrowest, self.codes))

    @property
    def is_basket_item(self) -> bool:
        """Present or missing, as in supermarket.arff."""
        return self.labels == ("t",)

    @property
    def missing_count(self) -> int:
        return len(self.codes) - sum(self.counts)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """Per label, how many rows have it."""
        labels = range(len(self.labels))
        if self.codes.itemsize == 1:
            return tuple(map(self.codes.tobytes().count, labels))
        tally = Counter(self.codes)
        return tuple(tally[label] for label in labels)

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """Per label, the rows that have it, as a bitset: bit 0 is the first row.

        Each bit of the codes halves every group of rows, so 100 labels take 8 passes and not 100.
        """
        sign_bit = 8 * self.codes.itemsize - 1  # which only MISSING has
        every_row = (1 << len(self.codes)) - 1
        groups = [every_row ^ _rows_with_bit(self.codes, sign_bit)]
        for bit in reversed(range((len(self.labels) - 1).bit_length())):
            ones = _rows_with_bit(self.codes, bit)
            groups = [half for rows in groups for half in (rows ^ (rows & ones), rows & ones)]
        return tuple(groups[: len(self.labels)])

    def cells(self, missing: str = "") -> list[str]:
        """Per row, its label."""
        texts = (*self.labels, missing)  # MISSING is -1, which picks the last
        return [texts[code] for code in self.codes]


def _rows_with_bit(codes: array[int], bit: int) -> int:
    """Write that bit of each code as a digit, last row first, and read this as a binary number."""
    byte, place = divmod(bit, 8)
    start = byte if sys.byteorder == "little" else codes.itemsize - 1 - byte
    digit_per_value = (b"0" * 2**place + b"1" * 2**place) * 2 ** (7 - place)
    digits = codes.tobytes()[start :: codes.itemsize].translate(digit_per_value)
    return int(digits[::-1] or b"0", 2)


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
        """Categorical columns with their labels in order; floats for a numeric column."""
        import pandas as pd

        def series(column: Column) -> pd.Series:
            labels = pd.Index(column.labels, dtype=str)
            values = pd.Series(pd.Categorical.from_codes(column.codes.tolist(), labels))
            return values.astype(float) if column.kind == "numeric" else values

        return pd.DataFrame({column.name: series(column) for column in self.columns})
