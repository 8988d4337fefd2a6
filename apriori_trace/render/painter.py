"""HTML comes from the Jinja templates in templates/, which escape every value."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from apriori_trace.render.charts import figure
from apriori_trace.render.plotter import Plotter
from apriori_trace.text import LANGUAGES, Message, Text, Voice, clipped
from apriori_trace.view import frame
from apriori_trace.view.links import Link
from apriori_trace.view.slide import Figure

TAGS = {"plain": "{}", "code": "<code>{}</code>", "name": "<b>{}</b>"}


class Unindent(Extension):
    """A line break between two tags is only there for the template's reader."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # The breaks move into a comment, so that an error still names the right line.
        return re.sub(r"(?<=[>}])\n\s*(?=[<{])", lambda gap: f"{{#{gap[0]}#}}", source)


TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    extensions=[Unindent],
    auto_reload=False,
)
TEMPLATES.tests["a"] = lambda value, kind: isinstance(value, getattr(frame, kind))
TEMPLATES.filters |= {"clipped": clipped, "fields": parse_qsl}
TEMPLATES.globals["languages"] = LANGUAGES


class Painter:
    """The templates call it `paint`. It has their words, and collects their charts."""

    def __init__(
        self, voice: Voice, can_follow: Callable[[Link], bool] = lambda link: True
    ) -> None:
        self.voice = voice
        self.can_follow = can_follow
        self.figures: list[Figure] = []

    def page(self, template: str, **values: object) -> str:
        return TEMPLATES.get_template(template).render(paint=self, **values)

    def text(self, text: Text) -> Markup:
        """For an element's content, with names in bold and code as code."""
        if isinstance(text, str):
            return escape(clipped(text))
        runs = self.voice.pieces(text)
        return Markup("".join(TAGS[style].format(escape(clipped(run))) for style, run in runs))

    def word(self, key: str) -> Markup:
        return _word(key, self.voice)

    def plain(self, text: Text) -> str:
        """For an attribute, which can hold no tags."""
        return clipped(self.voice.say(text))

    def sentences(self, sentences: Iterable[Text]) -> Markup:
        return self.word("common.space").join(map(self.text, sentences))

    def plot(self, chart: frame.Chart) -> int:
        """The number under which the player finds the chart's figure."""
        self.figures.append(figure(Plotter(chart, self.voice, self.can_follow)))
        return len(self.figures) - 1


@cache
def _word(key: str, voice: Voice) -> Markup:
    return Painter(voice).text(Message(key))
