"""HTML comes from the Jinja templates in templates/, which escape every value."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from apriori_trace.render.bars import Margins, margins_of, top_of
from apriori_trace.render.charts import figure
from apriori_trace.render.plotter import Plotter
from apriori_trace.text import LANGUAGES, Message, Text, Voice, clipped
from apriori_trace.view import frame
from apriori_trace.view.links import Link
from apriori_trace.view.marks import Chips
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
TEMPLATES.filters["kind"] = lambda value: type(value).__name__
TEMPLATES.filters["percent"] = lambda share: f"{min(share, 1) * 100:.4g}%"
TEMPLATES.filters["spaced"] = lambda values: " ".join(map(str, values))
TEMPLATES.filters |= {"clipped": clipped, "fields": parse_qsl}
TEMPLATES.globals["languages"] = LANGUAGES


class Plot(NamedTuple):
    number: int  # under which the player finds its figure
    margins: Margins
    top: float


class Painter:
    """The templates call it `paint`. It has their words, and collects their charts."""

    def __init__(
        self,
        voice: Voice,
        can_follow: Callable[[Link], bool] = lambda link: True,
        painted: dict[Hashable, str] | None = None,
    ) -> None:
        self.voice = voice._replace(is_in_browser=True)
        self.can_follow = can_follow
        self.figures: list[Figure] = []
        self._painted = {} if painted is None else painted

    def page(self, template: str, **values: object) -> str:
        return TEMPLATES.get_template(template).render(paint=self, **values)

    @cached_property
    def marks(self) -> Any:
        """The macros of marks.html."""
        return TEMPLATES.get_template("marks.html").make_module({"paint": self})

    def text(self, text: Text, is_spoken: bool = False) -> Markup:
        """For an element's content, with itemsets as chips, names in bold and code as code."""
        if isinstance(text, Chips):
            return self._chips(text, is_spoken)
        if isinstance(text, str):
            return escape(clipped(text))
        return Markup(
            "".join(
                self._chips(run, is_spoken)
                if isinstance(run, Chips)
                else TAGS[style].format(escape(clipped(run)))
                for style, run in self.voice.pieces(text)
            )
        )

    def _chips(self, chips: Chips, is_spoken: bool) -> Markup:
        return Markup(self.marks.chips(chips, is_spoken))

    def once(self, macro: Macro, *values: Hashable) -> str:
        """For a macro that is called with the same few values again and again."""
        key = macro.name, *values
        if key not in self._painted:
            self._painted[key] = macro(*values)
        return self._painted[key]

    def word(self, key: str) -> Markup:
        return _word(key, self.voice)

    def plain(self, text: Text) -> str:
        """For an attribute, which can hold no tags."""
        return clipped(self.voice.say(text))

    def sentences(self, sentences: Iterable[Text]) -> Markup:
        return self.word("common.space").join(self.text(it, is_spoken=True) for it in sentences)

    def plot(self, chart: frame.Chart) -> Plot:
        plotter = Plotter(chart, self.voice, self.can_follow)
        self.figures.append(figure(plotter))
        return Plot(len(self.figures) - 1, margins_of(plotter), top_of(chart))


class PaperPainter(Painter):
    """On paper, an itemset is written as a student would write it."""

    def _chips(self, chips: Chips, is_spoken: bool) -> Markup:
        return escape(clipped(str(chips)))


@cache
def _word(key: str, voice: Voice) -> Markup:
    return Painter(voice).text(Message(key))
