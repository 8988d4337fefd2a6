"""Pictures that only a tour shows."""

from collections.abc import Callable

from apriori_trace.marks import names, slots
from apriori_trace.marks.data_table import data_alone
from apriori_trace.marks.rules import rule_lead, rule_rows
from apriori_trace.marks.tables import NUMBER
from apriori_trace.mining.metrics import LIFT
from apriori_trace.pages.results import measures as judging
from apriori_trace.stages.apriori.count import Count
from apriori_trace.stages.apriori.counters import counter_chart
from apriori_trace.stages.apriori.singletons import header_table
from apriori_trace.stages.apriori.step import InLevel
from apriori_trace.stages.rules.make import METHODS, RuleTrial
from apriori_trace.text import Message
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Heading, Panel, Row, Stack, Table
from apriori_trace.view.marks import lit_if
from apriori_trace.view.options import ViewOptions
from apriori_trace.weka.flags import BY_FLAG, format_value

COUNTER = Heading("m_counter", "number")


def _printed(step: InLevel, *extra: Heading) -> Table:
    """The working list as the walkthrough prints it. An extra column has the counters."""
    setup, rows = step.setup, []
    for itemset, seen in step.progress(over=True).working_list():
        counter = [str(step.items.count(itemset, seen)) for _ in extra]
        chips = names.bare(setup, itemset, slots.identity(itemset))
        rows.append(Row([names.vector(setup, itemset), *counter, chips], items=itemset))
    headings = [Heading("m_items", "code"), *extra, Heading()]
    return Table(Message("learn.article_list"), headings, rows)


def vectors(step: InLevel, view: ViewOptions) -> list[Panel]:
    """That list, beside the header or, once they are counted, beside the chart of the counters."""
    if step.so_far(over=True).counted is None:
        header = header_table(step.setup, view, step.items.slots)
        return [header.as_main(), _printed(step).focused()]
    return [_printed(step, COUNTER).focused(), counter_chart(step, view)]


def bars(step: InLevel, view: ViewOptions) -> list[Panel]:
    """deleteItemSets as the article's list, and as columns against both bounds."""
    chart = counter_chart(step, view).as_lead().focused()
    return [_printed(step.parent.part(Count), COUNTER), chart]


def options(step: Step, view: ViewOptions) -> list[Panel]:
    """The data, and the options that shape the search."""
    chosen = step.setup.options._replace(min_metric=step.setup.options.min_score)
    metric = names.metric(chosen.metric.name)
    rows = []
    for it in map(BY_FLAG.__getitem__, ("-N", "-C", "-D", "-U", "-M")):
        label = Message(f"app.option.{it.field}", metric=metric)
        rows.append(Row([it.flag, label, format_value(it, it.value_in(chosen))]))
    table = Table(Message("learn.options"), [Heading(style="code"), Heading(), NUMBER], rows)
    return [*data_alone(step.setup, view), table]


def methods(step: Step, view: ViewOptions) -> list[Panel]:
    """The three ways to make rules, with this run's lit."""
    rows = [
        Row(
            [Message(f"learn.when.{block}", method=method)],
            lit_if(method == step.setup.rule_method),
        )
        for method, block in reversed(METHODS.items())
        if method != "textbook"
    ]
    return [Table(Message("learn.methods"), [Heading(style="prose")], rows).as_lead().focused()]


def cost(step: Step, view: ViewOptions) -> list[Panel]:
    return list(step.root.cost().panels)


def lift(step: RuleTrial, view: ViewOptions) -> list[Panel]:
    rule = step.rule
    return [
        rule_rows(step.setup, view, rule.premise, rule.consequent),
        rule_lead(step.run, rule, LIFT),
    ]


def measures(step: RuleTrial, view: ViewOptions, added: list[int], shown: list[str]) -> list[Panel]:
    """The rule's measures, as so many rows with neither of its sides are added."""
    counts = step.rule.counts
    tables = [counts._replace(rows=counts.rows + more) for more in added]
    shares = judging.shares(tables[-1]).as_main()
    return [
        Stack([judging.two_by_two(tables[-1], None), shares]),
        judging.comparison(step.run, tables, shown),
    ]


EXHIBITS: dict[str, Callable[..., list[Panel]]] = {
    exhibit.__name__: exhibit for exhibit in (vectors, bars, options, methods, cost, lift, measures)
}
