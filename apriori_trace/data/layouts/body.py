"""What can be seen in a sample of the rows. Nothing is decided here."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from statistics import fmean, mode

from apriori_trace.data.baskets import WORDS_FOR_NOTHING
from apriori_trace.data.choices import ColumnName
from apriori_trace.data.columns import MISSING_CELLS, is_number
from apriori_trace.data.headings import slots_named
from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.ids import Ids, first_cells_as_ids, with_corner
from apriori_trace.data.limits import MAX_LABELS
from apriori_trace.data.records import Grid, Record
from apriori_trace.data.table import COMMA_NUMBER
from apriori_trace.data.traits import DATE, FLAGS
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError

# Shares of the rows. A few odd rows must not change how a whole file is read.
FEW = 1 / 10
SOME = 1 / 4
HALF = 1 / 2
MOST = 3 / 4


def share(answers: Iterable[bool]) -> float:
    return fmean(list(answers) or [0])


class Body:
    """The rows of the data, with the first line taken as a header or as one of them."""

    def __init__(self, grid: Grid, has_header: bool) -> None:
        records = with_corner(grid.sample) if has_header else grid.sample
        self.grid, self.has_header = grid, has_header
        self.first, self.rows = records[0], records[has_header:]
        self.start = self.first.line + has_header
        self.widest = max(record.width for record in records)
        self.width = self.first.width if has_header else self.widest
        self.headings = self.first.cells[: self.width] if has_header else ("",) * self.width
        self.item_slots = slots_named(self.headings)  # such as Item1, Item2

    def index_of(self, name: ColumnName) -> int:
        """A column's index from 0, for its heading in any case, or for its number from 1."""
        for fold in (str, str.casefold) if isinstance(name, str) else ():
            indexes = [p for p, h in enumerate(self.headings) if h and fold(h) == fold(str(name))]
            if len(indexes) == 1:
                return indexes[0]
        if str(name) in map(str, range(1, self.width + 1)):
            return int(name) - 1
        key = "data.option.heading" if self.has_header else "data.option.place"
        raise InputError(key, found=shown(str(name)), names=some(self.headings), n=self.width)

    def name_of(self, index: int) -> ColumnName:
        """The column's heading if that is short and clear, or else its number."""
        heading = self.headings[index]
        is_plain = shown(heading) == heading and not heading.startswith("-")
        return heading if is_plain and self.headings.count(heading) == 1 else index + 1

    @cached_property
    def returning(self) -> list[str]:
        """The first line's cells that are also values in the rows."""
        values = {cell for row in self.rows for cell in row.cells}
        return [cell for cell in dict.fromkeys(self.first.filled) if cell in values]

    @cached_property
    def padding(self) -> str:
        """The values that only fill up the ends of rows, such as R's `NA` or a 0 among words."""
        ends = Counter(row.filled[-1] for row in self.rows).most_common()
        numbers = {cell for row in self.rows for cell in row.cells[1:] if cell.isdecimal()}
        fillers = (*WORDS_FOR_NOTHING, "0") if numbers == {"0"} else WORDS_FOR_NOTHING
        word = next((end for end, _ in ends if end.casefold() in fillers), "")
        tails = (row.filled[row.filled.index(word) :] for row in self.rows if word in row.filled)
        is_only_at_ends = all(set(tail) == {word} for tail in tails)
        return word if is_only_at_ends and self.fitting_share == 1 and self.width > 1 else ""

    @cached_property
    def values(self) -> list[tuple[str, ...]]:
        """Each row up to its last value, with an empty cell for each that is missing."""
        missing = {*MISSING_CELLS, self.padding}
        rows = (Record(0, tuple("" if c in missing else c for c in r.cells)) for r in self.rows)
        return [row.cells[: row.width] for row in rows]

    @cached_property
    def columns(self) -> defaultdict[int, list[str]]:
        """By its index, each column's cells that are not missing."""
        columns = defaultdict(list)
        for index, cell in (pair for cells in self.values for pair in enumerate(cells) if pair[1]):
            columns[index].append(cell)
        return columns

    @cached_property
    def fitting_share(self) -> float:
        """The share of rows that are as long as the header, or else as most rows."""
        usual = mode(len(row.cells) for row in self.rows or [self.first])
        width = self.width if self.has_header else min(usual, self.widest)
        return share(row.fits(width) for row in self.rows or [self.first])

    @cached_property
    def ids(self) -> Ids:
        if self.grid.has_lists:
            return Ids.YES if len(self.first.cells) > 1 else Ids.NO
        return first_cells_as_ids(self.values, are_full=self.fitting_share == 1)

    @cached_property
    def _first_item(self) -> int:
        return max(min(self.item_slots, default=0), self.ids is Ids.YES)

    @cached_property
    def has_gaps(self) -> bool:
        """Whether a row has a missing value before its last value."""
        return not all(all(cells[self._first_item :]) for cells in self.values)

    @cached_property
    def short_share(self) -> float:
        """The share of rows that end early. It is 0 if any has a gap, as only a table's can."""
        return 0 if self.has_gaps else share(len(cells) < self.width for cells in self.values)

    @cached_property
    def repeating_share(self) -> float:
        """The share of rows that have a value twice, as `y,n,y` has. A basket seldom does."""
        rows = [list(filter(None, cells[self._first_item :])) for cells in self.values]
        return share(len(set(cells)) < len(cells) for cells in rows)

    @cached_property
    def shared_share(self) -> float:
        """The share of columns with a value that is in another column too, as an item would be."""
        columns = [set(self.columns[index]) for index in range(self._first_item, self.widest)]
        homes = Counter(label for column in columns for label in column)
        shared = {label for label, times in homes.items() if times > 1}
        if len(homes) > MAX_LABELS or {label.casefold() for label in homes} <= FLAGS:
            return 0
        return share(not shared.isdisjoint(column) for column in columns)

    @cached_property
    def has_measurements(self) -> bool:
        """Whether a column holds decimals, or numbers beside columns of words."""
        columns = [self.columns[index] for index in range(self._first_item, self.width)]
        full = [column for column in columns if len(column) > len(self.rows) * MOST]
        numbers = [column for column in full if all(map(is_number, column))]
        has_words = any(not any(map(is_number, column)) for column in full)
        has_fractions = any(float(cell) % 1 for column in numbers for cell in column)
        return len(self.rows) > 1 and bool(numbers) and (has_words or has_fractions)

    @property
    def is_like_a_table(self) -> bool:
        """Whether the rows hold measurements, or most of them repeat a value that is no padding."""
        return self.has_measurements or self.repeating_share > HALF >= self.short_share

    @property
    def is_like_baskets(self) -> bool:
        """Whether no row repeats a value, and the columns share values or thin out."""
        thins_out = self.short_share > SOME and len(set(map(len, self.values)) - {0}) > 2
        is_varied = not (self.repeating_share or self.has_gaps or self.has_measurements)
        return is_varied and (self.shared_share > HALF or thins_out)

    def holds_numbers(self, index: int) -> bool:
        return all(is_number(c) or COMMA_NUMBER.fullmatch(c) for c in self.columns[index])

    def holds_dates(self, index: int) -> bool:
        return bool(self.columns[index]) and all(map(DATE.fullmatch, self.columns[index]))

    def holds_codes(self, index: int) -> bool:
        """Whether each cell has a digit, as numbers, dates and codes such as K4107 do."""
        return all(any(map(str.isdecimal, cell)) for cell in set(self.columns[index]))

    def repeats(self, index: int) -> bool:
        """Whether the column has the same value in several rows."""
        return len(set(self.columns[index])) < len(self.columns[index]) or self.runs_down(index)

    def is_sorted(self, index: int) -> bool:
        """Whether its equal values stand together."""
        return len(list(groupby(self.columns[index]))) == len(set(self.columns[index]))

    def may_repeat(self, index: int, items: list[int]) -> bool:
        """In a long file that is sorted by item, the ids may repeat only after the sample."""
        return self.repeats(index) or (not self.grid.is_whole and any(map(self.is_sorted, items)))

    def runs_down(self, index: int) -> bool:
        """Whether each value is written once with empty cells below it, as merged cells are."""
        cells = self.columns[index]
        is_sparse = 1 < len(cells) == len(set(cells)) <= len(self.rows) * MOST
        return is_sparse and self.rows[0].cell(index) == cells[0]

    def list_share(self, index: int) -> float:
        """The share of its cells that hold several items."""
        cells = self.columns[index]
        if lists.are_letter_runs(cells) and len(set(cells)) > 2:
            return 1
        return share(map(lists.holds_list, cells))

    def holds_lists(self, index: int) -> bool:
        return self.list_share(index) > SOME and self.reused_share(index) > HALF

    def reused_share(self, index: int) -> float:
        """The share of its cells' parts that come back. Half of it if all are as `Lee, Ann` is."""
        cells = list(dict.fromkeys(self.columns[index]))
        separators = lists.separators_in(cells)
        split = [set(map(lists.unquoted, lists.split_list(cell, separators))) for cell in cells]
        times = Counter(part for parts in split for part in parts)
        recurring = sum(n for n in times.values() if n > 1)
        return recurring / max(1, times.total()) / (1 if len(set(map(len, split))) > 1 else 2)
