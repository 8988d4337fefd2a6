"""What every step is: a part of the tree, with the parts that a screen is made from."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from apriori_trace.debugger.route import Route
from apriori_trace.marks.lists import NamedList, side_by_side
from apriori_trace.marks.notes import those
from apriori_trace.marks.questions import Quiz
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.run import Run
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Action, Chart, Flow, Frame, Lattice, Note, Panel
from apriori_trace.view.links import Link, to_step
from apriori_trace.view.options import WHOLE, ViewOptions
from apriori_trace.view.screen import Grain, Side, Timeline

if TYPE_CHECKING:
    from apriori_trace.trace.root import Root

Stage = TypeVar("Stage", bound="Step")
Sides = dict[Side, Callable[[], Panel] | None]


class Progress(ABC):
    """How far the work has got. Each view of that is worked out from this one object."""

    @abstractmethod
    def lists(self) -> Iterator[NamedList]:
        """Each list that has been begun, with the itemsets that it has so far."""

    @abstractmethod
    def working_list(self) -> list[tuple[Itemset, int]]:
        """Each itemset in hand, with the number of rows that its counter has seen."""

    @abstractmethod
    def lattice(self, current: Itemset | None) -> Lattice: ...

    def timeline(self, step: Step, view: ViewOptions) -> Timeline | None:
        return None


class Parent:
    """A step or the root. Its children are made on demand."""

    run: Run

    @property
    def parts(self) -> Sequence[type[Step]]:
        """The kinds of its children. A step with many children overrides the next three instead."""
        return ()

    @property
    def size(self) -> int:
        return len(self.parts)

    def child(self, index: int) -> Step:
        return self.parts[index](self, index)

    def find(self, name: str) -> int | None:
        """The index of the child with this name."""
        return next((child.index for child in self.children() if child.name == name), None)

    def children(self) -> Iterator[Step]:
        return map(self.child, range(self.size))

    def part(self, kind: type[Stage]) -> Stage:
        """Its first child of this kind, wherever that is among its parts."""
        return kind(self, self.parts.index(kind))

    def part_in_code(self, place: tuple[str, int]) -> Step | None:
        """The child that this part of a route leads to, if there is one."""
        _, turn = place
        indexes = range(self.size) if self.parts else range(self.size)[turn : turn + 1]
        return next((it for it in map(self.child, indexes) if it.in_code == place), None)


class Step(Parent, ABC):
    """A step shows the state when it is over. With `over=False` it shows the state just before."""

    grain: ClassVar[Grain] = Grain.STAGE
    is_summary: ClassVar[bool] = False  # A walk never stops at a summary. A link can.
    loop: ClassVar[str] = ""  # the tag of the loop in plain/, for a step that is one of its turns
    # What a stage calls its steps at the two finer grains
    finer_grains: ClassVar[Sequence[Message]] = (
        Message("player.grain.row"),
        Message("player.grain.counter"),
    )

    def __init__(self, parent: Parent, index: int) -> None:
        self.parent, self.index = parent, index
        self.run, self.setup, self.items = parent.run, parent.run.setup, parent.run.setup.items
        self.path: tuple[Step, ...] = (*parent.path, self) if isinstance(parent, Step) else (self,)

    # Every step must have these six.

    @property
    @abstractmethod
    def name(self) -> str:
        """Its part of an address. Links have it, so it never changes."""

    @property
    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        """What happened, in a sentence or two."""

    @abstractmethod
    def asks(self) -> list[Text]:
        """The question that comes before it. Empty if there is nothing to predict."""

    @abstractmethod
    def picture(self, view: ViewOptions) -> list[Panel]: ...

    @abstractmethod
    def progress(self, over: bool) -> Progress: ...

    # A step may have these.

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return []

    def actions(self, view: ViewOptions) -> Sequence[Action]:
        return []

    def chart(self, view: ViewOptions) -> Callable[[], Chart] | None:
        """What draws its chart, if it has one of several columns that gives no answer away."""
        return None

    def quizzes(self, rng: Random) -> Iterable[Quiz]:
        """What Practice can ask about this stage."""
        return []

    def followed(self) -> tuple[Step, Step] | None:
        """The step before and the step after, if the user can follow its subject."""
        return None

    @property
    def in_code(self) -> tuple[str, int]:
        """Its part of a route through the file in plain/. A stage's tag there is its name."""
        return (self.loop, self.index) if self.loop else (self.name, 0)

    @property
    def short_title(self) -> Text:
        return self.title

    @property
    def subject(self) -> Itemset | None:
        """The itemset whose turn it is."""
        return self.parent.subject if isinstance(self.parent, Step) else None

    def sides(self, view: ViewOptions) -> Sides:
        """What draws each of the views that can be opened in place of its picture."""
        progress = self.progress(view.over)
        has_lists, has_items = any(progress.lists()), bool(self.setup.singletons)
        return {
            "levels": partial(self.lists, view) if has_lists else None,
            "chart": self.chart(view),
            "lattice": partial(progress.lattice, self.subject) if has_items else None,
        }

    # The rest is made from those.

    @cached_property
    def address(self) -> str:
        return "/".join(step.name for step in self.path)

    @cached_property
    def route(self) -> Route:
        return tuple(step.in_code for step in self.path)

    @property
    def root(self) -> Root:
        return cast("Root", self.path[0].parent)

    def turns_done(self, over: bool) -> int:
        """How many of its parent's children are done."""
        return self.index + 1 if over else self.index

    def link(self, follows: bool = False) -> Link:
        """With `follows`, Next then stays with the step's subject, if that can be followed."""
        return to_step(self.address + "&follow=1" if follows and self.followed() else self.address)

    def link_to_child(self, index: int) -> Link:
        return self.child(index).link()

    def lists(self, view: ViewOptions) -> Flow:
        return side_by_side(self.setup, view, list(self.progress(view.over).lists()))

    def frame(self, view: ViewOptions = WHOLE) -> Frame:
        return Frame(
            self.says(view) if view.over else self.asks(),
            self.picture(view),
            self.title,
            those(*self.notes(view)) if view.over else [],
            self.actions(view),
        )
