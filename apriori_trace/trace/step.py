"""What all steps share: a place in the tree, and children that are made on demand."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import ClassVar, TypeVar

from apriori_trace.mining.items import Items, Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle, Level, Run
from apriori_trace.trace.address import itemset_name, named_itemset

AnyStep = TypeVar("AnyStep", bound="Step")


class Grain(IntEnum):
    """From coarse to fine."""

    CYCLE = 1
    STAGE = 2
    GROUP = 3  # a row, a candidate or an itemset
    DETAIL = 4  # a counter, a pair or a rule


class Step:
    kind: ClassVar[str]
    grain: ClassVar[Grain] = Grain.STAGE
    is_summary: ClassVar[bool] = False  # A walk never stops at a summary. A link can.

    def __init__(self, run: Run, parent: Step | None = None, index: int = 0) -> None:
        self.run = run
        self.parent = parent
        self.index = index  # among the parent's children

    @property
    def name(self) -> str:
        return self.kind

    @property
    def size(self) -> int:
        """How many children there are."""
        return 0

    def child(self, index: int) -> Step:
        raise IndexError(index)

    def find(self, name: str) -> int | None:
        """The index of the child with this name."""
        return None

    @cached_property
    def path(self) -> tuple[Step, ...]:
        """From below the root down to this step."""
        return (*self.parent.path, self) if self.parent else ()

    @cached_property
    def address(self) -> str:
        return (
            f"{self.parent.address}/{self.name}"
            if len(self.path) > 1 and self.parent
            else self.name
        )

    def within(self, kind: type[AnyStep]) -> AnyStep | None:
        return next((step for step in self.path if isinstance(step, kind)), None)

    @property
    def setup(self) -> Setup:
        return self.run.setup

    @property
    def items(self) -> Items:
        return self.run.setup.items

    @property
    def cycle(self) -> Cycle:
        """For a step in a cycle. The root's first child is the preparation."""
        return self.run.cycles[self.path[0].index - 1]

    @property
    def level(self) -> Level:
        """For a step in a level. A cycle's first child is its start."""
        return self.cycle.levels[self.path[1].index - 1]


class Agenda(Step):
    """A step whose children are a short list of different kinds."""

    @property
    def agenda(self) -> Sequence[type[Step]]:
        raise NotImplementedError

    @property
    def size(self) -> int:
        return len(self.agenda)

    def child(self, index: int) -> Step:
        return self.agenda[index](self.run, self, index)

    def find(self, name: str) -> int | None:
        return next((i for i in range(self.size) if self.child(i).name == name), None)


class Visit(Step):
    """The turn of one itemset in a Sweep."""

    grain = Grain.GROUP
    parent: Sweep

    @property
    def itemset(self) -> Itemset:
        return self.parent.itemsets[self.index]

    @property
    def name(self) -> str:
        return itemset_name(self.setup, self.itemset)


class Sweep(Step):
    """A step that goes through a sorted list of itemsets."""

    visit: ClassVar[type[Visit]]

    @property
    def itemsets(self) -> Sequence[Itemset]:
        raise NotImplementedError

    @property
    def size(self) -> int:
        return len(self.itemsets)

    def child(self, index: int) -> Step:
        return self.visit(self.run, self, index)

    def find(self, name: str) -> int | None:
        itemset = named_itemset(self.setup, name)
        return position(self.items, self.itemsets, itemset) if itemset else None


def position(items: Items, itemsets: Sequence[Itemset], wanted: Itemset) -> int | None:
    """Where an itemset stands in one of the run's lists."""

    def key(itemset: Itemset) -> tuple[int, Itemset]:
        return len(itemset), items.order(itemset)

    if not items.body(wanted):
        return None
    index = bisect_left(itemsets, key(wanted), key=key)
    return index if index < len(itemsets) and itemsets[index] == wanted else None
