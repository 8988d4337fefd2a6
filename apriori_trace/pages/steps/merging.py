"""Merge: the whole list, one first itemset, and one pair."""

from dataclasses import replace

from apriori_trace.mining.items import Itemset
from apriori_trace.pages.parts import names, slots
from apriori_trace.pages.parts.look import ROWS, Look
from apriori_trace.pages.parts.tables import NUMBER, Entry, child_link, itemset_table, verdict
from apriori_trace.text import Ask, Hint, Message, Name, Text
from apriori_trace.trace.address import itemset_address
from apriori_trace.trace.fate import parents
from apriori_trace.trace.levels import Merge, MergeFirst, MergePair
from apriori_trace.trace.progress import merged_so_far
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Content, Frame, Heading, Row, Stack, Table
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Identity, Remark, Role

ROWS_UNDER_THE_LEAD = 5
ROLES = {
    None: Role.KEPT,
    "same_attribute": Role.DROPPED,
    "prefix": Role.DROPPED,
    "other_class": Role.MUTED,
}


def _worded(step: Step, key: str) -> str:
    """Baskets have no attributes to speak of."""
    return f"merge.baskets.{key}" if step.setup.data.is_baskets else f"merge.{key}"


def sweep(step: Merge, look: Look) -> Frame:
    k, made = step.level.k, len(step.level.merged)
    rule = Message(_worded(step, "rule_first" if k == 2 else "rule"), below=k - 1)
    outcome = Message("merge.gives" if made else "merge.gives_none", n=step.size, made=made, k=k)
    same_class = [Message("merge.same_class")] * step.setup.options.car
    sentences = [rule, *same_class, outcome if look.over else Ask("ask.merge")]
    large = _large(step, look)
    if not look.over or not made:
        return Frame(sentences, [replace(large, is_focus=True)])
    children = _children(step, look, Message("merge.merged", n=f"{made:,}"), range(made))
    return Frame(sentences, [replace(large, part="context"), children])


def first(step: MergeFirst, look: Look) -> Frame:
    name = names.braced(step.setup, step.itemset)
    made = range(step.merged_before, step.merged_after(step.size * look.over))
    sentences = [Message("merge.first", name=name, tried=step.size, made=len(made))]
    if not step.pairings:
        sentences = [Message("merge.last", name=name)]
    elif not look.over:
        sentences = [Ask("ask.first", name=name)]
    elif step.pairings[-1].fault == "prefix":
        stop = names.braced(step.setup, step.pairings[-1].second)
        sentences.append(Message("merge.first_stops", name=stop))
    children = _children(
        step, look, Message("merge.from_first", n=len(made) if look.over else "?"), made
    )
    return Frame(sentences, [_large(step, look), replace(children, is_focus=False, part="context")])


def pair(step: MergePair, look: Look) -> Frame:
    setup, one = step.setup, step.parent.itemset
    other, candidate, fault = step.pairing
    prefix = setup.items.body(one)[:-1]
    both = {"one": names.braced(setup, one), "other": names.braced(setup, other)}
    outcome = Message(
        f"merge.{fault}" if fault else _worded(step, "joined" if prefix else "joined_singles"),
        **both,
        prefix=names.listed(setup, prefix),
        other_prefix=names.listed(setup, setup.items.body(other)[:-1]),
        attribute=Name(setup.data.columns[setup.items.attribute[one[-1]]].name),
        candidate=names.braced(setup, candidate or one),
    )
    made, merged = merged_so_far(step, look.over), step.level.merged
    newest = made - 1 if look.over and not fault else None
    so_far = itemset_table(
        setup,
        Message("merge.so_far", n=f"{made:,}"),
        merged,
        look.window("merged", made, made - 1, ROWS_UNDER_THE_LEAD),
        entry=lambda index: Entry(
            role=Role.CURRENT if index == newest else Role.PLAIN, who=_born(merged[index])
        ),
    )
    return Frame(
        [outcome if look.over else Ask("ask.pair", **both)],
        [_large(step, look), Stack([_joining(step, look), replace(so_far, part="context")])],
    )


def _born(candidate: Itemset) -> Identity:
    return slots.identity(candidate, *parents(candidate))


def _in_lead(itemset: Itemset, *parents: Itemset) -> Identity:
    """The large copy of an itemset. The two that are compared come out of the list."""
    key, sources, _ = slots.identity(itemset, *parents)
    return Identity(f"lead{key}", tuple(f"lead{it}" if it != key else it for it in sources))


def _compared(step: MergePair) -> dict[int, Role]:
    """The items that decide whether the two join."""
    one, (other, _, fault) = step.parent.itemset, step.pairing
    if fault == "other_class":
        return dict.fromkeys((one[0], other[0]), Role.DROPPED)
    marked: dict[int, Role] = {}
    for mine, theirs in zip(one[:-1], other[:-1], strict=True):
        marked |= dict.fromkeys((mine, theirs), Role.MATCHED if mine == theirs else Role.DROPPED)
        if mine != theirs:
            break
    return marked | dict.fromkeys(
        (one[-1], other[-1]) if fault == "same_attribute" else (), Role.DROPPED
    )


