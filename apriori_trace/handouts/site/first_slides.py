"""The slides that are built ahead, so that they show while Python loads."""

from collections.abc import Iterator

from apriori_trace.handouts.packing import Pack
from apriori_trace.pages.request import Request
from apriori_trace.pages.routing import screen_at
from apriori_trace.render.slides import slides_from
from apriori_trace.state.settings import Settings
from apriori_trace.text import LANGUAGES
from apriori_trace.view.frame import Cards, leaves
from apriori_trace.view.links import Link
from apriori_trace.view.screen import Grain

STEPS_BEHIND_A_DOOR = 8


def first_slides() -> Pack:
    """A list for each language."""
    pack, grain = Pack(), str(Grain.STAGE.value)
    doors = list(_doors(Request.usual("en")))
    for lang in LANGUAGES:
        for link in doors:
            request = Request.usual(lang).with_settings(Settings.parse(link.settings or ""))
            for slide in slides_from(request, link.place, grain, "next", STEPS_BEHIND_A_DOOR):
                pack.add(slide, lang)
    return pack


def _doors(request: Request) -> Iterator[Link]:
    yield from (Link(f"page={page}") for page in ("start", "learn"))
    for panel in leaves(screen_at(request, "page=start").frame.panels):
        if isinstance(panel, Cards):
            yield from (card.link for card in panel.cards)
