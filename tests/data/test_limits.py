import io
import zipfile

import pytest

from apriori_trace.data.limits import (
    MAX_ATTRIBUTES,
    MAX_BYTES,
    MAX_LABELS,
    MAX_ROWS,
    check_minable,
)
from apriori_trace.data.load import load, read_bytes, read_text
from apriori_trace.errors import InputError


def numbered(pattern, count, between=""):
    return between.join(pattern.format(number) for number in range(count))


def test_too_many_bytes_are_refused():
    with pytest.raises(InputError, match="25 MB"):
        read_bytes(b"a" * (MAX_BYTES + 1), "big.csv")


def test_an_endless_line_is_refused_before_it_is_split():
    with pytest.raises(InputError, match="Line 2 reaches the limit"):
        read_text("a\n" + "b," * 600_000)


def test_a_workbook_is_measured_unpacked():
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (MAX_BYTES + 1))
    with pytest.raises(InputError, match=r"Unpacked.*25 MB"):
        read_bytes(content.getvalue(), "big.xlsx")


@pytest.mark.parametrize(
    ("header", "row"), [("a\n", "y\n"), ("@relation r\n@attribute a {y}\n@data\n", "{}\n")]
)
def test_the_limit_of_rows_is_exact(header, row):
    assert read_text(header + row * MAX_ROWS).row_count == MAX_ROWS
    with pytest.raises(InputError, match="200,000 rows"):
        read_text(header + row * (MAX_ROWS + 1))


@pytest.mark.parametrize(
    "write",
    [
        lambda count: numbered("@attribute a{} numeric\n", count) + "@data\n",
        lambda count: numbered("a{}", count, ","),
        lambda count: "order,item\n" + numbered("1,a{}\n", count),
    ],
)
def test_the_limit_of_attributes_is_exact(write):
    assert len(read_text(write(MAX_ATTRIBUTES)).columns) == MAX_ATTRIBUTES
    with pytest.raises(InputError, match="2,000 attributes"):
        read_text(write(MAX_ATTRIBUTES + 1))


def test_too_many_labels_load_and_are_refused_before_any_bitset():
    data = read_text("name,tea\n" + numbered("n{},y\n", MAX_LABELS))
    check_minable(data, [0])
    with pytest.raises(InputError, match=r"10,001 labels.*biggest is name"):
        check_minable(data, [0, 1])
    assert "covers" not in vars(data.columns[0])


def test_only_the_columns_to_mine_must_be_nominal():
    data = load("weather.numeric")
    check_minable(data, [0, 3, 4])
    with pytest.raises(InputError, match=r"temperature \(numeric\) is not nominal.*bins"):
        check_minable(data, [0, 1])


def test_data_without_rows_cannot_be_mined():
    with pytest.raises(InputError, match="no rows"):
        check_minable(read_text("a,b"), [0, 1])


def test_long_text_is_clipped_in_a_message():
    with pytest.raises(InputError, match="x…") as refusal:
        read_text("@attribute a {y}\n@data\n" + "x" * 10_000)
    assert len(str(refusal.value)) < 400
