"""Lines in a notation, such as `T1: a, b`. One that starts in another way is no basket."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile

from apriori_trace.data import headings
from apriori_trace.data.baskets import natural_order
from apriori_trace.data.choices import Choices
from apriori_trace.data.finding import prose
from apriori_trace.data.finding.block import block_in
from apriori_trace.data.finding.notations import Written, baskets_in, kinds_for
from apriori_trace.data.formats.separators import heads_table
from apriori_trace.data.layouts.body import HALF
from apriori_trace.data.layouts.lists import holds_list, is_bracketed
from apriori_trace.data.records import Line, RawRow
from apriori_trace.data.traits import FLAGS
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError

WEIGHTS = {"name": 0.6, "word": 0.4}  # These also fit ids, and any `Shop: North` beside them.


class Labelled:
    def __init__(self, kind: str, text: prose.Wording) -> None:
        self.kind, self.text = kind, text
        sample = [line for line in text.sample if line not in text.options]
        every = {line: it for line in sample if (it := baskets_in(line.text, kind))}
        found = {line: it[0] for line, it in every.items() if not self._is_wording(line, it[0])}
        forms = Counter(it.form for line, it in found.items() if line not in text.prose)
        with_ids = [it for it in found.values() if headings.is_transaction_id(it.id)]
        rows = with_ids if len(with_ids) > 1 else found.values()
        self.form = max([it.form for it in rows], key=forms.__getitem__, default="")
        self.found = {line: it for line, it in found.items() if it.form == self.form}
        self.first_with = {it.id: line for line, it in reversed(self.found.items())}
        self.known = prose.KnownWords(it.items for line in self.found for it in every[line])
        self.block = block_in(text.sample, self)
        self.baskets = [it for line in self.block if line in self.found for it in every[line]]
        self.has_ids = all(headings.is_transaction_id(it.id) for it in self.baskets)  # as T1
        self.above = [line for line in text.sample if self.block and line < self.block[0]]

    def _is_wording(self, line: Line, it: Written) -> bool:
        """Any words start like a name. `[10]` gives marks, unless all items are numbers."""
        if self.kind in ("number", "set"):
            is_task = prose.is_task(it.items or line.text) or prose.is_marks(line.text)
            return is_task and (it.mark != "[" or self.text.has_words)
        return not it.items or line in self.text.tasks or headings.heads_baskets(line.text)

    def may_be_row(self, line: Line) -> bool:
        return line in self.found and not self.known.is_sentence(self.found[line].items)

    def is_row(self, line: Line) -> bool:
        """Numbers that start again are those of the questions."""
        if not self.may_be_row(line) or not (it := self.found[line]).items:
            return False
        is_new = not it.id or self.first_with[it.id] == line
        is_known = self.known.share_of(it.items, is_counted=True) > HALF
        return headings.is_transaction_id(it.id) or (is_new and is_known)

    def goes_on(self, edge: Line, beside: Line) -> bool:
        if headings.heads_baskets(beside.text):
            return False
        if not (it := self.found.get(beside)):
            return self._is_damaged(beside, is_below=beside > edge)
        if it.number is None or (inner := self.found.get(edge, it).number) is None:
            return self.kind == "number" or self.may_be_row(beside)
        step = it.number - inner if beside > edge else inner - it.number
        is_items = holds_list(it.items) or prose.most_words(it.items) == 1
        return step == 1 or (step > 0 and bool(it.items)) or (is_items and self.may_be_row(beside))

    def _is_damaged(self, line: Line, is_below: bool) -> bool:
        """Whether a line beside the baskets may be one that has lost its start."""
        if not is_below and self._after_lead_in(line):
            return True
        if line in self.text.prose or line.text.isdecimal():
            return is_below and headings.is_transaction_id(line.text.split()[0].rstrip(":："))
        most_words = max(prose.most_words(it.items) for it in self.found.values())
        is_short = line.text[0].isalnum() and prose.most_words(line.text) <= most_words
        is_last = is_below and is_short and not prose.is_title(line.text)
        return is_last or self.known.share_of(line.text) > (0 if holds_list(line.text) else HALF)

    def _after_lead_in(self, line: Line) -> list[Written]:
        """The basket at the end of a line such as `Consider these: T1: a, b`."""
        if self.kind != "number":
            return []
        gaps = re.finditer(r"[\s:：]+", end := line.text[-headings.LONGEST :])
        tails = (it for gap in gaps for it in baskets_in(end[gap.end() :], self.kind))
        like = (it for it in tails if it.form == self.form and it.id not in self.first_with)
        marked = (it for it in like if it.mark or headings.is_transaction_id(it.id))
        return [it for it in marked if self.known.share_of(it.items)][:1]

    def doubtful(self) -> list[Line]:
        """A heading or a question may start as a basket does, but it has none of the items."""
        styles = Counter((it.mark, is_bracketed(it.items)) for it in self.baskets)

        def is_odd(it: Written) -> bool:
            has_own_style = it.number is not None and styles[it.mark, is_bracketed(it.items)] == 1
            is_unlike = has_own_style or self.kind == "word" or not (it.items or it.mark)
            is_unlike = is_unlike or prose.is_sentence(it.items)
            return is_unlike and not self.known.share_of(it.items, is_counted=True)

        ends = (self.block[0], self.block[-1]) if len(self.block) > 2 else ()
        odd = [line for line in ends if line in self.found and is_odd(self.found[line])]
        return [line for line in self.block if line not in self.found or line in odd]

    def header(self, is_chosen: bool | None) -> list[Line]:
        """It may take several lines, as `TID` and `Items`."""
        named = list(takewhile(lambda it: headings.heads_baskets(it.text), reversed(self.above)))
        return [] if is_chosen is False else named[::-1] or (self.above[-1:] if is_chosen else [])

    def is_notation(self) -> bool:
        """Whether the lines start alike because of how they are written, and not by their data."""
        ids, cells = [it.id for it in self.baskets if it.id], [it.items for it in self.baskets]
        above = "".join(line.text for line in self.above[-1:] if line not in self.text.prose)
        is_headed = any(headings.names_id_and_items(line.text) for line in self.above[-1:])
        has_marks, has_lists = all(it.mark for it in self.baskets), any(map(holds_list, cells))
        is_table = not is_headed and heads_table(above, [line.text for line in self.block])
        # Below baskets with such ids, a question may be followed by itemsets to look at.
        asked = [it for it in self.text.prose if self.has_ids and ids[1:] and it > self.block[-1]]
        end = min(asked, default=None)
        rivals = sum(it not in self.found and not (end and it > end) for it in self.text.familiar)
        if is_table or rivals >= len(cells) or (not has_marks and "\t" in "".join(cells)):
            return False
        if self.has_ids and self.kind == "number":
            return has_marks or has_lists or not self.known.keys() <= FLAGS  # but not `T1 y n y`
        if len(set(ids)) < len(ids) or (len(cells) < 2 and self.kind != "set"):
            return False
        match self.kind:
            case "set":  # but not a column of ranges, such as `(0-30)`
                return self.form == "{" or any(holds_list(cell[1:-1]) for cell in cells)
            case "name":  # but not `Wine - Red, Bread - Rye`
                return (has_lists or is_headed) and not any(self.form in cell for cell in cells)
            case "word":
                return is_headed and " " in above and not holds_list(above)
            case "number":  # but not `I1 I2`, or `2 eggs, milk`
                is_item = self.form != "0" and self.form in map(headings.shape_of, self.known)
                numbers = [self.found[it].number or 0 for it in self.block if it in self.found]
                is_id = headings.is_id_shape(self.form) and numbers == sorted(numbers)
                is_id = is_id and (has_lists or " " in ids[0])
                return not is_item and (has_marks or is_headed or is_id)
        return True

    def rank(self) -> tuple[bool, float]:
        """Ids such as T1, or a header, tell the data from a longer list of itemsets to look at."""
        is_named = len(self.baskets) > 1 and (self.has_ids or bool(self.header(None)))
        return is_named, len(self.baskets) * WEIGHTS.get(self.kind, 1)

    def rows(self, lines: Iterable[Line], is_strict: bool) -> Iterable[RawRow]:
        """An id and the items of each basket. Two tables side by side are read one by one."""
        rows = (row for line in lines for row in self._rows_of(line, is_strict))
        is_double = self.kind == "number" and len(baskets_in(self.block[0].text, "number")) == 2
        return sorted(rows, key=lambda row: natural_order(row[1][0])) if is_double else rows

    def _rows_of(self, line: Line, is_strict: bool) -> Iterator[RawRow]:
        """Unless strict, a line that starts in another way has only items."""
        found = [it for it in baskets_in(line.text, self.kind) if it.form == self.form]
        if not found and is_strict:
            raise InputError("data.odd_line", line=line.number, text=shown(line.text))
        for it in found or self._after_lead_in(line) or [Written("", "", line.text, "")]:
            ids = [] if self.kind == "set" else [it.id or f"line {line.number}"]
            yield line.number, [*ids, it.items]


def labelled_in(text: prose.Wording, asked: Choices) -> Labelled | None:
    """The notation of the data, if it has one."""
    found = filter(Labelled.is_notation, (Labelled(kind, text) for kind in kinds_for(asked)))
    return max(found, key=Labelled.rank, default=None)
