"""A rounded figure never looks like 0, like 1, or like a threshold that it misses."""

import re
from fractions import Fraction
from html import unescape
from random import Random

import pytest

from apriori_trace.data.load import load
from apriori_trace.handouts.worksheet import of_run, worksheet
from apriori_trace.marks import arithmetic, names
from apriori_trace.mining.rules import Counts
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import slide_at
from apriori_trace.state.settings import Settings
from tests.support import mined


def slide(run, place):
    return slide_at(Request(Settings(options=run.setup.options), lambda: run), place)


def text_at(run, place):
    return " ".join(unescape(re.sub("<.*?>", " ", slide(run, place)["html"])).split())


def baskets(both, only_a, neither):
    return load([["a", "b"]] * both + [["a"]] * only_a + [["c"]] * neither)


def test_any_share_is_shown_on_its_own_side_of_0_of_1_and_of_the_threshold():
    rng = Random(0)
    for _ in range(2000):
        whole = rng.randint(1, 10 ** rng.randint(1, 12))
        limit = rng.choice(["0.9", "0.667", "0.25", "0.99999"])
        near = rng.choice([0, 1, Fraction(limit)]) * whole
        share = Fraction(min(max(round(near) + rng.randint(-2, 2), 0), whole), whole)
        shown = Fraction(names.beside(float(share), float(limit)))
        assert abs(shown - share) <= Fraction(1, 2000)
        for line in 0, 1, Fraction(limit):
            assert (shown < line, shown > line) == (share < line, share > line), share


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (
            "both=9999&left=1&right=0&neither=0",
            "9999/10000 = 99.99%, confidence 9999/10000 = 99.99%",
        ),
        ("both=1&left=9999&right=0&neither=0", "1/10000 = 0.01%, confidence 1/10000 = 0.01%"),
        ("both=8999&left=1001&right=0&neither=0", "confidence 8999/10000 = 89.99%"),
        ("both=3&left=8&right=15&neither=40", "Lift 1: the two sides are independent"),
    ],
)
def test_measures_shows_a_typed_table_truly(cells, words):
    assert words in text_at(mined(), f"page=results&view=measures&{cells}")


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("page=results&view=rules", "a ⇒ b 9999 0.9999 0.9999 1"),
        ("page=results&view=tried", "a ⇒ b 0.9999 0.9999 1"),
        ("page=results&view=itemsets", "9999 0.9999"),
        ("page=results&view=why&q=b", "9999/10000 = 99.99%"),
        ("step=c1/rules/0.0-1.0/then-1.0", "9999 / 10000 = 0.9999"),
        ("step=c1/rank", "99.99%"),
        ("step=report", "9999/10000 = 99.99%"),
    ],
)
def test_nearly_all_is_not_all(place, words):
    assert words in text_at(mined(baskets(9999, 1, 0), "", "textbook"), place)


@pytest.mark.parametrize("place", ["step=c1/rules", "step=c1/rank"])
def test_a_chart_does_not_round_up_to_1(place):
    [figure] = slide(mined(baskets(9999, 1, 0), "", "textbook"), place)["figures"]
    assert figure["data"][0]["text"] == ["1", "0.9999"]


def test_a_figure_does_not_round_up_to_a_threshold_that_it_misses():
    run = mined(baskets(2, 1, 0), "--min-count 2 -C 0.667", "textbook")
    why = text_at(run, "page=results&view=why&q=a+==>+b")
    assert "Support 2/3 = 66.7%, confidence 2/3 = 66.67%" in why
    assert "confidence 2 / 3 0.6667" in why
    assert "2 / 3 = 0.6667" in worksheet(of_run(run))
    assert slide(run, "step=c1/rules")["figures"][0]["data"][0]["text"] == ["1", "0.6667"]
    rare = mined(baskets(2499, 1, 7500), "-M 0.25", "textbook")
    assert "2499/10000 = 24.99%" in text_at(rare, "page=results&view=why&q=b")


@pytest.mark.parametrize(
    ("options", "place", "words"),
    [
        ("-D 1 -M 0.249999", "step=c1/start", "support 0.249999. Of 14 rows that is 3.499986,"),
        ("", "step=c14/lower", "3.4999999999999956 rounds to 3"),
        ("-N 8", "page=results&line=5&field=support", "0.24999999999999967 × 14"),
    ],
)
def test_a_support_is_not_shown_as_one_that_would_give_another_count(options, place, words):
    assert words in text_at(mined(options=options), place)


def test_a_tiny_p_value_is_not_0():
    assert arithmetic.p_statement(Counts(5000, 5000, 5000, 10_000), 0.05) == "p < 1e-300"
