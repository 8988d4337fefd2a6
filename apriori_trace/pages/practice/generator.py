"""Small data sets, made from a seed, on which every stage has work to do."""

import re
from dataclasses import replace
from random import Random
from typing import NamedTuple

from apriori_trace.data.load import load
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import TEXTBOOK
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import Options
from apriori_trace.mining.run import AprioriRun
from apriori_trace.state.settings import exercise_name


class Size(NamedTuple):
    items: str
    rows: int
    support: float


# An exercise's number stands for its baskets for ever, so no size may change.
SIZES = {
    "small": Size("ABCDE", 5, 0.4),
    "usual": Size("ABCDEF", 8, 0.3),
    "big": Size("ABCDEFG", 12, 0.25),
}
CONFIDENCE = 0.7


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


def new_exercise(seed: int, size: str = "usual") -> AprioriRun:
    """Only `random()` is used: it is what Python keeps the same from version to version."""
    if size not in SIZES:
        raise InputError("practice.no_such_size", found=shown(size), known=list(SIZES))
    rng, (items, rows, support) = Random(seed), SIZES[size]
    options = Options(lower_bound_min_support=support, min_metric=CONFIDENCE)
    while True:
        shares = [0.25 + 0.5 * rng.random() for _ in items]
        baskets = [
            [item for item, share in zip(items, shares, strict=True) if rng.random() < share]
            for _ in range(rows)
        ]
        if min(map(len, baskets)) < 2:
            continue
        data = replace(load(baskets), name=exercise_name(seed, "" if size == "usual" else size))
        run = build_associations(data, options, TEXTBOOK)
        if is_instructive(run, SIZES[size]):
            return run


def is_instructive(run: AprioriRun, size: Size) -> bool:
    """Short enough to do by hand, with something kept and something lost at every stage."""
    if len(run.last.large_levels) != 3:
        return False
    singles, pairs, triples = run.last.levels[:3]
    found = run.found
    return (
        len(singles.large) == len(size.items) - 1 < len(singles.candidates)
        and len(pairs.large) < len(pairs.candidates)
        and len(pairs.large) <= 10
        and len(triples.candidates) < len(triples.merged) <= 8
        # Four frequent items leave no room for a candidate that is counted in vain.
        and (len(triples.large) < len(triples.candidates) or len(singles.large) == 4)
        and 0 < len(found.winners(triples.large_list[0])) < 6
    )
