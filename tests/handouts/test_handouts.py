import base64
import gzip
import json
import re
from collections import Counter
from html import unescape
from itertools import combinations
from urllib.parse import urlencode

import pytest

import apriori_trace as at
from apriori_trace.answer import answer
from apriori_trace.cli import main
from apriori_trace.data.load import read_text
from apriori_trace.handouts.export import export_run, export_steps, export_tour
from apriori_trace.handouts.worksheet import numbered, of_run, worksheet
from apriori_trace.marks import names
from apriori_trace.pages.learn import lessons
from apriori_trace.pages.practice.generator import new_exercise
from apriori_trace.view.screen import Grain
from tests.steps import step_at
from tests.support import MONKEY, hostile_arff, mined

SHORT_RUNS = ("weather.nominal", "-D 1 -M 0.25"), ("han-kamber", "--min-count 2", "textbook")


def slides(page):
    pack = json.loads(gzip.decompress(base64.b64decode(re.search('id="slides">(.*?)<', page)[1])))
    return [
        {**slide, "html": "".join(pack["pieces"][number] for number in slide["html"])}
        for slide in pack["lists"]["plain"]
    ]


def test_the_default_export_is_small_holds_every_stage_and_links_only_within_itself():
    run = at.mine("weather.nominal")
    page = run.export()
    inside = {slide["place"] for slide in slides(page)}
    assert len(page.encode()) < 4_000_000
    assert {f"step={step.address}" for step in run.steps()} <= inside
    linked = {place for s in slides(page) for place in re.findall('data-go="(.*?)"', s["html"])}
    assert linked <= inside
    assert not re.search("https?://", page)


def test_an_export_that_would_be_too_large_is_refused_with_advice():
    with pytest.raises(at.InputError, match="coarser grain"):
        at.mine("weather.nominal").export("counter")


def test_a_tour_is_exported_in_its_language():
    stops = slides(export_tour("basics", "zh"))
    assert len(stops) == 10
    assert "购物篮" in stops[0]["html"]


def test_labels_and_names_stay_text_in_an_export():
    page = at.mine(read_text(hostile_arff(), "</title><i>.arff"), "-D 1 -M 0.5").export("cycle")
    assert page.count("</script>") == 4
    assert page.count("</title>") == 1


def test_the_same_seed_gives_the_same_worksheet_and_versions_differ():
    assert worksheet(numbered(7, 3)) == worksheet(numbered(7, 3)) != worksheet(numbered(8, 3))
    sheets = re.findall(
        '<article class="(sheet|key)">.*?</h1>(.*?)</article>', worksheet(numbered(7, 3))
    )
    assert [kind for kind, _ in sheets] == ["sheet"] * 3 + ["key"] * 3
    assert len({body for _, body in sheets}) == 6


def test_the_key_has_the_miners_answers_and_the_sheet_does_not():
    run = new_exercise(7)
    sheet, key = (
        re.sub("<.*?>", "", it) for it in worksheet(numbered(7)).split('<article class="key">')
    )
    triple = names.braced(run.setup, run.last.levels[2].large_list[0])
    assert triple in key
    assert triple not in sheet
    assert key.count("⇒") == 6


@pytest.mark.parametrize("versions", [0, 10**6])
def test_an_absurd_number_of_versions_is_refused(versions):
    with pytest.raises(at.InputError, match="versions"):
        worksheet(numbered(1, versions))


def text_of(page):
    return re.sub("<.*?>", "", page.partition("</style>")[2])


def test_a_sheet_is_made_from_the_teachers_data_and_thresholds():
    versions = of_run(mined(read_text(MONKEY), "-M 0.6 -C 0.8", "textbook"))
    sheet, key = (text_of(worksheet(versions, part=part)) for part in ("sheets", "keys"))
    assert "The minimum support is 60%" in sheet and "at least 80%" in sheet
    assert "{E, K, O}" in key and "{E, K, O}" not in sheet and "Name:" not in key


def test_a_sheet_from_wekas_run_takes_its_count_and_long_data_is_refused():
    assert "support count is 4." in worksheet(of_run(mined(options="-N 3")))
    with pytest.raises(at.InputError, match="by hand"):
        of_run(mined("vote"))


