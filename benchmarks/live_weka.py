"""Seeded random tables and options, through this project and real Weka. Any difference is printed.

python -m benchmarks.live_weka weka.jar [--runs 5000] [--seed 0]
"""

import argparse
import difflib
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from apriori_trace.data.load import read_text
from apriori_trace.errors import InputError
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import ALL_RULES
from apriori_trace.weka.flags import parse_words
from apriori_trace.weka.report import command_output
from benchmarks.weka_driver import Answer, ask_weka

RUNS_PER_JVM = 1000
# Round numbers put a support on the edge of a count. For 49, 98, 103 and 107, 1/n * n is not 1.
EDGE_ROWS = (1, 2, 3, 10, 20, 40, 49, 49, 50, 98, 100, 103, 107, 200)
LABELS = ("a", "b", "c", "0", "1", "'two words'", "'?'", "'it\\'s'", "'x,y'", "晴")
MINIMA = (
    (0, 0.3, 0.5, 2 / 3, 0.75, 0.8, 1),
    (0, 0.5, 1, 1.25, 1.5, 2),
    (-1, -0.05, 0, 0.01, 0.05, 0.25),
    (0, 0.5, 1, 1.5, 2),
)
CHANCES_OF_SWITCHES = {"-I": 0.4, "-R": 0.25, "-V": 0.15, "-Z": 0.2}


class Case(NamedTuple):
    seed: int
    arff: str
    flags: list[str]


def random_case(seed: int) -> Case:
    rng = Random(seed)
    rows = rng.choice(EDGE_ROWS) if rng.random() < 0.5 else rng.randint(2, 60)
    columns = rng.choice((1, 2, 3, 4, 4, 5, 5, 6, 6, 7))
    return Case(seed, random_arff(rng, rows, columns), list(random_flags(rng, rows, columns)))


def random_arff(rng: Random, rows: int, columns: int) -> str:
    labels = [rng.sample(LABELS, rng.randint(1, 4)) for _ in range(columns)]
    header = [f"@attribute a{a} {{{','.join(own)}}}" for a, own in enumerate(labels)]
    kinds = [rng.randrange(4) for _ in range(rows)]
    cells = [random_column(rng, own, kinds) for own in labels]
    lines = map(",".join, zip(*cells, strict=True))
    return "\n".join(["@relation random", *header, "@data", *lines]) + "\n"


def random_column(rng: Random, labels: list[str], kinds: list[int]) -> list[str]:
    """Rows of one kind tend to have the same label, so that there are rules to find."""
    missing, noise = rng.choice((0, 0, 0, 0, 0.05, 0.1, 0.2, 0.5, 1)), rng.choice((0, 0.1, 0.4, 1))
    usual = rng.choices(labels, k=4)
    cells = (rng.choice(labels) if rng.random() < noise else usual[kind] for kind in kinds)
    return ["?" if rng.random() < missing else cell for cell in cells]


def random_flags(rng: Random, rows: int, columns: int) -> Iterator[str]:
    class_rules = rng.random() < 0.3
    metric = 0 if class_rules and rng.random() < 0.97 else rng.choice((0, 0, 1, 2, 3))
    some_rows = rng.randint(1, rows) / rows
    chances_and_values: dict[str, tuple[float, tuple[object, ...]]] = {
        "-N": (0.7, (1, 2, 5, 9, 20, 99, 100, 1000, 100_000, ALL_RULES)),
        "-T": (1 if metric else 0.5, (metric,)),
        "-C": (0.7, MINIMA[metric]),
        "-D": (0.6, (0.003, 0.01, 0.03, 0.1, 0.125, 0.25, 1 / 3, 1, 1, 1 / rows)),
        "-U": (0.3, (0, 0.2, 0.5, 0.75, 0.9, 1, some_rows, rng.random())),
        "-M": (0.7, (0, 0.001, 0.05, 0.12, 0.25, 0.5, 1, 1 / rows, some_rows, rng.random() / 2)),
        "-S": (0.25, (-1, 0, 0.001, 0.05, 0.1, 0.5, 1)),
        "-c": (0.6 if class_rules else 0.05, (-1, "last", *range(1, columns + 1), columns + 1)),
        "-B": (0.15, (",;", "|+", ";;", ", ")),
    }
    for flag, (chance, values) in chances_and_values.items():
        if rng.random() < chance:
            yield from (flag, str(rng.choice(values)))
    yield from (flag for flag, chance in CHANCES_OF_SWITCHES.items() if rng.random() < chance)
    if class_rules:
        yield "-A"


def wekas_answers(jar: Path, cases: list[Case]) -> list[Answer]:
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{case.seed}.arff") for case in cases]
        for file, case in zip(files, cases, strict=True):
            file.write_text(case.arff, "utf-8")
        return ask_weka(jar, zip(files, (case.flags for case in cases), strict=True))


def compare(case: Case, weka: Answer) -> str:
    try:
        run = build_associations(read_text(case.arff), parse_words(case.flags))
    except InputError as error:
        return "both refuse" if weka.refused else show_difference(case, str(error), weka)
    if command_output(run) != weka.printed:
        return show_difference(case, command_output(run), weka)
    shows_rules = run.rules and len(run.last.large_levels) > 1
    return f"the same report, {'with' if shows_rules else 'without'} rules"


def show_difference(case: Case, ours: str, weka: Answer) -> str:
    lines = difflib.unified_diff(weka.printed.splitlines(), ours.splitlines(), lineterm="", n=1)
    print(f"Seed {case.seed}, Weka (-) and ours (+): {shlex.join(case.flags)}")
    print(*list(lines)[2:14], "", sep="\n")
    return "different"


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare reports with real Weka's.")
    parser.add_argument("jar", type=Path, help="the path of weka.jar")
    parser.add_argument("--runs", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0, help="of the first run; each has its own")
    arguments = parser.parse_args()

    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    outcomes = Counter(different=0)
    for start in range(0, len(seeds), RUNS_PER_JVM):
        cases = list(map(random_case, seeds[start : start + RUNS_PER_JVM]))
        outcomes.update(map(compare, cases, wekas_answers(arguments.jar, cases)))
    for outcome, runs in outcomes.most_common():
        print(f"{runs:6,}  {outcome}")
    sys.exit(1 if outcomes["different"] else 0)


if __name__ == "__main__":
    main()
