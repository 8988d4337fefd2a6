"""Widgets that show the session's value, and report a change to it."""

from collections.abc import Callable
from typing import Any

import streamlit as st


def bound(key: str, value: object, changed: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments that tie a widget to a value kept elsewhere."""
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: changed(st.session_state[key])}
