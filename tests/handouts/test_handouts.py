import base64
import gzip
import json
import re

import pytest

import apriori_trace as at
from apriori_trace.data.load import read_text
from apriori_trace.handouts.export import export_tour
from apriori_trace.handouts.worksheet import worksheet
from apriori_trace.pages.parts import names
from apriori_trace.pages.practice.generator import new_exercise
from tests.support import hostile_arff


def slides(page):
    pack = json.loads(gzip.decompress(base64.b64decode(re.search('id="slides">(.*?)<', page)[1])))
    return [
        {**slide, "html": "".join(pack["pieces"][number] for number in slide["html"])}
        for slide in pack["plain"]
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
    assert page.count("</script>") == 3
    assert page.count("</title>") == 1


def test_the_same_seed_gives_the_same_worksheet_and_versions_differ():
    assert worksheet(7, 3) == worksheet(7, 3) != worksheet(8, 3)
    sheets = re.findall('<article class="(sheet|key)">.*?</h1>(.*?)</article>', worksheet(7, 3))
    assert [kind for kind, _ in sheets] == ["sheet"] * 3 + ["key"] * 3
    assert len({body for _, body in sheets}) == 6


def test_the_key_has_the_miners_answers_and_the_sheet_does_not():
    run = new_exercise(7)
    sheet, key = (re.sub("<.*?>", "", it) for it in worksheet(7).split('<article class="key">'))
    triple = names.braced(run.setup, run.last.levels[2].large_list[0])
    assert triple in key
    assert triple not in sheet
    assert key.count("⇒") == 6


@pytest.mark.parametrize("versions", [0, 10**6])
def test_an_absurd_number_of_versions_is_refused(versions):
    with pytest.raises(at.InputError, match="versions"):
        worksheet(1, versions)
