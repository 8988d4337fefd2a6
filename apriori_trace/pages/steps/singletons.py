"""The first candidates come out of the header: one for each label."""

from collections.abc import Sequence
from dataclasses import replace

from apriori_trace.mining.prepare import Setup
from apriori_trace.pages.parts import names, slots
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.tables import Entry, itemset_table
from apriori_trace.text import Ask, Message, Name
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Frame, Group, Heading, Row, Table
from apriori_trace.view.marks import Chips, Identity, Role

MOST_LABELS = 6  # of one attribute


def singletons(step: Step, look: Look) -> Frame:
    setup, level = step.setup, step.level
    key = "count.singletons_class" if setup.options.car else "count.singletons"
    sentences = [Message(key, n=len(level.merged))]
    if setup.skips_first_labels:
        sentences.append(Message("count.zero"))
    elif level.merged and not setup.is_textbook:
        first = level.merged[0]
        vector = names.vector(setup, first)
        sentences.append(Message("count.vector", vector=vector, name=names.item(setup, first[-1])))

    def first_seen(row: int) -> slots.Marked:
        held = slots.items_in_row(setup, row) if look.over else ()
        return {item: Role.MATCHED for item in held if not setup.items.count((item,), row)}

    source = (
        data_table(
            setup, look, Message("count.first_seen") if look.over else None, marked=first_seen
        )
        if setup.is_textbook
        else header_table(setup, look, setup.items.slots)
    )
    if not look.over:
        return Frame([Ask("ask.singletons")], [replace(source, part="main", is_focus=True)])

    def entry(index: int) -> Entry:
        itemset = level.merged[index]
        vector = [] if setup.is_textbook else [names.vector(setup, itemset)]
        return Entry(vector, who=Identity(slots.identity(itemset).key, (f"label{itemset[-1]}",)))

    title = Message("tables.candidates", k=1, n=len(level.merged))
    headings = [] if setup.is_textbook else [Heading("m_items", "code")]
    made = itemset_table(
        setup, title, level.merged, look.window("C1", len(level.merged)), headings, entry
    )
    return Frame(sentences, [source, replace(made, is_focus=True)])


def header_table(setup: Setup, look: Look, attributes: Sequence[int]) -> Table:
    """Each attribute's slot, and its labels with their indexes."""
    chips = names.chips_of(setup)
    shown = look.window("header", len(attributes))

    def labels(attribute: int) -> Group:
        total = len(setup.data.columns[attribute].labels)
        cells = []
        for label in range(min(total, MOST_LABELS)):
            item = setup.items.numbers[attribute, label]
            role = Role.DROPPED if setup.skips_first_labels and not label else Role.PLAIN
            chip = chips[item]._replace(key=f"label{item}", shows_attribute=False, role=role)
            cells += [Cell(f"{label}:", Role.MUTED), Cell(Chips([chip]))]
        return Group(cells + [Cell(f"+{total - MOST_LABELS}", Role.MUTED)] * (total > MOST_LABELS))

    rows = [
        Row([str(slot), Name(setup.data.columns[attributes[slot]].name), labels(attributes[slot])])
        for slot in shown.rows
    ]
    headings = [
        Heading(Message("count.slot"), "number"),
        Heading(Message("tables.attribute")),
        Heading(Message("count.indexed_labels")),
    ]
    return Table(Message("count.header"), headings, rows, shown.folds, part="context")
