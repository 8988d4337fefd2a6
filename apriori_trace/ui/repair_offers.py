"""The repairs that apply to the data, one click each, and those already made."""

from dataclasses import replace

import streamlit as st

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.repairs.changes import DEFAULT_BINS, MAX_BINS, Repair
from apriori_trace.data.repairs.suggestions import suggest
from apriori_trace.errors import InputError
from apriori_trace.state.settings import Source
from apriori_trace.text import Message
from apriori_trace.ui.tab import Tab

MOST_SUGGESTIONS = 4


def repairs(session: Tab, source: Source, data: Dataset) -> None:
    def undo() -> None:
        session.pending = replace(source, repairs=source.repairs[:-1])

    if source.repairs:
        with st.container(horizontal=True, vertical_alignment="center"):
            session.write(Message("app.repaired", repairs=[r.describe() for r in source.repairs]))
            st.button(session.word("app.undo"), on_click=undo)
    for number, suggestion in enumerate(suggest(data)[:MOST_SUGGESTIONS]):
        with st.container(border=True):
            session.write(suggestion.reason, "note" if suggestion.required else "small")
            for choice, repair in enumerate(suggestion.repairs):
                _offer(
                    session, source, data, repair, f"repair{number}-{choice}-{len(source.repairs)}"
                )
    with st.expander(session.word("app.choose_columns")):
        names = [column.name for column in data.columns]
        key = f"keep{data.fingerprint}"
        chosen = st.multiselect(
            session.word("app.columns"), names, names if len(names) <= 40 else [], key=key
        )
        if chosen and len(chosen) < len(names):
            _offer(session, source, data, Repair("keep", tuple(chosen)), "keep")


def _offer(session: Tab, source: Source, data: Dataset, repair: Repair, key: str) -> None:
    """The description stands beside the button, whose own label would be read as Markdown."""
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        is_clicked = st.button(session.word("app.apply"), key=key)
        description = st.container()
        if repair.kind == "discretize" and repair.bins == DEFAULT_BINS:
            label = session.word("app.bins")
            bins = st.number_input(
                label,
                1,
                MAX_BINS,
                repair.bins,
                key=f"{key}-bins",
                label_visibility="collapsed",
                width=130,
            )
            repair = replace(repair, bins=bins)
        with description:
            session.write(repair.describe())
        if command := repair.weka_filter(data):
            filter_name = command.split()[0].rpartition(".")[2]
            with st.popover(session.word("app.in_weka", name=filter_name), type="tertiary"):
                st.code(command, language=None, wrap_lines=True)
    if is_clicked:
        try:
            session.uploads.open(source.with_repair(repair))
        except InputError as error:
            session.write(error.message, "problem")
        else:
            session.pending = source.with_repair(repair)
            st.rerun()
