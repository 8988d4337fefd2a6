"""The one function that answers the player. It knows nothing of any server."""

import json
from dataclasses import replace
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl

from apriori_trace.errors import InputError
from apriori_trace.handouts.files import file_for
from apriori_trace.pages.changes import after_change
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import refusal_slide, slides_from
from apriori_trace.state.runs import RUNS, OnProgress
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import uploads_of
from apriori_trace.text import LANGUAGES
from apriori_trace.view.screen import Grain
from apriori_trace.view.slide import Slide

Wanted = Literal["slides", "file", "forget"]


class Asked(NamedTuple):
    """What the player sends, as JSON."""

    settings: str = ""
    source: str = ""  # of an entry in the user's list. It replaces the data in the settings.
    change: str = ""  # fields for pages/changes.py, as a query string
    place: str = ""
    lang: str = "en"
    token: str = ""  # of the user's uploads
    asks: bool = False
    side: str = ""  # what is open in place of the picture
    tries: str = ""  # the user's answers for this run, as JSON
    grain: int = int(Grain.STAGE)
    move: str = "next"
    batch: int = 1  # how many slides, each one move after the one before


class Reply(NamedTuple):
    status: int  # as in HTTP
    content: bytes = b""
    file_name: str = ""  # A reply that is not a file is JSON.


def answer(wanted: Wanted, body: bytes, on_progress: OnProgress | None = None) -> Reply:
    asked = _read(body)
    if asked is None:
        return Reply(400)
    if wanted == "slides":
        return _json(200, _slides(asked, on_progress))
    if wanted == "forget":
        uploads = uploads_of(asked.token)
        uploads.clear()
        RUNS.forget(uploads)
        return Reply(200)
    request = Request.usual(asked.lang)
    try:
        request = _request(asked, on_progress)
        file = file_for(request, dict(parse_qsl(asked.place)), Grain(asked.grain))
    except InputError as error:
        notice = error.explain(asked.lang, in_browser=True)
        return _json(422, {"notice": notice, "missing": request.missing})
    return Reply(200, file.content, file.name)


def take_file(token: str, name: str, content: bytes) -> Reply:
    """Hold a file for the user with this token. The reply is its digest."""
    uploads = uploads_of(token)
    if uploads.token != token:
        return Reply(409)
    try:
        return _json(200, uploads.add(name, content).digest)
    except InputError:
        return Reply(413)


def _slides(asked: Asked, on_progress: OnProgress | None) -> list[Slide]:
    request = Request.usual(asked.lang)
    try:
        request = _request(asked, on_progress)
        after, place = after_change(request, asked.change, asked.place)
        return slides_from(after, place, str(asked.grain), asked.move, asked.batch)
    except InputError as error:
        slide = refusal_slide(error, asked.lang, asked.place, asked.settings)
        slide["missing"] = request.missing
        return [slide]


def _request(asked: Asked, on_progress: OnProgress | None) -> Request:
    request = replace(
        Request.usual(asked.lang),
        asks=asked.asks,
        sides=[asked.side],
        uploads=uploads_of(asked.token),
        on_progress=on_progress,
        tries=asked.tries,
    )
    try:
        return request.with_settings(Settings.parse(asked.settings, asked.source))
    except InputError:
        if not asked.change:
            raise
        return request.with_settings(Settings())  # A damaged link leaves the defaults to change.


def _read(body: bytes) -> Asked | None:
    try:
        asked = Asked(**{name: v for name, v in json.loads(body).items() if v is not None})
    except (ValueError, TypeError, AttributeError, RecursionError):
        return None
    has_right_types = list(map(type, asked)) == list(map(type, Asked()))
    is_known = has_right_types and asked.lang in LANGUAGES and asked.grain in list(Grain)
    return asked if is_known else None


def _json(status: int, value: object) -> Reply:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Reply(status, text.encode(errors="replace"))
