"""How long reading takes beside Weka, and how time and memory grow with the rows.

python benchmarks/reading.py supermarket.arff [weka.jar]
"""

import argparse
import re
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from apriori_trace.data.load import read_bytes

REPEATS = 5
LOAD = "import sys; from apriori_trace.data.load import load; load(sys.argv[1])"


def median_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def command_seconds(*command: str | Path) -> float:
    run = partial(subprocess.run, command, check=True, capture_output=True, timeout=60)
    return median_seconds(run)


def with_rows_repeated(arff: bytes, times: int) -> bytes:
    header, rows = re.split(rb"(?im)^@data\s*$", arff)
    return header + b"@data" + rows * times


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the reading of an ARFF file.")
    parser.add_argument("arff", type=Path, help="the path of supermarket.arff")
    parser.add_argument("jar", type=Path, nargs="?", help="the path of weka.jar")
    arguments = parser.parse_args()

    ours = command_seconds(sys.executable, "-c", LOAD, arguments.arff)
    print(f"Starting and reading, median of {REPEATS}\n  apriori-trace {ours:6.2f} s")
    if arguments.jar:
        java = ("java", "-Xmx1g", "-cp", arguments.jar, "weka.core.Instances")
        print(f"  Weka          {command_seconds(*java, arguments.arff):6.2f} s")

    print("Reading alone, with the most memory that it allocates")
    for times in (1, 10):
        content = with_rows_repeated(arguments.arff.read_bytes(), times)
        read = partial(read_bytes, content, arguments.arff.name)
        rows, seconds, megabytes = read().row_count, median_seconds(read), peak_megabytes(read)
        print(f"  {rows:8,} rows {seconds:6.2f} s {megabytes:6.1f} MB")


if __name__ == "__main__":
    main()
