"""The lists and tables in memory, opened where the line touches them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from apriori_trace.debugger.lazy import LazyList, LazyTable
from apriori_trace.debugger.machine import Call
from apriori_trace.marks.tables import NUMBER, UNSET
from apriori_trace.pages.inside.cursor import Cursor
from apriori_trace.text import Message, Text
from apriori_trace.trace.program import Holder, Program, each_of, how_many
from apriori_trace.view.frame import Cell, Content, Group, Row, Table
from apriori_trace.view.inside import Memory, Shelf
from apriori_trace.view.marks import Chips, Role, lit_if
from apriori_trace.view.options import ViewOptions

ROWS_OPEN = {1: 10, 2: 4}  # for each list, by how many are open
ENTRIES_TO_COMPARE = 12  # at the start of a list that is as long as it was


@dataclass(eq=False)
class Place:
    """One list or table, such as `m_Ls[1]`, now and before."""

    variable: str
    index: int | None  # in a list of lists
    now: Holder
    before: Holder | None
    depths: Mapping[int, int]  # by the id of a value: the innermost call that has it, from 1
    stack: Sequence[Call]

    @property
    def name(self) -> str:
        return self.variable if self.index is None else f"{self.variable}[{self.index}]"

    @property
    def key(self) -> str:
        """For a link."""
        return self.variable if self.index is None else f"{self.variable}.{self.index}"

    @property
    def size(self) -> int:
        return len(self.now.entries)

    def depth_of(self, value: object) -> int:
        return self.depths.get(id(value), 0)

    @cached_property
    def asked(self) -> Any:
        """The key that is being looked up in it, if any."""
        table = self.now.value
        key = table.asked if isinstance(table, LazyTable) else None
        return key if self.depth_of(key) == len(self.stack) else None

    @cached_property
    def in_hand(self) -> list[int]:
        """The indexes of the entries that the code is working on."""
        table, entries = self.now.value, self.now.entries
        if self.asked and isinstance(table, LazyTable):
            found = table.index_of(self.asked)
            return [] if found is None else [found]
        made = entries.made.items() if isinstance(entries, LazyList) else enumerate(entries)
        return sorted(index for index, entry in made if self.depth_of(entry))

    def was(self, index: int) -> list[Content] | None:
        has_it = self.before and index < len(self.before.entries)
        return self.before.cells(index) if self.before and has_it else None

    @cached_property
    def has_grown(self) -> bool:
        """At its end, as opposed to being replaced by a longer list."""
        if not self.before or len(self.before.entries) >= self.size:
            return False
        first = self.was(0)
        return not first or _without_numbers(first) == _without_numbers(self.now.cells(0))

    @cached_property
    def has_changed(self) -> bool:
        if not self.before or len(self.before.entries) != self.size:
            return True
        if self.index is not None:  # A list that has been put away stays as it is.
            return False
        sample = [*self.in_hand, *range(self.size)[:ENTRIES_TO_COMPARE], *range(self.size)[-1:]]
        return any(self.now.cells(index) != self.was(index) for index in sample)

    @cached_property
    def interest(self) -> tuple[bool, ...]:
        """The lists that the line has most to do with are opened."""
        line = self.stack[-1].statement
        is_named = self.index is None and bool(line and self.variable in line.names)
        is_own = any(it is self.now.value for it in self.stack[-1].names.values())
        return bool(self.asked), self.has_changed, bool(self.in_hand), is_named, is_own

    @property
    def focus(self) -> int:
        """The entry in hand, or else the newest of a list that is being filled."""
        if self.in_hand:
            return self.in_hand[-1]
        return self.size - 1 if self.now.shows_its_end or (self.has_grown and self.was(0)) else 0


def memory_at(cursor: Cursor, view: ViewOptions) -> Memory:
    program, stack = cursor.program, cursor.moment.stack
    now = program.variables(stack)
    before = program.variables(program.moment_at(cursor.since).stack) if cursor.since else now
    names = [*program.lists, *(name for name in program.passing_lists if name in now)]
    depths = {id(it): depth for depth, call in enumerate(stack, 1) for it in call.in_hand()}
    places = {name: list(_places(program, name, now, before, depths, stack)) for name in names}
    every = [place for each in places.values() for place in each]
    opened = _to_open(every, view)

    def number(name: str) -> Cell:
        return Cell(program.shown(now[name]) or "", lit_if(now[name] != before.get(name)))

    def shelf(name: str) -> Shelf:
        own = places[name]
        boxes = [_box(place, place in opened, view) for place in own]
        if not own:
            boxes = [Cell(Message("inside.empty") if name in now else UNSET, Role.MUTED)]
        rows = ROWS_OPEN.get(len(opened), 0)
        tables = [
            _table(program, place, view, rows, place is opened[0])
            for place in own
            if place in opened
        ]
        about = Message(f"{program.topic}.holds.{name}")
        return Shelf(Cell(name, link=boxes[-1].link), about, boxes, _alias(own, every), tables)

    numbers = [(name, number(name)) for name in program.numbers if name in now]
    return Memory(numbers, list(map(shelf, names)))


def _places(
    program: Program,
    name: str,
    now: Mapping[str, Any],
    before: Mapping[str, Any],
    depths: Mapping[int, int],
    stack: Sequence[Call],
) -> Iterator[Place]:
    holders = program.holders(name, now[name]) if name in now else []
    earlier = each_of(program.holders(name, before[name])) if name in before else []
    for index, holder in enumerate(each_of(holders)):
        was = earlier[index] if index < len(earlier) else None
        yield Place(name, index if isinstance(holders, list) else None, holder, was, depths, stack)


def _to_open(places: list[Place], view: ViewOptions) -> list[Place]:
    """The one that the user chose, or else those that the line touches most.

    A list that has two names is opened once.
    """
    if chosen := [place for place in places if place.key == view.opened and place.size]:
        return chosen

    def rank(place: Place) -> tuple[bool, ...]:
        return *place.interest, place.index is None

    opened: list[Place] = []
    for place in sorted(places, key=rank, reverse=True):
        is_wanted = place.size and any(place.interest)
        if is_wanted and not any(it.now.value is place.now.value for it in opened):
            opened.append(place)
    return opened[: max(ROWS_OPEN)]


def _box(place: Place, is_open: bool, view: ViewOptions) -> Cell:
    size = how_many(place.now.unit, place.now.entries)
    text = size if place.index is None else Message("inside.nth", n=place.index, size=size)
    role = Role.CURRENT if place.has_changed else Role.MATCHED if is_open else Role.PLAIN
    link = view.link_to("" if place.key == view.opened else place.key)
    return Cell(text, role, link if place.size else None)


def _alias(own: list[Place], every: list[Place]) -> Text:
    nested = [it for it in every if it.index is not None]
    same = (
        it for it in nested for mine in own if mine.index is None and it.now.value is mine.now.value
    )
    return next((Message("inside.same", name=it.name) for it in same), "")


def _table(program: Program, place: Place, view: ViewOptions, rows: int, is_first: bool) -> Table:
    shown = view.full_window(place.key, place.size, place.focus, rows)
    pinned = [] if place.key == view.opened else place.in_hand
    lines = [_row(place, index) for index in sorted({*shown.rows, *pinned})]
    title: Text = Message(f"{program.topic}.holds.{place.variable}")
    if place.asked:
        key = "found" if place.in_hand else "absent"
        title = Message(f"{program.topic}.{key}", name=place.name, **program.lookup(place.asked))
    return Table(title, [NUMBER, *place.now.headings], lines, shown.folds, is_focus=is_first)


def _row(place: Place, index: int) -> Row:
    """An entry that has been added is marked as a whole. Of one that has changed, the number is."""
    cells, was = place.now.cells(index), place.was(index)
    if was and _without_numbers(was) == _without_numbers(cells):
        pairs = zip(was, cells, strict=True)
        cells = [new if new == old else Cell(f"{old} → {new}", Role.MATCHED) for old, new in pairs]
    is_added = place.has_grown and not was
    role = Role.CURRENT if is_added else Role.MATCHED if index in place.in_hand else Role.PLAIN
    return Row([str(index), *cells], role)


def _without_numbers(cells: list[Content]) -> list[Content]:
    """Its chips, which say what entry it is."""
    return [cell for cell in cells if isinstance(cell, Chips | Group)]
