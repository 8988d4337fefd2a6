import json

import pytest

import apriori_trace as at
from apriori_trace.cli import main


@pytest.fixture
def run(capsys):
    def running(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return running


def test_mine_takes_wekas_flags_and_prints_wekas_report(run):
    flags = "-N 3 -T 1 -C 1.2 -S -1.0 -c -1 -I"
    code, out, _ = run("mine", *flags.split(), "-t", "weather.nominal", "--edition", "3.6.0")
    assert (code, out) == (0, at.mine("weather.nominal", flags, edition="3.6.0").report() + "\n")


def test_steps_prints_one_step_its_parts_or_the_whole_run(run):
    def addresses(*words):
        out = run("steps", "-t", "weather.nominal", "--json", *words)[1]
        return [json.loads(line)["address"] for line in out.splitlines()]

    assert addresses("--at", "c17/k2/count") == ["c17/k2/count"]
    assert len(addresses("--at", "c17/k2/count", "--grain", "row")) == 14
    assert addresses() == [step.address for step in at.mine("weather.nominal").steps()]
    text = run("steps", "-t", "weather.nominal", "--at", "c17/k2/count/r5/0.2-3.1")[1]
    assert "goes from 1 to 2" in text
    assert "2,-1,-1,1,-1" in text


def test_a_label_cannot_send_control_codes_through_steps(run, tmp_path):
    (tmp_path / "t.csv").write_text("a,b\nx\x1b[2Jx,y\nx\x1b[2Jx,y\n")
    out = run("steps", "-t", tmp_path / "t.csv", "--at", "c1/k1/count")[1]
    assert "\x1b" not in out
    assert "x\\x1b[2Jx" in out


def test_repairs_are_made_in_order_named_and_written_as_arff(run, tmp_path):
    path = tmp_path / "out.arff"
    repairs = "--discretize", "humidity:3", "--drop", "temperature"
    code, _, said = run("convert", "-t", "weather.numeric", *repairs, "-o", path)
    expected = at.drop(at.discretize(at.load("weather.numeric"), "humidity", bins=3), "temperature")
    assert (code, at.load(path).columns) == (0, expected.columns)
    assert "Discretize" in said and "Remove" in said
    assert run("mine", "-t", "weather.numeric", *repairs)[1] == run("mine", "-t", path)[1]


def test_export_and_worksheet_write_their_files(run, tmp_path):
    assert (
        run("export", "-t", "han-kamber", "-D", "1", "-M", "0.22", "-o", tmp_path / "a.html")[0]
        == 0
    )
    assert run("worksheet", "--seed", 4, "--lang", "zh", "-o", tmp_path / "b.html")[0] == 0
    assert 'class="player"' in (tmp_path / "a.html").read_text("utf-8")
    assert "练习 4" in (tmp_path / "b.html").read_text("utf-8")


def test_the_file_being_read_is_never_overwritten(run, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("a,b\nx,y\n")
    assert run("convert", "-t", path, "-o", path)[0] == 2
    assert path.read_text() == "a,b\nx,y\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("mine -t nowhere.arff", "nowhere.arff"),
        ("mine -t weather.numeric", "numeric"),
        ("mine -t weather.nominal -N ten", "-N takes a whole number"),
        ("mine -t weather.nominal -N", "-N needs a value"),
        ("mine -t weather.nominal -X", "-X"),
        ("mine -t weather.nominal -A -T 1 --lang zh", "置信度"),
        ("mine", "-t"),
        ("steps -t weather.nominal --at c99", "no step c99"),
        ("export -o x.html", "--tour"),
        ("worksheet -o /nowhere/x.html", "cannot be written"),
        ("nowhere.csv", "nowhere.csv"),
        ("--port 99999 --no-browser", "Port 99999"),
    ],
)
def test_a_mistake_is_one_line_and_exit_code_2(run, words, cause):
    code, out, said = run(*words.split())
    assert (code, out, len(said.splitlines())) == (2, "", 1)
    assert cause in said
