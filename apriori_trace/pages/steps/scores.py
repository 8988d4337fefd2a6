"""The chart of a cycle's rules by score, against the minimum."""

from apriori_trace.mining import metrics
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Cycle
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.counters import evenly, titled
from apriori_trace.pages.parts.dials import metric_dial
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.rule_pictures import whole_ranking
from apriori_trace.text import Message
from apriori_trace.trace.address import rule_address
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Chart, Point, Threshold
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Role

MOST_TO_CHART = 20_000  # rules tried. Only the scores of those that passed are stored.
MOST_NAMED_RULES = 36


def scores_chart(step: Step, look: Look) -> Chart:
    setup, cycle, options = step.setup, step.cycle, step.setup.options
    is_whole = cycle.harvest.tried <= MOST_TO_CHART
    shown = evenly(cycle.harvest.tried if is_whole else len(cycle.harvest.scores))
    drawn = _tried(cycle, shown) if is_whole else _passed(cycle, shown)
    points = [
        Point(
            names.brief_rule(setup, rule.premise, rule.consequent),
            index + 1,
            float(names.measure(step.run, options.metric.name, options.metric.score(*rule.counts))),
            Role.KEPT if passed else Role.DROPPED,
            to_step(rule_address(setup, cycle, rule)),
        )
        for index, (rule, passed) in zip(shown, drawn, strict=True)
    ]
    scores = [options.min_score, *(point.y for point in points)]
    highest = 1 if options.metric is metrics.CONFIDENCE else max(scores)
    # The handle's track starts at the axis, so it needs an axis that starts at 0.
    can_drag = look.can_drag and highest > 0 <= min(scores)
    dial = metric_dial(setup)._replace(low=0, high=highest) if can_drag else None
    metric = names.metric(options.metric.name)
    needs = Message("delete.needs", n=names.minimum(setup))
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


def _tried(cycle: Cycle, shown: range) -> list[tuple[Rule, bool]]:
    maker = cycle.harvest.maker
    trials = [(source, trial) for source in maker.sources for trial in maker.trials(source)]
    trials.sort(key=lambda pair: pair[1].score, reverse=True)
    return [
        (maker.rule(source, trial.premise, trial.consequent), trial.passed)
        for source, trial in trials[:: shown.step]
    ]


def _passed(cycle: Cycle, shown: range) -> list[tuple[Rule, bool]]:
    return [(rule, True) for rule in cycle.harvest.rules(whole_ranking(cycle)[:: shown.step])]
