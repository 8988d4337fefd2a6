"""The data is found in a whole question, and the user has the last word on its lines."""

from itertools import product
from random import Random

import pandas as pd
import pytest

import apriori_trace as at
from apriori_trace.data.choices import Choices
from apriori_trace.data.formats import lines as sampling
from apriori_trace.data.layouts.offers import UnclearLayoutError
from apriori_trace.data.load import read_bytes, read_text
from apriori_trace.data.stated import stated_in
from apriori_trace.errors import InputError
from tests.data.questions import ABOVE, BASKETS, BELOW, SHAPES, question, rows_of
from tests.data.reading import (
    as_file,
    as_sets,
    baskets_of,
    by_following_the_advice,
    reads_alike_from_its_link,
)
from tests.data.test_reading import workbook

ITEMS = "milk, bread\nbread, jam, tea\nmilk, tea\njam, milk, bread\n"
FOUR = [set(line.split(", ")) for line in ITEMS.splitlines()]
IDS, NUMBERED = (
    "".join(f"{start.format(n)} {line}\n" for n, line in enumerate(ITEMS.splitlines(), 1))
    for start in ("T{}:", "{}")
)
TABLE = "sky,wind,play\nsunny,no,no\nsunny,yes,no\nrainy,no,yes\nrainy,yes,no\n"


def with_line(text, number, line):
    every = text.splitlines()
    return "\n".join([*every[: number - 1], line, *every[number - 1 :]])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("below", BELOW)
def test_baskets_are_found_in_a_whole_question(shape, below):
    rng = Random(shape + below)
    baskets = rng.choice(list(BASKETS.values()))
    text = question(rng.choice(list(ABOVE)), shape, rows_of(shape, baskets), below)
    data = read_text(text)
    assert baskets_of(data) == as_sets(baskets)
    assert reads_alike_from_its_link(text, data)


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", " "], ids=repr)
@pytest.mark.parametrize("below", BELOW)
def test_a_table_is_found_in_a_whole_question(separator, below):
    above, table = Random(separator + below).choice(list(ABOVE)), TABLE.replace(",", separator)
    text = f"{ABOVE[above]}\n{table}{BELOW[below]}"
    assert read_text(text) == read_text(TABLE)


@pytest.mark.parametrize(
    "line",
    [
        *("Good luck!", "12", "Page 3 of 7", "Solution", "Total: 4 transactions"),
        *("5. Find the rules", "(10 Marks)", "[5 marks]", "10 marks", "（10分）", "三、实验要求"),
    ],
)
@pytest.mark.parametrize("text", [IDS, NUMBERED], ids=["ids", "numbers"])
def test_a_last_line_that_is_no_basket_is_left_out_with_a_note(text, line):
    data = read_text(text + line)
    assert (baskets_of(data), data.reading.lines) == (FOUR, "1-4")
    assert data.reading.notes[0].values["text"] == line


