"""Labels that differ only in case, letter width or a final stop, or that are the same number."""

import unicodedata
from collections.abc import Iterator, Sequence

from apriori_trace.data.codes import MISSING, SparseCodes
from apriori_trace.data.columns import is_number, item_column, number_in, relabel
from apriori_trace.data.dataset import Column
from apriori_trace.data.limits import MAX_LABELS
from apriori_trace.data.wording import shown, some
from apriori_trace.text import Message, display_width

MOST_NOTES = 3


def groups(labels: Sequence[str], counts: Sequence[int] = ()) -> list[list[str]]:
    """The labels that are spelled alike, each group with its commonest first.

    >>> groups(["Tea", "jam", "tea", "tea."], counts=[1, 1, 5, 1])
    [['tea', 'Tea', 'tea.']]
    """
    alike: dict[object, list[str]] = {}
    for label in labels if len(labels) <= MAX_LABELS else ():
        alike.setdefault(number_in(label) if is_number(label) else _plain(label), []).append(label)
    count_of = dict(zip(labels, counts, strict=False))
    found = (group for group in alike.values() if len(group) > 1)
    return [sorted(group, key=lambda label: -count_of.get(label, 0)) for group in found]


def _plain(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().rstrip(".。")


def with_items_merged(columns: Sequence[Column], notes: list[Message]) -> tuple[Column, ...]:
    """`Milk`, `milk` and `milk.` as one item. `a` and `A` may be two, as may 1.1 and 1.10."""

    def is_word(name: str) -> bool:
        return not is_number(name) and display_width(_plain(name)) > 2

    words = [column for column in columns if is_word(column.name)]
    alike = _item_groups(words)
    for name, *others in alike[:MOST_NOTES]:
        notes.append(Message("data.note.merged_items", name=shown(name), others=some(others)))
    if alike[MOST_NOTES:]:
        notes.append(Message("data.note.merged_more", n=len(alike) - MOST_NOTES))
    return merged(columns, words) if alike else tuple(columns)


def spelling_notes(labels: Sequence[str]) -> Iterator[Message]:
    for group in groups(labels)[:1]:
        yield Message("data.note.alike", labels=some(group))


def alike_columns(columns: Sequence[Column]) -> list[Column]:
    """The columns that have such labels, and the items of baskets that have such names."""
    items = {name for group in _item_groups(columns) for name in group}
    return [c for c in columns if c.name in items or (c.kind == "nominal" and groups(c.labels))]


def merged(columns: Sequence[Column], chosen: Sequence[Column]) -> tuple[Column, ...]:
    """All the columns, with the spellings of the chosen ones merged into the commonest."""
    changed: dict[str, Column | None] = {c.name: _with_labels_merged(c) for c in chosen}
    by_name = {column.name: column for column in chosen}
    for name, *others in _item_groups(chosen):
        rows = [row for each in (name, *others) for row in _rows_with(by_name[each])]
        changed[name] = item_column(name, rows, len(by_name[name].codes))
        changed |= dict.fromkeys(others)
    return tuple(filter(None, (changed.get(column.name, column) for column in columns)))


def _item_groups(columns: Sequence[Column]) -> list[list[str]]:
    items = [column for column in columns if column.is_basket_item]
    return groups([item.name for item in items], [item.counts[0] for item in items])


def _with_labels_merged(column: Column) -> Column:
    alike = groups(column.labels, column.counts) if column.kind == "nominal" else []
    kept = {label: group[0] for group in alike for label in group}
    renamed = [kept.get(label, label) for label in column.labels]
    return relabel(column, renamed, renamed) if alike else column


def _rows_with(item: Column) -> Sequence[int]:
    if isinstance(item.codes, SparseCodes):
        return item.codes.rows
    return [row for row, code in enumerate(item.codes) if code != MISSING]
