"""Weka's options, under the Explorer's names, and the values that we refuse."""

import math
from typing import NamedTuple

from apriori_trace.errors import InputError
from apriori_trace.mining.edition import Edition
from apriori_trace.mining.metrics import CONFIDENCE, METRICS, Metric

OFF = -1
LAST = -1
ALL_RULES = 2147483647  # Java's largest int


class Options(NamedTuple):
    num_rules: int = 10
    metric_type: int = 0
    min_metric: float | None = None  # None is the metric's own default
    delta: float = 0.05
    upper_bound_min_support: float = 1.0
    lower_bound_min_support: float = 0.1
    significance_level: float = OFF
    output_item_sets: bool = False
    remove_all_missing_cols: bool = False
    verbose: bool = False
    car: bool = False
    class_index: int = LAST
    treat_zero_as_missing: bool = False
    delimiters: str | None = None

    @property
    def metric(self) -> Metric:
        return METRICS[self.metric_type]

    @property
    def min_score(self) -> float:
        return self.metric.default_minimum if self.min_metric is None else self.min_metric

    @property
    def asks_significance(self) -> bool:
        return self.significance_level != OFF


def check(options: Options, edition: Edition) -> None:
    """Refuse what has no meaning, or what would make Weka crash or never stop."""
    _check_range("-N", options.num_rules, 1, ALL_RULES)
    _check_range("-T", options.metric_type, 0, len(METRICS) - 1)
    _check_range("-D", options.delta, 0.0001, 1)
    _check_range("-U", options.upper_bound_min_support, 0, 1)
    _check_range("-M", options.lower_bound_min_support, 0, 1)
    if options.asks_significance:
        _check_range("-S", options.significance_level, 0, 1)
    if not math.isfinite(options.min_score):
        raise InputError("options.not_a_number", flag="-C", found=options.min_score)
    if options.metric is CONFIDENCE and options.min_score > 1:
        percent = options.min_score if options.min_score <= 100 else 90
        raise InputError(
            "options.confidence_above_one",
            found=f"{options.min_score:g}",
            percent=f"{percent:g}",
            share=f"{percent / 100:g}",
        )
    if options.delimiters is not None and len(options.delimiters) != 2:
        raise InputError("options.delimiters", found=options.delimiters)
    if options.car and options.metric is not CONFIDENCE:
        raise InputError("options.class_needs_confidence")
    if options.car and options.asks_significance and not edition.allows_significance_with_class:
        raise InputError("options.class_with_significance", edition=edition.name)
    for flag, given in (("-Z", options.treat_zero_as_missing), ("-B", options.delimiters)):
        if given and flag in edition.missing_flags:
            raise InputError("options.not_in_edition", flag=flag, edition=edition.name)


def _check_range(flag: str, value: float, lowest: float, highest: float) -> None:
    if not lowest <= value <= highest:
        raise InputError("options.out_of_range", flag=flag, found=value, low=lowest, high=highest)
