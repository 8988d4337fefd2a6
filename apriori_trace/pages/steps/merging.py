"""Merge: the whole list, one first itemset, and one pair."""

from dataclasses import replace

from apriori_trace.mining.items import Itemset
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.tables import (
    HIDDEN,
    Extra,
    child_link,
    itemset_table,
    shows_whole_vectors,
    verdict,
    window,
)
from apriori_trace.text import Ask, Message, Name, Text
from apriori_trace.trace.address import (
    itemset_address,
)
from apriori_trace.trace.fate import parents
from apriori_trace.trace.levels import Merge, MergeFirst, MergePair
from apriori_trace.trace.progress import merged_so_far
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Chart, Frame, Heading, Mark, Role, Row, Table
from apriori_trace.view.links import Link, to_step

ROLES = {
    None: Role.KEPT,
    "same_attribute": Role.DROPPED,
    "prefix": Role.DROPPED,
    "other_class": Role.MUTED,
}


def _worded(step: Step, key: str) -> str:
    """Baskets have no attributes to speak of."""
    return f"merge.baskets.{key}" if step.setup.data.is_baskets else f"merge.{key}"


def sweep(step: Merge, over: bool) -> Frame:
    k, made = step.level.k, len(step.level.merged)
    rule = Message(_worded(step, "rule_first" if k == 2 else "rule"), below=k - 1, shared=k - 2)
    outcome = Message("merge.gives" if made else "merge.gives_none", n=step.size, made=made, k=k)
    same_class = [Message("merge.same_class")] * step.setup.options.car
    sentences = [rule, *same_class, outcome if over else Ask("ask.merge")]
    return _merging(step, over, sentences)


def first(step: MergeFirst, over: bool) -> Frame:
    name = names.braced(step.setup, step.itemset)
    if not step.pairings:
        return _merging(step, over, [Message("merge.last", name=name)])
    if not over:
        return _merging(step, over, [Ask("ask.first", name=name)])
    made = sum(not fault for _, _, fault in step.pairings)
    sentences = [Message("merge.first", name=name, tried=step.size, made=made)]
    second, _, fault = step.pairings[-1]
    if fault == "prefix":
        sentences.append(Message("merge.first_stops", name=names.braced(step.setup, second)))
    return _merging(step, over, sentences)


def pair(step: MergePair, over: bool) -> Frame:
    setup, one = step.setup, step.parent.itemset
    other, candidate, fault = step.pairing
    prefix = setup.items.body(one)[:-1]
    key = f"merge.{fault}" if fault else _worded(step, "joined" if prefix else "joined_singles")
    both = {"one": names.braced(setup, one), "other": names.braced(setup, other)}
    outcome = Message(
        key,
        **both,
        prefix=names.listed(setup, prefix),
        other_prefix=names.listed(setup, setup.items.body(other)[:-1]),
        attribute=Name(setup.data.columns[setup.items.attribute[one[-1]]].name),
        candidate=names.braced(setup, candidate or one),
    )
    frame = _merging(step, over, [outcome if over else Ask("ask.pair", **both)])
    return replace(frame, detail=(_items if setup.is_textbook else _vectors)(step, over))


def _items(step: MergePair, over: bool) -> Table:
    """The two itemsets side by side, an item per row. All but their last items must be the same."""
    rows = []
    for place, both in enumerate(zip(step.parent.itemset, step.pairing.second, strict=True), 1):
        role = Role.PLAIN
        if over and place < len(step.parent.itemset):
            role = Role.MATCHED if len(set(both)) == 1 else Role.DROPPED
        rows.append(Row([str(place), *(Cell(names.item(step.setup, i), role) for i in both)]))
    return Table(Message("merge.items"), [Heading("", "number", 2), Heading(""), Heading("")], rows)


