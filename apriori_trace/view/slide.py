"""A screen as the player gets it. render/player/types.d.ts has the same shape for JavaScript."""

from collections.abc import Mapping
from typing import Any, TypedDict

from apriori_trace.view.screen import Keepsake, Moves, Page, Zoom

Figure = dict[str, Any]  # Plotly's JSON


class Picture(TypedDict):
    html: str
    figures: list[Figure]


class Slide(Picture):
    """Screen explains the fields."""

    question: Picture | None
    page: Page
    place: str
    sharedPlace: str
    placeAfterChange: str
    settings: str
    ownSettings: str | None
    step: str
    grain: int | None
    moves: Mapping[str, Moves]
    zooms: Mapping[str, Zoom]
    scene: str
    section: str
    opens: str | None
    offersWayBack: bool
    keeps: Keepsake | None
    record: str | None
    missing: str
    isReusable: bool
    refusal: str | None  # why a link cannot be opened
