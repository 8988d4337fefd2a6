"""The tables that several pages share. Each is cut to a window before it is built."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from apriori_trace.marks import dots, names, slots
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Cell, Content, Heading, Row, Table
from apriori_trace.view.links import Link
from apriori_trace.view.marks import Bar, Identity, Role
from apriori_trace.view.options import Window

HIDDEN = "?"  # an outcome that the class is still to predict
UNSET = "–"  # a variable that does not exist

NUMBER = Heading(style="number")
MARKS = Heading(style="marks")
VERDICT = Heading(style="verdict")


def count_heading(setup: Setup) -> Heading:
    """Of the number that must reach the minimum. With class rules, that is the second counter."""
    key = "tables.with_class" if setup.options.car else "tables.counter"
    return Heading(Message(key), "number")


class Entry(NamedTuple):
    """What a list shows about one of its itemsets."""

    cells: Sequence[Content] = ()
    role: Role = Role.PLAIN
    link: Link | None = None
    is_focus: bool = False
    who: Identity | None = None
    label: Text | None = None  # in place of its number


def itemset_table(
    setup: Setup,
    title: Text,
    itemsets: Sequence[Itemset],
    shown: Window | Sequence[int],
    headings: Sequence[Heading] = (),
    entry: Callable[[int], Entry] = lambda index: Entry(),
    *,
    in_slots: bool = True,
) -> Table:
    plan = slots.whole_plan(setup) if in_slots else None
    rows = []
    for index in shown.rows if isinstance(shown, Window) else shown:
        itemset, it = itemsets[index], entry(index)
        who = it.who or slots.identity(itemset)
        mark = (
            slots.in_slots(setup, plan, itemset, who=who)
            if plan
            else names.bare(setup, itemset, who)
        )
        label = str(index + 1) if it.label is None else it.label
        rows.append(Row([label, mark, *it.cells], it.role, it.link, it.is_focus, itemset))
    folds = shown.folds if isinstance(shown, Window) else ()
    columns = [NUMBER, slots.heading(setup, plan), *headings]
    return Table(title, columns, rows, folds, plan.widths if plan else ())


def counted_table(
    setup: Setup, title: Text, itemsets: Sequence[Itemset], shown: Window | Sequence[int]
) -> Table:
    """A narrow list of itemsets, with their final counts."""

    def entry(index: int) -> Entry:
        return Entry([str(setup.items.count(itemsets[index]))])

    return itemset_table(
        setup, title, itemsets, shown, [count_heading(setup)], entry, in_slots=False
    )


def lead_table(setup: Setup, plan: slots.Plan, rows: Sequence[Row]) -> Table:
    """The comparison that decides a step: labelled rows whose slots stand under each other."""
    headings = [Heading(style="label"), slots.heading(setup, plan)]
    return Table("", headings, rows, slot_widths=plan.widths, is_aligned=True, part="lead")


def dotted_table(setup: Setup, title: Text, itemsets: Sequence[Itemset]) -> Table:
    """A short list of itemsets, each with as many dots as its count."""
    counts = [setup.items.count(itemset) for itemset in itemsets]

    def entry(index: int) -> Entry:
        return Entry([dots.lined_up(counts[index], max(*counts, 1)), str(counts[index])])

    headings = [MARKS, count_heading(setup)]
    return itemset_table(setup, title, itemsets, range(len(itemsets)), headings, entry)


def share_bar(key: str, part: int, whole: int, **values: object) -> list[Row]:
    """A share in words, and under that as a bar."""
    words = Message(key, part=f"{part:,}", whole=f"{whole:,}", **values)
    return [Row([Cell(words, Role.MUTED)]), Row([Bar(part / (whole or 1))])]


def calculation(title: Text, *lines: tuple[Text, Content]) -> Table:
    """A table for a calculation: a label and a value in each row."""
    return Table(title, [Heading(style="prose"), NUMBER], [Row(line) for line in lines])


def verdict(key: str, role: Role, **values: object) -> Cell:
    return Cell(Message(key, **values), role)


def yes_or_no(holds: bool) -> Cell:
    return verdict("common.yes", Role.KEPT) if holds else verdict("common.no", Role.DROPPED)
