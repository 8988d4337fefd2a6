"""The player's script and style, and Plotly's script from its own package."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from apriori_trace.render.painter import Painter
from apriori_trace.text import LANGUAGES, Message, Voice, say

PLAYER = Path(__file__).parent / "player"
IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
STYLES = (
    *("theme", "base", "navigation", "controls", "marks", "tables", "panels", "lattice"),
    *("forms", "editor", "layout", "inside", "sizes", "print"),
)


def player_file(name: str) -> str:
    return (PLAYER / name).read_text("utf-8")


def bundle(entry: Path) -> str:
    """A module and all that it imports as one script, each after those that it needs.

    The modules then share a scope, so no two may declare the same name. The browser refuses that.
    """
    joined: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in joined:
            text = path.read_text("utf-8")
            for name in IMPORT.findall(text):
                add((path.parent / name).resolve())
            joined[path] = IMPORT.sub("", text)

    add(entry)
    return "\n".join(joined.values())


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
