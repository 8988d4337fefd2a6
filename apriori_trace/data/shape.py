"""Which layout the shape of the records makes plain, and where a title ends."""

import re
from collections.abc import Sequence

from apriori_trace.data.baskets import holds_list
from apriori_trace.data.columns import MISSING_CELLS, is_number
from apriori_trace.data.dataset import Column
from apriori_trace.data.headings import (
    id_and_items,
    is_id_heading,
    is_items_heading,
    is_slot_heading,
    is_transaction_id,
)
from apriori_trace.data.records import MOST_TITLE_LINES, Record
from apriori_trace.data.table import COMMA_NUMBER, misfit
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

Records = Sequence[Record]


def guess_layout(records: Records) -> str:
    return layout_by_id(records) or _layout_without_header(records) or _table_or_baskets(records)


def check_plainly_table(columns: Sequence[Column]) -> None:
    """Headings may say that a table holds baskets, whose rules would then be quite different."""
    if sum(is_slot_heading(column.name) and len(column.labels) > 2 for column in columns) > 1:
        raise _unclear(Message("data.layout.slots"), "baskets", "table")
    if places := id_and_items([column.name for column in columns]):
        ids, items = (columns[place] for place in places)
        layout = "long" if max(ids.counts, default=0) > 1 else "list"
        if layout == "long" or any(map(holds_list, items.labels)):
            reason = Message("data.layout.ids", ids=shown(ids.name), items=shown(items.name))
            raise _unclear(reason, layout, "table")


def layout_by_id(records: Records) -> str | None:
    """Two columns, the first headed as an id, are long if ids repeat and a list if cells are."""
    header, *rows = records
    if header.width != 2 or not is_id_heading(header.cells[0]):
        return None
    is_items = is_items_heading(header.cells[1])
    if any(row.width > 2 for row in rows):  # lists whose commas were not put in quotes
        return "list" if is_items and not _ids_repeat(rows) else None
    cells = [row.cell(1) for row in rows]
    lists = 0 if not is_items and _are_numbers(cells) else sum(map(holds_list, cells))
    if not _ids_repeat(rows):
        return "list" if lists or (is_items and any(" " in cell for cell in cells)) else None
    if lists * 2 >= len(rows):
        raise _unclear(Message("data.layout.lists_and_repeats"), "long", "list", "table")
    return "long"


def _are_numbers(cells: Sequence[str]) -> bool:
    return all(COMMA_NUMBER.fullmatch(cell) for cell in cells if cell not in MISSING_CELLS)


def _ids_repeat(rows: Records) -> bool:
    ids = [row.cells[0] for row in rows if row.cells[0]]
    return len(set(ids)) < len(ids)


def _layout_without_header(records: Records) -> str | None:
    """Lines that all start with an id, such as `T1,tea,jam` or `1,tea,jam`."""
    if len(records) < 2 or all(record.width < 2 for record in records):
        return None
    named = all(is_transaction_id(record.cells[0]) for record in records)
    numbered = all(r.cells[0].isdigit() and not any(map(is_number, r.cells[1:])) for r in records)
    if not named and not numbered:
        return None
    if _values_repeat_within_rows(records):
        raise _unclear(Message("data.layout.no_header"), "table", "list")
    if not _ids_repeat(records):
        return "list"
    if any(record.width > 2 for record in records):
        return None
    if named:
        return "long"
    raise _unclear(Message("data.layout.no_header"), "long", "baskets", "table")


def _table_or_baskets(records: Records) -> str:
    first, *rows = records
    if holds_whole_baskets(records) or all(map(is_in_brackets, records)):
        return "baskets"
    if has_slot_header(records) and _are_padded_words(first, rows):
        return "baskets"
    back = returning(first, rows)
    share = len(back) / len(set(first.filled))
    if share > 1 / 2:
        _check_plainly_baskets(first, rows)
        return "baskets"
    if misfit(records):
        return "table" if _is_damaged_table(records, share) else "baskets"
    if share > 1 / 4:
        raise _unclear(Message("data.layout.some_return", cells=some(back)), "table", "baskets")
    return "table"


def _are_padded_words(header: Record, rows: Records) -> bool:
    """A questionnaire's columns may be headed Item 1 too, but its rows are full, or numbers."""
    is_padded = any(row.width < header.width for row in rows)
    return is_padded and not any(is_number(row.filled[-1]) for row in rows)


def holds_whole_baskets(records: Records) -> bool:
    """One column, with a list in most cells."""
    if any(record.width > 1 for record in records):
        return False
    cells = [record.cells[0] for record in records]
    return sum(map(holds_list, cells)) * 2 >= len(cells) and not _are_numbers(cells[1:])


