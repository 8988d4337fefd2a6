"""The lines of a text, taken a block at a time so that a large file needs little memory."""

import re
from collections.abc import Iterator
from itertools import islice

from apriori_trace.data import limits
from apriori_trace.data.records import Progress
from apriori_trace.errors import InputError

BLOCK = 2**20  # characters
SAMPLE_LINES = 200


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def lines_of(text: str, progress: Progress | None = None) -> Iterator[str]:
    start = 0
    while start <= len(text):
        end = text.find("\n", start + BLOCK)
        end = len(text) if end < 0 else end
        yield from text[start:end].split("\n")
        start = end + 1
        if progress and start < len(text):
            progress(start / len(text))


def first_lines(text: str) -> list[str]:
    """The first lines that are not empty, as a sample."""
    lines = (line.strip(" ") for line in text[:BLOCK].split("\n") if line.strip())
    return list(islice(lines, SAMPLE_LINES))


def check_line_count(text: str, most_above_rows: int) -> None:
    """Refuse at once what plainly has too many rows. The exact number is known only later."""
    count = text.count("\n")
    if limits.MAX_ROWS + most_above_rows < count <= limits.MAX_LINES:
        count = sum(map(bool, map(re.compile(r'[\s,;|"]*+[^%]').match, lines_of(text))))
    limits.check_rows(count - most_above_rows)


def check_line_lengths(text: str) -> None:
    """Refuse a long line before it is split, since its cells take many times its size."""
    start = 0
    while len(text) - start >= limits.MAX_LINE:
        end = text.rfind("\n", start, start + limits.MAX_LINE)
        if end < 0:
            line = text.count("\n", 0, start) + 1
            raise InputError("data.limit.line", line=line, limit=f"{limits.MAX_LINE:,}")
        start = end + 1
