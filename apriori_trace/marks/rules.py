"""A rule as a share of dots, as rows of the data, and as a score against the minimum."""

from collections.abc import Sequence

from apriori_trace.marks import arithmetic, dots, names
from apriori_trace.marks.data_table import data_table
from apriori_trace.marks.notes import about
from apriori_trace.marks.tables import HIDDEN, share_bar, verdict
from apriori_trace.mining import metrics
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Run
from apriori_trace.text import Message
from apriori_trace.view.dial import Dial
from apriori_trace.view.frame import Action, Cell, Content, Heading, Row, Table, Threshold
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Bar, Chips, Dot, Dots, Role
from apriori_trace.view.options import ROWS, ViewOptions

MOST_NUMBERED_DOTS = 14

# The lowest value, the highest and the step of each metric's slider
RANGES = {
    metrics.CONFIDENCE: (0, 1, 0.01),
    metrics.LIFT: (0, 4, 0.05),
    metrics.LEVERAGE: (0, 0.25, 0.005),
    metrics.CONVICTION: (0, 5, 0.05),
}


def rule_lead(run: Run, rule: Rule, metric: metrics.Metric, over: bool = True) -> Table:
    """A dot for each row with the premise, filled if it has the consequent too.

    The other metrics compare that share with the consequent's share of all the rows.
    """
    setup, (p, q, b, n) = run.setup, rule.counts
    sides = names.rule(setup, rule.premise, rule.consequent).sides
    chips = Chips(*([c._replace(key=f"side{c.item}") for c in side] for side in sides), joint="⇒")
    lines: list[Content] = [chips]
    has_dots = metric is metrics.CONFIDENCE and p <= MOST_NUMBERED_DOTS
    if has_dots:
        rows, whole = dots.rows_with(setup, rule.premise), setup.items.cover(rule.itemset)
        states = [Dot.FULL if whole >> row & 1 else Dot.EMPTY for row in rows]
        lines.append(Dots(states if over else [Dot.UNREAD] * p, numbers=[row + 1 for row in rows]))
        lines.append(Cell(Message("rules.dots" if over else "rules.dots_asked"), Role.MUTED))
    table = [Row([line], is_focus=line is chips, items=rule.itemset) for line in lines]
    consequent = names.listed(setup, rule.consequent)
    if not has_dots:
        table += share_bar("rules.share_inside", b, p, consequent=consequent)
    if metric is not metrics.CONFIDENCE:
        table += share_bar("rules.share_overall", q, n, consequent=consequent)
    working = arithmetic.worked(run, metric, rule.counts) if over else HIDDEN
    table.append(Row([Message("rules.working", metric=names.metric(metric.name), working=working)]))
    return Table("", [Heading()], table, part="lead")


def rule_rows(
    setup: Setup, view: ViewOptions, premise: tuple[int, ...], consequent: tuple[int, ...] = ()
) -> Table:
    """The data, with the premise and the consequent marked.

    Long data shows only the rows with the premise, and the counterexamples come first.
    """
    items, having = setup.items, dots.rows_with(setup, premise)
    inside, whole = set(having), set(dots.rows_with(setup, premise + consequent))

    def marked(row: int) -> dict[int, Role]:
        if row not in inside:
            return {}
        if not view.over or row in whole:
            return dict.fromkeys(premise + consequent if view.over else premise, Role.MATCHED)
        others = (other for item in consequent for other in items.of(items.attribute[item]))
        wrong = dict.fromkeys(set(others) - set(consequent), Role.DROPPED)
        return wrong | dict.fromkeys(premise + consequent, Role.MATCHED)

    def remark(row: int) -> Cell:
        if row not in inside or not view.over:
            return Cell("")
        holds = verdict("rules.holds", Role.KEPT)
        return holds if row in whole else verdict("rules.breaks", Role.DROPPED)

    title, rows = None, None
    if setup.data.row_count > ROWS:
        rows = sorted(having, key=lambda row: view.over and row in whole)
        misses = len(having) - len(whole) if view.over else 0
        key = "results.rows_with_misses" if misses else "results.rows_with"
        title = Message(key, n=len(having), items=names.listed(setup, premise), misses=misses)
    return data_table(
        setup,
        view,
        title,
        rows=rows,
        stressed=premise + consequent,
        marked=marked,
        role=lambda row: Role.PLAIN if row in inside else Role.MUTED,
        remark=remark if consequent else None,
    )


def score_scale(setup: Setup, scores: Sequence[float]) -> float:
    """The score at which a bar is full."""
    if setup.options.metric is metrics.CONFIDENCE:
        return 1
    return max([2 * setup.options.min_score, *scores, 0.01])


def score_heading(setup: Setup, scale: float) -> Heading:
    label = Message("tables.needs", n=names.minimum(setup))
    line = Threshold(max(setup.options.min_score, 0) / scale, label)
    return Heading(style="marks", thresholds=[line])


def score_bar(setup: Setup, score: float | None, scale: float, role: Role) -> Bar:
    return Bar(max(score or 0, 0) / scale, 1, role, [max(setup.options.min_score, 0) / scale])


def metric_dial(setup: Setup) -> Dial:
    metric, minimum = setup.options.metric, setup.options.min_score
    low, high, step = RANGES[metric]
    name, shown = names.metric(metric.name), names.minimum(setup)
    return Dial("min_metric", name, shown, minimum, min(low, minimum), max(high, minimum), step)


def holds(setup: Setup, rule: Rule) -> Message:
    return Message("results.holds", **about(setup, rule))


def see_step(address: str) -> Action:
    return Action(Message("results.see_step"), "go", to_step(address), is_main=True)
