import gc
import json
import re
from html import unescape
from urllib.parse import urlencode

import pytest

from apriori_trace.data.choices import Choices
from apriori_trace.data.load import read_text
from apriori_trace.data.repairs.changes import Repair
from apriori_trace.errors import InputError
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import slide_at, slides_from
from apriori_trace.state.settings import Settings, Source
from apriori_trace.state.uploads import Uploads, uploads_of
from apriori_trace.weka.report import report
from tests.support import VARIED_RUNS, hostile_arff, mined


def request(run, lang="en", **more):
    return Request(Settings(options=run.setup.options), lambda: run, lang, **more)


def sentence(slide):
    return unescape(
        re.sub("<.*?>", "", re.search('class="sentence".*?>(.*?)</p>', slide["html"])[1])
    )


def places(slide):
    return [
        unescape(place)
        for place in re.findall('data-go="([^"]*)"(?! data-settings)', slide["html"])
    ]


@pytest.mark.parametrize(
    "case", [*VARIED_RUNS, (read_text(hostile_arff()), "-D 1 -M 0.5 -I", "3.8")]
)
def test_every_view_of_the_results_and_what_it_links_to_opens_in_both_languages(case):
    run = mined(*case)
    for view in ("report", "rules", "rule", "itemsets", "why", "lattice", "cost"):
        first = slide_at(request(run), f"page=results&view={view}")
        linked = places(first)
        for number, place in enumerate(linked[:16] + linked[-8:]):
            slide = slide_at(request(run, ("en", "zh")[number % 2]), place)
            assert sentence(slide)
            assert slide["isReusable"], place
            assert "<b>x</b>" not in slide["html"] + str(slide["figures"])


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("line=5&field=support", "used support 0.15, and needed a count of 2"),
        ("line=7&field=cycles", "Weka ran 17 cycles"),
        ("line=13&field=level", "merge makes 57 candidates"),
        ("line=21&field=both", "4 rows have outlook=overcast"),
        ("line=21&field=lift", "(4 / 4) / (9 / 14) = 1.556"),
        ("line=21&field=leverage", "that is the [1]"),
        ("line=21&field=conviction", "(4 × (14 − 9) / 14) / (4 − 4 + 1) = 1.429"),
        ("line=999&field=lift", "Weka prints only its last cycle"),
    ],
)
def test_selecting_a_number_in_the_report_gives_its_arithmetic(place, words):
    assert words in sentence(slide_at(request(mined()), f"page=results&view=report&{place}"))


def test_the_cost_is_set_against_brute_force():
    run = mined("tan-steinbach-kumar", "-D 1 -M 0.6")
    assert "counts 13 candidates, where brute force would count 41" in sentence(
        slide_at(request(run), "page=results&view=cost")
    )


def test_a_mistyped_item_keeps_the_form_and_gets_the_nearest_names():
    slide = slide_at(request(mined()), "page=results&view=why&q=suny")
    assert "outlook=sunny" in sentence(slide)
    assert 'value="suny"' in slide["html"]


@pytest.mark.parametrize(
    "place",
    [
        "page=nope",
        "page=learn&tour=../x",
        "page=learn&tour=basics&stop=99",
        "page=practice&q=0",
        "page=practice&q=999",
        "page=practice&kind=x",
        "page=results&view=rules&sort=x&row=9999",
        "page=results&view=rule&rank=77",
        "page=practice&q=1&try=²&=x",
    ],
)
def test_a_damaged_place_still_opens_something(place):
    assert sentence(slide_at(request(mined()), place))


def test_a_window_of_slides_follows_one_move():
    window = slides_from(request(mined()), "step=c17/rank", "2", "next", count=16)
    assert [slide["step"] for slide in window] == ["c17/rank", "c17/lower", "report"]


def test_after_a_change_the_same_stage_is_shown_in_the_last_cycle_that_is_left():
    place = slide_at(request(mined()), "step=c17/k2/count/r5")["placeAfterChange"]
    assert slide_at(request(mined(options="-N 20")), place)["step"] == "c17/k2/count/r5"
    assert slide_at(request(mined(options="-N 5")), place)["step"] == "c15/k2/count/r5"


