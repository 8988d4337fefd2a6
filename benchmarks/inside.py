"""How long Inside takes to answer, at steps all over a run.

python -m benchmarks.inside supermarket.arff
"""

import statistics
import sys
from collections.abc import Iterator
from functools import partial
from random import Random

from apriori_trace.data.load import load
from apriori_trace.mining.edition import EDITIONS
from apriori_trace.mining.run import Run
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import slide_at
from apriori_trace.stages.algorithms import root_of, run_algorithm
from apriori_trace.state.settings import Settings
from apriori_trace.trace.step import Parent, Step
from apriori_trace.view.screen import ANY_GRAIN
from apriori_trace.weka.flags import parse_options
from benchmarks.measuring import print_heading, print_row, seconds


def steps_in(parent: Parent, rng: Random) -> Iterator[Step]:
    """Every stage, and of a long list the first, the last and one between."""
    indexes: range | set[int] = range(parent.size)
    if not parent.parts and parent.size > 3:
        indexes = {0, rng.randrange(parent.size), parent.size - 1}
    for step in map(parent.child, sorted(indexes)):
        yield step
        yield from steps_in(step, rng)


def measure(name: str, run: Run) -> None:
    def slide(place: str) -> list[str]:
        request = Request(Settings(), lambda: run, sides=["code"])
        return [it for it in slide_at(request, place)["moves"][ANY_GRAIN].values() if it]

    def times(places: list[str]) -> list[float]:
        """The better of two, since whatever else the machine does can only add to a time."""
        return [min(seconds(partial(slide, place)) for _ in range(2)) for place in places]

    rng = Random(1)
    steps = [step.link().place for step in steps_in(root_of(run), rng)]
    first = seconds(partial(slide, steps[-1]))
    lines = [rng.choice(slide(place)) for place in rng.sample(steps, min(len(steps), 200))]
    cells = []
    for each in times(steps), times(lines):
        cells.append(f"{len(each):,}: {statistics.median(each) * 1000:.0f}; {max(each) * 1000:.0f}")
    search = seconds(partial(slide, "step=prepare&to=break_out"))
    print_row([name, f"{first * 1000:.0f}", *cells, f"{search * 1000:.0f}"])


def main(supermarket: str) -> None:
    columns = "First slide", "Steps: median; slowest", "Lines: median; slowest", "First `break out`"
    print_heading("Inside, in milliseconds", "Run", *columns)
    for data, flags, edition in [
        ("weather.nominal", "", "3.8"),
        (supermarket, "", "3.8"),
        (supermarket, "-M 0.1 -C 0.9", "textbook"),
        ("vote", "-M 0.2 -D 1 -N 1000", "3.8"),
    ]:
        run = run_algorithm(load(data), parse_options(flags), EDITIONS[edition])
        measure(f"{run.setup.data.name}, {edition} {flags}".strip(), run)


if __name__ == "__main__":
    main(*sys.argv[1:])
