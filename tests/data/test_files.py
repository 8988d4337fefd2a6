"""Each file in files/ stands for a kind of file that students bring."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from apriori_trace.data.choices import LAYOUTS, Choices
from apriori_trace.data.load import BUNDLED, bundled, load, read_bytes
from apriori_trace.data.minable import check_minable
from apriori_trace.data.repairs.suggestions import suggest
from apriori_trace.errors import InputError
from apriori_trace.text import LANGUAGES, say

FILES = Path(__file__).parent / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text("utf-8"))
REFUSED = [name for name in EXPECTED if "refuse" in EXPECTED[name]]
READ = [name for name in EXPECTED if name not in REFUSED]
SPLINTERS = [*(bytes([byte]) for byte in b",;\t\n\r \"'{}%?@\\\0\xff0-:|"), b"", b"1e999", b"@data"]


@pytest.mark.parametrize("name", READ)
def test_file_gives_its_rows_labels_and_counts(name):
    data, expected = load(FILES / name), EXPECTED[name]
    counts = {
        f"{column.name}={label}": count
        for column in data.columns
        for label, count in zip(column.labels, column.counts, strict=True)
    }
    assert (data.name, data.row_count, counts) == (name, expected["rows"], expected["counts"])
    assert [[column.name, list(column.labels)] for column in data.columns] == expected["attributes"]
    assert data.reading.layout == expected.get("layout", None if name[0] == "a" else "table")


@pytest.mark.parametrize("name", REFUSED)
def test_refusal_names_the_cause_and_the_place(name):
    with pytest.raises(InputError) as refusal:
        data = load(FILES / name)
        check_minable(data, range(len(data.columns)))
    assert [words for words in EXPECTED[name]["refuse"] if words not in str(refusal.value)] == []


def mutated(content, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(content) + 1)
        piece = rng.choice([*SPLINTERS, content[rng.randrange(start + 1) : start]])
        content = content[:start] + piece + content[start + rng.choice([0, 1, 1, 5, 50]) :]
    return content


@pytest.mark.parametrize("name", EXPECTED)
def test_mutated_file_gives_sound_data_or_an_input_error(name):
    rng = random.Random(name)
    for _ in range(60):
        content = mutated((FILES / name).read_bytes(), rng)
        try:
            data = read_bytes(content, name, Choices(rng.choice([None, None, None, *LAYOUTS])))
        except InputError as error:
            messages = [error.message]
        else:
            assert {len(column.cells()) for column in data.columns} == {data.row_count}
            messages = [*data.reading.notes, *(found.reason for found in suggest(data))]
        assert all(say(message, lang) for message in messages for lang in LANGUAGES)


def test_bundled_data_loads_by_name_with_the_weather_first():
    assert BUNDLED[0] == "weather.nominal"
    assert [load(name).name for name in BUNDLED] == list(BUNDLED)


def test_a_bundled_name_is_never_a_path():
    with pytest.raises(InputError, match="no bundled data set"):
        bundled("../tests/data/files/a09_bom")


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        (FILES / "absent.csv", {}, "There is no file"),
        (FILES, {}, "not a folder"),
        (7, {}, "of type int"),
        (FILES / "c05_gbk.csv", {"layout": "wide"}, "no layout wide"),
        (FILES / "c05_gbk.csv", {"encoding": "utf-8"}, "in the encoding utf-8"),
        (FILES / "c05_gbk.csv", {"encoding": "nonsense"}, "in the encoding nonsense"),
        (FILES / "c05_gbk.csv", {"separator": "ab"}, "cannot be the separator"),
        (FILES / "c12_typed_cells.xlsx", {"sheet": "Other"}, "no sheet Other"),
    ],
)
def test_wrong_source_or_option_is_named(source, options, words):
    with pytest.raises(InputError, match=words):
        load(source, **options)


def test_reading_arff_imports_no_heavy_library():
    script = (
        "import sys; from apriori_trace.data.load import load; load(sys.argv[1]);"
        "print({'pandas', 'openpyxl', 'streamlit'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, FILES / "a09_bom.arff"]
    assert subprocess.check_output(command, cwd=FILES.parents[2], text=True).strip() == "set()"
