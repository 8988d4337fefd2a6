"""Which page answers for a place."""

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from apriori_trace.errors import InputError
from apriori_trace.pages.learn.page import page as learn
from apriori_trace.pages.own_data.keeping import keepsake
from apriori_trace.pages.own_data.page import page as own_data
from apriori_trace.pages.practice.page import page as practice
from apriori_trace.pages.request import Request
from apriori_trace.pages.results.page import page as results
from apriori_trace.pages.settings_page import chosen_settings, next_fields, settings_screen
from apriori_trace.pages.start.page import page as start
from apriori_trace.pages.steps.page import page as steps
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message
from apriori_trace.view.frame import Action, Frame
from apriori_trace.view.links import Fields, Link
from apriori_trace.view.screen import Screen

PAGES: dict[str, Callable[[Request, Fields], Screen]] = {
    "steps": steps,
    "learn": learn,
    "results": results,
    "practice": practice,
}


def screen_at(request: Request, place: str) -> Screen:
    fields = dict(parse_qsl(place))
    is_bare = not fields and request.settings == Settings()
    if is_bare or fields.get("page") == "start":
        return start(request, fields)
    if fields.get("page") == "data":
        return own_data(request, fields)
    if fields.get("page") == "settings":
        return _settings(request, fields)
    screen = PAGES.get(fields.get("page", ""), steps)(request, fields)
    is_theirs = screen.own_settings or screen.new_settings
    return (
        screen if is_theirs else replace(screen, keeps=keepsake(request, request.settings.source))
    )


def _settings(request: Request, fields: Fields) -> Screen:
    """New settings lead back to where the user was, or to the data page if they need a repair."""
    if "do" not in fields:
        return settings_screen(request, fields)
    try:
        changed = request.with_settings(chosen_settings(request.settings, fields))
        if _needs_data_page(changed):
            return own_data(request, {"source": changed.settings.source.query})
        changed.run()
    except InputError as error:
        return settings_screen(request, fields, error.message)
    screen = screen_at(changed, urlencode(next_fields(fields)))
    return replace(screen, new_settings=changed.settings.query, is_reusable=False)


def refusal_screen(error: InputError, request: Request, link: str) -> Screen:
    """For a link that cannot be opened. If its data is to blame, the data page can mend that."""
    if _needs_data_page(request):
        source = request.settings.source.query
        return own_data(request, {"source": source, "then": link or "step=prepare"})
    start = Action(Message("app.start_over"), "go", Link("page=steps", settings=""))
    return Screen("refusal", link, Frame([error.message], [], actions=[start]), is_reusable=False)


def _needs_data_page(request: Request) -> bool:
    source, uploads = request.settings.source, request.uploads
    return not uploads.has(source) or uploads.needs_repair(source)
