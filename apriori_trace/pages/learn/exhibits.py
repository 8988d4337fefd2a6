"""Tables that only a tour shows."""

from collections.abc import Callable

from apriori_trace.pages.parts import names
from apriori_trace.pages.steps.making_rules import METHOD_KEYS
from apriori_trace.text import Message
from apriori_trace.trace.levels import Singletons
from apriori_trace.trace.progress import working_list
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Heading, Role, Row, Table
from apriori_trace.weka.flags import BY_FLAG, format_value


def vectors(step: Step) -> Table:
    """The working list as the walkthrough prints it, with each item's name added."""
    setup, is_counted = step.setup, not isinstance(step, Singletons)
    counter = [Heading("m_counter", "number")] * is_counted
    rows = [
        Row(
            [
                names.vector(setup, itemset),
                *[str(step.items.count(itemset, seen))] * is_counted,
                names.bare(setup, itemset),
            ]
        )
        for itemset, seen in working_list(step)
    ]
    headings = [Heading("m_items", "code"), *counter, Heading(Message("tables.itemset"))]
    return Table(Message("learn.article_list"), headings, rows)


def options(step: Step) -> Table:
    """The options that shape the search."""
    chosen = step.setup.options._replace(min_metric=step.setup.options.min_score)
    rows = [
        Row(
            [
                flag.flag,
                Message(f"app.option.{flag.field}", metric=names.metric(chosen.metric.name)),
                format_value(flag, getattr(chosen, flag.field)),
            ]
        )
        for flag in map(BY_FLAG.__getitem__, ("-N", "-C", "-D", "-U", "-M"))
    ]
    return Table(
        Message("learn.options"), [Heading("", "code"), Heading(""), Heading("", "number")], rows
    )


def methods(step: Step) -> Table:
    """The three ways to make rules, with this run's lit."""
    rows = [
        Row(
            [Message(f"learn.when.{block}", method=method)],
            Role.CURRENT if method == step.setup.rule_method else Role.PLAIN,
        )
        for method, block in reversed(METHOD_KEYS.items())
        if method != "textbook"
    ]
    return Table(Message("learn.methods"), [Heading("")], rows, weight=2.6)


EXHIBITS: dict[str, Callable[[Step], Table]] = {
    exhibit.__name__: exhibit for exhibit in (vectors, options, methods)
}
