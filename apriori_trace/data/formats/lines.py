"""The lines of a text, taken a block at a time so that a large file needs little memory."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from apriori_trace.data.headings import PERSON, PURCHASE, is_transaction_id, shape_of
from apriori_trace.data.records import INVISIBLE, Line, Progress

BLOCK = 2**20  # characters
FIRST_LINES, LAST_LINES = 1_000, 100  # of a sample
LONGEST_JOINED = 10_000  # characters

BLANK = re.compile(rf'[\s,;"{INVISIBLE}]*+')
OPEN_SET = re.compile(r"[\[{(][^][{}()]*+$")
OPEN_QUOTE = re.compile(r'(?:^|[,;\t|] ?)"(?:[^"]|"")*+$')
LONE_ID = re.compile(rf"(?i)(?:{PURCHASE}|{PERSON}|[a-z])?[ _#-]{{0,2}}(\d{{1,12}})[.:：]?")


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


def filled(texts: Iterable[str], start: int = 1) -> Iterator[Line]:
    for number, text in enumerate(texts, start):
        if not BLANK.fullmatch(text):
            yield Line(number, number, text.strip(f" \xa0\u3000{INVISIBLE}"))


def sample_of(text: str) -> list[Line]:
    """The first and the last lines that are not empty. All between them is taken to be data."""
    first = list(islice(filled(lines_of(text)), FIRST_LINES))
    start = text.rfind("\n", 0, max(0, len(text.rstrip(' \t\n,;"')) - BLOCK // 16)) + 1
    last = list(filled(text[start:].split("\n"), text.count("\n", 0, start) + 1))[-LAST_LINES:]
    return first + [line for line in last if line.number > first[-1].number]


def joined(lines: Iterable[Line], has_lone_ids: bool) -> Iterator[Line]:
    """Lines that belong together become one: a wrapped set, a quoted cell, an id and its items.

    >>> [line.text for line in joined(filled(["T1", "{a,", "b}", "T2", "{c}"]), True)]
    ['T1: {a, b}', 'T2: {c}']
    """
    lines = iter(lines)
    held = next(lines, None)
    while held:
        line, text = next(lines, None), held.text
        if line and has_lone_ids and LONE_ID.fullmatch(text) and not is_transaction_id(line.text):
            held = Line(held.number, line.last, f"{text.rstrip('.:：')}: {line.text}")
        elif line and len(text) < LONGEST_JOINED and _is_unfinished(text, line.text):
            held = Line(held.number, line.last, f"{text} {line.text}")
        else:
            yield held
            held = line


def _is_unfinished(text: str, following: str) -> bool:
    is_wrapped = text[-1] in ",，[{(" or following[0] in ")]}"
    is_in_a_set = is_wrapped and not re.search(r"[\[{(]", following) and OPEN_SET.search(text)
    return bool(is_in_a_set or (text.count('"') % 2 and OPEN_QUOTE.search(text)))


def has_lone_ids(sample: Sequence[Line]) -> bool:
    """Whether ids count up on every second line, as when a table is copied as a cell a line."""
    ids = {index: it for index, line in enumerate(sample) if (it := LONE_ID.fullmatch(line.text))}
    steps = [int(ids[index + 2][1]) - int(ids[index][1]) for index in ids if index + 2 in ids]
    indexes = [index for index in ids if index + 2 in ids or index - 2 in ids]
    items = [re.findall(r"\w+", line.text) for p in indexes for line in sample[p + 1 : p + 2]]
    shapes = {shape_of(word) for words in items for word in words}
    are_unlike = shapes.isdisjoint(shape_of(ids[index][0].rstrip(".:：")) for index in indexes)
    is_steady = any(steps.count(step) > max(1, len(steps) / 2) for step in set(steps) if step > 0)
    has_lists = any(words[1:] and not LONE_ID.fullmatch(" ".join(words)) for words in items)
    return has_lists and len(steps) >= len(sample) / 10 and (are_unlike or is_steady)
