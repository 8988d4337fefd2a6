"""A Chart as Plotly's JSON. Colours are CSS variables, which the player fills in for its theme."""

import textwrap
from typing import assert_never

from apriori_trace.render.bars import bars
from apriori_trace.render.plotter import MARGIN, Drawing, Json, Plotter, fill
from apriori_trace.view.frame import Mark, Role

SYMBOLS = {
    Role.KEPT: "circle",
    Role.DROPPED: "x",
    Role.PRUNED: "diamond",
    Role.MUTED: "circle-open",
    Role.PLAIN: "square",
}
LAYOUT = {
    "paper_bgcolor": "rgba(0,0,0,0)",
    "plot_bgcolor": "rgba(0,0,0,0)",
    "margin": MARGIN,
    "hovermode": "closest",
    "dragmode": False,
    "showlegend": False,  # The page draws it, so that a role's arrival does not move the plot.
}


def figure(plot: Plotter) -> Json:
    match plot.chart.kind:
        case "bars" | "columns":
            data, layout = bars(plot)
        case "dots":
            data, layout = dots(plot)
        case "graph":
            data, layout = graph(plot)
        case unknown:
            assert_never(unknown)
    return {"data": data, "layout": LAYOUT | layout}


def dots(plot: Plotter) -> Drawing:
    chart, marks = plot.chart, plot.chart.marks
    colour_bar = {"title": {"text": plot.text(chart.shade_title), "side": "right"}, "thickness": 12}
    points = {
        "type": "scatter",
        "mode": "markers",
        "x": [mark.x for mark in marks],
        "y": [mark.y for mark in marks],
        "marker": {
            "size": 13,
            "color": [mark.shade for mark in marks],
            "cmin": min([0.9, *(mark.shade for mark in marks)]),
            "cmax": 1,
            "colorscale": "Viridis",
            "colorbar": colour_bar,
            "line": {"color": "var(--text)", "width": 1},
        },
        **plot.pointing(),
    }
    return [points], {
        "xaxis": plot.axis(chart.x_title, rangemode="tozero"),
        "yaxis": plot.axis(chart.y_title),
    }


def graph(plot: Plotter) -> Drawing:
    chart, marks = plot.chart, plot.chart.marks
    ends = [end for a, b in chart.edges for end in (marks[a], marks[b], None)]
    edges = {
        "type": "scatter",
        "mode": "lines",
        "x": [end and end.x for end in ends],
        "y": [end and end.y for end in ends],
        "line": {"color": "var(--edge)", "width": 1},
        "hoverinfo": "skip",
    }
    size = 15 if len(marks) <= 63 else 8
    nodes = {
        "type": "scatter",
        "mode": "markers",
        "x": [round(mark.x, 4) for mark in marks],
        "y": [mark.y for mark in marks],
        "marker": {
            "symbol": [SYMBOLS[mark.role] for mark in marks],
            "color": [fill(mark) for mark in marks],
            "size": [15 if mark.label else size for mark in marks],
            "opacity": 1,
            "line": {"width": 0},
        },
        **plot.pointing(),
    }
    depth = max((mark.y for mark in marks), default=0)
    levels = plot.axis(chart.y_title, showgrid=False, visible=bool(chart.lines))
    levels["range"] = [depth + max(0.7, depth / 14), -max(0.4, depth / 30)]
    levels["tickvals"] = [y for y, _ in chart.lines]
    levels["ticktext"] = [plot.text(text) for _, text in chart.lines]
    labels = [_label(plot, mark) for mark in marks if mark.label]
    across = plot.axis(visible=False, range=[0, 1])
    return [edges, nodes], {"xaxis": across, "yaxis": levels, "annotations": labels}


def _label(plot: Plotter, mark: Mark) -> Json:
    """Under its node. In a crowded band, a label is broken into short lines."""
    crowd = sum(bool(other.label) and other.y == mark.y for other in plot.chart.marks)
    width = 60 if crowd == 1 else max(9, 46 // crowd)
    lines = textwrap.wrap(mark.label, width, max_lines=4, placeholder="…", break_long_words=False)
    at_edge = "left" if mark.x < 0.25 else "right" if mark.x > 0.75 else "center"
    return {
        "x": mark.x,
        "y": mark.y,
        "text": "<br>".join(map(plot.text, lines)),
        "showarrow": False,
        "xanchor": at_edge if crowd == 1 else "center",
        "yanchor": "top",
        "yshift": -8,
        "bgcolor": "var(--halo)",
    }
