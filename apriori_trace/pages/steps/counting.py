"""The singletons, and counting: the whole scan, one row, and one counter."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.counters import counter_chart
from apriori_trace.pages.parts.data_table import data_table, is_mostly_baskets
from apriori_trace.pages.parts.tables import (
    COUNTER,
    HIDDEN,
    Extra,
    child_link,
    edges,
    itemset_table,
    shows_whole_vectors,
    verdict,
    window,
    yes_or_no,
)
from apriori_trace.text import Ask, Message, Name, Text
from apriori_trace.trace.levels import Count, CountCounter, CountRow, Slot
from apriori_trace.trace.progress import rows_seen
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Frame, Heading, Role, Row, Table
from apriori_trace.view.links import Link
from apriori_trace.why.vocabulary import item_name

SLOT_ROLES = {"same": Role.MATCHED, "different": Role.DROPPED, "missing": Role.DROPPED}


def singletons(step: Step, over: bool) -> Frame:
    setup, level = step.setup, step.level
    key = "count.singletons_class" if setup.options.car else "count.singletons"
    sentences = [Message(key, n=len(level.merged))]
    if setup.skips_first_labels:
        sentences.append(Message("count.zero"))
    elif level.merged and not setup.is_textbook:
        first = level.merged[0]
        vector = names.vector(setup, first)
        sentences.append(Message("count.vector", vector=vector, name=names.item(setup, first[-1])))
    total = len(level.merged) * over
    title = Message("tables.candidates", k=1, n=total if over else HIDDEN)
    made = itemset_table(setup, title, level.merged, total=total, vectors=not setup.is_textbook)
    chart = counter_chart(step, level, counter=lambda _: 0, role=lambda _: Role.PLAIN)
    return Frame(
        sentences if over else [Ask("ask.singletons")],
        [data_table(setup) if setup.is_textbook else _header(setup), made],
        chart=chart if over else None,
    )


def _header(setup: Setup) -> Table:
    attributes = [setup.data.columns[attribute] for attribute in setup.items.slots]
    shown = window(len(attributes))
    rows = [
        Row([str(slot), attributes[slot].name, _indexed(attributes[slot].labels)]) for slot in shown
    ]
    headings = [
        Heading(Message("count.slot"), "number"),
        Heading(Message("tables.attribute")),
        Heading(Message("count.indexed_labels")),
    ]
    return Table(Message("count.header"), headings, rows, *edges(shown, len(attributes)))


def _indexed(labels: tuple[str, ...]) -> str:
    text = ",  ".join(f"{index}: {label}" for index, label in enumerate(labels[:12]))
    return text + (", …" if len(labels) > 12 else "")


def scan(step: Count, over: bool) -> Frame:
    level, rows = step.level, step.setup.data.row_count
    n = len(level.candidates)
    if not n:
        sentences = [Message("count.nothing", k=level.k)]
    elif over:
        top = max(range(n), key=level.counters.__getitem__)
        name: Text = names.braced(step.setup, level.candidates[top])
        if others := level.counters.count(level.counters[top]) - 1:
            name = Message("count.and_others", name=name, n=others)
        key = "count.highest_class" if step.setup.options.car else "count.highest"
        sentences = [
            Message("count.scan", rows=rows, n=n, calls=f"{rows * n:,}"),
            Message(key, name=name, count=level.counters[top]),
        ]
    else:
        name = names.braced(step.setup, level.candidates[0])
        sentences = [Ask("ask.scan", rows=rows, name=name)]
    data = data_table(step.setup, link=child_link(step) if n else lambda row: None)
    return _counting(step, over, sentences, data)


def row(step: CountRow, over: bool) -> Frame:
    setup, candidates = step.setup, step.level.candidates
    sentences: list[Message] = [Ask("ask.row", row=step.number)]
    if over:
        hits = [one for one in candidates if step.present.issuperset(setup.items.body(one))]
        listed: list[Text] = [
            names.braced(setup, hit) for hit in hits[: 3 if len(hits) == 3 else 2]
        ]
        key = "count.row_none" if not hits else "count.row" if len(hits) <= 3 else "count.row_many"
        sentences = [Message(key, row=step.number, hits=len(hits), n=len(candidates), names=listed)]
        if hits and setup.options.car:
            sentences.append(
                Message("count.row_class", n=sum(hit[0] in step.present for hit in hits))
            )
    data = data_table(setup, current=step.index, link=_row_link(step))
    return _counting(step, over, sentences, data)


def counter(step: CountCounter, over: bool) -> Frame:
    setup, row = step.setup, step.parent
    roles = {s.attribute: SLOT_ROLES[s.outcome] for s in step.slots if s.outcome in SLOT_ROLES}
    data = data_table(
        setup,
        current=row.index,
        stressed=[setup.items.attribute[item] for item in step.itemset],
        roles=lambda index: roles if over and index == row.index else {},
        link=_row_link(row),
    )
    if not over:
        question = Ask("ask.counter", row=row.number, name=names.braced(setup, step.itemset))
        frame = _counting(step, over, [question], data)
    else:
        failure = next((s for s in step.slots if s.outcome in ("different", "missing")), None)
        sentences = [_failure(step, failure)] if failure else _success(step)
        frame = _counting(step, over, sentences, data)
    return replace(frame, detail=(_subset_table if setup.is_textbook else _slot_table)(step, over))


def _row_link(row: CountRow) -> Callable[[int], Link]:
    assert row.parent
    return child_link(row.parent)


def _success(step: CountCounter) -> list[Message]:
    setup, row = step.setup, step.parent
    body = setup.items.body(step.itemset)
    before = setup.items.count(body, row.index)
    has = Message(
        "count.up", row=row.number, items=names.listed(setup, body), old=before, new=before + 1
    )
    if not setup.options.car:
        return [has]
    key = "count.class_up" if step.itemset[0] in row.present else "count.class_stays"
    support = setup.items.count(step.itemset, row.number)
    return [has, Message(key, label=names.item(setup, step.itemset[0]), n=support)]


def _failure(step: CountCounter, slot: Slot) -> Message:
    setup, row = step.setup, step.parent
    column = setup.data.columns[slot.attribute]
    absent = "count.not_bought" if column.is_basket_item else "count.missing"
    return Message(
        absent if slot.outcome == "missing" else "count.different",
        row=row.number,
        attribute=Name(column.name),
        found=Name(item_name(setup.data, (slot.attribute, slot.found))),
        wanted=Name(item_name(setup.data, (slot.attribute, slot.wanted))),
        name=names.braced(setup, step.itemset),
        n=setup.items.count(setup.items.body(step.itemset), row.index),
    )


def _subset_table(step: CountCounter, over: bool) -> Table:
    rows = [
        Row([names.item(step.setup, item), yes_or_no(item in step.parent.present) if over else ""])
        for item in step.itemset
    ]
    title = Message("count.in_row", row=step.parent.number)
    return Table(title, [Heading(""), Heading("", width=5)], rows)


def _slot_table(step: CountCounter, over: bool) -> Table:
    columns = step.setup.data.columns
    every_slot = shows_whole_vectors(step.setup)
    rows = []
    for attribute, wanted, found, outcome in step.slots:
        if not every_slot and wanted == -1:
            continue
        labels = columns[attribute].labels
        role = SLOT_ROLES.get(outcome, Role.MUTED)
        cells: list[Cell | Text] = [
            columns[attribute].name,
            "-1" if wanted == -1 else f"{wanted} {labels[wanted]}",
            "?" if found == -1 else f"{found} {labels[found]}",
            verdict(f"count.outcome.{outcome}", role) if over else "",
        ]
        rows.append(Row(cells, Role.MUTED if wanted == -1 else Role.PLAIN))
    headings = [
        Heading(Message("count.slot"), width=6.9),
        Heading("m_items"),
        Heading(Message("count.the_row")),
        Heading("", width=5),
    ]
    return Table(Message("count.slots" if every_slot else "count.used_slots"), headings, rows)


def _counting(step: Step, over: bool, sentences: Sequence[Text], data: Table) -> Frame:
    """The picture that the three grains of counting share."""
    setup, level, items = step.setup, step.level, step.items
    current = step.index if isinstance(step, CountCounter) else None
    row = step.within(CountRow)

    def now(index: int) -> int:
        return items.count(level.candidates[index], rows_seen(step, index, over))

    def cell(index: int, itemset: Itemset) -> Cell:
        new = items.count(itemset, rows_seen(step, index, over))
        rose = row is not None and new > items.count(itemset, row.index)
        return Cell(f"{new - 1} → {new}", Role.MATCHED) if rose else Cell(str(new))

    def role(index: int) -> Role:
        if index == current:
            return Role.CURRENT
        return cell(index, level.candidates[index]).role

    def extra(index: int) -> Extra:
        itemset = level.candidates[index]
        counted = [items.body(itemset), itemset] if setup.options.car else [itemset]
        cells = [cell(index, one) for one in counted]
        return Extra(cells, Role.CURRENT if index == current else Role.PLAIN)

    width = 3.2 + 1.1 * len(str(setup.data.row_count))
    headings = [COUNTER._replace(width=width)]
    if setup.options.car:
        headings.append(Heading(Message("count.with_class"), "number", width))
    candidates = itemset_table(
        setup,
        Message("tables.candidates", k=level.k, n=len(level.candidates)),
        level.candidates,
        focus=current or 0,
        headings=headings,
        extra=extra,
        link=child_link(row) if row else lambda index: None,
        vectors=shows_whole_vectors(setup) and not (setup.options.car or is_mostly_baskets(setup)),
        brief=level.k > 1,
        weight=1.1,
    )
    # A fixed axis would give the final counters away while the class is still guessing them.
    highest = None if over or row else setup.data.row_count
    chart = counter_chart(step, level, focus=current or 0, counter=now, role=role, highest=highest)
    return Frame(sentences, [data, candidates], chart=chart)
