"""What one browser tab has chosen."""

import gc
from dataclasses import replace
from typing import Any

from apriori_trace.data.dataset import Dataset
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import WEKA_3_8, Edition
from apriori_trace.mining.options import check, edition_for, fitted_to
from apriori_trace.mining.run import Run
from apriori_trace.state.runs import RUNS, Teller
from apriori_trace.state.settings import Settings, Source, is_exercise
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import LANGUAGES, Message
from apriori_trace.view.links import place
from apriori_trace.weka.flags import parse_options


class Session:
    """The sidebar proposes changes to a draft. The player gets the draft only if it gives a run."""

    def __init__(self, settings: str, lang: str = "en") -> None:
        self.uploads = Uploads()
        self.lang = lang
        self.shown = settings  # the player's settings, as in a link
        self.changes = 0  # It goes up when `shown` is ours, so that the player takes it.
        self.followed = 0  # It goes up when `shown` is the player's.
        self.draft = Settings()
        self.is_proposed = False
        self.problem: Message | None = None
        self.before_exercise: Settings | None = None  # An exercise brings options of its own.
        self.errands = 0
        self.errand: dict[str, object] = {"number": 0}  # the latest thing asked of the player
        self.follow(settings)

    def follow(self, settings: str) -> None:
        """The player has gone to these settings, by a link, a tour or a piece of advice."""
        self.shown, self.is_proposed, self.problem = settings, False, None
        self.followed += 1
        before = self.draft
        try:
            self.draft = Settings.parse(settings)
        except InputError:
            return  # The player says what is wrong with its link.
        if (data := self.data()) and is_exercise(data):
            self.before_exercise = self.before_exercise or before
        self._list_own_data()

    def _list_own_data(self) -> None:
        source, data = self.draft.source, self.data()
        if data and not is_exercise(data) and (source.file or source.rows or source.repairs):
            self.uploads.enlist(source)

    def hear(self, settings: str, lang: str) -> None:
        """The player says where it is."""
        if lang in LANGUAGES:
            self.lang = lang
        if settings != self.shown:
            self.follow(settings)
        elif not self.is_proposed:
            self._list_own_data()  # The browser may have brought its file back meanwhile.

    def open_data_page(self, source: Source | None = None) -> None:
        self._send(opens=place(page="data", source=source and source.query))

    def remove_source(self) -> None:
        source = self.draft.source
        self.propose_source(Source())
        self.uploads.remove(source)
        self._send(forgets=source.query)

    def _send(self, **errand: str) -> None:
        self.errands += 1
        self.errand = {"number": self.errands, **errand}

    def propose(self, **changes: Any) -> None:
        self.draft, self.is_proposed = replace(self.draft, **changes), True

    def propose_options(self, **changes: Any) -> None:
        self.propose(options=self.draft.options._replace(**changes))

    def propose_edition(self, edition: Edition) -> None:
        self.propose(edition=edition, options=fitted_to(edition, self.draft.options))

    def propose_scheme(self, line: str) -> bool:
        """Pasted flags are Weka's, so they leave the textbook edition. False if they are wrong."""
        try:
            options = parse_options(line)
            edition = edition_for(options, None)
            if edition is WEKA_3_8 and not self.draft.edition.is_textbook:
                edition = self.draft.edition
            check(options, edition)
        except InputError as error:
            self.problem = error.message
            return False
        self.propose(options=options, edition=edition)
        return True

    def propose_source(self, source: Source, is_edit: bool = False) -> None:
        """Leaving an exercise for other data brings back the options from before it."""
        before, self.before_exercise, old = self.before_exercise, None, self.data()
        if before and old and is_exercise(old) and not is_edit:
            self.propose(options=before.options, edition=before.edition)
        self.propose(source=source)

    def settle(self, tell: Teller | None = None) -> Run | None:
        """Run the draft. If it is refused, say why, and leave the player where it is."""
        try:
            run = RUNS.get(self.uploads, self.draft, tell)
        except InputError as error:
            if self.is_proposed:
                self.problem, self.is_proposed = error.message, False
            return None
        if self.is_proposed:
            self.shown = self.draft.query
            self.is_proposed, self.problem = False, None
            self.changes += 1
        return run

    def close(self) -> None:
        """The user has left, so their files and the runs made from them go."""
        had_files = bool(self.uploads.files)
        self.uploads.clear()
        RUNS.forget(self.uploads)
        if had_files:
            gc.collect()  # Steps refer to each other, and would keep their run in memory.

    def data(self, source: Source | None = None) -> Dataset | None:
        try:
            return self.uploads.open(source or self.draft.source)
        except InputError:
            return None
