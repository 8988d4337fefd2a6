"""The repairs that apply to the data, and those already made."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from apriori_trace.data import traits
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.repairs.changes import Repair
from apriori_trace.data.repairs.suggestions import FEW_BINS, suggest
from apriori_trace.state.settings import Source
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import Message, Name, shortened
from apriori_trace.view.frame import Card, Cards, Cell, Field, Fold, Form, LiveForm, Panel, Remarks
from apriori_trace.view.links import Fields, Link, whole_number
from apriori_trace.view.marks import lit_if

MOST_SUGGESTIONS = 4
MOST_COLUMNS = 300  # to tick

LinkTo = Callable[[Source], Link]


def repaired(source: Source, fields: Fields, uploads: Uploads) -> Source:
    """With the repair that the user has just asked for."""
    if "keep" in fields:
        whole, ticked = _before_dropping(source), fields["keep"].split(",")
        listed = uploads.open(whole).columns[:MOST_COLUMNS]
        dropped = tuple(column.name for n, column in enumerate(listed) if str(n) not in ticked)
        return whole.with_repair(Repair("drop", dropped)) if dropped else whole
    if "bins" in fields:
        columns = uploads.open(source).columns[whole_number(fields, "column") :][:1]
        names = tuple(column.name for column in columns)
        return source.with_repair(Repair("discretize", names, whole_number(fields, "bins")))
    return source


def _before_dropping(source: Source) -> Source:
    """The columns that the last repair dropped can be ticked again."""
    is_last = source.repairs and source.repairs[-1].kind == "drop"
    return replace(source, repairs=source.repairs[:-1]) if is_last else source


def made_so_far(source: Source, link: LinkTo) -> list[Cell]:
    if not source.repairs:
        return []
    done = Message("own.repaired", repairs=[repair.describe() for repair in source.repairs])
    undone = replace(source, repairs=source.repairs[:-1])
    return [Cell(done), Cell(Message("own.undo"), link=link(undone))]


def suggestions(source: Source, data: Dataset, link: LinkTo) -> Iterator[Panel]:
    def card(repair: Repair) -> Card:
        command = repair.weka_filter(data)
        in_weka = Message("own.in_weka", filter=command) if command else ""
        return Card(repair.describe(), in_weka, link(source.with_repair(repair)))

    for suggestion in suggest(data)[:MOST_SUGGESTIONS]:
        yield Remarks([Cell(suggestion.reason, lit_if(suggestion.required))])
        yield Cards("", list(map(card, suggestion.repairs)))


def columns_fold(source: Source, data: Dataset, uploads: Uploads) -> Fold:
    kept = {column.name for column in data.columns}
    ticks = [
        Field("keep", Name(shortened(it.name, 30)), "checkbox", str(n), it.name in kept)
        for n, it in enumerate(uploads.open(_before_dropping(source)).columns[:MOST_COLUMNS])
    ]
    panels: list[Panel] = [LiveForm(Message("own.mined"), ticks)]
    numbers = [
        (str(n), Name(shortened(column.name, 30)))
        for n, column in enumerate(data.columns[:MOST_COLUMNS])
        if column.labels and traits.holds_numbers(column)
    ]
    if numbers:
        fields = [
            Field("column", Message("own.numbers"), "select", options=numbers),
            Field("bins", Message("own.bins"), "short", str(FEW_BINS)),
        ]
        panels.append(Form("", "", fields, Message("own.cut"), sends="change"))
    return Fold(Message("own.choose_items" if data.is_baskets else "own.choose_columns"), panels)
