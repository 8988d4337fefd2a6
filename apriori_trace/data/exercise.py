"""Reading a table copied from an exercise sheet: `T100  I1, I2, I5` or `1: {a, b}`."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from apriori_trace.data.dataset import Dataset, Reading
from apriori_trace.data.headings import TRANSACTION_ID, is_id_heading, is_items_heading
from apriori_trace.data.layouts import arrange
from apriori_trace.data.records import MOST_TITLE_LINES, Record, Trimmer, collect
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

BASKET = re.compile(
    rf"(?P<id>{TRANSACTION_ID}|\d++)"
    r"(?P<mark>\s*+(?:[:：](?!\d)|->|→|=)\s*+|[.)]?\s++|(?=[{\[(])|$)"
    r"(?P<items>(?![,;|])[^\t]*+)",
    re.IGNORECASE,
)
HEADER = Record(0, ("id", "items"))


def is_exercise(first_lines: Sequence[str]) -> bool:
    matches = [BASKET.fullmatch(line.strip()) for line in first_lines]
    rows = [match for match in matches if match]
    start = matches.index(rows[0]) if rows else 0
    if start > MOST_TITLE_LINES or not any(row["items"] for row in rows):
        return False
    heading = first_lines[start - 1].strip() if start else ""
    has_lists = any(re.search("[,;，、{]", row["items"]) for row in rows)
    is_named = not any(row["id"].isdigit() for row in rows)
    if is_named and has_lists:  # So plain that a stray line is a mistake to point out.
        return len(rows) * 2 > len(matches) - start and not re.search("[,;]", heading[-200:])
    if len({row["id"] for row in rows}) < len(matches) - start:
        return False
    if all(row["mark"].strip() or row["items"].startswith(tuple("{[(")) for row in rows):
        return not re.search("[,;]", heading)
    return _is_heading(heading) if heading else has_lists or is_named


def _is_heading(line: str) -> bool:
    """`TID  List of items` is; `TID  item1  item2` and `TID,Items` head ordinary tables."""
    first, *rest = line.split()
    is_plain = not re.search(r"[,;|\d]|\t.*\t", line[:200])
    return is_plain and is_id_heading(first) and is_items_heading(" ".join(rest))


def read_exercise(text: str, name: str, reading: Reading) -> Dataset:
    above: list[str] = []
    records = collect(_baskets(text, above), Trimmer())
    notes = reading.notes
    if title := [line for line in above if not _is_heading(line)]:
        notes += (Message("data.note.title", n=len(title), text=shown(title[0])),)
    return arrange([HEADER, *records], name, replace(reading, layout="list", notes=notes))


def _baskets(text: str, above: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each basket's id and items. The lines above the first basket are added to `above`."""
    has_started = False
    for number, line in enumerate(map(str.strip, io.StringIO(text)), start=1):
        if match := BASKET.fullmatch(line):
            has_started = True
            yield number, [match["id"], match["items"]]
        elif line and has_started:
            raise InputError("data.baskets.no_id", line=number)
        elif line:
            above.append(line)
