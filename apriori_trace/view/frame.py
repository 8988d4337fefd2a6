"""What to show, as plain data: no colours, no markup and no language yet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from apriori_trace.text import Text
from apriori_trace.view.links import Link


class Role(StrEnum):
    PLAIN = ""
    CURRENT = "current"
    MATCHED = "matched"
    KEPT = "kept"
    DROPPED = "dropped"
    PRUNED = "pruned"
    MUTED = "muted"


class Cell(NamedTuple):
    text: Text
    role: Role = Role.PLAIN
    link: Link | None = None


class Chips(NamedTuple):
    """Several values in one cell, such as a basket's items."""

    cells: Sequence[Cell]


class Row(NamedTuple):
    cells: Sequence[Cell | Chips | Text]
    role: Role = Role.PLAIN
    link: Link | None = None


class Heading(NamedTuple):
    text: Text
    style: Literal["text", "number", "code"] = "text"
    width: float = 0  # in ems. Fixed widths keep columns still while their cells change.
    link: Link | None = None


@dataclass(frozen=True)
class Table:
    title: Text
    headings: Sequence[Heading]
    rows: Sequence[Row]
    above: Cell | None = None  # says how many rows are not shown
    below: Cell | None = None
    weight: float = 1  # its share of the screen's width
    name: str = ""  # A list with the same name keeps its scrolling. By default, the title is used.


@dataclass(frozen=True)
class Flow:
    """Lists side by side, with a labelled arrow from each to the next."""

    title: Text
    boxes: Sequence[Table]
    arrows: Sequence[Text]
    weight: float = 2


@dataclass(frozen=True)
class Listing:
    """Text in a fixed-width font, whose parts may be links."""

    title: Text
    lines: Sequence[Sequence[Cell]]
    above: Cell | None = None
    below: Cell | None = None
    weight: float = 2


class Card(NamedTuple):
    title: Text
    text: Text
    link: Link
    role: Role = Role.PLAIN


@dataclass(frozen=True)
class Cards:
    title: Text
    cards: Sequence[Card]
    weight: float = 1


class Field(NamedTuple):
    name: str
    label: Text
    kind: Literal["text", "short", "lines", "checkbox", "radio"] = "text"
    value: str = ""  # what is typed, or what a box sends when it is ticked
    ticked: bool = False
    role: Role = Role.PLAIN


@dataclass(frozen=True)
class Form:
    """Sending it goes to `place`, with the fields added."""

    title: Text
    place: str
    fields: Sequence[Field]
    button: Text | None
    keys: Sequence[str] = ()  # words that a click types into the first field
    downloads: bool = False  # whether sending it downloads a file
    is_inline: bool = False
    weight: float = 1


class Mark(NamedTuple):
    """A bar, a dot or a node."""

    name: Text
    x: float
    y: float
    role: Role = Role.PLAIN
    link: Link | None = None
    label: str = ""  # printed beside it; the name shows on pointing
    shade: float = 0  # from 0 to 1


@dataclass(frozen=True)
class Chart:
    title: Text
    kind: Literal["bars", "columns", "dots", "graph"]  # bars lie down if their names fit
    marks: Sequence[Mark]
    x_title: Text = ""
    y_title: Text = ""
    shade_title: Text = ""
    highest: float | None = None  # fixes the axis, so that only the bars move
    lines: Sequence[tuple[float, Text]] = ()
    edges: Sequence[tuple[int, int]] = ()
    legend: dict[Role, Text] = field(default_factory=dict)
    weight: float = 1


@dataclass(frozen=True)
class Stack:
    panels: Sequence[Panel]
    weight: float = 1


Panel = Table | Flow | Listing | Cards | Form | Chart | Stack


class Note(NamedTuple):
    """A question that learners ask here, answered on this run."""

    question: Text
    answer: Text
    link: Link | None = None


class Action(NamedTuple):
    label: Text
    kind: Literal["go", "download", "copy"]
    link: Link
    is_main: bool = False


@dataclass(frozen=True)
class Frame:
    sentences: Sequence[Text]
    panels: Sequence[Panel]
    title: Text = ""
    detail: Table | None = None  # the comparison or the sum that decides the step
    chart: Chart | None = None
    fills_screen: bool = False  # whether it leaves no room for the chart and the code
    variables: Sequence[tuple[str, Text]] = ()
    notes: Sequence[Note] = ()
    actions: Sequence[Action] = ()
