"""Lines with no notation: a table, or baskets with only their items."""

import re
from collections import Counter
from collections.abc import Sequence

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.finding import prose
from apriori_trace.data.finding.block import Shape
from apriori_trace.data.formats.separators import cells_in, guess_separator
from apriori_trace.data.layouts.body import HALF, MOST
from apriori_trace.data.records import Line

WORDS_OF_A_PHRASE = 4  # An item seldom has so many.
CUT = re.compile(r"[,;|]\S|(?<![.)])\t")  # as in a table. A sentence has a space after a comma.


class Plain(Shape):
    """A row is known by its cells, which come back in other rows. A stranger has no such cell."""

    def __init__(self, text: prose.Wording, asked: Choices) -> None:
        self.text, self.asked = text, asked
        others = [line for line in text.sample if line not in text.prose] or text.sample
        self.separator = asked.separator or guess_separator([line.text for line in others])
        self.cells = {line: cells_in(line.text, self.separator) for line in text.sample}
        self.filled = {line: list(filter(None, cells)) for line, cells in self.cells.items()}
        counted = others if self.separator == " " else text.sample
        times = Counter(cell for line in counted for cell in set(self.filled[line]))
        self.items = {cell for cell in times if times[cell] > 1}
        cut = {*others, *(line for line in text.sample if CUT.search(line.text))}
        widths = Counter(len(self.cells[line]) for line in cut if len(self.filled[line]) > 1)
        [(self.width, rows)] = widths.most_common(1) or [(1, 0)]
        self.is_even = rows >= max(2, widths.total() * MOST)

    def may_be_row(self, line: Line) -> bool:
        if line in self.text.tasks:
            return self.is_row(line)
        is_sentence = line in self.text.prose and self.width > 1 and not self.asked.is_all_baskets
        return not (is_sentence and self._is_stranger(line)) or self.is_row(line)

    def is_row(self, line: Line) -> bool:
        shared = sum(it in self.items for it in self.filled[line]) / max(1, len(self.filled[line]))
        if self._fits(line) and CUT.search(line.text):
            is_question = line in self.text.tasks and line.text[0].isdecimal()
            is_named = is_question or prose.has_sure_sign(line.text) or prose.is_title(line.text)
            return bool(shared) or not is_named
        is_words = line in self.text.prose and (self.separator == " " or not self.cells[line][1:])
        return shared > HALF and not is_words and line.text[0] not in "{[("

    def goes_on(self, above: Line, below: Line, is_upwards: bool) -> bool:
        line = above if is_upwards else below
        if not self.may_be_row(line) or self.asked.is_all_baskets:
            return self.may_be_row(line)
        if (
            is_upwards
            and self._names_columns(below)
            and len(self.filled[above]) < len(self.filled[below])
        ):
            return False
        is_narrow = len(self.filled[line]) <= max(1, self.width * HALF) or self.separator == " "
        # A single word above a single column is its header.
        is_header = (
            self.width == 1 and " " not in line.text and not re.search('[，、"]', below.text)
        )
        if not is_narrow or is_header or self._fits(line) or not self._is_stranger(line):
            return True
        if prose.is_title(line.text.rstrip(",;\t")) and not self._has_id(line):
            return False
        if not is_upwards:
            is_strict = self._has_id(above) or (
                self.is_even and self._fits(above) and self._has_header()
            )
            return self._has_id(line) or not (is_strict and self._is_phrase(line, 3))
        return self._has_id(line) or not self._is_above_data(above, below)

    def doubtful(self, block: Sequence[Line]) -> list[Line]:
        has_ids = self.width > 1 and sum(map(self._has_id, block)) > len(block) * HALF
        odd = [
            it for it in block[1:] if has_ids and not self.cells[it][1:] and not self._has_id(it)
        ]
        if not self.asked.layout and self.asked.header is None and self.width > 1:
            odd += [it for it in (block[0], block[-1]) if self._is_phrase(it, WORDS_OF_A_PHRASE)]
        return [line for line in block if line in odd or not self.may_be_row(line)]

    def _is_stranger(self, line: Line) -> bool:
        is_apart = self.separator == " " or self.items.isdisjoint(self.filled[line])
        return is_apart and self.text.known.share_of(line.text, line not in self.text.tasks) <= HALF

    def _fits(self, line: Line) -> bool:
        """Whether it is as wide as the rows of a table."""
        return self.is_even and len(self.cells[line]) == self.width and len(self.filled[line]) > 1

    def _has_id(self, line: Line) -> bool:
        return any(map(headings.is_transaction_id, self.cells[line][:2]))

    def _has_header(self) -> bool:
        return self._is_stranger(next(filter(self._fits, self.text.sample)))

    def _names_columns(self, line: Line) -> bool:
        cells = self.filled[line]
        return any(map(headings.is_id_heading, cells)) and any(
            map(headings.is_items_heading, cells)
        )

    def _is_above_data(self, line: Line, below: Line) -> bool:
        """A title stands above an empty line, a header or ids."""
        following = next((it for it in self.text.sample if it > below), below)
        if below.number - line.last > max(1, following.number - below.last):
            return prose.has_letters(line.text)
        has_no_header = self.asked.header is False or (self.asked.layout, self.asked.header) == (
            "baskets",
            None,
        )
        is_header = self._fits(below) and self._is_stranger(below) and not has_no_header
        is_narrow = not any(
            self.cells[line][max(1, self.width // 2) + (not self.cells[below][0]) :]
        )
        return is_narrow and (is_header or self._has_id(below))

    def _is_phrase(self, line: Line, fewest: int) -> bool:
        """Whether it is a stranger with more words than any cell that comes back."""
        sizes = (prose.most_words(item) + 1 for item in self.items)
        is_odd = self._is_stranger(line) and not self._fits(line) and self.separator != " "
        return is_odd and min(map(prose.most_words, self.filled[line]), default=0) >= max(
            [fewest, *sizes]
        )
