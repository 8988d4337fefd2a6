"""Charts of more columns than can be drawn."""

from apriori_trace.text import Message

MOST_COLUMNS = 400
MOST_NAMED_COLUMNS = 60


def evenly(total: int) -> range:
    """All of so many columns if they can be drawn, or else some at even intervals."""
    return range(0, total, -(-total // MOST_COLUMNS) or 1)


def titled(title: Message, shown: range) -> Message:
    """A chart that leaves columns out says so."""
    if shown.step == 1:
        return title
    return Message("tables.sampled", title=title, n=shown.step, of=f"{shown.stop:,}")
