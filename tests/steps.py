"""Ways to reach a run's steps, for any test."""

from inspect import isabstract

from apriori_trace.stages.algorithms import root_of
from apriori_trace.trace import navigation
from apriori_trace.trace.step import Step


def step_at(run, address):
    return navigation.step_at(root_of(run), address)


def has_step(run, address):
    return navigation.nearest_step(root_of(run), address)[1]


def steps_below(parent):
    for step in parent.children():
        yield step
        yield from steps_below(step)


def some_steps(parent, rng, most=8):
    """Every stage, and under each its first and last parts and one between."""
    indices = range(parent.size)
    if parent.size > most:
        indices = sorted({0, rng.randrange(parent.size), parent.size - 1})
    for step in map(parent.child, indices):
        yield step
        yield from some_steps(step, rng, most)


def kinds_of_step(kind=Step):
    """Every class of step in the package that can be made."""
    below = {it for subclass in kind.__subclasses__() for it in kinds_of_step(subclass)}
    is_ours = kind.__module__.startswith("apriori_trace.")
    return below | {kind} if is_ours and not isabstract(kind) else below


def within(step, kind):
    return next((part for part in step.path if isinstance(part, kind)), None)


def working_list(step):
    return step.progress(over=True).working_list()


def lattice_at(step):
    return step.progress(over=True).lattice(step.subject)
