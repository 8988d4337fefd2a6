"""What a page is asked for."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from apriori_trace.errors import InputError
from apriori_trace.mining.run import Run
from apriori_trace.state.runs import RUNS, OnProgress
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import Message
from apriori_trace.view.links import Link
from apriori_trace.view.screen import Grain

LONGEST_NAME = 60


@dataclass(frozen=True)
class Request:
    settings: Settings
    run: Callable[[], Run]  # A tour has its own run, and never calls this.
    lang: str = "en"
    asks: bool = False  # whether each step comes with its question
    sides: Collection[str] = ()  # those that are open
    uploads: Uploads = field(default_factory=Uploads)
    on_progress: OnProgress | None = None
    tries: str = ""  # the answers that the browser keeps for this run
    notice: Message | None = None  # about a change that came with the request

    # The slides of one request have the same marks many times over, so their HTML is kept.
    painted: dict[Hashable, str] = field(default_factory=dict)

    # An exported file has fewer grains, fewer places and no settings.
    grains: Sequence[Grain] = tuple(Grain)
    can_follow: Callable[[Link], bool] = lambda link: True
    is_app: bool = True

    @classmethod
    def usual(cls, lang: str) -> Self:
        """For the run that opens when nothing has been chosen."""
        return cls(Settings(), lambda: RUNS.get(Uploads(), Settings()), lang)

    @property
    def can_mine(self) -> bool:
        """Not if its file is missing or unreadable, or has a column that needs a repair."""
        source = self.settings.source
        data = self.uploads.data(source) if source.file else self.uploads.open(source)
        return data is not None and all(column.kind == "nominal" for column in data.columns)

    @property
    def data_name(self) -> str:
        source = self.settings.source
        return (source.file or self.uploads.open(source).name)[:LONGEST_NAME]

    @property
    def missing(self) -> str:
        """The digest of its file, if the browser must send that again."""
        source = self.settings.source
        return "" if self.uploads.has(source) else source.digest

    @property
    def link(self) -> str:
        """The settings, as a link gives them to someone else."""
        return replace(self.settings, source=self.uploads.linked(self.settings.source)).query

    def run_or_usual(self) -> Run:
        """For a page that is worth seeing while the user's own data gives no run."""
        try:
            return self.run()
        except InputError:
            return Request.usual(self.lang).run()

    def with_settings(self, settings: Settings) -> Self:
        return replace(
            self, settings=settings, run=lambda: RUNS.get(self.uploads, settings, self.on_progress)
        )