def test_a_link_holds_every_setting_and_leaves_out_the_defaults():
    repairs = Repair("discretize", ("a&b", "茶"), 3), Repair("present")
    choices = Choices("long", False, (1, "2", "a&b"), "茶", " ", "gb18030", "Sheet 2")
    source = Source(file="my data.csv", digest="ab12", choices=choices, repairs=repairs)
    settings = Settings(
        source, mined(options="-N 3 -A").setup.options, mined(edition="3.6.0").setup.edition
    )
    assert Settings.parse(settings.query) == settings
    assert Settings.parse("data=weather.nominal&options=-N+10&edition=3.8").query == ""


def test_a_released_link_with_repairs_opens():
    query = (
        "data=weather.numeric&repair=%5B%22discretize%22%2C3%2C%22humidity%22%5D"
        "&repair=%5B%22drop%22%2C10%2C%22temperature%22%5D"
    )
    data = Uploads().open(Settings.parse(query).source)
    assert [len(column.labels) for column in data.columns] == [3, 3, 2, 2]


@pytest.mark.parametrize(
    "query",
    [
        "options=-T+9",
        "file=a&basket=7",
        "file=a&header=yes",
        "file=a&item=%7B%7D",
        "options=-C+nan",
        "edition=4",
        "repair=7",
        'repair=["x",1]',
        "repair=[[],1,2]",
        "rows=zzz",
    ],
)
def test_a_damaged_link_is_an_input_error(query):
    with pytest.raises(InputError):
        Uploads().open(Settings.parse(query).source)


def test_a_link_cannot_name_a_path(tmp_path):
    path = tmp_path / "secret.csv"
    path.write_text("a,b\nx,y\n")
    for field in ("data", "file"):
        with pytest.raises(InputError):
            Uploads().open(Settings.parse(urlencode({field: path})).source)


def test_an_upload_is_for_its_own_session_and_goes_with_it():
    uploads = Uploads()
    source, token = uploads.add("mine.csv", b"a,b\nx,y\n"), uploads.token
    assert uploads_of(token).open(source).row_count == 1
    with pytest.raises(InputError, match=r"mine\.csv"):
        uploads_of("another").open(source)
    del uploads
    gc.collect()
    assert not uploads_of(token).has(source)


def test_the_host_holds_only_the_latest_files_and_names_one_that_it_has_dropped(monkeypatch):
    monkeypatch.setattr("apriori_trace.data.limits.MAX_BYTES", 12)
    uploads = Uploads()
    sources = [uploads.add("shop.csv", f"a\ny{number}".encode()) for number in range(5)]
    assert list(map(uploads.has, sources)) == [False, False, True, True, True]
    asked = Request.usual("en").with_settings(Settings(sources[0]))
    assert slide_at(asked, "step=c1")["missing"] == sources[0].digest


@pytest.mark.parametrize(
    "place",
    ["step=prepare", "step=c1/k2/count/r1", "page=results&view=rules", "page=results&view=why"],
)
def test_a_slide_stays_small_however_long_the_labels_are(place):
    rows = [f"{a * 100_000},{b * 100_000}" for a, b in ("ac", "ad", "bc", "ac")]
    run = mined(read_text("\n".join(["x,y", *rows])), "-D 1 -M 0.2 -C 0.1")
    assert len(json.dumps(slide_at(request(run), place))) < 100_000


def test_the_printed_support_is_quoted_as_weka_prints_it():
    slide = slide_at(request(mined(options="-D 1 -M 0.125")), "page=results&line=5&field=support")
    assert "Weka prints 0.13" in sentence(slide)


def test_a_later_page_of_a_long_report_has_wekas_lines():
    run = mined(options="-D 1 -M 0.01 -N 400")
    html = slide_at(request(run), "page=results&line=200")["html"]
    listing = re.search("<pre>(.*)</pre>", html)[1]
    shown = unescape(re.sub("<.*?>", "", listing.replace("</div>", "\n")))
    assert shown.splitlines() == report(run).splitlines()[150:300]


def test_a_long_rule_is_wrapped_between_its_items_where_its_dot_is_pointed_at():
    slide = slide_at(request(mined("vote")), "page=results&view=rules")
    assert slide["figures"][0]["data"][0]["hovertext"][0].split("<br>") == [
        "adoption-of-the-budget-resolution=y,",
        "physician-fee-freeze=n ⇒",
        "Class=democrat",
    ]
