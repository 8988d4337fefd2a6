"""The settings: the data, the edition, and Weka's command for them."""

import streamlit as st

from apriori_trace.data.load import BUNDLED
from apriori_trace.errors import InputError
from apriori_trace.handouts.files import stem
from apriori_trace.mining.edition import EDITIONS
from apriori_trace.mining.options import Options, check
from apriori_trace.mining.run import Run
from apriori_trace.state.settings import Source
from apriori_trace.text import Message
from apriori_trace.ui import option_widgets
from apriori_trace.ui.editor import editor
from apriori_trace.ui.session import Session
from apriori_trace.ui.widgets import bound
from apriori_trace.weka.flags import parse_options, weka_command


def sidebar(session: Session, run: Run | None) -> None:
    problem = st.container(key="problem")
    _data_choice(session)
    if st.button(session.word("app.own_data"), width="stretch"):
        session.pending = session.set_aside or session.draft.source
    if st.toggle(session.word("app.edit"), key="editing"):
        editor(session)
    option_widgets.common(session, run)
    with st.expander(session.word("app.more_options"), key="more"):
        chosen = bound(
            "edition",
            session.draft.edition.name,
            lambda name: session.propose(edition=EDITIONS[name]),
        )
        st.radio(session.word("app.edition"), EDITIONS, horizontal=True, **chosen)
        st.caption(session.word("app.edition_help"))
        option_widgets.rare(session)
    with st.expander(session.word("app.weka"), key="weka"):
        _wekas_words(session)
    st.button(
        session.word("app.reset"),
        on_click=lambda: session.propose(options=Options()),
        type="tertiary",
    )
    if session.problem:
        with problem:
            session.write(Message("app.refused", problem=session.problem), "problem")


def _data_choice(session: Session) -> None:
    current, own = session.draft.source, session.uploads.own
    sources = {name: Source(name) for name in BUNDLED}
    sources |= {session.word("app.yours", name=name): source for source, name in own.items()}
    if current not in sources.values() and (data := session.data()):
        sources[session.word("app.changed", name=data.name) if current.repairs else data.name] = (
            current
        )

    def choose(name: str) -> None:
        if session.needs_repair(sources[name]):
            session.pending = sources[name]
        else:
            session.propose_source(sources[name])

    def remove() -> None:
        session.propose_source(Source())
        session.uploads.remove(current)

    name = next((name for name, source in sources.items() if source == current), None)
    st.selectbox(session.word("app.data"), sources, **bound("data", name, choose))
    if current in own:
        st.button(session.word("app.remove"), on_click=remove, type="tertiary")


def _wekas_words(session: Session) -> None:
    def paste() -> None:
        try:
            pasted = parse_options(st.session_state.scheme)
            check(pasted, session.draft.edition)
        except InputError as error:
            session.problem = error.message
        else:
            if st.session_state.scheme.strip():
                session.propose(options=pasted)
            st.session_state.scheme = ""

    hint = "weka.associations.Apriori -N 10 -T 0 -C 0.9 …"
    st.text_input(session.word("app.scheme"), key="scheme", on_change=paste, placeholder=hint)
    data = session.data()
    st.caption(session.word("app.command"))
    command = weka_command(session.draft.options, f"{stem(data.name) if data else 'data'}.arff")
    st.code(command, language=None, wrap_lines=True)
