"""The six repairs, and the columns that each applies to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from apriori_trace.data import spellings, traits
from apriori_trace.data.columns import relabel
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.repairs import filters
from apriori_trace.data.repairs.bins import binned
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

DEFAULT_BINS = 10
MAX_BINS = 1000

RepairKind = Literal["discretize", "labels", "drop", "keep", "present", "merge"]


def discretize(data: Dataset, *columns: str, bins: int = DEFAULT_BINS) -> Dataset:
    """Cut these columns of numbers, or every numeric column, into bins of equal width."""
    if not isinstance(bins, int) or not 1 <= bins <= MAX_BINS:
        raise InputError("repair.error.bins", found=shown(str(bins)), most=MAX_BINS)
    chosen = _chosen(data, "discretize", columns)
    for column in chosen:
        if not traits.holds_numbers(column):
            raise InputError("repair.error.not_numbers", column=shown(column.name))
    return _with(data, [binned(column, bins) for column in chosen])


def as_labels(data: Dataset, *columns: str) -> Dataset:
    """Make each value of these columns, or of every column that is not nominal, a label."""
    return _with(data, [_labelled(column) for column in _chosen(data, "labels", columns)])


def drop(data: Dataset, *columns: str) -> Dataset:
    """Leave out these columns."""
    dropped = {column.name for column in _chosen(data, "drop", columns)}
    if len(dropped) == len(data.columns):
        raise InputError("repair.error.nothing_left")
    return replace(data, columns=tuple(c for c in data.columns if c.name not in dropped))


def keep(data: Dataset, *columns: str) -> Dataset:
    """Leave out all but these columns, which stay in the order that they had."""
    return replace(data, columns=tuple(_chosen(data, "keep", columns)))


def present_only(data: Dataset, *columns: str) -> Dataset:
    """Make basket items of these 0/1, yes/no or quantity columns, or of all such columns."""
    changed = _with(data, [_present(column) for column in _chosen(data, "present", columns)])
    return _without_note(changed, "data.note.absent")


def merge_spellings(data: Dataset, *columns: str) -> Dataset:
    """Merge labels or items that differ only in case, width or a final stop, or as 2 and 2.0 do."""
    merged = spellings.merged(data.columns, _chosen(data, "merge", columns))
    return _without_note(replace(data, columns=merged), "data.note.alike")


def _without_note(data: Dataset, key: str) -> Dataset:
    """Remove the note that asked for a repair, now that the repair is made."""
    if data.reading is None:
        return data
    notes = tuple(note for note in data.reading.notes if note.key != key)
    return replace(data, reading=replace(data.reading, notes=notes))


def _labelled(column: Column) -> Column:
    is_sortable = column.kind == "date" and column.date_format[:4] in ("", "yyyy")
    return relabel(column, column.labels, sorted(column.labels) if is_sortable else column.labels)


def _present(column: Column) -> Column:
    meanings = [traits.means_present(label) for label in column.labels]
    if None in meanings:
        label = shown(column.labels[meanings.index(None)])
        raise InputError("repair.error.not_presence", column=shown(column.name), label=label)
    return relabel(column, ["t" if is_present else None for is_present in meanings], ["t"])


def _with(data: Dataset, changed: Sequence[Column]) -> Dataset:
    by_name = {column.name: column for column in changed}
    return replace(data, columns=tuple(by_name.get(c.name, c) for c in data.columns))


def _chosen(data: Dataset, kind: RepairKind, names: Sequence[str]) -> list[Column]:
    """The named columns, in the data's order. With no names, all that the repair applies to."""
    known = [column.name for column in data.columns]
    for name in names:
        if name not in known:
            raise InputError("repair.error.unknown", name=shown(str(name)), columns=some(known))
    chosen = [c for c in data.columns if c.name in names] if names else applicable(data, kind)
    if not chosen and kind != "merge":  # Reading has most likely merged the spellings already.
        raise InputError(f"repair.error.none.{kind}")
    return chosen


def applicable(data: Dataset, kind: RepairKind) -> list[Column]:
    if kind == "discretize":
        return [column for column in data.columns if column.kind == "numeric"]
    if kind == "labels":
        return [column for column in data.columns if column.kind != "nominal"]
    if kind == "merge":
        return spellings.alike_columns(data.columns)
    return item_columns(data) if kind == "present" else []


def item_columns(data: Dataset) -> list[Column]:
    """The columns that say whether an item is present.

    Beside columns of words, numbers count as quantities only if they are often 0.
    """
    columns = [column for column in data.columns if not why_drop(column)]
    counted = [c for c in columns if traits.is_quantity(c) or not c.labels]
    if len(counted) == len(columns) and any(map(traits.has_absences, counted)):
        return counted
    return [c for c in columns if traits.is_yes_no(c) or (traits.is_quantity(c) and _has_zeros(c))]


def why_drop(column: Column) -> str | None:
    if traits.is_date(column):
        return "date"
    if column.kind != "string" and traits.is_id(column):
        return "id"
    return "text" if traits.is_free_text(column) else None


def _has_zeros(column: Column) -> bool:
    return (
        0 in map(float, column.labels)
        if column.kind == "nominal"
        else traits.is_often_absent(column)
    )


@dataclass(frozen=True)
class Repair:
    """One of the functions above with its arguments, to offer as a button or to replay."""

    kind: RepairKind
    columns: tuple[str, ...] = ()
    bins: int = DEFAULT_BINS

    def apply(self, data: Dataset) -> Dataset:
        if self.kind == "discretize":
            return discretize(data, *self.columns, bins=self.bins)
        return REPAIRS[self.kind](data, *self.columns)

    def describe(self) -> Message:
        """A button's short text."""
        columns: object = some(self.columns)
        if not 0 < len(self.columns) <= 3:
            columns = Message(f"repair.{'many' if self.columns else 'all'}", n=len(self.columns))
        return Message(f"repair.do.{self.kind}", columns=columns, bins=self.bins)

    def weka_filter(self, data: Dataset) -> str:
        """The filter, if Weka has one, that does the same to the data before this repair."""
        chosen = _chosen(data, self.kind, self.columns)
        if self.kind == "discretize":
            return filters.discretize(data, chosen, self.bins)
        return FILTERS[self.kind](data, chosen)


REPAIRS: dict[RepairKind, Callable[..., Dataset]] = {
    "labels": as_labels,
    "drop": drop,
    "keep": keep,
    "present": present_only,
    "merge": merge_spellings,
}
FILTERS = {
    "labels": filters.as_labels,
    "drop": filters.drop,
    "keep": filters.keep,
    "present": filters.present_only,
    "merge": filters.merge_spellings,
}
