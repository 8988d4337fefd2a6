"""The lattice of itemsets, coloured by what has become of each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from apriori_trace.marks import names
from apriori_trace.marks.cache import remembered
from apriori_trace.marks.possible import every_itemset, fits_whole, items_by_attribute
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import subsets
from apriori_trace.mining.prepare import Setup
from apriori_trace.text import Message, Text, shortened
from apriori_trace.view.frame import Badge, Edge, Lattice, Node
from apriori_trace.view.links import Link
from apriori_trace.view.marks import Role

MOST_NAMED_NODES = 63  # six items
MOST_SUPERSETS = 7
LONGEST_WORD = 20

Fate = Literal["large", "rare", "frequent", "pruned", "never"]

FATE_ROLES = {
    "large": Role.KEPT,
    "rare": Role.DROPPED,
    "frequent": Role.DROPPED,
    "pruned": Role.PRUNED,
    "never": Role.MUTED,
}
LEGEND: dict[str, Text] = {
    Role.KEPT: Message("lattice.large"),
    Role.DROPPED: Message("tables.deleted"),
    Role.PRUNED: Message("tables.pruned"),
    "dark": Message("lattice.dark"),
    Role.PLAIN: Message("lattice.candidate"),
    Role.MUTED: Message("lattice.never"),
}
LOST = Role.DROPPED, Role.PRUNED


class Ending(NamedTuple):
    """What became of an itemset, and the step at which it did."""

    fate: Fate
    address: str
    blamed: Itemset  # If it was never made, the subset whose loss is to blame. Otherwise itself.

    @property
    def role(self) -> Role:
        return FATE_ROLES[self.fate]


@dataclass(frozen=True)
class Lattices:
    """Draws the whole lattice, or the part around one itemset."""

    setup: Setup
    role: Callable[[Itemset], Role]
    link: Callable[[Itemset], Link | None]
    current: Itemset | None = None
    badges: Mapping[Itemset, Badge] = field(default_factory=dict)

    def whole(self) -> Lattice:
        """A band for each level. With too many nodes, they are named only on pointing."""
        bands = every_itemset(self.setup)
        is_named = sum(map(len, bands)) <= MOST_NAMED_NODES
        return self._drawn(Message("lattice.whole"), bands, is_named)

    def around(self, centre: Itemset) -> Lattice:
        """One itemset, with its subsets above and its commonest supersets below."""
        items = self.setup.items
        taken = {items.attribute[item] for item in centre}
        every = chain.from_iterable(items_by_attribute(self.setup))
        added = [item for item in every if items.attribute[item] not in taken]
        above = subsets(centre, items.class_length)[::-1] if len(items.body(centre)) > 1 else []
        commonest = items.commonest_with(centre, added, MOST_SUPERSETS)
        below = [self.setup.items.in_order((*centre, item)) for item in commonest]
        key = "lattice.around_some" if len(added) > MOST_SUPERSETS else "lattice.around"
        bands = [band for band in (above, [centre], below) if band]
        return self._drawn(Message(key, n=MOST_SUPERSETS), bands, is_named=True)

    def _drawn(self, title: Text, bands: Sequence[Sequence[Itemset]], is_named: bool) -> Lattice:
        roles = {itemset: self.role(itemset) for band in bands for itemset in band}
        lost = {itemset for itemset, role in roles.items() if role in LOST}
        dark = self._supersets(lost, roles)
        nodes = tuple(
            tuple(self._node(it, roles[it], it in dark, is_named) for it in band) for band in bands
        )
        lit = self._supersets(lost & {self.current}, roles)
        edges = tuple(self._edges(*pair, lit) for pair in pairwise(bands)) if is_named else ()
        styles = {"dark" if node.is_dark else node.role for band in nodes for node in band}
        legend = tuple(entry for entry in LEGEND.items() if entry[0] in styles)
        return Lattice(title, nodes, edges, legend, is_focus=True)

    def _supersets(self, some: set[Itemset], by_size: Iterable[Itemset]) -> set[Itemset]:
        found: set[Itemset] = set()
        for itemset in by_size if some else ():
            below = self._subsets(itemset)
            if not (some.isdisjoint(below) and found.isdisjoint(below)):
                found.add(itemset)
        return found

    def _node(self, itemset: Itemset, role: Role, is_dark: bool, is_named: bool) -> Node:
        setup, is_current = self.setup, itemset == self.current
        words = names.brief_words(setup, itemset) if is_named else []
        name = _names(setup).get(itemset) or str(names.bare(setup, itemset))
        return Node(
            name,
            tuple(shortened(word, LONGEST_WORD) for word in words),
            setup.items.count(itemset) if role in (Role.KEPT, Role.DROPPED) else None,
            role,
            self.link(itemset),
            itemset,
            is_dark and role is Role.MUTED,
            is_current,
            self.badges.get(itemset, ""),
        )

    def _edges(
        self, upper: Sequence[Itemset], lower: Sequence[Itemset], lit: set[Itemset]
    ) -> tuple[Edge, ...]:
        above = {itemset: index for index, itemset in enumerate(upper)}
        return tuple(
            Edge(above[subset], index, subset in lit or self.current in (subset, itemset))
            for index, itemset in enumerate(lower)
            for subset in self._subsets(itemset)
            if subset in above
        )

    def _subsets(self, itemset: Itemset) -> list[Itemset]:
        return subsets(itemset, self.setup.items.class_length)


@remembered
def _names(setup: Setup) -> dict[Itemset, str]:
    """Every step draws the same whole lattice."""
    bands = every_itemset(setup) if fits_whole(setup) else []
    return {itemset: str(names.bare(setup, itemset)) for band in bands for itemset in band}


@remembered
def badges_of(found: Findings) -> dict[Itemset, Badge]:
    """A maximal itemset is closed too."""
    closed, maximal = found.closed_and_maximal
    return {itemset: "maximal" if itemset in maximal else "closed" for itemset in closed}
