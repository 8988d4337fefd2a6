"""The rows and the arithmetic behind an itemset or a rule."""

from itertools import islice

from apriori_trace.mining import metrics
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import arithmetic, names, notes
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.rule_pictures import rule_lead, rule_rows
from apriori_trace.pages.parts.tables import sums
from apriori_trace.pages.results import sortable
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import rule_address
from apriori_trace.view.frame import Action, Cell, Frame, Heading, Row, Stack, Table
from apriori_trace.view.links import Fields, to_step, whole_number
from apriori_trace.view.marks import Role


def two_by_two(rule: Rule) -> Table:
    p, q, b, n = rule.counts
    words = "with_consequent", "without", "all"
    headings = [Heading(""), *(Heading(Message(f"results.{word}"), "number") for word in words)]
    rows = [
        Row(
            [
                Message("results.with_premise"),
                Cell(str(b), Role.KEPT),
                Cell(str(p - b), Role.DROPPED),
                str(p),
            ]
        ),
        Row([Message("results.without"), str(q - b), str(n - p - q + b), str(n - p)]),
        Row([Message("results.all"), str(q), str(n - q), str(n)]),
    ]
    return Table(Message("results.two_by_two"), headings, rows)


def every_metric(setup: Setup, rule: Rule) -> Table:
    counts = rule.counts
    lines: list[tuple[Text, Text]] = [
        (names.metric(metric.name), arithmetic.worked(metric, counts))
        for metric in metrics.METRICS
        if not (setup.is_textbook and metric is metrics.CONVICTION)
    ]
    textbook = names.score(metrics.textbook_conviction(*counts), 3)
    lines.append((Message("results.textbook_conviction"), textbook))
    if (level := setup.significance_level) is not None:
        lines.append((Message("rules.test"), f"p = {arithmetic.p_value(counts, level)}"))
    return sums(Message("rules.the_sum"), *lines)


def see_step(address: str) -> Action:
    return Action(Message("results.see_step"), "go", to_step(address), is_main=True)


def holds(setup: Setup, rule: Rule) -> Message:
    return Message(
        "results.holds",
        premise=names.listed(setup, rule.premise),
        consequent=names.listed(setup, rule.consequent),
        p=rule.counts.premise,
        b=rule.counts.both,
    )


def one_rule(run: Run, fields: Fields, look: Look) -> Frame:
    rank, setup = whole_number(fields, "rank", 1), run.setup
    if not 1 <= rank <= run.last.harvest.kept:
        return sortable.rules(run, {}, look)
    rule = next(run.last.harvest.rules(islice(run.last.ranking, rank - 1, None)))
    lead = rule_lead(setup, rule, setup.options.metric)
    return Frame(
        [Message("results.rule_number", n=rank), holds(setup, rule)],
        [
            rule_rows(setup, look, rule.premise, rule.consequent),
            Stack([lead, two_by_two(rule), every_metric(setup, rule)]),
        ],
        notes=notes.those(notes.lift(setup, rule), notes.conviction(setup, rule)),
        actions=[see_step(rule_address(setup, run.last, rule))],
    )