@pytest.mark.parametrize(
    ("text", "number", "line"),
    [
        (ITEMS, 1, "Half baked ice cream"),
        (ITEMS, 5, "Half baked ice cream"),
        (ITEMS, 3, "Find the frequent itemsets."),
        (ITEMS, 3, "This line was added by a careless hand."),
        (IDS, 1, "milk, jam"),
        (IDS, 1, "Tl: milk, jam"),
        (IDS, 1, "Items: bread, jam, milk, tea"),
        (IDS, 3, "TID Items"),
        (IDS, 3, "Page 2"),
        (IDS, 5, "T5"),
        (IDS, 5, "figs, kale"),
        (IDS, 5, ": milk, jam"),
        (IDS, 5, "5: milk, jam"),
        (IDS, 5, "T5: gift card for the birthday party."),
        (NUMBERED, 5, "5"),
        (NUMBERED, 5, "5. Hitung aturan asosiasi"),
        (IDS.replace(": ", ",").replace(", ", ","), 3, "Page 2"),
        (TABLE, 3, "Find all the rules."),
        (ITEMS, 1, "Hello everyone"),
        (ITEMS, 3, "Page 2"),
        (ITEMS, 5, "Good luck"),
        (ITEMS, 5, "7"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_an_odd_line_is_refused_by_its_number_and_can_be_left_out(text, number, line, tmp_path):
    damaged = with_line(text, number, line)
    with pytest.raises(UnclearLayoutError, match=f"^Line {number}, ") as refusal:
        read_text(damaged)
    without, *others = by_following_the_advice(damaged, refusal.value, tmp_path)
    assert without.columns == read_text(text).columns
    assert {data.row_count for data in others} == (set() if text == TABLE else {5})


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Consider these baskets.", "Show your work"),
        ("Quiz 3", "Good luck\nFind the frequent itemsets."),
        ("Shopping baskets", "\n7\n\n(a) Find all the rules."),
        ("Here is my homework", "\nThanks in advance"),
    ],
)
@pytest.mark.parametrize("separator", [", ", " "], ids=repr)
def test_short_words_around_baskets_with_no_ids_are_left_out(above, below, separator):
    assert baskets_of(read_text(f"{above}\n{ITEMS.replace(', ', separator)}{below}")) == FOUR


@pytest.mark.parametrize(
    "last", ["ice cream", "figs, 7up", "Figs, kale", "gift baskets", "home page"]
)
def test_a_last_basket_of_new_items_is_kept_in_a_question(last):
    data = read_text(f"{ITEMS}{last}\nFind the frequent itemsets.")
    assert baskets_of(data) == [*FOUR, set(last.split(", "))]


SETS = "".join(f"{{{line}}}\n" for line in ITEMS.splitlines())
PAIRS = ["milk", "tea"], ["jam", "tea"], ["milk", "jam"], ["bread", "tea"], ["jam", "bread"]


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        *product([IDS, NUMBERED, SETS, ITEMS], ["({letter}) {{{0}, {1}}}", "{letter}. {0}, {1}"]),
        *product([IDS, SETS, ITEMS], ["{letter}) {0} -> {1}", "{number}. {{{0}}} → {{{1}}}"]),
        (IDS, "{number}. {{{0}, {1}}}"),
        (IDS, "{0} -> {1}"),
    ],
    ids=lambda it: it[:12],
)
def test_a_longer_list_that_a_question_asks_about_is_not_the_data(text, pattern):
    asked = [pattern.format(*it, letter="abcde"[n], number=n + 1) for n, it in enumerate(PAIRS)]
    assert baskets_of(read_text("\n".join([text + "Which are frequent?", *asked]))) == FOUR


@pytest.mark.parametrize(
    "lead_in", ["Consider the following transactions: ", "已知事务数据库如下："]
)
@pytest.mark.parametrize("text", [IDS, IDS.replace("T", "").replace(":", ".")], ids=["T1:", "1."])
def test_a_first_basket_on_the_line_of_the_lead_in_is_not_dropped(lead_in, text, tmp_path):
    with pytest.raises(UnclearLayoutError, match=r"^Line 1, ") as refusal:
        read_text(lead_in + text)
    choices = by_following_the_advice(lead_in + text, refusal.value, tmp_path)
    assert list(map(baskets_of, choices)) == [FOUR[1:], FOUR]


@pytest.mark.parametrize("title", ["Weather", "Consider the data", "Use the table."])
def test_a_title_above_a_table_with_spaces_is_no_header(title):
    assert read_text(f"{title}\n{TABLE.replace(',', ' ')}") == read_text(TABLE)


@pytest.mark.parametrize("text", ["kind age\nb 45\na 21\na 21", "mark kind n\n1.5 b 2\n2.5 a 3"])
def test_short_cells_with_spaces_are_neither_ids_nor_the_numbers_of_questions(text):
    assert read_text(text) == read_text(text.replace(" ", ","))


def test_names_of_column_groups_are_not_taken_for_the_header(tmp_path):
    text = f"Weather,,Outcome\n{TABLE}"
    with pytest.raises(UnclearLayoutError, match=r"^Line 1, ") as refusal:
        read_text(text)
    assert (
        next(by_following_the_advice(text, refusal.value, tmp_path)).columns
        == read_text(TABLE).columns
    )
    wide = TABLE.replace("\n", ",a\n").replace("play,a", "play,kind")
    assert read_text(f"Club,March,,\n{wide}") == read_text(wide)


def test_a_row_with_a_cell_too_many_does_not_turn_a_table_into_baskets():
    with pytest.raises(InputError, match="line 6 has 4 values"):
        read_text(
            "sky,heat,wind\n" + "sunny,hot,calm\nrainy,cool,gusty\n" * 2 + "rainy,very,cool,calm"
        )


