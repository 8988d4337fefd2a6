"""The lattice as far as the run has got at a step."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle
from apriori_trace.pages.parts.lattice import Lattices, badges_of, ending_of
from apriori_trace.pages.parts.memory import remembered
from apriori_trace.pages.parts.possible import fits_whole
from apriori_trace.trace import levels, outline
from apriori_trace.trace.progress import merged_so_far, visited
from apriori_trace.trace.step import Step, Visit, position
from apriori_trace.trace.trials import Rules
from apriori_trace.view.frame import Lattice
from apriori_trace.view.links import Link, to_step
from apriori_trace.view.marks import Role

REMEMBERED = 4  # lattices, for each cycle


class Reach(NamedTuple):
    """The levels before k are done, and so many of level k's itemsets have passed each stage."""

    k: int
    merged: int = 0
    pruned: int = 0
    deleted: int = 0


class Moment(NamedTuple):
    reach: Reach
    current: Itemset | None
    is_searched: bool  # whether the cycle has all its large itemsets


def growing(step: Step, over: bool) -> Lattice:
    cycle, visit = outline.cycle_at(step), step.within(Visit)
    is_searched = bool(step.within(Rules)) or isinstance(step, outline.Rank | outline.Lower)
    is_searched |= over and isinstance(step, outline.WholeCycle)
    moment = Moment(_reach(step, over), visit.itemset if visit else None, is_searched)
    latest = _latest(cycle)
    if (lattice := latest.get(moment)) is None:
        lattice = _lattice(step.setup, cycle, moment)
        if len(latest) >= REMEMBERED:
            latest.clear()
        latest[moment] = lattice
    return lattice


@remembered
def _latest(cycle: Cycle) -> dict[Moment, Lattice]:
    """Neighbouring steps often have the same lattice, as all the rows of a count do."""
    return {}


def _reach(step: Step, over: bool) -> Reach:
    unstarted = isinstance(step, outline.WholeCycle) and not over
    if unstarted or step.within(outline.Prepare) or isinstance(step, outline.Start):
        return Reach(1)
    if not step.within(levels.WholeLevel):
        return Reach(len(outline.cycle_at(step).levels) + 1)
    k, every = step.level.k, len(step.level.merged)
    if isinstance(step, levels.WholeLevel):
        return Reach(k + over)
    if step.within(levels.Merge) or isinstance(step, levels.Singletons):
        return Reach(k, merged_so_far(step, over))
    if step.within(levels.Prune):
        return Reach(k, every, visited(step, over))
    return Reach(k, every, every, visited(step, over) if step.within(levels.Delete) else 0)


def _lattice(setup: Setup, cycle: Cycle, moment: Moment) -> Lattice:
    items, reach = setup.items, moment.reach

    def has_passed(itemset: Itemset, sweep: Sequence[Itemset], done: int) -> bool:
        place = position(items, sweep, itemset)
        return place is not None and place < done

    @cache
    def role(itemset: Itemset) -> Role:
        k, end = len(items.body(itemset)), ending_of(setup, cycle, itemset).role
        if k != reach.k or end is Role.MUTED:
            return end if k < reach.k else Role.MUTED
        level = cycle.levels[k - 1]
        if not has_passed(itemset, level.merged, reach.merged):
            return Role.MUTED
        if end is Role.PRUNED:
            return end if has_passed(itemset, level.merged, reach.pruned) else Role.PLAIN
        return end if has_passed(itemset, level.candidates, reach.deleted) else Role.PLAIN

    def link(itemset: Itemset) -> Link | None:
        """Only to a step that has happened, since its address tells what happens there."""
        is_decided = role(itemset) not in (Role.PLAIN, Role.MUTED)
        return to_step(ending_of(setup, cycle, itemset).address) if is_decided else None

    draw = Lattices(
        setup, role, link, moment.current, badges_of(cycle) if moment.is_searched else {}
    )
    if fits_whole(setup) or not setup.singletons:
        return draw.whole()
    return draw.around(moment.current or max(setup.singletons, key=items.count))
