"""The user's own text, made fit for a message."""

from collections.abc import Sequence

from apriori_trace.text import Message, Name

LONGEST = 40
MOST = 6


def shown(text: str) -> Name:
    """The text on one line and cut short, with invisible characters spelled out."""
    start = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:LONGEST])
    return Name(start + "…" if len(text) > LONGEST else start or '""')


def some(members: Sequence[str | Message]) -> list[Name | Message]:
    """The first few, and how many more there are."""
    first = [shown(member) if isinstance(member, str) else member for member in members[:MOST]]
    rest = len(members) - len(first)
    return [*first, Message("data.more", n=rest)] if rest else first


def braced(items: Sequence[str]) -> Name:
    names = [f'"{shown(item)}"' if "," in item else shown(item) for item in items[:MOST]]
    return Name("{" + ", ".join(names) + (", …}" if items[MOST:] else "}"))


def stem(name: str) -> str:
    """A name for the files that are made from this data.

    >>> stem("weather.nominal"), stem("shop.CSV")
    ('weather.nominal', 'shop')
    """
    base, _, ending = name.rpartition(".")
    return base if ending.lower() in ("arff", "csv", "tsv", "txt", "xlsx") else name
