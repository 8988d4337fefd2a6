"""How a step is shown: before or after it, and at which part of a long list."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Self

from apriori_trace.text import Message
from apriori_trace.view.frame import Cell
from apriori_trace.view.links import Fields, Link, place, whole_number

ROWS = 14  # of a list that has the screen's height to itself


class Window(NamedTuple):
    rows: range
    folds: list[Cell]  # links to the rows before and after

    @classmethod
    def around(cls, row: int, total: int, size: int, link: Callable[[int], Link | None]) -> Self:
        """The page that holds a row. Pages, unlike a sliding window, keep the rows still.

        >>> Window.around(50, total=57, size=14, link=lambda row: None).rows
        range(42, 56)
        """
        return cls.starting(max(0, min(row, total - 1)) // size * size, total, size, link)

    @classmethod
    def starting(
        cls, start: int, total: int, size: int, link: Callable[[int], Link | None]
    ) -> Self:
        stop = min(start + size, total)
        sides = ("above", start, max(start - size, 0)), ("below", total - stop, stop)
        folds = [
            Cell(Message(f"tables.{side}", n=f"{n:,}"), link=link(to)) for side, n, to in sides if n
        ]
        return cls(range(start, stop), folds)


@dataclass(frozen=True)
class ViewOptions:
    over: bool = True  # False shows the state just before the step, with a question.
    asks: bool = False  # With Ask first on, nothing may be shown that is decided after the step.
    follows: bool = False  # whether one counter is being followed down the rows
    can_drag: bool = False
    here: str = ""  # the place, for the links that show other rows
    chosen: str = ""  # more fields of that place, which stay while other rows are shown
    opened: str = ""  # the name of the list that the user has turned to other rows
    start: int = 0  # of that list
    least_rows: int = 0  # for a terminal or a question, which have more room than a picture
    most_rows: int = 1000  # for a picture that shares its room

    @classmethod
    def at(cls, here: str, fields: Fields) -> Self:
        return cls(here=here, opened=fields.get("list", ""), start=whole_number(fields, "from"))

    @property
    def place(self) -> str:
        return self.link_to(self.opened, self.start).place

    def link_to(self, name: str, start: int = 0) -> Link:
        rows = place(list=name, **{"from": start}) if name else ""
        return Link("&".join(filter(None, (self.here, self.chosen, rows))))

    def link_with(self, chosen: str) -> Link:
        return replace(self, chosen=chosen).link_to(self.opened, self.start)

    def window(self, name: str, total: int, focus: int = 0, size: int = ROWS) -> Window:
        """The page of a list that holds the focus, unless the user has turned to another."""
        row = self.start if name == self.opened else focus
        return Window.around(row, total, self._size(size), partial(self._page, name))

    def full_window(self, name: str, total: int, focus: int, size: int) -> Window:
        """Like `window`, but the last page is full too: it overlaps the one before."""
        size = self._size(size)
        start = self.start if name == self.opened else focus // size * size
        start = max(0, min(start, total - size))
        return Window.starting(start, total, size, partial(self._page, name))

    def _size(self, wanted: int) -> int:
        return min(max(wanted, self.least_rows), self.most_rows)

    def _page(self, name: str, start: int) -> Link | None:
        return self.link_to(name, start) if self.here else None


WHOLE = ViewOptions(least_rows=60)
