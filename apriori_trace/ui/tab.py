"""A session inside Streamlit: finding it again, showing its progress, and writing for it."""

from typing import ClassVar
from urllib.parse import urlencode

import streamlit as st

from apriori_trace.mining.budget import Budget
from apriori_trace.mining.run import Run
from apriori_trace.render.painter import Painter
from apriori_trace.state.session import Session
from apriori_trace.state.settings import SETTINGS_FIELDS, Settings
from apriori_trace.text import LANGUAGES, Message, Text, Voice, say


class Tab(Session):
    opening: ClassVar[Settings] = Settings()  # what the bare address shows

    pasted = ""  # Streamlit forgets the box's text when the data dialog closes.

    @staticmethod
    def current() -> "Tab":
        if "session" not in st.session_state:
            query = st.query_params
            pairs = [(name, value) for name in SETTINGS_FIELDS for value in query.get_all(name)]
            spoken = query.get("lang") or (st.context.locale or "").partition("-")[0].lower()
            settings = urlencode(pairs) if query else Tab.opening.query
            st.session_state.session = Tab(settings, spoken if spoken in LANGUAGES else "en")
        session: Tab = st.session_state.session
        return session

    def settle_with_progress(self) -> Run | None:
        status = st.container(key="progress").empty()

        def show(budget: Budget) -> None:
            status.progress(budget.share_spent, say(budget.progress(), self.lang))

        try:
            return self.settle(show)
        finally:
            status.empty()

    def word(self, key: str, **values: object) -> str:
        """For a widget's label, which is Markdown, and so must hold nothing of the user's."""
        return say(Message(key, **values), self.lang)

    def write(self, text: Text, style: str = "plain") -> None:
        """For anything that may hold the user's text."""
        self.show("remark.html", text=text, style=style)

    def show(self, template: str, **values: object) -> None:
        st.html(Painter(Voice(self.lang)).page(template, **values))
