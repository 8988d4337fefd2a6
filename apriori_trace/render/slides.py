"""A screen becomes a slide: its HTML and its figures, in one language."""

from dataclasses import replace

from apriori_trace.errors import InputError
from apriori_trace.pages.own_data.entry import own_data_of
from apriori_trace.pages.request import Request
from apriori_trace.pages.routing import TABS, refusal_screen, screen_at
from apriori_trace.render.painter import Painter
from apriori_trace.text import Hint, Voice
from apriori_trace.view.screen import ANY_GRAIN, SIDES, Screen
from apriori_trace.view.slide import Picture, Slide

MOST_SLIDES = 20


def slide_at(request: Request, place: str) -> Slide:
    return slide_of(screen_at(request, place), request)


def slides_from(request: Request, place: str, grain: str, move: str, count: int) -> list[Slide]:
    """A slide, and those that the same move leads to from it."""
    slides = [slide_at(request, place)]
    while len(slides) < min(count, MOST_SLIDES):
        moves = slides[-1]["moves"]
        following = (moves.get(grain) or moves.get(ANY_GRAIN, {})).get(move)
        if not following:
            break
        slides.append(slide_at(request, following))
    return slides


def refusal_slide(error: InputError, lang: str, place: str, settings: str) -> Slide:
    slide = slide_of(refusal_screen(error, place), Request.usual(lang))
    slide["refusal"], slide["settings"] = error.explain(lang, in_browser=True), settings
    return slide


def slide_of(screen: Screen, request: Request) -> Slide:
    return {
        **picture_of(screen, request),
        "question": picture_of(screen.question, request) if screen.question else None,
        "page": screen.page,
        "place": screen.place,
        "sharedPlace": screen.shared_place or screen.place,
        "placeAfterChange": screen.place_after_change or screen.place,
        "settings": request.link,
        "source": request.settings.source.query,
        "lends": screen.lends,
        "step": screen.step,
        "grain": screen.grain,
        "moves": screen.moves,
        "zooms": screen.zooms,
        "scene": screen.scene or screen.place,
        "section": screen.section or f"page={screen.page}",
        "opens": screen.opens,
        "offersWayBack": screen.offers_way_back,
        "ownData": own_data_of(request),
        "tried": screen.tried,
        "missing": request.missing,
        "isReusable": screen.is_reusable,
        "refusal": None,
    }


def picture_of(screen: Screen, request: Request) -> Picture:
    if not request.is_app:
        sentences = [it for it in screen.frame.sentences if not isinstance(it, Hint)]
        screen = replace(screen, frame=replace(screen.frame, sentences=sentences))
    paint = Painter(Voice(request.lang, screen.words), request.can_follow, request.painted)
    html = paint.page("screen.html", screen=screen, request=request, pages=TABS, sides=SIDES)
    return {"html": html, "figures": paint.figures}
