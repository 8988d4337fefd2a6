"""The data page: the data of the settings, how it is read, and its thresholds."""

from collections.abc import Iterator
from dataclasses import replace

from apriori_trace.data import limits
from apriori_trace.data.choices import ReadingError
from apriori_trace.errors import InputError
from apriori_trace.pages.header import DOWNLOAD_DATA, EDIT_ROWS
from apriori_trace.pages.own_data import reading, repairs
from apriori_trace.pages.own_data.entry import is_own
from apriori_trace.pages.own_data.lines import marked_text
from apriori_trace.pages.own_data.preview import preview
from apriori_trace.pages.own_data.thresholds import thresholds_form
from apriori_trace.pages.request import Request
from apriori_trace.state.settings import Source
from apriori_trace.text import Message, Name
from apriori_trace.view import frame
from apriori_trace.view.frame import Card, Cards, Cell, Fold, LiveForm, Panel, Remarks, Stack
from apriori_trace.view.links import Fields, Link, place
from apriori_trace.view.marks import Role
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import Screen

SHOWN_BY_MARKS = "data.note.header", "data.note.no_header"


def page(request: Request, fields: Fields) -> Screen:
    """`then` is a place that could not be opened, since its data is missing or needs mending."""
    source, uploads, then = request.settings.source, request.uploads, fields.get("then")
    view = ViewOptions.at(place(page="data", show=fields.get("show"), then=then), fields)
    data, error = None, None
    try:
        data = uploads.open(source)
    except InputError as refusal:
        error = refusal
    is_shown = uploads.has(source) and (is_own(request) or "show" in fields or not request.can_mine)
    problem = error.question if isinstance(error, ReadingError) else error and error.message
    if data and then and not request.can_mine:
        problem = Message("own.repair_first")
    said = Remarks([Cell(problem, Role.DROPPED)] if problem else [], is_focus=bool(problem))
    left: list[Panel] = [frame.Box(limits.MAX_BYTES), said]
    actions = [frame.Action(Message("app.blank"), "do", Link("empty"))] if is_shown else []
    if data and is_shown:
        stated = data.reading.stated if data.reading else ()
        left.append(
            thresholds_form(request.settings, stated, data.row_count, then or "step=prepare")
        )
        actions += [EDIT_ROWS] if request.can_mine else []
        if data.cell_count <= limits.MAX_WRITTEN_CELLS:
            actions.append(DOWNLOAD_DATA)
    right = list(_reading(request, error, view)) if is_shown else [_invitation(request)]
    return Screen(
        "data",
        view.place,
        frame.Frame(
            [], [Stack([*left, frame.DataList(part="context")]), Stack(right)], actions=actions
        ),
        heading=Message("own.heading"),
        notice=request.notice,
        scene="data",
        shared_place=None if data else then,
        place_after_change=then or "step=prepare",
        is_reusable=False,
    )


def _reading(request: Request, error: InputError | None, view: ViewOptions) -> Iterator[Panel]:
    """The first four panels stand even if empty, so that an open fold keeps its place."""
    source, uploads = request.settings.source, request.uploads
    data, found = uploads.data(source), reading.found(source, uploads)

    def link(mended: Source) -> Link:
        return Link("", change=place(mended=mended.query))

    offers = error.offers if isinstance(error, ReadingError) else {}
    readings = [
        Card(
            Message("own.read_so"),
            gives,
            link(replace(source, choices=source.choices.arranged_as(it))),
        )
        for it, gives in offers.items()
    ]
    notes = [it for it in found.notes if data and it.key not in SHOWN_BY_MARKS]
    if data and is_own(request) and uploads.linked(source).file:
        notes.append(Message("own.not_in_link"))
    if source.rows and request.can_mine:
        notes.append(Message("own.no_text"))
    yield Stack([marked_text(found)] if found.sample and source.file else [])
    yield preview(data, view) if data else Cards("", readings)
    yield Remarks([*map(Cell, notes), *repairs.made_so_far(source, link)])
    yield Stack(list(repairs.suggestions(source, data, link)) if data else [])
    if source.file:
        forms = [LiveForm("", list(reading.reading_fields(source, found)))]
        if ticks := reading.basket_fields(found):
            forms.append(LiveForm(Message("own.field.basket"), ticks))
        yield Fold(Message("own.another_way"), forms)
    if data:
        yield repairs.columns_fold(source, data, uploads)


def _invitation(request: Request) -> Remarks:
    cells = [Cell(Message("own.formats"), Role.MUTED)]
    if request.can_mine:
        current = Message("own.current", name=Name(request.data_name))
        cells.append(Cell(current, link=Link("page=data&show=1")))
    return Remarks(cells)
