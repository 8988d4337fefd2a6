import io
import re
import zipfile

import openpyxl
import pytest

from apriori_trace.data import limits
from apriori_trace.data.formats.write import to_arff
from apriori_trace.data.limits import MAX_BYTES, MAX_COLUMNS, MAX_LABELS
from apriori_trace.data.load import load, read_bytes, read_text
from apriori_trace.data.minable import check_minable
from apriori_trace.errors import InputError
from tests.support import mined


def numbered(pattern, count, between=""):
    return between.join(pattern.format(number) for number in range(count))


def workbook_with(rows_xml):
    book = openpyxl.Workbook()
    book.save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as old, zipfile.ZipFile(content := io.BytesIO(), "w", 8) as new:
        for name in old.namelist():
            filled = b"<sheetData>" + rows_xml + b"</sheetData>"
            new.writestr(
                name, re.sub(rb"<sheetData ?/>|<sheetData></sheetData>", filled, old.read(name))
            )
    return content.getvalue()


def test_too_many_bytes_are_refused():
    with pytest.raises(InputError, match="100 MB"):
        read_bytes(b"a" * (MAX_BYTES + 1), "big.csv")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a\n" + "b," * 600_000, "Line 2 reaches the limit"),
        ("a,b\nx," + "y" * 140_000, "cell on line 2 is longer than the limit of 131,072"),
        ('a,b\nx,"' + "y" * 140_000 + '"', "cell on line 2 is longer than the limit"),
        ("a\n" + "y\n" * 1_000_100, "1,000,000 rows"),
        (("1," * 2_000 + "1\n") * 3, "2,000 columns"),
    ],
)
def test_text_past_a_limit_is_refused_in_that_limits_name(text, words):
    with pytest.raises(InputError, match=words):
        read_text(text)


@pytest.mark.parametrize(
    ("cells", "rows", "words"),
    [
        (b" " * 2**20, 26, r"Unpacked.*25 MB"),
        (b"<c/>" * 20_000, 1, "2,000 columns"),
        (b"<c/>" * 1_000, 2_001, "2,000,000 cells"),
        (b"<c><v>1</v></c>" * 2_001, 3, "2,000 columns"),
    ],
)
def test_a_workbook_past_a_limit_is_refused_in_that_limits_name(cells, rows, words):
    with pytest.raises(InputError, match=words):
        read_bytes(workbook_with((b"<row>" + cells + b"</row>") * rows), "big.xlsx")


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("a\n", "y\n"),
        ("", "tea,jam\n\n"),
        ("order,item\n", "1,tea\n"),
        ("@relation r\n@attribute a {y}\n@data\n", "{}\n"),
    ],
)
def test_the_limit_of_rows_is_exact(monkeypatch, header, row):
    monkeypatch.setattr(limits, "MAX_ROWS", 50)
    assert read_text(header + row * 50).row_count in (1, 50)
    with pytest.raises(InputError, match="50 rows"):
        read_text(header + row * 51)


@pytest.mark.parametrize(
    ("write", "limit", "words"),
    [
        (lambda n: numbered("@attribute a{} numeric\n", n) + "@data\n", MAX_COLUMNS, "2,000 col"),
        (lambda n: numbered("a{}", n, ","), MAX_COLUMNS, "2,000 columns"),
        (lambda n: "order,item\n" + numbered("1,a{}\n", n), MAX_LABELS, "20,000 different items"),
        (lambda n: numbered("{}", n, " ") + "\n5 6\n7", MAX_LABELS, "20,000 different items"),
    ],
)
def test_the_limits_of_columns_and_of_items_are_exact(write, limit, words):
    assert len(read_text(write(limit)).columns) == limit
    with pytest.raises(InputError, match=words):
        read_text(write(limit + 1))


@pytest.mark.parametrize("header", ["a,b\n", "@attribute a string\n@attribute b string\n@data\n"])
def test_too_many_different_values_are_refused_while_they_are_read(monkeypatch, header):
    monkeypatch.setattr(limits, "MAX_VALUES", 99)
    with pytest.raises(InputError, match="99 different values"):
        read_text(header + numbered("x{0}x,y{0}y\n", 50))


def test_sparse_rows_cannot_stand_for_more_cells_than_fit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_STORED_CELLS", 99)
    with pytest.raises(InputError, match="99 cells"):
        read_text(numbered("@attribute a{} {{n,y}}\n", 10) + "@data\n" + "{}\n" * 10)


def test_too_many_labels_load_and_are_refused_when_mined():
    data = read_text("name,tea\n" + numbered("n{},y\n", MAX_LABELS))
    check_minable(data, [0])
    with pytest.raises(InputError, match=r"20,001 labels.*biggest is name"):
        check_minable(data, [0, 1])


def test_baskets_store_only_what_was_bought_and_only_large_items_get_a_bitset():
    data = load([["tea", "jam", f"rare{row}"] for row in range(8_000)])
    assert sum(len(column.stored) for column in data.columns) == 3 * 8_000
    run = mined(data, "-M 0.02 -D 0.01")
    assert (len(run.rules), len(run.setup.items.covers)) == (2, 2)
    for write in to_arff, type(data).to_frame:
        with pytest.raises(InputError, match="50,000,000 cells"):
            write(data)


def test_baskets_with_more_items_than_a_table_has_columns_come_back_from_arff():
    data = load([[f"i{item}" for item in range(2_500)], ["i7"]])
    assert read_text(to_arff(data), data.name) == data


def test_only_the_columns_to_mine_must_be_nominal():
    data = load("weather.numeric")
    check_minable(data, [0, 3, 4])
    with pytest.raises(InputError, match=r"temperature \(numeric\) is not nominal.*bins"):
        check_minable(data, [0, 1])


def test_data_without_rows_cannot_be_mined():
    with pytest.raises(InputError, match="no rows"):
        check_minable(read_text("a,b"), [0, 1])


def test_long_text_is_clipped_in_a_message():
    with pytest.raises(InputError, match="x…") as refusal:
        read_text("@attribute a {y}\n@data\n" + "x" * 10_000)
    assert len(str(refusal.value)) < 400
