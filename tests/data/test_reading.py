"""The same data, as people save, paste and type it."""

import io

import openpyxl
import pandas as pd
import pytest

from apriori_trace.data.edit import to_grid
from apriori_trace.data.load import load, read_bytes, read_text
from apriori_trace.errors import InputError

TABLE = "drink,cups\nthé,2\noat milk,1.5\nthé,\n"
ARFF = "@relation r\n@attribute a {y,n}\n@attribute b numeric\n@data\n"


def baskets_in(data):
    assert data.is_baskets
    return [cell for (cell,) in to_grid(data)[1]]


def notes_of(data):
    return [note.key.removeprefix("data.note.") for note in data.reading.notes]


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
    assert baskets_in(read_text("milk\na,b\nc,d", layout="baskets")) == ["milk", "a, b", "c, d"]


def test_padded_baskets_under_numbered_headings_are_baskets():
    assert baskets_in(read_text("TID,Item1,Item2\n1,tea,jam\n2,jam,")) == ["jam, tea", "jam"]


def test_an_empty_basket_with_an_id_is_a_row():
    assert baskets_in(read_text("T1: {a}\nT2: {}")) == ["a", ""]


def test_long_layout_finds_its_two_columns_by_their_headings():
    text = "item,day,order_id\ntea,Mon,1\njam,Mon,1\ntea,Tue,2"
    with pytest.raises(InputError, match=r"order_id may name baskets.*layout.*long"):
        read_text(text)
    assert read_text(text, layout="table").row_count == 3
    assert baskets_in(read_text(text, layout="long")) == ["jam, tea", "tea"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("y,n,y\nn,n,y\ny,y,y", "layout is not plain.*needs a header"),
        ("1,tea\n1,jam\n2,tea", "layout is not plain.*long"),
        ("tea,jam\ntea,bun\nbun,tea", "header or a basket"),
        ("a,b\nx,y\na,b\nx,z\nw,y", "comes again on line 3"),
        ("Item1,Item2\na,b\nb,c\nc,a", "places for the items.*layout.*baskets"),
        ('Items,TID\n"a,b",T1\nc,T2', "TID may name baskets.*layout.*list"),
        ("a,a\nx,y", "a more than once, in columns 1, 2"),
        ('a,b\nx,y\n"x,y\nz,w', "quote on line 3"),
        ('a,b\n"x,y\n"z,w\n', "quote on line 2"),
        ("order,item\n1,tea\n,jam\n1,bun", "line 3 does not start with a basket's id"),
        ("T1 a, b\nT2 a\nminimum support 2", "line 3 does not start with a basket's id"),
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
        ("My data\n\na,b\nx,y\nx,z", "title"),
        ("a,b\nx,y\nx ,z", "trimmed"),
        ("a,b\nx,y\nX,z", "alike"),
        ("a;b\nx;1,5\nx;2", "decimal_comma"),
        ("a;b\nx;1,500\nx;2", "not_number"),
        (",a\n0,x\n1,y", "unnamed"),
        ("a,b\nx,1\nTotal,1", "total"),
        ("x,z\na,b\nb,\nc,a", "maybe_baskets"),
        ("T1 ABC\nT2 AC", "single_items"),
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
    assert to_grid(read_bytes(content, "book.xlsx", sheet="About")) == (["Notes"], [["none"]])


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
