"""The same data, as people save, paste and type it."""

import io
import sys
from types import ModuleType

import numpy as np
import openpyxl
import pandas as pd
import pytest

from apriori_trace.data.choices import Choices
from apriori_trace.data.edit import to_grid
from apriori_trace.data.load import load, read_bytes, read_text
from apriori_trace.errors import InputError

TABLE = "drink,cups\nthé,2\noat milk,1.5\nthé,\n"
ARFF = "@relation r\n@attribute a {y,n}\n@attribute b numeric\n@data\n"


def baskets_in(data):
    assert data.is_baskets
    return [cell for (cell,) in to_grid(data)[1]]


def notes_of(data):
    return [
        note.key.removeprefix("data.note.")
        for note in data.reading.notes
        if "read_as" not in note.key
    ]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace("\n", "\r"),
        TABLE.replace(",", "\t"),
        TABLE.replace(",", ";").replace(".", ","),
        TABLE.replace(",", " , "),
        TABLE.replace("\n", ",,\n"),
        TABLE.replace("é", "e\u0301"),
        "sep=|\n" + TABLE.replace(",", "|"),
        "Sales,\n,\n" + TABLE,
        "# Exported: today\n# Source: till\n" + TABLE + ",\n\n",
        f"```csv\n{TABLE}```\n",
        ",drink,cups\n,thé,2\n,oat milk,1.5\n,thé,\n",
        "| drink | cups |\n|---|---|\n| thé | 2 |\n| oat milk | 1.5 |\n| thé | |",
        "drink      cups\nthé        2\noat milk   1.5\nthé        ?",
    ],
)
def test_untidy_table_reads_like_the_clean_one(text):
    assert read_text(text) == read_text(TABLE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encoding_is_found(encoding):
    assert read_bytes(TABLE.encode(encoding), "pasted") == read_text(TABLE)


def test_utf8_with_many_accents_is_not_taken_for_chinese():
    data = read_bytes("name,tea\nLaë Lôbä-Nuçbômô,y\n".encode(), "names.csv")
    assert data.columns[0].labels == ("Laë Lôbä-Nuçbômô",)


@pytest.mark.parametrize(
    "text",
    [
        "T100  I1, I2, I10\nT200  I2",
        "TID   List of item_IDs\nT100 I1,I2,I10\nT200 I2",
        "Transaction ID\tItems\n10\tI1, I2, I10\n20\tI2",
        "T1: {I1, I2, I10}\nT2: {I2}",
        "1. I1, I2, I10\n2. I2",
        "1: I10 I2 I1\n2: I2",
        "交易号 商品\nT1：I1、I2、I10\nT2：I2",
        "{I1, I2, I10}\n{I2}",
        "['I1', 'I2', 'I10']\n['I2']",
        '"I1,I2,I10"\nI2',
        "I1，I2，I10\nI2",
        "T1,I1,I2,I10\nT2,I2",
        "TID,Items\nT1,I1,I2,I10\nT2,I2",
        "TID,Items\nT1,I1;I2;I10\nT2,I2",
        "T1,I1\nT1,I2\nT2,I2\nT1,I10",
        "Item1,Item2,Item3\nI1,I2,I10\nI2",
    ],
)
def test_baskets_are_found_however_they_are_written(text):
    assert baskets_in(read_text(text)) == ["I1, I2, I10", "I2"]


def test_a_title_above_baskets_is_no_basket():
    assert baskets_in(read_text("Shop report,\n,\ntea,jam\ntea,\njam,")) == [
        "jam, tea",
        "tea",
        "jam",
    ]


def test_a_first_basket_of_one_item_is_no_title():
    assert baskets_in(read_text("milk\na,b\nc,d", choices=Choices("baskets"))) == [
        "milk",
        "a, b",
        "c, d",
    ]


def test_padded_baskets_under_numbered_headings_are_baskets():
    assert baskets_in(read_text("TID,Item1,Item2\n1,tea,jam\n2,jam,")) == ["jam, tea", "jam"]


def test_an_empty_basket_with_an_id_is_a_row():
    assert baskets_in(read_text("T1: {a}\nT2: {}")) == ["a", ""]


def test_long_layout_finds_its_two_columns_by_their_headings():
    text = "item,day,order_id\ntea,Mon,1\njam,Mon,1\ntea,Tue,2"
    with pytest.raises(InputError, match='basket="order_id", item="item"'):
        read_text(text)
    assert read_text(text, choices=Choices("table")).row_count == 3
    assert baskets_in(read_text(text, choices=Choices("long"))) == ["jam, tea", "tea"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tea,jam\ntea,bun\nbun,tea", r"its cells \(tea\) come back"),
        ("a,b\nx,y\na,b\nx,z\nw,y", "comes again on line 3"),
        ("Item1,Item2\na,b\nb,c\nc,a", "--layout baskets --header"),
        ("x,z\na,b\nb,\nc,a", "columns share their values"),
        ("a,a\nx,y", "a more than once, in columns 1, 2"),
        ('a,b\nx,y\n"x,y\nz,w', "quote on line 3"),
        ('a,b\n"x,y\n"z,w\n', "quote on line 2"),
        ("order,item\n1,tea\n,jam\n1,bun", "line 3 has no id"),
        ('[{"tea": 1}]', "not ARFF, CSV"),
        (" \n", "no data"),
        (ARFF + "y,1\ny\n", "line 6 has 1 value for 2"),
        (ARFF + "y,many\n", "many on line 5 is not a number"),
        (ARFF + "'y,1\n", "quote on line 5"),
        (ARFF + "{2 y}\n", "sparse row on line 5"),
        (ARFF.replace("@data", "y,1"), "on line 4, but found y,1"),
        (ARFF.replace(" a ", " oat milk "), "oat milk on line 2.*quotes"),
        (ARFF.replace(" b ", " a "), "a is declared twice, again on line 3"),
        (ARFF.replace("numeric", "number"), "line 3 needs a name and a type"),
    ],
)
def test_unclear_or_damaged_text_is_refused_with_its_cause(text, words):
    with pytest.raises(InputError, match=words):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("My data\n\na,b\nx,y\nx,z", "left_out"),
        ("a,b\nx,y\nx ,z", "trimmed"),
        ("a,b\nx,y\nX,z", "alike"),
        ("a;b\nx;1,5\nx;2", "decimal_comma"),
        ("a;b\nx;1,500\nx;2", "not_number"),
        (",a\n0,p\n1,q", "unnamed"),
        ("a,b\nx,1\nTotal,1", "total"),
        ("T1 MILK\nT2 TEA", "single_items"),
        ("T1 ABC\nT2 AC", "letters"),
        ("tea,jam\nyes,no\nno,no", "absent"),
        ("drink,cups\n,-\ntea,1\ncola,2", "units"),
        ("T1: tea, nan\nT2: nan, jam", "nothing"),
        ("@relation r\n@attribute a {t}\n@data\n{}", "sparse"),
    ],
)
def test_what_the_user_would_not_expect_gets_a_note(text, note):
    assert notes_of(read_text(text)) == [note]


