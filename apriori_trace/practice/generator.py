"""Small data sets, made from a seed, on which every stage has work to do."""

from dataclasses import replace
from random import Random

from apriori_trace.data.load import load
from apriori_trace.mining.apriori import build_associations
from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.mining.textbook import with_count

ITEMS = "ABCDEF"
ROWS = 8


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
        options = with_count(Options(min_metric=0.7), 3, ROWS)
        run = build_associations(replace(load(baskets), name=f"exercise-{seed}"), options)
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
