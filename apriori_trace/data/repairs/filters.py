"""The Weka filter that does the same as a repair, as the Explorer's filter box takes it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from apriori_trace.data import spellings
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.repairs.bins import six_decimals
from apriori_trace.data.traits import means_present

PACKAGE = "weka.filters.unsupervised.attribute"

ChosenColumns = Sequence[Column]


def discretize(data: Dataset, columns: ChosenColumns, bins: int) -> str:
    # The Explorer takes the last column for the class, which Discretize would pass over.
    last_too = " -unset-class-temporarily" if data.columns[-1] in columns else ""
    return _chain(_on(data, columns, "Discretize", f"-B {bins}{last_too}"))


def as_labels(data: Dataset, columns: ChosenColumns) -> str:
    """Weka's filter writes each number anew, with six decimals at most, and may so merge some."""
    numbers = (label for column in columns if column.kind == "numeric" for label in column.labels)
    if any(six_decimals(float(label)) != label for label in numbers):
        return ""
    strings = [column for column in columns if column.kind == "string"]
    others = [column for column in columns if column.kind != "string"]
    return _chain(_on(data, others, "NumericToNominal") + _on(data, strings, "StringToNominal"))


def drop(data: Dataset, columns: ChosenColumns) -> str:
    return _chain(_on(data, columns, "Remove"))


def keep(data: Dataset, columns: ChosenColumns) -> str:
    return _chain(_on(data, columns, "Remove", "-V"))


def present_only(data: Dataset, columns: ChosenColumns) -> str:
    """No one filter does it. Go by way of numbers, in which a zero can be made missing."""
    worded = [column for column in columns if column.kind != "numeric"]
    digits = {label: int(bool(means_present(label))) for c in worded for label in c.labels}
    renames = ",".join(f"{old}:{new}" for old, new in digits.items() if old != str(new))
    with_absent = [c for c in worded if not all(map(means_present, c.labels))]
    numbers = with_absent + [column for column in columns if column.kind == "numeric"]
    never = [c for c in columns if not any(map(means_present, _used_labels(c)))]
    zero_to_missing = "-min 1E-300 -min-default NaN -max 1E-300 -max-default 1 -include-class"
    return _chain(
        _on(data, [column for column in worded if column.kind == "string"], "StringToNominal")
        + _on(data, worded if renames else [], "RenameNominalValues", f"-N {renames}")
        + _on(data, with_absent, "SortLabels")
        + _on(data, with_absent, "OrdinalToNumeric")
        + _on(data, numbers, "NumericCleaner", zero_to_missing)
        + _on(data, numbers, "NumericToNominal")
        + _on(data, columns, "RenameNominalValues", "-N 1:t")
        + [f"{PACKAGE}.AddValues -C {_range(data, [column])} -L t" for column in never]
    )


def merge_spellings(data: Dataset, columns: ChosenColumns) -> str:
    """Weka can merge the labels of one attribute, but no filter merges two items."""
    if any(column.is_basket_item for column in columns):
        return ""
    start = f"{PACKAGE}.MergeManyValues -unset-class-temporarily"
    return _chain(
        [
            f"{start} -C {_range(data, [column])} {merging}"
            for column in columns
            for merging in _mergings(column)
        ]
    )


def _mergings(column: Column) -> Iterator[str]:
    """Each filter puts its merged label last, which renumbers the others for the next."""
    labels = list(column.labels)
    for group in spellings.groups(column.labels, column.counts):
        numbers = ",".join(str(n) for n, label in enumerate(labels, start=1) if label in group)
        name = group[0] if group[0].isalnum() else f"merged{labels.index(group[0]) + 1}"
        yield f"-L {name} -R {numbers}"
        labels = [label for label in labels if label not in group] + group[:1]


def _used_labels(column: Column) -> list[str]:
    return [label for label, count in zip(column.labels, column.counts, strict=True) if count]


def _on(data: Dataset, columns: ChosenColumns, name: str, options: str = "") -> list[str]:
    """The filter on these columns, or nothing if there are none."""
    return [f"{PACKAGE}.{name} -R {_range(data, columns)} {options}".strip()] if columns else []


def _range(data: Dataset, columns: ChosenColumns) -> str:
    """The columns' numbers, counted from 1, as in `2-4,7`."""
    names = {column.name for column in columns}
    numbers = [number for number, c in enumerate(data.columns, start=1) if c.name in names]
    runs = groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ",".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def _chain(filters: Sequence[str]) -> str:
    if len(filters) < 2:
        return "".join(filters)
    return " ".join(["weka.filters.MultiFilter", *(f'-F "{one}"' for one in filters)])
