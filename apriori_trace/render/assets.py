"""The player's script and style, and Plotly's script from its own package."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from apriori_trace.render.painter import Painter
from apriori_trace.text import LANGUAGES, Message, Voice, say

PLAYER = Path(__file__).parent / "player"
SCRIPTS = (
    *("dom", "memory", "address", "theme", "toast", "queue", "released", "store", "files"),
    *("entries", "answers", "deck", "work", "bookmarks", "input", "live", "box", "list", "editor"),
    *("patch", "fit", "motion", "plots", "dials", "pointing", "drafts", "backstage", "display"),
    *("sharing", "player"),
)
STYLES = (
    *("theme", "base", "navigation", "controls", "marks", "tables", "panels", "lattice"),
    *("forms", "editor", "layout", "sizes", "print"),
)


def player_file(name: str) -> str:
    return (PLAYER / name).read_text("utf-8")


def host_script(*more: str) -> str:
    """The player's files and a host's own, joined. They share one scope, and need no build step."""
    return "\n".join(map(player_file, [*(f"{name}.js" for name in SCRIPTS), *more]))


@cache
def player_style() -> str:
    return "\n".join(player_file(f"{name}.css") for name in STYLES)


def browser_check() -> str:
    """HTML that tells a browser, in every language, if it is too old for the player."""
    return Painter(Voice()).page(
        "old_browser.html",
        warnings={lang: say(Message("player.old_browser"), lang) for lang in LANGUAGES},
        close=" · ".join(say(Message("player.close"), lang) for lang in LANGUAGES),
    )


def plotly_script() -> Path:
    package = find_spec("plotly")
    assert package and package.origin
    return Path(package.origin).parent / "package_data" / "plotly.min.js"
