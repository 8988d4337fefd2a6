"""Lines with no notation: a table, or baskets with only their items."""

import re
from collections import Counter
from itertools import dropwhile, takewhile

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.columns import is_number
from apriori_trace.data.finding import prose
from apriori_trace.data.finding.block import block_in
from apriori_trace.data.formats.separators import cells_in, guess_separator
from apriori_trace.data.layouts.body import HALF, MOST
from apriori_trace.data.records import Line

WORDS_OF_A_PHRASE = 4  # An item seldom has so many.
PERHAPS_ODD, SURELY_ODD = 2, 3  # signs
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
        self.strangers = set(filter(self._is_stranger, text.sample))
        self.captions = self._captions(rows)
        self.familiar = [line for line in rows if line not in self.strangers]
        self.traits = set[str]().union(*(prose.traits_of(*self._parts(it)) for it in self.familiar))
        self.block = block_in(text.sample, self)

    def is_row(self, line: Line) -> bool:
        shared = sum(cell in self.items for cell in self.filled[line])
        if self._fits(line) and CUT.search(line.text):
            return bool(shared) or not (prose.has_sure_sign(line.text) or prose.is_title(line.text))
        is_asked_about = line.text[0] in "{[(" or line in self.text.options
        return shared > len(self.filled[line]) * HALF and not is_asked_about

    def may_be_row(self, line: Line) -> bool:
        is_sentence = line in self.text.prose and self.width > 1 and not self._is_long_name(line)
        lacks_id = self.has_ids and not self.cells[line][1:] and not self._has_id(line)
        is_text = (is_sentence or lacks_id) and line in self.strangers
        is_text = line in self.text.tasks or (is_text and not self.asked.is_all_baskets)
        return not is_text or self.is_row(line)

    def _is_long_name(self, line: Line) -> bool:
        """As a film's among other films, or any text in a row that has all its empty cells."""
        is_padded = len(self.cells[line]) == self.width and not self.cells[line][-1]
        is_alike = prose.is_capitalised(line.text) and any(item.istitle() for item in self.items)
        return (is_padded or is_alike) and not self.text.tasks and line != self.text.sample[0]

    def goes_on(self, edge: Line, beside: Line) -> bool:
        if beside < edge and self._has_values(edge) and self._fits(beside):  # It may be the header.
            return self.may_be_row(beside) or not LEAD_IN.search(beside.text)
        if not self.may_be_row(beside) or self.asked.is_all_baskets:
            return self.may_be_row(beside)
        names = self.filled[edge] if beside < edge else []
        if any(map(headings.is_id_heading, names)) and any(map(headings.is_items_heading, names)):
            return len(self.filled[beside]) >= len(names)
        is_header = self.width == 1 and " " not in beside.text  # of a single column
        is_row = self._fits(beside) or self._has_id(beside) or beside not in self.strangers
        return is_header or is_row or not self._is_title(beside, edge)

    def _is_title(self, line: Line, edge: Line) -> bool:
        """A title says that it is one, stands apart, or is beside a table with a header."""
        half = max(1, self.width // 2) + (not self.cells[edge][0])  # A margin does not count.
        is_narrow = not any(self.cells[line][half:])
        top = next(filter(self._fits, self.cells), None)
        is_table = top in self.strangers and self.asked.may_have_header
        following = next((it for it in self.cells if it > edge), edge)
        is_apart = edge.number - line.last > max(1, following.number - edge.last)
        is_outside = edge == top if line < edge else self._is_phrase(line, 3)
        is_named = prose.is_title(line.text) or (is_apart and any(map(str.isalpha, line.text)))
        is_named = is_named or self._oddness(line) + is_apart >= SURELY_ODD
        is_last_row = line.number == edge.last + 1 and len(self.cells[line]) == self.width > 1
        is_title = is_narrow and not is_last_row and (is_named or (is_table and is_outside))
        return is_title or (is_named and self.separator == " ")

    def doubtful(self) -> list[Line]:
        """A phrase at either end may be a title, or a basket whose one item has a long name."""
        odd = {line for line in self.block[1:] if not self.may_be_row(line)}
        if not self.asked.layout and self.asked.header is None and self.width > 1:
            odd |= self.captions.intersection(self.block)
            odd |= {line for line in self.block if self._oddness(line) >= SURELY_ODD}
            for inwards in self.block, self.block[::-1]:
                new = list(takewhile(lambda it: it in self.strangers, inwards))
                odd.update(dropwhile(lambda it: self._oddness(it) < PERHAPS_ODD, reversed(new)))
            ends = (self.block[0], self.block[-1]) if self.text.tasks else self.block[:1]
            odd.update(filter(self._is_phrase, ends))
        return sorted(odd)

    def _captions(self, rows: list[Line]) -> set[Line]:
        """Lines with gaps above the header of a full table, such as the names of column groups."""
        full = [line for line in rows if len(self.filled[line]) == self.width]
        is_table = self.is_even and len(full) > max(2, len(rows) * HALF)
        if not is_table or self._has_values(full[0]) or not self._has_values(full[1]):
            return set()
        above = (line for line in rows if line < full[0] and not all(self.cells[line][1:]))
        return self.strangers.intersection(above)

    def _has_values(self, line: Line) -> bool:
        return line not in self.strangers or any(map(is_number, self.cells[line]))

    def _oddness(self, line: Line) -> int:
        """The signs that a line of new words is no row, as `Good luck` below `tea, jam` has."""
        cells = self.filled[line]
        is_new = line in self.strangers and self.text.known.share_of(line.text, True) < HALF
        if not (is_new and cells and self.familiar):
            return 0
        is_header = line < self.familiar[0] and cells[1:] and abs(len(cells) - self.width) < 2
        is_header = is_header or headings.heads_baskets(" ".join(cells))
        if is_header or self._fits(line) or self._has_id(line):
            return 0
        each = map(prose.traits_of, self._parts(line))
        unlike = min(2, *(len(own - self.traits) + own.isdisjoint(self.traits) for own in each))
        return unlike and unlike + bool(self.text.prose) + prose.is_title(line.text)

    def _parts(self, line: Line) -> list[str]:
        return [line.text] if self.separator == " " else self.filled[line]

    def _is_stranger(self, line: Line) -> bool:
        is_apart = self.separator == " " or self.items.isdisjoint(self.filled[line])
        return is_apart and self.text.known.share_of(line.text, line not in self.text.tasks) <= HALF

    def _fits(self, line: Line) -> bool:
        """Whether it is as wide as the rows of a table."""
        is_as_wide = len(self.cells[line]) == self.width and len(self.filled[line]) > 1
        return self.is_even and is_as_wide and line not in self.captions

    def _has_id(self, line: Line) -> bool:
        return any(map(headings.is_transaction_id, self.cells[line][:2]))

    def _is_phrase(self, line: Line, fewest: int = WORDS_OF_A_PHRASE) -> bool:
        """Whether each of its cells has more words than any cell that comes back."""
        needed = max([fewest, *(prose.most_words(item) + 1 for item in self.items)])
        words = min(map(prose.most_words, self.filled[line]), default=needed)
        return words >= needed and not self._fits(line)
