"""A route names one moment of a run, by the tags that lead to it.

Each part is a tag, and how often that tag has come before within the part in front of it. So
`(("cycle", 16), ("level", 1), ("count", 0), ("row", 4))` is the start of the fifth row. A line
with no tag has the tag "". A moment keeps its route however much was skipped on the way there.
"""

import re

Route = tuple[tuple[str, int], ...]

ENDED = "_end"  # after a loop's tag, for the moment when it has no more turns
PART = re.compile(r"([a-z_]*)([0-9]{1,9})?")


def begins_with(route: Route, start: Route) -> bool:
    return route[: len(start)] == start


def route_text(route: Route) -> str:
    """For a link.

    >>> route_text((("table", 0), ("entry", 4), ("", 1))), route_text(())
    ('table/entry4/1', '/')
    """
    return "/".join(tag + str(n) if n or not tag else tag for tag, n in route) or "/"


def read_route(text: str) -> Route:
    """Whatever cannot be read is left out.

    >>> read_route("table/entry4/1/?")
    (('table', 0), ('entry', 4), ('', 1))
    """
    parts = (PART.fullmatch(part) for part in text.split("/") if part)
    return tuple((part[1], int(part[2] or 0)) for part in parts if part)


class Scope:
    """Hands out the routes within one tagged statement, or one turn of a tagged loop."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self.counts: dict[str, int] = {}

    def peek(self, tag: str) -> Route:
        """The tag `rank/keep` lies within `rank`, which needs no line of its own."""
        *outer, own = tag.split("/")
        return (*self.route, *((name, 0) for name in outer), (own, self.counts.get(tag, 0)))

    def take(self, tag: str) -> Route:
        route = self.peek(tag)
        self.count(tag, 1)
        return route

    def count(self, tag: str, times: int) -> None:
        self.counts[tag] = self.counts.get(tag, 0) + times
