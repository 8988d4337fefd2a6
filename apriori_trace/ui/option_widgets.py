"""A widget for each of Weka's options, and the textbook switch."""

from typing import Any

import streamlit as st

from apriori_trace.mining import textbook
from apriori_trace.mining.metrics import METRICS
from apriori_trace.mining.options import OFF, Options
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import names
from apriori_trace.ui.session import Session
from apriori_trace.ui.widgets import bound
from apriori_trace.weka.flags import BY_FLAG


def common(session: Session, run: Run | None) -> None:
    options, data = session.draft.options, session.data()
    is_on = textbook.is_textbook(options)

    def switch(on: bool) -> None:
        session.percent = None
        if on and data:
            count = run.last.needed if run else 2
            session.propose(options=textbook.with_count(options, count, data.row_count))
        else:
            session.propose(options=textbook.without_textbook(session.draft.options))

    has_rows = bool(data and data.row_count)
    st.toggle(
        session.word("app.textbook"),
        disabled=not has_rows,
        **bound("textbook", is_on, switch),
    )
    st.caption(session.word("app.textbook_help"))
    if is_on and data and has_rows:
        _minimum_count(session, data.row_count)
    for flag in ("-T", "-C") if is_on else ("-N", "-M", "-T", "-C"):
        _option(session, flag)


def rare(session: Session) -> None:
    for flag in ("-D", "-U", "-S", "-A", "-c", "-Z", "-R", "-I"):
        _option(session, flag)


def _minimum_count(session: Session, rows: int) -> None:
    def set_count(count: int) -> None:
        session.percent, session.count = None, count
        session.propose(options=textbook.with_count(session.draft.options, count, rows))

    def set_percent(percent: float) -> None:
        session.percent = percent
        session.propose(options=textbook.with_percent(session.draft.options, percent, rows))

    count = textbook.minimum_count(session.draft.options, rows)
    if session.percent is not None and textbook.count_for(session.percent, rows) != count:
        session.percent = None  # The support was set in some other way since.
    percent = session.percent or textbook.percent_for(count, rows)
    left, right = st.columns(2)
    left.number_input(session.word("app.count"), 1, rows, **bound("count", count, set_count))
    by_share = bound("percent", percent, set_percent)
    right.number_input(session.word("app.percent"), 0.0, 100.0, step=1.0, format="%g", **by_share)


def _option(session: Session, name: str) -> None:
    flag, options = BY_FLAG[name], session.draft.options
    words = session.word(f"app.option.{flag.field}", metric=names.metric(options.metric.name))
    label = f"{words} · {flag.explorer} ({name})"
    value: Any = options.min_score if name == "-C" else getattr(options, flag.field)

    def changed(new: Any) -> None:
        if new is None:  # The box was emptied.
            new = getattr(Options(), flag.field)
        if name == "-T":  # Each metric has its own scale, and so its own default.
            session.propose_options(min_metric=None)
        session.propose_options(**{flag.field: round(new, 15) if isinstance(new, float) else new})

    if flag.kind is bool:
        st.checkbox(label, **bound(flag.field, value, changed))
    elif name == "-T":
        metrics = [session.word(f"common.{metric.name}") for metric in METRICS]
        chosen = bound(flag.field, metrics[value], lambda word: changed(metrics.index(word)))
        st.selectbox(label, metrics, **chosen)
    elif flag.kind is int:
        st.number_input(label, step=1, **bound(flag.field, value, changed))
    else:
        shown = None if name == "-S" and value == OFF else float(value)
        hint = session.word("app.off") if name == "-S" else None
        st.number_input(
            label,
            value=None,
            step=0.05,
            format="%g",
            placeholder=hint,
            **bound(flag.field, shown, changed),
        )
    st.caption(session.word(f"app.help.{flag.field}"))
