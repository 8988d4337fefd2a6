"""The player's own requests. They run no Streamlit script, and need a session only for a file."""

import gc
import json
import sys
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qsl, quote

import streamlit as st
from anyio import CapacityLimiter, to_thread
from starlette.requests import Request as HttpRequest
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from apriori_trace.errors import InputError
from apriori_trace.handouts.files import file_for
from apriori_trace.pages.request import Request
from apriori_trace.pages.slides import refusal_slide, slides_from
from apriori_trace.render.assets import plotly_script
from apriori_trace.state.runs import RUNS
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import uploads_of
from apriori_trace.text import LANGUAGES
from apriori_trace.trace.step import Grain

MOST_REQUEST_BYTES = 200_000
# A request that waits for a run holds a thread. With the usual 40, one class could take them all.
THREADS = CapacityLimiter(1_000)
DEFAULTS = {
    **{"settings": "", "place": "", "lang": "en", "token": "", "move": "next"},
    **{"asks": False, "lattice": False, "grain": int(Grain.STAGE), "count": 1},
}

Asked = dict[str, Any]


def favour_short_requests() -> None:
    """Beside a large run, a reply would wait 5 ms for each turn, and for every full collection."""
    sys.setswitchinterval(0.0005)
    gc.set_threshold(20_000, 20, 50)


def slides(asked: Asked) -> Response:
    place, grain = asked["place"], str(asked["grain"])
    try:
        return JSONResponse(
            slides_from(_request(asked), place, grain, asked["move"], asked["count"])
        )
    except InputError as error:
        return JSONResponse([refusal_slide(error, place, asked["settings"], asked["lang"])])


def file(asked: Asked) -> Response:
    try:
        made = file_for(_request(asked), dict(parse_qsl(asked["place"])), Grain(asked["grain"]))
    except InputError as error:
        return JSONResponse({"notice": error.explain(asked["lang"])}, status_code=422)
    headers = {"x-file-name": quote(made.name)}
    return Response(made.content, media_type="application/octet-stream", headers=headers)


def _request(asked: Asked) -> Request:
    settings, uploads = Settings.parse(asked["settings"]), uploads_of(asked["token"])
    return Request(
        settings,
        lambda: RUNS.get(uploads, settings),
        asked["lang"],
        asks=asked["asks"],
        lattice=asked["lattice"],
    )


def _posted(answer: Callable[[Asked], Response]) -> Callable[[HttpRequest], Awaitable[Response]]:
    async def endpoint(request: HttpRequest) -> Response:
        # Another site's page cannot send JSON without a permission that we never give.
        is_json = request.headers.get("content-type") == "application/json"
        if (
            not is_json
            or not 0 < int(request.headers.get("content-length", 0)) <= MOST_REQUEST_BYTES
        ):
            return Response(status_code=400)
        asked = _checked(await request.body())
        if not asked:
            return Response(status_code=400)
        return await to_thread.run_sync(answer, asked, limiter=THREADS)

    return endpoint


def _checked(body: bytes) -> Asked | None:
    try:
        asked: Asked = DEFAULTS | {k: v for k, v in json.loads(body).items() if v is not None}
    except (ValueError, AttributeError, RecursionError):
        return None
    if any(type(asked[name]) is not type(default) for name, default in DEFAULTS.items()):
        return None
    return asked if asked["lang"] in LANGUAGES and asked["grain"] in list(Grain) else None


async def plotly(request: HttpRequest) -> Response:
    return FileResponse(plotly_script(), headers={"cache-control": "max-age=86400"})


def player_routes() -> list[Route]:
    """Streamlit puts only its own routes under the path that a proxy may give the app."""
    base = "/".join(filter(None, [st.get_option("server.baseUrlPath").strip("/"), "player"]))
    return [
        Route(f"/{base}/slides", _posted(slides), methods=["POST"]),
        Route(f"/{base}/file", _posted(file), methods=["POST"]),
        Route(f"/{base}/plotly.js", plotly),
    ]
