"""The algorithms. Outside stages/, this is the only way to one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from apriori_trace.data.dataset import Dataset
from apriori_trace.mining.budget import Watcher
from apriori_trace.mining.edition import Edition
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.mining.size import bytes_of
from apriori_trace.stages.apriori.root import Apriori
from apriori_trace.trace.root import Root


class Algorithm(NamedTuple):
    """`root` and `bytes_of` take the kind of run that `mine` makes."""

    mine: Callable[[Dataset, Options, Edition, Watcher | None], Run]
    root: Callable[[Any], Root]
    bytes_of: Callable[[Any], int]  # for the cache of runs


ALGORITHMS = {"apriori": Algorithm(build_associations, Apriori, bytes_of)}


def run_algorithm(
    data: Dataset, options: Options, edition: Edition, watcher: Watcher | None = None
) -> Run:
    return ALGORITHMS[edition.algorithm].mine(data, options, edition, watcher)


def root_of(run: Run) -> Root:
    return ALGORITHMS[run.setup.edition.algorithm].root(run)
