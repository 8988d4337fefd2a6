"""A field of the settings as a Streamlit widget."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from apriori_trace.state.options import UNTICKED
from apriori_trace.text import say
from apriori_trace.ui.tab import Tab
from apriori_trace.view.frame import Field


def draw(session: Tab, field: Field) -> None:
    """Its label and its remark are Markdown here, so they must hold nothing of the user's."""
    lang, name = session.status.lang, field.name
    label = say(field.label, lang)

    def change(text: str) -> None:
        session.send(change={name: text})

    if field.kind == "checkbox":
        tie = bound(session, name, field.ticked, lambda on: change(field.value if on else UNTICKED))
        st.checkbox(label, **tie)
    elif field.options:
        options = {say(text, lang): value for value, text in field.options}
        widget: Any = st.radio if field.kind == "radios" else st.selectbox
        widget(label, **choice(session, name, options, field.value, change))
    else:
        # A text that was refused stays, to be mended.
        tie = bound(session, name, field.value, change, stays=bool(session.status.problem))
        st.text_input(label, placeholder=say(field.hint, lang), autocomplete="off", **tie)
    if field.remark:
        st.caption(say(field.remark, lang))


def choice(
    session: Tab,
    name: str,
    options: Mapping[str, Any],
    value: object,
    chosen: Callable[[Any], None],
) -> dict[str, Any]:
    """The labels are the values, since a widget does not redraw when only its wording changes."""
    label = next((label for label, it in options.items() if it == value), None)
    tie = bound(session, name, label, lambda it: chosen(options[it]))
    first, labels = tie.pop("value"), list(options)
    return {"options": labels, "index": labels.index(first) if first in labels else None, **tie}


def new_key(name: str) -> str:
    """Not even a session before a restart has had it, so the browser holds no value under it."""
    return f"{name}-{secrets.token_hex(4)}"


def bound(
    session: Tab, name: str, value: object, changed: Callable[[Any], None], stays: bool = False
) -> dict[str, Any]:
    """The arguments that tie a widget to a value that the player owns.

    A widget is never given another value. It is replaced by one with a new key, because the browser
    may still send the old value, and under the same key that would be taken for the user's choice.
    """
    state = st.session_state
    widgets = state.setdefault("widgets", {})
    key, first = widgets.setdefault(name, (new_key(name), value))
    shown = state.get(key, first)
    if shown != value and not session.commands and not stays:
        key, first = widgets[name] = new_key(name), value
        shown = value

    def on_change() -> None:
        # After a run of the script that was cut short, Streamlit calls this for every widget.
        if state[key] not in (shown, None):
            changed(state[key])

    return {"key": key, "value": first, "on_change": on_change}
