"""Baskets and tables, in the ways that people write them, are read rightly or not at all."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from apriori_trace.data import records
from apriori_trace.data.choices import Choices
from apriori_trace.data.edit import to_grid
from apriori_trace.data.layouts.offers import UnclearLayoutError
from apriori_trace.data.load import load, read_text
from apriori_trace.errors import InputError
from apriori_trace.text import LANGUAGES
from tests.data.reading import (
    as_file,
    as_sets,
    baskets_of,
    by_following_the_advice,
    reads_alike_from_its_link,
)

CASES = [
    case
    for name in ("baskets.json", "exercises.json")
    for case in json.loads((Path(__file__).parent / name).read_text("utf-8"))
]
WORDS = [
    b.split("+")
    for b in ["tea+oat milk+jam", "oat milk+tea", "jam+bun", "bun+jam+tea", "figs", "tea"]
]
CHINESE = [
    b.split("+")
    for b in ["牛奶+面包+鸡蛋", "面包+牛奶", "鸡蛋+啤酒", "啤酒+鸡蛋+牛奶", "可乐", "牛奶"]
]
LETTERS = [list(basket) for basket in ["ACD", "BCE", "ABCE", "BE", "F", "AC"]]
NUMBERS = [[1, 3, 4], [2, 3, 5], [1, 2, 3, 5], [2, 5], [9], [1, 3]]
NEEDS_RETYPING = "baskets-with-counts", "blocks", "numbered-header", "one-line-without-commas"
NAMES = "Ann", "Bo", "Cy", "Di", "Ed", "Flo"
EVERY = WORDS, CHINESE, LETTERS, NUMBERS


def lines(pattern, baskets=WORDS, between=", ", above="", below=""):
    """A line per basket, with its number as {n} and its items as {items}."""
    written = (
        pattern.format(
            n=n,
            name=NAMES[n - 1],
            circled=chr(0x245F + n),
            letter=chr(96 + n),
            items=between.join(map(str, b)),
        )
        for n, b in enumerate(baskets, start=1)
    )
    return above + "\n".join(written) + "\n" + below, baskets


def padded(above, baskets=WORDS, filler="", start=""):
    rows = ([*map(str, basket), *[filler] * 4][:4] for basket in baskets)
    return above + "".join(
        f"{start.format(n=n)}{','.join(r)}\n" for n, r in enumerate(rows, 1)
    ), baskets


def sales(above, pattern, baskets=WORDS):
    """A line per item."""
    written = (
        pattern.format(n=n, item=item, place=place, customer=(n + 1) // 2)
        for n, basket in enumerate(baskets, start=1)
        for place, item in enumerate(basket, start=1)
    )
    return above + "\n".join(written), baskets


STARTS = [
    *(
        "T{n} - ",
        "T{n} – ",
        "T{n}: ",
        "T{n}:",
        "T{n} : ",
        "T{n} -> ",
        "T{n} => ",
        "T{n} = ",
        "T{n}. ",
    ),
    *("T{n}00 ", "T{n}\t", "t{n}) ", "T{n} | ", "TID {n}: ", "Transaction {n} - ", "Basket #{n}: "),
    *("Customer {n}: ", "Customer {n} ", "Day {n} — ", "C{n}: ", "{name}: ", "{name} - ", "{n}. "),
    *("{n}) ", "({n}) ", "[{n}] ", "{n}: ", "#{n} ", "• ", "•", "- ", "* ", "· ", "- T{n}: "),
    *(
        "顾客{n}：",
        "第{n}笔：",
        "交易{n} ",
        "T{n}：",
        "{n}号顾客：",
        "（{n}）",
        "{circled} ",
        "T{n}\n",
    ),
]
STARTS += ["{letter}) ", "{letter}. ", "{n}. T{n}: ", "{n} T{n}00 ", "o\t"]
STARTS += ["{n}. Customer {n}: ", "Customer {n} bought ", "顾客{n}购买了", "{n}th order: "]
PLAIN = [
    *(lines("{n}00\n{items}", baskets, above="TID\nItems\n") for baskets in EVERY),
    *(lines("T{n}: {items}", between=sign) for sign in (" + ", " & ", " / ")),
    lines("[{n}] {{{items}}}", between=",\n     ", above="    items\n"),
    lines("[{n}] {{{items}}}   T{n}", above="    items   transactionID\n"),
    lines("(T{n}, {{{items}}})"),
    *(
        lines(start + "{items}", CHINESE, "、")
        for start in ("T{n}-", "T{n}–", "事务{n}——", "T{n}＝")
    ),
    lines("T{n}【{items}】", CHINESE, "，"),
    lines("T{n}00 10/1{n}/99 {{{items}}}", LETTERS, above="TID date items_bought\n"),
    padded("0,1,2,3\n", filler="0"),
    (
        "mac and cheese,tea\ntea,salt and pepper\ntea",
        [["mac and cheese", "tea"], ["tea", "salt and pepper"], ["tea"]],
    ),
    lines("T{n} = “{items}”"),
    lines("{name} {items}", above="Customer Items\n"),
    lines("{name}\t{items}"),
    lines("{n}. {items}", above="1. Consider the following data set.\n"),
    lines("{items}", CHINESE, " ", above="Min support = 2, confidence = 60%\n"),
    *(lines("{items}", above=f"{top}\n") for top in ("Exercise 1", "Dataset", "表1 交易记录")),
    ("TID Items " + lines("T{n} {items}")[0].replace("\n", " "), WORDS),
    (json.dumps(CHINESE), CHINESE),
    ("TID,Item\n1,hot dogs\n,tea\n2,jam\n,tea", [["hot dogs", "tea"], ["jam", "tea"]]),
    *(lines(start + "{items}", baskets) for start in STARTS for baskets in EVERY),
    *(
        lines("T{n}: {items}", b, between)
        for b in EVERY
        for between in (",", "，", "、", "; ", "；")
    ),
    *(
        lines("{items}", b, between)
        for b in EVERY
        for between in (",", "，", "、", ";", "；", "\t", "|")
    ),
    *(
        lines(start + "{items}", b, " ")
        for b in EVERY[1:]
        for start in ("", "T{n} ", "T{n}: ", "• ")
    ),
    *(
        lines(pattern, baskets)
        for baskets in EVERY
        for pattern in (
            *("{{{items}}}", "{{{items}}},", "({items})", "[{items}];", '"{items}"', "{items};"),
            *("T{n} {{{items}}}", "B{n} = {{{items}}},", "T{n}=({items});", "T{n}: [{items}]."),
            *(
                "T{n}：｛{items}｝；",
                "T{n}: {items}.",
                "T{n}: {items}；",
                "T{n},{items}",
                "{items}.",
            ),
            *("T{n},{{{items}}}", 'T{n},"{items}"', "T{n};{items}", "| T{n} | {items} |"),
        )
    ),
    *(
        lines(pattern, baskets, above=above)
        for baskets in EVERY
        for pattern in ("T{n}: {items}", "{items}", "{{{items}}}", "• {items}", "{n}. {items}")
        for above in (
            "Find all the frequent itemsets.\n",
            "Given these baskets, with min_sup = 2, find the rules:\n",
            "已知下列事务数据，请找出所有频繁项集。\n",
            "每周销售\n\n",
            "Sales\n\n",
            "# from the till, in May\n",
            "Exercise 3\nThe database has six transactions.\n\n",
            "Data:\n",
        )
    ),
    *(
        lines(pattern, baskets, above=above)
        for baskets in EVERY
        for above, pattern in (
            ("TID Items\n", "{n}0 {items}"),
            ("TID\tItems bought\n", "{n}\t{items}"),
            ("TID,Items\n", "{n},{items}"),
            ("TID, Items\n", "T{n} - {items}"),
            ("Customer,Purchases\n", '{name},"{items}"'),
            ("Name,Items\n", "{name},{items}"),
            ("Items,TID\n", '"{items}",T{n}'),
            ("Items\n", '"{items}"'),
            ("Items\n", "{items}"),
            ('"","items"\n', '"{n}","{{{items}}}"'),
            ("事务ID 购买商品\n", "{n}00 {items}"),
            ("编号,商品列表\n", '{n},"{items}"'),
            ("| TID | Items |\n|---|---|\n", "| {n} | {items} |"),
            ("TID\nItems\n", "T{n}\n{items}"),
        )
    ),
    *(lines("T{n} {items}", LETTERS, "", above) for above in ("", "TID Itemset\n")),
    lines("{items}", LETTERS, ""),
    lines("'{items}'", between="', '"),
    lines("['{items}'],", between="', '"),
    lines("  ['{items}'],", between="', '", above="dataset = [\n", below="]"),
    lines("  'T{n}': ['{items}'],", between="', '", above="{\n", below="}"),
    (json.dumps(WORDS), WORDS),
    (json.dumps(CHINESE, indent=2, ensure_ascii=False), CHINESE),
    (repr(list(map(tuple, WORDS))), WORDS),
    (lines("{{{items}}},", LETTERS)[0].replace("\n", " "), LETTERS),
    (lines("T{n}={{{items}}};", LETTERS)[0].replace("\n", " "), LETTERS),
    (lines("T{n}: {items}")[0].replace("\n", "  "), WORDS),
    (lines("T{n}: {items}")[0].strip() + ".", WORDS),
    (lines("{items}", CHINESE, "，")[0].replace("，", ",", 2).replace("，", "、", 1), CHINESE),
    *(
        padded(above, baskets, filler)
        for baskets in EVERY[:3]
        for filler in ("", "NA", "nan")
        for above in (
            "",
            "0,1,2,3\n",
            "1,2,3,4\n",
            '"V1","V2","V3","V4"\n',
            "商品1,商品2,商品3,商品4\n",
        )
    ),
    padded("0,1,2,3\n", NUMBERS),
    padded("Item 1,Item 2,Item 3,Item 4\n", NUMBERS),
    *(
        padded(above, start="{n},")
        for above in ("", ",0,1,2,3\n", "TID,Item1,Item2,Item3,Item4\n", "V1,V2,V3,V4,V5\n")
    ),
    padded("Shop report\nTID,Item1,Item2,Item3,Item4\n", start="T{n},"),
    *(
        sales(above, pattern, baskets)
        for baskets in EVERY
        for above, pattern in (
            ("Transaction,Item\n", "{n},{item}"),
            ("order_id,product_id\n", "{n},{item}"),
            ("product_id,order_id\n", "{item},{n}"),
            ("Product;Invoice No\n", "{item};{n}"),
            ("订单号,商品名称\n", "A0{n},{item}"),
            ("商品,订单编号\n", "{item},{n}"),
            ("", "T{n},{item}"),
            ("", "T{n}: {item}"),
        )
    ),
    sales("", "{n},{item}"),
]
# These may be refused, but then one of the readings on offer is the right one.
UNCLEAR = [
    lines("{name},{items}"),
    lines("{n}0 {items}", NUMBERS, " "),
    lines("{n},{items}", NUMBERS),
    lines("2031-03-0{n},{items}"),
    lines("C{n},{items}", [[f"I{i}" for i in b] for b in NUMBERS]),
    lines('{name};"{items}"', above="Kunde;Waren\n"),
    lines('{n},2031-03-0{n},"{items}"', above="id,day,products\n"),
    lines('{n},2031-03-0{n},"{items}"'),
    lines("{items}", [["oats", "rye"], ["figs", "kale"], ["kale", "tea"], ["tea", "figs"]]),
    lines("{items}", [["燕麦", "黑麦"], ["牛奶", "面包"], ["面包", "茶"], ["茶", "牛奶"]], "，"),
    lines("{items}", [["figs", "kale"], ["kale", "tea"], ["tea", "figs"]], above="Item1,Item2\n"),
    padded("first,second,third,fourth\n"),
    sales("Date,Time,Transaction,Item\n", "2031-03-01,10:0{n},{n},{item}"),
    sales("BillNo;Itemname;Quantity;Price\n", "53{n};{item};{place};2,55"),
    sales("Order ID,Customer ID,Product Name,Product ID\n", "CA-{n},C{customer},{item},P{place}"),
    sales("会员卡号,日期,商品名称,数量\n", "8{customer},2031/3/{n},{item},{place}", CHINESE),
    sales("小票号,品名,单价\n", "{n},{item},3.5", CHINESE),
    sales("Bon,Artikel\n", "{n},{item}"),
    sales("Bon,Artikel,Menge\n", "10{n},{item},{place}"),
    sales("receipt,what,price\n", "R{n},{item},1.5"),
    sales("Sales,,\nShop: Main St,Day: 1,\norder,item,qty\n", "{n},{item},{place}"),
    (sales("order,item,qty\n", "{n},{item},1")[0] + "\nTotal,,12", WORDS),
    sales("", "{item},{n}"),
    sales("", "2031-03-0{customer},{n},{item}"),
    padded("编号,商品一,商品二,商品三,商品四\n", CHINESE, start="{n},"),
    sales("Date,Item\n", "2031-03-0{n},{item}"),
    sales("", "{n},{item},{place}"),
    sales("", "{n} {n} {item}", NUMBERS),
    sales("", "{n} {item}", NUMBERS),
]
TABLES = [
    "Q1,Q2,Q3\n1,1,2\n3,2,2\n1,3,\n2,2,2",
    "Item1,Item2,Item3\n1,1,2\n3,2,2\n1,3,3\n2,2,2",
    "问题1,问题2,问题3\n同意,同意,反对\n反对,中立,反对\n中立,中立,同意",
    "0,1,2\n1,0,1\n0,0,1\n1,1,0",
    "V1,V2\nsunny,no\nrainy,yes\nsunny,yes",
    "2019,2020\n5,7\n8,7\n9,3",
    "a,b\n1,2\n2,3\n3,1",
    "tea,jam\ny,n\nn,y\ny,n",
    "TID tea jam\nT1 y n\nT2 n y\nT3 y y",
    "TID,tea,jam\nT1,y,n\nT2,n,y\nT3,y,y",
    "ID,city\n1,Paris\n2,Rome\n3,Paris",
    "Gender,Purchased\nm,yes\nf,no\nm,no",
    "Gender,Product\nm,tea\nf,tea\nm,tea\nf,jam",
    "customer_id,gender,product\n1,m,tea\n2,f,jam\n3,m,tea",
    "year,city,rain\n2001,Rome,low\n2001,Oslo,high\n2002,Rome,low\n2002,Oslo,low",
    "time,drink\n10:30,tea\n11:30,cola\n12:45,tea",
    "day,drink\n2031-03-01 10:30,tea\n2031-03-02 11:30,cola",
    "question,answer\nQ1: why,yes\nQ2: how,no\nQ3: when,no",
    "name,age\nSmith - Ann,young\nJones - Bo,old",
    "Do you like tea at all?,Do you drink it every day?\nyes,no\nno,no",
    "#,kind,size\n1,cat,big\n2,dog,big",
    "age,income\n(0-30],[1-5)\n(30-60],[5-9)\n(0-30],[5-9)",
    'age,size\n"(0, 30]","[1, 5]"\n"(30, 60]","[5, 9]"\n"(0, 30]","[5, 9]"',
    'name,address\nAnn,"1 High St, Leeds"\nBo,"2 Low St, Leeds"',
    "sign,size\n-,big\n+,small\n-,small",
    "drink\noat milk\ntea\noat milk",
]


@pytest.mark.parametrize(("text", "baskets"), PLAIN)
def test_plain_baskets_are_read_with_no_help(text, baskets):
    data = read_text(text)
    assert baskets_of(data) == as_sets(baskets)
    assert reads_alike_from_its_link(text, data)


@pytest.mark.parametrize(("text", "baskets"), UNCLEAR)
def test_unclear_baskets_are_read_rightly_or_the_advice_leads_to_them(text, baskets, tmp_path):
    try:
        readings = [read_text(text)]
    except UnclearLayoutError as refusal:
        assert all(map(refusal.explain, LANGUAGES))
        readings = list(by_following_the_advice(text, refusal, tmp_path))
    assert as_sets(baskets) in [baskets_of(data) for data in readings if data.is_baskets]


@pytest.mark.parametrize("text", TABLES)
def test_a_table_does_not_pass_for_baskets(text):
    data, (header, *rows) = read_text(text), text.split("\n")
    assert (data.reading.layout, data.row_count) == ("table", len(rows))
    assert [c.name for c in data.columns] == header.split(data.reading.separator)
    assert reads_alike_from_its_link(text, data)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_sample_files_hold(case, tmp_path):
    def is_right(data):
        if "table" in case:
            return [column.name for column in data.columns] == case["table"]
        # Where the lines of a basket are scattered, the baskets have no one order.
        order = (lambda it: sorted(map(sorted, it))) if "unsorted" in case["name"] else list
        return data.is_baskets and order(baskets_of(data)) == order(as_sets(case["baskets"]))

    path = as_file(case["text"], tmp_path, case["name"])
    assert "with" not in case or is_right(load(path, **case["with"]))
    try:
        assert is_right(load(path))
    except UnclearLayoutError as refusal:
        assert not case["plain"]
        readings = list(by_following_the_advice(case["text"], refusal, tmp_path))
        assert any(map(is_right, readings)) or case["name"].startswith(NEEDS_RETYPING)


@pytest.mark.parametrize(
    ("text", "first_row"),
    [
        ("y,n,y\nn,n,y\ny,y,y", ["y", "n", "y"]),
        ("T1,y,y,n\nT2,n,n,y\nT3,y,y,y", ["T1", "y", "y", "n"]),
        ("5.1,3.5,setosa\n4.9,3.5,setosa\n5.1,2.2,virginica", ["5.1", "3.5", "setosa"]),
        ("sunny,85,no\nrainy,85,no\nsunny,70,yes", ["sunny", "85", "no"]),
    ],
)
def test_a_table_with_no_header_keeps_its_first_row(text, first_row):
    header, rows = to_grid(read_text(text))
    assert (header[0], rows[0]) == ("column1", first_row)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tea, jam\ntea;jam\njam, bun, tea\ntea", "tea;jam, on line 2, would be one item"),
        ("{tea, jam}\n{tea, bun\n{jam}", "Line 2, {tea, bun, is not like"),
        ("T1: tea, jam and bun\nT2: jam and tea\nT3: bun, tea and jam", "jam and bun, on line 1"),
        ("tea,jam,T1\njam,T2\nbun,tea,T3\ntea,T4", "such as T1 and T2"),
        ("T1: a, b,\nc\nT2: a\nT3: b", "Line 2, c, is not like the other"),
        ("1 -1 3 -1 -2\n2 -1 -2\n1 -1 2 -1 4 -1 -2", "-2, on line 1"),
        ("Ann got tea, jam\nBo got jam, bun, tea\nCy got tea", "Ann got tea, on line 1"),
    ],
)
def test_baskets_that_cannot_be_meant_are_refused_with_the_line(text, words):
    with pytest.raises(InputError, match=re.escape(words)):
        read_text(text)


@pytest.mark.parametrize(
    "text",
    ["A B\nT1 1 0\nT2 0 1", "   A  B\n0  1  0\n1  0  1", "Table 1 Marks\nid A B\n1 1 0\n2 0 1"],
)
def test_a_printed_table_keeps_its_headings_above_their_columns(text):
    header, rows = to_grid(read_text(text))
    assert (header[1:], [row[1:] for row in rows]) == (["A", "B"], [["1", "0"], ["0", "1"]])


def test_a_separator_at_the_end_of_each_row_shifts_no_heading():
    assert to_grid(read_text("TID,tea\nT1,y,\nT2,n,"))[0] == ["TID", "tea"]


def test_a_chosen_layout_takes_odd_items_as_they_are():
    text = "tea, jam\ntea;jam\njam, bun, tea\ntea"
    assert {"tea;jam"} in baskets_of(read_text(text, choices=Choices("baskets")))


@pytest.mark.parametrize(
    ("text", "baskets"),
    [
        ("Wine - Red, Bread - Rye\nBread - Rye, Jam\nWine - Red", [{"Wine - Red", "Bread - Rye"}]),
        ("sky=sun, play=no\nsky=rain\nsky=sun, play=no", [{"sky=sun", "play=no"}]),
        ("2 eggs, milk\n1 bun, milk, 2 eggs\n6 figs", [{"2 eggs", "milk"}]),
        ("a1, b1\na2, b1\na1, b2\na2, b2", [{"a1", "b1"}]),
        ("I1 I2 I5\nI2 I4\nI3 I1", [{"I1", "I2", "I5"}]),
        ('tea,"jam, red"\ntea (green)\njam,tea,bun', [{"tea", "jam, red"}, {"tea (green)"}]),
        ("iPhone 13, case\niPhone 14, case, plug\niPhone 15, plug", [{"iPhone 13", "case"}]),
        ("1 2 3 4\n5 6\n5 7 8", [{"1", "2", "3", "4"}]),
        ("0 1 2 3\n4 5\n1 4 6 7 8\n2 3", [{"0", "1", "2", "3"}]),
        ("caviar, truffle\nmilk, jam, eggs\nmilk\njam, milk, tea, figs", [{"caviar", "truffle"}]),
    ],
)
def test_an_item_is_never_taken_for_decoration(text, baskets):
    assert baskets_of(read_text(text))[: len(baskets)] == baskets


EXPORT = 'no,who,item,qty\n1,Ann,"tea, green",2\n2,,jam,1\n1,Ann,bun,1\n3,Bo,,1\n4,Ann,jam,1\n'


@pytest.mark.parametrize(
    ("columns", "baskets"),
    [
        ({"basket": "no", "item": "item"}, [{"tea, green", "bun"}, {"jam"}, set(), {"jam"}]),
        ({"basket": 1, "item": "ITEM"}, [{"tea, green", "bun"}, {"jam"}, set(), {"jam"}]),
        ({"item": 3}, [{"tea, green", "bun"}, {"jam"}, set(), {"jam"}]),
        ({"basket": "who"}, [{"tea, green", "bun", "jam"}, set()]),
        ({"basket": ["who", "qty"], "item": 3}, [{"tea, green"}, {"bun", "jam"}, set()]),
    ],
)
def test_an_export_is_grouped_by_the_columns_that_are_named(columns, baskets, tmp_path):
    data = load(as_file(EXPORT, tmp_path), **columns)
    assert baskets_of(data) == baskets
    assert ("who" in str(columns)) == any(n.key == "data.note.no_id" for n in data.reading.notes)


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        ({"basket": "order"}, "no column order.*no, who, item, qty"),
        ({"basket": 0, "item": 3}, "no column 0.*from 1 to 4"),
        ({"basket": "no", "header": False}, "without a header"),
        ({"basket": "no", "item": 1}, "One column cannot hold both"),
        ({"item": 2.5}, "2.5 cannot name a column"),
        ({"item": "item", "layout": "table"}, "has no basket or item column"),
        ({"header": 0}, "True or False"),
    ],
)
def test_a_wrong_column_is_named(columns, words, tmp_path):
    with pytest.raises(InputError, match=words):
        load(as_file(EXPORT, tmp_path), **columns)


def test_a_line_with_an_unquoted_comma_does_not_shift_the_columns(tmp_path):
    with pytest.raises(InputError, match="line 2 has 5 values"):
        load(as_file(EXPORT.replace('"', ""), tmp_path), basket="no", item="item")


def test_a_heading_stays_text_in_the_advice(tmp_path):
    text, _ = sales("Order ID,$(item) `x` 'y',-price\n", "{n},{item},2")
    with pytest.raises(UnclearLayoutError) as refusal:
        read_text(text)
    assert baskets_of(next(by_following_the_advice(text, refusal.value, tmp_path))) == as_sets(
        WORDS
    )


@pytest.mark.parametrize("write", [padded, lambda above, b: sales("order,item\n", "{n},{item}", b)])
def test_rows_after_the_sample_are_read_like_those_in_it(monkeypatch, write):
    rng = Random(0)
    baskets = [rng.sample("abcdefgh", rng.randint(1, 4)) for _ in range(200)]
    monkeypatch.setattr(records, "SAMPLE_ROWS", 30)
    assert baskets_of(read_text(write("", baskets)[0])) == as_sets(baskets)


@pytest.mark.parametrize("top", ["１,bread", "-,\n1,bread", "(number),(name)\n1,bread"])
def test_a_wide_digit_or_a_row_of_units_makes_no_basket_of_its_own(top):
    data = read_text(f"invoice,product\n{top}\n1,milk\n2,bread\n2,beer\n3,milk\n3,beer")
    assert (data.row_count, [item.name for item in data.columns]) == (3, ["beer", "bread", "milk"])
