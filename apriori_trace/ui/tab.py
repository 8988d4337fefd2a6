"""A session inside Streamlit: finding it again, showing its progress, and writing for it."""

from threading import Timer
from typing import ClassVar
from urllib.parse import urlencode

import streamlit as st

from apriori_trace.mining.run import Run
from apriori_trace.render.painter import Painter
from apriori_trace.state.session import PlayerStatus, Session
from apriori_trace.state.settings import SETTINGS_FIELDS, Settings
from apriori_trace.text import LANGUAGES, Message, Voice, say


class Tab(Session):
    opening: ClassVar[Settings] = Settings()  # what the bare address shows

    closing: Timer | None = None

    @staticmethod
    def current() -> "Tab":
        if "session" not in st.session_state:
            query = st.query_params
            pairs = [(name, value) for name in SETTINGS_FIELDS for value in query.get_all(name)]
            spoken = query.get("lang") or (st.context.locale or "").partition("-")[0].lower()
            settings = urlencode(pairs) if query else Tab.opening.query
            lang = spoken if spoken in LANGUAGES else "en"
            st.session_state.session = Tab(
                PlayerStatus(settings, lang=lang, is_reading=query.get("page") == "data")
            )
        return _connected(st.session_state.session)

    def close_unless_back(self) -> None:
        """Streamlit lets a tab reconnect for a while, and then forgets it without telling us."""
        self.closing = Timer(st.get_option("server.disconnectedSessionTTL"), self.close)
        self.closing.daemon = True
        self.closing.start()

    def run_with_progress(self) -> Run | None:
        bar = st.container(key="progress").empty()
        try:
            return self.run_ahead(
                lambda message, share: bar.progress(share, say(message, self.status.lang))
            )
        finally:
            bar.empty()

    def word(self, key: str, **values: object) -> str:
        """For a widget's label, which is Markdown, and so must hold nothing of the user's."""
        return say(Message(key, **values), self.status.lang)

    def show(self, template: str, **values: object) -> None:
        """For anything that may hold the user's text."""
        st.html(Painter(Voice(self.status.lang)).page(template, **values))


@st.cache_resource(scope="session", on_release=Tab.close_unless_back, show_spinner=False)
def _connected(_tab: Tab) -> Tab:
    """Streamlit runs this once for each connection, and releases the result when that is lost."""
    if _tab.closing:
        _tab.closing.cancel()
    return _tab
