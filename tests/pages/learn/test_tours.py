import re

import pytest

from apriori_trace.pages.inside.cursor import Cursor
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


RELEASED_WALKTHROUGH = """
prepare prepare/columns prepare/checks prepare/checks prepare/class prepare/support c1 c1/start
c1/k1/singletons c1/k1/count/r1 c1/k1/count/r2/0.0 c1/k1/count/r2/0.1 c1/k1/count c1/k1/delete
c14/k1/delete c14/k2/merge/0.0/0.1 c14/k2/merge/0.0/1.0 c14/k2/delete c14/k3/merge/2.1-3.1/2.1-4.0
c14/k3/merge/2.1-3.1/3.1-4.0 c14/k3/prune/1.1-2.0-4.0 c14 c17/rules/0.1-4.0/then-4.0
c17/rules/0.0-2.0-4.1 c17/rank c17/lower report
"""


def test_a_number_from_a_released_link_opens_the_stop_that_it_did():
    places = (f"page=learn&tour=walkthrough&stop={number}" for number in range(1, 28))
    screens = [screen_at(Request.usual("en"), place) for place in places]
    assert [screen.step for screen in screens] == RELEASED_WALKTHROUGH.split()
    assert screens[8].place == "page=learn&tour=walkthrough&stop=singletons"


@pytest.mark.parametrize("name", lessons.TOURS)
def test_no_two_stops_have_one_name(name):
    names = [stop.name for stop in lessons.tour(name).stops]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("stop", [it for it in STOPS if it.values[0].view == "code"])
def test_the_line_of_a_stop_exists_and_the_functions_that_it_names_are_on_show(stop):
    cursor = Cursor.at(step_at(stop.run, stop.at), stop.inside.get("line", ""))
    assert cursor.is_on_line == ("line" in stop.inside)
    functions = {it.node.name for it in cursor.program.source.functions.values()}
    calls = cursor.moment.stack
    shown = {call.function.node.name for call in calls}
    shown |= {it.callee for it in calls[-1].function.statements}
    assert functions & set(stop.text["en"].split("`")[1::2]) <= shown
