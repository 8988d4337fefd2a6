"""Equal-width bins, with the cut points and the labels of Weka's Discretize."""

from bisect import bisect_left
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import pairwise
from math import isfinite

from apriori_trace.data.columns import relabel
from apriori_trace.data.dataset import Column
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError

EVERY_DIGIT = Context(prec=400, rounding=ROUND_HALF_UP)
MILLIONTH = Decimal("1e-6")


def binned(column: Column, bins: int) -> Column:
    values = [float(label) for label in column.labels]
    present = [value for value, count in zip(values, column.counts, strict=True) if count]
    cuts = cut_points(present, bins)
    labels = bin_labels(cuts) if all(map(isfinite, cuts)) else []
    if len(set(labels)) <= len(cuts):
        raise InputError("repair.error.narrow", column=shown(column.name), bins=bins)
    return relabel(column, [labels[bisect_left(cuts, value)] for value in values], labels)


def cut_points(values: list[float], bins: int) -> list[float]:
    """A value that equals a cut point belongs to the bin below it.

    >>> cut_points([64, 70, 85], bins=3)
    [71.0, 78.0]
    """
    lowest = min(values, default=0)
    width = (max(values, default=0) - lowest) / bins
    return [lowest + width * step for step in range(1, bins)] if width > 0 else []


def bin_labels(cuts: list[float]) -> list[str]:
    """The quotes are part of the labels.

    >>> print(*bin_labels([71.0, 78.0]))
    '(-inf-71]' '(71-78]' '(78-inf)'
    """
    if not cuts:
        return ["'All'"]
    edges = ["-inf", *map(six_decimals, cuts)]
    return [*(f"'({low}-{high}]'" for low, high in pairwise(edges)), f"'({edges[-1]}-inf)'"]


def six_decimals(value: float) -> str:
    """As Weka writes a number in a label: rounded half up, with no digits beyond a double's."""
    shortest = Decimal(repr(value))
    # Java goes by the exact binary value, except for 5e-7, which is a hair less and yet rounds up.
    is_short = shortest == EVERY_DIGIT.quantize(shortest, MILLIONTH) or abs(value) == 5e-7
    rounded = EVERY_DIGIT.quantize(shortest if is_short else Decimal(value), MILLIONTH)
    return f"{rounded:f}".rstrip("0").removesuffix(".")
