"""Weka's options, under the Explorer's names, and the values that we refuse."""

import math
from typing import NamedTuple

from apriori_trace.data.limits import MAX_ROWS
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import TEXTBOOK, WEKA_3_8, Edition, edition_named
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
    min_count: int | None = None  # Not Weka's: the textbook edition takes it in place of -M.

    @property
    def metric(self) -> Metric:
        return METRICS[self.metric_type]

    @property
    def min_score(self) -> float:
        return self.metric.default_minimum if self.min_metric is None else self.min_metric

    @property
    def asks_significance(self) -> bool:
        return self.significance_level != OFF


def edition_for(options: Options, name: str | None) -> Edition:
    """If no edition is named, a minimum count means the textbook's."""
    if name is None:
        return WEKA_3_8 if options.min_count is None else TEXTBOOK
    return edition_named(name)


def fitted_to(edition: Edition, options: Options) -> Options:
    """Without the options that only the other side has: the textbook's, or Weka's.

    The textbook edition has no use for those about cycles and printing, but they do no harm.
    """
    if not edition.is_textbook:
        return options._replace(min_count=None)
    usual = Options()
    return options._replace(
        metric_type=usual.metric_type,
        min_metric=options.min_metric if options.metric is CONFIDENCE else None,
        upper_bound_min_support=usual.upper_bound_min_support,
        significance_level=OFF,
        remove_all_missing_cols=False,
        car=False,
        treat_zero_as_missing=False,
        delimiters=None,
    )


def check(options: Options, edition: Edition) -> None:
    """Refuse what has no meaning, or what would make Weka crash or never stop."""
    _check_range("-N", options.num_rules, 1, ALL_RULES)
    _check_range("-T", options.metric_type, 0, len(METRICS) - 1)
    _check_range("-D", options.delta, 0.0001, 1)
    _check_range("-U", options.upper_bound_min_support, 0, 1)
    _check_range("-M", options.lower_bound_min_support, 0, 1)
    if options != fitted_to(edition, options):
        key = "options.not_in_textbook" if edition.is_textbook else "options.count_needs_textbook"
        raise InputError(key, edition=edition.name)
    if options.min_count is not None:
        _check_range("--min-count", options.min_count, 1, MAX_ROWS)
        if options.lower_bound_min_support != Options().lower_bound_min_support:
            raise InputError("options.two_thresholds")
    if options.asks_significance:
        _check_range("-S", options.significance_level, 0, 1)
    if not math.isfinite(options.min_score):
        raise InputError("options.not_a_number", flag="-C", found=options.min_score)
    if options.metric is CONFIDENCE and options.min_score > 1:
        percent = options.min_score if options.min_score <= 100 else 90
        raise InputError(
            "options.confidence_above_one",
            found=f"{options.min_score:.12g}",
            percent=f"{percent:.12g}",
            share=f"{percent / 100:.12g}",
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
