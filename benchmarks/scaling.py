"""How mining grows with the rows, and what a run costs until the budget refuses it.

python -m benchmarks.scaling supermarket.arff [--only WORD]

It asks the system for a process's peak memory, and so needs Linux or macOS.
"""

import argparse
import time
from array import array
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.limits import MAX_COLUMNS, MAX_LABELS, MAX_ROWS
from apriori_trace.data.load import load, read_bytes
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import EDITIONS
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import ALL_RULES
from apriori_trace.text import Message
from apriori_trace.weka.flags import parse_options
from benchmarks.measuring import (
    best_seconds,
    mine_afresh,
    peak_megabytes,
    print_heading,
    print_row,
    process_megabytes,
    with_rows_repeated,
)


class LargeRun(NamedTuple):
    name: str
    data: Callable[[], Dataset]
    flags: str
    edition: str = "3.8"


def table(rows: int, label_counts: list[int], codes: Callable[[int, int], list[int]]) -> Dataset:
    columns = tuple(
        Column(f"a{a}", tuple(map(str, range(labels))), array("i", codes(rows, labels)))
        for a, labels in enumerate(label_counts)
    )
    return Dataset("made up", columns, rows)


def at_random(rows: int, label_counts: list[int]) -> Dataset:
    rng = Random(0)
    return table(rows, label_counts, lambda rows, labels: rng.choices(range(labels), k=rows))


def in_turn(rows: int, label_counts: list[int]) -> Dataset:
    """With one label a column is constant, and with as many labels as rows it is an id."""
    return table(rows, label_counts, lambda rows, labels: [row % labels for row in range(rows)])


def large_runs(arff: Path) -> list[LargeRun]:
    supermarket, vote = partial(load, arff), partial(load, "vote")
    every_rule = f"-N {ALL_RULES}"
    return [
        LargeRun("supermarket, to pass", supermarket, "-M 0.05 -D 1"),
        LargeRun("vote, to pass", vote, "-M 0.1 -D 1"),
        LargeRun("supermarket, candidates", supermarket, "-M 0.01 -D 1"),
        LargeRun("supermarket, in cycles", supermarket, "-M 0.01 -D 0.01 -C 1"),
        LargeRun("supermarket, tiny steps", supermarket, "-M 0.01 -D 0.0001 -C 1"),
        LargeRun("supermarket, class rules", supermarket, "-M 0.001 -D 1 -A"),
        LargeRun("supermarket, candidates and rules", supermarket, "-M 0.04 -D 1 -C 0.1"),
        LargeRun("vote, findRulesQuickly", vote, "-M 0.03 -D 1 -C 0.5"),
        LargeRun("vote, findRulesBruteForce", vote, "-M 0.05 -D 1 -T 1"),
        LargeRun("vote, significance", vote, "-M 0.05 -D 0.01 -T 3 -C 0 -S 0 -N 99"),
        LargeRun("vote, ranking of 3.6.0", vote, "-M 0.05 -D 0.002 -T 1 -C 3 -N 250000", "3.6.0"),
        LargeRun("vote, rules kept", vote, f"-M 0.1 -D 1 {every_rule}"),
        LargeRun("vote, class rules", vote, "-M 0.001 -D 0.0001 -A -N 1000000"),
        LargeRun("an id column", partial(in_turn, 9_000, [9_000, 2]), "-M 0 -D 1"),
        LargeRun("one long itemset", partial(in_turn, 10, [1] * 19), "-T 1"),
        LargeRun("one long itemset", partial(in_turn, 10, [1] * 19), ""),
        LargeRun("one shorter itemset", partial(in_turn, 10, [1] * 18), ""),
        LargeRun("one longer itemset", partial(in_turn, 10, [1] * 20), ""),
        LargeRun("one longer itemset", partial(in_turn, 10, [1] * 22), "-A"),
        LargeRun("most columns", partial(in_turn, 10, [1] * MAX_COLUMNS), "-T 1"),
        LargeRun("most rows", partial(at_random, MAX_ROWS, [2] * 50), "-M 0.01 -D 1"),
        LargeRun("most rows, tiny steps", partial(at_random, MAX_ROWS, [2] * 50), "-D 0.0001"),
        LargeRun("most rows, long itemset", partial(in_turn, MAX_ROWS, [1] * 17), ""),
        LargeRun("most rows, class rules", partial(in_turn, MAX_ROWS, [1] * 19), "-A"),
        LargeRun("most rows and labels", partial(at_random, MAX_ROWS, [400] * 50), "-M 0 -D 1"),
        LargeRun("most rows, ids", partial(in_turn, MAX_ROWS, [MAX_LABELS - 2, 2]), "-M 0 -D 1"),
    ]


def refusal_of(data: Dataset, run: LargeRun, lower_bound: str = "") -> Message | None:
    options = parse_options(run.flags)
    if lower_bound:
        options = options._replace(lower_bound_min_support=float(lower_bound))
    try:
        _ = build_associations(data, options, EDITIONS[run.edition]).found.ranking
    except InputError as error:
        return error.message
    return None


def measure(run: LargeRun) -> list[str]:
    """The memory is the whole process's, with Python and the data."""
    data = run.data()
    start = time.perf_counter()
    refusal = refusal_of(data, run)
    seconds = time.perf_counter() - start
    megabytes = process_megabytes()
    return [f"{seconds:.1f}", f"{megabytes:.0f}", outcome(refusal), advice(data, run, refusal)]


def outcome(refusal: Message | None) -> str:
    if refusal is None:
        return "finished"
    limit = refusal.values.get("what", refusal)
    assert isinstance(limit, Message)
    return f"refused: {limit.key.rpartition('.')[2]}"


def advice(data: Dataset, run: LargeRun, refusal: Message | None) -> str:
    """Follow the refusal's advice, if it names a value."""
    fix = refusal.values.get("fix") if refusal else None
    if not isinstance(fix, Message) or "enough" not in fix.values:
        return ""
    bound = str(fix.values["enough"])
    return f"`-M {bound}`: {outcome(refusal_of(data, run, bound))}"


def show_large_runs(runs: list[LargeRun]) -> None:
    title = "Large runs, each in a process of its own"
    print_heading(title, "run", "flags", "seconds", "MB", "outcome", "the advice, followed")
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as processes:
        for run, cells in zip(runs, processes.map(measure, runs), strict=True):
            print_row([run.name, f"`{run.flags}`" if run.flags else "defaults", *cells])


def show_growth(arff: Path) -> None:
    title = "Mining supermarket with its rows repeated, and the most memory that it allocates"
    print_heading(title, "flags", "rows", "seconds", "MB")
    for flags in ("", "-M 0.1 -D 1 -N 1000"):
        for times in (1, 10):
            data = read_bytes(with_rows_repeated(arff.read_bytes(), times), arff.name)
            work = partial(mine_afresh, data, flags)
            figures = f"{best_seconds(work):.3f}", f"{peak_megabytes(work):.1f}"
            print_row([f"`{flags}`" if flags else "defaults", f"{data.row_count:,}", *figures])


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the mining of large data and large runs.")
    parser.add_argument("arff", type=Path, help="the path of supermarket.arff")
    parser.add_argument("--only", default="", metavar="WORD", help="the large runs so named")
    arguments = parser.parse_args()

    # These come first: a new process's peak memory starts from its parent's.
    show_large_runs([run for run in large_runs(arguments.arff) if arguments.only in run.name])
    if not arguments.only:
        show_growth(arguments.arff)


if __name__ == "__main__":
    main()
