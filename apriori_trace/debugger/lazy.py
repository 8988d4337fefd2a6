"""A list and a table that make an entry only when the code or the screen asks for it.

They stand in for the results of skipped work, which may have millions of entries.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any


class LazyList(Sequence[Any]):
    def __init__(self, size: int, make: Callable[[int], Any]) -> None:
        self.size, self.make = size, make
        self.made: dict[int, Any] = {}  # Kept, since the code may change an entry.

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: Any) -> Any:
        index = range(self.size)[index]  # This counts from the end, and raises IndexError.
        if index not in self.made:
            self.made[index] = self.make(index)
        return self.made[index]

    def append(self, entry: object) -> None:
        self.made[self.size] = entry
        self.size += 1

    def sort(self, key: Callable[[Any], Any]) -> None:
        self.made = dict(enumerate(sorted(self, key=key)))


class LazyTable(Mapping[Any, int]):
    """`find` gives a key's index in the finished table, of which this may be only the start."""

    def __init__(
        self, keys: LazyList, count: Callable[[int], int], find: Callable[[Any], int | None]
    ) -> None:
        self.entries, self.find = keys, find
        self.counts = LazyList(len(keys), count)
        self.asked: Hashable = None  # the latest key that was looked up

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.entries)

    def index_of(self, key: Hashable) -> int | None:
        index = self.find(key)
        return index if index is not None and index < len(self) else None

    def __getitem__(self, key: Hashable) -> int:
        self.asked = key
        if (index := self.index_of(key)) is None:
            raise KeyError(key)
        return int(self.counts[index])

    def __setitem__(self, key: Hashable, count: int) -> None:
        if (index := self.index_of(key)) is None:
            self.entries.append(key)
            self.counts.append(count)
        else:
            self.counts.made[index] = count

    def __ior__(self, more: Mapping[Any, int]) -> LazyTable:
        for key, count in more.items():
            self[key] = count
        return self


def keys_and_counts(table: Mapping[Any, int]) -> tuple[Sequence[Any], Sequence[int]]:
    """Of a table of either kind, without looking anything up."""
    if isinstance(table, LazyTable):
        return table.entries, table.counts
    return list(table), list(table.values())
