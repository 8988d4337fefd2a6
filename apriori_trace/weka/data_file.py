"""The file that Weka must read to get the same data."""

import os
import re
from pathlib import Path

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.load import BUNDLED
from apriori_trace.data.wording import stem
from apriori_trace.root import ROOT

# Weka needs this line first. We also read a file that lacks it, or has a byte order mark before it.
RELATION = re.compile(
    rb"""(?:\s|%.*+)*+@relation[ \t]+(?:[^\s,%'"{}]+|'[^'\n]*'|"[^"\n]*")[ \t]*[%\r\n]""", re.I
)
MOST_BYTES_BEFORE_RELATION = 100_000


def arff_name(data: Dataset) -> str:
    """The name under which we save the data for Weka. No shell or browser needs to change it.

    It ends in a hash of the content, so it cannot be mistaken for the file before a repair.
    """
    start = re.sub(r"[^\w.]+", "-", stem(data.name))[:50].strip("-.") or "data"
    return f"{start}-{data.fingerprint[:6]}.arff"


def file_weka_reads(source: object, data: Dataset) -> Path | None:
    """The file that the data was loaded from, if Weka can read it as it is."""
    if not isinstance(source, str | os.PathLike):
        return None
    if source in BUNDLED:
        return ROOT / "datasets" / f"{source}.arff"
    path, reading = Path(source).expanduser().absolute(), data.reading
    # Weka goes by the name's ending, where we go by the content.
    if path.suffix != ".arff" or not path.is_file() or not reading or reading.encoding != "utf_8":
        return None
    with path.open("rb") as file:
        return path if RELATION.match(file.read(MOST_BYTES_BEFORE_RELATION)) else None
