"""Bars, which lie down beside their names, and columns, which stand against thresholds."""

from typing import NamedTuple

from apriori_trace.render.plotter import Drawing, Json, Plotter, fill
from apriori_trace.text import display_width, shortened
from apriori_trace.view.frame import Chart
from apriori_trace.view.marks import Role

LONGEST_NAME = 22
MOST_DIGITS = 70  # that fit side by side above columns
HEADROOM = 1.1

PATTERNS = {Role.DROPPED: "/", Role.PRUNED: "x"}


class Margins(NamedTuple):
    """In pixels. They are fixed, so that the page can lay a handle over a threshold."""

    top: int
    bottom: int
    right: int


def margins_of(plot: Plotter) -> Margins:
    chart = plot.chart
    names = (plot.voice.say(point.name) for point in chart.points if chart.is_named)
    longest = min(max(map(display_width, names), default=0), LONGEST_NAME)
    is_slanted = longest * len(chart.points) > MOST_DIGITS
    bottom = 30 + 6 * longest if is_slanted else 54
    return Margins(26 if chart.cut else 8, bottom, 104 if chart.thresholds else 8)


def top_of(chart: Chart) -> float:
    """The value at the top of the axis."""
    values = [chart.highest or 0, *(p.y for p in chart.points), *(t.at for t in chart.thresholds)]
    return (max(values) or 1) * HEADROOM


def bars(plot: Plotter) -> Drawing:
    points = plot.chart.points
    positions, lengths = [point.x for point in points], [point.y for point in points]
    lying = {"orientation": "h", "y": positions, "x": lengths}
    trace = _trace(plot, list(map(_number, lengths))) | lying
    names = {"tickvals": positions, "ticktext": [plot.text(point.name) for point in points]}
    down = plot.axis(range=_span(positions)[::-1], showgrid=False, ticklabelstandoff=4, **names)
    across = plot.axis(range=[0, top_of(plot.chart) * 1.15], showticklabels=False)
    return [trace], {"yaxis": down, "xaxis": across}


def columns(plot: Plotter) -> Drawing:
    chart, points = plot.chart, plot.chart.points
    positions, heights = [point.x for point in points], [point.y for point in points]
    labels = list(map(_number, heights))
    labels_fit = sum(len(label) + 1 for label in labels) <= MOST_DIGITS
    if not labels_fit:  # A column of no height could not show that it was deleted.
        labels = ["✗" if not point.y and point.role is Role.DROPPED else "" for point in points]
    trace = _trace(plot, labels) | {"x": positions, "y": heights}
    title = "" if chart.is_named and chart.legend else chart.x_title
    across = plot.axis(title, range=_span(positions), showgrid=False, automargin=False)
    if chart.is_named:
        names = [plot.text(shortened(plot.voice.say(point.name), LONGEST_NAME)) for point in points]
        across |= {
            "tickvals": positions,
            "ticktext": names,
            "tickfont": {"size": 12} if len(points) > 30 else {},
        }
    elif len(points) <= 10:
        across["tickvals"] = positions
    top, are_whole = top_of(chart), all(float(height).is_integer() for height in heights)
    tick = 1 if are_whole and top < 9 else None
    up = plot.axis(chart.y_title, range=[min([0, *heights]) * HEADROOM, top], dtick=tick)
    margins = margins_of(plot)
    shapes = [_line(y0=it.at, y1=it.at, xref="paper", x0=0, x1=1) for it in chart.thresholds]
    # The page draws the label of a threshold that can be dragged.
    remarks = [
        _remark(plot.text(it.label), y=it.at, x=1, xref="paper", xanchor="left")
        for it in chart.thresholds
        if not it.dial
    ]
    if cut := chart.cut:
        shapes.append(_line(x0=cut.at, x1=cut.at, yref="paper", y0=0, y1=1))
        remarks.append(_remark(plot.text(cut.label), x=cut.at, y=1, yref="paper", yanchor="bottom"))
    return [trace], {
        "xaxis": across,
        "yaxis": up,
        "margin": {"l": 8, "r": margins.right, "t": margins.top, "b": margins.bottom},
        "shapes": shapes,
        "annotations": remarks,
    }


def _trace(plot: Plotter, labels: list[str]) -> Json:
    points = plot.chart.points
    marker: Json = {"color": [fill(point) for point in points]}
    if any(shapes := [PATTERNS.get(point.role, "") for point in points]) and len(points) <= 100:
        marker["pattern"] = {"shape": shapes, "fillmode": "overlay", "size": 5}
    text = {"text": labels, "textposition": "outside", "cliponaxis": False, "constraintext": "none"}
    pointing = plot.pointing(lambda point: f": {_number(point.y)}")
    return {"type": "bar", "marker": marker, **pointing, **(text if any(labels) else {})}


def _span(positions: list[float]) -> list[float]:
    """Room for four at least: a lone one would fill the plot."""
    start = min(positions, default=1) - 0.6
    return [start, max(max(positions, default=1) + 0.6, start + 4)]


def _line(**ends: object) -> Json:
    return {"type": "line", "line": {"color": "var(--current-fill)", "width": 3}, **ends}


def _remark(text: str, **where: object) -> Json:
    return {"text": text, "showarrow": False, **where}


def _number(value: float) -> str:
    return f"{value:,}".removesuffix(".0")
