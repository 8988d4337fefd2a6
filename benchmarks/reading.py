"""How long reading takes beside Weka, and how time and memory grow with the rows.

python -m benchmarks.reading supermarket.arff [weka.jar]
"""

import argparse
import sys
from functools import partial
from pathlib import Path

from apriori_trace.data.load import read_bytes
from benchmarks.measuring import (
    REPEATS,
    best_seconds,
    command_seconds,
    peak_megabytes,
    with_rows_repeated,
)
from benchmarks.weka_driver import java

LOAD = "import sys; from apriori_trace.data.load import load; load(sys.argv[1])"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the reading of an ARFF file.")
    parser.add_argument("arff", type=Path, help="the path of supermarket.arff")
    parser.add_argument("jar", type=Path, nargs="?", help="the path of weka.jar")
    arguments = parser.parse_args()

    ours = command_seconds(sys.executable, "-c", LOAD, arguments.arff)
    print(f"Starting and reading, best of {REPEATS}\n  apriori-trace {ours:6.2f} s")
    if arguments.jar:
        wekas = command_seconds(*java(arguments.jar, "weka.core.Instances", arguments.arff))
        print(f"  Weka          {wekas:6.2f} s")

    print("Reading alone, with the most memory that it allocates")
    for times in (1, 10):
        content = with_rows_repeated(arguments.arff.read_bytes(), times)
        read = partial(read_bytes, content, arguments.arff.name)
        rows, seconds, megabytes = read().row_count, best_seconds(read), peak_megabytes(read)
        print(f"  {rows:8,} rows {seconds:6.2f} s {megabytes:6.1f} MB")


if __name__ == "__main__":
    main()
