"""The settings and the upload. Each widget only passes a command on to the player."""

import streamlit as st

from apriori_trace.data.limits import MAX_MEGABYTES
from apriori_trace.data.load import BUNDLED
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import EDITIONS
from apriori_trace.mining.run import Run
from apriori_trace.pages.settings import fields
from apriori_trace.state.settings import Source
from apriori_trace.text import Message, say
from apriori_trace.ui.tab import Tab
from apriori_trace.ui.widgets import choice, draw, new_key
from apriori_trace.weka.flags import weka_command


def sidebar(session: Tab, run: Run | None) -> None:
    settings, status = session.settings, session.status

    def button(key: str, **command: object) -> None:
        st.button(session.word(key), on_click=session.send, kwargs=command, type="tertiary")

    with st.container(key="problem"):
        if status.problem:
            session.show("problem.html", text=Message("app.refused", problem=status.problem))
    _data_choice(session)
    with st.container(key="data-actions", horizontal=True):
        button("app.own_data", opens="data")
        button("app.edit", opens="editor")
        if status.entry:
            button("app.remove", removes=status.entry)
    _upload(session)
    draw(session, fields.edition_field(settings.edition, EDITIONS.values()))
    for field in fields.first_fields(settings):
        draw(session, field)
    if more := fields.more_fields(settings):
        with st.expander(session.word("app.more_options"), key="more"):
            for field in more:
                draw(session, field)
    with st.expander(session.word("app.weka"), key="weka"):
        draw(session, fields.SCHEME)
        if run:
            for sentence in fields.before_command(run):
                st.caption(say(sentence, status.lang))
            st.code(weka_command(run), language=None, wrap_lines=True)
    button("app.reset", change={"options": ""})


def _data_choice(session: Tab) -> None:
    """A selectbox shows its options as typed, so the user's names are safe there."""
    source = session.settings.source
    commands = {name: {"source": Source(name).query} for name in BUNDLED}
    current = {"source": source.query}
    for entry in session.status.entries:
        command = {"source": entry["source"], "entry": entry["id"]}
        commands[session.word("app.yours", name=entry["label"])] = command
        current = command if entry["id"] == session.status.entry else current
    # Neither list has the file that the app was started with, or an exercise.
    for other in Tab.opening.source, *([] if session.status.entry else [source]):
        command = {"source": other.query}
        if command not in commands.values() and (data := session.uploads.data(other)):
            is_changed = other.repairs or data.name in commands
            label = session.word("app.changed", name=data.name) if is_changed else data.name
            commands[label] = command
    tie = choice(session, "data", commands, current, lambda command: session.send(**command))
    st.selectbox(session.word("app.data"), **tie)


def _upload(session: Tab) -> None:
    def upload() -> None:
        if file := st.session_state.get(key):
            del st.session_state["upload"]  # A new key empties the box for the next file.
            try:
                session.send(upload=session.uploads.add(file.name, file.getvalue()).query)
            except InputError as error:
                problem = error.explain(session.status.lang, in_browser=True)
                session.status = session.status._replace(problem=problem)

    key = st.session_state.setdefault("upload", new_key("upload"))
    session.show("uploader.html", limit=Message("app.limit", n=MAX_MEGABYTES))
    label = session.word("app.upload")
    st.file_uploader(label, key=key, on_change=upload, label_visibility="collapsed")
