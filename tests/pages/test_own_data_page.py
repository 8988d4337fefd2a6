"""The data page, through the function that answers the player."""

import json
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


def test_a_file_is_held_only_for_a_user_who_is_known():
    assert take_file("a stranger", "a.csv", b"a,b").status == 409
