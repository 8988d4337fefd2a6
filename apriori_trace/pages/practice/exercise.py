"""Which steps to ask about: one of a kind at random, or a whole cycle in order, as in an exam."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple

from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import Cycle, Run
from apriori_trace.pages.parts import names, notes
from apriori_trace.pages.practice import questions
from apriori_trace.pages.practice.questions import Question
from apriori_trace.trace.address import (
    cycle_address,
    itemset_address,
    level_address,
)
from apriori_trace.trace.navigation import step_at

ASKERS: dict[str, Callable[[Any, Random], Question]] = {
    "needed": questions.needed,
    "count": questions.count,
    "delete": questions.delete,
    "merge": questions.merge,
    "prune": questions.prune,
    "rules": questions.rules,
    "scores": questions.scores,
    "again": questions.again,
}
CYCLES_TO_DRAW_FROM = {"needed": 20, "again": 3}


def syllabus(run: Run, cycle: Cycle, rng: Random) -> Iterator[tuple[str, str]]:
    """The kinds of question that a cycle gives rise to, each with its step's address."""
    if _can_work_out_count(run.setup, cycle):
        yield "needed", cycle_address(cycle, "start")
    for level in cycle.levels:
        if level.k > 1 and len(cycle.levels[level.k - 2].large) > 1:
            yield "merge", level_address(cycle, level.k, "merge")
        if level.k > 2 and level.merged:
            yield "prune", level_address(cycle, level.k, "prune")
        if level.candidates:
            yield "count", level_address(cycle, level.k, "count")
            yield "delete", level_address(cycle, level.k, "delete")
    if cycle.harvest.sources:
        level = cycle.large_levels[: 2 if run.setup.options.car else 3][-1]
        source = itemset_address(
            run.setup, cycle_address(cycle, "rules"), rng.choice(level.large_list)
        )
        yield "rules", source
        yield "scores", source
    if not run.setup.is_textbook:
        yield "again", cycle_address(cycle, "lower")


def _can_work_out_count(setup: Setup, cycle: Cycle) -> bool:
    """Not if the count is given, and not if rounding errors or many decimals decide it."""
    if setup.is_textbook:
        return setup.options.min_count is None
    short = round(cycle.support, names.decimals_for(cycle.support))
    return notes.by_hand(setup, short) == cycle.needed


class ExamQuestion(NamedTuple):
    name: str  # under which its answers are kept: its kind, and its step's address
    kind: str
    ask: Callable[[], Question]


def whole_exercise(run: Run) -> list[ExamQuestion]:
    """The questions of the last cycle, in order. A wrong answer does not affect the next."""
    return [
        ExamQuestion(
            f"{kind} {address}", kind, partial(ASKERS[kind], step_at(run, address), Random(0))
        )
        for kind, address in syllabus(run, run.last, Random(0))
    ]


def _pool(run: Run, kind: str, rng: Random) -> list[str]:
    """The addresses to draw a question from.

    Lists come from the last cycle, where they are longest.
    """
    cycles = run.cycles[-CYCLES_TO_DRAW_FROM.get(kind, 1) :]
    return [at for cycle in cycles for asked, at in syllabus(run, cycle, rng) if asked == kind]


def kinds_available(run: Run) -> list[str]:
    return [kind for kind in ASKERS if _pool(run, kind, Random(0))]


def single_question(run: Run, kind: str, seed: int) -> Question:
    rng = Random(seed)
    address = rng.choice(_pool(run, kind, rng))
    ask = partial(questions.count, most=1) if kind == "count" else ASKERS[kind]
    step: Any = step_at(run, address)
    return ask(step, rng)
