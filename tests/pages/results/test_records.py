import csv
import io
import math

import pytest

import apriori_trace as at
from apriori_trace.data.load import read_text
from apriori_trace.handouts.files import file_for
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import slide_at
from apriori_trace.state.settings import Settings
from apriori_trace.view.screen import Grain
from tests.support import hostile_arff, mined


def downloaded(run, **query):
    content = file_for(Request(Settings(), lambda: run), query, Grain.STAGE).content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.mark.parametrize("name", ["weather.nominal", "han-kamber", "contact-lenses"])
def test_closed_and_maximal_follow_their_definitions(name):
    table = at.mine(name, "-D 1 -M 0.2").itemsets()
    counts = {frozenset(row.itemset.split(", ")): row.counter for row in table.itertuples()}
    larger = [[n for other, n in counts.items() if other > itemset] for itemset in counts]
    assert list(table.maximal) == [not above for above in larger]
    assert list(table.closed) == [
        n not in above for n, above in zip(counts.values(), larger, strict=True)
    ]


def test_rules_carry_the_support_that_was_used_and_both_convictions():
    run = at.mine("weather.nominal", "-M 0.12")
    first = run.rules().iloc[0]
    assert "Minimum support: 0.17" in run.report()
    assert first.min_support == 0.15
    assert (round(first.conviction, 2), first.textbook_conviction) == (1.43, math.inf)
    assert run.step(first.step).explain().startswith("outlook=overcast ⇒ play=yes")


def test_the_textbooks_conviction_is_undefined_if_every_row_has_the_consequent():
    baskets = [["tea", "jam"], ["tea"], ["tea", "jam"]]
    [rule] = at.mine(baskets, "-D 1 -M 0.5").rules().itertuples()
    assert (rule.consequent, math.isnan(rule.textbook_conviction)) == ("tea", True)
    run = mined(at.load(baskets), "-D 1 -M 0.5")
    for place in "view=rules&sort=-textbook", "view=rule&rank=1":
        html = slide_at(Request(Settings(), lambda: run), f"page=results&{place}")["html"]
        assert "undefined" in html and "∞" not in html


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        ("outlook=overcast ⇒ play=yes", [1]),
        ("==> play=yes", [1, 3, 7]),
        ("play=yes ==>", [6, 8]),
        ("==> humidity", [2, 4, 8, 9]),
        ("{sunny, high}", [4, 5, 9]),
        ("sunny，high", [4, 5, 9]),
        ("no", [4, 5, 10]),
        ("overc", [1]),
        ("outlook=sunny humidity=high 3 ==> play=no 3", [5]),
    ],
)
def test_the_filter_reads_itemsets_and_rules_and_selects_by_side(typed, ranks):
    assert [int(row["rank"]) for row in downloaded(mined(), what="rules", has=typed)] == ranks


def test_a_filter_that_names_no_item_says_so():
    slide = slide_at(Request(Settings(), mined), "page=results&view=rules&has=snowy")
    assert "There is no item" in slide["html"] and "0 of 10" not in slide["html"]


def test_a_download_is_sorted_and_filtered_like_the_table():
    rows = downloaded(mined(), what="rules", sort="-lift", has="Sunny play")
    assert [row["rank"] for row in rows] == ["5", "10", "4"]
    assert len(downloaded(mined(), what="itemsets")) == 104


@pytest.mark.parametrize(("what", "column"), [("rules", "premise"), ("itemsets", "itemset")])
def test_a_label_that_starts_with_an_equals_sign_stays_text_in_a_spreadsheet(what, column):
    rows = downloaded(mined(read_text(hostile_arff()), "-D 1 -M 0.5 -N 9999"), what=what)
    assert "'=1+1" in [row[column] for row in rows]
    assert not any(cell.startswith("=") for row in rows for cell in row.values())
