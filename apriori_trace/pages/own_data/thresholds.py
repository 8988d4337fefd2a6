"""The thresholds on the data page: those that the text states, and the form for them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from apriori_trace.data.stated import Stated
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import TEXTBOOK, WEKA_3_8
from apriori_trace.mining.options import Options
from apriori_trace.mining.support import as_count, at_least
from apriori_trace.pages.settings.fields import edition_field, threshold_fields
from apriori_trace.state.options import chosen
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.frame import Action, Field, LiveForm
from apriori_trace.view.links import Link

MOST_ROWS_BY_HAND = 20
USUAL_COUNT, USUAL_CONFIDENCE = 2, 0.7


def for_homework(settings: Settings, rows: int) -> Settings:
    """Typed data is most likely homework, unless the user has chosen options of their own."""
    if settings != Settings(settings.source):
        return settings
    count = USUAL_COUNT if rows <= MOST_ROWS_BY_HAND else None
    options = Options(min_count=count, min_metric=USUAL_CONFIDENCE)
    return Settings(settings.source, options, TEXTBOOK)


def with_stated(settings: Settings, stated: Iterable[Stated], rows: int) -> Settings:
    """A whole number that cannot be a count of rows is a percentage."""
    for it in stated:
        is_percentage = it.value.isdecimal() and int(it.value) > rows
        support = {"support": it.value + "%" if is_percentage else it.value}
        fields = support if it.name == "support" else {"metric_type": "0", "min_metric": it.value}
        with suppress(InputError):  # The form then says what the text has.
            settings = chosen(settings, fields, rows)
    return settings


def thresholds_form(settings: Settings, stated: Sequence[Stated], rows: int, then: str) -> LiveForm:
    """Each box is followed by what it means, and by what the text says."""

    def box(field: Field, name: str, meaning: Text) -> Field:
        for it in stated:
            if it.name == name:
                is_taken = with_stated(settings, [it], rows) == settings
                key = "own.from_text" if is_taken else "own.text_says"
                words = Message(key, words=Name(it.words[:60]))
                meaning = Message("own.and_text", meaning=meaning, text=words) if meaning else words
        return field._replace(remark=meaning or field.remark)

    wekas = settings.edition if settings.edition.takes_flags else WEKA_3_8
    edition = edition_field(settings.edition, [TEXTBOOK, wekas])._replace(remark="")
    support, score = threshold_fields(settings.options)
    return LiveForm(
        "",
        [edition, box(support, "support", _meaning(settings, rows)), box(score, "confidence", "")],
        [
            Action(Message("own.steps"), "go", Link(then)),
            Action(Message("own.practice"), "go", Link("page=practice&q=1")),
        ],
        part="context",
    )


def _meaning(settings: Settings, rows: int) -> Message:
    options, share = settings.options, settings.options.lower_bound_min_support
    if not settings.edition.rounds_support:
        count = options.min_count or at_least(share, rows)
        return Message("own.at_least", n=f"{count:,}", rows=f"{rows:,}")
    count = max(1, as_count(share, rows, options.car))
    return Message("own.down_to", n=f"{count:,}", rows=f"{rows:,}", rules=options.num_rules)
