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

    def __init__(
        self, doubt: Message | None, reading: Reading, offers: Offers, is_headed: bool = False
    ) -> None:
        """`is_headed` is for data whose header needs no argument, as a DataFrame's needs none."""
        doubt = doubt or Message("data.offer.several")
        question = text = Message("data.offer.choose", doubt=doubt) if offers else doubt
        for it, gives in offers.items():
            is_implied = it.header and (is_headed or it.layout == "table" or it.names_a_heading)
            it = replace(it, header=None) if is_implied else it
            offer = Message(
                "data.offer.one", gives=gives, python=it.as_keywords(), flags=it.as_flags()
            )
            text = Message("data.offer.lines", above=text, below=offer)
        super().__init__(text, reading)
        self.question, self.offers = question, offers


def working(
    candidates: Iterable[Choices], read: Callable[[Choices], Dataset], is_whole: bool
) -> Offers:
    """Each is tried. One that fails, or that leaves most baskets empty, is no choice."""
    offers: Offers = {}
    for it in candidates:
        try:
            data = read(it)
        except UnclearLayoutError as unclear:
            offers |= {replace(more, lines=it.lines): to for more, to in unclear.offers.items()}
        except InputError:
            continue
        else:
            rows = range(min(data.row_count, BASKETS_SHOWN))
            if sum(bool(data.filled_in(row)) for row in rows) * 2 > len(rows):
                offers[it] = _result(data, rows, is_whole)
    return offers


def _result(data: Dataset, rows: range, is_whole: bool) -> Message:
    assert data.reading
    count = Message(
        "data.offer.count" if is_whole else "data.offer.at_least", n=f"{data.row_count:,}"
    )
    if data.reading.layout == "table":
        return Message("data.offer.table", n=count, columns=some([it.name for it in data.columns]))
    how = next(note for note in data.reading.notes if "read_as" in note.key)
    baskets = [braced([data.columns[item].name for item in data.filled_in(row)]) for row in rows]
    return Message("data.offer.baskets", how=how, n=count, baskets=baskets)
