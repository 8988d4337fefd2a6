"""What is mined is the labels that the user meant."""

import io
import zipfile

import pandas as pd
import pytest

import apriori_trace as at
from apriori_trace.data.choices import Choices
from apriori_trace.data.load import read_bytes, read_text
from apriori_trace.data.repairs.changes import Repair
from apriori_trace.data.repairs.suggestions import suggest
from apriori_trace.errors import InputError
from tests.data.reading import as_file, baskets_of
from tests.data.test_reading import notes_of, workbook

TICKS = "tea,jam\nx,x\nx,x\n,\n,\nx,\n,x\n"


def test_numbers_that_are_typed_differently_give_no_rule_that_no_row_has():
    rules = at.mine(read_text("ver,os\n1.1,a\n1.10,b\n1.1,a\n1.10,b")).rules()
    assert set(zip(rules.premise, rules.consequent, strict=True)) == {
        *(("ver=1.1", "os=a"), ("os=a", "ver=1.1"), ("ver=1.10", "os=b"), ("os=b", "ver=1.10"))
    }


def test_a_number_keeps_its_spelling_and_has_the_note_and_the_repair_for_spellings():
    data = read_text("code,size\n007,2\n010,2.0\n007,2.0")
    assert [column.labels for column in data.columns] == [("007", "010"), ("2", "2.0")]
    assert notes_of(data) == ["alike"]
    assert Repair("merge") in [repair for found in suggest(data) for repair in found.repairs]
    assert at.merge_spellings(data).columns[1].labels == ("2.0",)


@pytest.mark.parametrize("pattern", ["12345678901234567{:02}", "0.0000000{:02}", "00{}"])
def test_values_become_labels_as_they_were_typed(pattern):
    codes = tuple(pattern.format(n) for n in range(12))
    data = read_text("\n".join(["code", *codes]))
    assert at.as_labels(data).columns[0].labels == codes
    assert Repair("labels").weka_filter(data) == ""


def test_a_table_of_ones_and_zeros_with_decimals_is_still_known_as_one():
    data = read_text("tea,jam\n1.0,0.0\n0.0,1.0\n1.0,1.0")
    assert notes_of(data) == ["absent"]
    assert baskets_of(at.present_only(data)) == [{"tea"}, {"jam"}, {"tea", "jam"}]


@pytest.mark.parametrize(
    "text",
    [
        "Milk, jam\nmilk, jam, MILK\nmilk., tea\nmilk",
        "order,item\n1,Milk\n1,jam\n2,milk\n2,jam\n2,MILK\n3,milk.\n3,tea\n4,milk",
    ],
    ids=["a basket a line", "an item a line"],
)
def test_an_item_is_one_under_its_commonest_spelling_unless_they_are_to_be_exact(text, tmp_path):
    data = at.load(as_file(text, tmp_path))
    assert baskets_of(data) == [{"milk", "jam"}, {"milk", "jam"}, {"milk", "tea"}, {"milk"}]
    assert "merged_items" in notes_of(data)
    assert at.merge_spellings(data) == data
    exact = at.load(as_file(text, tmp_path), exact_spellings=True)
    assert {"Milk", "milk", "MILK", "milk."} < {item.name for item in exact.columns}


def test_short_names_numbers_tables_and_pythons_own_data_keep_their_spellings():
    assert len(read_text("a, A, Ab\nAB, a\n1.1, 1.10, a, A").columns) == 6
    assert read_text("drink,n\nTea,1\ntea,1").columns[0].labels == ("Tea", "tea")
    assert len(at.load([["Tea"], ["tea"]]).columns) == 2


def test_an_empty_row_among_ticks_is_an_empty_basket_in_every_format():
    rows = [line.split(",") for line in TICKS.splitlines()]
    frame = pd.read_csv(io.StringIO(TICKS))
    untidy = TICKS.replace("x,\n", "x,\n\n").replace("jam\n", "jam\n,\n") + ",\n,\n"
    for data in (
        read_text(TICKS),
        read_text(untidy),
        read_bytes(workbook(S=rows), "b"),
        at.load(frame),
    ):
        assert data.row_count == 6
        assert at.mine(data).why("tea=x ==> jam=x").measures["lift"] == pytest.approx(4 / 3)


@pytest.mark.parametrize("text", ["tea,jam\ny,n\n,\nn,y\ny,y", "id,tea\nT1,x\n,\nT2,\nT3,x"])
def test_an_empty_row_in_any_other_table_is_skipped(text):
    assert read_text(text).row_count == 3


@pytest.mark.parametrize("heading", ["Quantity", "qty", "Order Qty", "数量"])
@pytest.mark.parametrize("none", ["0", "-3", "−3", "0.0", "(2)"])
def test_a_line_with_no_quantity_is_no_purchase(heading, none):
    text = f"invoice,item,{heading}\n1,tea,2\n1,jam,{none}\n2,tea,{none}\n3,jam,0.5\n3,tea,"
    data = read_text(text, choices=Choices(basket=("invoice",), item="item"))
    assert baskets_of(data) == [{"tea"}, {"jam", "tea"}]
    assert [note.values for note in data.reading.notes[1:]] == [{"n": 2, "line": 3}]
    frame = pd.read_csv(io.StringIO(text))
    assert at.load(frame, basket="invoice", item="item").columns == data.columns


def test_a_price_of_nothing_is_still_a_purchase():
    text = "invoice,item,unit price\n1,tea,0\n1,jam,2"
    assert baskets_of(read_text(text, choices=Choices(basket=(1,), item=2))) == [{"tea", "jam"}]


def test_a_carriage_return_in_a_workbook_is_no_part_of_a_label():
    sheet = workbook(S=[["drink_x000D_", "n"], ["tea_x000D_\n", 1], ["tea", 1], ["a_x000D_\nb", 2]])
    column = read_bytes(sheet, "book.xlsx").columns[0]
    assert (column.name, column.labels) == ("drink", ("tea", "a\nb"))


def test_a_strict_workbook_is_refused_as_such():
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    with (
        zipfile.ZipFile(io.BytesIO(workbook(S=[["a", "b"], [1, 2]]))) as old,
        zipfile.ZipFile(content := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            strict = old.read(name).replace(usual, b"http://purl.oclc.org/ooxml/spreadsheetml/main")
            new.writestr(name, strict)
    with pytest.raises(InputError, match="Strict Open XML workbook"):
        read_bytes(content.getvalue(), "book.xlsx")
