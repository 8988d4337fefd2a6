"""A small grid for the rows or the baskets. Each change runs again, at the same step."""

from dataclasses import dataclass, replace

import streamlit as st

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.edit import from_grid, to_grid
from apriori_trace.errors import InputError
from apriori_trace.pages.own_data.keeping import EDITED
from apriori_trace.state.settings import Source
from apriori_trace.text import Message
from apriori_trace.ui.tab import Tab

MOST_CELLS = 10_000


@dataclass(frozen=True)
class Sheet:
    """The grid's starting cells. Streamlit stores edits relative to them, so they stay fixed."""

    number: int
    header: list[str]
    rows: list[list[str]]
    is_baskets: bool
    like: Dataset | None
    source: Source  # what the session had when we last looked
    edited: list[list[str]]
    is_in_use: bool = False  # whether the session has its edits


def editor(session: Tab) -> None:
    sheet: Sheet | None = st.session_state.get("sheet")
    data, source = session.data(), session.draft.source
    if sheet is None or sheet.source != source or f"grid{sheet.number}" not in st.session_state:
        number = sheet.number + 1 if sheet else 0
        fits = data is not None and data.cell_count <= MOST_CELLS
        header, rows = to_grid(data) if data and fits else ([], [])
        is_baskets = bool(data and data.is_baskets)
        sheet = Sheet(number, header, rows, is_baskets, data, source, rows)
    grid = st.container(key="grid")
    with st.expander(session.word("app.blank"), key=f"blank{sheet.number}"):
        typed = st.text_input(session.word("app.blank_columns"))
        if st.button(session.word("app.blank_start")):
            names = [name.strip() for name in typed.replace("，", ",").split(",") if name.strip()]
            header = list(dict.fromkeys(names)) or [session.word("tables.items")]
            rows = [[""] * len(header) for _ in range(5)]
            sheet = Sheet(sheet.number + 1, header, rows, not names, None, source, [])
    st.session_state.sheet = sheet
    with grid:
        if sheet.header:
            _grid(session, sheet)
        else:
            st.caption(session.word("app.too_large_to_edit", cells=f"{MOST_CELLS:,}"))


def _grid(session: Tab, sheet: Sheet) -> None:
    import pandas as pd

    # The columns are numbered, since Streamlit gives some names, such as _index, a meaning.
    width = None if sheet.is_baskets else max(76, 340 // len(sheet.header))
    columns = {
        f"c{i}": st.column_config.TextColumn(name, width=width)
        for i, name in enumerate(sheet.header)
    }
    frame = pd.DataFrame(sheet.rows, columns=list(columns), dtype="string")
    shown = st.data_editor(
        frame,
        column_config=columns,
        num_rows="dynamic",
        hide_index=True,
        row_height=26,
        height=min(len(frame) + 2, 12) * 26 + 12,
        placeholder="",
        key=f"grid{sheet.number}",
    )
    st.caption(session.word("app.edit_baskets" if sheet.is_baskets else "app.edit_table"))
    if not sheet.like and not sheet.is_in_use:
        st.caption(session.word("app.edit_blank"))
    if sheet.is_in_use and session.draft.source.file:
        session.write(Message("own.not_in_link"), "note")
    # A row that was added but is still empty is not a row yet.
    known = len(sheet.rows) if sheet.like else 0
    cells = zip(shown.index, shown.fillna("").to_numpy().tolist(), strict=True)
    rows = [row for index, row in cells if any(row) or index < known]
    if rows == sheet.edited or not rows:
        return
    sheet = st.session_state.sheet = replace(sheet, edited=rows)
    try:
        data = from_grid(sheet.header, rows, baskets=sheet.is_baskets, like=sheet.like)
        # The new name keeps anybody from taking its numbers for the original's.
        is_first_edit = sheet.like and not data.name.endswith(EDITED)
        source = session.uploads.add_typed(
            replace(data, name=data.name + EDITED * bool(is_first_edit))
        )
    except InputError as error:
        session.problem = error.message
        return
    session.propose_source(source, is_edit=True)
    is_same_work = sheet.is_in_use or (sheet.like and not is_first_edit)
    session.uploads.enlist(source, instead_of=sheet.source if is_same_work else None)
    st.session_state.sheet = replace(sheet, source=source, is_in_use=True)
    st.rerun()
