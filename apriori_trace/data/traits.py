"""What a column seems to hold, which decides the repairs that apply to it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from apriori_trace.data.columns import is_number
from apriori_trace.data.dataset import Column
from apriori_trace.data.headings import is_id_heading
from apriori_trace.data.wording import shown
from apriori_trace.text import Message

YES = frozenset({"yes", "y", "true", "t", "x", "✓", "✔", "√", "是", "有", "购买"})
NO = frozenset({"no", "n", "false", "f", "×", "✗", "✘", "否", "无", "未购买"})
FLAGS = YES | NO | {"0", "1"}

DATE = re.compile(
    r"(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/. ](?:\d\d?|[A-Za-z]{3})[-/. ]\d{2,4})"
    r"(?:[ T]\d\d?:\d\d.*)?"
)
MANY_LABELS = 20


def holds_numbers(column: Column) -> bool:
    return column.kind == "numeric" or (bool(column.labels) and all(map(is_number, column.labels)))


def means_present(label: str) -> bool | None:
    """Whether the label says that an item is there; None if it says neither yes nor no."""
    if is_number(label):
        return float(label) > 0
    word = label.casefold()
    return True if word in YES else False if word in NO else None


def is_yes_no(column: Column) -> bool:
    flags = (
        float(it) in (0, 1) if is_number(it) else it.casefold() in FLAGS for it in column.labels
    )
    return bool(column.labels) and all(flags)


def are_ticks(heading: str, cells: Iterable[str]) -> bool:
    """Whether each cell is a tick, or repeats its column's heading. No cell then says no."""
    return all(cell in (heading, "1", "1.0") or cell.casefold() in YES for cell in set(cells))


def is_quantity(column: Column) -> bool:
    """Whole numbers of things, where a return is negative, or amounts that are mostly none."""
    if not column.labels or not holds_numbers(column):
        return False
    return all(float(label).is_integer() for label in column.labels) or is_often_absent(column)


def is_often_absent(column: Column) -> bool:
    """Whether a column of numbers is mostly 0 or mostly empty."""
    commonest = column.labels[column.counts.index(max(column.counts))]
    return float(commonest) == 0 or 2 * column.missing_count > len(column.codes)


def has_absences(column: Column) -> bool:
    return column.missing_count > 0 or not all(map(means_present, column.labels))


def absent_label(columns: Sequence[Column]) -> str | None:
    """In a table that is mostly 0/1 or yes/no, the label for what is not there."""
    flags = [column for column in columns if is_yes_no(column)]
    labels = (label for column in flags for label in column.labels)
    is_mostly_flags = len(flags) > max(1, len(columns) / 2)
    return next((x for x in labels if not means_present(x)), None) if is_mostly_flags else None


def absence_notes(columns: Sequence[Column]) -> Iterator[Message]:
    if (label := absent_label(columns)) is not None:
        yield Message("data.note.absent", label=shown(label))


def is_id(column: Column) -> bool:
    """Whether it is headed as an id, or has a new value in each row and is no measurement."""
    filled = sum(column.counts)
    is_unique = filled > 2 and max(column.counts) == 1
    if is_id_heading(column.name) and not is_yes_no(column):
        return is_unique or len(column.labels) > MANY_LABELS
    if holds_numbers(column):
        in_order = list(column.codes) == list(range(filled)) if is_unique else False
        return in_order and filled > 4 and _counts_up(column.labels)
    return is_unique and filled > 5


def _counts_up(labels: tuple[str, ...]) -> bool:
    return labels[0] in ("0", "1") and labels[-1] == str(int(labels[0]) + len(labels) - 1)


def is_date(column: Column) -> bool:
    return column.kind == "date" or (
        bool(column.labels) and all(map(DATE.fullmatch, column.labels))
    )


def is_free_text(column: Column) -> bool:
    """Whether the column is declared as a string, or hardly any of its labels comes twice."""
    is_scattered = len(column.labels) > max(MANY_LABELS, sum(column.counts) / 2)
    return column.kind == "string" or (column.kind == "nominal" and is_scattered)
