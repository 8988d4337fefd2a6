"""A rule as a share of dots, and rules as lists and charts of their scores."""

from collections.abc import Sequence

from apriori_trace.mining import metrics
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.ranking import best
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Cycle, Run
from apriori_trace.pages.parts import arithmetic, dots, names
from apriori_trace.pages.parts.counters import evenly, titled
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.look import ROWS, Look, Window
from apriori_trace.pages.parts.memory import remembered
from apriori_trace.pages.parts.tables import HIDDEN, MARKS, NUMBER, share_bar, verdict, yes_or_no
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import rule_address
from apriori_trace.view.frame import (
    Cell,
    Chart,
    Content,
    Heading,
    Point,
    Row,
    Table,
    Threshold,
)
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Bar, Chips, Dot, Dots, Role

MOST_NUMBERED_DOTS = 14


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
    setup: Setup, look: Look, premise: tuple[int, ...], consequent: tuple[int, ...] = ()
) -> Table:
    """The data, with the premise and the consequent marked.

    Long data shows only the rows with the premise, and the counterexamples come first.
    """
    items, having = setup.items, dots.rows_with(setup, premise)
    inside, whole = set(having), set(dots.rows_with(setup, premise + consequent))

    def marked(row: int) -> dict[int, Role]:
        if row not in inside:
            return {}
        if not look.over or row in whole:
            return dict.fromkeys(premise + consequent * look.over, Role.MATCHED)
        others = (other for item in consequent for other in items.of(items.attribute[item]))
        wrong = dict.fromkeys(set(others) - set(consequent), Role.DROPPED)
        return wrong | dict.fromkeys(premise + consequent, Role.MATCHED)

    def remark(row: int) -> Cell:
        if row not in inside or not look.over:
            return Cell("")
        return yes_or_no(row in whole)._replace(
            text=Message("rules.holds" if row in whole else "rules.breaks")
        )

    title, rows = None, None
    if setup.data.row_count > ROWS:
        rows = sorted(having, key=lambda row: look.over and row in whole)
        misses = len(having) - len(whole) if look.over else 0
        key = "results.rows_with_misses" if misses else "results.rows_with"
        title = Message(key, n=len(having), items=names.listed(setup, premise), misses=misses)
    return data_table(
        setup,
        look,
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
    label = Message("delete.needs", n=names.minimum(setup))
    return Heading(
        style="marks", thresholds=[Threshold(max(setup.options.min_score, 0) / scale, label)]
    )


def score_bar(setup: Setup, score: float | None, scale: float, role: Role) -> Bar:
    return Bar(max(score or 0, 0) / scale, 1, role, [max(setup.options.min_score, 0) / scale])


def rule_table(
    setup: Setup,
    cycle: Cycle,
    title: Text,
    numbers: Sequence[int],
    shown: Window,
    kept: int | None = None,
    has_dots: bool = False,
) -> Table:
    """The rules with these places in the order made. If `kept` is given, the others are cut."""
    options, rows = setup.options, []
    made = list(cycle.harvest.rules(numbers[shown.rows.start : shown.rows.stop]))
    room = max((rule.counts.premise for rule in made), default=0)
    for index, rule in zip(shown.rows, made, strict=True):
        cells: list[Content] = [
            str(index + 1),
            names.rule(setup, rule.premise, rule.consequent),
            *[dots.share(rule.counts.both, rule.counts.premise, room)] * has_dots,
            names.rule_score(setup, options.metric.score(*rule.counts)),
            str(rule.counts.both),
        ]
        if kept is not None:
            cells.append(
                verdict(
                    *(("tables.kept", Role.KEPT) if index < kept else ("rank.cut", Role.DROPPED))
                )
            )
        rows.append(Row(cells, link=to_step(rule_address(setup, cycle, rule)), items=rule.itemset))
    score = Heading(names.metric(options.metric.name), "number")
    headings = [
        NUMBER,
        Heading(),
        *[MARKS] * has_dots,
        score,
        Heading(Message("tables.rows"), "number"),
    ]
    return Table(
        title, headings + [Heading(style="verdict")] * (kept is not None), rows, shown.folds
    )


@remembered
def whole_ranking(cycle: Cycle) -> list[int]:
    """With the rules that are cut."""
    return best(cycle.harvest, len(cycle.harvest.scores), cycle.harvest.maker.setup.edition)


def can_chart_ranking(cycle: Cycle) -> bool:
    """Columns that are all alike would show nothing."""
    return len(set(cycle.harvest.scores)) > 1 or len(set(cycle.harvest.supports)) > 1


def ranking_chart(run: Run, cycle: Cycle) -> Chart:
    """If every score is the same, the counts decide the ranking, so the chart shows them."""
    setup, harvest, order = run.setup, cycle.harvest, whole_ranking(cycle)
    shown, is_tied = evenly(len(order)), len(set(harvest.scores)) == 1
    heights = harvest.supports if is_tied else harvest.scores
    points = [
        Point(
            names.rule(setup, rule.premise, rule.consequent),
            rank + 1,
            float(names.measure(run, setup.options.metric.name, heights[order[rank]])),
            Role.KEPT if rank < harvest.kept else Role.DROPPED,
            to_step(rule_address(setup, cycle, rule)),
        )
        for rank, rule in zip(shown, harvest.rules(order[:: shown.step]), strict=True)
    ]
    metric = names.metric(setup.options.metric.name)
    cut = Threshold(harvest.kept + 0.5, Message("rank.keeps", n=harvest.kept))
    return Chart(
        titled(Message("rank.tied" if is_tied else "rank.chart", metric=metric), shown),
        "columns",
        points,
        Message("rank.rank"),
        Message("tables.rows") if is_tied else metric,
        cut=cut if harvest.kept < len(order) else None,
    )
