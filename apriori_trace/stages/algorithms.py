"""The algorithms. Outside stages/, this is the only way to one."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from apriori_trace.data.dataset import Dataset
from apriori_trace.mining.budget import Watcher
from apriori_trace.mining.edition import Edition
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.mining.size import bytes_of
from apriori_trace.stages.apriori.root import Apriori
from apriori_trace.text import Words
from apriori_trace.trace.root import Root

AnyRun = TypeVar("AnyRun", bound=Run)


class Algorithm(NamedTuple, Generic[AnyRun]):
    mine: Callable[[Dataset, Options, Edition, Watcher | None], AnyRun]
    root: Callable[[AnyRun], Root]
    plain_files: Mapping[Words, str]  # in plain/
    bytes_of: Callable[[AnyRun], int]  # for the cache of runs


ALGORITHMS: dict[str, Algorithm[Any]] = {
    "apriori": Algorithm(
        build_associations, Apriori, {"weka": "weka.py", "textbook": "textbook.py"}, bytes_of
    ),
}


def run_algorithm(
    data: Dataset, options: Options, edition: Edition, watcher: Watcher | None = None
) -> Run:
    run: Run = ALGORITHMS[edition.algorithm].mine(data, options, edition, watcher)
    return run


def root_of(run: Run) -> Root:
    return ALGORITHMS[run.setup.edition.algorithm].root(run)


def plain_file(edition: Edition) -> str:
    return ALGORITHMS[edition.algorithm].plain_files[edition.words]
