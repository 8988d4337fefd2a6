"""Runs whose every line the tests of Inside can afford to visit."""

from random import Random
from typing import NamedTuple

from apriori_trace.data.load import load
from apriori_trace.debugger.machine import Machine
from apriori_trace.stages.algorithms import root_of
from tests.support import VARIED_RUNS, mined, random_baskets, random_table

RANDOM_OPTIONS = ("-R", "-R -A", "-U 0.5 -C 0.5", "-T 1 -C 1", "-A -U 0.5 -C 0.3", "-C 0.2 -N 99")
CASES = {
    **{" ".join(case): case for case in VARIED_RUNS},
    "class rules in 3.6.0": ("weather.nominal", "-D 0.4 -M 0.2 -A -U 0.4", "3.6.0"),
    **{
        f"random table {options}": (random_table(Random(n)), f"-D 0.4 -M 0.2 {options}", "3.8")
        for n, options in enumerate(RANDOM_OPTIONS)
    },
    "textbook, Han and Kamber": ("han-kamber", "-C 0.7 --min-count 2", "textbook"),
    "textbook, nothing frequent": ("agrawal-srikant", "--min-count 9", "textbook"),
    "textbook, a table": ("weather.nominal", "-C 0.6 -M 0.25", "textbook"),
    **{
        f"textbook, random {n}": (load(random_baskets(Random(n))), "-C 0.5 -M 0.3", "textbook")
        for n in range(2)
    },
}


def program_of(case):
    return root_of(mined(*CASES[case])).program


class NoShortCuts(NamedTuple):
    """A guide with which the machine runs every line."""

    source: object
    start: object

    def skip(self, machine, at, done):
        return 0


def unskipped(program):
    return Machine(NoShortCuts(program.source, program.start), (("", 0),))