def test_labels_stay_text_on_a_sheet():
    page = worksheet(of_run(mined(read_text(hostile_arff()), "-M 0.6", "textbook")))
    assert "&lt;b&gt;x" in page and "<b>x</b>" not in page


@pytest.mark.parametrize(("size", "rows"), [("small", 5), ("usual", 8), ("big", 12)])
def test_an_exercise_comes_in_three_sizes(size, rows):
    assert f"The data: {rows} rows" in worksheet(numbered(3, size=size))


def test_an_export_carries_plotly_only_if_it_has_a_chart():
    def plotly_at(address):
        page = export_steps([step_at(mined(), address)], Grain.STAGE, "en")
        return re.search('id="plotly">(.*?)<', page)[1]

    assert plotly_at("c17/k2/delete")
    assert not plotly_at("c17/k3/merge")


@pytest.mark.parametrize("name", ["run", *lessons.TOURS])
def test_an_export_gives_no_instruction_that_it_cannot_honour(name):
    is_run = name == "run"
    pages = [export_run(mined(*it)) for it in SHORT_RUNS] if is_run else [export_tour(name)]
    said = " ".join(re.sub("<.*?>", " ", slide["html"]) for it in pages for slide in slides(it))
    assert re.findall(r"(?i)\b(?:select|drag|slider|type|settings|download)\b.{30}", said) == []


def test_the_default_run_fits_in_an_export_at_the_grain_of_a_row():
    told = []
    page = export_run(mined(), Grain.GROUP, on_progress=lambda message, share: told.append(share))
    assert "step=c17/k4/count/r14" in {slide["place"] for slide in slides(page)}
    assert len(page.encode()) < 5_000_000
    assert told == sorted(told) and told[-1] > 0.99


def test_a_sheet_asks_about_an_itemset_that_has_a_strong_rule():
    key = text_of(worksheet(of_run(mined("han-kamber", "--min-count 2 -C 0.7", "textbook"))))
    assert "Itemset 2 of L3 is {I1, I2, I5}." in key


@pytest.mark.parametrize(
    ("data", "count"),
    [
        ("weather.nominal", 3),
        ("contact-lenses", 6),
        ("tan-steinbach-kumar", 2),
        (read_text("z,b,a\ny,y,x\nx,x,y\ny,y,x\nx,x,y\nx,y,y\n"), 2),
    ],
)
def test_a_student_who_has_only_the_sheet_takes_the_keys_itemset(data, count):
    versions = of_run(mined(data, f"--min-count {count} -C 0.7", "textbook"))
    sheet, key = (unescape(worksheet(versions, part=part)) for part in ("sheets", "keys"))
    order = re.search(r"in this order: (.*?)\.", text_of(sheet))[1].split(", ")
    k, place = map(int, re.search(r"Sort L(\d).*? take itemset (\d+)", sheet).groups())
    rows = [re.sub("<.*?>", " ", row).replace(",", "") for row in re.findall("<tr.*?</tr>", sheet)]
    held = [sorted(map(order.index, row.split()[1:])) for row in rows]
    counts = Counter(itemset for row in held for itemset in combinations(row, k))
    taken = sorted(itemset for itemset in counts if counts[itemset] >= count)[place - 1]
    assert f"of L{k} is {{{', '.join(order[item] for item in taken)}}}." in text_of(key)
    assert ("never join" in sheet) is (data != "tan-steinbach-kumar")


@pytest.mark.parametrize(("versions", "status"), [("3", 422), ("2,5", 422), ("1", 200), ("", 200)])
def test_the_browser_is_told_why_own_data_gives_one_version(versions, status):
    place = urlencode({"what": "worksheet", "of": "run", "versions": versions})
    reply = answer("file", json.dumps({"settings": "options=-N+3", "place": place}).encode())
    assert (reply.status, b"only one version" in reply.content) == (status, status == 422)


def test_the_command_line_is_told_so_too(tmp_path, capsys):
    words = ["worksheet", "-t", "han-kamber", "--versions", "3", "-o", str(tmp_path / "a.html")]
    assert main(words) == 2
    assert "only one version" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
