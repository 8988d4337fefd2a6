"""Baskets become one column per item."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, repeat

from apriori_trace.data import limits
from apriori_trace.data.codes import MISSING
from apriori_trace.data.columns import MISSING_CELLS, item_column
from apriori_trace.data.dataset import Column
from apriori_trace.data.spellings import spelling_notes
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

WORDS_FOR_NOTHING = ("nan", "none", "null", "na", "n/a", "<na>", "-")

BasketPart = tuple[int, Iterable[str]]  # a basket's number from 0, and some or all of its items


class ItemNumbers(dict[str, int]):
    """Maps an item, as it was written, to its number. Each spelling is cleaned only once."""

    def __init__(self, clean: Callable[[str], str], known: Sequence[str]) -> None:
        self.clean = clean
        self.by_name = {name: number for number, name in enumerate(known)}
        self.update(self.by_name)

    def __missing__(self, written: str) -> int:
        name = self.clean(written)
        is_item = name not in MISSING_CELLS
        self[written] = self.by_name.setdefault(name, len(self.by_name)) if is_item else MISSING
        limits.check_items(len(self.by_name))
        return self[written]


def item_columns(
    parts: Iterable[BasketPart], clean: Callable[[str], str] = str, known: Sequence[str] = ()
) -> tuple[Column, ...]:
    """The known items in their order, and then the others in natural order.

    The items are first only numbered, which is quick, so that too many are refused soon.
    """
    numbers = ItemNumbers(clean, known)
    bought, rows, sizes = array("h"), array("i"), array("i")
    for row, items in parts:
        found = list(map(numbers.__getitem__, items))
        bought.fromlist(found)
        rows.append(row)
        sizes.append(len(found))
    if not numbers.by_name:
        raise InputError("data.baskets.no_items")
    limits.check_rows(row_count := max(rows, default=-1) + 1)
    rows_with = [array("i") for _ in range(len(numbers.by_name) + 1)]  # The last is for MISSING.
    for item, row in zip(bought, chain.from_iterable(map(repeat, rows, sizes)), strict=True):
        rows_with[item].append(row)
    names = [*known, *sorted(numbers.by_name.keys() - set(known), key=natural_order)]
    return tuple(item_column(name, rows_with[numbers.by_name[name]], row_count) for name in names)


def natural_order(item: str) -> tuple[list[str | int], str]:
    """Sorts I2 before I10, and apple before Bread."""
    parts = re.split(r"([0-9]{1,100})", item.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], item


def item_notes(columns: Sequence[Column]) -> Iterator[Message]:
    items = [column.name for column in columns]
    yield from spelling_notes(items)
    if empty := [item for item in items if item.casefold() in WORDS_FOR_NOTHING]:
        yield Message("data.note.nothing", item=shown(empty[0]))
