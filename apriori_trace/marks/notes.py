"""The questions that learners ask. Each is answered on the run at hand, if it applies to it."""

from typing import Any

from apriori_trace.data.traits import is_yes_no, means_present
from apriori_trace.marks import names
from apriori_trace.mining import metrics
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Run
from apriori_trace.text import Message
from apriori_trace.view.frame import Note
from apriori_trace.view.links import Link, to_results


def those(*notes: Note | None) -> list[Note]:
    return list(filter(None, notes))


def note(key: str, link: Link | None = None, **values: object) -> Note:
    return Note(Message(f"notes.{key}.q", **values), Message(f"notes.{key}.a", **values), link)


def no_singletons(setup: Setup) -> Message:
    return Message("notes.no_singletons_z" if setup.skips_first_labels else "notes.no_singletons")


def missing_rule(run: Run) -> Note:
    return note("missing_rule" if run.found.ranking else "no_rules", to_results("why"))


def lift(setup: Setup, rule: Rule) -> Note:
    return note("lift", **about(setup, rule))


def conviction(run: Run, rule: Rule) -> Note | None:
    if not run.setup.edition.conviction_adds_one:
        return None
    return note(
        "conviction",
        misses=rule.counts.premise - rule.counts.both,
        weka=names.measure(run, "conviction", metrics.conviction(*rule.counts), 2),
        textbook=names.score(run, "textbook", metrics.textbook_conviction(*rule.counts), 2),
    )


def about_metric(run: Run, rule: Rule, metric: metrics.Metric) -> Note | None:
    if metric is metrics.LIFT:
        return lift(run.setup, rule)
    return conviction(run, rule) if metric is metrics.CONVICTION else None


def absent_items(run: Run) -> Note | None:
    """In a table of 0s and 1s, most rules tend to be about the 0s."""
    setup = run.setup
    columns, items = setup.data.columns, setup.items
    flags = [column for column in columns if is_yes_no(column)]
    rules = list(run.found.rules(run.found.ranking[:100]))
    absent = [
        item
        for rule in rules
        for item in rule.consequent[:1]
        if means_present(columns[items.attribute[item]].labels[items.label[item]]) is False
    ]
    if 2 * len(flags) <= len(columns) or 2 * len(absent) <= len(rules):
        return None
    return note("absent", item=names.item(setup, absent[0]))


def about(setup: Setup, rule: Rule) -> dict[str, Any]:
    """The values of a sentence about a rule: its sides, and its counts as metrics.py names them."""
    premise, consequent = (names.listed(setup, side) for side in (rule.premise, rule.consequent))
    return dict(zip("pqbn", rule.counts, strict=True), premise=premise, consequent=consequent)
