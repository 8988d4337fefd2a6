"""Widgets that show the session's value, and report a change to it."""

import secrets
from collections.abc import Callable
from typing import Any

import streamlit as st


def own_key(name: str) -> str:
    """A key for this session only.

    After a restart the browser resends its old values, and those must not be taken for changes.
    """
    return f"{name}-{st.session_state.setdefault('keys', secrets.token_hex(4))}"


def bound(name: str, value: object, changed: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments that tie a widget to a value kept elsewhere."""
    key = own_key(name)
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: changed(st.session_state[key])}
