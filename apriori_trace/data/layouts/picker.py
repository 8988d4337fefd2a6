"""Taking the baskets out of the rows, by a reading that is settled."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from operator import itemgetter

from apriori_trace.data import headings, limits, lists
from apriori_trace.data.baskets import Part
from apriori_trace.data.choices import Choices
from apriori_trace.data.columns import MISSING_CELLS
from apriori_trace.data.layouts.body import Body
from apriori_trace.data.records import Row, trim
from apriori_trace.data.table import fitted
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

Cells = Sequence[str]

LINE_ENDS = ",;.，；。、"


class Picker:
    def __init__(self, body: Body, reading: Choices) -> None:
        self.body, self.layout = body, reading.layout
        self.basket = [body.place_of(name) for name in reading.basket]
        self.item = None if reading.item is None else body.place_of(reading.item)
        self.without_id: list[int] = []  # the lines that were left out for that

    def parts(self, rows: Iterable[Row]) -> Iterator[Part]:
        """Each line's items, with the number of the basket that they belong to."""
        rows = self._with_every_column(rows) if self.basket or self.item is not None else rows
        select, split = self._select, self._split
        if not self.basket:
            return enumerate(split(select(cells)) for _, cells in rows)
        return ((number, split(select(cells))) for number, cells in self._numbered(rows))

    def clean(self, written: str) -> str:
        item = trim(written) if self.layout == "long" else lists.unquoted(written)
        return "" if item == self._padding else item

    def first_baskets(self) -> list[list[str]]:
        """Those of the sample, with their items in the order written."""
        baskets: dict[int, list[str]] = {}
        for number, items in self.parts(self.body.rows):
            names = (name for name in map(self.clean, items) if name not in MISSING_CELLS)
            baskets.setdefault(number, []).extend(names)
        return list(baskets.values())

    def _with_every_column(self, rows: Iterable[Row]) -> Iterator[Row]:
        """A row that is too short or too long has its cells under the wrong headings."""
        width = self.body.width
        runs_on = self.layout == "list" and self.item in (None, width - 1)
        needed = max(self.basket, default=0) + 1 if runs_on or width == 2 else width
        for count, (line, cells) in enumerate(rows, start=1):
            if count > limits.MAX_ROWS:
                limits.check_rows(count)
            if len(cells) < needed or (len(cells) > width and not runs_on):
                cells = fitted((line, cells), width)
            yield line, cells

    def _numbered(self, rows: Iterable[Row]) -> Iterator[tuple[int, Cells]]:
        numbers: dict[tuple[str, ...], int] = {}
        key = ("",) * len(self.basket)
        written, latest = itemgetter(*self.basket), None
        for line, cells in rows:
            if written(cells) != latest:  # Most exports keep a basket's lines together.
                latest, above = written(cells), key
                key = tuple(trim(cells[place]) for place in self.basket)
                key = above if self._runs_down and not any(key) else key
            if "" not in key and "?" not in key:
                yield numbers.setdefault(key, len(numbers)), cells
            elif self.body.width > 2 and any(map(self.body.repeats, self.basket)):
                self.without_id.append(line)  # such as a sale to an unknown customer
            else:
                raise InputError("data.baskets.no_id", line=line)

    @cached_property
    def _runs_down(self) -> bool:
        return any(map(self.body.runs_down, self.basket))

    @cached_property
    def _select(self) -> Callable[[Cells], Cells]:
        """From a row's cells to those that hold items."""
        body, basket = self.body, self.basket
        if self.item is not None:
            runs_on = self.layout == "list" and self.item == body.width - 1
            return itemgetter(slice(self.item, None if runs_on else self.item + 1))
        start = max(min(body.item_places, default=0), self.layout == "list" and not basket)
        if all(place < start for place in basket):
            return itemgetter(slice(start, None))
        return lambda cells: [c for p, c in enumerate(cells) if p >= start and p not in basket]

    @cached_property
    def _sample(self) -> list[list[str]]:
        return [list(filter(None, self._select(row.cells))) for row in self.body.rows]

    @cached_property
    def _padding(self) -> str:
        return self.body.padding if max(map(len, self._sample), default=0) > 1 else ""

    @cached_property
    def _separators(self) -> str | None:
        """Between the items of a list. None if each cell is one item."""
        if self.layout == "long" or any(len(cells) > 1 for cells in self._sample):
            return None
        cells = [self._without_end(cell) for cells in self._sample for cell in cells]
        separators = lists.separators_in(cells)
        is_list = self.layout == "list" or self.body.has_header or any(map(lists.holds_list, cells))
        return separators if is_list or separators != lists.SPACES else None

    @cached_property
    def _ending(self) -> re.Pattern[str] | None:
        """Punctuation that closes every line, or only the last one, is no part of an item."""
        *ends, last = [cells[-1][-1] in LINE_ENDS for cells in self._sample if cells] or [False]
        if ends and all(ends):
            return re.compile(rf"(?<![\s{LINE_ENDS}])[\s{LINE_ENDS}]++$")
        if last and not any(ends):
            final = next(cells[-1] for cells in reversed(self._sample) if cells)
            is_once = sum(cells.count(final) for cells in self._sample) == 1
            is_end = is_once and self.body.grid.is_whole and len(final) < headings.LONGEST
            return re.compile(rf"(?<={re.escape(final[:-1])})[{LINE_ENDS}]$") if is_end else None
        return None

    def _without_end(self, text: str) -> str:
        return self._ending.sub("", text) if self._ending else text

    @cached_property
    def _split(self) -> Callable[[Cells], Iterable[str]]:
        """From those cells to the items. Plain cells need no work, which most large files have."""
        if self.layout == "long":
            return iter
        if (separators := self._separators) is not None:
            return lambda cells: [
                item
                for cell in cells
                for item in lists.split_list(self._without_end(cell), separators)
            ]
        needs_work = self._ending or any(self._split_line(cells) != cells for cells in self._sample)
        return self._split_line if needs_work else iter

    def _split_line(self, cells: Cells) -> list[str]:
        """A line that was split at its separator may have brackets around it, or other commas."""
        cells = [cell for cell in cells if cell.strip()]
        cells[-1:] = map(self._without_end, cells[-1:])
        separator = self.body.grid.separator or ","
        line = trim(separator.join(cells))
        if lists.is_bracketed(line) and (len(cells) > 1 or line[0] in "{[｛(（"):
            return lists.split_list(line, separator + lists.COMMAS)
        if self.layout == "list" and len(cells) == 1 and "," in line:
            return lists.split_list(line, lists.COMMAS)
        # A comma that is the file's separator can only be inside a cell because it was quoted.
        commas = lists.COMMAS.replace(separator, "") if separator in lists.COMMAS else ""
        return [item for cell in cells for item in re.split(f"[{commas}\0]", cell)]

    def notes(self) -> Iterator[Message]:
        """How the baskets were read, and what the user may not expect."""
        body = self.body
        if self.layout == "baskets" and not body.has_header:
            yield Message("data.note.no_header", line=body.first.line)
        else:
            yield self.describe()
        if body.has_header and self.item is None:
            yield Message("data.note.header", line=body.first.line)
        if self.without_id:
            yield Message("data.note.no_id", n=len(self.without_id), line=self.without_id[0])
        if self._runs_down:
            yield Message("data.note.runs_down")
        if self._padding:
            yield Message("data.note.padding", word=shown(self._padding))
        if self._separators == lists.LETTERS:
            yield Message("data.note.letters")
        elif self._separators == lists.SPACES:
            has_spaces = any(" " in cell for cells in self._sample for cell in cells)
            has_lists = has_spaces or any(lists.holds_list(c) for cs in self._sample for c in cs)
            yield from [Message("data.note.spaces")] * has_spaces
            yield from [Message("data.note.single_items")] * (not has_lists)
        if self.layout == "list" and not self.basket and self.item is None and body.repeats(0):
            yield Message("data.note.ids_repeat")

    def describe(self) -> Message:
        def column(place: int) -> str | Message:
            return self.body.headings[place] or Message("data.column", n=place + 1)

        if self.item is None and not self.basket:
            return Message(f"data.read_as.{self.layout}")
        items = Message("data.other_columns") if self.item is None else column(self.item)
        if not self.basket:
            return Message("data.read_as.lists", items=some([items]))
        ids = some(list(map(column, self.basket)))
        key = "data.read_as.long" if self.layout == "long" else "data.read_as.joined"
        return Message(key, ids=ids, items=some([items]))
