"""The player's whole screen as HTML. The JavaScript only swaps it in."""

from collections.abc import Sequence
from dataclasses import dataclass

from apriori_trace.render.panels import Painter
from apriori_trace.scenes.frame import Action, Frame
from apriori_trace.scenes.screen import Aside, Screen, Strip, Tile
from apriori_trace.text import LANGUAGES, Message, Text
from apriori_trace.trace.step import Grain

PAGES = ("steps", "learn", "results", "practice")
MOST_NOTES_IN_A_LINE = 2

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


def screen_html(paint: Painter, screen: Screen, chrome: Chrome) -> str:
    frame = screen.frame
    crumbs = '<span aria-hidden="true">›</span>'.join(
        f"<span>{paint.cell(crumb)}</span>" for crumb in screen.crumbs
    )
    neighbours = "".join(map(paint.cell, screen.neighbours))
    notes = "".join(map(paint.note, frame.notes))
    panels = "".join(map(paint.panel, frame.panels))
    if len(frame.notes) > MOST_NOTES_IN_A_LINE:
        title = paint.word("player.questions")
        panels += f'<section class="panel answers"><h2>{title}</h2><div class="scroll">{notes}</div></section>'
        notes = ""
    notice = paint.text(chrome.notice or "")
    return (
        f"{_header(paint, chrome)}"
        f'<nav class="strip" aria-label="{paint.word("tables.cycle")}">{_strip(paint, screen.strip)}</nav>'
        f'<nav class="trail"><h1>{crumbs}</h1><div class="neighbours">{neighbours}</div></nav>'
        f'<div class="say"><p class="sentence" aria-live="polite" aria-atomic="true">{paint.sentences(frame.sentences)}</p>'
        f'<div class="extras"><span class="notice" role="status">{notice}</span>'
        f"{''.join(map(paint.action, frame.actions))}{notes}</div></div>"
        f"<main>{panels}{_side(paint, frame, screen.aside) if screen.aside else ''}</main>"
        f"{_controls(paint, chrome)}{_shortcuts(paint)}"
    )


def _button(paint: Painter, command: str, key: str, style: str = "") -> str:
    return f'<button class="{style}" data-do="{command}">{paint.word(key)}</button>'


def _header(paint: Painter, chrome: Chrome) -> str:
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


def _strip(paint: Painter, strip: Strip | None) -> str:
    if not strip:
        return ""
    labels = "".join(
        f"<span>{paint.word(f'player.strip.{key}')}</span>" for key in ("cycle", "needs", "rules")
    )
    tiles = "".join(_tile(paint, tile) for tile in strip.tiles)
    ends = paint.cell(strip.before), paint.cell(strip.after)
    return f'{ends[0]}<div class="labels">{labels}</div>{tiles}{ends[1]}'


def _tile(paint: Painter, tile: Tile) -> str:
    styles = {"current": tile.is_current, "repeats": tile.repeats, "idle": not tile.activity}
    key = "player.strip.repeat" if tile.repeats else "player.strip.tile"
    hint = Message(key, n=tile.number, support=tile.support, needed=tile.needed, rules=tile.rules)
    return (
        f'<a href="#" class="tile {" ".join(name for name, on in styles.items() if on)}"'
        f'{paint.target(tile.link)} title="{paint.attribute(hint)}"'
        f' style="--activity:{min(tile.activity, 1):.0%}">'
        f"<span><b>{tile.number}</b> {tile.support.removeprefix('0')}</span>"
        f"<span>{'= ' * tile.repeats}{tile.needed}</span><span>{tile.rules}</span></a>"
    )


def _side(paint: Painter, frame: Frame, aside: Aside) -> str:
    code = "".join(
        f'<div class="{"current" * lit}">{paint.text(line)}</div>' for line, lit in aside.code
    )
    variables = "".join(
        f"<div><dt>{name}</dt><dd>{paint.text(value)}</dd></div>" for name, value in frame.variables
    )
    way = f'<p class="edge">{paint.word("code.way")}</p>' if frame.line == "find.count" else ""
    calls = "".join(
        f'<a href="#" class="{call.role}" style="--depth:{call.depth}"{paint.target(call.link)}>'
        f"{call.name}</a>"
        for call in aside.calls
    )
    views = {
        "chart": "",
        "code": f'<div class="scroll"><div class="code">{code}</div>{way}</div><dl>{variables}</dl>',
        "lattice": "",
        "calls": f'<div class="scroll calls">{calls}</div>',
    }
    for name, chart in (("chart", frame.chart), ("lattice", aside.lattice)):
        if chart:
            views[name] = f"<h2>{paint.text(chart.title)}</h2>{paint.chart(chart)}"
    tabs = "".join(
        f'<button data-view="{name}">{paint.word(f"player.view.{name}")}</button>' for name in views
    )
    shown = "".join(f'<div class="view" data-for="{name}">{v}</div>' for name, v in views.items())
    detail = paint.panel(frame.detail) if frame.detail else "<section hidden></section>"
    return f'<aside>{detail}<section class="panel views"><div class="tabs">{tabs}</div>{shown}</section></aside>'


def _controls(paint: Painter, chrome: Chrome) -> str:
    link = _button(paint, "link", "player.copy_link", "button link") if chrome.is_app else ""
    toast = f'<span class="toast" role="status" data-copied="{paint.word("player.copied")}" data-busy="{paint.word("player.busy")}" data-offline="{paint.word("player.offline")}"></span>'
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
        f'{paint.word("player.speed")}<input type="range" data-speed min="-2" max="4" step="0.5"></label>'
    )
    grains = "".join(
        f'<button data-grain="{grain.value}" title="{paint.word(f"player.grain_hint.{grain.name.lower()}")}">'
        f"{paint.word(f'player.grain.{grain.name.lower()}')}</button>"
        for grain in chrome.grains
    )
    if grains:
        grains = f'<div class="grains"><span>{paint.word("player.step_by")}</span>{grains}</div>'
    asking = _button(paint, "ask", "player.asking", "button asking")
    return f"<footer>{moves}{play}{grains}{asking}{toast}{link}</footer>"


def _shortcuts(paint: Painter) -> str:
    rows = "".join(
        f"<tr><td><kbd>{keys}</kbd></td><td>{paint.word(f'player.key.{name}')}</td></tr>"
        for keys, name in SHORTCUTS.items()
    )
    return (
        f"<dialog><h2>{paint.word('player.menu.help')}</h2><table>{rows}</table>"
        f"{_button(paint, 'help', 'player.close', 'button')}</dialog>"
    )
