"""Bars against thresholds. They lie down, with their names, if the names fit."""

from apriori_trace.render.plotter import MARGIN, Drawing, Json, Plotter, fill
from apriori_trace.view.frame import Role

MOST_NAMED_BARS = 14
LONGEST_NAME = 24
MOST_DIGITS = 48  # that fit side by side above upright bars

SIGNS = {Role.KEPT: "✓", Role.DROPPED: "✗", Role.PRUNED: "⊘", Role.CURRENT: "◂", Role.MATCHED: "↑"}
PATTERNS = {Role.DROPPED: "/", Role.PRUNED: "x"}


def bars(plot: Plotter) -> Drawing:
    chart = plot.chart
    names_fit = all(len(plot.voice.say(mark.name)) <= LONGEST_NAME for mark in chart.marks)
    is_few = 0 < len(chart.marks) <= MOST_NAMED_BARS
    return _lying(plot) if chart.kind == "bars" and is_few and names_fit else _upright(plot)


def _lying(plot: Plotter) -> Drawing:
    marks = plot.chart.marks
    places = [mark.x for mark in marks]
    labels = [f"{_figure(mark.y)} {SIGNS.get(mark.role, '')}".strip() for mark in marks]
    trace = _trace(plot, labels) | {"orientation": "h", "y": places, "x": [m.y for m in marks]}
    names = {"tickvals": places, "ticktext": [plot.text(mark.name) for mark in marks]}
    lines = plot.chart.lines
    return [trace], {
        "yaxis": plot.axis(range=_span(places)[::-1], showgrid=False, ticklabelstandoff=4, **names),
        "xaxis": _measure(plot, headroom=1.25),
        "margin": MARGIN | {"t": 22 if lines else 8},
        "shapes": [_line(x0=x, x1=x, yref="paper", y0=0, y1=1) for x, _ in lines],
        "annotations": [
            _remark(plot.text(text), x=x, y=1, yref="paper", yanchor="bottom") for x, text in lines
        ],
    }


def _upright(plot: Plotter) -> Drawing:
    marks, lines = plot.chart.marks, plot.chart.lines
    places = [mark.x for mark in marks]
    labels = [_figure(mark.y) if mark.y else "" for mark in marks]
    labels_fit = sum(max(len(label), 1) + 1 for label in labels) <= MOST_DIGITS
    trace = _trace(plot, labels if labels_fit else []) | {"x": places, "y": [m.y for m in marks]}
    ticks = {"ticklabelstandoff": 8, "tickvals": places if len(marks) <= 10 else None}
    thresholds = [
        _remark("<br>".join(plot.text(text).rsplit(" ", 1)), y=y, x=1, xref="paper", xanchor="left")
        for y, text in lines
    ]
    # A pointer under the current bar, for those who cannot tell it by its colour.
    pointers = [_remark("▲", x=m.x, y=0, yshift=-6) for m in marks if m.role is Role.CURRENT]
    return [trace], {
        "xaxis": plot.axis(plot.chart.x_title, range=_span(places), showgrid=False, **ticks),
        "yaxis": _measure(plot, headroom=1.12),
        "margin": MARGIN | {"r": 48 if lines else 8},
        "shapes": [_line(y0=y, y1=y, xref="paper", x0=0, x1=1) for y, _ in lines],
        "annotations": thresholds + pointers,
    }


def _trace(plot: Plotter, labels: list[str]) -> Json:
    marks = plot.chart.marks
    marker: Json = {"color": [fill(mark) for mark in marks]}
    if any(shapes := [PATTERNS.get(mark.role, "") for mark in marks]):
        marker["pattern"] = {"shape": shapes, "fillmode": "overlay", "size": 5}
    text = {"text": labels, "textposition": "outside", "cliponaxis": False, "constraintext": "none"}
    pointing = plot.pointing(lambda mark: f": {_figure(mark.y)}")
    return {"type": "bar", "width": 0.78, "marker": marker, **pointing, **(text if labels else {})}


def _measure(plot: Plotter, headroom: float) -> Json:
    chart = plot.chart
    values = [0, chart.highest or 0, *(m.y for m in chart.marks), *(at for at, _ in chart.lines)]
    top = max(values) or 1
    are_few_whole = top <= 5 and all(float(value).is_integer() for value in values)
    return plot.axis(range=[min(values) * 1.2, top * headroom], dtick=1 if are_few_whole else None)


def _span(places: list[float]) -> list[float]:
    """Room for four bars at least: a lone one would fill the plot."""
    start = min(places, default=1) - 0.6
    return [start, max(max(places, default=1) + 0.6, start + 4)]


def _line(**ends: object) -> Json:
    return {"type": "line", "line": {"color": "var(--text)", "width": 1.5, "dash": "dot"}, **ends}


def _remark(text: str, **where: object) -> Json:
    return {"text": text, "showarrow": False, **where}


def _figure(value: float) -> str:
    return f"{value:,}".removesuffix(".0")
