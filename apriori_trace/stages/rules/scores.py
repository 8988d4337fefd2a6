"""The chart of the rules that were tried, by score, against the minimum."""

from apriori_trace.marks import names
from apriori_trace.marks.charts import evenly, titled
from apriori_trace.marks.rules import metric_dial
from apriori_trace.mining import metrics
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.rules import Rule
from apriori_trace.stages.rules.step import AfterSearch
from apriori_trace.text import Message
from apriori_trace.view.frame import Chart, Threshold
from apriori_trace.view.marks import Role
from apriori_trace.view.options import ViewOptions

MOST_TO_CHART = 20_000  # rules tried. Only the scores of those that passed are stored.
MOST_NAMED_RULES = 36


def scores_chart(step: AfterSearch, view: ViewOptions) -> Chart:
    setup, found, options = step.setup, step.found, step.setup.options
    is_whole = found.tried <= MOST_TO_CHART
    shown, points = evenly(found.tried if is_whole else len(found.scores)), []
    for index, (rule, passed) in zip(shown, _best_first(found, shown.step, is_whole), strict=True):
        name = names.brief_rule(setup, rule.premise, rule.consequent)
        score = options.metric.score(*rule.counts)
        points.append(step.rule_point(name, index + 1, score, rule, passed))
    scores = [options.min_score, *(point.y for point in points)]
    highest = 1 if options.metric is metrics.CONFIDENCE else max(scores)
    # The handle's track starts at the axis, so it needs an axis that starts at 0.
    can_drag = view.can_drag and highest > 0 <= min(scores)
    dial = metric_dial(setup)._replace(low=0, high=highest) if can_drag else None
    metric = names.metric(options.metric.name)
    needs = Message("tables.needs", n=names.minimum(setup))
    return Chart(
        titled(Message("rules.chart" if is_whole else "rules.chart_passed", metric=metric), shown),
        "columns",
        points,
        Message("rules.best_first"),
        metric,
        highest=highest,
        thresholds=[Threshold(options.min_score, needs, dial)],
        is_named=len(points) <= MOST_NAMED_RULES,
        legend={Role.KEPT: Message("rules.verdict.passed"), Role.DROPPED: Message("rules.failed")},
    )


def _best_first(found: Findings, every: int, with_failed: bool) -> list[tuple[Rule, bool]]:
    """Every so many of the rules, each with whether it passed."""
    if not with_failed:
        return [(rule, True) for rule in found.rules(found.whole_ranking[::every])]
    trials = [(source, trial) for source in found.sources for trial in found.maker.trials(source)]
    trials.sort(key=lambda pair: pair[1].score, reverse=True)
    return [
        (found.maker.rule(source, it.premise, it.consequent), it.passed)
        for source, it in trials[::every]
    ]
