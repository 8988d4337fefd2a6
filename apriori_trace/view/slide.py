"""A screen as the player gets it. render/player/types.d.ts has the same shape for JavaScript."""

from collections.abc import Mapping
from typing import Any, TypedDict

from apriori_trace.view.screen import Moves, Page, Zoom

Figure = dict[str, Any]  # Plotly's JSON


class Picture(TypedDict):
    html: str
    figures: list[Figure]


class OwnData(TypedDict):
    """The data on show, for the browser's list of the user's own."""

    name: str
    rows: int  # 0 if it cannot be read
    first: str  # row
    link: str  # its source, as a link gives it to someone else
    digest: str  # of its file, if it has one


class Slide(Picture):
    """Screen explains the fields."""

    question: Picture | None
    page: Page
    place: str
    sharedPlace: str
    placeAfterChange: str
    settings: str  # as a link gives them to someone else
    source: str  # of the data, as the user has made it
    lends: str | None
    step: str
    grain: int | None
    moves: Mapping[str, Moves]
    zooms: Mapping[str, Zoom]
    scene: str
    section: str
    opens: str | None
    offersWayBack: bool
    ownData: OwnData | None
    tried: str
    missing: str  # the digest of a file that is needed, and that the browser may have
    isReusable: bool
    refusal: str | None  # why a link cannot be opened
