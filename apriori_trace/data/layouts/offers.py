"""Asking the user: each reading that is left, with what it gives and how to choose it."""

from collections.abc import Sequence
from dataclasses import replace

from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts.chosen import readings_within
from apriori_trace.data.layouts.picker import Picker
from apriori_trace.data.layouts.title import body_for
from apriori_trace.data.records import Grid
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message, Name

BASKETS_SHOWN = 3
ITEMS_SHOWN = 4


class UnclearLayoutError(InputError):
    """Several readings are left. `offers` has what each gives, for a page to show as buttons."""

    def __init__(self, grid: Grid, readings: Sequence[Choices], doubt: Message | None) -> None:
        self.offers = {reading: _result(grid, reading) for reading in readings}
        self.first_cells = body_for(grid, readings[0]).first.cells
        self.question = Message("data.offer.choose", doubt=doubt or "")
        text = self.question
        for reading, gives in self.offers.items():
            offer = Message("data.offer.one", gives=gives, **_arguments(grid, reading))
            text = Message("data.offer.lines", above=text, below=offer)
        super().__init__(text.key, **text.values)


def refusal_for(grid: Grid, fault: Message | None, reading: Choices) -> InputError:
    return InputError("data.fault.refusal", fault=fault, **_arguments(grid, reading))


def _arguments(grid: Grid, reading: Choices) -> dict[str, str]:
    """The choices that select this reading, without those that the others imply."""
    is_implied = reading.header and (reading.layout == "table" or isinstance(reading.item, str))
    is_implied = is_implied or (reading.layout == "baskets" and not reading.header)
    short = replace(reading, header=None) if is_implied else reading
    if reading.basket:
        by_columns = readings_within(body_for(grid, reading), replace(reading, layout=None))
        short = replace(short, layout=None) if by_columns == [reading] else short
    return {"python": short.as_keywords(), "flags": short.as_flags()}


def _result(grid: Grid, reading: Choices) -> Message:
    body = body_for(grid, reading)
    if reading.layout == "table":
        if body.has_header:
            return Message("data.offer.table", columns=some(body.headings))
        return Message("data.offer.headless", cells=some(body.first.filled))
    picker = Picker(body, reading)
    try:
        baskets = list(map(_braced, picker.first_baskets()[:BASKETS_SHOWN]))
    except InputError as error:
        return Message("data.offer.unreadable", how=picker.describe(), problem=error.message)
    key = (
        "data.offer.below_header"
        if body.has_header and reading.item is None
        else "data.offer.baskets"
    )
    return Message(key, how=picker.describe(), baskets=baskets)


def _braced(basket: Sequence[str]) -> Name:
    items = list(dict.fromkeys(basket))
    names = [f'"{shown(item)}"' if "," in item else shown(item) for item in items[:ITEMS_SHOWN]]
    names += ["…"] * (len(items) > ITEMS_SHOWN)
    return Name("{" + ", ".join(names) + "}")