def _vectors(step: MergePair, over: bool) -> Table:
    """The two m_items vectors and their union, a slot per row."""
    setup, items, one = step.setup, step.items, step.parent.itemset
    other, candidate, fault = step.pairing
    used = {items.attribute[item] for item in one + other}
    shown = setup.attributes if shows_whole_vectors(setup) else sorted(used)

    def cell(itemset: Itemset, attribute: int, partner: Itemset) -> Cell:
        item = next((item for item in itemset if items.attribute[item] == attribute), None)
        if item is None:
            return Cell("-1", Role.MUTED)
        text = f"{items.label[item]} {setup.data.columns[attribute].labels[items.label[item]]}"
        if not over or itemset is candidate:
            return Cell(text)
        if item != itemset[-1]:
            return Cell(text, Role.MATCHED if item in partner[:-1] else Role.DROPPED)
        return Cell(text, Role.DROPPED if fault == "same_attribute" else Role.PLAIN)

    def union(attribute: int) -> Cell | Text:
        if not over:
            return HIDDEN
        return cell(candidate, attribute, ()) if candidate else ""

    rows = [
        Row([setup.data.columns[a].name, cell(one, a, other), cell(other, a, one), union(a)])
        for a in shown
    ]
    headings = [Heading(Message("count.slot"), width=7.4), Heading("i"), Heading("j")]
    return Table(Message("merge.vectors"), [*headings, Heading(Message("merge.union"))], rows)


def _merging(step: Step, over: bool, sentences: list[Message]) -> Frame:
    setup, level = step.setup, step.level
    sweep, first = step.within(Merge), step.within(MergeFirst)
    assert sweep
    made = merged_so_far(step, over)
    before = made if first is None else merged_so_far(step, over=False)
    j = first.index + 1 + step.index if first and isinstance(step, MergePair) else None
    tried = step.index + over if isinstance(step, MergePair) else step.size * over

    def partner(index: int) -> Extra:
        if first is None or index < first.index:
            return Extra([""], Role.MUTED if first else Role.PLAIN)
        if index == first.index:
            return Extra([Message("merge.is_first")], Role.CURRENT if j is None else Role.MATCHED)
        outcome: Cell | Text = ""
        if (turn := index - first.index - 1) < tried:
            fault = first.pairings[turn].fault
            outcome = verdict(f"merge.verdict.{fault or 'joined'}", ROLES[fault])
        return Extra([outcome], Role.CURRENT if index == j else Role.PLAIN)

    def origin(index: int) -> Link:
        return to_step(itemset_address(setup, sweep.address, *parents(level.merged[index])))

    large = itemset_table(
        setup,
        Message("tables.large", k=level.k - 1, n=sweep.size),
        sweep.itemsets,
        focus=j or (first.index if first else 0),
        headings=[Heading("", width=8.2 if first else 0.1)],
        extra=partner,
        link=child_link(sweep),
        weight=1.15,
    )
    candidates = itemset_table(
        setup,
        Message("merge.so_far" if first else "merge.merged", n=made if over or first else HIDDEN),
        level.merged,
        total=made,
        list_name=f"merged {level.k}",
        focus=made - 1 if first else 0,
        extra=lambda index: Extra([], Role.CURRENT if index >= before else Role.PLAIN),
        link=origin,
    )
    chart = _yield_chart(sweep, first, made) if over or first else None
    return Frame(sentences, [large, candidates], chart=chart)


def _yield_chart(sweep: Merge, first: MergeFirst | None, made: int) -> Chart:
    """How many of the candidates so far each first itemset has made."""
    shown = window(sweep.size, first.index if first else 0)
    starts = [
        MergeFirst(sweep.run, sweep, index).merged_before if index < sweep.size else made
        for index in range(shown.start, shown.stop + 1)
    ]
    marks = [
        Mark(
            names.brief(sweep.setup, sweep.itemsets[index]),
            index + 1,
            min(end, made) - min(begin, made),
            Role.CURRENT if first and index == first.index else Role.PLAIN,
        )
        for index, begin, end in zip(shown, starts, starts[1:], strict=False)
    ]
    return Chart(Message("merge.chart"), "bars", marks, Message("count.position"))
