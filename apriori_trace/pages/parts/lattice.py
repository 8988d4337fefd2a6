"""The lattice of itemsets, coloured by what became of each."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from math import comb
from typing import NamedTuple

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import subsets
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.memory import remembered
from apriori_trace.text import Message, Text
from apriori_trace.trace import levels, outline
from apriori_trace.trace.address import in_order
from apriori_trace.trace.fate import deciding_address, fate_of
from apriori_trace.trace.progress import merged_so_far, visited
from apriori_trace.trace.step import Step, Visit, position
from apriori_trace.view.frame import Chart, Mark, Role
from apriori_trace.view.links import Link, to_step

MOST_NODES = 500
MOST_NODES_WITH_EDGES = 63
NODES_PER_LINE = 30

FATE_ROLES = {
    "large": Role.KEPT,
    "rare": Role.DROPPED,
    "frequent": Role.DROPPED,
    "pruned": Role.PRUNED,
    "never": Role.MUTED,
}
LEGEND: dict[Role, Text] = {
    Role.KEPT: Message("lattice.large"),
    Role.DROPPED: Message("tables.deleted"),
    Role.PRUNED: Message("tables.pruned"),
    Role.MUTED: Message("lattice.never"),
    Role.PLAIN: Message("lattice.candidate"),
}

RoleOf = Callable[[Itemset], Role]
LinkOf = Callable[[Itemset], Link | None]


class Ending(NamedTuple):
    """What became of an itemset, and the step at which it did."""

    role: Role
    address: str


@remembered
def _choices(setup: Setup) -> list[list[int]]:
    """Per attribute, the items that an itemset may take from it."""
    by_attribute: dict[int, list[int]] = {}
    for item in sorted({singleton[-1] for singleton in setup.singletons}):
        by_attribute.setdefault(setup.items.attribute[item], []).append(item)
    return list(by_attribute.values())


def _class_labels(setup: Setup) -> list[Itemset]:
    return sorted({singleton[:-1] for singleton in setup.singletons})


def possible_per_level(setup: Setup, levels: int) -> list[int]:
    """How many itemsets of each size there are, with at most one label per attribute."""
    ways = [len(_class_labels(setup))] + [0] * levels
    for choice in _choices(setup):
        for k in range(levels, 0, -1):
            ways[k] += ways[k - 1] * len(choice)
    return ways[1:]


@remembered
def fits_whole(setup: Setup) -> bool:
    attributes = len(_choices(setup))
    small = comb(attributes, attributes // 2) <= MOST_NODES
    return small and sum(possible_per_level(setup, attributes)) <= MOST_NODES


@remembered
def _every_itemset(setup: Setup) -> list[list[Itemset]]:
    choices, labels = _choices(setup), _class_labels(setup)

    def of_size(k: int) -> Iterator[Itemset]:
        for chosen in combinations(choices, k):
            yield from (label + body for label in labels for body in product(*chosen))

    return [sorted(of_size(k), key=setup.items.order) for k in range(1, len(choices) + 1)]


def whole(
    setup: Setup, role: RoleOf, link: LinkOf, current: Itemset | None, roomy: bool = False
) -> Chart:
    """A band per level. A small lattice has all its edges; a larger one, the current node's."""
    bands = _every_itemset(setup)
    is_small = sum(map(len, bands)) <= MOST_NODES_WITH_EDGES
    marks: list[Mark] = []
    index: dict[Itemset, int] = {}
    labels: list[tuple[float, Text]] = []
    y = 0.0
    for k, band in enumerate(bands, 1):
        lines = -(-len(band) // NODES_PER_LINE)
        width = -(-len(band) // lines)
        labels.append((y + (lines - 1) / 2, str(k)))
        for place, itemset in enumerate(band):
            index[itemset] = len(marks)
            x = (place % width + 0.5) / width
            has_room = roomy and lines == 1 and (is_small or k == 1) and width <= 15
            is_named = itemset == current or (has_room and role(itemset) is not Role.MUTED)
            label = names.brief(setup, itemset) if is_named else ""
            name = names.bare(setup, itemset)
            marks.append(Mark(name, x, y + place // width, role(itemset), link(itemset), label))
        y += lines + 1
    edges = [
        (index[subset], index[itemset])
        for itemset in index
        for subset in subsets(itemset, setup.items.class_places)
        if subset in index and (is_small or current == itemset or (roomy and current == subset))
    ]
    title, y_title = Message("lattice.whole"), Message("lattice.size")
    return Chart(title, "graph", marks, y_title=y_title, lines=labels, edges=edges, legend=LEGEND)


def neighbourhood(setup: Setup, role: RoleOf, link: LinkOf, centre: Itemset, most: int) -> Chart:
    """One itemset, with its subsets above and its commonest supersets below."""
    items = setup.items
    taken = {items.attribute[item] for item in centre}
    added = [item for choice in _choices(setup) for item in choice]
    added = [item for item in added if items.attribute[item] not in taken]
    rows = items.cover(centre)
    added.sort(key=lambda item: (rows & items.covers[item]).bit_count(), reverse=True)
    removable = items.body(centre) if len(items.body(centre)) > 1 else ()
    above = [tuple(item for item in centre if item != gone) for gone in reversed(removable)]
    below = [in_order(setup, (*centre, item)) for item in sorted(added[:most])]

    def label(itemset: Itemset) -> str:
        """A long name would not fit, so it is the difference from the centre."""
        if len(itemset) < min(len(centre), 3):
            return names.brief(setup, itemset)
        [item] = set(itemset) ^ set(centre)
        return ("+" if item in itemset else "−") + names.brief_item(setup, item)

    def band(y: int, members: Sequence[Itemset]) -> Iterator[Mark]:
        for place, itemset in enumerate(members):
            name, x = names.bare(setup, itemset), (place + 0.5) / len(members)
            yield Mark(name, x, y, role(itemset), link(itemset), label(itemset))

    name = names.bare(setup, centre)
    middle = Mark(name, 0.5, 1, role(centre), link(centre), names.brief(setup, centre))
    marks = [middle, *band(0, above), *band(2, below)]
    title = Message("lattice.around_some" if len(added) > most else "lattice.around", n=most)
    edges = [(0, index) for index in range(1, len(marks))]
    return Chart(title, "graph", marks, edges=edges, legend=LEGEND)


def final_role(setup: Setup, cycle: Cycle) -> RoleOf:
    return lambda itemset: _ending(setup, cycle, itemset).role


@remembered
def _endings(cycle: Cycle) -> dict[Itemset, Ending]:
    return {}


def _ending(setup: Setup, cycle: Cycle, itemset: Itemset) -> Ending:
    """Every step of a cycle draws the same itemsets, so their endings are remembered."""
    known = _endings(cycle) if fits_whole(setup) else {}
    if itemset not in known:
        fate = fate_of(setup, cycle, itemset)
        known[itemset] = Ending(FATE_ROLES[fate], deciding_address(setup, cycle, itemset))
    return known[itemset]


def growing(step: Step, over: bool) -> Chart:
    """The lattice as far as the run has got at a step."""
    setup = step.setup
    cycle = outline.cycle_at(step)
    role, visit = _role_at(step, cycle, over), step.within(Visit)
    current = visit.itemset if visit else None

    def link(itemset: Itemset) -> Link | None:
        return to_step(_ending(setup, cycle, itemset).address) if over else None

    if fits_whole(setup) or not setup.singletons:
        return whole(setup, role, link, current)
    return neighbourhood(
        setup, role, link, current or max(setup.singletons, key=setup.items.count), 4
    )


def _role_at(step: Step, cycle: Cycle, over: bool) -> RoleOf:
    final, items = final_role(step.setup, cycle), step.items
    unstarted = isinstance(step, outline.WholeCycle) and not over
    if unstarted or step.within(outline.Prepare) or isinstance(step, outline.Start):
        return lambda itemset: Role.MUTED
    if not step.within(levels.WholeLevel):
        return final
    level = step.level

    def reached(sweep: Sequence[Itemset], itemset: Itemset, done: int) -> bool:
        place = position(items, sweep, itemset)
        return place is not None and place < done

    def role(itemset: Itemset) -> Role:
        k, end = len(items.body(itemset)), final(itemset)
        if k != level.k or end is Role.MUTED:
            return end if k < level.k else Role.MUTED
        if isinstance(step, levels.WholeLevel):
            return end if over else Role.MUTED
        if step.within(levels.Merge) or isinstance(step, levels.Singletons):
            made = reached(level.merged, itemset, merged_so_far(step, over))
            return Role.PLAIN if made else Role.MUTED
        if step.within(levels.Prune):
            decided = end is Role.PRUNED and reached(level.merged, itemset, visited(step, over))
        else:
            done = visited(step, over) if step.within(levels.Delete) else 0
            decided = end is Role.PRUNED or reached(level.candidates, itemset, done)
        return end if decided else Role.PLAIN

    return role
