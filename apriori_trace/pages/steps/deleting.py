"""Delete: the whole list, and one candidate against the bounds."""

from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.counters import counter_chart, judged
from apriori_trace.pages.parts.tables import COUNTER, Extra, child_link, itemset_table, verdict
from apriori_trace.text import Ask, Message
from apriori_trace.trace.levels import Delete, DeleteCandidate
from apriori_trace.trace.progress import survivors_so_far, visited
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Frame, Heading, Role


def bounds(step: Step) -> Message:
    needed, most = step.cycle.needed, step.setup.most_for_itemset
    if most < step.setup.data.row_count:
        return Message("delete.between", n=needed, most=most)
    return Message("delete.at_least", n=needed)


def sweep(step: Delete, over: bool) -> Frame:
    level = step.level
    if not level.candidates:
        sentences = [Message("delete.nothing", k=level.k), Message("delete.ends")]
    elif not over:
        sentences = [Ask("ask.delete", bounds=bounds(step))]
    else:
        kept, n = len(level.large), len(level.candidates)
        key = "delete.none" if not kept else "delete.all" if kept == n else "delete.some"
        sentences = [Message(key, bounds=bounds(step), kept=kept, gone=n - kept, n=n, k=level.k)]
        sentences += [] if kept else [Message("delete.ends")]
    return _deleting(step, step, over, sentences)


def candidate(step: DeleteCandidate, over: bool) -> Frame:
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
    sentence = decision if over else Ask("ask.bounds", name=name, count=counter)
    return _deleting(step, step.parent, over, [sentence])


def _deleting(step: Step, sweep: Delete, over: bool, sentences: list[Message]) -> Frame:
    setup, level, done = step.setup, step.level, visited(step, over)
    current = None if step is sweep else step.index

    def extra(index: int) -> Extra:
        _, counter, fault = sweep.deletion(index)
        key = f"delete.verdict.{fault or 'large'}"
        outcome = verdict(key, judged(level, index)) if index < done else ""
        return Extra([str(counter), outcome], Role.CURRENT if index == current else Role.PLAIN)

    def role(index: int) -> Role:
        if index < done:
            return judged(level, index)
        return Role.CURRENT if index == current else Role.PLAIN

    candidates = itemset_table(
        setup,
        Message("tables.candidates", k=level.k, n=sweep.size),
        level.candidates,
        focus=current or 0,
        headings=[
            COUNTER,
            Heading("", width=7.8 if setup.most_for_itemset < setup.data.row_count else 6),
        ],
        extra=extra,
        link=child_link(sweep),
        weight=1.3,
    )
    kept = survivors_so_far(step, sweep, level.large_list, over)
    newest = (
        kept - 1 if over and current is not None and judged(level, current) is Role.KEPT else None
    )
    large = itemset_table(
        setup,
        Message("tables.large", k=level.k, n=kept),
        level.large_list,
        total=kept,
        list_name=f"L{level.k}",
        focus=0 if current is None else kept - 1,
        headings=[COUNTER],
        extra=lambda i: Extra(
            [str(level.large[level.large_list[i]])], Role.CURRENT if i == newest else Role.PLAIN
        ),
    )
    chart = counter_chart(step, level, focus=current or 0, role=role)
    return Frame(sentences, [candidates, large], chart=chart)
