"""What one browser tab has chosen."""

import gc
from dataclasses import replace
from typing import Any

from apriori_trace.data.dataset import Dataset
from apriori_trace.errors import InputError
from apriori_trace.mining.budget import Watcher
from apriori_trace.mining.edition import WEKA_3_8, Edition
from apriori_trace.mining.options import check, edition_for, fitted_to
from apriori_trace.mining.run import Run
from apriori_trace.state.runs import RUNS
from apriori_trace.state.settings import Settings, Source, is_exercise
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import LANGUAGES, Message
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
        self.pending: Source | None = None  # in the data dialog, which is open if there is one
        self.set_aside: Source | None = None  # what was in that dialog when it was dismissed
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
        source, data = self.draft.source, self.data()
        if data and is_exercise(data):
            self.before_exercise = self.before_exercise or before
        elif data and (source.file or source.rows):
            self.uploads.enlist(source)
        is_ready = self.uploads.has(source) and not self.needs_repair(source)
        self.pending = None if is_ready else source

    def hear(self, settings: str, lang: str) -> None:
        """The player says where it is."""
        if lang in LANGUAGES:
            self.lang = lang
        if settings != self.shown:
            self.follow(settings)

    def ask_for_data(self) -> None:
        self.pending = self.set_aside or self.draft.source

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
        self.set_aside = None
        self.propose(source=source)

    def settle(self, watcher: Watcher | None = None) -> Run | None:
        """Run the draft. If it is refused, say why, and leave the player where it is."""
        try:
            run = RUNS.get(self.uploads, self.draft, watcher)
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

    def needs_repair(self, source: Source) -> bool:
        data = self.data(source)
        return data is not None and any(column.kind != "nominal" for column in data.columns)
