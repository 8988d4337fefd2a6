"""A cycle's start and end, and the summaries of a cycle and of a level."""

import math
from collections.abc import Sequence

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle, Level
from apriori_trace.pages.parts import names, notes
from apriori_trace.pages.parts.counters import counter_chart
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.history import cycle_chart, cycle_table
from apriori_trace.pages.parts.tables import HIDDEN, edges, sums, window, yes_or_no
from apriori_trace.pages.steps.threshold import threshold_frame
from apriori_trace.text import Ask, Message, Text
from apriori_trace.trace.address import (
    itemset_address,
    level_address,
)
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Flow, Frame, Heading, Role, Row, Table
from apriori_trace.view.links import to_step

BOX_ROWS = 30
LONG_NAME = 32  # Boxes of such names stay wide, and the figure scrolls.
MOST_BOXES_BESIDE_A_CHART = 5


def start(step: Step, over: bool) -> Frame:
    setup, cycle = step.setup, step.cycle
    if setup.is_textbook:
        return threshold_frame(step, over)
    rows, support = setup.data.row_count, names.number(cycle.support)
    sentences = [Message("cycle.start", n=cycle.number, support=support)]
    if not over:
        sentences.append(Ask("ask.start", rows=rows))
    else:
        sentences.append(needed_sentence(setup, cycle))
        if step.run.repeats(cycle):
            sentences.append(Message("cycle.repeats", before=cycle.number - 1))
    up_to = cycle.number if over else cycle.number - 1
    return Frame(
        sentences,
        [needed_sum(setup, cycle, over), cycle_table(step.run, cycle, known=2 + over)],
        chart=cycle_chart(step.run, "cycle.needed_chart", lambda c: c.needed, up_to=up_to),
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
    rows = setup.data.row_count
    product = cycle.support * rows
    rounding = "cycle.round_up" if setup.options.car else "cycle.round"
    lines: list[tuple[Text, Cell | Text]] = [
        (Message("cycle.support"), names.exact(cycle.support)),
        (Message("cycle.times_rows", rows=rows), names.exact(product) if over else HIDDEN),
        (Message(rounding), Cell(str(cycle.needed), Role.MATCHED) if over else HIDDEN),
    ]
    if setup.edition.upper_bound_deletes_itemsets:
        bound = names.number(setup.upper_bound)
        most = str(setup.most_for_itemset) if over else HIDDEN
        lines.append((Message("cycle.most", bound=bound, rows=rows), most))
    return sums(Message("cycle.the_sum"), *lines, weight=1.2)


def lower(step: Step, over: bool) -> Frame:
    setup, cycle, run = step.setup, step.cycle, step.run
    lowering, wanted = cycle.lowering, setup.options.num_rules
    bound = names.number(setup.lower_bound)
    lowered = names.support_beside_bound(setup, lowering.support)
    conditions = [
        (Message("cycle.wants", kept=cycle.harvest.kept, wanted=wanted), lowering.wants_rules),
        (Message("cycle.within", support=lowered, bound=bound), lowering.within_bound),
        (Message("cycle.a_row", count=lowering.next_count), lowering.next_count >= 1),
    ]
    table = sums(
        Message("cycle.conditions"),
        *((question, yes_or_no(holds) if over else HIDDEN) for question, holds in conditions),
        weight=1.2,
    )
    falls = Message(
        "cycle.falls" if lowering.took_delta else "cycle.falls_to_bound",
        support=names.support_beside_bound(setup, cycle.support),
        delta=names.number(setup.options.delta),
        lowered=lowered,
    )
    line = wanted, Message("cycle.wanted", n=wanted)
    chart = cycle_chart(
        run,
        "cycle.rules_chart",
        lambda c: len(c.harvest.scores),
        up_to=cycle.number,
        line=line if wanted <= 1000 else None,
    )
    return Frame(
        [falls, outcome_of_lowering(setup, cycle) if over else Ask("ask.lower")],
        [table, cycle_table(run, cycle, known=5)],
        chart=chart,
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


def whole_cycle(step: Step, over: bool) -> Frame:
    setup, cycle = step.setup, step.cycle
    support = names.number(cycle.support)
    sentences = [Message("cycle.summary", n=cycle.number, support=support, needed=cycle.needed)]
    if not over:
        return Frame([*sentences, Ask("ask.cycle")], [data_table(setup)])
    if cycle.large:
        sizes = " + ".join(str(len(level.large)) for level in cycle.large_levels)
        found = len(cycle.harvest.scores)
        sentences.append(Message("cycle.finds", sizes=sizes, n=len(cycle.large), rules=found))
    elif setup.singletons:
        sentences.append(Message("cycle.finds_nothing", n=len(setup.singletons)))
    else:
        sentences.append(notes.no_singletons(setup))
    if step.run.repeats(cycle):
        sentences.append(Message("cycle.repeats", before=cycle.number - 1))
    boxes, arrows = [], []
    for level in cycle.levels:
        boxes.append(_box(step, level, "C", level.candidates))
        arrows.append(Message("cycle.delete_arrow"))
        if level.candidates:
            boxes.append(_box(step, level, "L", level.large_list))
            arrows.append(Message("cycle.merge_arrow"))
    has_room = len(boxes) <= MOST_BOXES_BESIDE_A_CHART
    return Frame(
        sentences,
        [Flow(Message("cycle.flow"), boxes, arrows[: len(boxes) - 1], weight=2.6)],
        chart=counter_chart(step, cycle.levels[0]) if has_room else None,
        fills_screen=not has_room,
        notes=notes.those(notes.rounding(setup, cycle), notes.slow(step.run)),
    )


def whole_level(step: Step, over: bool) -> Frame:
    level = step.level
    if not over:
        question = Ask("ask.level", k=level.k, needed=step.cycle.needed)
        return Frame([question], [data_table(step.setup)])
    boxes = [_box(step, level, "C", level.candidates), _box(step, level, "L", level.large_list)]
    arrows = [Message("cycle.delete_arrow")]
    if level.k > 1:
        below = step.cycle.levels[level.k - 2]
        boxes.insert(0, _box(step, below, "L", below.large_list))
        arrows.insert(0, Message("cycle.merge_arrow"))
    sentence = Message(
        "cycle.level" if level.k > 1 else "cycle.first_level",
        k=level.k,
        merged=len(level.merged),
        pruned=len(level.merged) - len(level.candidates),
        large=len(level.large),
    )
    return Frame(
        [sentence, *([] if level.large else [Message("delete.ends")])],
        [Flow(Message("cycle.flow"), boxes, arrows, weight=2.6)],
        chart=counter_chart(step, level),
    )


def _box(step: Step, level: Level, letter: str, itemsets: Sequence[Itemset]) -> Table:
    setup, shown = step.setup, window(len(itemsets), size=BOX_ROWS)
    stage = level_address(step.cycle, level.k, "delete")
    rows = []
    for index in shown:
        itemset = itemsets[index]
        counter = Cell(str(level.large[itemset] if letter == "L" else level.counters[index]))
        if itemset not in level.large:
            counter = counter._replace(role=Role.DROPPED)
        link = to_step(itemset_address(setup, stage, itemset))
        rows.append(Row([names.brief(setup, itemset), counter], link=link))
    title = Message("cycle.box", name=f"{letter}{level.k}", n=f"{len(itemsets):,}")
    is_long = any(len(names.brief(setup, itemsets[index])) > LONG_NAME for index in shown)
    headings = [Heading("", width=13 * is_long), Heading("", "number", 3.8 * is_long)]
    return Table(title, headings, rows, *edges(shown, len(itemsets), lambda _: to_step(stage)))
