"""The place holds the data as it is read so far, and the thresholds as they are typed.

A field that changes the data comes only once: the page takes it in, and answers with a new place.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl

from apriori_trace.data import limits
from apriori_trace.data.choices import Reading, ReadingError
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.formats.packed import pack
from apriori_trace.data.load import ZIP
from apriori_trace.data.stated import Stated
from apriori_trace.errors import InputError
from apriori_trace.pages.own_data import repairing, rereading
from apriori_trace.pages.own_data.keeping import is_own, is_pasted, keepsake
from apriori_trace.pages.own_data.marking import marked_text
from apriori_trace.pages.own_data.preview import preview
from apriori_trace.pages.own_data.thresholds import thresholds_form, with_thresholds
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.practice.page import page as practice
from apriori_trace.pages.request import Request
from apriori_trace.pages.steps.page import page as steps
from apriori_trace.state.settings import Settings, Source
from apriori_trace.text import Message, Name
from apriori_trace.view import frame
from apriori_trace.view.frame import Card, Cards, Cell, Fold, LiveForm, Panel, Remarks, Stack
from apriori_trace.view.links import Fields, Link, place, whole_number
from apriori_trace.view.marks import Role
from apriori_trace.view.screen import Keepsake, Screen

KEPT_FIELDS = "way", "support", "confidence", "then"
SHOWN_BY_MARKS = "data.note.header", "data.note.no_header"


@dataclass
class Draft:
    """The data on the page, as far as it could be read."""

    request: Request
    fields: Fields
    source: Source | None = None
    data: Dataset | None = None
    problem: Message | None = None
    refusal: ReadingError | None = None
    remarks: list[Message] = field(default_factory=list)

    @property
    def is_missing(self) -> bool:
        return bool(self.source and not self.request.uploads.has(self.source))

    def link(self, source: Source | None) -> Link:
        kept = {name: self.fields.get(name) for name in KEPT_FIELDS}
        return Link(place(page="data", source=source and source.query, **kept))

    def read(self) -> None:
        self.data, self.problem, self.refusal = None, None, None
        try:
            self.data = self.request.uploads.open(self.source) if self.source else None
        except ReadingError as error:
            self.problem, self.refusal = error.question, error
        except InputError as error:
            self.problem = error.message
        if self.source and self.is_missing and is_pasted(self.source):
            self.problem = Message("own.needs_paste")

    def found(self) -> Reading:
        """What is known of the reading, even if the data could not be read."""
        assert self.source
        if self.data and self.data.reading:
            return self.data.reading
        if self.refusal:
            return self.refusal.reading
        content = self.request.uploads.content(self.source) if self.source.file else b""
        found = Reading(**vars(self.source.choices))
        if not content.startswith(ZIP):
            return found
        from apriori_trace.data.formats.workbook import sheet_names

        return replace(found, format="xlsx", sheets=sheet_names(content))

    def stated(self) -> tuple[Stated, ...]:
        """The thresholds in the text. A link that is waiting for its file has its own."""
        is_there = self.source and not self.is_missing and "then" not in self.fields
        return self.found().stated if is_there else ()


def page(request: Request, fields: Fields) -> Screen:
    draft = _draft(request, fields)
    stated = draft.stated()
    is_textbook, rows = _is_textbook(draft), draft.data.row_count if draft.data else 0
    way = "textbook" if is_textbook else "weka"
    if "support" in fields or "confidence" in fields:  # They were typed for this way.
        draft.fields = {**fields, "way": way}
    typed = {**{it.name: it.value for it in stated}, **fields}
    settings, trouble, goes_on = None, None, fields.get("do") in ("steps", "practice")
    try:
        if draft.data:
            settings = with_thresholds(request.settings, typed, is_textbook, rows)
        if settings and (goes_on or _is_awaited(draft)):
            return _begin(draft, settings)
    except InputError as error:
        needs_repair = draft.source and request.uploads.needs_repair(draft.source)
        trouble = Message("own.repair_first") if settings and needs_repair else error.message
    if goes_on and not draft.source:
        trouble = Message("own.nothing_yet")
    source, look = draft.source, Look.at(draft.link(draft.source).place, fields)
    is_typed = source is None or is_pasted(source)
    shown_sum = source.sum if source and is_typed else ""
    box = frame.Box(shown_sum, is_typed and (not source or draft.is_missing), limits.MAX_BYTES)
    problem = draft.problem or trouble
    said = Remarks([Cell(problem, Role.DROPPED)] if problem else [], is_focus=bool(problem))
    form = thresholds_form(typed, stated, is_textbook, settings, rows)
    panels = [Stack([box, said, form]), Stack(list(_reading(draft, look)))]
    # A link may carry the data without its question, so it carries the question's thresholds too.
    shared = replace(draft, fields={**typed, "way": way}) if stated else draft
    return Screen(
        "data",
        look.place,
        frame.Frame([], panels, actions=_download(draft)),
        heading=Message("own.heading"),
        scene="data",
        shared_place=shared.link(_travelling(draft)).place if draft.data else "",
        place_after_change="step=prepare",
        keeps=_file_on_show(draft),
        missing=source.sum if source and draft.is_missing else "",
        is_reusable=False,
    )


def _draft(request: Request, fields: Fields) -> Draft:
    draft, wanted = Draft(request, fields), request.settings.source
    try:
        limits.check_bytes(whole_number(fields, "megabytes") * 2**20)
        draft.source = Settings.parse(fields["source"]).source if "source" in fields else None
        if "sum" in fields:
            draft.source = Source.of_file(fields.get("file", ""), fields["sum"])
            # The file that a link asked for gets the link's reading and repairs.
            if fields["sum"] == wanted.sum and "then" in fields:
                draft.source = request.uploads.as_linked(wanted)
        draft.read()
        if draft.source and not draft.is_missing:
            _change(draft, draft.source)
    except InputError as error:
        draft.problem = error.message
    is_other = draft.data and draft.source and draft.source.sum != wanted.sum
    if "then" in fields and is_other and wanted.file:
        draft.remarks.append(Message("own.other_file", name=Name(wanted.file[:100])))
    return draft


def _change(draft: Draft, source: Source) -> None:
    """A repair that fails is not made. A reading that fails is kept, to be mended by the next."""
    uploads = draft.request.uploads
    if (mended := repairing.repaired(source, draft.fields, uploads)) != source:
        uploads.open(mended)
    elif source.file:
        mended = rereading.reread(source, draft.fields, draft.found())
    if mended != source:
        draft.source = mended
        draft.read()


def _is_awaited(draft: Draft) -> bool:
    """Whether the very file that a link asked for has just come."""
    return "then" in draft.fields and draft.fields.get("sum") == draft.request.settings.source.sum


def _is_textbook(draft: Draft) -> bool:
    """Typed data is most likely homework, unless the user has chosen options of Weka's."""
    settings, fields = draft.request.settings, draft.fields
    if "way" in fields:
        return fields["way"] == "textbook"
    is_typed = "then" not in fields and (draft.source is None or is_pasted(draft.source))
    is_homework = is_typed or bool(draft.stated())
    return settings.edition.is_textbook or (is_homework and settings == Settings(settings.source))


