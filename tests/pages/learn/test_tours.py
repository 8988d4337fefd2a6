import re

import pytest

from apriori_trace.pages.learn import lessons
from apriori_trace.pages.request import Request
from apriori_trace.pages.routing import screen_at
from apriori_trace.text import LANGUAGES
from apriori_trace.view.screen import ANY_GRAIN
from apriori_trace.why.measures import MEASURES
from tests.pages.learn.facts import facts
from tests.steps import step_at
from tests.support import mined

STOPS = [
    pytest.param(stop, id=f"{name}-{number}")
    for name in lessons.TOURS
    for number, stop in enumerate(lessons.tour(name).stops, 1)
]
NOT_COUNTS = re.compile(r"3\.6\.0|3\.8|1994|Weka\[24\]|(?<=[ICL])\d|L\(\d\)|\d 项集")


def numbers(text):
    text = re.sub(r"(?<=\d),(?=\d{3})", "", NOT_COUNTS.sub("", text))
    return set(re.findall(r"\d+(?:\.\d+)?", text))


@pytest.mark.parametrize("stop", STOPS)
def test_a_stop_exists_and_its_facts_are_true(stop):
    assert step_at(stop.run, stop.at).address == stop.at
    known = facts(stop.run, stop.at, stop.inside.get("line", ""))
    assert stop.facts
    assert [fact for fact in stop.facts if not eval(fact, known)] == []


@pytest.mark.parametrize("stop", STOPS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_number_in_a_stops_text_is_among_its_facts(stop, lang):
    cycle_and_row = " ".join(re.findall(r"[cr](\d+)", stop.at))
    checked = numbers(" ".join([*stop.facts, stop.options, cycle_and_row]))
    assert numbers(stop.text[lang]) <= checked
    assert stop.title[lang]
    assert stop.text[lang].count("`") % 2 == 0


def test_every_tour_file_is_in_a_section():
    assert {path.stem for path in (lessons.FOLDER / "tours").glob("*.toml")} == set(lessons.TOURS)


def test_the_walkthrough_reads_the_articles_edition_and_ends_at_the_report():
    stops = lessons.tour("walkthrough").stops
    assert {stop.edition for stop in stops} == {"3.6.0"}
    assert [stop.at for stop in stops if stop.exhibit == "vectors"] == [
        "c1/k1/singletons",
        "c1/k1/count",
    ]
    assert stops[-1].at == "report"


def test_every_glossary_entry_leads_to_a_step():
    for term in lessons.glossary():
        address = term.at.format(cycle="c17")
        assert term.measure in MEASURES or step_at(mined(), address).address == address
        assert set(term.textbook) == set(term.meaning) == set(LANGUAGES)


@pytest.mark.parametrize("name", lessons.TOURS)
def test_next_leads_through_every_stop_to_the_other_tours(name):
    place, tour = f"page=learn&tour={name}&stop=1", lessons.tour(name)
    for stop in tour.stops:
        screen = screen_at(Request.usual("en"), place)
        assert (screen.step, screen.frame.sentences[0]) == (stop.at, stop.text)
        place = screen.moves[ANY_GRAIN]["next"]
    assert (place, screen.frame.actions[-1].link.place) == (None, "page=learn")
