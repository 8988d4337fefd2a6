"""Changes that make data fit for Apriori. Each gives a new Dataset, and none is made unasked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from apriori_trace.data import filters, spellings, traits
from apriori_trace.data.bins import binned, six_decimals
from apriori_trace.data.columns import relabel
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.limits import MAX_LABELS
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

DEFAULT_BINS = 10
FEW_BINS = 3
MAX_BINS = 1000
MOST_VALUES_OFFERED_AS_LABELS = 100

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
    """Merge labels, or the items of baskets, that differ only in case, width or a final stop."""
    merged = spellings.merged(data.columns, _chosen(data, "merge", columns))
    return _without_note(replace(data, columns=merged), "data.note.alike")


def _without_note(data: Dataset, key: str) -> Dataset:
    """For the note that asked for a repair, once that is made."""
    if data.reading is None:
        return data
    notes = tuple(note for note in data.reading.notes if note.key != key)
    return replace(data, reading=replace(data.reading, notes=notes))


def _labelled(column: Column) -> Column:
    labels = order = column.labels
    if column.kind == "numeric":
        labels = order = tuple(six_decimals(float(label)) for label in labels)
    elif column.kind == "date" and column.date_format[:4] in ("", "yyyy"):
        order = tuple(sorted(labels))
    return relabel(column, labels, order)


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
    chosen = [c for c in data.columns if c.name in names] if names else _applicable(data, kind)
    if not chosen:
        raise InputError(f"repair.error.none.{kind}")
    return chosen


def _applicable(data: Dataset, kind: RepairKind) -> list[Column]:
    if kind == "discretize":
        return [column for column in data.columns if column.kind == "numeric"]
    if kind == "labels":
        return [column for column in data.columns if column.kind != "nominal"]
    if kind == "merge":
        return spellings.alike_columns(data.columns)
    return _item_columns(data) if kind == "present" else []


def _item_columns(data: Dataset) -> list[Column]:
    """Beside columns of words, numbers pass for quantities only if they are often 0."""
    columns = [column for column in data.columns if not _why_drop(column)]
    counted = [c for c in columns if traits.is_quantity(c) or not c.labels]
    if len(counted) == len(columns) and any(map(traits.has_absences, counted)):
        return counted
    return [c for c in columns if traits.is_yes_no(c) or (traits.is_quantity(c) and _has_zeros(c))]


def _has_zeros(column: Column) -> bool:
    return "0" in column.labels if column.kind == "nominal" else traits.is_often_absent(column)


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


@dataclass(frozen=True)
class Suggestion:
    reason: Message
    repairs: tuple[Repair, ...]  # alternatives, the likeliest first
    required: bool  # Apriori cannot run on these columns as they are


def suggest(data: Dataset) -> list[Suggestion]:
    """What would help this data, with what is required first."""
    found = [*_for_unwanted(data), *_for_items(data), *_for_numbers(data), *_for_spellings(data)]
    return sorted(found, key=lambda suggestion: not suggestion.required)


def _why_drop(column: Column) -> str | None:
    if traits.is_date(column):
        return "date"
    if column.kind != "string" and traits.is_id(column):
        return "id"
    return "text" if traits.is_free_text(column) else None


def _for_unwanted(data: Dataset) -> Iterator[Suggestion]:
    for column in data.columns:
        if why := _why_drop(column):
            repairs = [Repair("drop", (column.name,))] if len(data.columns) > 1 else []
            if column.kind != "nominal" and len(column.labels) <= MOST_VALUES_OFFERED_AS_LABELS:
                repairs.append(Repair("labels", (column.name,)))
            if repairs:
                reason = Message(f"repair.why.{why}", column=shown(column.name))
                required = column.kind != "nominal" or len(column.labels) > MAX_LABELS
                yield Suggestion(reason, tuple(repairs), required)


def _for_items(data: Dataset) -> Iterator[Suggestion]:
    columns = _item_columns(data)
    others = [c for c in data.columns if not _why_drop(c)]
    labels = [label for column in columns for label in column.labels]
    absent = next((label for label in labels if not traits.means_present(label)), None)
    is_varied = any(len(column.labels) > 1 or column.kind != "nominal" for column in columns)
    if len(columns) < max(2, len(others) * 3 / 4) or not (is_varied or absent):
        return
    required = any(column.kind != "nominal" for column in columns)
    if not all(traits.is_yes_no(column) for column in columns if column.labels):
        reason = Message("repair.why.quantities")
    elif absent is None:
        return
    else:
        key = "numeric_zero_one" if required else "zero_one" if absent == "0" else "yes_no"
        reason = Message(f"repair.why.{key}", absent=shown(absent))
    yield Suggestion(reason, (Repair("present", _names(columns)),), required)


def _for_numbers(data: Dataset) -> Iterator[Suggestion]:
    columns = [c for c in _applicable(data, "discretize") if not _why_drop(c)]
    if not columns:
        return
    names = _names(columns)
    repairs = [Repair("discretize", names, bins) for bins in (FEW_BINS, DEFAULT_BINS)]
    if all(len(column.labels) <= MOST_VALUES_OFFERED_AS_LABELS for column in columns):
        repairs.append(Repair("labels", names))
    if len(columns) < len(data.columns):
        repairs.append(Repair("drop", names))
    reason = Message("repair.why.numeric", columns=some(names), n=len(names))
    yield Suggestion(reason, tuple(repairs), required=True)


def _for_spellings(data: Dataset) -> Iterator[Suggestion]:
    if _applicable(data, "merge"):
        yield Suggestion(Message("repair.why.spellings"), (Repair("merge"),), required=False)


def _names(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)
