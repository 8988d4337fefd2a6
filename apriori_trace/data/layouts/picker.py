"""Taking the baskets out of the rows, by a reading that is settled."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from unicodedata import normalize

from apriori_trace.data import limits
from apriori_trace.data.baskets import BasketPart
from apriori_trace.data.choices import Choices
from apriori_trace.data.columns import MISSING_CELLS
from apriori_trace.data.headings import is_quantity_heading, is_total
from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.body import Body
from apriori_trace.data.records import Cells, RawRow, trim
from apriori_trace.data.table import fitted
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

NOTHING_SOLD = re.compile(r"\s*(?:[-−–－] ?[\d.,]+|\([\d.,]+\)|[\d.,]+-|\+?[0０]+(?:[.,]0*)?)\s*")


class Picker:
    def __init__(self, body: Body, reading: Choices) -> None:
        self.body, self.layout = body, reading.layout
        self.basket = [body.index_of(name) for name in reading.basket]
        self.item = None if reading.item is None else body.index_of(reading.item)
        self.select = self._selection()
        sample = [list(filter(None, self.select(row.cells))) for row in body.rows]
        self.splitter = lists.Splitter(body.grid, reading, sample)
        self.padding = body.padding if any(len(cells) > 1 for cells in sample) else ""
        self.runs_down = any(map(body.runs_down, self.basket))
        # In an export, a line with no id is such as a sale to an unknown customer.
        self.may_lack_ids = body.width > 2 and any(map(body.repeats, self.basket))
        counted = (p for p, name in enumerate(body.headings) if is_quantity_heading(name))
        self.quantity = next((p for p in counted if p not in (*self.basket, self.item)), None)
        self.left_out = defaultdict[str, list[int]](list)  # the lines, by the note that says why

    def parts(self, rows: Iterable[RawRow]) -> Iterator[BasketPart]:
        """Each line's items, with the number of the basket that they belong to."""
        rows = self._with_every_column(rows) if self.basket or self.item is not None else rows
        select, split = self.select, self.splitter.items
        if not self.basket:
            return enumerate(split(select(cells)) for _, cells in rows)
        return ((number, split(select(cells))) for number, cells in self._numbered(rows))

    def clean(self, written: str) -> str:
        item = trim(written) if self.layout == "long" else lists.unquoted(written)
        return "" if item == self.padding else item

    def first_baskets(self) -> list[list[str]]:
        """The baskets of the sample, with their items in the order written."""
        baskets: dict[int, list[str]] = {}
        for number, items in self.parts(self.body.rows):
            names = (name for name in map(self.clean, items) if name not in MISSING_CELLS)
            baskets.setdefault(number, []).extend(names)
        return list(baskets.values())

    def _with_every_column(self, rows: Iterable[RawRow]) -> Iterator[RawRow]:
        """A row that is too short or too long has its cells under the wrong headings."""
        width = self.body.width
        runs_on = self.layout == "list" and self.item in (None, width - 1)
        may_be_short = (runs_on or width == 2) and self.quantity is None
        needed = max(self.basket, default=0) + 1 if may_be_short else width
        for count, (line, cells) in enumerate(rows, start=1):
            if count > limits.MAX_ROWS:
                limits.check_rows(count)
            if len(cells) < needed or (len(cells) > width and not runs_on):
                cells = fitted((line, cells), width)
            yield line, cells

    def _numbered(self, rows: Iterable[RawRow]) -> Iterator[tuple[int, Cells]]:
        numbers: dict[tuple[str, ...], int] = {}
        key = ("",) * len(self.basket)
        written, latest = itemgetter(*self.basket), None
        for line, cells in rows:
            if written(cells) != latest:  # Most exports keep a basket's lines together.
                latest, above = written(cells), key
                # A Chinese keyboard types the id 1 as １ now and then.
                key = tuple(normalize("NFKC", trim(cells[index])) for index in self.basket)
                key = above if self.runs_down and not any(key) else key
            if is_total(key[0]) and not any(map(trim, self.select(cells))):
                self.left_out["data.note.total_left_out"].append(line)
            elif self.quantity is not None and NOTHING_SOLD.fullmatch(cells[self.quantity]):
                self.left_out["data.note.unsold"].append(line)
            elif "" not in key and "?" not in key:
                yield numbers.setdefault(key, len(numbers)), cells
            elif self.may_lack_ids:
                self.left_out["data.note.no_id"].append(line)
            else:
                raise InputError("data.baskets.no_id", line=line)

    def _selection(self) -> Callable[[Cells], Cells]:
        """A function that takes a row's cells, and gives those that hold items."""
        body, basket = self.body, self.basket
        if self.item is not None:
            runs_on = self.layout == "list" and self.item == body.width - 1
            return itemgetter(slice(self.item, None if runs_on else self.item + 1))
        start = max(min(body.item_slots, default=0), self.layout == "list" and not basket)
        if all(index < start for index in basket):
            return itemgetter(slice(start, None))
        return lambda cells: [c for p, c in enumerate(cells) if p >= start and p not in basket]

    def notes(self) -> Iterator[Message]:
        """How the baskets were read, and what the user may not expect."""
        body, is_by_line = self.body, self.item is None and not self.basket
        names = [it or Message("data.column", n=n) for n, it in enumerate(body.headings, start=1)]
        ids = some([names[index] for index in self.basket])
        items = some([Message("data.other_columns") if self.item is None else names[self.item]])
        how = "lists" if not self.basket else "long" if self.layout == "long" else "joined"
        yield Message(f"data.read_as.{self.layout if is_by_line else how}", ids=ids, items=items)
        if body.has_header and self.item is None:
            yield Message("data.note.header", line=body.first.line)
        elif self.layout == "baskets" and not body.grid.has_lists:
            yield Message("data.note.no_header", line=body.first.line)
        yield from (Message(key, n=len(it), line=it[0]) for key, it in self.left_out.items())
        if self.runs_down:
            yield Message("data.note.runs_down")
        if self.padding:
            yield Message("data.note.padding", word=shown(self.padding))
        yield from self.splitter.notes()
        if self.layout == "list" and is_by_line and body.repeats(0):
            yield Message("data.note.ids_repeat")