@pytest.mark.parametrize("line", ["rainy,no", "foggy"])
def test_a_short_last_row_of_a_table_is_not_dropped(line):
    with pytest.raises(InputError, match="line 6 has"):
        read_text(TABLE + line)


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (NUMBERED + "40 figs", {"figs"}),
        (IDS + "T5: milk, lumbar support cushion", {"milk", "lumbar support cushion"}),
        (ITEMS + "data cable", {"data cable"}),
        (
            ITEMS + "tea, bag of the best green tea for the pot",
            {"tea", "bag of the best green tea for the pot"},
        ),
    ],
)
def test_a_last_basket_with_new_or_wordy_items_is_kept(text, last):
    assert baskets_of(read_text(text)) == [*FOUR, last]


FILMS = "Up,The Matrix,Alien\nThe Matrix,Heat\nAlien,Up\nHeat,Up,The Matrix,Jaws\n"


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (ITEMS, "cream of mushroom soup"),
        (FILMS, "Exercise 3,Solution 3"),
        (FILMS, "Who Framed Roger Rabbit?"),
        (FILMS, "Eternal Sunshine of the Spotless Mind"),
        ("Item 1,Item 2,Item 3\ntea,bun,jam\ntea,cake,\ncake,bun,tea\n", "soup of the day,,"),
        (TABLE, "Mary Ann Lee,,"),
        (TABLE.replace("rainy,no", "Not sure.,no"), "I skip these questions.,,"),
    ],
    ids=lambda text: text[:12],
)
def test_a_long_name_on_the_last_line_of_a_file_is_data(text, last):
    assert read_text(text + last).row_count == read_text(text).row_count + 1


def test_free_text_in_a_table_loses_no_row():
    text = "day\tcomment\nMon\t\nTue\tWould buy it again!\nWed\tIt has the support of all of us."
    assert read_text(text).row_count == 3


@pytest.mark.parametrize(
    "text",
    [
        "1\tmilk, bread\t3\tmilk, tea\n2\tbread, jam, tea\t4\tjam, milk, bread",
        "TID Items TID Items\nT1 milk,bread T3 milk,tea\nT2 bread,jam,tea T4 jam,milk,bread",
        "Find the rules.\nD = {{milk,bread},{bread,jam,tea},{milk,tea},{jam,milk,bread}}\n[5]",
        "Database D\n" + IDS,
        "Let I = {bread, jam, milk, tea}\n" + SETS,
        "Customer ID Transaction ID Items Bought\n"
        + "".join(f"{n // 2} 00{24 - n} {it}\n" for n, it in enumerate(SETS.splitlines(), 2)),
        "I = {bread, jam, milk, tea}\n" + IDS,
        "7. Market basket\n" + NUMBERED,
        pd.Series([sorted(basket) for basket in FOUR]).to_csv(),
        pd.Series([",".join(sorted(basket)) for basket in FOUR]).to_csv(index=False),
    ],
    ids=lambda text: text[:12],
)
def test_other_shapes_give_the_same_baskets(text):
    assert baskets_of(read_text(text)) == FOUR


@pytest.mark.parametrize(
    "text",
    [
        "a,b,c 3\na,b 1\nb,c 2\na,c 5",
        "a,b,c\t3\na,b\t1\nb,c\t2\na,c\t5",
        "a,b,c,3\na,b,1\nb,c,2\na,c,3",
        "a, b (3)\nb, c, a (1)\na, c (2)",
        "3 {a,b}\n1 {b,c}\n3 {a,c}\n2 {a}",
        "{a,b} x3\n{b,c} x1\n{a,c} x2",
        "T1\nmilk\nbread\nT2\nbread\njam\nT3\nmilk\njam\ntea",
        "TID\nDate\nItems\n" + "".join(f"T{n}\n{n}/2/2020\na, b\n" for n in range(1, 5)),
        "milk\nbread\n\nbread\njam\n\nmilk\njam\ntea",
        "Sales\nBEGIN\na\nb\nEND\nBEGIN\nb\nEND",
        "T1 MONKEY\nT2 DONKEY\nT3 MAKE\nT4 MUCKY",
        "T1: A, B, C\nT2: AC\nT3: B, C",
        "T1 A C D\nT2 B C E\nT3 B E (10)",
        "TID Items TID Items\n1 A, C, D 3 A, B, C, E\n2 B, C, E 4 B, E",
        'stuff\n"a,b"\n"b,c"\n"a,c"\n"a,b"',
        "Ware,Bon\n"
        + "".join(f"{it},N{n}0\n" for it in "abcde" for n in range(6) if (ord(it) + n) % 3),
    ],
    ids=lambda text: text[:12],
)
def test_a_reading_that_can_hardly_be_meant_is_refused_with_choices_that_work(text, tmp_path):
    with pytest.raises(UnclearLayoutError) as refusal:
        read_text(text)
    for data in by_following_the_advice(text, refusal.value, tmp_path):
        assert all(data.filled_in(row) for row in range(data.row_count))


