"""From the cells of a line to its items. How they are written is judged once, on a sample."""

import re
from collections.abc import Iterable, Iterator, Sequence

from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.body import Body
from apriori_trace.data.records import trim
from apriori_trace.text import Message

Cells = Sequence[str]

LINE_ENDS = ",;.，；。、"
ANY_ENDING = re.compile(rf"(?<![\s{LINE_ENDS}])[\s{LINE_ENDS}]++$")


class Splitter:
    def __init__(self, body: Body, layout: str | None, sample: Sequence[Cells]) -> None:
        """`sample` has each line's cells that hold items, without the empty ones."""
        self.separator = body.grid.separator or ","  # between cells
        *ends, last = [cells[-1] for cells in sample if cells] or [""]
        closed = [cell[-1] in LINE_ENDS for cell in ends]
        # Punctuation that closes every line, or only the last one, is no part of an item.
        self.closes_all = bool(ends) and all(closed)
        is_once = body.grid.is_whole and sum(cells.count(last) for cells in sample) == 1
        self.closing = last if is_once and not any(closed) and ANY_ENDING.search(last) else None
        self.texts = [self.separator.join(self._without_end(cells)) for cells in sample if cells]
        self.marks: str | None = None  # between the items of a line, if its cells are not those
        # The file's own comma can only be inside a cell because it was quoted, as in a name.
        others = lists.COMMAS.replace(self.separator, "") if self.separator in lists.COMMAS else ""
        has_commas = any(mark in text for text in self.texts for mark in others)
        is_mixed = layout == "list" and any("," in cells[0] for cells in sample if len(cells) == 1)
        if all(len(cells) <= 1 for cells in sample):
            found = lists.separators_in(self.texts)
            is_list = layout == "list" or body.has_header or body.grid.has_lists
            if is_list or found != lists.SPACES or any(map(lists.holds_list, self.texts)):
                self.marks = found
        elif has_commas or is_mixed or any(map(lists.is_bracketed, self.texts)):
            self.marks = lists.COMMAS
        # In most large files each cell is simply an item, which is much quicker.
        self.is_plain = layout == "long" or not (
            self.marks is not None or self.closes_all or self.closing
        )

    def items(self, cells: Cells) -> Iterable[str]:
        if self.is_plain:
            return cells
        cells = self._without_end([cell for cell in cells if cell.strip()])
        if self.marks is None:
            return cells
        marks = self.marks + self.separator if cells[1:] else self.marks
        return lists.split_list(self.separator.join(cells), marks)

    def _without_end(self, cells: Cells) -> Cells:
        is_closed = cells and (self.closes_all or trim(cells[-1]) == self.closing)
        return [*cells[:-1], ANY_ENDING.sub("", cells[-1])] if is_closed else cells

    def notes(self) -> Iterator[Message]:
        if self.marks == lists.LETTERS and not self.is_plain:
            yield Message("data.note.letters")
        elif self.marks == lists.SPACES and not self.is_plain:
            has_spaces = any(" " in text for text in self.texts)
            yield Message("data.note.spaces" if has_spaces else "data.note.single_items")
