"""The one function that answers the player. It knows nothing of any server."""

import json
from functools import partial
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl

from apriori_trace.errors import InputError
from apriori_trace.handouts.files import file_for
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import refusal_slide, slides_from
from apriori_trace.state.runs import RUNS, Teller
from apriori_trace.state.settings import Settings
from apriori_trace.state.turning import turned
from apriori_trace.state.uploads import MissingFileError, uploads_of
from apriori_trace.text import LANGUAGES
from apriori_trace.trace.step import Grain
from apriori_trace.view.slide import Slide

Wanted = Literal["slides", "file", "forget"]


class Asked(NamedTuple):
    """What the player sends, as JSON."""

    settings: str = ""
    place: str = ""
    lang: str = "en"
    token: str = ""  # of the user's uploads
    asks: bool = False
    side: str = ""  # what is open in place of the picture
    dial: str = ""  # one that has been turned, which changes the settings
    to: str = ""  # its new value
    grain: int = int(Grain.STAGE)
    move: str = "next"
    batch: int = 1  # how many slides, each one move after the one before


class Reply(NamedTuple):
    status: int  # as in HTTP
    content: bytes = b""
    file_name: str = ""  # A reply that is not a file is JSON.


def answer(wanted: Wanted, body: bytes, tell: Teller | None = None) -> Reply:
    asked = _read(body)
    if asked is None:
        return Reply(400)
    if wanted == "slides":
        return _json(200, _slides(asked, tell))
    if wanted == "forget":
        uploads = uploads_of(asked.token)
        uploads.clear()
        RUNS.forget(uploads)
        return Reply(200)
    try:
        file = file_for(_request(asked, tell), dict(parse_qsl(asked.place)), Grain(asked.grain))
    except InputError as error:
        missing = error.digest if isinstance(error, MissingFileError) else ""
        return _json(
            422, {"notice": error.explain(asked.lang, in_browser=True), "missing": missing}
        )
    return Reply(200, file.content, file.name)


def take_file(token: str, name: str, content: bytes) -> Reply:
    """Hold a file for the user with this token. The reply is its digest."""
    uploads = uploads_of(token)
    if uploads.token != token:
        return Reply(409)
    try:
        return _json(200, uploads.add(name, content).sum)
    except InputError:
        return Reply(413)


def _slides(asked: Asked, tell: Teller | None) -> list[Slide]:
    request = Request.usual(asked.lang)
    try:
        request = _request(asked, tell)
        return slides_from(request, asked.place, str(asked.grain), asked.move, asked.batch)
    except InputError as error:
        return [refusal_slide(error, request, asked.place, asked.settings)]


def _request(asked: Asked, tell: Teller | None) -> Request:
    settings, uploads = Settings.parse(asked.settings), uploads_of(asked.token)
    if asked.dial and uploads.has(settings.source):
        settings = turned(settings, asked.dial, asked.to, uploads.open(settings.source).row_count)
    run = partial(RUNS.get, uploads, settings, tell)
    return Request(settings, run, asked.lang, asked.asks, [asked.side], uploads, tell)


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
