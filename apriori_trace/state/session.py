"""What the sidebar knows of one tab. The player owns it, and the sidebar sends it commands."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from apriori_trace.errors import InputError
from apriori_trace.mining.run import Run
from apriori_trace.state.options import chosen
from apriori_trace.state.runs import RUNS, OnProgress
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import Uploads


class PlayerStatus(NamedTuple):
    """The player's latest report. ui/host.js sends it."""

    settings: str = ""  # those on show
    source: str = ""  # of the entry on show, which replaces the data in the settings
    lang: str = "en"
    is_reading: bool = False  # whether the data page is on show
    entry: str = ""  # its id
    entries: Sequence[dict[str, str]] = ()  # each with its id, its label and its source
    problem: str = ""  # why the latest change was refused
    done: int = 0  # how many of the sidebar's commands have been dealt with


class Session:
    def __init__(self, status: PlayerStatus) -> None:
        self.uploads = Uploads()
        self.status = status
        self.commands: list[dict[str, object]] = []  # those that the player has not dealt with yet

    @property
    def settings(self) -> Settings:
        """If its link is damaged, the player says so, and the sidebar shows the defaults."""
        with suppress(InputError):
            return Settings.parse(self.status.settings, self.status.source)
        return Settings()

    def send(self, **command: object) -> None:
        self.commands.append(command)

    def hear(self, status: PlayerStatus) -> None:
        # After a restart, the player may still count the commands of the earlier session.
        finished = max(0, min(status.done - self.status.done, len(self.commands)))
        self.status = status._replace(done=self.status.done + finished)
        del self.commands[:finished]

    def run_ahead(self, on_progress: OnProgress | None = None) -> Run | None:
        """The run that the commands will lead to. It is mined here, to show its progress.

        There is none on the data page, where the user has not asked for one yet.
        """
        if self.status.is_reading:
            return None
        settings = self.settings
        with suppress(InputError):
            for command in self.commands:
                settings = Settings.parse(settings.query, str(command.get("source", "")))
                if isinstance(fields := command.get("change"), dict):
                    settings = chosen(
                        settings, fields, self.uploads.open(settings.source).row_count
                    )
            return RUNS.get(self.uploads, settings, on_progress)
        return None

    def close(self) -> None:
        """The user has left, so their files and the runs made from them go."""
        had_files = bool(self.uploads.files)
        self.uploads.clear()
        RUNS.forget(self.uploads)
        if had_files:
            gc.collect()  # Steps refer to each other, and would keep their run in memory.
