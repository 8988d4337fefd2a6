"""The one way to change the options: fields with text in them, from a form or from a slider.

A field has the name of an option, or one of these:

    scheme    Weka's flags, which replace all the options
    edition   its name
    options   flags of the same edition, which replace all the options. With none, the defaults.
    support   as an exercise sheet states it: 2, 40% or 0.4
    needed    the count that an itemset needs, from a slider
"""

import unicodedata
from contextlib import suppress
from fractions import Fraction
from typing import Any

from apriori_trace.data.typed_numbers import read_number, without_separators
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import TEXTBOOK, WEKA_3_8, Edition, edition_named
from apriori_trace.mining.metrics import CONFIDENCE, METRICS
from apriori_trace.mining.options import SETTINGS, Options, Setting, check, fitted_to
from apriori_trace.mining.support import support_for
from apriori_trace.state.settings import Settings
from apriori_trace.view.links import Fields
from apriori_trace.weka.flags import BY_FIELD, parse_options, parse_value

UNTICKED = "none"  # what a box sends when its tick is taken away


def chosen(settings: Settings, fields: Fields, rows: int) -> Settings:
    """A field that is not given stays as it is. One that is empty goes back to its default."""
    options, edition = settings.options, settings.edition
    if "edition" in fields:
        edition = edition_named(fields["edition"])
        count, options = options.min_count, fitted_to(edition, options)
        if count and edition.rounds_support:  # Weka has no count, but a share can mean the same.
            options = _with_needed(options, str(count), edition, rows)
    if fields.get("scheme", "").strip():
        options = parse_options(fields["scheme"])
        edition = _edition_of_scheme(fields["scheme"], options, edition)
    if "options" in fields:
        options = parse_options(fields["options"])
    for setting in SETTINGS:
        if setting.field in fields:
            options = _with_option(options, setting, fields[setting.field].strip())
    if "support" in fields:
        options = _with_support(options, without_separators(fields["support"]), edition, rows)
    if "needed" in fields:
        options = _with_needed(options, fields["needed"], edition, rows)
    check(options, edition)
    return Settings(settings.source, options, edition)


def _edition_of_scheme(line: str, options: Options, edition: Edition) -> Edition:
    """A count is the textbook's. Weka's name, or more than the two thresholds, is Weka's."""
    if options.min_count is not None:
        return TEXTBOOK
    thresholds = Options(
        min_metric=options.min_metric, lower_bound_min_support=options.lower_bound_min_support
    )
    is_wekas = "Apriori" in line or options != thresholds
    return WEKA_3_8 if is_wekas and not edition.takes_flags else edition


def _with_option(options: Options, setting: Setting, typed: str) -> Options:
    value = _value(setting, typed) if typed else setting.default
    if setting.field == "metric_type" and value != options.metric_type:
        options = options._replace(min_metric=None)  # Each metric has a scale of its own.
    if setting.field == "min_metric" and typed and options.metric_type == METRICS.index(CONFIDENCE):
        value = _confidence(value, typed)
    return options._replace(**{setting.field: value})


def _value(setting: Setting, typed: str) -> Any:
    if setting.kind is bool:
        return typed != UNTICKED
    if setting.kind is float:
        with suppress(InputError):
            return float(read_number(typed))
    return parse_value(setting, without_separators(typed))


def _confidence(value: float, typed: str) -> float:
    """No confidence is above 1, so 80 can only mean 80%."""
    if value > 1 and "%" not in unicodedata.normalize("NFKC", typed):
        value = float(Fraction(str(min(value, 1000))) / 100)
    if value > 1:
        raise InputError("own.bad_confidence", found=shown(typed))
    return value


def _with_support(options: Options, typed: str, edition: Edition, rows: int) -> Options:
    """A whole number is a count. Anything else is a share of the rows."""
    usual = options._replace(
        min_count=None, lower_bound_min_support=Options().lower_bound_min_support
    )
    if not typed:
        return usual
    try:
        value = read_number(typed)
    except InputError:
        raise InputError("own.bad_support", found=shown(typed)) from None
    is_count = unicodedata.normalize("NFKC", typed).rstrip(".").isdecimal()
    if is_count and value > rows:
        raise InputError("own.count_too_high", n=int(value), rows=rows)
    if value <= 0 or (value > 1 and not is_count):
        raise InputError("own.bad_support", found=shown(typed))
    if is_count and not edition.rounds_support:
        return usual._replace(min_count=int(value))
    share = support_for(int(value), rows, options.car) if is_count else float(value)
    return usual._replace(lower_bound_min_support=share)


def _with_needed(options: Options, typed: str, edition: Edition, rows: int) -> Options:
    """The threshold keeps its kind: a count stays a count, and a share stays a share."""
    count = max(1, _value(BY_FIELD["min_count"], typed))
    if options.min_count is not None:
        return options._replace(min_count=count)
    share = support_for(min(count, rows), rows, options.car, edition)
    return options._replace(lower_bound_min_support=share)
