"""A table of labels, stored by column."""

from __future__ import annotations

import hashlib
from array import array
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from apriori_trace.data import limits
from apriori_trace.data.choices import Reading
from apriori_trace.data.codes import MISSING, SparseCodes, code_type, rows_with_bit

if TYPE_CHECKING:
    import pandas as pd

ROWS_REMEMBERED = 200

Kind = Literal["nominal", "numeric", "string", "date"]


@dataclass(frozen=True)
class Column:
    """An attribute and its values. A column that is not nominal keeps its values as labels too."""

    name: str
    labels: tuple[str, ...]
    codes: array[int] | SparseCodes = field(repr=False)  # per row, the label's index or MISSING
    kind: Kind = "nominal"
    date_format: str = field(default="", repr=False)  # as an ARFF file declared it

    def __post_init__(self) -> None:
        # One width per number of labels, so that equal columns are equal byte for byte.
        narrowest = code_type(len(self.labels))
        if isinstance(self.codes, array) and self.codes.typecode != narrowest:
            object.__setattr__(self, "codes", array(narrowest, self.codes))

    @property
    def is_basket_item(self) -> bool:
        """Whether its only label is `t`, as in supermarket.arff: present or missing."""
        return self.labels == ("t",)

    @property
    def missing_count(self) -> int:
        return len(self.codes) - sum(self.counts)

    @property
    def stored(self) -> array[int]:
        """The numbers that the column keeps in memory."""
        return self.codes.rows if isinstance(self.codes, SparseCodes) else self.codes

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """Per label, how many rows have it."""
        if isinstance(self.codes, SparseCodes):
            return (len(self.codes.rows),)
        labels = range(len(self.labels))
        if self.codes.itemsize == 1:
            return tuple(map(self.codes.tobytes().count, labels))
        tally = Counter(self.codes)
        return tuple(tally[label] for label in labels)

    def cover(self, label: int) -> int:
        """The rows that have the label, as a bitset: bit 0 is the first row.

        They are the rows whose code agrees with the label in every bit.
        """
        if isinstance(self.codes, SparseCodes):
            return self.codes.cover()
        rows, *rows_per_bit = self._bitsets
        for bit, ones in enumerate(rows_per_bit):
            rows = rows & ones if label >> bit & 1 else rows ^ (rows & ones)
        return rows

    @cached_property
    def _bitsets(self) -> list[int]:
        """The rows that are not missing, and then for each bit the rows whose code has it."""
        codes = self.stored
        sign_bit = 8 * codes.itemsize - 1  # which only MISSING has
        filled = ((1 << len(codes)) - 1) ^ rows_with_bit(codes, sign_bit)
        bits = range((len(self.labels) - 1).bit_length())
        return [filled, *(rows_with_bit(codes, bit) for bit in bits)]

    def cells(self, missing: str = "") -> list[str]:
        """Per row, its label."""
        texts = (*self.labels, missing)  # MISSING is -1, which picks the last
        return [texts[code] for code in self.codes]


@dataclass(frozen=True)
class Dataset:
    name: str
    columns: tuple[Column, ...] = field(repr=False)
    row_count: int
    reading: Reading | None = field(default=None, compare=False, repr=False)

    @property
    def is_baskets(self) -> bool:
        return all(column.is_basket_item for column in self.columns)

    @property
    def cell_count(self) -> int:
        """How many cells the data has as a table, with a column for each item."""
        return self.row_count * len(self.columns)

    def filled_in(self, row: int) -> list[int]:
        """The attributes that have a value in this row. Cached, since steps repeat rows."""
        if (found := self._filled.get(row)) is None:
            if len(self._filled) >= ROWS_REMEMBERED:
                self._filled.clear()
            found = [a for a, column in enumerate(self.columns) if column.codes[row] != MISSING]
            self._filled[row] = found
        return found

    @cached_property
    def _filled(self) -> dict[int, list[int]]:
        return {}

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the content. The data's name is not a part of it."""
        digest = hashlib.sha256(str(self.row_count).encode())
        for column in self.columns:
            size = column.stored.typecode, len(column.stored)
            digest.update(repr((column.name, column.kind, column.labels, size)).encode())
            digest.update(column.stored)
        return digest.hexdigest()

    def to_frame(self) -> pd.DataFrame:
        """Categorical columns with their labels in order; floats for a numeric column."""
        import pandas as pd

        def series(column: Column) -> pd.Series:
            labels = pd.Index(column.labels, dtype=str)
            values = pd.Series(pd.Categorical.from_codes(list(column.codes), labels))
            return values.astype(float) if column.kind == "numeric" else values

        limits.check_written_cells(self.row_count, len(self.columns))
        return pd.DataFrame({column.name: series(column) for column in self.columns})
