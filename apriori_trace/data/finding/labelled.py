"""Lines in a notation, such as `T1: a, b`. One that starts in another way is no basket."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.finding import prose
from apriori_trace.data.finding.block import Shape
from apriori_trace.data.finding.notations import Notation, Written, baskets_in, kinds_for
from apriori_trace.data.layouts.body import HALF, MOST
from apriori_trace.data.layouts.lists import holds_list, is_bracketed
from apriori_trace.data.records import Line
from apriori_trace.data.traits import FLAGS

WEIGHTS = {"name": 0.6, "word": 0.4}  # These also fit ids, and any `Due: Friday` beside them.


class Labelled(Shape):
    def __init__(self, kind: str, text: prose.Wording) -> None:
        found = {line: it for line in text.sample if (it := baskets_in(line.text, kind))}
        # `[10]` gives a question's marks, unless all the items are numbers.
        has_words = kind != "set" or any(prose.has_letters(it[0].items) for it in found.values())
        found = {
            k: it for k, it in found.items() if not (has_words and _is_wording(k, kind, it[0]))
        }
        forms = Counter(it[0].form for line, it in found.items() if line not in text.prose)
        forms = forms or Counter(it[0].form for it in found.values())
        self.kind, self.form, self.text = kind, max(forms, key=forms.__getitem__, default=""), text
        self.found = {line: it for line, it in found.items() if it[0].form == self.form}
        self.first_with = {it[0].id: line for line, it in reversed(self.found.items())}
        self.known = prose.KnownWords(it.items for row in self.found.values() for it in row)
        self.block = self.block_in(text.sample)
        self.baskets = [it for line in self.block for it in self.found.get(line, [])]
        self.above = [line for line in text.sample if self.block and line < self.block[0]]

    def may_be_row(self, line: Line) -> bool:
        return line in self.found and not self.known.is_sentence(self.found[line][0].items)

    def is_row(self, line: Line) -> bool:
        """Numbers that start again are those of the questions."""
        if not self.may_be_row(line):
            return False
        it = self.found[line][0]
        is_new = not it.id or self.first_with[it.id] == line
        is_known = self.known.share_of(it.items, is_counted=True) > HALF
        return (is_new and is_known) or (headings.is_transaction_id(it.id) and bool(it.items))

    def goes_on(self, above: Line, below: Line, is_upwards: bool) -> bool:
        line = above if is_upwards else below
        if is_upwards and headings.heads_baskets(line.text):
            return False
        if line not in self.found:
            return self._is_damaged(line, is_upwards)
        it = self.found[line][0]
        low, high = (
            self.found[at][0].number if at in self.found else None for at in (above, below)
        )
        if low is None or high is None or high - low == 1 or (low < high and it.items):
            return self.kind == "number" or self.may_be_row(line)
        return self.may_be_row(line) and (holds_list(it.items) or prose.most_words(it.items) == 1)

    def _is_damaged(self, line: Line, is_above: bool) -> bool:
        """Whether a line beside the baskets may be one that has lost its start."""
        if line in self.text.prose or line.text.isdecimal():
            return not is_above and headings.is_transaction_id(line.text.split()[0].rstrip(":："))
        share = self.known.share_of(line.text)
        if is_above or prose.is_title(line.text):
            return share > (0 if holds_list(line.text) else HALF)
        most_words = max(prose.most_words(row[0].items) for row in self.found.values())
        return share > HALF or (
            line.text[0].isalnum() and prose.most_words(line.text) <= most_words
        )

    def doubtful(self, block: Sequence[Line]) -> list[Line]:
        """A heading or a question may start as a basket does, but it has none of the items."""
        styles = Counter((it.mark, is_bracketed(it.items)) for it in self.baskets)

        def is_odd_end(line: Line) -> bool:
            it = self.found[line][0]
            has_own_style = it.number is not None and styles[it.mark, is_bracketed(it.items)] == 1
            is_odd = has_own_style or self.kind == "word" or not (it.items or it.mark)
            is_stranger = len(block) > 2 and not self.known.share_of(it.items, is_counted=True)
            return is_stranger and (is_odd or prose.is_sentence(it.items))

        ends = block[0], block[-1]
        return [it for it in block if it not in self.found or (it in ends and is_odd_end(it))]

    def header(self, is_chosen: bool | None) -> list[Line]:
        """It may take several lines, as `TID` and `Items`."""
        named = list(takewhile(lambda it: headings.heads_baskets(it.text), reversed(self.above)))
        return [] if is_chosen is False else named[::-1] or (self.above[-1:] if is_chosen else [])

    @property
    def notation(self) -> Notation:
        in_a_line = max(len(self.found.get(line, [])) for line in self.block)
        return Notation(
            self.kind, self.form, is_side_by_side=self.kind == "number" and in_a_line == 2
        )

    def is_notation(self) -> bool:
        """Whether the lines start alike because of how they are written, and not by their data."""
        ids, cells = [it.id for it in self.baskets if it.id], [it.items for it in self.baskets]
        above = self.above[-1].text if self.above else ""
        is_headed = headings.names_id_and_items(above)
        has_marks, has_lists = all(it.mark for it in self.baskets), any(map(holds_list, cells))
        rivals = sum(line not in self.found for line in self.text.familiar)
        if not any(cells) or rivals >= len(cells) or (not has_marks and "\t" in "".join(cells)):
            return False
        if (
            above
            and not is_headed
            and self.above[-1] not in self.text.prose
            and self._is_table_below(above)
        ):
            return False
        if self.kind == "number" and all(map(headings.is_transaction_id, ids)):
            repeating = sum(len(set(cell.split())) < len(cell.split()) for cell in cells)
            are_answers = repeating > len(cells) * HALF or self.known.keys() <= FLAGS  # `T1 y n y`
            return has_marks or has_lists or not are_answers
        if len(set(ids)) < len(ids) or (len(cells) < 2 and self.kind != "set"):
            return False
        match self.kind:
            case "set":  # but not a column of ranges, such as `(0-30)`
                return self.form == "{" or any(holds_list(cell[1:-1]) for cell in cells)
            case "name":  # but not `Wine - Red, Bread - Rye`
                return (has_lists or is_headed) and not any(self.form in cell for cell in cells)
            case "word":
                return is_headed and " " in above and not holds_list(above)
            case "number" if self.form[0].isalpha() and self.form in map(
                headings.shape_of, self.known
            ):
                return False  # `I1 I2`
            case "number" if not has_marks and not is_headed:  # but not `2 eggs, milk`
                numbers = [self.found[it][0].number or 0 for it in self.block if it in self.found]
                is_id = headings.is_id_shape(self.form) and numbers == sorted(numbers)
                return is_id and (has_lists or " " in ids[0])
        return True

    def _is_table_below(self, text: str) -> bool:
        """Whether most lines have as many cells as this one."""

        def lengths(text: str) -> list[int]:
            spaced = 1 if holds_list(text) else len(text.split())
            return [spaced, *(len(text.split(separator)) for separator in ",;\t|")]

        columns = zip(lengths(text), *(lengths(line.text) for line in self.block), strict=True)
        return any(n > 1 and found.count(n) >= len(found) * MOST for n, *found in columns)


def _is_wording(line: Line, kind: str, it: Written) -> bool:
    """Any words start like a name, even those of a header."""
    if kind in ("number", "set"):
        return prose.is_task(it.items or line.text)
    return not it.items or prose.is_task(line.text) or headings.heads_baskets(line.text)


def labelled_in(text: prose.Wording, asked: Choices) -> Labelled | None:
    """The notation that has the most baskets, if the text has one."""
    found = filter(Labelled.is_notation, (Labelled(kind, text) for kind in kinds_for(asked)))
    return max(found, key=lambda it: len(it.baskets) * WEIGHTS.get(it.kind, 1), default=None)
