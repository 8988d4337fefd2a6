"""The rows and the arithmetic behind an itemset or a rule."""

from dataclasses import replace
from itertools import islice

from apriori_trace.errors import InputError
from apriori_trace.marks import arithmetic, names, notes
from apriori_trace.marks.rules import holds, rule_lead, rule_rows, see_step
from apriori_trace.marks.tables import calculation
from apriori_trace.mining.rules import Counts
from apriori_trace.mining.run import Run
from apriori_trace.pages.results import measures, tables
from apriori_trace.stages.algorithms import root_of
from apriori_trace.text import Message
from apriori_trace.view.frame import Frame, Stack
from apriori_trace.view.links import Fields, whole_number
from apriori_trace.view.options import ViewOptions

EXAMPLE = Counts(premise=4, consequent=4, both=3, rows=5)


def one_rule(run: Run, fields: Fields, view: ViewOptions) -> Frame:
    rank, setup = whole_number(fields, "rank", 1), run.setup
    if not 1 <= rank <= run.found.kept:
        return tables.rules(run, {}, view)
    rule = next(run.found.rules(islice(run.found.ranking, rank - 1, None)))
    frame = Frame(
        [Message("results.rule_number", n=rank), holds(setup, rule)],
        [
            rule_lead(run, rule, setup.options.metric),
            rule_rows(setup, view, rule.premise, rule.consequent),
        ],
        notes=notes.those(notes.lift(setup, rule), notes.conviction(run, rule)),
        actions=[see_step(root_of(run).search.rule_address(rule))],
    )
    return judged(run, frame, rule.counts, fields)


def own_table(run: Run, fields: Fields, view: ViewOptions) -> Frame:
    """For an exercise that gives only the four cells. They start as those of the best rule."""
    rule = next(run.found.rules(run.found.ranking[:1]), None)
    counts = rule.counts if rule else EXAMPLE
    sentences = [Message("judge.invite")]
    if rule:
        name = names.rule(run.setup, rule.premise, rule.consequent)
        sentences += [Message("judge.starts_as", rule=name), *measures.in_words(run, counts)]
    return judged(run, Frame(sentences, [measures.shares(counts)]), counts, fields)


def judged(run: Run, frame: Frame, counts: Counts, fields: Fields) -> Frame:
    """The frame, with the 2×2 table and the measures beside its picture.

    Once a cell is typed over, the data's own sentences and pictures no longer hold, so they go.
    """
    try:
        typed = measures.typed_over(counts, fields)
    except InputError as error:
        table = measures.two_by_two(counts, fields)
        return Frame([error.message], [Stack([table])])
    panels = measures.judgement(run, typed, fields)
    if typed != counts:
        sentences = [Message("judge.typed"), *measures.in_words(run, typed)]
        return Frame(sentences, [Stack(panels), Stack([measures.shares(typed)])])
    if (level := run.setup.significance_level) is not None:
        panels.append(
            calculation("", (Message("rules.test"), arithmetic.p_statement(counts, level)))
        )
    return replace(frame, panels=[Stack(panels), Stack(frame.panels)])
