import math
from itertools import product

import pytest

import apriori_trace as at
from apriori_trace.marks import arithmetic
from apriori_trace.mining.rules import Counts
from apriori_trace.pages.results import measures
from apriori_trace.pages.routing import screen_at
from apriori_trace.render.slides import slide_at
from apriori_trace.text import say
from apriori_trace.why.measures import MEASURES, measures_of
from tests.pages.test_pages import request, sentence
from tests.support import mined

BASKETS = [["a", "c"], ["a", "b", "c"], ["a", "c", "d"], ["b"], ["b", "d"]]


def test_a_rule_that_was_never_made_has_all_its_measures():
    verdict = at.mine(BASKETS, min_count=2).why("a c ==> b")
    assert verdict.reason == "never"
    assert verdict.measures == pytest.approx(
        {
            "support": 1 / 5,
            "confidence": 1 / 3,
            "lift": 5 / 9,
            "leverage": -4 / 25,
            "conviction": 3 / 5,
            "kulczynski": 1 / 3,
            "cosine": 1 / 3,
            "all_confidence": 1 / 3,
            "max_confidence": 1 / 3,
            "chi_square": 20 / 9,
        }
    )


def test_conviction_is_the_editions_and_an_itemset_has_only_a_support():
    run = at.mine("weather.nominal")
    assert run.why("overcast ==> yes").measures["conviction"] == run.rules().conviction[0]
    assert (
        at.mine("weather.nominal", min_count=2).why("overcast ==> yes").measures["conviction"]
        == math.inf
    )
    defined = {name: v for name, v in run.why("sunny no").measures.items() if not math.isnan(v)}
    assert defined == {"support": 3 / 14}


def test_a_rule_that_no_row_can_have_is_measured_too():
    measures = at.mine("weather.nominal").why("sunny rainy ==> yes").measures
    assert [name for name, value in measures.items() if not math.isnan(value)] == [
        "support",
        "leverage",
        "all_confidence",
    ]


@pytest.mark.parametrize("typed", ["2,500", "2 500", "2\u202f500", "2，500", " 2500 ", "２５００"])
def test_a_cell_may_have_a_separator_between_its_thousands(typed):
    assert measures.typed_over(Counts(0, 0, 0, 0), {"both": typed}).both == 2500


@pytest.mark.parametrize("typed", ["2,5", "2 5", "2.5", "25,", "0,250", "1,2,3"])
def test_a_cell_with_any_other_comma_or_space_is_refused(typed):
    with pytest.raises(at.InputError, match="not a number of rows"):
        measures.typed_over(Counts(0, 0, 0, 0), {"both": typed})


@pytest.mark.parametrize("name", MEASURES)
def test_the_arithmetic_that_is_shown_gives_the_value_that_is_shown(name):
    signs = str.maketrans({"×": "*", "−": "-", "²": "**2", "√": "sqrt"})
    for cells in product((0, 2, 7), repeat=4):
        counts = measures.typed_over(
            Counts(0, 0, 0, 0), dict(zip(measures.CELLS, map(str, cells), strict=True))
        )
        value = measures_of(counts, adds_one=True)[name]
        assert say(measures.measure_table(mined(), counts, [name]).rows[0].cells[2])
        if not math.isnan(value):
            shown = arithmetic.formula(name, counts).translate(signs)
            assert eval(shown, {"sqrt": math.sqrt}) == pytest.approx(value)


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("view=why&q=sunny+hot+==>+yes", "Support 0/14 = 0%, confidence 0/2 = 0%"),
        ("view=why&q=sunny+no", "Its support is 3/14 = 21.4%"),
        ("view=why&q=sunny+rainy+==>+no", "the confidence is undefined"),
        ("view=measures&both=4000&left=2,000&right=3500&neither=500", "Lift 0.889"),
        ("view=measures&both=1&left=1&right=1&neither=1", "independent"),
        ("view=measures&both=0&left=0&right=0&neither=0", "undefined"),
        ("view=measures&both=-1", "-1 is not a number of rows"),
    ],
)
def test_any_rule_itemset_or_table_is_judged(place, words):
    assert words in sentence(slide_at(request(mined()), f"page=results&{place}"))


def test_every_rule_that_was_tried_is_listed_with_its_verdict():
    place, verdicts = "page=results&view=tried", []
    while place:
        [table] = screen_at(request(mined()), place).frame.panels
        verdicts += [say(row.cells[-1].text) for row in table.rows]
        place = next((it.link.place for it in table.folds if it.text.key == "tables.below"), None)
    assert {it: verdicts.count(it) for it in verdicts} == {
        "passes": 10,
        "passes, but is cut": 48,
        "too low": 201,
    }
