"""A Chart as Plotly's JSON. Colours are CSS variables, which the player fills in for its theme."""

from typing import assert_never

from apriori_trace.render.bars import bars, columns
from apriori_trace.render.plotter import MARGIN, Drawing, Json, Plotter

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
        case "bars":
            data, layout = bars(plot)
        case "columns":
            data, layout = columns(plot)
        case "dots":
            data, layout = dots(plot)
        case unknown:
            assert_never(unknown)
    return {"data": data, "layout": LAYOUT | layout}


def dots(plot: Plotter) -> Drawing:
    chart, points = plot.chart, plot.chart.points
    colour_bar = {"title": {"text": plot.text(chart.shade_title), "side": "right"}, "thickness": 12}
    trace = {
        "type": "scatter",
        "mode": "markers",
        "x": [point.x for point in points],
        "y": [point.y for point in points],
        "marker": {
            "size": 13,
            "color": [point.shade for point in points],
            "cmin": min([0.9, *(point.shade for point in points)]),
            "cmax": 1,
            "colorscale": "Viridis",
            "colorbar": colour_bar,
            "line": {"color": "var(--text)", "width": 1},
        },
        **plot.pointing(),
    }
    return [trace], {
        "xaxis": plot.axis(chart.x_title, rangemode="tozero"),
        "yaxis": plot.axis(chart.y_title),
    }
