"""The minimum support: how it becomes a count, and how it falls from cycle to cycle."""

from __future__ import annotations

import math
from array import array
from bisect import bisect_left
from typing import TYPE_CHECKING, NamedTuple

from apriori_trace.errors import InputError
from apriori_trace.mining.edition import WEKA_3_8, Edition

if TYPE_CHECKING:
    from apriori_trace.mining.prepare import Setup


def nearest(support: float, rows: int) -> int:
    """To the nearest row, where a textbook would round up.

    >>> nearest(0.15, 14)
    2
    """
    return int(support * rows + 0.5)


def up(support: float, rows: int) -> int:
    """Nearly a ceiling. Weka passes through a 32-bit float here, and a whole number gains 1.

    >>> up(0.15, 14), up(0.5, 14)
    (3, 8)
    """
    return math.floor(array("f", [support * rows + 0.5])[0] + 0.5)


def at_least(support: float, rows: int) -> int:
    """The textbook's way: the smallest count, from 1, whose share of the rows reaches the support.

    Rounding `support * rows` up would go wrong, since a computer makes 0.07 * 100 more than 7.

    >>> at_least(0.15, 14), at_least(0.07, 100), at_least(5 / 6, 6)
    (3, 7, 5)
    """
    return bisect_left(range(rows + 1), support, lo=1, key=lambda count: count / rows)


def as_count(support: float, rows: int, class_rules: bool) -> int:
    if class_rules and not (support * rows).is_integer():
        return up(support, rows)
    return nearest(support, rows)


def needed_count(support: float, setup: Setup) -> int:
    """Weka's necSupport."""
    rows = setup.data.row_count
    if not setup.edition.rounds_support:
        return setup.options.min_count or at_least(support, rows)
    needed = as_count(support, rows, setup.options.car)
    if needed == 0:  # Weka would call itemsets large that no row has, and divide 0 by 0.
        raise InputError(
            "options.needs_no_rows",
            edition=setup.edition.name,
            support=f"{support:.4g}",
            rows=rows,
            lowest=support_for(1, rows, setup.options.car),
        )
    return needed


def support_for(count: int, rows: int, class_rules: bool, edition: Edition = WEKA_3_8) -> float:
    """A short decimal, close to count / rows, that the edition turns into this count.

    >>> support_for(2, 9, class_rules=False)
    0.22
    """

    def gives_count(support: float) -> bool:
        if edition.rounds_support:
            return as_count(support, rows, class_rules) == count and support * rows >= 1
        return support > 0 and at_least(support, rows) == count

    units = [10**digits for digits in range(2, 12)]
    near = (cut(count * unit / rows) / unit for unit in units for cut in (math.floor, math.ceil))
    return next(filter(gives_count, near), count / rows)


def bound_for(support: float, setup: Setup) -> float:
    """A short -M with which a run goes no further than the cycle of this support did.

    Plain rounding will not do: with -A, 0.15 of 100 rows is 15, but 0.1499999999999997 is 16.
    """
    rows, class_rules = setup.data.row_count, setup.options.car
    needed = as_count(support, rows, class_rules)
    bounds = (step / 10_000 for step in range(round(support * 10_000), 10_000))
    return next((bound for bound in bounds if as_count(bound, rows, class_rules) >= needed), 1.0)


class Lowering(NamedTuple):
    """The next support, and the three conditions for a cycle to use it."""

    support: float
    took_delta: bool  # False if it stopped at the lower bound
    wants_rules: bool
    within_bound: bool
    next_count: int

    @property
    def goes_on(self) -> bool:
        return self.wants_rules and self.within_bound and self.next_count >= 1


def lower(support: float, rules_kept: int, setup: Setup) -> Lowering:
    """The subtractions leave their rounding errors behind, and Weka's counts show them."""
    delta, bound, rows = setup.options.delta, setup.lower_bound, setup.data.row_count
    if not setup.edition.has_cycles:  # Its one support is the bound, so the next is outside it.
        return Lowering(0.0, True, wants_rules=True, within_bound=False, next_count=0)
    takes_delta = support == bound or support - delta > bound
    support = support - delta if takes_delta else bound
    next_count = up(support, rows) if setup.edition.rounds_next_count_up else round(support * rows)
    wants_rules = rules_kept < setup.options.num_rules
    return Lowering(support, takes_delta, wants_rules, support >= bound, next_count)
