"""Bringing data: a file or a paste, how it was read, and the repairs that it needs."""

from dataclasses import replace
from typing import Any

import streamlit as st

from apriori_trace.data.choices import LAYOUTS, NO_CHOICES
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.formats.packed import pack
from apriori_trace.data.formats.write import to_arff
from apriori_trace.data.layouts.offers import UnclearLayoutError
from apriori_trace.data.limits import MAX_MEGABYTES, MAX_WRITTEN_CELLS
from apriori_trace.data.load import ENCODINGS
from apriori_trace.data.minable import check_minable
from apriori_trace.data.wording import stem
from apriori_trace.errors import InputError
from apriori_trace.state.settings import Source
from apriori_trace.text import LANGUAGES, Message, Name, say
from apriori_trace.ui.preview import preview
from apriori_trace.ui.repair_offers import repairs
from apriori_trace.ui.tab import Tab
from apriori_trace.ui.widgets import bound, own_key

PASTED = {lang: say(Message("app.pasted"), lang) for lang in LANGUAGES}
SEPARATORS = "comma", "semicolon", "tab", "space", "|"
MORE_ENCODINGS = "big5", "shift_jis", "euc_kr", "cp1250", "cp1251"


def data_dialog(session: Tab) -> None:
    def close() -> None:
        is_new = session.pending != session.draft.source
        session.set_aside, session.pending = session.pending if is_new else None, None

    st.dialog(session.word("app.dialog"), width="large", on_dismiss=close)(_contents)(session)


def _contents(session: Tab) -> None:
    # Each part keeps its place. If one moved, Streamlit would show it twice while it redraws.
    ways_in, remarks, choices, reading = (st.container() for _ in range(4))
    with ways_in:
        _ways_in(session)
    source = session.pending
    if source is None:
        return
    with remarks:
        if not session.uploads.has(source):
            session.write(Message("app.needs_file", name=Name(source.file[:100])), "note")
            return
        data = _read(session, source)
    with choices:
        _reading_choices(session, source, data)
    if data is None:
        return
    left, right = reading.columns([2, 3])
    with left:
        preview(session, data)
    with right:
        repairs(session, source, data)
    _finish(session, source, data)


def _read(session: Tab, source: Source) -> Dataset | None:
    """If the data cannot be read, say why."""
    wanted = session.draft.source
    if not session.uploads.has(wanted) and source.sum != wanted.sum:
        session.write(Message("app.other_file", name=Name(wanted.file[:100])), "note")
    try:
        with st.spinner(session.word("app.reading"), show_time=True):
            return session.uploads.open(source)
    except UnclearLayoutError as unclear:
        _offers(session, source, unclear)
    except InputError as error:
        session.write(error.message, "problem")
    return None


def _ways_in(session: Tab) -> None:
    def bring(name: str, content: bytes) -> None:
        try:
            source = session.uploads.add(name, content)
        except InputError as error:
            st.session_state.not_brought = error.message
            return
        # The file that a link asked for gets the link's reading and repairs.
        wanted = session.draft.source
        session.pending = session.uploads.as_linked(wanted) if wanted.sum == source.sum else source

    def upload() -> None:
        if file := st.session_state[own_key("upload")]:
            bring(file.name, file.getvalue())

    def paste() -> None:
        session.pasted = st.session_state.paste
        if session.pasted.strip():
            bring(PASTED[session.lang], session.pasted.encode(errors="replace"))

    session.show("uploader.html", limit=Message("app.limit", n=MAX_MEGABYTES))
    st.session_state.setdefault("paste", session.pasted)
    left, right = st.columns(2)
    left.file_uploader(session.word("app.upload"), key=own_key("upload"), on_change=upload)
    with (
        right.form("pasting", border=False),
        st.container(horizontal=True, vertical_alignment="bottom", wrap=False),
    ):
        st.text_area(
            session.word("app.paste"),
            key="paste",
            height=96,
            placeholder="bread, milk\nbread, beer, eggs",
        )
        st.form_submit_button(session.word("app.read"), on_click=paste)
    if problem := st.session_state.pop("not_brought", None):
        session.write(problem, "problem")


