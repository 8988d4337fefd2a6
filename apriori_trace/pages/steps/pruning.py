"""Prune: the whole list, and the subsets of one candidate."""

from dataclasses import replace

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import subsets
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.tables import HIDDEN, Extra, child_link, itemset_table, verdict
from apriori_trace.text import Ask, Message, Text
from apriori_trace.trace.levels import Prune, PruneCandidate, level_below
from apriori_trace.trace.progress import survivors_so_far, visited
from apriori_trace.trace.step import Step, position
from apriori_trace.view.frame import Cell, Chart, Frame, Heading, Mark, Role, Row, Table


def sweep(step: Prune, over: bool) -> Frame:
    level = step.level
    gone = len(level.merged) - len(level.candidates)
    rule = Message("prune.rule", below=level.k - 1)
    if not level.merged:
        sentences = [Message("prune.nothing")]
    elif not over:
        sentences = [rule, Ask("ask.prune")]
    else:
        key = "prune.some" if gone else "prune.pairs" if level.k == 2 else "prune.none"
        key = "prune.only_one" if gone == step.size == 1 else key
        sentences = [rule, Message(key, gone=gone, n=step.size, left=len(level.candidates))]
    return _pruning(step, step, over, sentences, [])


def candidate(step: PruneCandidate, over: bool) -> Frame:
    setup, missing = step.setup, step.missing
    every = list(subsets(step.itemset, setup.items.class_places))
    looked_up = every[: every.index(missing) + 1] if missing else every

    def outcome(subset: Itemset) -> Cell | Text:
        if not over:
            return HIDDEN
        if subset not in looked_up:
            return verdict("prune.unread", Role.MUTED)
        if subset == missing:
            return verdict("prune.not_found", Role.DROPPED)
        return verdict("prune.found", Role.MATCHED)

    name = names.braced(setup, step.itemset)
    decision = Message(
        "prune.missing" if missing else "prune.stays",
        name=name,
        subset=names.braced(setup, missing or step.itemset),
        n=len(every),
        below=step.level.k - 1,
    )
    sentence = decision if over else Ask("ask.lookup", name=name)
    frame = _pruning(step, step.parent, over, [sentence], looked_up if over else [])
    rows = [Row([names.bare(setup, subset), outcome(subset)]) for subset in every]
    title = Message("prune.subsets", below=step.level.k - 1)
    return replace(frame, detail=Table(title, [Heading(""), Heading("", width=6.4)], rows))


def _pruning(
    step: Step, sweep: Prune, over: bool, sentences: list[Message], found: list[Itemset]
) -> Frame:
    setup, level, below, done = step.setup, step.level, level_below(step), visited(step, over)
    current = None if step is sweep else step.index

    def extra(index: int) -> Extra:
        outcome: Cell | Text = ""
        if index < done and sweep.missing(level.merged[index]):
            outcome = verdict("tables.pruned", Role.PRUNED)
        elif index < done:
            outcome = verdict("tables.kept", Role.KEPT)
        return Extra([outcome], Role.CURRENT if index == current else Role.PLAIN)

    places = [position(setup.items, below.large_list, subset) for subset in found]
    large = itemset_table(
        setup,
        Message("tables.large", k=below.k, n=len(below.large)),
        below.large_list,
        focus=next((place for place in reversed(places) if place is not None), 0),
        extra=lambda index: Extra([], Role.MATCHED if index in places else Role.PLAIN),
    )
    candidates = itemset_table(
        setup,
        Message("merge.merged", n=sweep.size),
        level.merged,
        focus=current or 0,
        headings=[Heading("", width=5.4)],
        extra=extra,
        link=child_link(sweep),
        weight=1.4,
    )
    kept = survivors_so_far(step, sweep, level.candidates, over)
    marks = [
        Mark(Message("tables.kept"), 1, kept, Role.KEPT),
        Mark(Message("tables.pruned"), 2, done - kept, Role.PRUNED),
        Mark(Message("prune.waiting"), 3, sweep.size - done, Role.MUTED),
    ]
    chart = Chart(Message("prune.chart"), "bars", marks, highest=sweep.size)
    return Frame(sentences, [large, candidates], chart=chart)
