"""Several items in one cell: `a, b`, `{a, b}`, `['a', 'b']`, `a b` or `AB`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from apriori_trace.data.choices import Choices
from apriori_trace.data.records import Cells, Grid, trim
from apriori_trace.text import Message

BRACKETS = ("{}", "[]", "()", "｛｝", "（）", "【】", "<>")
COMMAS = ",，、"
SPACES = " \xa0\u3000"
LETTERS = ""  # Nothing separates the items of `ACD`.
SEPARATORS = (COMMAS, ";；", "|", "\n", "\t")
SIGNS = "+&/"  # They separate only if nothing else does, and if they stand between spaces.
ANY_SEPARATOR = re.compile(f"[{''.join(SEPARATORS)}]")
NEEDS_CARE = re.compile(r"""['"‘“]""")
QUOTED = re.compile(r"""'.*'|".*"|‘.*’|“.*”""")
LINE_ENDS = ",;.，；。、"
ANY_ENDING = re.compile(rf"(?<![\s{LINE_ENDS}])[\s{LINE_ENDS}]++$")


def is_bracketed(text: str) -> bool:
    """
    >>> is_bracketed("{a, b (c)}"), is_bracketed("(a) b (c)")
    (True, False)
    """
    is_quoted = text[1:2] in ("'", '"') and text[-2:-1] == text[1:2]
    return text[:1] + text[-1:] in BRACKETS and (is_quoted or text[0] not in text[1:])


def holds_list(cell: str) -> bool:
    return is_bracketed(cell) or bool(ANY_SEPARATOR.search(cell))


def separators_in(cells: Sequence[str]) -> str:
    """What separates the items in these cells. Spaces do only if nothing else does."""
    text = "\0".join(cells)
    used = [marks for marks in SEPARATORS if any(mark in text for mark in marks)]
    used += [sign for sign in SIGNS if f" {sign} " in text]
    return used[0] if used else LETTERS if are_letter_runs(cells) else SPACES


def are_letter_runs(cells: Sequence[str]) -> bool:
    """Whether the cells are itemsets such as `ACD`. A word's letters are seldom in order.

    >>> are_letter_runs(["ACD", "BCE", "B"]), are_letter_runs(["ACD", "MILK"])
    (True, False)
    """
    runs = [cell[1:-1] if is_bracketed(cell) else cell for cell in cells if cell]
    in_order = all(re.fullmatch("[a-zA-Z]+", it) and list(it) == sorted(set(it)) for it in runs)
    return in_order and len(runs) > 1 and max(map(len, runs)) > 2


def split_list(cell: str, separators: str) -> list[str]:
    """
    >>> split_list("['a, b', 'c']", COMMAS)
    ["'a, b'", " 'c'"]
    """
    cell = trim(cell)
    if QUOTED.fullmatch(cell) and (is_bracketed(cell[1:-1]) or not NEEDS_CARE.search(cell[1:-1])):
        cell = cell[1:-1]
    inside = cell[1:-1] if is_bracketed(cell) else cell
    if separators == LETTERS:
        return list(inside)
    plain, careful = _item_patterns(separators)
    return (careful if NEEDS_CARE.search(inside) else plain).findall(inside)


@cache
def _item_patterns(separators: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    mark = re.escape(separators)
    quoted = rf"""\s*+(?:'[^']*+'|"[^"]*+")(?=\s*+(?:[{mark}]|$))"""
    return re.compile(f"[^{mark}]++"), re.compile(f"{quoted}|[^{mark}]++")


def unquoted(item: str) -> str:
    item = trim(item)
    return item[1:-1] if QUOTED.fullmatch(item) else item


class Splitter:
    """From the cells of a line to its items. How they are written is judged once, on a sample."""

    def __init__(self, grid: Grid, reading: Choices, sample: Sequence[Cells]) -> None:
        """`sample` has each line's cells that hold items, without the empty ones."""
        self.separator, layout = grid.separator or ",", reading.layout
        *ends, last = [cells[-1] for cells in sample if cells] or [""]
        closed = [cell[-1] in LINE_ENDS for cell in ends]
        # Punctuation that closes every line, or only the last one, is no part of an item.
        self.closes_all = bool(ends) and all(closed)
        is_once = grid.is_whole and sum(cells.count(last) for cells in sample) == 1
        self.closing = last if is_once and not any(closed) and ANY_ENDING.search(last) else None
        self.texts = [self.separator.join(self._without_end(cells)) for cells in sample if cells]
        self.marks: str | None = None  # between the items of a line, if its cells are not those
        # The file's own comma can only be inside a cell because it was quoted, as in a name.
        others = COMMAS.replace(self.separator, "") if self.separator in COMMAS else ""
        has_commas = any(mark in text for text in self.texts for mark in others)
        is_mixed = layout == "list" and any("," in cells[0] for cells in sample if len(cells) == 1)
        if all(len(cells) <= 1 for cells in sample):
            found = separators_in(self.texts)
            is_list = layout == "list" or reading.header or grid.has_lists
            if is_list or found != SPACES or any(map(holds_list, self.texts)):
                self.marks = found
        elif has_commas or is_mixed or any(map(is_bracketed, self.texts)):
            self.marks = COMMAS
        # In most large files each cell is simply an item, which is much quicker.
        is_simple = self.marks is None and not self.closes_all and not self.closing
        self.is_plain = is_simple or layout == "long"

    def items(self, cells: Cells) -> Iterable[str]:
        if self.is_plain:
            return cells
        cells = self._without_end([cell for cell in cells if cell.strip()])
        if self.marks is None:
            return cells
        marks = self.marks + self.separator if cells[1:] else self.marks
        return split_list(self.separator.join(cells), marks)

    def _without_end(self, cells: Cells) -> Cells:
        is_closed = cells and (self.closes_all or trim(cells[-1]) == self.closing)
        return [*cells[:-1], ANY_ENDING.sub("", cells[-1])] if is_closed else cells

    def notes(self) -> Iterator[Message]:
        if self.marks == LETTERS and not self.is_plain:
            yield Message("data.note.letters")
        elif self.marks == SPACES and not self.is_plain:
            has_spaces = any(" " in text for text in self.texts)
            yield Message("data.note.spaces" if has_spaces else "data.note.single_items")
