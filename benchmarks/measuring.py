"""Time and memory, measured alike for reading and for mining."""

import gc
import re
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from apriori_trace.data.dataset import Dataset
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.run import Run
from apriori_trace.weka.flags import parse_options

REPEATS = 5


def seconds(work: Callable[[], object]) -> float:
    gc.collect()  # So that no work pays for the garbage of the one before.
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_seconds(work: Callable[[], object]) -> float:
    """The best and not the mean, since whatever else the machine does can only add to a time."""
    return min(seconds(work) for _ in range(REPEATS))


def command_seconds(*command: str | Path) -> float:
    run = partial(subprocess.run, command, check=True, capture_output=True, timeout=60)
    return best_seconds(run)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def process_megabytes() -> float:
    """The most that this whole process has held, on Linux or macOS."""
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def with_rows_repeated(arff: bytes, times: int) -> bytes:
    header, rows = re.split(rb"(?im)^@data\s*$", arff)
    return header + b"@data" + rows * times


def mine_afresh(data: Dataset, flags: str) -> Run:
    """All the work from a table just read to the kept rules. Copied columns have no bitsets yet."""
    unused = replace(data, columns=tuple(map(replace, data.columns)))
    run = build_associations(unused, parse_options(flags))
    _ = run.rules  # They are ranked and built only when asked for.
    return run


def print_row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(title: str, *columns: str) -> None:
    """The start of a Markdown table."""
    print(f"\n{title}\n")
    print_row(columns)
    print_row("---" for _ in columns)
