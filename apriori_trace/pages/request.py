"""What a page is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from apriori_trace.mining.run import Run
from apriori_trace.state.settings import Settings
from apriori_trace.trace.step import Grain
from apriori_trace.view.links import Link


@dataclass(frozen=True)
class Request:
    settings: Settings
    run: Callable[[], Run]  # A tour has its own run, and never calls this.
    lang: str = "en"
    asks: bool = False  # whether each step comes with its question
    lattice: bool = False  # It is large, so it is sent only when it is open.

    # An exported file has fewer grains, fewer places and no settings.
    grains: Sequence[Grain] = tuple(Grain)
    can_follow: Callable[[Link], bool] = lambda link: True
    is_app: bool = True
