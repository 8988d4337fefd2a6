"""The data page, through the function that answers the player."""

import re
from urllib.parse import parse_qsl

import pytest

from apriori_trace.answer import take_file
from tests.pages.visitor import Visitor
from tests.support import MONKEY

GO = "step=prepare"
PETS = "age,pet\n1,cat\n2,cat\n8,dog\n9,dog\n1,dog"


def pasting(text, name="pasted", settings=""):
    return Visitor(settings).bring(text, name)


@pytest.mark.parametrize(
    ("support", "confidence", "run"),
    [
        ("2", "70%", {"options": "-C 0.7", "min_count": "2"}),
        ("1", "1", {"options": "-C 1", "min_count": "1"}),
        ("40%", "0.8", {"options": "-C 0.8 -M 0.4"}),
        (" ０.４ ", "80", {"options": "-C 0.8 -M 0.4"}),
        ("0,4", "８０％", {"options": "-C 0.8 -M 0.4"}),
        ("3/5", "1/2", {"options": "-C 0.5 -M 0.6"}),
        ("1%", "1%", {"options": "-C 0.01 -M 0.01"}),
        ("", "", {}),
    ],
)
def test_thresholds_are_taken_as_a_sheet_states_them(support, confidence, run):
    user = pasting(MONKEY).send(GO, support=support, min_metric=confidence)
    assert (user.slide["step"], user.run()) == ("prepare", run | {"edition": "textbook"})


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"support": "60"}, "For a percentage, write 60%"),
        ({"support": "2.5"}, "is not a minimum support"),
        ({"support": "0"}, "is not a minimum support"),
        ({"support": "lots"}, "is not a minimum support"),
        ({"min_metric": "120%"}, "is not a minimum confidence"),
        ({"megabytes": "101"}, "100 MB"),
        ({"source": "repair=7"}, "damaged"),
    ],
)
def test_bad_input_gets_one_message_and_starts_nothing(fields, words):
    assert words in pasting(MONKEY).send(GO, **fields).refusal


def test_a_paste_is_homework_and_is_the_data_of_every_page_at_once():
    user = pasting(MONKEY)
    assert user.run() == {"options": "-C 0.7", "min_count": "2", "edition": "textbook"}
    assert "these 5 rows" in user.send("page=steps").html
    assert "rows=" in user.settings and "typed=1" in user.source


def test_data_that_cannot_be_mined_leads_to_the_data_page_and_keeps_the_options():
    user = Visitor(place="page=settings").send(source="data=weather.numeric")
    user.send(edition="textbook").send(scheme="--min-count 3 -C 0.8").send("step=c1/k2")
    assert user.slide["page"] == "data" and "Apply one of the repairs" in user.html
    assert user.send("page=learn").slide["page"] == "learn"
    mended = re.search(r'data-change="(mended=[^"]*)"', user.send("page=data").html)[1]
    run = user.send(**dict(parse_qsl(mended))).send("step=c1/k2").run()
    assert (user.slide["step"], run["min_count"], run["options"]) == ("c1/k2", "3", "-C 0.8")


def test_wekas_way_keeps_the_users_options_and_turns_a_count_into_a_share():
    user = pasting(MONKEY, settings="options=-N+5&edition=3.6.0").send(GO, support="3")
    assert user.run() == {"options": "-N 5 -M 0.6", "edition": "3.6.0"}


def test_a_column_of_few_numbers_is_cut_into_bins():
    user = pasting(PETS, "pets.csv")
    assert "(5-inf)" in user.send(column="0", bins="2").html
    assert "into 2 bins" in user.html


def test_a_repair_that_fails_is_not_made_and_a_column_can_be_ticked_again():
    user = pasting(PETS, "pets.csv")
    assert "number of bins" in user.send(column="0", bins="0").refusal
    assert "Keep at least one" in user.send(keep="none").refusal
    assert "columns: 1" in user.send(keep="1").html
    assert "columns: 2" in user.send(keep="0,1").html and "repair" not in user.source


def test_the_header_and_the_separator_are_overruled():
    user = pasting("a;b,c\nd;e,f\nd;g,f", "t.csv").send(layout="table")
    assert "rows: 3" in user.send(header="no").html
    assert ">a;b<" in user.send(separator="comma").html


QUESTION = (
    "Let min_sup = 60% and min_conf = 80%.\nTID Items\nT1 a, b\nT2 a, c\nT3 b, a\nFind the rules."
)


