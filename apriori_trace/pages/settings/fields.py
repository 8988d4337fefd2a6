"""The options as fields. The sidebar, the site's page and the data page all draw these.

state/options.py reads what is typed into them.
"""

from collections.abc import Iterable

from apriori_trace.marks import names
from apriori_trace.mining.edition import Edition
from apriori_trace.mining.metrics import CONFIDENCE, METRICS
from apriori_trace.mining.options import OFF, SETTINGS, Options, Setting
from apriori_trace.mining.run import Run
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message
from apriori_trace.view.frame import Field
from apriori_trace.weka.flags import format_value, same_rules

SCHEME = Field("scheme", Message("app.scheme"), hint="weka.associations.Apriori -N 10 -C 0.9 …")


def edition_field(current: Edition, editions: Iterable[Edition]) -> Field:
    options, label = [(it.name, it.title) for it in editions], Message("app.edition")
    return Field("edition", label, "radios", current.name, options=options, remark=current.help)


def first_fields(settings: Settings) -> list[Field]:
    if not settings.edition.takes_flags:
        return threshold_fields(settings.options)
    return _wekas(settings, "first")


def more_fields(settings: Settings) -> list[Field]:
    return _wekas(settings, "more") if settings.edition.takes_flags else []


def threshold_fields(options: Options) -> list[Field]:
    """The two that an exercise sheet states, as it would write them."""
    support = str(options.min_count or names.percent(options.lower_bound_min_support))
    is_share = options.metric is CONFIDENCE
    score = (names.percent if is_share else names.exact)(options.min_score)
    label = Message("app.option.min_metric", metric=names.metric(options.metric.name))
    return [
        Field(
            "support", Message("app.support"), "short", support, remark=Message("app.help.support")
        ),
        Field("min_metric", label, "short", score, remark=Message("app.help.min_metric")),
    ]


def before_command(run: Run) -> list[Message]:
    """What to do before Weka's command is run."""
    return [Message("app.download_first"), same_rules(run)]


def _wekas(settings: Settings, shown: str) -> list[Field]:
    taken = [it for it in SETTINGS if it.shown == shown and settings.edition in it.editions]
    return [_field(setting, settings.options) for setting in taken]


def _field(setting: Setting, options: Options) -> Field:
    name, value = setting.field, setting.value_in(options)
    words = Message(f"app.option.{name}", metric=names.metric(options.metric.name))
    in_weka = f"{setting.explorer} ({setting.flag})" if setting.explorer else setting.flag
    label = Message("app.option_label", words=words, in_weka=in_weka)
    field = Field(name, label, "short", remark=Message(f"app.help.{name}"))
    if setting.kind is bool:
        return field._replace(kind="checkbox", value="yes", ticked=value)
    if name == "metric_type":
        metrics = [(str(number), names.metric(it.name)) for number, it in enumerate(METRICS)]
        return field._replace(kind="select", value=str(value), options=metrics)
    if name == "min_metric":
        value = options.min_score
    if value is None or (name == "significance_level" and value == OFF):
        return field._replace(hint=Message("app.off"))
    return field._replace(value=format_value(setting, value))
