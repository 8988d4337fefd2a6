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
from apriori_trace.data.limits import MAX_LINES
from apriori_trace.data.records import Line
from apriori_trace.data.selection import excluding, including, spans_in, written
from apriori_trace.data.stated import stated_in
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message, clipped

Reader = Callable[[Reading], Dataset]


def read_data_lines(sample: Sequence[Line], asked: Reading, read: Reader) -> Dataset:
    """Find the lines, unless the user has chosen them, and have `read` read only those."""
    if not sample:
        raise InputError("data.empty")
    asked = replace(asked, sample=tuple(it._replace(text=clipped(it.text)) for it in sample))
    reading = asked if asked.has_lines else _with_lines(sample, asked)
    spans = spans_in(reading.lines or "")
    others = [line.text for line in sample if not any(line.number in span for span in spans)]
    reading = replace(reading, stated=stated_in(others))
    if others and not asked.has_lines:
        first = shown(others[0].strip())
        note = Message("data.note.left_out", lines=reading.lines, n=len(others), text=first)
        reading = reading.noting(note)
    try:
        if reading.doubtful:
            raise _asking(reading, read)
        return read(reading)
    except ReadingError:
        raise
    except InputError as error:
        raise ReadingError(error.message, reading) from None


def _with_lines(sample: Sequence[Line], asked: Reading) -> Reading:
    text = Wording(sample)
    labelled = labelled_in(text, asked)
    shape = labelled or Plain(text, asked)
    if not (block := shape.block):
        raise ReadingError(Message("data.only_sentences"), replace(asked, lines=None))
    first, *_ = [*labelled.header(asked.header), *block] if labelled else block
    span = range(first.number, block[-1].last + 1)
    doubtful = () if asked.lines == FOUND else tuple(shape.doubtful())
    return replace(asked, lines=written([span]), doubtful=doubtful, are_lines_found=True)


def _asking(reading: Reading, read: Reader) -> UnclearLayoutError:
    """The choices are to leave the doubtful lines out, or to take them."""
    spans, first, offers = [line.span for line in reading.doubtful], reading.doubtful[0], Offers()
    # Of a long text, only the top is tried.
    rest = range(reading.sample[:FIRST_LINES][-1].last + 1, MAX_LINES)
    plain = replace(reading, doubtful=(), are_lines_found=False)

    def try_out(it: Choices) -> Dataset:
        return read(replace(plain, lines=excluding(it.lines or "", rest)))

    for key, change in ("data.offer.without", excluding), ("data.offer.with", including):
        lines = reduce(change, spans, reading.lines or "")
        tried = working(
            [Choices(lines=lines)] if lines else [], try_out, not reading.sample[FIRST_LINES:]
        )
        offers |= {it: Message(key, lines=written(spans), gives=to) for it, to in tried.items()}
    doubt = Message("data.odd_line", line=first.number, text=shown(first.text))
    return UnclearLayoutError(doubt, reading, offers)
