"""The ways in: a bundled name, a path, an upload, a paste or a Python object."""

from functools import cache
from pathlib import Path

from apriori_trace.data.arff import read_arff
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.root import ROOT

LAYOUTS = ("table", "baskets", "long", "list")
BUNDLED: tuple[str, ...] = tuple(
    sorted(
        (path.stem for path in (ROOT / "datasets").glob("*.arff")),
        key=lambda name: (name != "weather.nominal", name),
    )
)


def load(
    source: object,
    *,
    layout: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    sheet: str | None = None,
) -> Dataset:
    if isinstance(source, Dataset):
        return source
    if source in BUNDLED:
        return bundled(str(source))
    path = Path(str(source))
    return read_arff(path.read_text("utf-8-sig"), path.name)


@cache
def bundled(name: str) -> Dataset:
    if name not in BUNDLED:
        raise InputError("data.not_bundled", name=shown(name), names=list(BUNDLED))
    return read_arff((ROOT / "datasets" / f"{name}.arff").read_text("utf-8"), name)
