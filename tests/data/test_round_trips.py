"""Data comes back the same from ARFF, CSV, a link and the editor."""

import base64
import csv
import io
import json
import random
import zlib
from array import array

import pytest

from apriori_trace.data.codes import MISSING
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.edit import from_grid, to_grid
from apriori_trace.data.formats.packed import pack, unpack
from apriori_trace.data.formats.write import spreadsheet_csv, to_arff
from apriori_trace.data.load import load, read_bytes, read_text
from apriori_trace.errors import InputError

AWKWARD = "ab ,;'\"%{}\\?@\n\t茶é，"
KINDS = """@relation r
@attribute tea {y,unused,n}
@attribute cups numeric
@attribute memo string
@attribute day date yyyy-MM-dd
@data
n,2.5,'first visit',2020-01-02
?,1,茶,?
"""
RELEASED_LINK = (
    "1eJw9jtENAiEMhlcxfS4GSBzjJiA8kAOVROBCweR2cB5ncgxbjfap_f4vbR3QtW2AzsFIARBqK7mGGxPYeZx1UorCw"
    "aOzqIxHkBbWuZHwWVLPq_iGR3s8SWpQ_7ySSuOARs_1Ito5dxqHe6Y8mL8eT9E0_hfHIIdjGElsq61W2ihtv9rngZ1"
    "LLYuKEbz3b_r5OGk"
)


def words(rng, count, frame):
    drawn = ("".join(rng.choices(AWKWARD, k=rng.randint(0, 4))) for _ in range(count))
    return tuple(dict.fromkeys(frame.format(word) for word in drawn))


def random_data(seed, label_frame="{}", name_frame="{}"):
    rng = random.Random(seed)
    row_count, columns = rng.randint(1, 12), []
    for name in words(rng, rng.randint(2, 5), name_frame):
        labels = words(rng, rng.choice([1, 3, 400]), label_frame)
        codes = array("i", (rng.randrange(MISSING, len(labels)) for _ in range(row_count)))
        columns.append(Column(name, labels, codes))
    return Dataset("random", tuple(columns), row_count)


@pytest.mark.parametrize("seed", range(40))
def test_arff_reads_back_the_same(seed):
    data = random_data(seed)
    again = read_bytes(to_arff(data).encode(), data.name)
    assert (again, again.fingerprint) == (data, data.fingerprint)


@pytest.mark.parametrize("seed", range(40))
def test_csv_reads_back_the_same_cells(seed):
    data = random_data(seed, label_frame="x{}x", name_frame="h{}h")
    header, rows = to_grid(data)
    csv.writer(text := io.StringIO()).writerows([header, *([c or "?" for c in r] for r in rows)])
    again = read_bytes(text.getvalue().encode(), "random.csv")
    assert to_grid(again) == to_grid(data)


@pytest.mark.parametrize("seed", range(20))
def test_link_unpacks_to_the_same(seed):
    assert unpack(pack(random_data(seed))) == random_data(seed)


@pytest.mark.parametrize("seed", range(20))
def test_untouched_grid_gives_the_same_table_or_baskets(seed):
    table = random_data(seed, label_frame="{}x", name_frame="h{}")
    baskets = load(column.labels[:3] for column in table.columns)
    assert from_grid(*to_grid(table), baskets=False, like=table) == table
    assert from_grid(*to_grid(baskets), baskets=True, like=baskets) == baskets


@pytest.mark.parametrize("seed", range(10))
def test_covers_and_counts_agree_with_the_codes(seed):
    for column in random_data(seed).columns:
        for label, count in enumerate(column.counts):
            rows = [row for row, code in enumerate(column.codes) if code == label]
            assert (column.cover(label), count) == (sum(1 << row for row in rows), len(rows))


def test_kinds_and_unused_labels_survive():
    data = read_text(KINDS)
    assert read_text(to_arff(data)) == unpack(pack(data)) == data
    assert from_grid(*to_grid(data), baskets=False, like=data) == data


def test_a_released_link_opens_for_ever():
    assert unpack(RELEASED_LINK) == read_text(KINDS, "shop")


def test_big_data_gets_no_link():
    assert pack(load([str(row * row % 1999), "tea"] for row in range(2000))) is None


def test_a_link_cut_short_anywhere_is_refused():
    for length in range(len(RELEASED_LINK)):
        with pytest.raises(InputError, match="damaged"):
            unpack(RELEASED_LINK[:length])


@pytest.mark.parametrize(
    "columns",
    [
        [],
        [["a", "nominal", ["y"], [1], ""]],
        [["a", "nominal", ["y", "y"], [0], ""]],
        [["a", "nominal", [7], [0], ""]],
        [["a", "numeric", ["y"], [0], ""]],
        [["a", "other", ["y"], [0], ""]],
        [["a", "nominal", ["y"], [0], ""], ["b", "nominal", ["y"], [0, 0], ""]],
        [["a", "nominal", ["y"], [0] * 1_000_001, ""]],
        [["a", "nominal", ["y" * 30_000_000], [0], ""]],
    ],
)
def test_a_link_with_unsound_or_too_much_data_is_refused(columns):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(["name", columns]).encode()))
    with pytest.raises(InputError):
        unpack("1" + packed.decode())


def test_an_edit_keeps_the_order_of_labels_and_drops_one_that_was_corrected():
    like = read_text("sky,n\nsuny,1\nrainy,2\nfoggy,2")
    rows = [["sunny", "1"], ["foggy", "2"], ["rainy", ""]]
    data = from_grid(["weather", "n"], rows, baskets=False, like=like)
    assert [column.labels for column in data.columns] == [("rainy", "foggy", "sunny"), ("1", "2")]


def test_an_edit_keeps_the_order_of_items_and_an_emptied_basket_but_no_corrected_item():
    like = load([["jma", "tea"]])
    data = from_grid(["items"], [["tea, jam"], [""]], baskets=True, like=like)
    assert ([column.name for column in data.columns], data.row_count) == (["tea", "jam"], 2)


def test_a_word_typed_into_a_numeric_column_is_refused():
    with pytest.raises(InputError, match="two in row 2 is not a number"):
        from_grid(["cups"], [["1"], ["two"]], baskets=False, like=read_text(KINDS))


def test_spreadsheet_download_runs_no_formula_and_keeps_numbers():
    content = spreadsheet_csv([["=1+1", "@x", " -a", "-0.5", -0.5, "茶", None]])
    assert content == "\ufeff'=1+1,'@x,' -a,-0.5,-0.5,茶,\r\n".encode()
