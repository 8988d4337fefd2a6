"""Pictures that only a tour shows."""

from collections.abc import Callable
from dataclasses import replace

from apriori_trace.mining.metrics import LIFT
from apriori_trace.pages.parts import judging, names, slots
from apriori_trace.pages.parts.counters import counter_chart
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.rule_pictures import rule_lead, rule_rows
from apriori_trace.pages.parts.tables import NUMBER
from apriori_trace.pages.steps.making_rules import METHOD_KEYS
from apriori_trace.pages.steps.singletons import header_table
from apriori_trace.text import Message
from apriori_trace.trace.levels import Singletons
from apriori_trace.trace.progress import working_list
from apriori_trace.trace.step import Step
from apriori_trace.trace.trials import RuleTrial
from apriori_trace.view.frame import Content, Heading, Panel, Row, Stack, Table
from apriori_trace.view.marks import Role
from apriori_trace.weka.flags import BY_FLAG, format_value


def vectors(step: Step, look: Look) -> list[Panel]:
    """The working list as the walkthrough prints it, with each itemset's chip beside it."""
    setup, is_counted = step.setup, not isinstance(step, Singletons)
    rows = []
    for itemset, seen in working_list(step):
        counter = [str(step.items.count(itemset, seen))] * is_counted
        chips = names.bare(setup, itemset, slots.identity(itemset))
        cells: list[Content] = [names.vector(setup, itemset), *counter, chips]
        rows.append(Row(cells, items=itemset))
    headings = [
        Heading("m_items", "code"),
        *[Heading("m_counter", "number")] * is_counted,
        Heading(),
    ]
    table = Table(Message("learn.article_list"), headings, rows, is_focus=True)
    if is_counted:
        return [table, counter_chart(step, look)]
    return [replace(header_table(setup, look, setup.items.slots), part="main"), table]


def bars(step: Step, look: Look) -> list[Panel]:
    """deleteItemSets as the article's list, and as columns against both bounds."""
    return [
        replace(vectors(step.path[-2].child(step.index - 1), look)[0], is_focus=False),
        replace(counter_chart(step, look), part="lead", is_focus=True),
    ]


def options(step: Step, look: Look) -> list[Panel]:
    """The data, and the options that shape the search."""
    chosen = step.setup.options._replace(min_metric=step.setup.options.min_score)
    metric = names.metric(chosen.metric.name)
    rows = [
        Row(
            [
                flag.flag,
                Message(f"app.option.{flag.field}", metric=metric),
                format_value(flag, getattr(chosen, flag.field)),
            ]
        )
        for flag in map(BY_FLAG.__getitem__, ("-N", "-C", "-D", "-U", "-M"))
    ]
    table = Table(Message("learn.options"), [Heading(style="code"), Heading(), NUMBER], rows)
    return [replace(data_table(step.setup, look), part="main", is_focus=True), table]


def methods(step: Step, look: Look) -> list[Panel]:
    """The three ways to make rules, with this run's lit."""
    rows = [
        Row(
            [Message(f"learn.when.{block}", method=method)],
            Role.CURRENT if method == step.setup.rule_method else Role.PLAIN,
        )
        for method, block in reversed(METHOD_KEYS.items())
        if method != "textbook"
    ]
    return [
        Table(Message("learn.methods"), [Heading(style="prose")], rows, part="lead", is_focus=True)
    ]


def lift(step: RuleTrial, look: Look) -> list[Panel]:
    rule = step.rule
    return [
        rule_rows(step.setup, look, rule.premise, rule.consequent),
        rule_lead(step.run, rule, LIFT),
    ]


def measures(step: RuleTrial, look: Look, added: list[int], shown: list[str]) -> list[Panel]:
    """The rule's measures, as so many rows with neither of its sides are added."""
    counts = step.rule.counts
    tables = [counts._replace(rows=counts.rows + more) for more in added]
    shares = replace(judging.shares(tables[-1]), part="main")
    return [
        Stack([judging.two_by_two(tables[-1], None), shares]),
        judging.comparison(step.run, tables, shown),
    ]


EXHIBITS: dict[str, Callable[..., list[Panel]]] = {
    exhibit.__name__: exhibit for exhibit in (vectors, bars, options, methods, lift, measures)
}
