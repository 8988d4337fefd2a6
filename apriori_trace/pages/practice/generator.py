"""Small data sets, made from a seed, on which every stage has work to do."""

import re
from dataclasses import replace
from random import Random

from apriori_trace.data.load import load
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import TEXTBOOK
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.state.settings import exercise_name

ITEMS = "ABCDEF"
ROWS = 8
EXERCISE_OPTIONS = Options(lower_bound_min_support=0.3, min_metric=0.7)  # a count of 3


def exercise_number(typed: str) -> int:
    """
    >>> exercise_number(" #7"), exercise_number("exercise-７")
    (7, 7)
    """
    if found := re.fullmatch(
        r"(?i)\s*(?:exercise|练习|no\.)?[\s#]*(?:(?<=e)-)?(\d{1,9})\.?\s*", typed
    ):
        return int(found[1])
    raise InputError("practice.not_an_exercise", found=shown(typed))


def new_exercise(seed: int) -> Run:
    """Only `random()` is used: it is what Python keeps the same from version to version."""
    rng = Random(seed)
    while True:
        shares = [0.25 + 0.5 * rng.random() for _ in ITEMS]
        baskets = [
            [item for item, share in zip(ITEMS, shares, strict=True) if rng.random() < share]
            for _ in range(ROWS)
        ]
        if min(map(len, baskets)) < 2:
            continue
        data = replace(load(baskets), name=exercise_name(seed))
        run = build_associations(data, EXERCISE_OPTIONS, TEXTBOOK)
        if is_instructive(run):
            return run


def is_instructive(run: Run) -> bool:
    """Short enough to do by hand, with something kept and something lost at every stage."""
    if len(run.last.large_levels) != 3:
        return False
    singles, pairs, triples = run.last.levels[:3]
    harvest = run.last.harvest
    return (
        len(singles.large) == 5 < len(singles.candidates)
        and len(pairs.large) < len(pairs.candidates)
        and len(triples.large) < len(triples.candidates) < len(triples.merged) <= 8
        and 0 < len(harvest.winners(triples.large_list[0])) < 6
    )