@pytest.mark.parametrize(("distinct", "kind"), [(10, "nominal"), (11, "numeric")])
def test_more_than_ten_numbers_make_a_numeric_column(distinct, kind):
    (column,) = read_text("\n".join(["n", *map(str, range(distinct))])).columns
    assert column.kind == kind


def test_long_ids_are_not_rounded_together():
    (column,) = read_text("n\n12345678901234567890\n12345678901234567891").columns
    assert column.counts == (1, 1)


def test_an_omitted_number_in_a_sparse_row_is_zero():
    assert to_grid(read_text(ARFF + "{0 n}\n{1 2.50}, {1}"))[1] == [["n", "0"], ["y", "2.5"]]


def test_workbook_passes_over_a_cover_page_unless_it_is_chosen():
    content = workbook(About=[["Notes"], ["none"]], Sales=[["a", "b"], [0.1 + 0.2], [True, 1]])
    data = read_bytes(content, "book.xlsx")
    assert (data.reading.sheet, data.reading.sheets) == ("Sales", ("About", "Sales"))
    assert to_grid(data)[1] == [["0.3", ""], ["TRUE", "1"]]
    assert to_grid(read_bytes(content, "book.xlsx", Choices(sheet="About"))) == (
        ["Notes"],
        [["none"]],
    )


def test_an_exercise_that_was_pasted_into_a_sheet_is_read_as_the_paste_is():
    sheet = workbook(S=[["T1: tea, jam"], ["T2: tea"]])
    assert baskets_in(read_bytes(sheet, "book.xlsx")) == ["jam, tea", "tea"]


def test_formula_without_a_saved_result_gets_a_note():
    assert notes_of(read_bytes(workbook(S=[["a", "b"], [1, "=A2"]]), "book.xlsx")) == ["formulas"]


def test_frame_keeps_label_order_and_missing_values():
    data = load("vote")
    assert load(data.to_frame()).columns == data.columns
    assert data.to_frame().isna().sum().tolist() == [c.missing_count for c in data.columns]


def test_frame_is_read_like_its_csv_file():
    frame = pd.DataFrame({"drink": ["thé", "oat milk", "thé"], "cups": [2, 1.5, None]})
    assert load(frame).columns == read_text(TABLE).columns


