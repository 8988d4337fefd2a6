"""A link inside the app names a place, and sometimes other settings too."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

Fields = Mapping[str, str]  # a place, split into its names and values


class Link(NamedTuple):
    place: str  # a query string, such as step=c17/k2
    settings: str | None = None  # another, if the link opens other data
    change: str = ""  # fields for pages/changes.py, as a query string. With no place, it stays.


OWN_DATA = Link("page=data")


def place(**fields: object) -> str:
    """A field that is empty is left out."""
    return urlencode({name: value for name, value in fields.items() if value}, safe="/")


def to_step(address: str) -> Link:
    return Link(f"step={address}")


def to_results(view: str, **fields: object) -> Link:
    return Link(place(page="results", view=view, **fields))


def whole_number(fields: Fields, name: str, default: int = 0) -> int:
    text = fields.get(name, "").strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else default
