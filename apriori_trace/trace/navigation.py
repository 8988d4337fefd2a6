"""Jumping to an address, and walking at a grain."""

from collections.abc import Iterator

from apriori_trace.errors import InputError
from apriori_trace.trace.step import Parent, Step
from apriori_trace.view.screen import Grain

GRAINS = {grain.name.lower(): grain for grain in Grain}
GRAIN_ALIASES = {"row": Grain.GROUP, "counter": Grain.DETAIL}  # as the player's buttons call them


def grain_named(name: str) -> Grain:
    grain = GRAINS.get(name) or GRAIN_ALIASES.get(name)
    if grain is None:
        raise InputError("steps.unknown_grain", found=name, known=list(GRAINS))
    return grain


def nearest_step(within: Parent, address: str) -> tuple[Step, bool]:
    """The step at an address below this one and True, or else its nearest ancestor and False."""
    step = None
    for name in address.strip().strip("/").split("/"):
        index = (step or within).find(name)
        if index is None:
            return step or within.child(0), False
        step = (step or within).child(index)
    return step or within.child(0), True


def step_at(within: Parent, address: str) -> Step:
    step, exact = nearest_step(within, address)
    if not exact:
        searches = len(step.root.searches)
        raise InputError("steps.no_such_step", found=address, nearest=step.address, cycles=searches)
    return step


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
    for part in reversed(at_grain(step, grain).path):
        if part.index + 1 < part.parent.size:
            return first_within(part.parent.child(part.index + 1), grain)
    return None


def preceding(step: Step, grain: Grain) -> Step | None:
    for part in reversed(at_grain(step, grain).path):
        if part.index:
            return last_within(part.parent.child(part.index - 1), grain)
    return None


def outer(step: Step) -> Step | None:
    return next((s for s in reversed(step.path[:-1]) if not s.is_summary), None)


def walk(within: Parent, grain: Grain) -> Iterator[Step]:
    """Every stop in a step or in the root, in the order of execution."""
    if isinstance(within, Step) and is_stop(within, grain):
        yield within
    else:
        for child in within.children():
            yield from walk(child, grain)
