"""Which page answers for a place."""

from collections.abc import Callable
from urllib.parse import parse_qsl

from apriori_trace.errors import InputError
from apriori_trace.pages.learn.page import page as learn
from apriori_trace.pages.own_data.page import page as own_data
from apriori_trace.pages.practice.page import page as practice
from apriori_trace.pages.request import Request
from apriori_trace.pages.results.page import page as results
from apriori_trace.pages.settings.page import page as settings
from apriori_trace.pages.start.page import page as start
from apriori_trace.pages.steps.page import page as steps
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message
from apriori_trace.view.frame import Action, Frame
from apriori_trace.view.links import Fields, Link
from apriori_trace.view.screen import Screen

PAGES: dict[str, Callable[[Request, Fields], Screen]] = {
    "start": start,
    "data": own_data,
    "settings": settings,
    "steps": steps,
    "learn": learn,
    "results": results,
    "practice": practice,
}
TABS = "steps", "learn", "results", "practice"


def screen_at(request: Request, place: str) -> Screen:
    """Data that is missing, or that cannot be mined as it is, leads to the data page first."""
    fields = dict(parse_qsl(place))
    is_bare = not fields and request.settings == Settings()
    page = PAGES.get(fields.get("page", ""), start if is_bare else steps)
    needs_run = page in (steps, results, practice) and "new" not in fields
    if needs_run and not request.can_mine:
        return own_data(request, {"then": place or "step=prepare"})
    return page(request, fields)


def refusal_screen(error: InputError, link: str) -> Screen:
    """For a link that cannot be opened."""
    start = Action(Message("app.start_over"), "go", Link("page=steps", settings=""))
    return Screen("refusal", link, Frame([error.message], [], actions=[start]), is_reusable=False)
