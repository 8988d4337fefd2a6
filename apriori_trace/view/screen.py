"""A page's answer: a frame, what stands around it, and where each key leads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from apriori_trace.text import Message, Text
from apriori_trace.trace.step import Grain
from apriori_trace.view.frame import Action, Cell, Chart, Frame
from apriori_trace.view.links import Link

Page = Literal["steps", "learn", "results", "practice", "refusal"]
Moves = Mapping[str, str | None]  # the place that "next", "previous" and the others lead to

ANY_GRAIN = "any"


class Tile(NamedTuple):
    """One cycle in the strip."""

    number: int
    support: str
    needed: int
    rules: int
    activity: float  # its large itemsets, as a share of the busiest cycle's
    repeats: bool
    is_current: bool
    link: Link

    @property
    def hint(self) -> Message:
        key = "player.strip.repeat" if self.repeats else "player.strip.tile"
        return Message(
            key, n=self.number, support=self.support, needed=self.needed, rules=self.rules
        )


class Strip(NamedTuple):
    before: Cell
    tiles: Sequence[Tile]
    after: Cell


class CodeLine(NamedTuple):
    text: Text
    indent: int
    is_remark: bool


class Code(NamedTuple):
    """The function in plain/ that runs at a step."""

    calls: Sequence[str]  # from the outermost function down to this one
    lines: Sequence[CodeLine]
    lit: int  # among those lines
    values: Sequence[tuple[str, str]]  # of its variables
    remark: Text
    download: Action


class Aside(NamedTuple):
    code: Code
    lattice: Chart | None


class Zoom(NamedTuple):
    """Where ↑ or ↓ leads."""

    place: str
    grain: Grain


@dataclass(frozen=True)
class Screen:
    page: Page
    place: str
    frame: Frame

    # What is drawn around the frame.
    caption: Text = ""
    crumbs: Sequence[Cell] = ()
    neighbours: Sequence[Cell] = ()
    strip: Strip | None = None
    aside: Aside | None = None
    side_view: str = ""  # the part of the aside that opens on arrival
    contents: Sequence[Cell] = ()  # a tour's stops
    menu: Sequence[Action] = ()
    notice: Text | None = None
    is_textbook: bool = False  # whose words it speaks in
    is_roomy: bool = False  # A few baskets leave room for larger type.

    # Stepping.
    step: str = ""  # its address
    grain: Grain | None = None
    moves: Mapping[str, Moves] = field(default_factory=dict)  # for each grain, or for ANY_GRAIN
    zooms: Mapping[str, Zoom] = field(default_factory=dict)
    question: Screen | None = None  # shown first, when Ask first is on

    # Coming and going.
    back: Text | None = None  # the label of a button that returns here from another page
    shared_place: str | None = None  # for the address bar, if that is not `place`
    place_after_change: str | None = None  # where new settings lead, if not to `place`
    new_settings: str | None = None  # those of a new exercise, which replace the user's
    own_settings: str | None = None  # those of a tour, which leave the user's alone
    is_reusable: bool = True  # False if it depends on how the user came here
