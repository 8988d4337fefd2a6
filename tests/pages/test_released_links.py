"""Links that a release has handed out open for ever, with the same data and the same report."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest

from apriori_trace.data.formats.packed import pack
from apriori_trace.data.formats.write import to_arff
from apriori_trace.data.load import load
from apriori_trace.pages.practice.generator import new_exercise
from apriori_trace.pages.practice.record import read_tries
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import slide_at
from apriori_trace.state.runs import RUNS
from apriori_trace.state.settings import SETTINGS_FIELDS, Settings, Source
from apriori_trace.state.uploads import Uploads
from apriori_trace.weka.report import report
from tests.pages.visitor import Visitor

LINKS = json.loads((Path(__file__).parent / "released-links.json").read_text("utf-8"))


@pytest.mark.parametrize("sample", LINKS)
def test_a_released_link_opens_whole(sample):
    query = sample["link"].partition("?")[2]
    settings = Settings.parse(query)
    run = RUNS.get(Uploads(), settings)
    place = urlencode([pair for pair in parse_qsl(query) if pair[0] not in SETTINGS_FIELDS])
    slide = slide_at(Request(settings, lambda: run), place)
    assert (slide["page"], slide["step"]) == (sample["page"], sample["step"])
    assert report(run) == sample["report"]
    assert sample["arff"] in (None, to_arff(run.setup.data))


def test_an_exercise_number_keeps_its_data():
    assert to_arff(new_exercise(7).setup.data) in [sample["arff"] for sample in LINKS]


@pytest.mark.parametrize(
    ("content", "fields", "names"),
    [
        (b"home,away\nA,B\nB,C\nC,A", "", ["home", "away"]),
        (b"1,4\n2,4,7\n3,7\n4,7", "", ["1", "2", "3", "4", "7"]),
        (b"item,day,order_id\ntea,Mon,1\njam,Mon,1", "&layout=long", ["jam", "tea"]),
        (b"a;b\nx;y", "&layout=table&separator=semicolon&encoding=cp1252", ["a", "b"]),
    ],
)
def test_a_released_link_to_a_file_reads_it_as_it_was_read_then(content, fields, names):
    uploads = Uploads()
    linked = Settings.parse(f"file=f.csv&sum={uploads.add('f.csv', content).digest}{fields}").source
    assert [column.name for column in uploads.open(linked).columns] == names


STORED = json.loads((Path(__file__).parent / "released-storage.json").read_text("utf-8"))
BASKETS = b"kelp,miso\nmiso,tofu,kelp\ntofu"


def test_a_stored_file_keeps_its_exact_spellings_and_the_link_that_its_answers_are_kept_under():
    [record] = [record for record in STORED["records"] if record["file"]]
    uploads, source = Uploads(), Settings.parse(record["source"]).source
    assert uploads.add("stall.csv", record["file"]["content"].encode()).digest == record["sum"]
    data = uploads.open(source)
    assert [item.name for item in data.columns] == ["kelp", "miso", "Nori", "nori", "tofu"]
    assert uploads.linked(source).query == record["source"]


@pytest.mark.parametrize(
    ("content", "fields", "rows"),
    [
        (b"Weekly sales\n\n" + BASKETS, "layout=baskets&header=false&separator=%2C", 3),
        (b"Dataset\n" + BASKETS, "layout=baskets&header=false&separator=%2C", 3),
        (b"TID Items\nT1 a, b\nT2 b\nT3 a\nT4", "layout=list&header=false", 4),
        (b"D = [[a, b], [b], [a]]", "layout=baskets&header=false&separator=%2C", 3),
        (b"T1: a\nT2: b\nT3: a", "layout=list&header=false", 3),
    ],
)
def test_a_released_link_that_records_no_lines_has_the_rows_that_it_had(content, fields, rows):
    uploads = Uploads()
    link = f"file=f&sum={uploads.add('f', content).digest}&{fields}&encoding=utf_8"
    assert uploads.open(Settings.parse(link).source).row_count == rows


def test_answers_that_were_kept_by_number_stay_with_their_questions():
    run = new_exercise(7)
    tries = read_tries('[[1,{"a0":"3"}],[4,{"a0":"AB"}],[99,{}],["count c1/k1/count",{}]]', run)
    names = ["needed c1/start", "merge c1/k2/merge", "", "count c1/k1/count"]
    assert [it.question for it in tries] == names


def test_a_link_to_the_data_page_has_its_data_and_its_thresholds():
    source = urlencode({"source": Source(rows=pack(load([["a", "b"]] * 5))).query})
    visitor = Visitor(place=f"page=data&{source}&way=textbook&support=60%25&confidence=80%25")
    assert visitor.run() == {"options": "-C 0.8 -M 0.6", "edition": "textbook"}
    assert "at least 3 of the 5 rows" in visitor.html and visitor.place == "page=data"
