"""The steps of one level: singletons or merge and prune, then count and delete."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from apriori_trace.mining import itemsets as stages
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.run import Level
from apriori_trace.trace.address import itemset_name, named_itemset, named_number
from apriori_trace.trace.step import Agenda, Grain, Step, Sweep, Visit


class Pairing(NamedTuple):
    second: Itemset
    candidate: Itemset  # empty if there is a fault
    fault: stages.MergeFault | None


class Deletion(NamedTuple):
    itemset: Itemset
    counter: int
    fault: stages.DeleteFault | None


def level_below(step: Step) -> Level:
    return step.cycle.levels[step.level.k - 2]


class Singletons(Step):
    kind = "singletons"


class MergePair(Step):
    kind = "pair"
    grain = Grain.DETAIL
    parent: "MergeFirst"

    @property
    def pairing(self) -> Pairing:
        return self.parent.pairings[self.index]

    @property
    def name(self) -> str:
        return itemset_name(self.setup, self.pairing.second)


class MergeFirst(Visit):
    kind = "first"

    @cached_property
    def pairings(self) -> list[Pairing]:
        return list(map(Pairing._make, stages.merge(self.parent.itemsets, self.index, self.items)))

    @property
    def merged_before(self) -> int:
        """How many candidates were made before this turn.

        In the sorted list, the candidates that start with an itemset come right after where it
        would stand.
        """
        return bisect_left(self.level.merged, self.items.order(self.itemset), key=self.items.order)

    def merged_after(self, pairs: int) -> int:
        """How many candidates the level has when this itemset has tried so many partners."""
        return self.merged_before + sum(not fault for _, _, fault in self.pairings[:pairs])

    @property
    def size(self) -> int:
        return len(self.pairings)

    def child(self, index: int) -> Step:
        return MergePair(self.run, self, index)

    def find(self, name: str) -> int | None:
        wanted = named_itemset(self.setup, name)
        return next(
            (i for i, pairing in enumerate(self.pairings) if pairing.second == wanted), None
        )


class Merge(Sweep):
    kind = "merge"
    visit = MergeFirst

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return level_below(self).large_list


class PruneCandidate(Visit):
    kind = "lookup"
    parent: "Prune"

    @property
    def missing(self) -> Itemset | None:
        return self.parent.missing(self.itemset)


class Prune(Sweep):
    kind = "prune"
    visit = PruneCandidate

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.level.merged

    def missing(self, candidate: Itemset) -> Itemset | None:
        [(_, missing)] = stages.prune([candidate], level_below(self).large, self.items.class_places)
        return missing


class Slot(NamedTuple):
    attribute: int
    wanted: int  # the candidate's label, or -1
    found: int  # the row's label, or -1
    outcome: Literal["skipped", "same", "different", "missing", "unread"]


class CountCounter(Visit):
    kind = "counter"
    grain = Grain.DETAIL
    parent: "CountRow"

    @cached_property
    def slots(self) -> list[Slot]:
        """Weka's containedBy: left to right, and no further than the first slot that fails."""
        slots: list[Slot] = []
        failed = False
        for attribute, wanted in zip(
            self.items.slots, self.items.vector(self.itemset), strict=True
        ):
            found = self.setup.data.columns[attribute].codes[self.parent.index]
            slot = Slot(attribute, wanted, found, "unread" if failed else "skipped")
            if wanted != -1 and not failed:
                failed = found != wanted
                fault: Literal["missing", "different"] = "missing" if found == -1 else "different"
                slot = slot._replace(outcome=fault if failed else "same")
            slots.append(slot)
        return slots


class CountRow(Sweep):
    kind = "row"
    grain = Grain.GROUP
    visit = CountCounter

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def name(self) -> str:
        return f"r{self.number}"

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.level.candidates

    @cached_property
    def present(self) -> frozenset[int]:
        """The items of this row."""
        columns, numbers = self.setup.data.columns, self.items.numbers
        pairs = ((a, columns[a].codes[self.index]) for a in self.setup.data.filled_in(self.index))
        return frozenset(numbers[pair] for pair in pairs if pair in numbers)


class Count(Step):
    kind = "count"

    @property
    def size(self) -> int:
        return self.setup.data.row_count if self.level.candidates else 0

    def child(self, index: int) -> Step:
        return CountRow(self.run, self, index)

    def find(self, name: str) -> int | None:
        return named_number("r", name, self.size)


class DeleteCandidate(Visit):
    kind = "bounds"
    parent: "Delete"


class Delete(Sweep):
    kind = "delete"
    visit = DeleteCandidate

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.level.candidates

    def deletion(self, index: int) -> Deletion:
        candidate, counter = self.level.candidates[index], self.level.counters[index]
        bounds = self.cycle.needed, self.setup.most_for_itemset
        return Deletion._make(next(stages.delete([candidate], [counter], *bounds)))


class WholeLevel(Agenda):
    kind = "level"
    is_summary = True

    @property
    def name(self) -> str:
        return f"k{self.level.k}"

    @property
    def agenda(self) -> Sequence[type[Step]]:
        return (Singletons, Count, Delete) if self.level.k == 1 else (Merge, Prune, Count, Delete)
