"""A Chart as Plotly's JSON. Colours are CSS variables, which the player fills in for its theme."""

import html
import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from apriori_trace.scenes.frame import Chart, Link, Mark, Role
from apriori_trace.text import Text, say

Json = dict[str, Any]

MOST_NAMED_BARS = 14
LONGEST_BAR_NAME = 24
MOST_DIGITS = 48  # that fit side by side above upright bars

MARGIN = {"l": 8, "r": 8, "t": 8, "b": 8}
SIGNS = {Role.KEPT: "✓", Role.DROPPED: "✗", Role.PRUNED: "⊘", Role.CURRENT: "◂", Role.MATCHED: "↑"}
SYMBOLS = {
    Role.KEPT: "circle",
    Role.DROPPED: "x",
    Role.PRUNED: "diamond",
    Role.MUTED: "circle-open",
    Role.PLAIN: "square",
}
PATTERNS = {Role.DROPPED: "/", Role.PRUNED: "x"}


class Plotter:
    def __init__(self, chart: Chart, lang: str, can_follow: Callable[[Link], bool]) -> None:
        self.chart = chart
        self.lang = lang
        self.can_follow = can_follow

    def figure(self) -> Json:
        data, layout = {"dots": self._dots, "graph": self._graph}.get(self.chart.kind, self._bars)()
        return {
            "data": data,
            "layout": {
                "paper_bgcolor": "rgba(0,0,0,0)",
                "plot_bgcolor": "rgba(0,0,0,0)",
                "margin": MARGIN,
                "hovermode": "closest",
                "dragmode": False,
                "showlegend": False,
                **layout,
            },
        }

    def legend(self) -> list[tuple[Role, Text]]:
        """The page draws the legend, so that a role's arrival does not move the plot."""
        shown = {mark.role for mark in self.chart.marks}
        return [(role, text) for role, text in self.chart.legend.items() if role in shown]

    def _text(self, text: Text) -> str:
        """Plotly reads tags in every string that it shows."""
        return html.escape(say(text, self.lang), quote=False)

    def _axis(self, title: Text = "", **settings: object) -> Json:
        return {
            "title": {"text": self._text(title), "standoff": 4},
            "automargin": True,
            "fixedrange": True,
            "zeroline": False,
            "gridcolor": "var(--line)",
            **settings,
        }

    def _pointing(self, marks: Sequence[Mark], values: bool = False) -> Json:
        return {
            "hoverinfo": "text",
            "hovertext": [
                self._text(m.name) + (f": {_figure(m.y)}" if values else "") for m in marks
            ],
            "customdata": [
                m.link.place if m.link and self.can_follow(m.link) else "" for m in marks
            ],
        }

    def _bars(self) -> tuple[list[Json], Json]:
        chart, marks = self.chart, self.chart.marks
        lengths = [len(say(mark.name, self.lang)) for mark in marks]
        lies = chart.kind == "bars" and 0 < len(marks) <= MOST_NAMED_BARS
        lies = lies and max(lengths) <= LONGEST_BAR_NAME
        along, across = ("y", "x") if lies else ("x", "y")
        places, values = [mark.x for mark in marks], [mark.y for mark in marks]
        bars: Json = {
            "type": "bar",
            "orientation": "h" if lies else "v",
            along: places,
            across: values,
            "width": 0.78,
            "marker": {
                "color": [f"var(--{mark.role or 'plain'}-fill)" for mark in marks],
                "pattern": {
                    "shape": [PATTERNS.get(mark.role, "") for mark in marks],
                    "fillmode": "overlay",
                    "size": 5,
                },
            },
            **self._pointing(marks, values=True),
        }
        if lies or sum(len(_figure(y)) + 1 for y in values) <= MOST_DIGITS:
            signs = [SIGNS.get(mark.role, "") if lies else "" for mark in marks]
            numbers = [_figure(y) if y or lies else "" for y in values]
            bars["text"] = [f"{y} {sign}".strip() for y, sign in zip(numbers, signs, strict=True)]
            bars |= {"textposition": "outside", "cliponaxis": False, "constraintext": "none"}
        top = max([chart.highest or 0, *values, *(value for value, _ in chart.lines)]) or 1
        bottom = min([0, *values, *(value for value, _ in chart.lines)])
        measure = self._axis(range=[bottom * 1.2, top * (1.25 if lies else 1.12)])
        if 1 <= top <= 5 and all(float(value).is_integer() for value in values):
            measure["dtick"] = 1
        span = [min(places, default=1) - 0.6, max(places, default=1) + 0.6]
        span[1] = max(span[1], span[0] + 4)  # A lone bar would fill the plot.
        order = self._axis(chart.x_title, range=span, showgrid=False)
        if lies:
            names = [self._text(mark.name) for mark in marks]
            order = self._axis(range=span[::-1], tickvals=places, ticktext=names, showgrid=False)
            order["ticklabelstandoff"] = 4
        else:
            order |= {"ticklabelstandoff": 8, "tickvals": places if len(marks) <= 10 else None}
        layout = {f"{along}axis": order, f"{across}axis": measure, **self._thresholds(across)}
        room = {"t": 22} if lies else {"r": 48}  # for the thresholds' labels
        layout["margin"] = MARGIN | (room if chart.lines else {})
        return [bars, *([] if lies else self._pointer())], layout

    def _pointer(self) -> Iterator[Json]:
        """An arrow under the current bar, for those who cannot tell it by its colour."""
        current = [mark.x for mark in self.chart.marks if mark.role is Role.CURRENT]
        yield {
            "type": "scatter",
            "mode": "markers",
            "x": current,
            "y": [0] * len(current),
            "marker": {"symbol": "arrow-up", "size": 9, "color": "var(--text)"},
            "cliponaxis": False,
            "hoverinfo": "skip",
        }

    def _thresholds(self, axis: str) -> Json:
        other = "y" if axis == "x" else "x"
        shapes, labels = [], []
        for value, text in self.chart.lines:
            ends = {f"{axis}0": value, f"{axis}1": value, f"{other}0": 0, f"{other}1": 1}
            line = {"color": "var(--text)", "width": 1.5, "dash": "dot"}
            shapes.append({"type": "line", f"{other}ref": "paper", "line": line, **ends})
            labels.append(
                {
                    axis: value,
                    other: 1,
                    f"{other}ref": "paper",
                    "text": "<br>".join(self._text(text).rsplit(" ", axis == "y")),
                    "showarrow": False,
                    "yanchor": "bottom" if axis == "x" else "middle",
                    "xanchor": "center" if axis == "x" else "left",
                }
            )
        return {"shapes": shapes, "annotations": labels}

    def _dots(self) -> tuple[list[Json], Json]:
        chart, marks = self.chart, self.chart.marks
        colour_bar = {"title": {"text": self._text(chart.shade_title)}, "thickness": 12}
        dots = {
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
            **self._pointing(marks),
        }
        return [dots], {
            "xaxis": self._axis(chart.x_title, rangemode="tozero"),
            "yaxis": self._axis(chart.y_title),
        }

    def _graph(self) -> tuple[list[Json], Json]:
        chart, marks = self.chart, self.chart.marks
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
                "color": [f"var(--{mark.role or 'plain'}-fill)" for mark in marks],
                "size": [15 if mark.label else size for mark in marks],
                "opacity": 1,
                "line": {"width": 0},
            },
            **self._pointing(marks),
        }
        depth = max((mark.y for mark in marks), default=0)
        levels = self._axis(chart.y_title, showgrid=False, visible=bool(chart.lines))
        levels["range"] = [depth + max(0.7, depth / 14), -max(0.4, depth / 30)]
        levels["tickvals"] = [y for y, _ in chart.lines]
        levels["ticktext"] = [self._text(text) for _, text in chart.lines]
        labels = [self._label(mark) for mark in marks if mark.label]
        across = self._axis(visible=False, range=[0, 1])
        return [edges, nodes], {"xaxis": across, "yaxis": levels, "annotations": labels}

    def _label(self, mark: Mark) -> Json:
        """Under its node. In a crowded band, a label is broken into short lines."""
        crowd = sum(bool(other.label) and other.y == mark.y for other in self.chart.marks)
        width = 60 if crowd == 1 else max(9, 46 // crowd)
        lines = textwrap.wrap(
            mark.label, width, max_lines=4, placeholder="…", break_long_words=False
        )
        at_edge = "left" if mark.x < 0.25 else "right" if mark.x > 0.75 else "center"
        return {
            "x": mark.x,
            "y": mark.y,
            "text": "<br>".join(map(self._text, lines)),
            "showarrow": False,
            "xanchor": at_edge if crowd == 1 else "center",
            "yanchor": "top",
            "yshift": -8,
            "bgcolor": "var(--halo)",
        }


def _figure(value: float) -> str:
    return f"{value:,}".removesuffix(".0")
