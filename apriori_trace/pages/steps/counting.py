"""Counting: the whole scan, one row, and one counter."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from apriori_trace.mining.items import Itemset
from apriori_trace.pages.parts import dots, names, slots
from apriori_trace.pages.parts.counters import counter_chart
from apriori_trace.pages.parts.data_table import basket, data_table
from apriori_trace.pages.parts.look import ROWS, Look, Window
from apriori_trace.pages.parts.tables import Entry, child_link, counted_table, itemset_table
from apriori_trace.text import Ask, Message, Name, Text
from apriori_trace.trace.address import itemset_address
from apriori_trace.trace.levels import Count, CountCounter, CountRow, Slot
from apriori_trace.trace.progress import rows_seen
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Action, Cell, Content, Frame, Heading, Row, Stack, Table
from apriori_trace.view.links import Link, place, to_step
from apriori_trace.view.marks import Remark, Role

ROWS_UNDER_THE_LEAD = 8
ROWS_UNDER_THE_ROW = 10
ROOM_FOR_THE_ROW = 160  # in ems. A row that is too wide for slots runs on over a few lines.
OUTCOME_ROLES = {"same": Role.KEPT, "different": Role.DROPPED, "missing": Role.DROPPED}


def to_follow(step: Step) -> Link:
    """From this step on, Next goes to the same counter in the next row."""
    return Link(place(step=step.address, follow=1))


def scan(step: Count, look: Look) -> Frame:
    setup, level, rows = step.setup, step.level, step.setup.data.row_count
    n = len(level.candidates)
    data = data_table(setup, look, link=child_link(step) if n else lambda row: None)
    if not n:
        return Frame(
            [Message("count.nothing", k=level.k)], [replace(data, part="main", is_focus=True)]
        )
    shown = look.window(f"C{level.k}", n)
    candidates = replace(_candidates(step, look, shown), is_focus=True)
    if not look.over:
        question = Ask("ask.scan", rows=rows, name=names.braced(setup, level.candidates[0]))
        return Frame([question], [data, candidates])
    top = max(range(n), key=level.counters.__getitem__)
    name: Text = names.braced(setup, level.candidates[top])
    if others := level.counters.count(level.counters[top]) - 1:
        name = Message("count.and_others", name=name, n=others)
    sentences = [
        Message("count.scan", rows=rows, n=n, calls=f"{rows * n:,}"),
        Message(
            "count.highest_class" if setup.options.car else "count.highest",
            name=name,
            count=level.counters[top],
        ),
    ]
    if n <= ROWS or look.least_rows:
        return Frame(sentences, [data, candidates])
    listed = counted_table(setup, candidates.title, level.candidates, shown)
    linked = [
        row._replace(link=full.link) for row, full in zip(listed.rows, candidates.rows, strict=True)
    ]
    chart = replace(counter_chart(step, look), part="lead", is_focus=True)
    return Frame(sentences, [chart, replace(listed, rows=linked, part="context")])


def row(step: CountRow, look: Look) -> Frame:
    """The row lies above the candidates that it raises. The others are folded away."""
    setup, candidates, name = step.setup, step.level.candidates, f"C{step.level.k}"
    hits = [i for i, one in enumerate(candidates) if step.present.issuperset(setup.items.body(one))]
    sentences = _row_sentences(step, hits) if look.over else [Ask("ask.row", row=step.number)]
    if look.over and hits and look.opened != name and not look.least_rows:
        page = look.window("raised", len(hits), size=ROWS_UNDER_THE_ROW)
        indices: Sequence[int] = hits[page.rows.start : page.rows.stop]
        rest = Message("count.unmoved", n=len(candidates) - len(hits))
        folds = page.folds + [Cell(rest, link=look.link_to(name))] * (len(hits) < len(candidates))
    else:
        indices, folds = look.window(name, len(candidates), size=ROWS_UNDER_THE_ROW)
    table = _candidates(step, look, indices)
    if plan := slots.whole_plan(setup):
        held: Content = slots.row_in_slots(setup, plan, step.index)
    else:
        stressed = tuple({item for index in indices for item in candidates[index]} & step.present)
        held = basket(setup, tuple(sorted(step.present)), stressed, {}, ROOM_FOR_THE_ROW)
    top = Row([Message("count.the_row", n=step.number), held], Role.CURRENT, is_focus=True)
    lead = replace(table, rows=[top, *table.rows], folds=folds, part="lead")
    return Frame(sentences, [_data(step, look, (), {}), lead] if plan else [lead])


def _row_sentences(step: CountRow, hits: Sequence[int]) -> list[Message]:
    setup, candidates = step.setup, step.level.candidates
    key = "count.row" if hits else "count.row_none"
    sentences = [Message(key, row=step.number, hits=len(hits), n=len(candidates))]
    if hits and setup.options.car:
        sentences.append(
            Message("count.row_class", n=sum(candidates[i][0] in step.present for i in hits))
        )
    return sentences


def counter(step: CountCounter, look: Look) -> Frame:
    setup, row = step.setup, step.parent
    failure = next((slot for slot in step.slots if slot.outcome in ("different", "missing")), None)
    sentences = [_failure(step, failure)] if failure else _success(step)
    marked = _compared(step) if look.over else {}
    if not look.over:
        sentences = [Ask("ask.counter", row=row.number, name=names.braced(setup, step.itemset))]
    shown = look.window(f"C{step.level.k}", row.size, step.index, ROWS_UNDER_THE_LEAD)
    actions = [Action(Message("count.follow"), "go", to_follow(step))]
    if look.follows:
        actions = [Action(Message("count.unfollow"), "go", to_step(step.address), is_main=True)]

    def link(index: int) -> Link:
        assert row.parent
        there = itemset_address(setup, row.parent.child(index).address, step.itemset)
        return Link(place(step=there, follow=int(look.follows)))

    data = _data(row, look, step.itemset, marked, link)
    picture = Stack([_comparison(step, look, marked), _candidates(step, look, shown)])
    return Frame(sentences, [data, picture], actions=actions)


def _compared(step: CountCounter) -> dict[int, Role]:
    """The items that containedBy has looked at, in the candidate and in the row."""
    numbers = step.items.numbers
    marked: dict[int, Role] = {}
    for attribute, wanted, found, outcome in _slots(step):
        if outcome in OUTCOME_ROLES:
            role = Role.MATCHED if outcome == "same" else Role.DROPPED
            marked |= {numbers[attribute, label]: role for label in (wanted, found) if label != -1}
    return marked


def _slots(step: CountCounter) -> list[Slot]:
    return [slot for slot in step.slots if slot.wanted != -1]


def _comparison(step: CountCounter, look: Look, marked: slots.Marked) -> Table:
    """containedBy: the candidate is laid under the row."""
    setup, row = step.setup, step.parent
    plan = slots.plan_for(setup, step.itemset)
    outcomes = {slot.attribute: slot.outcome for slot in _slots(step) if look.over}

    def remark(attribute: int) -> Remark | None:
        outcome = outcomes.get(attribute)
        return (
            Remark(Message(f"count.outcome.{outcome}"), OUTCOME_ROLES.get(outcome, Role.MUTED))
            if outcome
            else None
        )

    rows = [
        Row(
            [
                Message("count.the_row", n=row.number),
                slots.row_in_slots(setup, plan, row.index, marked),
            ],
            is_focus=True,
        ),
        Row(
            [Message("count.candidate"), slots.in_slots(setup, plan, step.itemset, marked)],
            is_focus=True,
            items=step.itemset,
        ),
        Row(["", slots.under(plan, remark)]),
    ]
    if not setup.is_textbook:
        rows.insert(2, Row(["m_items", slots.m_items(setup, plan, step.itemset)], Role.MUTED))
    heading = slots.heading(setup, plan)
    return Table(
        "",
        [Heading(style="label"), heading],
        rows,
        slot_widths=plan.widths,
        is_aligned=True,
        part="lead",
    )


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
    column, numbers = setup.data.columns[slot.attribute], setup.items.numbers
    absent = "count.not_bought" if column.is_basket_item else "count.missing"
    return Message(
        absent if slot.outcome == "missing" else "count.different",
        row=row.number,
        attribute=Name(column.name),
        found="" if slot.found == -1 else names.item(setup, numbers[slot.attribute, slot.found]),
        wanted=names.item(setup, numbers[slot.attribute, slot.wanted]),
        name=names.braced(setup, step.itemset),
        n=setup.items.count(setup.items.body(step.itemset), row.index),
    )


def _data(
    row: CountRow,
    look: Look,
    stressed: Itemset,
    marked: slots.Marked,
    link: Callable[[int], Link] | None = None,
) -> Table:
    assert row.parent
    return data_table(
        row.setup,
        look,
        current=row.index,
        stressed=stressed,
        marked=lambda index: marked if index == row.index else {},
        link=link or child_link(row.parent),
    )


def _candidates(step: Step, look: Look, shown: Window | Sequence[int]) -> Table:
    """Each candidate with a dot for every row, and its counter."""
    setup, level, items = step.setup, step.level, step.items
    row = step.within(CountRow)
    first_row = row or step.child(0)
    rows = dots.horizon(setup, row.number) if row else setup.data.row_count

    def entry(index: int) -> Entry:
        itemset, seen = level.candidates[index], rows_seen(step, index, look.over)
        is_current = isinstance(step, CountCounter) and index == step.index
        is_now = look.over and (is_current or step is row)

        def counter(counted: Itemset) -> Cell:
            new = items.count(counted, seen)
            rose = is_now and new > items.count(counted, seen - 1)
            return Cell(f"{new - 1} → {new}", Role.MATCHED) if rose else Cell(str(new))

        counted = [items.body(itemset), itemset] if setup.options.car else [itemset]
        cells: list[Content] = [
            dots.scanned(setup, itemset, seen, rows, is_now),
            *map(counter, counted),
        ]
        return Entry(
            cells, Role.CURRENT if is_current else Role.PLAIN, to_follow(first_row.child(index))
        )

    has_halves = setup.options.car and rows <= dots.MOST_DOTS
    headings = [
        Heading(Message("count.rows_half" if has_halves else "count.rows", n=f"{rows:,}"), "marks"),
        Heading(Message("tables.counter"), "number"),
        *[Heading(Message("count.with_class"), "number")] * setup.options.car,
    ]
    title = Message("tables.candidates", k=level.k, n=len(level.candidates))
    return itemset_table(setup, title, level.candidates, shown, headings, entry)
