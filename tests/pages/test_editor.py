import json
from random import Random

import pytest

from apriori_trace.data.load import bundled
from apriori_trace.errors import InputError
from apriori_trace.pages.editor import cells_of
from apriori_trace.pages.practice.generator import SIZES, new_exercise
from apriori_trace.state.settings import Settings, is_exercise
from tests.pages.visitor import Visitor


def edit(user, change, name=""):
    data = user.uploads.open(Settings.parse(user.source).source)
    cells = json.loads(cells_of(data))
    change(cells)
    return user.send(cells=json.dumps({**cells, "name": name}))


def add_row(*row):
    return lambda cells: cells["rows"].append(row)


def test_bundled_data_gets_a_new_name_once_and_the_step_stays():
    user = Visitor("data=han-kamber", "step=c1/k1/delete/0.0")
    assert user.slide["ownData"] is None
    edit(edit(user, add_row("beer, cola")), add_row("I1"))
    kept = user.slide["ownData"]
    assert (kept["name"], kept["rows"], kept["first"]) == ("han-kamber-edited", 11, "I1, I2, I5…")
    assert user.slide["step"] == "c1/k1/delete/0.0" and "is in 7 rows" in user.html


def test_a_paste_keeps_its_name_and_a_file_does_not():
    for name, after in ("pasted", "pasted"), ("shop.csv", "shop.csv-edited"):
        user = Visitor().bring("a, b\na\nb, a, c", name).send("step=prepare")
        assert edit(user, add_row("c")).slide["ownData"]["name"] == after


def test_a_column_that_has_no_name_or_no_values_yet_can_be_filled_in():
    def add_column(cells):
        cells["header"].append("")
        for row in cells["rows"]:
            row.append("")

    def fill_in(cells):
        cells["header"][-1], cells["rows"][0][-1] = "mood", "glad"

    user = edit(Visitor(place="step=prepare"), add_column)
    assert user.refusal is None
    assert "glad" in edit(user, fill_in).html and "mood" in user.html


def test_an_edit_that_is_too_large_for_a_link_is_a_file_that_can_be_edited_again():
    rng, user = Random(0), Visitor("options=-M+0.9", "step=prepare")
    rows = [[f"v{rng.randrange(9)}" for _ in range(10)] for _ in range(999)]
    edit(user, lambda cells: cells.update(header=list("abcdefghij"), rows=rows), name="typed")
    first = user.slide["ownData"]["digest"]
    kept = edit(user, add_row(*rows[0])).slide["ownData"]
    assert (kept["name"], kept["rows"]) == ("typed", 1000) and kept["digest"] not in (
        "",
        first,
    )


@pytest.mark.parametrize("cells", ["", "7", '{"header":7,"rows":[],"name":""}', '{"rows":[[1]]}'])
def test_damaged_cells_are_refused(cells):
    assert Visitor(place="step=prepare").send(cells=cells).refusal


def test_large_data_is_not_offered_to_the_editor(monkeypatch):
    monkeypatch.setattr("apriori_trace.pages.editor.MOST_CELLS", 69)
    with pytest.raises(InputError, match="up to 69 cells"):
        cells_of(bundled("weather.nominal"))


@pytest.mark.parametrize("size", SIZES)
def test_an_exercise_of_any_size_is_not_the_users_own_data_until_it_is_edited(size):
    assert is_exercise(new_exercise(7, size).setup.data)
    lent = Visitor(place=f"page=practice&new=1&seed=7&size={size}").slide["lends"]
    user = Visitor(lent, "step=prepare")
    assert user.slide["ownData"] is None
    assert edit(user, add_row("A")).slide["ownData"]["name"].endswith("-edited")


@pytest.mark.parametrize("header", [["column2", "column2"], ["column2", ""]])
def test_a_repeated_heading_is_refused_without_advice_that_is_meant_for_a_file(header):
    user = edit(Visitor(place="step=prepare"), lambda it: it.update(header=header, rows=[[*"xy"]]))
    assert user.refusal.endswith("more than once. Give each column its own name.")