@pytest.mark.parametrize(
    "text",
    [
        "colour\nred\nblue\nred\ngreen",
        'name\n"Smith, Ann"\n"Jones, Bo"\n"Lee, Cy"',
        "Jahr,Stadt\n" + "".join(f"{y},{c}\n" for y in range(2001, 2008) for c in "abcde"[y % 3 :]),
    ],
    ids=lambda text: text[:6],
)
def test_an_honest_table_of_one_column_or_with_a_repeated_year_loads(text):
    data = read_text(text)
    assert (data.reading.layout, data.row_count) == ("table", len(text.splitlines()) - 1)


def test_the_advice_for_a_frame_of_transactions_keeps_the_first():
    baskets = [["tea", "jam"], ["jam", "bun"], ["bun", "tea"]]
    with pytest.raises(UnclearLayoutError) as refusal:
        at.load(pd.DataFrame(baskets))
    advice = str(refusal.value).splitlines()[-1].partition("  or  ")[0]
    assert baskets_of(at.load(pd.DataFrame(baskets), **eval(f"dict({advice})"))) == as_sets(baskets)


@pytest.mark.parametrize("first", ["Half baked ice cream", "Transaction data", "It is so good."])
@pytest.mark.parametrize("gap", ["\n", "\n\n"], ids=["next to it", "set apart"])
def test_a_first_basket_is_no_title_once_the_user_has_said_so(first, gap):
    data = read_text(first + gap + ITEMS, choices=Choices("baskets", header=False))
    assert baskets_of(data) == [{first}, *FOUR]


@pytest.mark.parametrize(
    ("text", "choices", "baskets"),
    [
        (IDS, {"lines": "2, 4"}, [FOUR[1], FOUR[3]]),
        (IDS, {"lines": "3-"}, FOUR[2:]),
        ("Find the rules\n" + ITEMS, {"lines": "1-2"}, [{"Find the rules"}, FOUR[0]]),
        (IDS + "Find the rules", {"lines": "1-5"}, [*FOUR, {"Find the rules"}]),
        ("Kunde Waren\n" + NUMBERED, {"lines": "1-4"}, FOUR[:3]),
        ("Kunde Waren\n" + NUMBERED, {"lines": "1-5", "header": False}, [{"Kunde Waren"}, *FOUR]),
        ("\r\n\r\n" + IDS.replace("\n", "\r\n"), {"lines": "3-4"}, FOUR[:2]),
    ],
)
def test_chosen_lines_are_the_data_whatever_they_say(text, choices, baskets, tmp_path):
    path = tmp_path / "question.txt"
    path.write_bytes(text.encode())
    assert baskets_of(at.load(path, **choices)) == baskets


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("9", "no line 9: the last is line 4"),
        ("3-2", "does not name"),
        ("0", "from 1"),
        (3, "as text"),
    ],
)
def test_wrong_lines_are_named(lines, words, tmp_path):
    with pytest.raises(InputError, match=words):
        at.load(as_file(IDS, tmp_path), lines=lines)


def test_lines_are_chosen_in_a_sheet_and_in_arff_but_not_in_a_list():
    rows = [["Let min_sup = 2."], [], ["TID", "Items"], [1, "a, b"], [2, "b"], ["Find the rules."]]
    found = read_bytes(workbook(S=rows), "book.xlsx")
    assert (baskets_of(found), found.reading.lines) == ([{"a", "b"}, {"b"}], "3-5")
    assert found.reading.stated[0].value == "2"
    assert baskets_of(read_bytes(workbook(S=rows), "b.xlsx", Choices(lines="3-4"))) == [{"a", "b"}]
    arff = "Mine this:\n@relation r\n@attribute a {y,n}\n@data\ny\nn\ny"
    assert read_text(arff, choices=Choices(lines="2-5,7")).columns[0].counts == (2, 0)
    with pytest.raises(InputError, match="your own file"):
        at.load([["a"]], lines="1")


