"""Delete: the candidates' dots are lined up against the count that is needed."""

from dataclasses import replace

from apriori_trace.pages.parts import dots, names, slots
from apriori_trace.pages.parts.counters import bounds_of, counter_chart, judged, room_for
from apriori_trace.pages.parts.dials import needed_dial
from apriori_trace.pages.parts.figure import figure
from apriori_trace.pages.parts.look import ROWS, Look
from apriori_trace.pages.parts.tables import (
    Entry,
    child_link,
    count_heading,
    counted_table,
    itemset_table,
    verdict,
)
from apriori_trace.text import Ask, Message
from apriori_trace.trace.levels import Delete, DeleteCandidate
from apriori_trace.trace.progress import survivors_so_far, visited
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Action, Frame, Heading, Table, Threshold
from apriori_trace.view.marks import Role


def bounds(step: Step) -> Message:
    needed, most = step.cycle.needed, step.setup.most_for_itemset
    if most >= step.setup.data.row_count:
        return Message("delete.at_least", n=needed)
    return Message("delete.exactly" if needed == most else "delete.between", n=needed, most=most)


def sweep(step: Delete, look: Look) -> Frame:
    level, name = step.level, f"C{step.level.k}"
    kept, n = len(level.large), len(level.candidates)
    if not n:
        return Frame(
            [Message("delete.nothing", k=level.k), Message("delete.ends")], [figure(step, look)]
        )
    key = "delete.none" if not kept else "delete.all" if kept == n else "delete.some"
    sentences = [Message(key, bounds=bounds(step), kept=kept, gone=n - kept, n=n, k=level.k)]
    sentences += [] if kept else [Message("delete.ends")]
    if not look.over:
        sentences = [Ask("ask.delete", bounds=bounds(step))]
    if n <= ROWS or look.opened == name or look.least_rows:
        lined_up = replace(_lined_up(step, step, look), is_focus=True)
        return Frame(sentences, [lined_up, _large(step, step, look)])
    chart = replace(counter_chart(step, look), part="lead", is_focus=True)
    as_list = Action(Message("delete.as_list", n=f"{n:,}"), "go", look.link_to(name))
    return Frame(sentences, [chart, _large(step, step, look)], actions=[as_list])


def candidate(step: DeleteCandidate, look: Look) -> Frame:
    itemset, counter, fault = step.parent.deletion(step.index)
    name = names.braced(step.setup, itemset)
    decision = Message(
        f"delete.{fault or 'large'}",
        name=name,
        count=counter,
        needed=step.cycle.needed,
        most=step.setup.most_for_itemset,
        k=step.level.k,
    )
    sentence = decision if look.over else Ask("ask.bounds", name=name, count=counter)
    return Frame([sentence], [_lined_up(step, step.parent, look), _large(step, step.parent, look)])


def _lined_up(step: Step, sweep: Delete, look: Look) -> Table:
    setup, level, done, room = step.setup, step.level, visited(step, look.over), room_for(step)
    current = None if step is sweep else step.index
    (needed, needs), *upper = bounds_of(step)
    line = Threshold(min(needed, room) / room, needs, needed_dial(step, look, room))
    thresholds = [line, *(Threshold(most / room, label) for most, label in upper)]

    def entry(index: int) -> Entry:
        itemset, counter, fault = sweep.deletion(index)
        role = judged(level, index) if index < done else Role.PLAIN
        outcome = verdict(f"delete.verdict.{fault or 'large'}", role) if index < done else ""
        return Entry(
            [
                dots.lined_up(counter, room, role, [it.at for it in thresholds]),
                str(counter),
                outcome,
            ],
            Role.CURRENT if index == current else Role.PLAIN,
            child_link(sweep)(index),
            is_focus=index == current,
            who=slots.identity(itemset, falls=role is Role.DROPPED),
        )

    return itemset_table(
        setup,
        Message("tables.candidates", k=level.k, n=sweep.size),
        level.candidates,
        look.window(f"C{level.k}", sweep.size, current or 0),
        [
            Heading(style="marks", thresholds=thresholds),
            count_heading(setup),
            Heading(style="verdict"),
        ],
        entry,
    )


def _large(step: Step, sweep: Delete, look: Look) -> Table:
    level = step.level
    kept = survivors_so_far(step, sweep, level.large_list, look.over)
    shown = look.window(f"L{level.k}", kept, 0 if step is sweep else kept - 1)
    title = (
        Message("tables.large", k=level.k, n=kept)
        if look.over or step is not sweep
        else f"L{level.k}"
    )
    return replace(counted_table(step.setup, title, level.large_list, shown), part="context")
