"""The player's script and style, and Plotly's script from its own package."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

PLAYER = Path(__file__).parent / "player"
SCRIPTS = (
    *("dom", "address", "theme", "toast", "locker", "deck", "input", "box", "live"),
    *("patch", "fit", "motion", "plots", "dials", "pointing", "drafts"),
    *("backstage", "display", "player"),
)
STYLES = (
    *("theme", "base", "navigation", "controls"),
    *("marks", "tables", "panels", "lattice", "forms", "layout", "sizes", "print"),
)


@cache
def player_script() -> str:
    """The player's files, joined. They share one scope, so they need no build step."""
    return "\n".join((PLAYER / f"{name}.js").read_text("utf-8") for name in SCRIPTS)


@cache
def player_style() -> str:
    return "\n".join((PLAYER / f"{name}.css").read_text("utf-8") for name in STYLES)


def plotly_script() -> Path:
    package = find_spec("plotly")
    assert package and package.origin
    return Path(package.origin).parent / "package_data" / "plotly.min.js"
