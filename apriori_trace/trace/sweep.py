"""A step that goes through a sorted list of itemsets, and the turn of each."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from apriori_trace.marks import names
from apriori_trace.mining.items import Itemset
from apriori_trace.text import Text
from apriori_trace.trace.address import itemset_name, named_itemset
from apriori_trace.trace.step import Step
from apriori_trace.view.marks import Chips
from apriori_trace.view.screen import Grain


class Visit(Step):
    grain = Grain.GROUP
    parent: Sweep

    @property
    def subject(self) -> Itemset:
        return self.parent.itemsets[self.index]

    @property
    def name(self) -> str:
        return itemset_name(self.setup, self.subject)

    @property
    def title(self) -> Text:
        return names.brief(self.setup, self.subject)

    @property
    def braced(self) -> Chips:
        """Its itemset, for a sentence."""
        return names.braced(self.setup, self.subject)


class Sweep(Step):
    """Its `child` makes a Visit."""

    @property
    @abstractmethod
    def itemsets(self) -> Sequence[Itemset]: ...

    @abstractmethod
    def child(self, index: int) -> Visit: ...

    @property
    def size(self) -> int:
        return len(self.itemsets)

    def find(self, name: str) -> int | None:
        itemset = named_itemset(self.setup, name)
        return self.items.position(self.itemsets, itemset) if itemset else None
