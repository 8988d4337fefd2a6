"""The player's whole screen as HTML. The JavaScript only swaps it in."""

from collections.abc import Iterable

from apriori_trace.pages.steps.plain_files import source_text
from apriori_trace.pages.steps.surroundings import Aside, Code, Screen, Strip, Tile
from apriori_trace.render.chrome import Chrome, controls, header, shortcuts
from apriori_trace.render.painter import Painter
from apriori_trace.text import Message, Text, say
from apriori_trace.view.frame import Action, Cell, Frame
from apriori_trace.view.links import Link

MOST_NOTES_IN_A_LINE = 2


def screen_html(paint: Painter, screen: Screen, chrome: Chrome) -> str:
    frame = screen.frame
    has_many_notes = len(frame.notes) > MOST_NOTES_IN_A_LINE
    notes = "".join(map(paint.note, frame.notes))
    panels = "".join(map(paint.panel, frame.panels))
    if has_many_notes:
        panels += (
            f'<section class="panel answers"><h2>{paint.word("player.questions")}</h2>'
            f'<div class="scroll">{notes}</div></section>'
        )
    if screen.contents:
        stops = "".join(f"<li>{paint.cell(stop)}</li>" for stop in screen.contents)
        summary = f"<summary>{paint.word('learn.stops')}</summary>"
        notes += f'<details class="note">{summary}<ol>{stops}</ol></details>'
    side = _side(paint, frame, screen.aside) if screen.aside else ""
    parts = (
        header(paint, chrome),
        f'<nav class="strip">{_strip(paint, screen.strip)}</nav>',
        _trail(paint, screen),
        _saying(paint, frame, chrome.notice, "" if has_many_notes else notes),
        f'<div class="panels{" roomy" * screen.is_roomy}">{panels}{side}</div>',
        controls(paint, chrome),
        shortcuts(paint),
    )
    return "".join(parts)


def _trail(paint: Painter, screen: Screen) -> str:
    def crumb(cell: Cell) -> str:
        may_be_cut = len(say(cell.text, paint.lang)) > 12
        return f'<span class="{"long" * may_be_cut}">{paint.cell(cell)}</span>'

    title = '<span aria-hidden="true">›</span>'.join(map(crumb, screen.crumbs))
    neighbours = "".join(map(paint.cell, screen.neighbours))
    return f'<nav class="trail"><h1>{title}</h1><div class="neighbours">{neighbours}</div></nav>'


def _saying(paint: Painter, frame: Frame, notice: Text | None, notes: str) -> str:
    return (
        '<div class="say"><p class="sentence" aria-live="polite" aria-atomic="true">'
        f'{paint.sentences(frame.sentences)}</p><div class="extras">'
        f'<span class="notice" role="status">{paint.text(notice or "")}</span>'
        f"{''.join(map(paint.action, frame.actions))}{notes}</div></div>"
    )


def _strip(paint: Painter, strip: Strip | None) -> str:
    if not strip:
        return ""
    labels = "".join(
        f"<span>{paint.word(f'player.strip.{key}')}</span>"
        for key in ("cycle", "support", "needs", "rules")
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
        f"<b>{tile.number}</b><span>{tile.support}</span>"
        f"<span>{'= ' * tile.repeats}{tile.needed}</span><span>{tile.rules}</span></a>"
    )


def _code(paint: Painter, code: Code, frame: Frame) -> str:
    """The calls that led here, the function, its variables, and below them Weka's own."""

    source = source_text(code.file, paint.lang).split("\n")

    def line(number: int) -> str:
        text = source[number]
        indent, is_remark = len(text) - len(text.lstrip()), text.lstrip().startswith(("#", '"'))
        style = "current" if number == code.lit else "muted" if is_remark else ""
        return f'<div class="{style}" style="--indent:{indent}">{paint.text(text)}</div>'

    def variables(values: Iterable[tuple[str, Text]]) -> str:
        pairs = (
            f"<div><dt>{name}</dt><dd>{paint.text(value)}</dd></div>" for name, value in values
        )
        return f"<dl>{''.join(pairs)}</dl>"

    path = " › ".join([*code.calls[:-1], f"<b>{code.calls[-1]}</b>"])
    download = paint.action(Action(Message("code.download"), "download", Link("what=code")))
    return (
        f'<div class="calls"><span>{path}</span>{download}</div>'
        f'<div class="scroll"><div class="code">{"".join(map(line, code.lines))}</div>'
        f'<p class="edge">{paint.word("code.way")}</p></div>'
        f"{variables(code.values)}{variables(frame.variables)}"
    )


def _side(paint: Painter, frame: Frame, aside: Aside) -> str:
    views = {"chart": "", "code": _code(paint, aside.code, frame), "lattice": ""}
    for name, chart in (("chart", frame.chart), ("lattice", aside.lattice)):
        if chart:
            views[name] = f"<h2>{paint.text(chart.title)}</h2>{paint.chart(chart)}"
    tabs = "".join(
        f'<button data-view="{name}">{paint.word(f"player.view.{name}")}</button>' for name in views
    )
    shown = "".join(f'<div class="view" data-for="{name}">{v}</div>' for name, v in views.items())
    detail = paint.panel(frame.detail) if frame.detail else "<section hidden></section>"
    return (
        f'<aside>{detail}<section class="panel views"><div class="tabs">{tabs}</div>{shown}'
        "</section></aside>"
    )