def is_in_brackets(record: Record) -> bool:
    """A line such as `{a, b}` or `['a', 'b']`, which was split at its commas, brackets and all."""
    line = ",".join(record.filled)
    return line[:1] + line[-1:] in ("{}", "[]") and line[0] not in line[1:]


def returning(first: Record, rows: Records) -> list[str]:
    """The first line's cells that come back as values, as a heading would not."""
    absent = set(first.filled)
    for row in rows:
        absent.difference_update(absent.intersection(row.cells))
        if not absent:
            break
    return [cell for cell in dict.fromkeys(first.filled) if cell not in absent]


def _check_plainly_baskets(first: Record, rows: Records) -> None:
    if misfit([first, *rows]):
        return
    copies = [row for row in rows if row.filled == first.filled]
    others = [row for row in rows if row.filled != first.filled]
    if first.width > 1 and len(others) > len(copies) > 0 and not returning(first, others):
        raise _unclear(Message("data.layout.header_again", line=copies[0].line), "baskets", "table")
    if _values_repeat_within_rows(rows):
        raise _unclear(Message("data.layout.no_header"), "table", "baskets")


def _values_repeat_within_rows(rows: Records) -> bool:
    """As in `y,n,y`: a basket seldom names an item twice."""
    sample = [[cell for cell in row.cells if cell not in MISSING_CELLS] for row in rows[:1000]]
    return sum(len(set(cells)) < len(cells) for cells in sample) * 2 > len(sample)


def _is_damaged_table(records: Records, returning_share: float) -> bool:
    """Rows of unequal length may be a table with a mistake, which must not pass for baskets."""
    first, *rows = records
    if has_slot_header(records):
        return False
    fitting = sum(len(row.cells) == len(first.cells) for row in rows) / len(rows)
    is_padded = first.width < len(first.cells) and fitting == 1
    if _values_repeat_within_rows(rows) or (fitting >= 3 / 4 and not is_padded):
        return True
    widths = {row.width for row in rows}
    looks_like_header = first.width > 1 and not returning_share
    return looks_like_header and (
        fitting >= 1 / 2 or len(widths) == 1 or max(widths) <= first.width
    )


def has_slot_header(records: Records) -> bool:
    first, *rows = records
    slots = first.filled[1:]
    return bool(slots) and all(map(is_slot_heading, slots)) and not returning(first, rows)


def title_length(records: Records, layout: str | None) -> int:
    """How many records at the top are a title, and not a header or a basket."""
    for count in range(min(MOST_TITLE_LINES, len(records) - 2), 0, -1):
        title, rest = records[:count], records[count:]
        if not _is_narrower(title, rest[0]) or any(returning(line, rest) for line in title):
            continue
        if all(map(_reads_as_prose, title)):
            return count
        if layout != "baskets" and (_stands_alone(title, rest) or _starts_with_header(rest)):
            return count
    return 0


def _is_narrower(title: Records, below: Record) -> bool:
    is_set_apart = below.line > title[-1].line + 1
    most = max(len(line.filled) for line in title)
    if is_set_apart or all(line.cells[0].startswith("#") for line in title):
        return most == 1 or most < len(below.filled)
    return most * 2 <= len(below.filled) and all(line.width <= most for line in title)


def _reads_as_prose(line: Record) -> bool:
    text = line.filled[0]
    return len(line.filled) == 1 and bool(re.search(r"^#|[:：]|(?:\s+\S+){3}", text[:200]))


def _stands_alone(title: Records, rest: Records) -> bool:
    """Some words and then an empty line, above rows that follow each other directly."""
    has_words = all(len(line.filled) == 1 and " " in line.filled[0] for line in title)
    return has_words and rest[0].line - title[-1].line > rest[1].line - rest[0].line


def _starts_with_header(records: Records) -> bool:
    header, *rows = records
    if header.width == 2 and is_id_heading(header.cells[0]):
        return True
    fitting = sum(len(row.cells) >= header.width >= row.width for row in rows)
    return fitting * 4 >= len(rows) * 3 and not returning(header, rows)


def _unclear(reason: Message, *layouts: str) -> InputError:
    choices = [Message(f"data.layout.{layout}") for layout in layouts]
    return InputError("data.layout.unclear", reason=reason, layouts=choices)


def title_note(title: Records) -> Message:
    return Message("data.note.title", n=len(title), text=shown(" ".join(title[0].filled)))
