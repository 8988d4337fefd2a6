"""Prune: each candidate's subsets are looked up in the level below."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import subsets
from apriori_trace.pages.parts import names, slots
from apriori_trace.pages.parts.figure import figure
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.tables import HIDDEN, Entry, child_link, itemset_table, verdict
from apriori_trace.text import Ask, Hint, Message
from apriori_trace.trace.levels import Prune, PruneCandidate, level_below
from apriori_trace.trace.progress import visited
from apriori_trace.trace.step import Step, position
from apriori_trace.view.frame import Cell, Content, Frame, Group, Heading, Row, Stack, Table
from apriori_trace.view.marks import Role

ROWS_OF_BOXES = 10
ROWS_UNDER_THE_LEAD = 5
MOST_CHIPS_IN_BOXES = 6  # With more, a candidate's line shows only the subset that is missing.
OUTCOMES = {Role.KEPT: "prune.found", Role.DROPPED: "prune.not_found", Role.MUTED: "prune.unread"}


def sweep(step: Prune, look: Look) -> Frame:
    level = step.level
    if not level.merged:
        return Frame([Message("prune.nothing")], [figure(step, look)])
    gone = len(level.merged) - len(level.candidates)
    key = "prune.some" if gone else "prune.pairs" if level.k == 2 else "prune.none"
    key = "prune.only_one" if gone == step.size == 1 else key
    outcome = Message(key, gone=gone, n=step.size, left=len(level.candidates))
    sentences = [
        Message("prune.rule", below=level.k - 1),
        outcome if look.over else Ask("ask.prune"),
    ]
    title = Message("merge.merged", n=f"{step.size:,}")
    indices: Sequence[int]
    indices, folds = look.window("merged", step.size, size=ROWS_OF_BOXES)
    if look.over and gone and len(indices) < step.size and look.opened != "merged":
        kept = set(level.candidates)
        pruned = [index for index, itemset in enumerate(level.merged) if itemset not in kept]
        page = look.window("pruned", gone, size=ROWS_OF_BOXES)
        title = Message("prune.dropped", gone=f"{gone:,}", n=f"{step.size:,}")
        indices = pruned[page.rows.start : page.rows.stop]
        folds = [
            *page.folds,
            Cell(Hint("tables.whole_list", n=f"{step.size:,}"), link=look.link_to("merged")),
        ]
    candidates = replace(
        _candidates(step, step, look, indices, with_subsets=True),
        title=title,
        folds=folds,
        is_focus=True,
    )
    return Frame(sentences, [candidates, replace(_below(step, look, []), part="context")])


def candidate(step: PruneCandidate, look: Look) -> Frame:
    setup, missing, sweep = step.setup, step.missing, step.parent
    looked_up = list(_looked_up(sweep, step.itemset, look.over))
    name = names.braced(setup, step.itemset)
    decision = Message(
        "prune.missing" if missing else "prune.stays",
        name=name,
        subset=names.braced(setup, missing or step.itemset),
        n=len(looked_up),
        below=step.level.k - 1,
    )
    plan = slots.plan_for(setup, step.itemset)
    outcome = _verdict(sweep, step.itemset) if look.over else ""
    whole = slots.in_slots(setup, plan, step.itemset)
    rows = [
        Row(
            [Message("count.candidate"), whole, outcome],
            Role.CURRENT,
            is_focus=True,
            items=step.itemset,
        )
    ]
    for subset, role in looked_up:
        marked = dict.fromkeys(subset if role is Role.DROPPED else (), role)
        found = verdict(OUTCOMES[role], role, below=step.level.k - 1) if look.over else HIDDEN
        cells: list[Content] = [
            Message("prune.subset"),
            slots.in_slots(setup, plan, subset, marked),
            found,
        ]
        rows.append(Row(cells, is_focus=role is Role.DROPPED, items=subset))
    headings = [Heading(style="label"), slots.heading(setup, plan), Heading(style="verdict")]
    lead = Table("", headings, rows, slot_widths=plan.widths, part="lead")
    shown = look.window("merged", sweep.size, step.index, ROWS_UNDER_THE_LEAD)
    candidates = replace(
        _candidates(step, sweep, look, shown.rows), folds=shown.folds, part="context"
    )
    below = _below(step, look, [subset for subset, role in looked_up if role is Role.KEPT])
    return Frame(
        [decision if look.over else Ask("ask.lookup", name=name)],
        [Stack([lead, candidates]), below],
    )


def _looked_up(sweep: Prune, itemset: Itemset, is_decided: bool) -> Iterator[tuple[Itemset, Role]]:
    """Its subsets, each found, missing, or not read because an earlier one was missing."""
    role, missing = Role.KEPT if is_decided else Role.PLAIN, sweep.missing(itemset)
    for subset in subsets(itemset, sweep.items.class_places):
        if is_decided and subset == missing:
            yield subset, Role.DROPPED
            role = Role.MUTED
        else:
            yield subset, role


def _verdict(sweep: Prune, itemset: Itemset) -> Cell:
    return (
        verdict("tables.pruned", Role.PRUNED)
        if sweep.missing(itemset)
        else verdict("tables.kept", Role.KEPT)
    )


def _candidates(
    step: Step, sweep: Prune, look: Look, indices: Sequence[int], with_subsets: bool = False
) -> Table:
    setup, done = step.setup, visited(step, look.over)

    def entry(index: int) -> Entry:
        itemset, is_decided = sweep.itemsets[index], index < done
        boxes = [
            Cell(names.bare(setup, subset), role)
            for subset, role in _looked_up(sweep, itemset, is_decided)
        ]
        if len(boxes) * (len(itemset) - 1) > MOST_CHIPS_IN_BOXES or not slots.whole_plan(setup):
            boxes = [box for box in boxes if box.role is Role.DROPPED]
        cells: list[Content] = [Group(boxes, is_boxed=True)] if with_subsets else []
        return Entry(
            [*cells, _verdict(sweep, itemset) if is_decided else ""],
            Role.CURRENT if step is not sweep and index == step.index else Role.PLAIN,
            child_link(sweep)(index),
            who=slots.identity(itemset, falls=is_decided and bool(sweep.missing(itemset))),
        )

    headings = [Heading(Message("prune.subsets", below=step.level.k - 1))] * with_subsets
    title = Message("merge.merged", n=f"{sweep.size:,}")
    has_room = not with_subsets or setup.data.is_baskets
    return itemset_table(
        setup,
        title,
        sweep.itemsets,
        indices,
        [*headings, Heading(style="verdict")],
        entry,
        in_slots=has_room,
    )


def _below(step: Step, look: Look, found: Sequence[Itemset]) -> Table:
    below = level_below(step)
    places = [position(step.items, below.large_list, subset) for subset in found]
    return itemset_table(
        step.setup,
        Message("tables.large", k=below.k, n=len(below.large)),
        below.large_list,
        look.window(f"L{below.k}", len(below.large), next(iter(places), 0) or 0),
        entry=lambda index: Entry(role=Role.MATCHED if index in places else Role.PLAIN),
        in_slots=False,
    )
