"""The thresholds, as an exercise sheet states them: 2, 40% or 0.4."""

import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from apriori_trace.data.stated import Stated
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import TEXTBOOK, WEKA_3_8
from apriori_trace.mining.options import Options, check, fitted_to
from apriori_trace.mining.support import as_count, at_least, support_for
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.thousands import without_separators
from apriori_trace.pages.practice.answers import read_number
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.frame import Field, LiveForm
from apriori_trace.view.links import Fields

MOST_ROWS_BY_HAND = 20
USUAL_COUNT, USUAL_CONFIDENCE = 2, 0.7


def with_thresholds(settings: Settings, fields: Fields, is_textbook: bool, rows: int) -> Settings:
    """A threshold that is left empty stays as it is, unless the edition changes sides."""
    options, edition = settings.options, settings.edition
    if is_textbook != edition.is_textbook:
        count = USUAL_COUNT if rows <= MOST_ROWS_BY_HAND else None
        options = (
            Options(min_count=count, min_metric=USUAL_CONFIDENCE) if is_textbook else Options()
        )
        edition = TEXTBOOK if is_textbook else WEKA_3_8
    if typed := without_separators(fields.get("support", "")):
        options = _with_support(options, typed, is_textbook, rows)
    if typed := fields.get("confidence", "").strip():
        options = options._replace(metric_type=0, min_metric=_confidence(typed))
    options = fitted_to(edition, options)
    check(options, edition)
    return Settings(settings.source, options, edition)


def _with_support(options: Options, typed: str, is_textbook: bool, rows: int) -> Options:
    """A whole number is a count. Anything else is a share of the rows."""
    value = _number(typed, "own.bad_support")
    is_count = unicodedata.normalize("NFKC", typed).rstrip(".").isdecimal()
    if is_count and value > rows:
        raise InputError("own.count_too_high", n=int(value), rows=rows)
    if value <= 0 or (value > 1 and not is_count):
        raise InputError("own.bad_support", found=shown(typed))
    if is_count and is_textbook:
        usual = Options().lower_bound_min_support
        return options._replace(min_count=int(value), lower_bound_min_support=usual)
    share = support_for(int(value), rows, options.car) if is_count else float(value)
    return options._replace(min_count=None, lower_bound_min_support=share)


def _confidence(typed: str) -> float:
    """No confidence is above 1, so 80 can only mean 80%."""
    value = _number(typed, "own.bad_confidence")
    is_percent = "%" in unicodedata.normalize("NFKC", typed)
    share = value / 100 if value > 1 and not is_percent else value
    if share > 1:
        raise InputError("own.bad_confidence", found=shown(typed))
    return float(share)


def _number(typed: str, key: str) -> Fraction:
    try:
        return read_number(typed)
    except InputError:
        raise InputError(key, found=shown(typed)) from None


def thresholds_form(
    fields: Fields, stated: Sequence[Stated], is_textbook: bool, chosen: Settings | None, rows: int
) -> LiveForm:
    """Each box is followed by what it has been taken to mean."""

    def way(name: str, is_chosen: bool) -> Field:
        return Field("way", Message(f"own.way.{name}"), "radio", name, is_chosen, is_live=True)

    def box(name: str, meaning: Text) -> Field:
        label, hint = Message(f"own.{name}"), Message(f"own.{name}_hint")
        typed = fields.get(name, "")
        remark = Message("own.if_empty", meaning=meaning) if meaning and not typed else meaning
        for it in stated:
            if (it.name, it.value) == (name, typed):
                words = Name(it.words[:60])
                remark = Message("own.from_text", meaning=meaning or typed, words=words)
        return Field(name, label, "short", typed, hint=hint, remark=remark, is_live=True)

    support, confidence = _meanings(chosen, rows) if chosen else ("", "")
    return LiveForm(
        "",
        [
            way("textbook", is_textbook),
            way("weka", not is_textbook),
            box("support", support),
            box("confidence", confidence),
        ],
        [("steps", Message("own.steps")), ("practice", Message("own.practice"))],
        part="context",
    )


def _meanings(settings: Settings, rows: int) -> tuple[Text, Text]:
    options, share = settings.options, settings.options.lower_bound_min_support
    score = Message(
        "own.score", metric=names.metric(options.metric.name), n=names.exact(options.min_score)
    )
    if not settings.edition.is_textbook:
        count = max(1, as_count(share, rows, options.car))
        return Message(
            "own.down_to", n=f"{count:,}", rows=f"{rows:,}", rules=options.num_rules
        ), score
    count = options.min_count or at_least(share, rows)
    return Message("own.at_least", n=f"{count:,}", rows=f"{rows:,}"), names.percent(
        options.min_score
    )
