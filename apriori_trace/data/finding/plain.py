"""Lines with no notation: a table, or baskets with only their items."""

import re
from collections import Counter

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.columns import is_number
from apriori_trace.data.finding import prose
from apriori_trace.data.finding.block import block_in
from apriori_trace.data.formats.separators import cells_in, guess_separator
from apriori_trace.data.layouts.body import HALF, MOST
from apriori_trace.data.records import Line

WORDS_OF_A_PHRASE = 4  # An item seldom has so many.
LEAD_IN = re.compile(r"=|[.:。：%]$")
CUT = re.compile(r"[,;|]\S|(?<![.)])\t")  # as in a table. A sentence has a space after a comma.


class Plain:
    """A row is known by its cells, which come back in other rows. A stranger has no such cell."""

    def __init__(self, text: prose.Wording, asked: Choices) -> None:
        self.text, self.asked = text, asked
        rows = [it for it in text.sample if it not in text.prose or CUT.search(it.text)]
        self.separator = asked.separator or guess_separator([it.text for it in rows or text.sample])
        self.cells = {line: cells_in(line.text, self.separator) for line in text.sample}
        self.filled = {line: list(filter(None, cells)) for line, cells in self.cells.items()}
        times = Counter(cell for line in rows for cell in set(self.filled[line]))
        self.items = {cell for cell in times if times[cell] > 1}
        widths = Counter(len(self.cells[line]) for line in rows if self.filled[line][1:])
        [(self.width, even)] = widths.most_common(1) or [(1, 0)]
        self.is_even = even >= max(2, widths.total() * MOST)
        self.has_ids = self.width > 1 and sum(map(self._has_id, rows)) > len(rows) * HALF
        self.block = block_in(text.sample, self)

    def is_row(self, line: Line) -> bool:
        shared = sum(cell in self.items for cell in self.filled[line])
        if self._fits(line) and CUT.search(line.text):
            return bool(shared) or not (prose.has_sure_sign(line.text) or prose.is_title(line.text))
        return shared > len(self.filled[line]) * HALF and line.text[0] not in "{[("

    def may_be_row(self, line: Line) -> bool:
        is_sentence = line in self.text.prose and self.width > 1
        lacks_id = self.has_ids and not self.cells[line][1:] and not self._has_id(line)
        is_text = (is_sentence or lacks_id) and self._is_stranger(line)
        is_text = line in self.text.tasks or (is_text and not self.asked.is_all_baskets)
        return not is_text or self.is_row(line)

    def goes_on(self, edge: Line, beside: Line) -> bool:
        is_first_row = not self._is_stranger(edge) or any(map(is_number, self.cells[edge]))
        if beside < edge and is_first_row and self._fits(beside):  # as `Question 1,Question 2`
            return self.may_be_row(beside) or not LEAD_IN.search(beside.text)
        if not self.may_be_row(beside) or self.asked.is_all_baskets:
            return self.may_be_row(beside)
        if beside < edge and headings.names_columns(self.filled[edge]):
            return len(self.filled[beside]) >= len(self.filled[edge])
        is_header = self.width == 1 and " " not in beside.text  # of a single column
        is_row = self._fits(beside) or self._has_id(beside) or not self._is_stranger(beside)
        return is_header or is_row or not self._is_title(beside, edge)

    def _is_title(self, line: Line, edge: Line) -> bool:
        """A title says that it is one, stands apart, or is beside a table with a header."""
        half = max(1, self.width // 2) + (not self.cells[edge][0])  # A margin does not count.
        is_narrow, top = (
            not any(self.cells[line][half:]),
            next(filter(self._fits, self.cells), None),
        )
        is_table = top and self._is_stranger(top) and self.asked.may_have_header
        following = next((it for it in self.cells if it > edge), edge)
        is_apart = edge.number - line.last > max(1, following.number - edge.last)
        is_outside = is_narrow and edge == top if line < edge else self._is_phrase(line, 3)
        is_named = prose.is_title(line.text) or (is_apart and prose.has_letters(line.text))
        return bool(is_table and is_outside) or (is_named and (is_narrow or self.separator == " "))

    def doubtful(self) -> list[Line]:
        """A phrase at either end may be a title, or a basket whose one item has a long name."""
        is_open = not self.asked.layout and self.asked.header is None and self.width > 1
        ends = [it for it in (self.block[0], self.block[-1]) if is_open and self._is_phrase(it)]
        return sorted({*ends, *(line for line in self.block[1:] if not self.may_be_row(line))})

    def _is_stranger(self, line: Line) -> bool:
        is_apart = self.separator == " " or self.items.isdisjoint(self.filled[line])
        return is_apart and self.text.known.share_of(line.text, line not in self.text.tasks) <= HALF

    def _fits(self, line: Line) -> bool:
        """Whether it is as wide as the rows of a table."""
        return self.is_even and len(self.cells[line]) == self.width and len(self.filled[line]) > 1

    def _has_id(self, line: Line) -> bool:
        return any(map(headings.is_transaction_id, self.cells[line][:2]))

    def _is_phrase(self, line: Line, fewest: int = WORDS_OF_A_PHRASE) -> bool:
        """Whether each of its cells has more words than any cell that comes back."""
        needed = max([fewest, *(prose.most_words(item) + 1 for item in self.items)])
        return not self._fits(line) and all(
            prose.most_words(it) >= needed for it in self.filled[line]
        )
