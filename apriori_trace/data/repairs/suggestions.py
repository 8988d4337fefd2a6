"""The repairs that would help some data, each with its reason."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from apriori_trace.data import traits
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.limits import MAX_LABELS
from apriori_trace.data.repairs.changes import (
    DEFAULT_BINS,
    Repair,
    applicable,
    item_columns,
    why_drop,
)
from apriori_trace.data.wording import shown, some
from apriori_trace.text import Message

FEW_BINS = 3
MOST_VALUES_OFFERED_AS_LABELS = 100


@dataclass(frozen=True)
class Suggestion:
    reason: Message
    repairs: tuple[Repair, ...]  # alternatives, the likeliest first
    required: bool  # Apriori cannot run on these columns as they are


def suggest(data: Dataset) -> list[Suggestion]:
    """What would help this data, with what is required first."""
    found = [*_for_unwanted(data), *_for_items(data), *_for_numbers(data), *_for_spellings(data)]
    return sorted(found, key=lambda suggestion: not suggestion.required)


def _for_unwanted(data: Dataset) -> Iterator[Suggestion]:
    for column in data.columns:
        if why := why_drop(column):
            repairs = [Repair("drop", (column.name,))] if len(data.columns) > 1 else []
            if column.kind != "nominal" and len(column.labels) <= MOST_VALUES_OFFERED_AS_LABELS:
                repairs.append(Repair("labels", (column.name,)))
            if repairs:
                reason = Message(f"repair.why.{why}", column=shown(column.name))
                required = column.kind != "nominal" or len(column.labels) > MAX_LABELS
                yield Suggestion(reason, tuple(repairs), required)


def _for_items(data: Dataset) -> Iterator[Suggestion]:
    columns = item_columns(data)
    others = [c for c in data.columns if not why_drop(c)]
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
    columns = [c for c in applicable(data, "discretize") if not why_drop(c)]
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
    if applicable(data, "merge"):
        yield Suggestion(Message("repair.why.spellings"), (Repair("merge"),), required=False)


def _names(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)
