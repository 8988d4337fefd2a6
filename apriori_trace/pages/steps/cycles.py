"""A cycle's start and end, and the summaries of a cycle and of a level."""

import math
from dataclasses import replace

from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle
from apriori_trace.pages.parts import names, notes
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.figure import figure
from apriori_trace.pages.parts.history import rules_by_cycle
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.tables import HIDDEN, sums, verdict, yes_or_no
from apriori_trace.pages.steps.threshold import needed_picture, threshold_frame
from apriori_trace.text import Ask, Message, Text
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Content, Frame, Table
from apriori_trace.view.marks import Role


def start(step: Step, look: Look) -> Frame:
    setup, cycle = step.setup, step.cycle
    if setup.is_textbook:
        return threshold_frame(step, look)
    sentences = [Message("cycle.start", n=cycle.number, support=names.number(cycle.support))]
    if not look.over:
        sentences.append(Ask("ask.start", rows=setup.data.row_count))
    else:
        sentences.append(needed_sentence(setup, cycle))
        sentences += [Message("cycle.repeats", before=cycle.number - 1)] * step.run.repeats(cycle)
    return Frame(
        sentences,
        needed_picture(step, look, needed_sum(setup, cycle, look.over)),
        notes=notes.those(notes.rounding(setup, cycle)),
    )


def needed_sentence(setup: Setup, cycle: Cycle) -> Message:
    rows = setup.data.row_count
    product = names.number(cycle.support * rows)
    if notes.has_drifted(setup, cycle):
        product = names.exact(cycle.support * rows)
    key = "cycle.needed_up" if setup.options.car else "cycle.needed"
    if (cycle.support * rows).is_integer():
        key = "cycle.needed_whole"
    elif setup.options.car and cycle.needed != math.ceil(cycle.support * rows):
        key = "cycle.needed_float"
    return Message(key, rows=rows, product=product, needed=cycle.needed)


def needed_sum(setup: Setup, cycle: Cycle, over: bool = True) -> Table:
    """The computer's rounding errors are shown only where they change the count."""
    rows, has_drifted = setup.data.row_count, over and notes.has_drifted(setup, cycle)
    written = names.exact if has_drifted else names.number
    rounding = "cycle.round_up" if setup.options.car else "cycle.round"
    lines: list[tuple[Text, Content]] = [
        (
            Message("cycle.support_drifted" if has_drifted else "cycle.support"),
            written(cycle.support),
        ),
        (Message("cycle.times_rows", rows=rows), written(cycle.support * rows) if over else HIDDEN),
        (Message(rounding), Cell(str(cycle.needed), Role.MATCHED) if over else HIDDEN),
    ]
    if setup.edition.upper_bound_deletes_itemsets:
        most = str(setup.most_for_itemset) if over else HIDDEN
        lines.append(
            (Message("cycle.most", bound=names.number(setup.upper_bound), rows=rows), most)
        )
    return sums("", *lines)


def lower(step: Step, look: Look) -> Frame:
    setup, cycle, run = step.setup, step.cycle, step.run
    lowering, wanted, bound = (
        cycle.lowering,
        setup.options.num_rules,
        names.number(setup.lower_bound),
    )
    support, lowered = (
        names.support_beside_bound(setup, it) for it in (cycle.support, lowering.support)
    )
    in_rows, on_paper = (
        lowering.support * setup.data.row_count,
        notes.on_paper(setup, lowering.support),
    )
    row_key, by_hand = "cycle.a_row", round(on_paper)
    if setup.edition.rounds_next_count_up:
        row_key, by_hand = "cycle.a_row_up", math.floor(on_paper + 1)
    product = names.number(on_paper) if by_hand == lowering.next_count else names.exact(in_rows)
    conditions = [
        (Message("cycle.wants", kept=cycle.harvest.kept, wanted=wanted), lowering.wants_rules),
        (Message("cycle.within", support=lowered, bound=bound), lowering.within_bound),
        (Message(row_key, product=product, count=lowering.next_count), lowering.next_count >= 1),
    ]
    ending = verdict(
        "cycle.next" if lowering.goes_on else "cycle.stops", Role.MATCHED, n=cycle.number + 1
    )
    table = sums(
        Message("cycle.conditions"),
        *((question, yes_or_no(holds) if look.over else HIDDEN) for question, holds in conditions),
        ("", ending if look.over else ""),
    )
    key = "cycle.falls" if lowering.took_delta else "cycle.falls_to_bound"
    falls = Message(key, support=support, delta=names.number(setup.options.delta), lowered=lowered)
    chart = [replace(rules_by_cycle(run, cycle), part="lead")] if cycle.number > 1 else []
    return Frame(
        [falls, outcome_of_lowering(setup, cycle) if look.over else Ask("ask.lower")],
        [*chart, replace(table, part="main" if chart else "lead", is_focus=True)],
        notes=notes.those(notes.printed_support(run)) if cycle is run.last else [],
    )


def outcome_of_lowering(setup: Setup, cycle: Cycle) -> Message:
    lowering = cycle.lowering
    if lowering.goes_on:
        key = "cycle.goes_on"
    elif not lowering.wants_rules:
        key = "cycle.enough"
    else:
        key = "cycle.no_row" if lowering.within_bound else "cycle.too_low"
    kept, wanted, bound = cycle.harvest.kept, setup.options.num_rules, setup.lower_bound
    return Message(key, kept=kept, wanted=wanted, bound=names.number(bound))


def whole_cycle(step: Step, look: Look) -> Frame:
    setup, cycle = step.setup, step.cycle
    support = names.number(cycle.support)
    sentences = [Message("cycle.summary", n=cycle.number, support=support, needed=cycle.needed)]
    if not look.over:
        data = replace(data_table(setup, look), part="main", is_focus=True)
        return Frame([Ask("ask.cycle", n=cycle.number, support=support)], [data])
    if cycle.large:
        sizes = " + ".join(str(len(level.large)) for level in cycle.large_levels)
        found = len(cycle.harvest.scores)
        sentences.append(Message("cycle.finds", sizes=sizes, n=len(cycle.large), rules=found))
    elif setup.singletons:
        sentences.append(Message("cycle.finds_nothing", n=len(setup.singletons)))
    else:
        sentences.append(notes.no_singletons(setup))
    sentences += [Message("cycle.repeats", before=cycle.number - 1)] * step.run.repeats(cycle)
    asked = notes.those(notes.rounding(setup, cycle), None if look.asks else notes.slow(step.run))
    return Frame(sentences, [figure(step, look)], notes=asked)


def whole_level(step: Step, look: Look) -> Frame:
    level = step.level
    if not look.over:
        question = Ask("ask.level", k=level.k, needed=step.cycle.needed)
        data = replace(data_table(step.setup, look), is_focus=level.k == 1)
        return Frame(
            [question], [data, figure(step, look)] if level.k > 1 else [replace(data, part="main")]
        )
    sentence = Message(
        "cycle.level" if level.k > 1 else "cycle.first_level",
        k=level.k,
        merged=len(level.merged),
        pruned=len(level.merged) - len(level.candidates),
        large=len(level.large),
    )
    return Frame(
        [sentence, *([] if level.large else [Message("delete.ends")])], [figure(step, look)]
    )