@pytest.mark.parametrize(
    "source",
    [
        [["tea", "jam", "tea"], {"tea"}],
        pd.DataFrame({"order_id": [1, 2, 1], "item": ["tea", "tea", "jam"]}),
        pd.DataFrame({"TID": [1, 2], "items": ["tea, jam", "tea"]}),
        pd.DataFrame({"items": [["tea", "jam"], ["tea"]]}),
    ],
)
def test_python_baskets_load(source):
    assert baskets_in(load(source)) == ["jam, tea", "tea"]


def test_a_string_is_not_a_basket_of_letters():
    with pytest.raises(InputError, match="Basket 2 is 'jam'"):
        load([["tea"], "jam"])


@pytest.mark.parametrize("units", [["", "kg", "元"], ["-", "-", "-"], ["(name)", "[g]", ""]])
def test_a_row_of_units_under_the_header_is_no_data(units):
    header, *rows = [["drink", "weight", "price"], ["tea", 1, 2.5], ["cola", 2, 3]]
    with_units, without = (workbook(S=[header, *above, *rows]) for above in ([units], []))
    assert read_bytes(with_units, "book.xlsx") == read_bytes(without, "book.xlsx")


@pytest.mark.parametrize("first", ["tea,none", "jam,many", ",3+", ",?", ",unknown"])
def test_an_odd_first_row_is_not_taken_for_units(first):
    assert read_text(f"drink,cups\n{first}\ntea,1\ncola,2").row_count == 3


@pytest.mark.parametrize("options", [{"header": None}, {}])
@pytest.mark.parametrize("text", ["tea,jam,bun\njam,tea,\nbun,,", "7,8,9\n8,7,\n9,,"])
def test_a_frame_of_padded_baskets_reads_like_its_file(text, options):
    if options != {}:
        frame = pd.read_csv(io.StringIO(text), **options)
        assert load(frame, header=False).columns == read_text(text).columns
        assert load(frame.to_numpy()).columns == read_text(text).columns
    assert load(pd.read_csv(io.StringIO(text), **options)).columns == read_text(text).columns


def test_a_frame_with_numbered_columns_may_still_be_a_table():
    data = load(pd.DataFrame([["sunny", "no"], ["rainy", "yes"], ["sunny", "yes"]]))
    assert to_grid(data)[0] == ["0", "1"]


@pytest.mark.parametrize("name", ["agrawal-srikant", "han-kamber", "contact-lenses"])
def test_bundled_data_comes_back_from_its_frame(name):
    assert load(load(name).to_frame()).columns == load(name).columns


@pytest.mark.parametrize("make", [np.array, list, lambda rows: np.array(rows, dtype=int)])
def test_a_matrix_has_an_item_per_column(make):
    data = load(make([[True, False, True], [False, False, True], [False, False, False]]))
    assert baskets_in(data) == ["column1, column3", "column3", ""]


LINES = [["A", "Mon", "tea"], ["A", "Mon", "jam"], ["A", "Tue", "tea"]]
NAMES = ["who", "day", "what"]


@pytest.mark.parametrize(
    ("source", "columns"),
    [
        (pd.DataFrame(LINES, columns=NAMES), {"basket": ["who", "day"], "item": "what"}),
        (pd.DataFrame(LINES), {"basket": [1, 2], "item": 3}),
        (pd.DataFrame(LINES), {"header": False, "basket": 2, "item": 3}),
        (np.array(LINES), {"basket": 2, "item": 3}),
        ([NAMES, *LINES], {"basket": "day", "item": "what"}),
        (pd.DataFrame({"id": [1, 1, 2], "x": [["tea"], ["jam"], ["tea"]]}), {"basket": "id"}),
    ],
)
def test_python_data_is_grouped_by_the_columns_that_are_named(source, columns):
    assert baskets_in(load(source, **columns)) == ["jam, tea", "tea"]


def test_the_word_nan_in_a_list_gets_a_note_and_a_real_nan_is_no_item():
    assert notes_of(load([["tea", "nan"], ["tea"]])) == ["nothing"]
    assert baskets_in(load([["tea", float("nan")], ["tea", None]])) == ["tea", "tea"]


def test_a_long_read_tells_its_progress(monkeypatch):
    monkeypatch.setattr("apriori_trace.data.formats.lines.BLOCK", 100)
    sheet = workbook(S=[["a", "b"], *[["x", "y"]] * 200])
    for content in (TABLE + "thé,1\n" * 200).encode(), (ARFF + "y,1\n" * 200).encode(), sheet:
        read_bytes(content, "f", progress=(shares := []).append)
        assert len(shares) > 2 and shares == sorted(shares) and 0 < shares[-1] <= 1


def test_baskets_are_read_while_another_thread_is_importing_pandas(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", ModuleType("pandas"))
    assert load([["tea", "jam"], ["tea"]]).row_count == 2
