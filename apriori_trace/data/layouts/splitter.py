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
        self.layout, self.sample = layout, sample
        self.separator = body.grid.separator or ","  # between cells
        self.list_separators: str | None = None  # inside a cell, if each line has only one
        self.closing_cells = _closing_cells(sample, body.grid.is_whole)
        if layout != "long" and all(len(cells) <= 1 for cells in sample):
            cells = [self._without_end(cell) for cells in sample for cell in cells]
            found = lists.separators_in(cells)
            is_list = layout == "list" or body.has_header or any(map(lists.holds_list, cells))
            self.list_separators = found if is_list or found != lists.SPACES else None
        # In most large files each cell is simply an item, which is much quicker.
        self.is_plain = layout == "long" or (
            self.list_separators is None and all(self._in_line(cells) == cells for cells in sample)
        )

    def items(self, cells: Cells) -> Iterable[str]:
        if self.is_plain:
            return cells
        if self.list_separators is None:
            return self._in_line(cells)
        texts = map(self._without_end, cells)
        return [item for text in texts for item in lists.split_list(text, self.list_separators)]

    def _in_line(self, cells: Cells) -> list[str]:
        """A line that was split at its separator may have brackets around it, or other commas."""
        cells = [cell for cell in cells if cell.strip()]
        cells[-1:] = map(self._without_end, cells[-1:])
        line = trim(self.separator.join(cells))
        if lists.is_bracketed(line) and (len(cells) > 1 or line[0] in "{[｛(（"):
            return lists.split_list(line, self.separator + lists.COMMAS)
        if self.layout == "list" and len(cells) == 1 and "," in line:
            return lists.split_list(line, lists.COMMAS)
        if self.separator not in lists.COMMAS:
            return cells
        # The file's own comma can only be inside a cell because it was quoted.
        other_commas = lists.COMMAS.replace(self.separator, "")
        return [item for cell in cells for item in re.split(f"[{other_commas}]", cell)]

    def _without_end(self, cell: str) -> str:
        is_closing = self.closing_cells is None or trim(cell) in self.closing_cells
        return ANY_ENDING.sub("", cell) if is_closing else cell

    def notes(self) -> Iterator[Message]:
        cells = [cell for cells in self.sample for cell in cells]
        if self.list_separators == lists.LETTERS:
            yield Message("data.note.letters")
        elif self.list_separators == lists.SPACES and any(" " in cell for cell in cells):
            yield Message("data.note.spaces")
        elif self.list_separators == lists.SPACES and not any(map(lists.holds_list, cells)):
            yield Message("data.note.single_items")


def _closing_cells(sample: Sequence[Cells], is_whole: bool) -> set[str] | None:
    """Punctuation that closes every line, or only the last one, is no part of an item.

    The cells that it is taken off, or None for the last cell of every line.
    """
    *ends, last = [cells[-1] for cells in sample if cells] or [""]
    closed = [cell[-1] in LINE_ENDS for cell in ends]
    if ends and all(closed):
        return None
    is_written_once = sum(cells.count(last) for cells in sample) == 1
    return {last} if is_whole and is_written_once and not any(closed) else set()
