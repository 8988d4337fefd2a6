"""The guided tours and the glossary, read from their TOML files."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from apriori_trace.data.load import bundled
from apriori_trace.mining.edition import edition_named
from apriori_trace.mining.run import Run
from apriori_trace.stages.algorithms import run_algorithm
from apriori_trace.text import LANGUAGES, Prose, Text
from apriori_trace.view.screen import Side
from apriori_trace.weka.flags import parse_options

FOLDER = Path(__file__).parent

# The tours, under the headings of the Learn page.
SECTIONS = {
    "start": ("basics", "misleading", "walkthrough", "differences"),
    "textbooks": ("han-kamber", "tan-steinbach-kumar", "agrawal-srikant", "witten-frank"),
}
TOURS = tuple(name for section in SECTIONS.values() for name in section)


@dataclass(frozen=True)
class Stop:
    name: str  # Links have it, so it never changes. One that is given none has its number.
    at: str
    title: Prose
    text: Prose
    data: str
    options: str
    edition: str
    is_before: bool  # whether it shows the state before its step
    view: Side | Literal[""]  # what opens in place of the picture
    inside: dict[str, str]  # fields that choose the line, the call or the list, as in a link
    shows_memory: bool  # beside the code. Otherwise the picture stays there.
    exhibit: str  # a picture from exhibits.py, in place of the step's own
    arguments: dict[str, Any]  # for the exhibit
    facts: tuple[str, ...]  # what the text states, as expressions that the tests evaluate

    @property
    def run(self) -> Run:
        return _run(self.data, self.options, self.edition)


@dataclass(frozen=True)
class Tour:
    name: str
    title: Prose
    summary: Prose
    stops: tuple[Stop, ...]


class Term(NamedTuple):
    textbook: Prose
    weka: Text
    explorer: Text
    meaning: Prose
    at: str  # an address, with {cycle} for the last cycle
    measure: str  # in place of an address


@cache
def tour(name: str) -> Tour:
    source = _read(FOLDER / "tours" / f"{name}.toml")
    stops = tuple(
        Stop(
            stop.get("name", str(number)),
            stop["at"],
            Prose(stop["title"]),
            _prose(stop),
            data=stop.get("data", source["data"]),
            options=stop.get("options", source["options"]),
            edition=stop.get("edition", source["edition"]),
            is_before=stop.get("before", False),
            view=stop.get("view", ""),
            inside=stop.get("inside", {}),
            shows_memory=stop.get("memory", False),
            exhibit=stop.get("exhibit", ""),
            arguments=stop.get("with", {}),
            facts=tuple(stop.get("facts", ())),
        )
        for number, stop in enumerate(source["stop"], 1)
    )
    return Tour(name, Prose(source["title"]), Prose(source["summary"]), stops)


@cache
def glossary() -> list[Term]:
    return [
        Term(
            Prose(term["textbook"]),
            _name(term["weka"]),
            _name(term.get("explorer", "")),
            _prose(term),
            term.get("at", ""),
            term.get("measure", ""),
        )
        for term in _read(FOLDER / "glossary.toml")["term"]
    ]


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _name(entry: str | dict[str, str]) -> Text:
    """A name from Weka is the same in every language. A description of one is not."""
    return entry if isinstance(entry, str) else Prose(entry)


def _prose(table: dict[str, str]) -> Prose:
    return Prose({lang: table[lang] for lang in LANGUAGES})


@cache
def _run(data: str, options: str, edition: str) -> Run:
    return run_algorithm(bundled(data), parse_options(options), edition_named(edition))
