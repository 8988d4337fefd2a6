"""A page's answer: a frame, what stands around it, and where each key leads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple, get_args

from apriori_trace.text import Text, Words
from apriori_trace.view.dial import Dial
from apriori_trace.view.frame import Action, Cell, Frame, Panel
from apriori_trace.view.inside import Inside

Page = Literal["start", "data", "settings", "steps", "learn", "results", "practice", "refusal"]
# What can be opened in place of the picture. "code" is Inside, as links have always named it.
Side = Literal["levels", "chart", "code", "lattice"]
SIDES: tuple[Side, ...] = get_args(Side)
Moves = Mapping[str, str | None]  # the place that "next", "previous" and the others lead to

ANY_GRAIN = "any"


class Grain(IntEnum):
    """How large a step is, from coarse to fine."""

    CYCLE = 1
    STAGE = 2
    GROUP = 3  # a row, a candidate or an itemset
    DETAIL = 4  # a counter, a pair or a rule


class Timeline(NamedTuple):
    """A bar for each cycle, and the numbers of the current one."""

    heights: Sequence[float]  # from 0 to 1
    current: int | None  # among the bars
    label: Cell
    dial: Dial | None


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
    heading: Text = ""
    stages: Sequence[Sequence[Cell]] = ()  # links along the top, in groups
    timeline: Timeline | None = None
    dials: Sequence[Dial] = ()
    contents: Sequence[Cell] = ()  # a tour's stops
    menu: Sequence[Action] = ()
    notice: Text | None = None
    words: Words = "weka"

    # What can be opened. Only those that were asked for have their content.
    sides: Mapping[Side, Panel | Inside | None] = field(default_factory=dict)
    opens: Side | Literal[""] | None = None  # on arrival. With None, what was open stays open.
    peek: Panel | None = None  # the data, for pointing at an itemset where it is not in the picture

    # Stepping.
    step: str = ""  # its address
    grain: Grain | None = None
    grain_names: Mapping[Grain, Text] = field(default_factory=dict)
    scene: str = ""  # Steps of one scene are drawn at one size, so that nothing moves needlessly.
    moves: Mapping[str, Moves] = field(default_factory=dict)  # for each grain, or for ANY_GRAIN
    zooms: Mapping[str, Zoom] = field(default_factory=dict)
    question: Screen | None = None  # shown first, when Ask first is on

    # Coming and going.
    # A part of the page, as a place. Back undoes a change of section, and its tab resumes it.
    section: str = ""
    offers_way_back: bool = False  # whether a link to another page leaves a button to return
    shared_place: str | None = None  # for the address bar, if that is not `place`
    place_after_change: str | None = None  # where new settings lead, if not to `place`
    lends: str | None = None  # the settings of a tour or a new exercise. The user's are left alone.
    tried: str = ""  # an answer that has just been given, for the browser to keep
    is_reusable: bool = True  # False if it depends on how the user came here
