"""A slide is what the player is sent: a screen as HTML, its figures, and where each key leads."""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from apriori_trace.errors import InputError
from apriori_trace.pages.learn import page as learn
from apriori_trace.pages.practice import page as practice
from apriori_trace.pages.request import Request, View
from apriori_trace.pages.results import page as results
from apriori_trace.pages.steps import page as steps
from apriori_trace.pages.steps.surroundings import Screen
from apriori_trace.render.chrome import Chrome
from apriori_trace.render.painter import Painter
from apriori_trace.render.screen import screen_html
from apriori_trace.text import Message, say
from apriori_trace.view.frame import Action, Frame
from apriori_trace.view.links import Fields, Link

Slide = dict[str, Any]

PAGES: dict[str, Callable[[Request, Fields], View]] = {
    "steps": steps.page,
    "learn": learn.page,
    "results": results.page,
    "practice": practice.page,
}
MOST_SLIDES = 20


def slide_at(request: Request, place: str) -> Slide:
    query = dict(parse_qsl(place))
    view = PAGES.get(query.get("page", ""), steps.page)(request, query)
    chrome = Chrome(
        view.page,
        view.caption,
        request.is_app,
        steps=bool(view.moves),
        grains=request.grains if view.grain else (),
        menu=view.menu,
        notice=view.notice,
    )

    def painted(screen: Screen) -> Slide:
        paint = Painter(request.lang, request.can_follow)
        return {"html": screen_html(paint, screen, chrome), "figures": paint.figures}

    return {
        **painted(view.screen),
        "question": view.question and painted(view.question),
        "page": view.page,
        "place": view.place,
        "shared": view.shared_place or view.place,
        "afterChange": view.place_after_change or view.place,
        "settings": (view.new_settings or request.settings).query,
        "ownSettings": view.own_settings and view.own_settings.query,
        "step": view.step,
        "grain": view.grain,
        "moves": view.moves,
        "zooms": view.zooms,
        "sideView": view.side_view,
        "back": view.back and say(view.back, request.lang),
        # What depends on how the user arrived must not be shown again for the same place.
        "keep": not (
            view.notice
            or view.new_settings
            or "side" in query
            or (view.grain and "step" not in query)
        ),
    }


def slides_from(request: Request, place: str, grain: str, move: str, count: int) -> list[Slide]:
    """A slide, and those that the same move leads to from it."""
    slides = [slide_at(request, place)]
    while len(slides) < min(count, MOST_SLIDES):
        moves = slides[-1]["moves"]
        following = (moves.get(grain) or moves.get("any", {})).get(move)
        if not following:
            break
        slides.append(slide_at(request, following))
    return slides


def refusal_slide(error: InputError, place: str, settings: str, lang: str) -> Slide:
    """For a link that cannot be opened. The link stays as it is, so that it can be mended."""
    start = Action(Message("app.start_over"), "go", Link("page=steps", settings=""))
    screen = Screen(Frame([error.message], [], actions=[start]))
    html = screen_html(Painter(lang), screen, Chrome("steps", ""))
    places = dict.fromkeys(("place", "shared", "afterChange"), place)
    empty: Slide = {"figures": [], "moves": {}, "zooms": {}, "step": "", "page": "refusal"}
    return {"html": html, "refusal": error.explain(lang), "settings": settings, **places, **empty}
