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
    """The arguments that tie a widget to a value kept elsewhere.

    When the player changes the settings, the widget gets a new key. The browser may still send its
    old value, and under the same key that would be taken for the user's choice.
    """
    key = own_key(f"{name}-{st.session_state.session.followed}")
    st.session_state[key] = value

    def on_change() -> None:
        # After a run of the script that was cut short, Streamlit calls this for every widget.
        if st.session_state[key] != value:
            changed(st.session_state[key])

    return {"key": key, "on_change": on_change}
