"""The rows and the arithmetic behind an itemset or a rule."""

from dataclasses import replace
from itertools import islice

from apriori_trace.errors import InputError
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Counts, Rule
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import arithmetic, judging, names, notes
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.rule_pictures import rule_lead, rule_rows
from apriori_trace.pages.parts.tables import sums
from apriori_trace.pages.results import sortable
from apriori_trace.text import Message
from apriori_trace.trace.address import rule_address
from apriori_trace.view.frame import Action, Frame, Stack
from apriori_trace.view.links import Fields, to_step, whole_number

EXAMPLE = Counts(premise=4, consequent=4, both=3, rows=5)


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
    frame = Frame(
        [Message("results.rule_number", n=rank), holds(setup, rule)],
        [
            rule_lead(run, rule, setup.options.metric),
            rule_rows(setup, look, rule.premise, rule.consequent),
        ],
        notes=notes.those(notes.lift(setup, rule), notes.conviction(run, rule)),
        actions=[see_step(rule_address(setup, run.last, rule))],
    )
    return judged(run, frame, rule.counts, fields)


def own_table(run: Run, fields: Fields, look: Look) -> Frame:
    """For an exercise that gives only the four cells. They start as those of the best rule."""
    rule = next(run.last.harvest.rules(run.last.ranking[:1]), None)
    counts = rule.counts if rule else EXAMPLE
    sentences = [Message("judge.invite")]
    if rule:
        name = names.rule(run.setup, rule.premise, rule.consequent)
        sentences += [Message("judge.starts_as", rule=name), *judging.in_words(run, counts)]
    return judged(run, Frame(sentences, [judging.shares(counts)]), counts, fields)


def judged(run: Run, frame: Frame, counts: Counts, fields: Fields) -> Frame:
    """The frame, with the 2×2 table and the measures beside its picture.

    Once a cell is typed over, the data's own sentences and pictures no longer hold, so they go.
    """
    try:
        typed = judging.typed_over(counts, fields)
    except InputError as error:
        table = judging.two_by_two(counts, fields)
        return Frame([error.message], [Stack([table])])
    panels = judging.judgement(run, typed, fields)
    if typed != counts:
        sentences = [Message("judge.typed"), *judging.in_words(run, typed)]
        return Frame(sentences, [Stack(panels), Stack([judging.shares(typed)])])
    if (level := run.setup.significance_level) is not None:
        panels.append(sums("", (Message("rules.test"), arithmetic.p_statement(counts, level))))
    return replace(frame, panels=[Stack(panels), Stack(frame.panels)])
