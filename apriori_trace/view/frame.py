"""What to show, as plain data: no colours, no markup and no language yet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from apriori_trace.text import Text
from apriori_trace.view.dial import Dial
from apriori_trace.view.links import Link
from apriori_trace.view.marks import Bar, Dots, Role, Slots


class Cell(NamedTuple):
    text: Text
    role: Role = Role.PLAIN
    link: Link | None = None


class Group(NamedTuple):
    """Several things in one cell of a table. Boxed, each has an outline in its role's colour."""

    cells: Sequence[Cell]
    is_boxed: bool = False


class Field(NamedTuple):
    name: str
    label: Text
    kind: Literal["text", "short", "lines", "checkbox", "radio", "radios", "select"] = "text"
    value: str = ""  # what is typed or chosen, or what a box sends when it is ticked
    ticked: bool = False
    role: Role = Role.PLAIN
    options: Sequence[tuple[str, Text]] = ()  # of a select, or of a group of radios
    hint: Text = ""  # shown in it while it is empty
    remark: Text = ""  # after it


# A field in a table adds what is typed to the place, at once.
Content = Field | Cell | Group | Slots | Dots | Bar | Text


class Row(NamedTuple):
    cells: Sequence[Content]  # If there are too few, the last one takes the rest of the row.
    role: Role = Role.PLAIN
    link: Link | None = None
    is_focus: bool = False  # whether the sentence speaks of it
    items: Sequence[int] = ()  # Pointing at it lights the rows of the data that have these.
    holds: Sequence[int] | None = None  # the items of a row of the data


class Threshold(NamedTuple):
    at: float  # in a table, a share of its column's width; in a chart, a value
    label: Text
    dial: Dial | None = None  # It runs across that width, or up the chart's axis.


class Heading(NamedTuple):
    text: Text | Slots = ""
    style: Literal["text", "number", "code", "marks", "verdict", "label", "prose", "grown"] = "text"
    link: Link | None = None
    thresholds: Sequence[Threshold] = ()


@dataclass(frozen=True, kw_only=True)
class Panel:
    # The lead is the comparison that decides the step. It is the largest, and first on a phone.
    # Context comes last there.
    part: Literal["lead", "main", "context"] = "main"
    is_focus: bool = False  # whether the sentence speaks of the whole panel

    def as_lead(self) -> Self:
        return replace(self, part="lead")

    def as_main(self) -> Self:
        return replace(self, part="main")

    def as_context(self) -> Self:
        return replace(self, part="context")

    def focused(self) -> Self:
        return replace(self, is_focus=True)


@dataclass(frozen=True)
class Table(Panel):
    title: Text
    headings: Sequence[Heading]
    rows: Sequence[Row]
    folds: Sequence[Cell] = ()  # links to the rows that are not shown
    slot_widths: Sequence[float] = ()  # in ems
    is_aligned: bool = False  # whether it keeps its slots even where there is little room


@dataclass(frozen=True)
class Flow(Panel):
    """Lists side by side, with a labelled arrow from each to the next."""

    boxes: Sequence[Table]
    arrows: Sequence[Text]
    per_line: int  # how many boxes stand on the first line. The rest are on a second.
    wraps: bool = False  # whether each chip has a line of its own


@dataclass(frozen=True)
class Listing(Panel):
    """Text in a fixed-width font, whose parts may be links."""

    title: Text
    lines: Sequence[Sequence[Cell]]
    folds: Sequence[Cell] = ()


class Card(NamedTuple):
    title: Text
    text: Text
    link: Link
    role: Role = Role.PLAIN


@dataclass(frozen=True)
class Cards(Panel):
    title: Text
    cards: Sequence[Card]


@dataclass(frozen=True)
class Form(Panel):
    """Sending it goes to `place`, with the fields added."""

    title: Text
    place: str
    fields: Sequence[Field]
    button: Text | None
    keys: Sequence[str] = ()  # words that a click types into the first field
    sends: Literal["go", "download", "change"] = "go"  # "change" stays, and changes the settings.
    is_inline: bool = False


@dataclass(frozen=True)
class LiveForm(Panel):
    """Each of its fields changes the settings as soon as it is changed, and a button goes on."""

    title: Text
    fields: Sequence[Field]
    buttons: Sequence[Action] = ()


@dataclass(frozen=True)
class Remarks(Panel):
    remarks: Sequence[Cell]  # A dropped one is a problem.


@dataclass(frozen=True)
class Fold(Panel):
    """Panels that are shown when their summary is selected."""

    summary: Text
    panels: Sequence[Panel]
    is_open: bool = False


@dataclass(frozen=True)
class Box(Panel):
    """Where data is typed, pasted or dropped. The browser has its text."""

    most_bytes: int


@dataclass(frozen=True)
class DataList(Panel):
    """The user's own data. The browser has the list, and fills it in."""


LineMark = Literal["basket", "data", "header", "out", "doubtful"]


class MarkedLine(NamedTuple):
    number: int
    text: str
    mark: LineMark


@dataclass(frozen=True)
class MarkedText(Panel):
    """The lines of the user's text. Selecting one changes how it is read."""

    lines: Sequence[MarkedLine | None]  # None stands for many that are not shown.
    may_be_header: int | None  # the number of the line that can be made one


class Point(NamedTuple):
    """A bar or a dot of a chart."""

    name: Text
    x: float
    y: float
    role: Role = Role.PLAIN
    link: Link | None = None
    shade: float = 0  # from 0 to 1


@dataclass(frozen=True)
class Chart(Panel):
    title: Text
    kind: Literal["bars", "columns", "dots"]  # Bars lie down, and columns stand.
    points: Sequence[Point]
    x_title: Text = ""
    y_title: Text = ""
    shade_title: Text = ""
    highest: float | None = None  # fixes the axis, so that only the columns move
    thresholds: Sequence[Threshold] = ()
    cut: Threshold | None = None  # an upright line between two columns
    is_named: bool = False  # whether the columns have their names under them
    legend: dict[Role, Text] = field(default_factory=dict)


Badge = Literal["", "closed", "maximal"]


class Node(NamedTuple):
    name: Text
    words: tuple[str, ...]  # its items, in short. A crowded lattice has none.
    counter: int | None
    role: Role
    link: Link | None
    items: Sequence[int]
    is_dark: bool = False  # whether it contains an itemset that was lost
    is_current: bool = False
    badge: Badge = ""


class Edge(NamedTuple):
    """From a node to one in the next band, each by its place in its band."""

    upper: int
    lower: int
    is_lit: bool = False


@dataclass(frozen=True)
class Lattice(Panel):
    title: Text
    bands: tuple[tuple[Node, ...], ...]
    edges: tuple[tuple[Edge, ...], ...]  # below each band. A crowded lattice has none.
    legend: tuple[tuple[str, Text], ...]  # for each style of node


@dataclass(frozen=True)
class Stack(Panel):
    panels: Sequence[Panel]


class Note(NamedTuple):
    """A question that learners ask here, answered on this run."""

    question: Text
    answer: Text
    link: Link | None = None


class Action(NamedTuple):
    label: Text
    kind: Literal["go", "download", "copy", "do"]
    link: Link
    is_main: bool = False


@dataclass(frozen=True)
class Frame:
    sentences: Sequence[Text]
    panels: Sequence[Panel]  # from left to right
    title: Text = ""
    notes: Sequence[Note] = ()
    actions: Sequence[Action] = ()


def leaves(panels: Sequence[Panel]) -> list[Panel]:
    """The panels, with each stack replaced by those in it."""
    return [it for p in panels for it in (leaves(p.panels) if isinstance(p, Stack) else [p])]
