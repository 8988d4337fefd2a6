"""What earlier releases handed out or stored, in today's terms. Nothing else knows of them.

The shape of the browser's own records is brought up to date in render/player/released.js.
"""

from collections.abc import Sequence
from dataclasses import replace

from apriori_trace.data.choices import FOUND, Choices
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.layouts.offers import UnclearLayoutError
from apriori_trace.data.load import read_bytes
from apriori_trace.state.settings import Source
from apriori_trace.view.links import Fields

NUMBERED_KINDS = "needed", "merge", "prune", "count", "delete", "rules", "scores", "again"
# Links named a stop by its number. These are the walkthrough's, which has more stops now.
NUMBERED_STOPS = {
    "walkthrough": (
        *("build", "columns", "class-checks", "capabilities", "divide", "first-support", "loop"),
        *("counts-needed", "singletons", "counters", "contained", "not-contained", "counts"),
        *("delete-all", "keep-all", "merge-clash", "first-merge", "second-level", "prefix"),
        *("break-out", "prune", "later-levels", "rules", "quick", "ranking", "lower", "report"),
    )
}


def stop_name(tour: str, kept: str) -> str:
    names = NUMBERED_STOPS.get(tour, ())
    return {str(number): name for number, name in enumerate(names, 1)}.get(kept, kept)


def is_older(source: Source) -> bool:
    """Whether this link to a file is from before links said what to do with spellings.

    Such a link is never rewritten, since the browser keeps answers under it.
    """
    return bool(source.file) and source.choices.exact_spellings is None


def read_as_then(content: bytes, source: Source) -> Dataset:
    """Those releases kept spellings apart, and found a title without asking.

    Where we would now ask for the layout, they took the first line as a table's header if they
    could, and otherwise every line as a basket.
    """
    choices = replace(source.choices, exact_spellings=True, lines=source.choices.lines or FOUND)
    try:
        return read_bytes(content, source.file, choices)
    except UnclearLayoutError as unclear:
        table = Choices("table", header=True)
        taken = table if table in unclear.offers else Choices("baskets", header=False)
        return read_bytes(content, source.file, choices.arranged_as(taken))


def change_in(place: Fields) -> Fields:
    """A link to the data page had the data and the thresholds in its place, not in its settings."""
    if place.get("page") != "data":
        return {}
    names = {"source": "source", "support": "support", "confidence": "min_metric"}
    change = {new: place[old] for old, new in names.items() if old in place}
    return change | {"edition": "textbook"} if place.get("way") == "textbook" else change


def question_name(kept: str | int, names: Sequence[str]) -> str:
    """Answers were kept under a question's number, from 1. A name begins with its kind."""
    if isinstance(kept, str):
        return kept
    numbered = [name for name in names if name.startswith(NUMBERED_KINDS)]
    return numbered[kept - 1] if 0 < kept <= len(numbered) else ""
