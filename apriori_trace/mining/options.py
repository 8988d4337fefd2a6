"""Weka's options, each described once, and the values that we refuse."""

import math
from typing import Any, Literal, NamedTuple

from apriori_trace.data.limits import MAX_ROWS
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import TEXTBOOK, WEKA_3_6_0, WEKA_3_8, Edition, edition_named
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


WEKAS = WEKA_3_8, WEKA_3_6_0
EVERY_EDITION = *WEKAS, TEXTBOOK


class Setting(NamedTuple):
    """One option. The command line, a link and every form are made from these.

    Its label and its help are in text/*/app.toml, under the name of its field.
    """

    flag: str
    field: str  # of Options
    kind: type
    explorer: str  # its label in Weka's Explorer
    range: tuple[float, float] | None = None
    editions: tuple[Edition, ...] = WEKAS  # that take it
    shown: Literal["first", "more", "never"] = "more"  # in a form of Weka's options

    @property
    def default(self) -> Any:
        return Options._field_defaults[self.field]

    def value_in(self, options: Options) -> Any:
        return getattr(options, self.field)


# The textbook edition takes those about cycles and printing too, but they change nothing there.
SETTINGS = (
    Setting("-N", "num_rules", int, "numRules", (1, ALL_RULES), EVERY_EDITION, "first"),
    Setting("-T", "metric_type", int, "metricType", (0, len(METRICS) - 1), WEKAS, "first"),
    Setting("-C", "min_metric", float, "minMetric", None, EVERY_EDITION, "first"),
    Setting("-D", "delta", float, "delta", (0.0001, 1), EVERY_EDITION),
    Setting("-U", "upper_bound_min_support", float, "upperBoundMinSupport", (0, 1)),
    Setting(
        "-M",
        "lower_bound_min_support",
        float,
        "lowerBoundMinSupport",
        (0, 1),
        EVERY_EDITION,
        "first",
    ),
    Setting("-S", "significance_level", float, "significanceLevel", (0, 1)),
    Setting("-I", "output_item_sets", bool, "outputItemSets", None, EVERY_EDITION),
    Setting("-R", "remove_all_missing_cols", bool, "removeAllMissingCols"),
    Setting("-V", "verbose", bool, "verbose", None, EVERY_EDITION, "never"),
    Setting("-A", "car", bool, "car"),
    Setting("-c", "class_index", int, "classIndex", None, EVERY_EDITION),
    Setting("-Z", "treat_zero_as_missing", bool, "treatZeroAsMissing", None, (WEKA_3_8,)),
    Setting("-B", "delimiters", str, "", None, (WEKA_3_8,)),
    Setting("--min-count", "min_count", int, "", (1, MAX_ROWS), (TEXTBOOK,), "never"),
)
WEKA_SETTINGS = tuple(it for it in SETTINGS if WEKA_3_8 in it.editions)


def edition_for(options: Options, name: str | None) -> Edition:
    """If no edition is named, a minimum count means the textbook's."""
    if name is None:
        return WEKA_3_8 if options.min_count is None else TEXTBOOK
    return edition_named(name)


def fitted_to(edition: Edition, options: Options) -> Options:
    """Without the options that the edition does not take. A minimum goes with its metric."""
    usual = {it.field: it.default for it in SETTINGS if edition not in it.editions}
    fitted = options._replace(**usual)
    return fitted if fitted.metric is options.metric else fitted._replace(min_metric=None)


def check(options: Options, edition: Edition) -> None:
    """Refuse what has no meaning, or what would make Weka crash or never stop."""
    for setting in SETTINGS:
        if (value := setting.value_in(options)) != setting.default:
            _check_value(setting, value, edition)
    has_share = options.lower_bound_min_support != Options().lower_bound_min_support
    if options.min_count is not None and has_share:
        raise InputError("options.two_thresholds")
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


def _check_value(setting: Setting, value: Any, edition: Edition) -> None:
    if setting.range and not setting.range[0] <= value <= setting.range[1]:
        low, high = setting.range
        raise InputError("options.out_of_range", flag=setting.flag, found=value, low=low, high=high)
    if edition in setting.editions:
        return
    if not edition.takes_flags:
        raise InputError("options.not_in_textbook")
    key = "options.not_in_edition" if setting in WEKA_SETTINGS else "options.count_needs_textbook"
    raise InputError(key, flag=setting.flag, edition=edition.name)