def _offers(session: Tab, source: Source, unclear: UnclearLayoutError) -> None:
    session.write(unclear.question, "problem")
    for number, (reading, gives) in enumerate(unclear.offers.items()):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            if st.button(session.word("app.read_so"), key=f"offer{number}"):
                session.pending = replace(source, choices=source.choices.arranged_as(reading))
                st.rerun()
            session.write(gives)


def _reading_choices(session: Tab, source: Source, data: Dataset | None) -> None:
    """Each box shows what was found, and can overrule it."""
    reading = data.reading if data else None
    if not source.file:
        return
    kind = reading.format if reading else "text"
    has_encoding = kind != "xlsx" and source.file not in PASTED.values()
    choices = {
        "layout": LAYOUTS if kind != "arff" else (),
        "separator": SEPARATORS if kind == "text" else (),
        "encoding": (*ENCODINGS, *MORE_ENCODINGS) if has_encoding else (),
        "sheet": reading.sheets if reading else _sheets(session, source),
    }
    offered = {field: list(values) for field, values in choices.items() if values}
    for column, (field, values) in zip(st.columns(4), offered.items(), strict=False):
        found = getattr(source.choices, field) or getattr(reading, field, None)
        found = {",": "comma", ";": "semicolon", "\t": "tab", " ": "space"}.get(found or "", found)
        values += [found] if found and found not in values else []

        def choose(value: str, field: str = field) -> None:
            # The header and the columns are found afresh, since they went with the old choice.
            kept: dict[str, Any] = {"layout": source.choices.layout, field: value or None}
            choices = replace(source.choices.arranged_as(NO_CHOICES), **kept)
            session.pending = replace(source, choices=choices, repairs=())

        def named(value: str, field: str = field) -> str:
            is_worded = field in ("layout", "separator") and value in (*LAYOUTS, *SEPARATORS[:-1])
            return session.word(f"app.reading_as.{value}") if is_worded else value

        column.selectbox(
            session.word(f"app.reading_field.{field}"),
            values,
            format_func=named,
            placeholder=session.word("app.automatic"),
            accept_new_options=field in ("separator", "encoding"),
            **bound(field, found, choose),
        )


def _sheets(session: Tab, source: Source) -> tuple[str, ...]:
    from apriori_trace.data.formats.workbook import sheet_names

    return sheet_names(session.uploads.content(source))


def _finish(session: Tab, source: Source, data: Dataset) -> None:
    problem = None
    try:
        removes_empty = session.draft.options.remove_all_missing_cols
        check_minable(
            data, [i for i, c in enumerate(data.columns) if c.labels or not removes_empty]
        )
    except InputError as error:
        problem = error.message
    with st.container(key="finish", horizontal=True, vertical_alignment="center"):
        if st.button(session.word("app.use"), type="primary", disabled=bool(problem)):
            _use(session, source, data)
        name = f"{stem(data.name)}.arff"
        if data.cell_count <= MAX_WRITTEN_CELLS:
            label = session.word("app.download")
            st.download_button(label, lambda: to_arff(data), name, on_click="ignore")
        if problem:
            can_repair = session.needs_repair(source)
            session.write(Message("app.repair_first") if can_repair else problem, "small")


def _use(session: Tab, source: Source, data: Dataset) -> None:
    """A small paste travels in the link. A file's link says how it was read."""
    packed = source.file in PASTED.values() and pack(data)
    if packed:
        source = Source(rows=packed)
    elif source.file:
        source = source.as_read_in(data)
    session.uploads.keep(source, data)
    if source.file or source.rows or source.repairs:
        session.uploads.enlist(source)
    session.pending = None
    session.propose_source(source)
    st.rerun()
