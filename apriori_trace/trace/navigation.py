"""Jumping to an address, and walking at a grain."""

from collections.abc import Iterator

from apriori_trace.errors import InputError
from apriori_trace.mining.run import Cycle, Run
from apriori_trace.trace.address import cycle_address, level_address
from apriori_trace.trace.levels import CountCounter, WholeLevel
from apriori_trace.trace.outline import Root, WholeCycle
from apriori_trace.trace.step import Grain, Step

GRAINS = {grain.name.lower(): grain for grain in Grain}
GRAIN_ALIASES = {"row": Grain.GROUP, "counter": Grain.DETAIL}  # as the player's buttons call them


def grain_named(name: str) -> Grain:
    grain = GRAINS.get(name) or GRAIN_ALIASES.get(name)
    if grain is None:
        raise InputError("steps.unknown_grain", found=name, known=list(GRAINS))
    return grain


def nearest_step(run: Run, address: str) -> tuple[Step, bool]:
    """The step at an address and True, or else its nearest ancestor and False."""
    step: Step = Root(run)
    for name in address.strip().strip("/").split("/"):
        index = step.find(name)
        if index is None:
            return step if step.parent else step.child(0), False
        step = step.child(index)
    return step, True


def step_at(run: Run, address: str) -> Step:
    step, exact = nearest_step(run, address)
    if not exact:
        cycles = len(run.cycles)
        raise InputError("steps.no_such_step", found=address, nearest=step.address, cycles=cycles)
    return step


def same_stage(step: Step, cycle: Cycle) -> str:
    """The address of the step's stage in another cycle, or in its last level if it has fewer."""
    _, *below = step.path
    if not step.within(WholeCycle) or not below:
        return cycle_address(cycle)
    if not step.within(WholeLevel):
        return f"{cycle_address(cycle)}/{below[0].name}"
    k = min(step.level.k, len(cycle.levels))
    stage = below[1].name if below[1:] else ""
    if k == 1 and stage in ("merge", "prune"):
        stage = "singletons"
    return f"{level_address(cycle, k)}/{stage}".rstrip("/")


def counterpart(run: Run, address: str) -> Step:
    """For an address from another run: the same stage, in the nearest cycle and level."""
    cycle, *below = address.split("/")
    if not cycle.startswith("c"):
        return nearest_step(run, address)[0]
    step, _ = nearest_step(run, cycle)
    cycle = cycle_address(step.cycle if step.within(WholeCycle) else run.last)
    step, _ = nearest_step(run, "/".join([cycle, *below]))
    if isinstance(step, WholeCycle) and below and below[0].startswith("k"):
        step, _ = nearest_step(
            run, "/".join([level_address(step.cycle, len(step.cycle.levels)), *below[1:]])
        )
    return step


def same_counter(step: CountCounter, rows_on: int) -> Step:
    """The same candidate in another row. The scan comes before the rows, and delete after."""
    scan, row = step.path[-3], step.parent.index + rows_on
    if row == scan.size:
        return step.path[-4].child(scan.index + 1).child(step.index)
    return scan.child(row).child(step.index) if row >= 0 else scan


def is_stop(step: Step, grain: Grain) -> bool:
    """A walk stops at steps of its grain, and at coarser ones that have no parts."""
    return not step.is_summary and (step.grain >= grain or not step.size)


def first_within(step: Step, grain: Grain) -> Step:
    while not is_stop(step, grain):
        step = step.child(0)
    return step


def last_within(step: Step, grain: Grain) -> Step:
    while not is_stop(step, grain):
        step = step.child(step.size - 1)
    return step


def at_grain(step: Step, grain: Grain) -> Step:
    """The stop at this grain that contains the step, or else the first stop inside the step."""
    return next((s for s in step.path if is_stop(s, grain)), None) or first_within(step, grain)


def following(step: Step, grain: Grain) -> Step | None:
    """The next stop at this grain. For a step that is coarser, that is its first part."""
    if not is_stop(step, grain):
        return first_within(step, grain)
    step = at_grain(step, grain)
    while step.parent:
        if step.index + 1 < step.parent.size:
            return first_within(step.parent.child(step.index + 1), grain)
        step = step.parent
    return None


def preceding(step: Step, grain: Grain) -> Step | None:
    step = at_grain(step, grain)
    while step.parent:
        if step.index:
            return last_within(step.parent.child(step.index - 1), grain)
        step = step.parent
    return None


def outer(step: Step) -> Step | None:
    return next((s for s in reversed(step.path[:-1]) if not s.is_summary), None)


def inner(step: Step) -> Step | None:
    return step.child(0) if step.size else None


def walk(within: Step, grain: Grain) -> Iterator[Step]:
    """Every stop in a step, in the order of execution."""
    if is_stop(within, grain):
        yield within
    else:
        for index in range(within.size):
            yield from walk(within.child(index), grain)
