"""What a page is asked for."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from apriori_trace.mining.run import Run
from apriori_trace.state.runs import RUNS, Teller
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import Uploads
from apriori_trace.trace.step import Grain
from apriori_trace.view.links import Link


@dataclass(frozen=True)
class Request:
    settings: Settings
    run: Callable[[], Run]  # A tour has its own run, and never calls this.
    lang: str = "en"
    asks: bool = False  # whether each step comes with its question
    sides: Collection[str] = ()  # those that are open
    uploads: Uploads = field(default_factory=Uploads)
    tell: Teller | None = None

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

    def with_settings(self, settings: Settings) -> Self:
        return replace(
            self, settings=settings, run=lambda: RUNS.get(self.uploads, settings, self.tell)
        )