def _travelling(draft: Draft) -> Source:
    """A small paste travels in the link. A file's link says how it was read."""
    source, data = draft.source, draft.data
    assert source and data
    if packed := is_pasted(source) and pack(data):
        return Source(rows=packed)
    return source.as_read_in(data) if source.file else source


def _begin(draft: Draft, chosen: Settings) -> Screen:
    source, data, uploads = draft.source, draft.data, draft.request.uploads
    assert source and data
    source = source.as_read_in(data) if _is_awaited(draft) else _travelling(draft)
    uploads.keep(source, data)
    request = draft.request.with_settings(replace(chosen, source=source))
    if draft.fields.get("do") == "practice":
        screen = practice(request, {"q": "1"})
    else:
        address = dict(parse_qsl(draft.fields.get("then", ""))).get("step", "prepare")
        screen = steps(request, {"step": address, "changed": "1"})
    kept = keepsake(request, source)
    return replace(screen, new_settings=request.settings.query, keeps=kept, is_reusable=False)


def _file_on_show(draft: Draft) -> Keepsake | None:
    """The browser keeps a file from the moment that it is opened, and the box's text itself."""
    source = draft.source
    if not source or not source.file or is_pasted(source) or not is_own(source) or draft.is_missing:
        return None
    return {"id": source.sum, "label": source.file[:60], "source": source.query, "sum": source.sum}


def _reading(draft: Draft, look: Look) -> Iterator[Panel]:
    """The first four panels stand even if empty, so that an open fold keeps its place."""
    source, data, uploads = draft.source, draft.data, draft.request.uploads
    if source is None or draft.is_missing:
        yield Remarks(_invitation(draft))
        return
    offers = draft.refusal.offers if draft.refusal else {}
    readings = [
        Card(
            Message("own.read_so"),
            gives,
            draft.link(replace(source, choices=source.choices.arranged_as(it))),
        )
        for it, gives in offers.items()
    ]
    found = draft.found()
    yield Stack([marked_text(found)] if found.sample else [])
    yield preview(data, look) if data else Cards("", readings)
    yield Remarks([*map(Cell, _notes(draft)), *repairing.made_so_far(source, draft.link)])
    yield Stack(list(repairing.suggestions(source, data, draft.link)) if data else [])
    if source.file:
        forms = [LiveForm("", list(rereading.reading_fields(source, found)))]
        if ticks := rereading.basket_fields(found):
            forms.append(LiveForm(Message("own.field.basket"), ticks))
        yield Fold(Message("own.another_way"), forms)
    if data:
        yield repairing.columns_fold(source, data, uploads)


def _notes(draft: Draft) -> Iterator[Message]:
    yield from draft.remarks
    if draft.source and draft.data:
        notes = draft.data.reading.notes if draft.data.reading else ()
        yield from (note for note in notes if note.key not in SHOWN_BY_MARKS)
        if _travelling(draft).file:
            yield Message("own.not_in_link")


def _download(draft: Draft) -> list[frame.Action]:
    if not draft.source or not draft.data or draft.data.cell_count > limits.MAX_WRITTEN_CELLS:
        return []
    link = Link(place(what="data", source=draft.source.query))
    return [frame.Action(Message("player.download_data"), "download", link)]


def _invitation(draft: Draft) -> list[Cell]:
    cells, current = [Cell(Message("own.formats"), Role.MUTED)], draft.request.settings.source
    with suppress(InputError):
        name = Name(draft.request.uploads.open(current).name[:60])
        cells.append(Cell(Message("own.current", name=name), link=draft.link(current)))
    return cells
