"""The settings: the data, the edition, and Weka's command for them."""

import streamlit as st

from apriori_trace.data.limits import MAX_MEGABYTES
from apriori_trace.data.load import BUNDLED
from apriori_trace.errors import InputError
from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.state.settings import Source
from apriori_trace.text import Message, say
from apriori_trace.ui import option_widgets
from apriori_trace.ui.editor import editor
from apriori_trace.ui.tab import Tab
from apriori_trace.ui.widgets import bound, own_key
from apriori_trace.weka.flags import same_rules, weka_command


def sidebar(session: Tab, run: Run | None) -> None:
    problem = st.container(key="problem")
    _data_choice(session)
    _own_data(session)
    if st.toggle(session.word("app.edit"), key="editing"):
        editor(session)
    option_widgets.edition(session)
    if session.draft.edition.is_textbook:
        option_widgets.textbooks(session)
    else:
        option_widgets.wekas(session)
    with st.expander(session.word("app.weka"), key="weka"):
        _wekas_words(session, run)
    st.button(
        session.word("app.reset"),
        on_click=lambda: session.propose(options=Options()),
        type="tertiary",
    )
    if session.problem:
        with problem:
            session.write(Message("app.refused", problem=session.problem), "problem")


def _data_choice(session: Tab) -> None:
    current, own = session.draft.source, session.uploads.own
    sources = {name: Source(name) for name in BUNDLED}
    sources |= {session.word("app.yours", name=name): source for source, name in own.items()}
    if current not in sources.values() and (data := session.data()):
        sources[session.word("app.changed", name=data.name) if current.repairs else data.name] = (
            current
        )

    def choose(name: str) -> None:
        if session.uploads.needs_repair(sources[name]):
            session.open_data_page(sources[name])
        else:
            session.propose_source(sources[name])

    name = next((name for name, source in sources.items() if source == current), None)
    st.selectbox(session.word("app.data"), sources, **bound("data", name, choose))
    if current in own:
        st.button(session.word("app.remove"), on_click=session.remove_source, type="tertiary")


def _own_data(session: Tab) -> None:
    """Both ways lead to the player's data page."""

    def upload() -> None:
        if file := st.session_state[key]:
            try:
                session.open_data_page(session.uploads.add(file.name, file.getvalue()))
            except InputError as error:
                session.problem = error.message

    key = own_key(f"upload-{session.errands}")  # A new key empties the box for the next file.
    st.button(session.word("app.own_data"), width="stretch", on_click=session.open_data_page)
    session.show("uploader.html", limit=Message("app.limit", n=MAX_MEGABYTES))
    label = session.word("app.upload")
    st.file_uploader(label, key=key, on_change=upload, label_visibility="collapsed")


def _wekas_words(session: Tab, run: Run | None) -> None:
    def paste() -> None:
        line = st.session_state.scheme
        if not line.strip() or session.propose_scheme(line):
            st.session_state.scheme = ""

    hint = "weka.associations.Apriori -N 10 -T 0 -C 0.9 …"
    st.text_input(session.word("app.scheme"), key="scheme", on_change=paste, placeholder=hint)
    if run:
        st.caption(session.word("app.download_first"))
        st.caption(say(same_rules(run), session.lang))
        st.code(weka_command(run), language=None, wrap_lines=True)
