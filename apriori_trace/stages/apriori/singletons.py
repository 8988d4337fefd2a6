"""The first candidates come out of the header: one for each label."""

from collections.abc import Sequence

from apriori_trace.marks import names, slots
from apriori_trace.marks.data_table import data_table
from apriori_trace.marks.tables import Entry, itemset_table
from apriori_trace.mining.prepare import Setup
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.stages.apriori.step import InLevel
from apriori_trace.text import Message, Name, Text
from apriori_trace.view.frame import Cell, Group, Heading, Panel, Row, Table
from apriori_trace.view.marks import Chips, Identity, Role
from apriori_trace.view.options import WHOLE, ViewOptions

MOST_LABELS = 6  # of one attribute


class Singletons(InLevel):
    name = "singletons"
    title = Message("singletons.title")

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup, made = self.setup, self.level.merged
        key = "singletons.made_class" if setup.options.car else "singletons.made"
        sentences: list[Text] = [Message(key, n=len(made))]
        if setup.skips_first_labels:
            sentences.append(Message("singletons.zero"))
        elif made and setup.edition.shows_internals:
            vector, name = names.vector(setup, made[0]), names.item(setup, made[0][-1])
            sentences.append(Message("singletons.vector", vector=vector, name=name))
        return sentences

    def asks(self) -> list[Text]:
        return [Message("singletons.ask")]

    def picture(self, view: ViewOptions) -> list[Panel]:
        setup, made, has_vectors = self.setup, self.level.merged, self.setup.edition.shows_internals
        source = header_table(setup, view, self.items.slots) if has_vectors else self._data(view)
        if not view.over:
            return [source.as_main().focused()]

        def entry(index: int) -> Entry:
            itemset = made[index]
            who = Identity(slots.identity(itemset).key, (f"label{itemset[-1]}",))
            return Entry([names.vector(setup, itemset)] if has_vectors else [], who=who)

        title = Message("tables.candidates", k=1, n=len(made))
        headings = [Heading("m_items", "code")] if has_vectors else []
        table = itemset_table(setup, title, made, view.window("C1", len(made)), headings, entry)
        return [source, table.focused()]

    def _data(self, view: ViewOptions) -> Table:
        def first_seen(row: int) -> slots.Marked:
            held = self.items.in_row(row) if view.over else ()
            return {item: Role.MATCHED for item in held if not self.items.count((item,), row)}

        title = Message("singletons.first_seen") if view.over else None
        return data_table(self.setup, view, title, marked=first_seen)

    def so_far(self, over: bool) -> LevelProgress:
        return self.at_start.merging(len(self.level.merged) if over else 0)


def header_table(setup: Setup, view: ViewOptions, attributes: Sequence[int]) -> Table:
    """Each attribute's slot, and its labels with their indexes."""
    chips = names.chips_of(setup)
    shown = view.window("header", len(attributes))

    def labels(attribute: int) -> Group:
        total = len(setup.data.columns[attribute].labels)
        cells = []
        for label in range(min(total, MOST_LABELS)):
            item = setup.items.numbers[attribute, label]
            role = Role.DROPPED if setup.skips_first_labels and not label else Role.PLAIN
            chip = chips[item]._replace(key=f"label{item}", shows_attribute=False, role=role)
            cells += [Cell(f"{label}:", Role.MUTED), Cell(Chips([chip]))]
        if total > MOST_LABELS:
            cells.append(Cell(f"+{total - MOST_LABELS}", Role.MUTED))
        return Group(cells)

    rows = [
        Row([str(slot), Name(setup.data.columns[attributes[slot]].name), labels(attributes[slot])])
        for slot in shown.rows
    ]
    headings = [
        Heading(Message("singletons.slot"), "number"),
        Heading(Message("tables.attribute")),
        Heading(Message("singletons.indexed_labels")),
    ]
    return Table(Message("singletons.header"), headings, rows, shown.folds, part="context")
