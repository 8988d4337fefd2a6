"""The two marks of every picture: an item is a chip, and a row of the data is a dot."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from apriori_trace.text import Name, Text


class Role(StrEnum):
    PLAIN = ""
    CURRENT = "current"
    MATCHED = "matched"
    KEPT = "kept"
    DROPPED = "dropped"
    PRUNED = "pruned"
    MUTED = "muted"


def lit_if(is_current: bool) -> Role:
    return Role.CURRENT if is_current else Role.PLAIN


class Chip(NamedTuple):
    item: int
    attribute: str  # empty for an item of a basket
    label: str
    tint: int  # An attribute keeps its tint everywhere.
    shows_attribute: bool = False  # where the label alone would be unclear
    role: Role = Role.PLAIN
    key: str = ""


class Identity(NamedTuple):
    """The player moves a mark from where the same key was, or else out of its parents."""

    key: str = ""
    parents: tuple[str, ...] = ()
    falls: bool = False  # whether it falls away when it goes


NO_IDENTITY = Identity()


class Chips(Name):
    """An itemset or a rule, as chips that run on. As a string, it is the same in words."""

    sides: tuple[Sequence[Chip], ...]
    joint: str  # between the sides: a rule's arrow, or the bar before a class label
    is_braced: bool
    identity: Identity

    def __new__(
        cls,
        *sides: Sequence[Chip],
        joint: str = "",
        is_braced: bool = False,
        identity: Identity = NO_IDENTITY,
    ) -> Self:
        words = f" {joint} ".join(", ".join(map(name_of, side)) for side in sides)
        chips = super().__new__(cls, f"{{{words}}}" if is_braced else words)
        chips.sides, chips.joint = sides, joint
        chips.is_braced, chips.identity = is_braced, identity
        return chips


def name_of(chip: Chip) -> str:
    return f"{chip.attribute}={chip.label}" if chip.attribute else chip.label


class Remark(NamedTuple):
    """Words in a slot, such as a verdict under a chip."""

    text: Text
    role: Role = Role.PLAIN


class Slots(NamedTuple):
    """A slot for each attribute, in the same columns as the data: Weka's m_items, made visible."""

    contents: Sequence[Chip | Remark | None]
    text: Text = ""  # the same in words
    identity: Identity = NO_IDENTITY


class Dot(StrEnum):
    FULL = "full"
    NEW = "full new"  # filled at this step
    HALF = "half"  # The row has the items, but not the class label.
    EMPTY = "empty"
    UNREAD = "unread"
    NONE = "none"  # only keeps its place


class Dots(NamedTuple):
    dots: Sequence[Dot]
    role: Role = Role.PLAIN
    lines: Sequence[float] = ()  # thresholds, as shares of the width
    numbers: Sequence[int] = ()  # of the rows, if they are written in the dots


class Bar(NamedTuple):
    """In place of too many dots, or for a score. Each length is a share of the width."""

    full: float
    read: float = 1
    role: Role = Role.PLAIN
    lines: Sequence[float] = ()
