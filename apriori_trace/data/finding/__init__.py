"""Finding the data in a text, before anything is decided about its layout.

The data is the longest run of lines of one shape (block.py): a notation (labelled.py), or else
plain cells (plain.py). Sentences have no shape (prose.py). What stands before and after the run is
left out. An odd line inside it, or a doubtful one at its edge, is refused by its number.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

from apriori_trace.data.choices import FOUND, Choices, Reading, ReadingError
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.finding.labelled import labelled_in
from apriori_trace.data.finding.plain import Plain
from apriori_trace.data.finding.prose import Wording
from apriori_trace.data.formats.lines import FIRST_LINES
from apriori_trace.data.layouts.offers import Offers, UnclearLayoutError, working
from apriori_trace.data.records import Line
from apriori_trace.data.selection import excluding, including, written
from apriori_trace.data.stated import stated_in
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message, clipped

Reader = Callable[[Reading], Dataset]


def read_data_lines(sample: Sequence[Line], asked: Reading, read: Reader) -> Dataset:
    """Find the lines, unless the user has chosen them, and have `read` read only those."""
    reading = replace(asked, sample=tuple(it._replace(text=clipped(it.text)) for it in sample))
    try:
        reading = reading if asked.has_lines else _with_lines(Wording(sample), reading)
        others = [line.text for line in reading.left_out]
        reading = replace(reading, stated=stated_in(others))
        if others and reading.are_lines_found:
            values = {"lines": reading.lines, "n": len(others), "text": shown(others[0].strip())}
            reading = reading.noting(Message("data.note.left_out", **values))
        if reading.doubtful:
            raise _asking(reading, read)
        return read(reading)
    except InputError as error:
        is_told = isinstance(error, ReadingError)
        raise error if is_told else ReadingError(error.message, reading) from None


def _with_lines(text: Wording, asked: Reading) -> Reading:
    labelled = labelled_in(text, asked)
    shape = labelled or Plain(text, asked)
    if not shape.block:
        raise InputError("data.only_sentences" if text.sample else "data.empty")
    lines = [*labelled.header(asked.header), *shape.block] if labelled else shape.block
    span = range(lines[0].number, lines[-1].last + 1)
    doubtful = () if asked.lines == FOUND else tuple(shape.doubtful())
    return replace(asked, lines=written([span]), doubtful=doubtful, are_lines_found=True)


def _asking(reading: Reading, read: Reader) -> UnclearLayoutError:
    """The choices are to leave the doubtful lines out, or to take them. Only the top is tried."""
    spans, first, offers = [line.span for line in reading.doubtful], reading.doubtful[0], Offers()
    rest = range(reading.sample[:FIRST_LINES][-1].last + 1, reading.sample[-1].last + 1)

    def try_out(it: Choices) -> Dataset:
        return read(replace(reading, lines=excluding(it.lines or "", rest), are_lines_found=False))

    for key, change in ("data.offer.without", excluding), ("data.offer.with", including):
        lines = reduce(change, spans, reading.lines or "")
        tried = working([Choices(lines=lines)] if lines else [], try_out, is_whole=not rest)
        offers |= {it: Message(key, lines=written(spans), gives=to) for it, to in tried.items()}
    doubt = Message("data.odd_line", line=first.number, text=shown(first.text))
    return UnclearLayoutError(doubt, reading, offers)
