"""How a column stores its values: a code for every row, or only the rows that have an item."""

from __future__ import annotations

import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator

MISSING = -1


def code_type(label_count: int) -> str:
    """The narrowest type of array that holds the codes of so many labels."""
    return "b" if label_count <= 2**7 else "h" if label_count <= 2**15 else "i"


def extended(codes: array[int], more: list[int], label_count: int) -> array[int]:
    """The same array or, once there are too many labels for it, a wider one."""
    typecode = code_type(label_count)
    codes = codes if codes.typecode == typecode else array(typecode, codes)
    codes.fromlist(more)
    return codes


def rows_with_bit(codes: array[int], bit: int) -> int:
    """The bitset of the rows whose code has this bit set.

    That bit of each code is written as a digit, last row first, and read as a binary number.
    """
    byte, shift = divmod(bit, 8)
    start = byte if sys.byteorder == "little" else codes.itemsize - 1 - byte
    digit_per_value = (b"0" * 2**shift + b"1" * 2**shift) * 2 ** (7 - shift)
    digits = codes.tobytes()[start :: codes.itemsize].translate(digit_per_value)
    return int(digits[::-1] or b"0", 2)


class SparseCodes:
    """The codes of a basket item. Few baskets have it, so only those are stored.

    >>> codes = SparseCodes([2, 0, 2], row_count=4)
    >>> list(codes), bin(codes.cover())
    ([0, -1, 0, -1], '0b101')
    """

    __slots__ = ("row_count", "rows")

    def __init__(self, rows: Iterable[int], row_count: int) -> None:
        self.rows = array("i", sorted(dict.fromkeys(rows)))
        self.row_count = row_count

    def __len__(self) -> int:
        return self.row_count

    def __getitem__(self, row: int) -> int:
        index = bisect_left(self.rows, row)
        return 0 if index < len(self.rows) and self.rows[index] == row else MISSING

    def __iter__(self) -> Iterator[int]:
        codes = array("b", [MISSING]) * self.row_count
        for row in self.rows:
            codes[row] = 0
        return iter(codes)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, SparseCodes):
            return (self.rows, self.row_count) == (other.rows, other.row_count)
        return isinstance(other, array) and list(self) == list(other)

    def cover(self) -> int:
        bits = bytearray(self.row_count // 8 + 1)
        for row in self.rows:
            bits[row >> 3] |= 1 << (row & 7)
        return int.from_bytes(bits, "little")
