"""The widgets for the edition, and for its options."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

import streamlit as st

from apriori_trace.data.limits import MAX_ROWS
from apriori_trace.mining.edition import EDITIONS
from apriori_trace.mining.metrics import METRICS
from apriori_trace.mining.options import OFF, Options
from apriori_trace.pages.parts import names
from apriori_trace.ui.tab import Tab
from apriori_trace.ui.widgets import bound
from apriori_trace.weka.flags import BY_FLAG


def edition(session: Tab) -> None:
    def named(name: str) -> str:
        return session.word("app.textbook") if EDITIONS[name].is_textbook else f"Weka {name}"

    # The labels are the values: a widget does not redraw when only its way of naming changes.
    editions = {named(name): edition for name, edition in EDITIONS.items()}
    current = session.draft.edition
    chosen = bound("edition", named(current.name), lambda it: session.propose_edition(editions[it]))
    st.radio(session.word("app.edition"), editions, **chosen)
    st.caption(session.word("app.textbook_help" if current.is_textbook else "app.edition_help"))


def wekas(session: Tab) -> None:
    for flag in ("-N", "-M", "-T", "-C"):
        _option(session, flag)
    with st.expander(session.word("app.more_options"), key="more"):
        for flag in ("-D", "-U", "-S", "-A", "-c", "-Z", "-R", "-I"):
            _option(session, flag)


def textbooks(session: Tab) -> None:
    """The minimum support is a percentage or a count. The box that is not in use stays empty."""
    options, usual = session.draft.options, Options()

    def set_support(percent: float | None) -> None:
        share = usual.lower_bound_min_support if percent is None else _share(percent)
        session.propose_options(lower_bound_min_support=share, min_count=None)

    def set_count(count: int | None) -> None:
        support = usual.lower_bound_min_support
        session.propose_options(lower_bound_min_support=support, min_count=count)

    def set_confidence(percent: float | None) -> None:
        session.propose_options(min_metric=None if percent is None else _share(percent))

    def percentage(key: str, share: float | None, changed: Callable[[Any], None]) -> None:
        percent = None if share is None else float(names.share_of(share, 100))
        tie = bound(key, percent, changed)
        st.number_input(session.word(f"app.{key}"), 0.0, 100.0, None, 5.0, "%.12g", **tie)

    is_share = options.min_count is None
    percentage("percent", options.lower_bound_min_support if is_share else None, set_support)
    tie = bound("count", options.min_count, set_count)
    st.number_input(session.word("app.count"), 1, MAX_ROWS, None, **tie)
    percentage("confidence", options.min_score, set_confidence)


def _share(percent: float) -> float:
    """In decimal, since a computer makes 0.07 / 100 more than 0.0007."""
    return float(Decimal(f"{percent:.12g}") / 100)


def _option(session: Tab, name: str) -> None:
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
            format="%.12g",
            placeholder=hint,
            **bound(flag.field, shown, changed),
        )
    st.caption(session.word(f"app.help.{flag.field}"))
