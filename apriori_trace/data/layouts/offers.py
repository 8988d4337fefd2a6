"""Asking the user: each reading that works, with what it gives and how to choose it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from apriori_trace.data.choices import Choices, Reading, ReadingError
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.wording import braced, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

BASKETS_SHOWN = 3

Offers = dict[Choices, Message]  # what each gives


class UnclearLayoutError(ReadingError):
    """A page shows the `question`, and the `offers` as buttons."""

    def __init__(self, doubt: Message | None, reading: Reading, offers: Offers) -> None:
        doubt = doubt or Message("data.offer.several")
        question = text = Message("data.offer.choose", doubt=doubt) if offers else doubt
        for it, gives in offers.items():
            # A DataFrame's header needs no argument, and one would take its first row.
            is_implied = reading.is_headed or it.layout == "table" or it.names_a_heading
            it = replace(it, header=None) if it.header and is_implied else it
            arguments = {"python": it.as_keywords(), "flags": it.as_flags()}
            text = Message("data.offer.one", above=text, gives=gives, **arguments)
        super().__init__(text, reading)
        self.question, self.offers = question, offers


def working(ways: Iterable[Choices], read: Callable[[Choices], Dataset], is_whole: bool) -> Offers:
    """Each is tried. One that fails, or that leaves most baskets empty, is no choice."""
    offers: Offers = {}
    for it in ways:
        try:
            data = read(it)
        except InputError as error:
            more = error.offers if isinstance(error, ReadingError) else {}
            offers |= {replace(way, lines=it.lines): gives for way, gives in more.items()}
            continue
        rows = [data.filled_in(row) for row in range(min(data.row_count, BASKETS_SHOWN))]
        if data.reading and sum(map(bool, rows)) * 2 > len(rows):
            # To say that every line is a basket would bring back those that were left out.
            lines = data.reading.lines if it.is_all_baskets and data.reading.left_out else it.lines
            offers[replace(it, lines=lines)] = _result(data, data.reading, rows, is_whole)
    return offers


def _result(data: Dataset, reading: Reading, rows: list[list[int]], is_whole: bool) -> Message:
    n = f"{data.row_count:,}" if is_whole else Message("data.offer.over", n=f"{data.row_count:,}")
    if reading.layout == "table":
        return Message("data.offer.table", n=n, columns=some([it.name for it in data.columns]))
    how = next(note for note in reading.notes if "read_as" in note.key)
    baskets = [braced([data.columns[item].name for item in row]) for row in rows]
    return Message("data.offer.baskets", how=how, n=n, baskets=baskets)