def _joining(step: MergePair, look: Look) -> Table:
    """Two rows drop into a third."""
    setup, one = step.setup, step.parent.itemset
    other, candidate, fault = step.pairing
    plan, marked = slots.plan_for(setup, one, other), _compared(step) if look.over else {}
    rows = [
        Row(
            [
                Message(f"merge.{label}"),
                slots.in_slots(setup, plan, itemset, marked, _in_lead(itemset, itemset)),
            ],
            is_focus=True,
            items=itemset,
        )
        for label, itemset in (("i", one), ("j", other))
    ]
    outcome: Content = "?"
    below: list[Content] = [slots.under(plan, lambda _: None)] * 3
    if look.over:
        why = fault or ("joined" if setup.items.body(one)[:-1] else "joined_singles")
        outcome = verdict(f"merge.because.{why}", ROLES[fault])
    if look.over and not fault:
        used = {setup.items.attribute[item] for item in candidate}
        born = _in_lead(candidate, one, other)
        below = [
            slots.under(plan, lambda attribute: Remark("↓") if attribute in used else None),
            slots.in_slots(setup, plan, candidate, who=born),
            slots.m_items(setup, plan, candidate),
        ]
    joins = look.over and not fault
    rows += [
        Row(["", outcome]),
        Row(["", below[0]]),
        Row([Message("count.candidate") if joins else "", below[1]]),
    ]
    if not setup.is_textbook:
        rows.append(Row(["m_items" if joins else "", below[2]], Role.MUTED))
    return Table(
        "",
        [Heading(style="label"), slots.heading(setup, plan)],
        rows,
        slot_widths=plan.widths,
        is_aligned=True,
        part="lead",
    )


def _large(step: Step, look: Look) -> Table:
    """The list that is merged. Once a first itemset is taken, each partner has its verdict."""
    sweep, first = step.within(Merge), step.within(MergeFirst)
    assert sweep
    j = first.index + 1 + step.index if first and isinstance(step, MergePair) else None
    tried = step.index + look.over if isinstance(step, MergePair) else step.size * look.over

    def entry(index: int) -> Entry:
        link = child_link(sweep)(index)
        if first is None:
            return Entry(link=link)
        if index == first.index:
            return Entry([""], Role.CURRENT, link, is_focus=j is None, label=Message("merge.i"))
        outcome: Cell | Text = ""
        if 0 <= (turn := index - first.index - 1) < tried:
            fault, link = first.pairings[turn].fault, child_link(first)(turn)
            outcome = verdict(f"merge.verdict.{fault or 'joined'}", ROLES[fault])
        elif turn >= tried == first.size:
            outcome = verdict("merge.skipped", Role.MUTED)
        if index == j:
            return Entry([outcome], Role.CURRENT, link, label=Message("merge.j"))
        return Entry([outcome], Role.MUTED if index < first.index else Role.PLAIN, link)

    k, name = step.level.k - 1, f"L{step.level.k - 1}"
    indices, folds = look.window(name, sweep.size, j or (first.index if first else 0))
    if (
        first and j is None and look.opened != name and sweep.size > ROWS
    ):  # Its partners come after it.
        indices = range(first.index, min(first.index + ROWS, sweep.size))
        folds = [Cell(Hint("tables.whole_list", n=f"{sweep.size:,}"), link=look.link_to(name))]
    title = Message("tables.large", k=k, n=sweep.size)
    table = itemset_table(
        step.setup, title, sweep.itemsets, indices, [Heading(style="verdict")] * bool(first), entry
    )
    return replace(table, folds=folds)


def _children(step: Step, look: Look, title: Text, made: range) -> Table:
    """Each candidate beside the two itemsets that made it."""
    setup, sweep = step.setup, step.within(Merge)
    assert sweep
    shown = look.window("merged", len(made))
    rows = []
    for index in made[shown.rows.start : shown.rows.stop]:
        candidate = step.level.merged[index]
        one, other = parents(candidate)
        shared = dict.fromkeys(one[:-1], Role.MATCHED)
        cells: list[Content] = [
            str(index - made.start + 1),
            slots.run_on(setup, one, shared),
            Cell("+", Role.MUTED),
            slots.run_on(setup, other, shared),
            Cell("→", Role.MUTED),
            slots.run_on(setup, candidate, who=_born(candidate)),
        ]
        rows.append(
            Row(
                cells,
                link=to_step(itemset_address(setup, sweep.address, one, other)),
                items=candidate,
            )
        )
    start = Heading(Message("merge.same_start") if rows and step.level.k > 2 else "")
    return Table(title, [NUMBER, start, *[Heading()] * 4], rows, shown.folds, is_focus=True)
