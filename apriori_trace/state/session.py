"""What the sidebar knows of one tab. The player owns it, and the sidebar wishes for changes."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from apriori_trace.errors import InputError
from apriori_trace.mining.run import Run
from apriori_trace.state.choosing import chosen
from apriori_trace.state.runs import RUNS, Teller
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import Uploads


class News(NamedTuple):
    """The player's latest report. ui/host.mjs sends it."""

    settings: str = ""  # those on show
    source: str = ""  # of the entry on show, which replaces the data in the settings
    lang: str = "en"
    is_reading: bool = False  # whether the data page is on show
    entry: str = ""  # its id
    entries: Sequence[dict[str, str]] = ()  # each with its id, its label and its source
    problem: str = ""  # why the latest change was refused
    done: int = 0  # how many of the sidebar's wishes have been dealt with


class Session:
    def __init__(self, news: News) -> None:
        self.uploads = Uploads()
        self.news = news
        self.wishes: list[dict[str, object]] = []  # those that the player has not dealt with yet

    @property
    def settings(self) -> Settings:
        """If its link is damaged, the player says so, and the sidebar shows the defaults."""
        with suppress(InputError):
            return Settings.parse(self.news.settings, self.news.source)
        return Settings()

    def wish(self, **wish: object) -> None:
        self.wishes.append(wish)

    def hear(self, news: News) -> None:
        # After a restart, the player may still count the wishes of the earlier session.
        finished = max(0, min(news.done - self.news.done, len(self.wishes)))
        self.news = news._replace(done=self.news.done + finished)
        del self.wishes[:finished]

    def run_ahead(self, tell: Teller | None = None) -> Run | None:
        """The run that the wishes will lead to. It is mined here so that its progress can be shown.

        There is none on the data page, where the user has not asked for one yet.
        """
        if self.news.is_reading:
            return None
        settings = self.settings
        with suppress(InputError):
            for wish in self.wishes:
                settings = Settings.parse(settings.query, str(wish.get("source", "")))
                if isinstance(fields := wish.get("change"), dict):
                    settings = chosen(
                        settings, fields, self.uploads.open(settings.source).row_count
                    )
            return RUNS.get(self.uploads, settings, tell)
        return None

    def close(self) -> None:
        """The user has left, so their files and the runs made from them go."""
        had_files = bool(self.uploads.files)
        self.uploads.clear()
        RUNS.forget(self.uploads)
        if had_files:
            gc.collect()  # Steps refer to each other, and would keep their run in memory.
