"""The routes for the player's requests. They run no Streamlit script, which would be slow."""

import gc
import sys
from collections.abc import Awaitable, Callable
from urllib.parse import quote, unquote

import streamlit as st
from anyio import CapacityLimiter, to_thread
from starlette.requests import Request as HttpRequest
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from apriori_trace.answer import Wanted, answer, take_file
from apriori_trace.data.limits import MAX_BYTES
from apriori_trace.render.assets import plotly_script
from apriori_trace.ui.streamlit_page import index_page

MOST_REQUEST_BYTES = 4_000_000  # The editor's cells are the most, once they are quoted twice.
# A request that waits for a run holds a thread. With the usual 40, one class could take them all.
THREADS = CapacityLimiter(1_000)


def favour_short_requests() -> None:
    """Let threads take turns more often, so that a reply does not wait behind a large run."""
    sys.setswitchinterval(0.0005)
    gc.set_threshold(20_000, 20, 50)


def _answering(wanted: Wanted) -> Callable[[HttpRequest], Awaitable[Response]]:
    async def endpoint(request: HttpRequest) -> Response:
        # Another site's page cannot send JSON without a permission that we never give.
        is_json = request.headers.get("content-type") == "application/json"
        size = int(request.headers.get("content-length", 0))
        if not is_json or not 0 < size <= MOST_REQUEST_BYTES:
            return Response(status_code=400)
        reply = await to_thread.run_sync(answer, wanted, await request.body(), limiter=THREADS)
        kind = "application/octet-stream" if reply.file_name else "application/json"
        return Response(reply.content, reply.status, {"x-file-name": quote(reply.file_name)}, kind)

    return endpoint


async def upload(request: HttpRequest) -> Response:
    """The name is in a header, and so in no log. Another site's page cannot send such a header."""
    token, name = (unquote(request.headers.get(f"x-{it}", "")) for it in ("token", "file-name"))
    if not token or not 0 <= int(request.headers.get("content-length", -1)) <= MAX_BYTES:
        return Response(status_code=400)
    reply = await to_thread.run_sync(take_file, token, name, await request.body(), limiter=THREADS)
    return Response(reply.content, reply.status, media_type="application/json")


async def plotly(request: HttpRequest) -> Response:
    return FileResponse(plotly_script(), headers={"cache-control": "max-age=86400"})


def player_routes() -> list[Route]:
    """Streamlit puts only its own routes under the path that a proxy may give the app."""
    base = "/".join(filter(None, [st.get_option("server.baseUrlPath").strip("/"), "player"]))
    return [
        Route(f"/{base}".removesuffix("player"), index_page),
        Route(f"/{base}/slides", _answering("slides"), methods=["POST"]),
        Route(f"/{base}/file", _answering("file"), methods=["POST"]),
        Route(f"/{base}/forget", _answering("forget"), methods=["POST"]),
        Route(f"/{base}/upload", upload, methods=["POST"]),
        Route(f"/{base}/plotly.js", plotly),
    ]