def test_a_click_changes_a_line_and_another_changes_it_back():
    user = pasting(QUESTION)
    assert user.marks() == ["out", "header", "basket", "basket", "basket", "out"]
    assert user.send(line=4).marks() == ["out", "header", "basket", "out", "basket", "out"]
    assert "baskets: 2" in user.html
    assert "baskets: 3" in user.send(line=4).html
    assert user.send(line=6).marks()[-1] == "basket" and "baskets: 4" in user.html


def test_a_header_becomes_a_basket_and_a_basket_the_header():
    user = pasting(QUESTION).send(line=2)
    assert user.marks()[1] == "basket" and "baskets: 4" in user.html
    assert user.send(make_header=1).marks()[1] == "header" and "baskets: 3" in user.html


def test_an_odd_line_is_marked_and_one_click_leaves_it_out():
    user = pasting("T1: a, b\nPage 2\nT2: a, c\nT3: b")
    assert user.marks() == ["data", "doubtful", "data", "data"]
    assert "lines=" not in re.sub("<[^>]*>", "", user.html)
    assert user.send(line=2).marks() == ["basket", "out", "basket", "basket"]


def test_a_row_that_does_not_fit_can_be_left_out_though_the_table_was_refused():
    user = pasting("sky,play\nsun,no\nsun,no\nrain\nrain,yes\nsun,yes", "t.csv")
    assert "select the line" in user.html
    assert "rows: 4" in user.send(line=4).html


def test_a_files_link_records_its_lines_and_its_spellings():
    user = pasting("Tea, jam\ntea, bun\ntea\njam, bun, tea", "shop.csv").send(line=2)
    assert "items: 3" in user.html and "items: 4" in user.send(spellings="exact").html
    run = user.send(GO).run()
    assert (run["lines"], run["exact_spellings"]) == ("1,3-4", "true")
    assert pasting("a, b\nb", "shop.csv").send(GO).run()["exact_spellings"] == "false"


@pytest.mark.parametrize("name", ["pasted", "question.txt"])
def test_stated_thresholds_fill_the_form_until_the_user_types_others(name):
    user = pasting(QUESTION, name)
    assert 'value="60%"' in user.html and "from your text: “<b>min_conf = 80%</b>" in user.html
    assert user.run()["options"] == "-C 0.8 -M 0.6"
    assert user.send(support="2").html.count("from your text") == 1
    assert "but your text says “<b>min_sup = 60%</b>" in user.html
    run = user.send(GO).run()
    assert (run["min_count"], run["options"], run["edition"]) == ("2", "-C 0.8", "textbook")


def test_typing_on_keeps_the_lines_and_the_thresholds_that_the_user_has_chosen():
    user = pasting(QUESTION).send(line=4).send(support="2")
    user.retype("Question 3.\n" + QUESTION.replace("T3 b, a", "T3 b, a\nT4 c"))
    assert user.marks() == ["out", "out", "header", "basket", "out", "basket", "basket", "out"]
    assert user.run()["min_count"] == "2"
    assert user.retype(QUESTION.replace("60%", "40%")).run()["options"] == "-C 0.8 -M 0.4"


def test_typing_on_keeps_the_repairs():
    user = pasting(PETS).send(column="0", bins="2").retype(PETS + "\n9,cat")
    assert "into 2 bins" in user.html and "rows: 6" in user.html


def test_a_stated_number_that_is_more_than_the_rows_is_a_percentage():
    assert pasting(QUESTION.replace("60%", "60")).run()["options"] == "-C 0.8 -M 0.6"


@pytest.mark.parametrize("settings", ["", "options=-N+5"])
@pytest.mark.parametrize(
    "text", [PETS, QUESTION, "@relation r\n@attribute a {x}\n@data\n?\nx", "min_sup = 2\n{a}\n{}"]
)
def test_every_page_answers_at_every_letter_of_a_text(text, settings):
    user = pasting(text[0], settings=settings)
    for length in range(2, len(text) + 1):
        assert user.send("page=data").retype(text[:length]).slide["ownData"]["name"] == "pasted"
        for page in "start", "learn", "settings":
            assert user.send(f"page={page}").slide["page"] == page
        for page in "steps", "results", "practice":
            assert user.send(f"page={page}").refusal or user.slide["page"] in (page, "data")


def test_a_marked_line_stays_text():
    assert "<img" not in pasting("<img src=x> is a title:\n" + QUESTION).slide["html"]


def test_a_file_is_held_only_for_a_user_who_is_known():
    assert take_file("a stranger", "a.csv", b"a,b").status == 409


def test_a_change_after_a_damaged_link_is_made_to_the_defaults():
    user = Visitor("options=-N+x", GO)
    assert "whole number" in user.refusal
    assert user.send(num_rules="5").settings == "options=-N+5"
