"""What turning a dial does to the settings."""

import re
from dataclasses import replace

from apriori_trace.errors import InputError
from apriori_trace.mining.options import check
from apriori_trace.mining.support import support_for, textbook_support_for
from apriori_trace.state.settings import Settings


def turned(settings: Settings, dial: str, to: str, rows: int) -> Settings:
    """A threshold keeps its kind: a count stays a count, and a share stays a share."""
    options = settings.options
    if not re.fullmatch(r"-?\d{1,9}(\.\d{1,20})?", to):
        raise InputError("app.bad_request")
    value = float(to)
    if dial == "metric":
        options = options._replace(min_metric=round(value, 6))
    elif dial == "support":
        options = options._replace(lower_bound_min_support=round(value, 6))
    elif options.min_count is not None:
        options = options._replace(min_count=max(1, round(value)))
    else:
        count = min(max(1, round(value)), rows)
        is_exact = settings.edition.is_textbook
        share = (
            textbook_support_for(count, rows) if is_exact else support_for(count, rows, options.car)
        )
        options = options._replace(lower_bound_min_support=share)
    check(options, settings.edition)
    return replace(settings, options=options)
