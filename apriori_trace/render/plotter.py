"""What every kind of chart needs: its text, its axes, and what pointing and clicking do."""

import html
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from apriori_trace.text import Text, Voice, clipped
from apriori_trace.view.frame import Chart, Point
from apriori_trace.view.links import Link

Json = dict[str, Any]
Drawing = tuple[list[Json], Json]  # Plotly's traces and layout

MARGIN = {"l": 8, "r": 8, "t": 8, "b": 8}
LETTERS_IN_A_LINE = 32


def fill(point: Point) -> str:
    return f"var(--{point.role or 'plain'}-fill)"


@dataclass(frozen=True)
class Plotter:
    chart: Chart
    voice: Voice
    can_follow: Callable[[Link], bool]

    def text(self, text: Text) -> str:
        """Plotly reads tags in every string that it shows."""
        return html.escape(clipped(self.voice.say(text)), quote=False)

    def lines(self, text: Text) -> str:
        """Plotly wraps no text, and cuts off a label that is wider than its chart."""
        wrapper = textwrap.TextWrapper(
            LETTERS_IN_A_LINE, break_long_words=False, break_on_hyphens=False
        )
        return "<br>".join(wrapper.wrap(self.text(text)))

    def axis(self, title: Text = "", /, **settings: object) -> Json:
        return {
            "title": {"text": self.text(title), "standoff": 4},
            "automargin": True,
            "fixedrange": True,
            "zeroline": False,
            "gridcolor": "var(--line)",
            **settings,
        }

    def pointing(self, more: Callable[[Point], str] = lambda point: "") -> Json:
        points = self.chart.points
        return {
            "hoverinfo": "text",
            "hovertext": [self.lines(point.name) + more(point) for point in points],
            "customdata": [
                m.link.place if m.link and self.can_follow(m.link) else "" for m in points
            ],
        }
