"""Where Weka would crash, never stop or print nonsense, one line says what to change."""

import pytest

from apriori_trace.data.load import read_text
from apriori_trace.errors import InputError
from apriori_trace.text import LANGUAGES
from tests.support import mined


def table(*rows):
    return read_text("@relation r\n@attribute a {x}\n@attribute b {y}\n@data\n" + "\n".join(rows))


@pytest.mark.parametrize(
    ("flags", "edition", "key", "named"),
    [
        ("-N 0", "3.8", "out_of_range", "-N"),
        ("-N 2147483648", "3.8", "out_of_range", "-N"),
        ("-T -1", "3.8", "out_of_range", "-T"),
        ("-T 4", "3.8", "out_of_range", "-T"),
        ("-D 0", "3.8", "out_of_range", "-D"),
        ("-D 0.00009", "3.8", "out_of_range", "-D"),
        ("-D 1.01", "3.8", "out_of_range", "-D"),
        ("-D nan", "3.8", "out_of_range", "-D"),
        ("-M -0.1", "3.8", "out_of_range", "-M"),
        ("-M 10", "3.8", "out_of_range", "-M"),
        ("-U -0.1", "3.8", "out_of_range", "-U"),
        ("-U 1.1", "3.8", "out_of_range", "-U"),
        ("-S -0.5", "3.8", "out_of_range", "-S"),
        ("-S 5", "3.8", "out_of_range", "-S"),
        ("-C 90", "3.8", "confidence_above_one", "-C"),
        ("-T 1 -C inf", "3.8", "not_a_number", "-C"),
        ("-B ,", "3.8", "delimiters", "-B"),
        ("-B ,,,", "3.8", "delimiters", "-B"),
        ("-B ''", "3.8", "delimiters", "-B"),
        ("-A -T 1", "3.8", "class_needs_confidence", "-T"),
        ("-A -c 0", "3.8", "class_index", "-c"),
        ("-A -c 6", "3.8", "class_index", "-c"),
        ("-A -S 0.05", "3.6.0", "class_with_significance", "-S"),
        ("-Z", "3.6.0", "not_in_edition", "-Z"),
        ("-B ,;", "3.6.0", "not_in_edition", "-B"),
        ("-M 0.01 -D 1", "3.6.0", "needs_no_rows", "-M"),
    ],
)
def test_options_are_refused_in_one_line_that_names_the_flag(flags, edition, key, named):
    with pytest.raises(InputError) as refusal:
        mined(options=flags, edition=edition)
    assert refusal.value.message.key == f"options.{key}"
    for line in map(refusal.value.explain, LANGUAGES):
        assert named in line and "\n" not in line


@pytest.mark.parametrize(
    "flags",
    ["-N 1", "-D 0.0001", "-M 0", "-M 1", "-U 0", "-S 0", "-S 1", "-C 1", "-T 1 -C 2", "-c 6"],
)
def test_values_on_the_edge_are_taken(flags):
    assert mined(options=flags).cycles


def test_the_support_advised_in_place_of_no_rows_needs_one_row():
    with pytest.raises(InputError) as refusal:
        mined(options="-M 0 -D 1", edition="3.6.0")
    lowest = refusal.value.message.values["lowest"]
    assert mined(options=f"-M {lowest} -D 1", edition="3.6.0").last.needed == 1


def test_a_bound_of_no_rows_is_taken_if_no_cycle_reaches_it():
    assert len(mined(options="-M 0", edition="3.6.0").rules) == 10


def test_a_weight_other_than_one_is_refused():
    assert table("x,y,{1}").row_count == 1
    with pytest.raises(InputError, match="weight"):
        table("x,y,{2}")


@pytest.mark.parametrize(
    ("rows", "flags", "key"),
    [([], "", "data.no_rows"), ([], "-R", "data.no_rows"), (["?,?"], "-R", "options.nothing_left")],
)
def test_data_with_nothing_to_mine_is_refused(rows, flags, key):
    with pytest.raises(InputError) as refusal:
        mined(table(*rows), flags)
    assert refusal.value.message.key == key


def test_numeric_columns_are_refused_by_name():
    with pytest.raises(InputError, match=r"temperature.*humidity"):
        mined("weather.numeric")
