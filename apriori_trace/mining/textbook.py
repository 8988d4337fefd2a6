"""The textbook's Apriori in Weka's terms: one cycle at a fixed count, and all its rules."""

import math
from fractions import Fraction

from apriori_trace.mining.options import Options
from apriori_trace.mining.support import as_count, support_for

EVERY_RULE = 10_000


def is_textbook(options: Options) -> bool:
    return options.delta == 1 and options.num_rules == EVERY_RULE


def minimum_count(options: Options, rows: int) -> int:
    support = min(max(options.lower_bound_min_support, 0), 1)
    return max(1, as_count(support, rows, options.car))


def count_for(percent: float, rows: int) -> int:
    """The textbook's "at least", in exact arithmetic.

    >>> count_for(15, rows=14), count_for(7, rows=100)
    (3, 7)
    """
    return max(1, math.ceil(Fraction(str(percent)) * rows / 100))


def percent_for(count: int, rows: int) -> float:
    """Rounded down, so that rounding it up gives the count again."""
    return count * 10_000 // rows / 100


def with_count(options: Options, count: int, rows: int) -> Options:
    return _at(options, support_for(min(max(count, 1), rows), rows, options.car))


def with_percent(options: Options, percent: float, rows: int) -> Options:
    """Weka gets the percentage itself, unless its rounding would make another count of it.

    >>> [with_percent(Options(), 40, rows).lower_bound_min_support for rows in (14, 8)]
    [0.4, 0.5]
    """
    count, support = count_for(percent, rows), round(percent / 100, 12)
    agree = as_count(support, rows, options.car) == count
    return _at(options, support) if agree else with_count(options, count, rows)


def without_textbook(options: Options) -> Options:
    usual = Options()
    return options._replace(
        num_rules=usual.num_rules,
        delta=usual.delta,
        lower_bound_min_support=usual.lower_bound_min_support,
    )


def _at(options: Options, support: float) -> Options:
    return options._replace(num_rules=EVERY_RULE, delta=1.0, lower_bound_min_support=support)
