"""How far a cycle has got, and that as lists and as a lattice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from apriori_trace.marks.cache import remembered
from apriori_trace.marks.lattice import Lattices, badges_of
from apriori_trace.marks.lists import NamedList
from apriori_trace.marks.possible import fits_whole
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.run import AprioriRun, Cycle
from apriori_trace.stages.apriori.address import level_address
from apriori_trace.stages.apriori.fate import ending_of
from apriori_trace.stages.apriori.progress import LevelProgress
from apriori_trace.stages.apriori.timeline import timeline
from apriori_trace.text import Message
from apriori_trace.trace.address import itemset_address
from apriori_trace.trace.step import Progress, Step
from apriori_trace.view.frame import Cell, Lattice
from apriori_trace.view.links import Link, to_step
from apriori_trace.view.marks import Role
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import Timeline

REMEMBERED = 4  # lattices, for each cycle


@dataclass(frozen=True)
class CycleProgress(Progress):
    run: AprioriRun
    cycle: Cycle
    in_level: LevelProgress | None = None  # for a step in a level
    is_searched: bool = False  # whether it is past its last level
    knows_needed: bool = True  # whether its support has been turned into a count
    has_badges: bool = True  # whether its lattice can mark the closed itemsets, once it has all

    @property
    def levels_done(self) -> int:
        if now := self.in_level:
            return now.level.k if now.is_finished else now.level.k - 1
        return len(self.cycle.levels) if self.is_searched else 0

    @property
    def open_level(self) -> LevelProgress | None:
        """The level that has been begun, and not finished."""
        now = self.in_level
        return now if now and now.merged is not None and not now.is_finished else None

    def lists(self) -> Iterator[NamedList]:
        for level in self.cycle.levels[: self.levels_done]:
            done = LevelProgress(level, self.run.setup).deleting(len(level.candidates))
            both = self._lists_of(done, level_address(self.cycle, level.k, "delete"))
            yield from islice(both, 2 if level.candidates else 1)
        if now := self.open_level:
            yield from self._lists_of(now)

    def _lists_of(self, now: LevelProgress, deciding: str = "") -> Iterator[NamedList]:
        """Its C and its L. If the stage that decides them is given, each itemset links to that."""
        setup, level = now.setup, now.level

        def link(itemset: Itemset) -> Link | None:
            return to_step(itemset_address(setup, deciding, itemset)) if deciding else None

        def counter(index: int) -> Cell:
            if now.counted is None:
                return Cell("")
            is_lost = now.role(index) is Role.DROPPED
            return Cell(str(now.counter(index)), Role.DROPPED if is_lost else Role.PLAIN)

        def support(index: int) -> Cell:
            return Cell(str(level.large[level.large_list[index]]))

        merges, deletes = Message("cycle.merge_arrow"), Message("cycle.delete_arrow")
        yield NamedList(f"C{level.k}", merges, now.candidates(), counter, link)
        if now.deleted is not None:
            yield NamedList(f"L{level.k}", deletes, level.large_list[: now.large], support, link)

    def working_list(self) -> list[tuple[Itemset, int]]:
        now, rows = self.in_level, self.run.setup.data.row_count
        if now is None:
            return [(it, rows) for it in self.cycle.found.large] if self.is_searched else []
        return [(itemset, now.rows_seen(index)) for index, itemset in enumerate(now.working_list())]

    def lattice(self, current: Itemset | None) -> Lattice:
        """Neighbouring steps often have the same lattice, as all the rows of a count do."""
        now, badged = self.open_level, self.is_searched and self.has_badges
        passed = (now.merged or 0, now.pruned or 0, now.deleted or 0) if now else (0, 0, 0)
        key, latest = (self.levels_done, passed, current, badged), _latest(self.cycle)
        if (lattice := latest.get(key)) is None:
            if len(latest) >= REMEMBERED:
                latest.clear()
            lattice = latest[key] = self._lattice(*passed, current, badged)
        return lattice

    def _lattice(
        self, merged: int, pruned: int, deleted: int, current: Itemset | None, badged: bool
    ) -> Lattice:
        setup, cycle, done = self.run.setup, self.cycle, self.levels_done

        def is_among(itemset: Itemset, itemsets: Sequence[Itemset], first: int) -> bool:
            index = setup.items.position(itemsets, itemset)
            return index is not None and index < first

        @cache
        def role(itemset: Itemset) -> Role:
            k, end = len(setup.items.body(itemset)), ending_of(setup, cycle, itemset).role
            if k != done + 1 or end is Role.MUTED:
                return end if k <= done else Role.MUTED
            level = cycle.levels[k - 1]
            if not is_among(itemset, level.merged, merged):
                return Role.MUTED
            if end is Role.PRUNED:
                return end if is_among(itemset, level.merged, pruned) else Role.PLAIN
            return end if is_among(itemset, level.candidates, deleted) else Role.PLAIN

        def link(itemset: Itemset) -> Link | None:
            """Only to a step that has happened, since its address tells what happens there."""
            is_decided = role(itemset) not in (Role.PLAIN, Role.MUTED)
            return to_step(ending_of(setup, cycle, itemset).address) if is_decided else None

        draw = Lattices(setup, role, link, current, badges_of(cycle.found) if badged else {})
        if fits_whole(setup) or not setup.singletons:
            return draw.whole()
        return draw.around(current or max(setup.singletons, key=setup.items.count))

    def timeline(self, step: Step, view: ViewOptions) -> Timeline | None:
        return timeline(self.run, step, view, self.knows_needed)


@remembered
def _latest(cycle: Cycle) -> dict[object, Lattice]:
    return {}
