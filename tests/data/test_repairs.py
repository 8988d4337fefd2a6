import json
from pathlib import Path

import pytest

from apriori_trace.data.edit import to_grid
from apriori_trace.data.load import load, read_text
from apriori_trace.data.minable import check_minable
from apriori_trace.data.repairs.changes import (
    Repair,
    as_labels,
    discretize,
    drop,
    keep,
    merge_spellings,
    present_only,
)
from apriori_trace.data.repairs.suggestions import suggest
from apriori_trace.errors import InputError
from apriori_trace.text import LANGUAGES, say

HERE = Path(__file__).parent
# What Weka 3.9.7's Discretize made of random columns. No labels means that it refused.
RECORDED = [json.loads(line) for line in (HERE / "discretized.jsonl").read_text().splitlines()]
WEATHER = load("weather.numeric")


def numeric(values):
    return read_text("@relation r\n@attribute x numeric\n@data\n" + "\n".join(values))


@pytest.mark.parametrize("case", [case for case in RECORDED if case["labels"]])
def test_bins_are_wekas(case):
    (column,) = discretize(numeric(case["values"]), bins=case["bins"]).columns
    assert (list(column.labels), list(column.codes)) == (case["labels"], case["codes"])


@pytest.mark.parametrize("case", [case for case in RECORDED if not case["labels"]])
def test_bins_that_weka_cannot_tell_apart_are_refused(case):
    with pytest.raises(InputError, match="fewer bins"):
        discretize(numeric(case["values"]), bins=case["bins"])


def test_few_numbers_that_were_read_as_labels_can_be_binned_by_name():
    (column,) = discretize(read_text("n\n1\n2\n3"), "n", bins=2).columns
    assert column.cells() == ["'(-inf-2]'", "'(-inf-2]'", "'(2-inf)'"]


def test_numbers_as_labels_rise_and_keep_every_digit():
    (column,) = as_labels(numeric(["10", "2.1234567", "2.0"])).columns
    assert (column.kind, column.labels) == ("nominal", ("2", "2.1234567", "10"))


def test_drop_and_keep_leave_the_order_of_the_columns():
    kept = keep(WEATHER, "play", "outlook")
    assert kept == drop(WEATHER, "windy", "temperature", "humidity")
    assert [column.name for column in kept.columns] == ["outlook", "play"]


@pytest.mark.parametrize(
    "rows", ["yes,no\nyes,yes", "1,0\n1,1", "TRUE,false\nT,T", "3,0\n1,2", "√,×\n√,√"]
)
def test_present_only_goes_by_meaning_and_not_by_the_first_label(rows):
    assert to_grid(present_only(read_text("tea,jam\n" + rows)))[1] == [["tea"], ["tea, jam"]]


@pytest.mark.parametrize("odd", ["-1", "0", "-2.0"])
@pytest.mark.parametrize("many", ["3", "2500", "0.5"])
@pytest.mark.parametrize("shop", ["", "north,"])
def test_present_only_takes_every_quantity_and_zero_or_less_is_absent(odd, many, shop):
    rows = ["shop," * bool(shop) + "tea,jam,bun", f"2,{odd},0", f"0,2,{many}", "1,0,0"]
    data = present_only(read_text(f"\n{shop}".join(rows)))
    assert to_grid(keep(data, "tea", "jam", "bun"))[1] == [["tea"], ["jam, bun"], ["tea"]]


def test_spellings_merge_into_the_commonest_in_a_table_and_in_baskets():
    table = read_text("drink,size\nTea,big\ntea,BIG\ntea,small\ncola,big")
    assert [c.counts for c in merge_spellings(table).columns] == [(3, 1), (3, 1)]
    assert merge_spellings(table, "drink").columns[0].labels == ("tea", "cola")
    assert merge_spellings(table, "drink").columns[1] == table.columns[1]
    baskets = load([["Tea", "tea", "jam"], ["tea"], ["ＴＥＡ"], ["jam"]])
    assert merge_spellings(baskets) == load([["tea", "jam"], ["tea"], ["tea"], ["jam"]])
    assert [suggestion.repairs for suggestion in suggest(baskets)] == [(Repair("merge"),)]
    assert "merge_spellings" in say(baskets.reading.notes[0])
    assert merge_spellings(baskets).reading.notes == ()


def test_present_only_leaves_measurements_alone():
    items = [column.name for column in present_only(WEATHER).columns if column.is_basket_item]
    assert items == ["windy", "play"]


@pytest.mark.parametrize(
    ("repair", "words"),
    [
        (Repair("drop", ("wind",)), "no column wind"),
        (Repair("drop", tuple(column.name for column in WEATHER.columns)), "every column"),
        (Repair("keep"), "at least one"),
        (Repair("discretize", ("outlook",)), "only numbers"),
        (Repair("discretize", bins=0), "from 1 to"),
        (Repair("present", ("outlook",)), "sunny of outlook"),
    ],
)
def test_a_repair_that_does_not_fit_is_refused(repair, words):
    with pytest.raises(InputError, match=words):
        repair.apply(WEATHER)


@pytest.mark.parametrize(
    ("repair", "flags"),
    [
        (Repair("discretize", bins=3), "Discretize -R 2-3 -B 3"),
        (Repair("labels", ("humidity",)), "NumericToNominal -R 3"),
        (Repair("drop", ("play", "outlook", "windy")), "Remove -R 1,4-5"),
        (Repair("keep", ("play",)), "Remove -R 5 -V"),
    ],
)
def test_a_repair_names_its_weka_filter(repair, flags):
    assert repair.weka_filter(WEATHER) == f"weka.filters.unsupervised.attribute.{flags}"


@pytest.mark.parametrize(
    ("source", "reasons"),
    [
        ("weather.nominal", []),
        ("han-kamber", []),
        ("weather.numeric", ["numeric!"]),
        (HERE / "files/a13_string_date_numeric.arff", ["text!", "date!", "numeric!"]),
        (HERE / "files/c01_zero_one.csv", ["zero_one"]),
        (HERE / "files/c04_id_column.csv", ["id", "yes_no"]),
    ],
)
def test_suggestions_come_only_where_they_apply_and_make_the_data_minable(source, reasons):
    data = load(source)
    found = suggest(data)
    assert [s.reason.key.split(".")[-1] + "!" * s.required for s in found] == reasons
    for repair in (repair for suggestion in found for repair in suggestion.repairs):
        assert repair.apply(data) != data
        assert repair.weka_filter(data).startswith("weka.filters.")
        assert all(say(repair.describe(), lang) for lang in LANGUAGES)
    for suggestion in found:
        data = suggestion.repairs[0].apply(data)
    check_minable(data, range(len(data.columns)))
    assert suggest(data) == []
