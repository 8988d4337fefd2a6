"""This project beside Weka, mlxtend, efficient-apriori and pyfim, on the same work.

pip install -r benchmarks/requirements.txt
python -m benchmarks.peers supermarket.arff weka.jar
"""

import argparse
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import efficient_apriori
import fim
import pandas as pd
from mlxtend import frequent_patterns

from apriori_trace.data.load import load
from apriori_trace.mining.run import Run
from apriori_trace.root import ROOT
from apriori_trace.weka.flags import SCHEME
from apriori_trace.weka.report import command_output
from benchmarks.measuring import (
    REPEATS,
    best_seconds,
    command_seconds,
    mine_afresh,
    print_heading,
    print_row,
    seconds,
)
from benchmarks.weka_driver import Answer, ask_weka, java

DATASETS = ROOT / "datasets"
METHOD = """
Each time covers the itemsets and the rules of confidence 0.9, and not the reading of the file.

- apriori-trace: every cycle, with building the bitsets, ranking, and the kept rule objects.
- Weka: buildAssociations, without the JVM's start. Cold is the first run in a new JVM, as a user
  gets it, and warm is the best of those that follow.
- The libraries run only the last cycle and rank nothing. Their input is made beforehand: a Boolean
  DataFrame for mlxtend's apriori, and tuples of integers for the other two.
- pyfim is written in C, and makes only the rules that have one item as their consequent.

All five found the same itemsets with the same counts, and Weka printed the same report."""

Counts = dict[frozenset[int], int]


class Task(NamedTuple):
    """A run's last cycle, in the terms of the libraries."""

    baskets: list[tuple[int, ...]]
    needed: int
    confidence: float

    @property
    def support(self) -> float:
        """Half a row lower, so that no library's rounding can change the count."""
        return (self.needed - 0.5) / len(self.baskets)


class Entry(NamedTuple):
    work: Callable[[], object]
    itemsets: Counts


def task_of(run: Run) -> Task:
    rows = zip(*(column.codes for column in run.setup.data.columns), strict=True)
    numbers = run.setup.items.numbers
    baskets = [tuple(numbers[pair] for pair in enumerate(row) if pair in numbers) for row in rows]
    return Task(baskets, run.needed, run.setup.options.min_score)


def enter_mlxtend(task: Task) -> Entry:
    items = range(1 + max(item for basket in task.baskets for item in basket))
    table = pd.DataFrame([[item in basket for item in items] for basket in map(set, task.baskets)])

    def work() -> pd.DataFrame:
        large: pd.DataFrame = frequent_patterns.apriori(table, task.support)
        frequent_patterns.association_rules(
            large, len(table), min_threshold=task.confidence, return_metrics=["confidence"]
        )
        return large

    found = work()
    supports = zip(found["itemsets"], found["support"], strict=True)
    return Entry(work, {itemset: round(support * len(table)) for itemset, support in supports})


def enter_efficient_apriori(task: Task) -> Entry:
    longest = max(map(len, task.baskets))
    work = partial(efficient_apriori.apriori, task.baskets, task.support, task.confidence, longest)
    levels, _ = work()
    return Entry(work, {frozenset(s): n for level in levels.values() for s, n in level.items()})


def enter_pyfim(task: Task) -> Entry:
    mine = partial(fim.apriori, task.baskets, supp=-task.needed)
    # Mode "o" takes a rule's support to be that of both sides, as all the others do.
    work = partial(mine, target="r", conf=100 * task.confidence, mode="o")
    return Entry(work, {frozenset(itemset): count for itemset, count in mine()})


LIBRARIES = {
    "efficient-apriori": enter_efficient_apriori,
    "mlxtend": enter_mlxtend,
    "pyfim": enter_pyfim,
}


def checked_work(name: str, run: Run) -> Callable[[], object]:
    entry = LIBRARIES[name](task_of(run))
    if entry.itemsets != {frozenset(s): count for s, count in run.found.large.items()}:
        sys.exit(f"{name} found other itemsets.")
    return entry.work


def compare_mining(file: Path, flags: str, jar: Path) -> list[Answer]:
    data = load(file)
    run = mine_afresh(data, f"{flags} -I")  # -I puts every itemset and its count in the report.
    cold, *warm = ask_weka(jar, [(file, [*flags.split(), "-I"])] * (1 + REPEATS))
    if cold.printed != command_output(run):
        sys.exit("Weka printed another report.")
    wekas = cold.mining_seconds, min(answer.mining_seconds for answer in warm)
    libraries = [checked_work(name, run) for name in LIBRARIES]
    works = [lambda: mine_afresh(data, flags), *libraries]
    # They take turns, so that a busy spell of the machine does not fall on one alone.
    rounds = [list(map(seconds, works)) for _ in range(REPEATS)]
    ours, *theirs = map(min, zip(*rounds, strict=True))
    work = f"{file.stem}, {f'`{flags}`' if flags else 'defaults'}"
    print_row([work, f"{len(run.found.large):,}", *beside(ours, *wekas, *theirs)])
    return [cold, *warm]


def compare_reading(file: Path, answers: list[Answer]) -> None:
    cold, *warm = (answer.reading_seconds for answer in answers)
    print_row([file.name, *beside(best_seconds(partial(load, file)), cold, min(warm))])


def compare_commands(jar: Path) -> None:
    command = shutil.which("apriori-trace", path=Path(sys.executable).parent) or "apriori-trace"
    file = DATASETS / "weather.nominal.arff"
    ours = command_seconds(command, "mine", "-t", file)
    print_row([file.name, *beside(ours, command_seconds(*java(jar, SCHEME, "-t", file)))])


def beside(ours: float, *theirs: float) -> list[str]:
    return [f"{ours:.3f}", *(f"{other:.3f} ({other / ours:.1f}×)" for other in theirs)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Time this project beside its peers.")
    parser.add_argument("arff", type=Path, help="the path of supermarket.arff")
    parser.add_argument("jar", type=Path, help="the path of weka.jar")
    arguments = parser.parse_args()
    works = [
        (arguments.arff, ""),
        (arguments.arff, "-M 0.1 -D 1 -N 1000"),
        (DATASETS / "vote.arff", "-M 0.2 -D 1 -N 1000"),
    ]
    columns = "apriori-trace", "Weka, cold", "Weka, warm"

    print(f"Seconds, the best of {REPEATS}, and in brackets as a multiple of ours.")
    print_heading("Mining", "work", "itemsets", *columns, *LIBRARIES)
    answers = {file: compare_mining(file, flags, arguments.jar) for file, flags in works}
    print(METHOD)
    print_heading("Reading (the libraries read no ARFF)", "file", *columns)
    for file in answers:
        compare_reading(file, answers[file])
    print_heading("The whole command, from start to exit", "file", "apriori-trace mine", "Weka")
    compare_commands(arguments.jar)


if __name__ == "__main__":
    main()
