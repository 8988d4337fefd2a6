"""The player's own parts: its header, its controls and its list of keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from apriori_trace.render.painter import Painter
from apriori_trace.text import LANGUAGES, Text
from apriori_trace.trace.step import Grain
from apriori_trace.view.frame import Action

PAGES = ("steps", "learn", "results", "practice")
ICONS = {
    "first": "M3 3h2v10H3zM13 3v10L6 8z",
    "previous": "M12 3v10L4 8z",
    "next": "M4 3v10l8-5z",
    "last": "M11 3h2v10h-2zM3 3v10l7-5z",
}
SHORTCUTS = {
    "→  PageDown": "next",
    "←  PageUp": "previous",
    "↓": "inner",
    "↑": "outer",
    "Home  End": "ends",
    "1  2  3  4": "grain",
    "Space": "play",
    "P": "present",
    "A": "ask",
    "V": "view",
    "?": "help",
}


@dataclass(frozen=True)
class Chrome:
    """What belongs to the app, or to an exported file, and not to the frame."""

    page: str
    caption: Text
    is_app: bool = True
    steps: bool = False  # whether there is a next and a previous
    grains: Sequence[Grain] = ()
    menu: Sequence[Action] = ()
    notice: Text | None = None


def _button(paint: Painter, command: str, key: str, style: str = "") -> str:
    return f'<button class="{style}" data-do="{command}">{paint.word(key)}</button>'


def header(paint: Painter, chrome: Chrome) -> str:
    settings = pages = languages = ""
    if chrome.is_app:
        settings = _button(paint, "settings", "player.settings", "button")
        pages = "".join(
            f'<a href="#" data-page="{page}" aria-current="{str(page == chrome.page).lower()}">'
            f"{paint.word(f'player.page.{page}')}</a>"
            for page in PAGES
        )
        languages = "".join(
            f'<button data-lang="{code}" lang="{code}">{name}</button>'
            for code, name in LANGUAGES.items()
            if code != paint.lang
        )
    commands = ("present", "ask", "theme", "help")
    menu = "".join(_button(paint, command, f"player.menu.{command}") for command in commands)
    return (
        f'<header>{settings}<span class="caption">{paint.attribute(chrome.caption)}</span>'
        f'<button class="button back" data-do="back" hidden></button>'
        f'<nav class="pages">{pages}</nav><details class="menu"><summary class="button">'
        f"{paint.word('player.more')}</summary><div>{menu}{languages}"
        f"{''.join(map(paint.action, chrome.menu))}</div></details></header>"
    )


def controls(paint: Painter, chrome: Chrome) -> str:
    link = _button(paint, "link", "player.copy_link", "button link") if chrome.is_app else ""
    words = (f'data-{key}="{paint.word(f"player.{key}")}"' for key in ("copied", "busy", "offline"))
    toast = f'<span class="toast" role="status" {" ".join(words)}></span>'
    if not chrome.steps:
        return f'<footer class="bare">{toast}{link}</footer>'
    moves = "".join(
        f'<button class="button move" data-move="{move}" title="{paint.word(f"player.{move}")}"'
        f' aria-label="{paint.word(f"player.{move}")}">'
        f'<svg viewBox="0 0 16 16" aria-hidden="true"><path d="{path}"/></svg></button>'
        for move, path in ICONS.items()
    )
    play = (
        f'<button class="button play" data-do="play"><span>{paint.word("player.play")}</span>'
        f'<span>{paint.word("player.pause")}</span></button><label class="speed">'
        f'{paint.word("player.speed")}<input type="range" data-speed min="-2" max="4" step="0.5">'
        "</label>"
    )
    grains = "".join(
        f'<button data-grain="{grain.value}" title="{paint.word(f"player.grain_hint.{name}")}">'
        f"{paint.word(f'player.grain.{name}')}</button>"
        for grain in chrome.grains
        for name in [grain.name.lower()]
    )
    if grains:
        grains = f'<div class="grains"><span>{paint.word("player.step_by")}</span>{grains}</div>'
    asking = _button(paint, "ask", "player.asking", "button asking")
    return f"<footer>{moves}{play}{grains}{asking}{toast}{link}</footer>"


def shortcuts(paint: Painter) -> str:
    rows = "".join(
        f"<tr><td><kbd>{keys}</kbd></td><td>{paint.word(f'player.key.{name}')}</td></tr>"
        for keys, name in SHORTCUTS.items()
    )
    return (
        f"<dialog><h2>{paint.word('player.menu.help')}</h2><table>{rows}</table>"
        f"{_button(paint, 'help', 'player.close', 'button')}</dialog>"
    )
