"""What one browser tab has chosen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar
from urllib.parse import urlencode

import streamlit as st

from apriori_trace.data.dataset import Dataset
from apriori_trace.errors import InputError
from apriori_trace.mining import textbook
from apriori_trace.mining.budget import Budget
from apriori_trace.mining.run import Run
from apriori_trace.pages.practice.generator import is_exercise
from apriori_trace.render.painter import Painter
from apriori_trace.state.runs import RUNS
from apriori_trace.state.settings import SETTINGS_FIELDS, Settings, Source
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import LANGUAGES, Message, Text, say


class Session:
    """The sidebar edits a draft. The player only ever gets settings that gave a run."""

    opening: ClassVar[Settings] = Settings()  # what the bare address shows

    def __init__(self, settings: str, lang: str) -> None:
        self.uploads = Uploads()
        self.lang = lang
        self.changes = 0  # tells the player that `shown` is news
        self.shown = settings
        self.draft = Settings()
        self.is_proposed = False
        self.problem: Message | None = None
        self.before_exercise: Settings | None = None  # An exercise brings options of its own.
        self.pending: Source | None = None  # in the data dialog, which is open if there is one
        self.set_aside: Source | None = None  # what was in that dialog when it was dismissed
        self.pasted = ""  # Streamlit forgets the box's text when the dialog closes.
        self.percent: float | None = None  # textbook mode's minimum, if it was typed as a share
        self.count = 0  # that minimum as a count, which data being typed may not have reached yet
        self.follow(settings)

    @staticmethod
    def current() -> "Session":
        if "session" not in st.session_state:
            query = st.query_params
            pairs = [(name, value) for name in SETTINGS_FIELDS for value in query.get_all(name)]
            spoken = query.get("lang") or (st.context.locale or "").partition("-")[0].lower()
            settings = urlencode(pairs) if query else Session.opening.query
            st.session_state.session = Session(settings, spoken if spoken in LANGUAGES else "en")
        session: Session = st.session_state.session
        return session

    def follow(self, settings: str) -> None:
        """The player is at these settings: from a link, a tour or a piece of advice."""
        self.shown, self.is_proposed, self.problem = settings, False, None
        self.percent = None
        before = self.draft
        try:
            self.draft = Settings.parse(settings)
        except InputError:
            return  # The player says what is wrong with its link.
        source, data = self.draft.source, self.data()
        if data and is_exercise(data):
            self.before_exercise = self.before_exercise or before
        elif data and (source.file or source.rows):
            self.uploads.enlist(source)
        self.pending = (
            None if self.uploads.has(source) and not self.needs_repair(source) else source
        )

    def hear(self, news: Mapping[str, Any]) -> None:
        if news["lang"] in LANGUAGES:
            self.lang = news["lang"]
        if news["settings"] != self.shown:
            self.follow(str(news["settings"]))

    def propose(self, **changes: Any) -> None:
        self.draft, self.is_proposed = replace(self.draft, **changes), True

    def propose_source(self, source: Source, is_edit: bool = False) -> None:
        """In textbook mode, a percentage is rounded up afresh for the new rows.

        An edit keeps a minimum count. Other data keeps its share, since it may be far longer.
        """
        options, old, new = self.draft.options, self.data(), self.data(source)
        kept, self.before_exercise = self.before_exercise, None
        if kept and old and is_exercise(old) and not is_edit:
            options = kept.options
            self.propose(edition=kept.edition)
        elif textbook.is_textbook(options) and old and old.row_count and new and new.row_count:
            count = textbook.minimum_count(options, old.row_count)
            if self.percent is None and is_edit:
                self.count = max(count, self.count if count == old.row_count else 0)
                options = textbook.with_count(options, self.count, new.row_count)
            else:
                percent = self.percent or textbook.percent_for(count, old.row_count)
                options = textbook.with_percent(options, percent, new.row_count)
        self.set_aside = None
        self.propose(source=source, options=options)

    def propose_options(self, **changes: Any) -> None:
        self.propose(options=self.draft.options._replace(**changes))

    def settle(self) -> Run | None:
        """Run the draft. If it is refused, say why, and leave the player where it is."""
        try:
            run = self._mine()
        except InputError as error:
            if self.is_proposed:
                self.problem, self.is_proposed = error.message, False
            return None
        if self.is_proposed:
            self.shown = self.draft.query
            self.is_proposed, self.problem = False, None
            self.changes += 1
        return run

    def _mine(self) -> Run:
        status = st.container(key="progress").empty()

        def show(budget: Budget) -> None:
            status.progress(budget.share_spent, say(budget.progress(), self.lang))

        try:
            return RUNS.get(self.uploads, self.draft, show)
        finally:
            status.empty()

    def data(self, source: Source | None = None) -> Dataset | None:
        try:
            return self.uploads.open(source or self.draft.source)
        except InputError:
            return None

    def needs_repair(self, source: Source) -> bool:
        data = self.data(source)
        return data is not None and any(column.kind != "nominal" for column in data.columns)

    def word(self, key: str, **values: object) -> str:
        """For a widget's label, which is Markdown, and so must hold nothing of the user's."""
        return say(Message(key, **values), self.lang)

    def write(self, text: Text, style: str = "plain") -> None:
        """For anything that may hold the user's text."""
        st.html(Painter(self.lang).page("remark.html", text=text, style=style))