def test_a_long_text_is_judged_by_its_ends_and_an_odd_line_between_is_still_refused(monkeypatch):
    monkeypatch.setattr(sampling, "FIRST_LINES", 10)
    monkeypatch.setattr(sampling, "LAST_LINES", 5)
    rows = "".join(f"T{n}: a, b\n" for n in range(50))
    data = read_text(f"Find the rules.\n{rows}What is the support of a?")
    assert (data.row_count, data.reading.lines) == (50, "2-51")
    with pytest.raises(InputError, match="Line 30, oops"):
        read_text(with_line(rows, 30, "oops"))


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("Let min sup = 60% and min conf = 80%.", "-M 0.6 -C 0.8"),
        ("min_support=2, min_confidence=.7", "--min-count 2 -C 0.7"),
        ("minimum support count 2", "--min-count 2"),
        ("最小置信度为70%", "-C 0.7"),
        ("设最小支持度计数为2，最小置信度阈值是 75％", "--min-count 2 -C 0.75"),
        ("最小支持度和最小置信度分别为40%和70%", "-M 0.4 -C 0.7"),
        ("support threshold s=33.34% and confidence threshold c=60%", "-M 0.3334 -C 0.6"),
        ("with 60% minimum support and 80% confidence", "-M 0.6 -C 0.8"),
        ("the minimum support and confidence are 40% and 70%, respectively", "-M 0.4 -C 0.7"),
        ("a support of at least 2 baskets and a\nconfidence of 50 percent", "--min-count 2 -C 0.5"),
        ("minsup = 0,5", "-M 0.5"),
        ("Min. Support: 2/9", "--min-count 2"),
        ("A rule has confidence 90%. Take a minimum confidence of 60%.", "-C 0.6"),
        ("The minimum confidence and minimum support are 70% and 40%.", "-M 0.4 -C 0.7"),
        ("设最小置信度和最小支持度分别为70%和40%。", "-M 0.4 -C 0.7"),
        ("Find rules with 40% support 70% confidence.", "-M 0.4 -C 0.7"),
        ("min_sup\tmin_conf\n40%\t70%", "-M 0.4 -C 0.7"),
        ("Use min support/confidence = 40%/70%.", "-M 0.4 -C 0.7"),
        ("support (minsup) and confidence (minconf) are 40% and 70%", "-M 0.4 -C 0.7"),
        ("minimum support (min_sup) = 2", "--min-count 2"),
        ("Let support and confidence both be 50%.", "-M 0.5 -C 0.5"),
        ("Give each rule's support\nmin_conf = 70%", "-C 0.7"),
        ("假设minsup=60%且minconf=80%", "-M 0.6 -C 0.8"),
        ("A rule has support 60%. Find all for a support threshold of 40%.", "-M 0.4"),
        ("support >= 2", "--min-count 2"),
        ("support > 2", ""),
        ("Find the support (2 marks)", ""),
        ("1. Compute the support\n2. Compute the confidence\n3. Explain", ""),
        ("Count the support of 2-itemsets", ""),
    ],
)
def test_stated_thresholds_are_read(words, flags):
    assert " ".join(it.as_flag(rows=9) for it in stated_in(words.splitlines())) == flags


@pytest.mark.parametrize("separator", [",", ", ", "\t"], ids=repr)
@pytest.mark.parametrize(
    "header",
    [
        ["Question 1", "Question 2"],
        ["Quiz (10 points)", "Apriori"],
        ["Do you support the new rules?", "Would you like more of them?"],
        ["Region", "Sales"],
    ],
    ids=lambda header: header[0],
)
def test_a_header_may_have_the_words_of_a_question(header, separator):
    for rows in ["yes,no", "no,no", "yes,yes"], ["1.5,20", "2.5,31", "3.5,47"]:
        text = "\n".join([separator.join(header), *(row.replace(",", separator) for row in rows)])
        assert [column.name for column in read_text(text).columns] == header
