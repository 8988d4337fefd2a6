"""Step through Weka's Apriori, exactly."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from apriori_trace.api import Run, Step, Verdict, mine
    from apriori_trace.data.dataset import Dataset
    from apriori_trace.data.formats.write import to_arff
    from apriori_trace.data.load import load
    from apriori_trace.data.repairs.changes import (
        as_labels,
        discretize,
        drop,
        keep,
        merge_spellings,
        present_only,
    )
    from apriori_trace.errors import InputError

__all__ = [
    "Dataset",
    "InputError",
    "Run",
    "Step",
    "Verdict",
    "as_labels",
    "discretize",
    "drop",
    "keep",
    "load",
    "merge_spellings",
    "mine",
    "present_only",
    "to_arff",
]

_HOMES = "errors", "data.load", "data.repairs.changes", "data.formats.write", "api"


def __getattr__(name: str) -> object:
    """A name is imported when it is first used, so `apriori-trace mine` loads only the miner."""
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"{__name__}.{home}"), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
