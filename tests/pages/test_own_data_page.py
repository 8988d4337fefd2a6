"""The data page, through the function that answers the player."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl, urlencode

import pytest

from apriori_trace.answer import answer, take_file
from apriori_trace.state.uploads import Uploads
from tests.support import MONKEY


class User:
    def __init__(self, text, name="pasted", settings=""):
        self.uploads, self.settings, self.place = Uploads(), settings, "page=data"
        self.send(
            file=name, sum=json.loads(take_file(self.uploads.token, name, text.encode()).content)
        )

    def send(self, **fields):
        place = urlencode(dict(parse_qsl(self.place)) | fields)
        asked = {"settings": self.settings, "place": place, "token": self.uploads.token}
        [self.slide] = json.loads(answer("slides", json.dumps(asked).encode()).content)
        self.settings, self.place = self.slide["settings"], self.slide["place"]
        self.html = unescape(self.slide["html"])
        return self

    def marks(self):
        return re.findall(r'<div class="(\w+)" data-line="\d', self.html)

    def run(self):
        return {name: value for name, value in parse_qsl(self.settings) if name != "rows"}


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
        ("", "", {"options": "-C 0.7", "min_count": "2"}),
    ],
)
def test_thresholds_are_taken_as_a_sheet_states_them(support, confidence, run):
    user = User(MONKEY).send(support=support, confidence=confidence, do="steps")
    assert (user.slide["step"], user.run()) == ("prepare", run | {"edition": "textbook"})


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"support": "60"}, "For a percentage, write 60%"),
        ({"support": "2.5"}, "is not a minimum support"),
        ({"support": "0"}, "is not a minimum support"),
        ({"support": "lots"}, "is not a minimum support"),
        ({"confidence": "120%"}, "is not a minimum confidence"),
        ({"megabytes": "101"}, "100 MB"),
        ({"source": "repair=7"}, "damaged"),
    ],
)
def test_bad_input_gets_one_message_and_starts_nothing(fields, words):
    user = User(MONKEY).send(do="steps", **fields)
    assert (user.slide["page"], user.settings, user.html.count('<p class="dropped">')) == (
        "data",
        "",
        1,
    )
    assert words in user.html


def test_wekas_way_keeps_the_users_options_and_turns_a_count_into_a_share():
    user = User(MONKEY, settings="options=-N+5&edition=3.6.0").send(support="3", do="steps")
    assert user.run() == {"options": "-N 5 -M 0.6", "edition": "3.6.0"}


def test_a_column_of_few_numbers_is_cut_into_bins():
    user = User("age,pet\n1,cat\n2,cat\n8,dog\n9,dog\n1,dog", "pets.csv")
    assert "(5-inf)" in user.send(column="0", bins="2", do="cut").html
    assert "into 2 bins" in user.html


def test_a_repair_that_fails_is_not_made_and_a_column_can_be_ticked_again():
    user = User("age,pet\n1,cat\n2,cat\n8,dog\n9,dog\n1,dog", "pets.csv")
    assert "number of bins" in user.send(column="0", bins="0", do="cut").html
    assert "Keep at least one" in user.send(keep="none").html
    assert "columns: 1" in user.send(keep="1").html
    assert "columns: 2" in user.send(keep="0,1").html and "repair" not in user.place


def test_the_header_and_the_separator_are_overruled():
    user = User("a;b,c\nd;e,f\nd;g,f", "t.csv").send(layout="table")
    assert "rows: 3" in user.send(header="no").html
    assert ">a;b<" in user.send(separator="comma").html


QUESTION = (
    "Let min_sup = 60% and min_conf = 80%.\nTID Items\nT1 a, b\nT2 a, c\nT3 b, a\nFind the rules."
)


def test_a_click_changes_a_line_and_another_changes_it_back():
    user = User(QUESTION)
    assert user.marks() == ["out", "header", "basket", "basket", "basket", "out"]
    assert user.send(do="line-4").marks() == ["out", "header", "basket", "out", "basket", "out"]
    assert "baskets: 2" in user.html
    assert "baskets: 3" in user.send(do="line-4").html
    assert user.send(do="line-6").marks()[-1] == "basket" and "baskets: 4" in user.html


def test_a_header_becomes_a_basket_and_a_basket_the_header():
    user = User(QUESTION).send(do="line-2")
    assert user.marks()[1] == "basket" and "baskets: 4" in user.html
    assert user.send(do="header").marks()[1] == "header" and "baskets: 3" in user.html


def test_an_odd_line_is_marked_and_one_click_leaves_it_out():
    user = User("T1: a, b\nPage 2\nT2: a, c\nT3: b")
    assert user.marks() == ["data", "doubtful", "data", "data"]
    assert "lines=" not in re.sub("<[^>]*>", "", user.html)
    assert user.send(do="line-2").marks() == ["basket", "out", "basket", "basket"]


def test_a_row_that_does_not_fit_can_be_left_out_though_the_table_was_refused():
    user = User("sky,play\nsun,no\nsun,no\nrain\nrain,yes\nsun,yes", "t.csv")
    assert "select the line" in user.html
    assert "rows: 4" in user.send(do="line-4").html


def test_a_files_link_records_its_lines_and_its_spellings():
    user = User("Tea, jam\ntea, bun\ntea\njam, bun, tea", "shop.csv").send(do="line-2")
    assert "items: 3" in user.html and "items: 4" in user.send(spellings="exact").html
    run = user.send(do="steps").run()
    assert (run["lines"], run["exact_spellings"]) == ("1,3-4", "true")
    assert User("a, b\nb", "shop.csv").send(do="steps").run()["exact_spellings"] == "false"


@pytest.mark.parametrize("name", ["pasted", "question.txt"])
def test_stated_thresholds_fill_the_form_until_the_user_types_others(name):
    user = User(QUESTION, name)
    assert 'value="60%"' in user.html and "from your text: “<b>min_conf = 80%</b>" in user.html
    assert "support=60%25&confidence=80%25" in user.slide["sharedPlace"]
    assert user.send(support="2").html.count("from your text") == 1
    run = user.send(do="steps").run()
    assert (run["min_count"], run["options"], run["edition"]) == ("2", "-C 0.8", "textbook")


def test_a_marked_line_stays_text():
    assert "<img" not in User("<img src=x> is a title:\n" + QUESTION).slide["html"]


def test_a_file_is_held_only_for_a_user_who_is_known():
    assert take_file("a stranger", "a.csv", b"a,b").status == 409
