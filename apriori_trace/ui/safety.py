"""The safe defaults that .streamlit/config.toml has no option for."""

import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.formparsers import MultiPartParser
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from streamlit import net_util

from apriori_trace.errors import InputError


def keep_to_this_machine() -> None:
    # Streamlit would ask an outside service for our address when a foreign page connects.
    _overrule(net_util, "get_external_ip", lambda: None)
    _overrule(net_util, "get_internal_ip", lambda: None)
    # Starlette would move an upload of over 1 MB to a temporary file. Its size is limited anyway.
    _overrule(MultiPartParser, "spool_max_size", sys.maxsize)


def _overrule(owner: object, name: str, value: object) -> None:
    """If a new release has renamed it, the app must not start unguarded."""
    if not hasattr(owner, name):
        raise InputError("cli.unguarded", name=name)
    setattr(owner, name, value)


@asynccontextmanager
async def stop_at_once(app: object) -> AsyncIterator[None]:
    """The server has nothing to save. Uvicorn would wait for a busy thread after Ctrl+C, and
    answer a second one with a traceback.
    """
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, signal.SIG_DFL)
    yield


def middleware() -> list[Middleware]:
    """Streamlit checks the Host of its websocket only. The player's requests need that too."""
    hosts = st.get_option("server.allowedHosts") or ["localhost", "127.0.0.1"]
    return [Middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False)]
