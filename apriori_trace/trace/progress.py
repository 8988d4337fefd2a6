"""How far the work has got at a step, and so what the working list holds.

A step shows the state when it is over. With `over=False` it is the state just before, which is
what a class sees while it is asked to predict the step.
"""

from bisect import bisect_left
from collections.abc import Sequence

from apriori_trace.mining.items import Itemset
from apriori_trace.trace import levels
from apriori_trace.trace.outline import Prepare, Start, WholeCycle, cycle_at
from apriori_trace.trace.step import Step, Sweep, Visit


def rows_seen(step: Step, candidate: int, over: bool = True) -> int:
    """In mid-row, the candidates up to the current one have seen the row, and the rest have not."""
    if isinstance(step, levels.CountCounter):
        return step.parent.index + (candidate < step.index + over)
    if isinstance(step, levels.CountRow):
        return step.index + over
    return step.setup.data.row_count if over else 0


def visited(step: Step, over: bool = True) -> int:
    """How many itemsets prune or delete has decided on."""
    return step.index + over if isinstance(step, Visit) else step.size * over


def merged_so_far(step: Step, over: bool = True) -> int:
    if isinstance(step, levels.MergePair):
        return step.parent.merged_after(step.index + over)
    if isinstance(step, levels.MergeFirst):
        return step.merged_after(step.size * over)
    return len(step.level.merged) * over


def survivors_so_far(step: Step, sweep: Sweep, survivors: Sequence[Itemset], over: bool) -> int:
    """How many of the itemsets that prune or delete has decided on were kept."""
    done, order = visited(step, over), step.items.order
    if done == sweep.size:
        return len(survivors)
    return bisect_left(survivors, order(sweep.itemsets[done]), key=order)


def working_list(step: Step) -> list[tuple[Itemset, int]]:
    """Each itemset with the number of rows that its counter has seen."""
    rows = step.setup.data.row_count
    if step.within(Prepare) or isinstance(step, Start):
        return []
    if not step.within(levels.WholeLevel):
        return [(itemset, rows) for itemset in cycle_at(step).large]
    level = step.level
    if step.within(levels.Count):
        return [(itemset, rows_seen(step, j)) for j, itemset in enumerate(level.candidates)]
    if prune := step.within(levels.Prune):
        return [(itemset, 0) for itemset in _left(step, prune, level.candidates)]
    if delete := step.within(levels.Delete):
        return [(itemset, rows) for itemset in _left(step, delete, level.large_list)]
    if isinstance(step, levels.WholeLevel):
        return [(itemset, rows) for itemset in level.large]
    return [(itemset, 0) for itemset in level.merged[: merged_so_far(step)]]


def working_size(step: Step, over: bool = True) -> int:
    """The length of the working list, for a step in a level, without building the list."""
    level = step.level
    for kind, survivors in ((levels.Prune, level.candidates), (levels.Delete, level.large_list)):
        if sweep := step.within(kind):
            return survivors_so_far(step, sweep, survivors, over) + sweep.size - visited(step, over)
    if step.within(levels.Count):
        return len(level.candidates)
    if isinstance(step, levels.WholeLevel):
        return len(level.large) * over
    return merged_so_far(step, over)


def _left(step: Step, sweep: Sweep, survivors: Sequence[Itemset]) -> list[Itemset]:
    kept = survivors_so_far(step, sweep, survivors, over=True)
    return [*survivors[:kept], *sweep.itemsets[visited(step) :]]


def knows_needed(step: Step, over: bool) -> bool:
    """Whether the cycle's support has been turned into a count."""
    return over or not isinstance(step, WholeCycle | Start)
