"""A widget for each of Weka's options, and the textbook switch."""

import math
from fractions import Fraction
from typing import Any

import streamlit as st

from apriori_trace.mining.metrics import METRICS
from apriori_trace.mining.options import OFF, Options
from apriori_trace.mining.run import Run
from apriori_trace.mining.support import as_count, support_for
from apriori_trace.pages.settings import TEXTBOOK_RULES, is_textbook, without_textbook
from apriori_trace.ui.session import Session
from apriori_trace.ui.widgets import bound
from apriori_trace.weka.flags import BY_FLAG


def common(session: Session, run: Run | None) -> None:
    options, data = session.draft.options, session.data()
    is_on = is_textbook(options)

    def switch(on: bool) -> None:
        if on and data:
            _set_count(session, run.last.needed if run else 2, data.row_count)
        else:
            session.propose(options=without_textbook(session.draft.options))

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


def _set_count(session: Session, count: int, rows: int) -> None:
    support = support_for(min(max(count, 1), rows), rows, session.draft.options.car)
    session.propose_options(num_rules=TEXTBOOK_RULES, delta=1.0, lower_bound_min_support=support)


def count_for(percent: float, rows: int) -> int:
    """The textbook's "at least", in exact arithmetic.

    >>> count_for(15, rows=14), count_for(7, rows=100)
    (3, 7)
    """
    return math.ceil(Fraction(str(percent)) * rows / 100)


def _minimum_count(session: Session, rows: int) -> None:
    options = session.draft.options
    count = max(1, as_count(min(max(options.lower_bound_min_support, 0), 1), rows, options.car))
    percent = st.session_state.get("percent")
    if percent is None or count_for(percent, rows) != count:
        percent = math.floor(count * 10_000 / rows) / 100
    left, right = st.columns(2)
    by_count = bound("count", count, lambda count: _set_count(session, count, rows))
    left.number_input(session.word("app.count"), 1, rows, **by_count)
    by_share = bound(
        "percent", percent, lambda share: _set_count(session, count_for(share, rows), rows)
    )
    right.number_input(session.word("app.percent"), 0.0, 100.0, step=1.0, format="%g", **by_share)


def _option(session: Session, name: str) -> None:
    flag, options = BY_FLAG[name], session.draft.options
    label = f"{session.word(f'app.option.{flag.field}')} · {flag.explorer} ({name})"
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
        words = [session.word(f"common.{metric.name}") for metric in METRICS]
        st.selectbox(
            label, words, **bound(flag.field, words[value], lambda word: changed(words.index(word)))
        )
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
