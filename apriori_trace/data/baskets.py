"""Baskets become one column per item."""

import re
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence

from apriori_trace.data import limits
from apriori_trace.data.codes import SparseCodes
from apriori_trace.data.columns import MISSING_CELLS
from apriori_trace.data.dataset import Column
from apriori_trace.data.spellings import spelling_notes
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

WORDS_FOR_NOTHING = ("nan", "none", "null", "na", "n/a", "<na>", "-")

Part = tuple[int, Iterable[str]]  # a basket's number from 0, and some or all of its items


class RowsWith(dict[str, MutableSequence[int]]):
    """From an item as it was written to the rows that have it. Each spelling is cleaned once."""

    def __init__(self, clean: Callable[[str], str]) -> None:
        self.clean = clean
        self.by_name: dict[str, array[int]] = {}

    def __missing__(self, written: str) -> MutableSequence[int]:
        name = self.clean(written)
        if name in MISSING_CELLS:
            self[written] = deque(maxlen=0)
        else:
            self[written] = self.by_name.setdefault(name, array("i"))
            limits.check_items(len(self.by_name))
        return self[written]


def item_columns(
    parts: Iterable[Part], clean: Callable[[str], str] = str, known: Sequence[str] = ()
) -> tuple[Column, ...]:
    """The known items in their order, and then the others in natural order."""
    rows_with, row_count = RowsWith(clean), 0
    rows_with.by_name.update({item: array("i") for item in known})
    rows_with.update(rows_with.by_name)
    for row, items in parts:
        if row >= row_count:
            row_count = row + 1
            limits.check_rows(row_count)
        for item in items:
            rows_with[item].append(row)
    found = rows_with.by_name
    if not found:
        raise InputError("data.baskets.no_items")
    names = [*known, *sorted(found.keys() - set(known), key=natural_order)]
    return tuple(item_column(name, found[name], row_count) for name in names)


def item_column(name: str, rows: Iterable[int], row_count: int) -> Column:
    return Column(name, ("t",), SparseCodes(rows, row_count))


def natural_order(item: str) -> tuple[list[str | int], str]:
    """Sorts I2 before I10, and apple before Bread."""
    parts = re.split(r"([0-9]{1,100})", item.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], item


def item_notes(columns: Sequence[Column]) -> Iterator[Message]:
    items = [column.name for column in columns]
    yield from spelling_notes(items)
    if empty := [item for item in items if item.casefold() in WORDS_FOR_NOTHING]:
        yield Message("data.note.nothing", item=shown(empty[0]))
