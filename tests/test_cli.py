import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import apriori_trace as at
from apriori_trace.cli import main
from apriori_trace.cli.commands import COMMANDS
from apriori_trace.data.load import read_text
from apriori_trace.root import VERSION
from apriori_trace.text import Message, say
from tests.support import MONKEY

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's files and limits.")


def command(*words, **options):
    program = [sys.executable, "-m", "apriori_trace", *map(str, words)]
    return subprocess.run(program, stderr=subprocess.PIPE, text=True, timeout=60, **options)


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


@pytest.mark.parametrize("link", [None, Path.hardlink_to, Path.symlink_to])
def test_the_file_being_read_is_never_overwritten(run, tmp_path, link):
    path = other_name = tmp_path / "mine.csv"
    path.write_text("a,b\nx,y\n")
    if link:
        link(other_name := tmp_path / "other.arff", path)
    assert run("convert", "-t", path, "-o", other_name)[0] == 2
    assert path.read_text() == other_name.read_text() == "a,b\nx,y\n"


@on_linux
def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    import resource

    (path := tmp_path / "old.html").write_text("old")
    small_disk = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (1_000, 1_000))
    done = command("worksheet", "-o", path, preexec_fn=small_disk)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


@on_linux
@pytest.mark.parametrize("words", ["mine -t vote", "steps -t weather.nominal"])
def test_output_to_a_full_disk_is_one_line(words):
    with Path("/dev/full").open("w") as full:
        done = command(*words.split(), stdout=full)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


@on_linux
@pytest.mark.parametrize("words", ["convert -o out", "export -o out", "steps --at prepare"])
def test_a_file_whose_name_is_not_utf8_is_read(tmp_path, words):
    (tmp_path / (name := os.fsdecode(b"caf\xe9.csv"))).write_text("a,b\nx,y\n")
    done = command(*words.split(), "-t", name, cwd=tmp_path, stdout=subprocess.DEVNULL)
    assert (done.returncode, done.stderr) == (0, "")


def test_columns_are_named_on_the_command_line(run, tmp_path):
    (path := tmp_path / "sales.csv").write_text("1,x,tea\n1,x,jam\n1,y,tea\n1,y,jam\n")
    code, out, said = run("mine", "-t", path, "--no-header", "--basket", 1, 2, "--item", 3)
    assert (code, "jam=t 2 ==> tea=t 2" in out) == (0, True)
    assert "the same column 1, column 2" in said


def test_a_run_with_no_rules_says_why_beside_wekas_report(run):
    _, out, said = run("mine", "-t", "weather.nominal", "-M", "0.5")
    same = at.mine("weather.nominal", "-M 0.5")
    assert (out, " ".join(said.splitlines())) == (same.report() + "\n", same.why().explain())


def test_a_yes_no_table_names_present_only_until_that_is_used(run, tmp_path, monkeypatch):
    (path := tmp_path / "t.csv").write_text("tea,jam,bun\n" + "0,0,0\n1,1,0\n" * 3)
    assert "--present-only" in run("mine", "-t", path)[2]
    assert "--present-only" not in run("mine", "-t", path, "--present-only")[2]
    monkeypatch.setattr("apriori_trace.mining.budget.MOST_CANDIDATES", 5)
    with pytest.raises(at.InputError, match="present_only"):
        at.mine(path)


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


def test_a_worksheet_is_made_from_a_file_with_its_key_apart(tmp_path, capsys):
    sheet, key = tmp_path / "sheet.html", tmp_path / "key.html"
    words = ["worksheet", "-t", "han-kamber", "--min-count", "2", "-C", "0.7", "-o", str(sheet)]
    assert main([*words, "--key", str(key)]) == 0
    assert "support count is 2" in sheet.read_text("utf-8")
    assert ["⇒" in it.read_text("utf-8") for it in (sheet, key)] == [False, True]
    for more in ["--key", str(sheet)], ["--seed", "2"]:
        assert main([*words, *more]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 2


def test_a_questions_thresholds_are_named_and_are_applied_only_when_asked_for(run, tmp_path):
    (path := tmp_path / "q.txt").write_text("Let min_sup = 60%, min_conf = 80%.\n" + MONKEY)
    code, out, said = run("mine", "-t", path)
    assert (code, out) == (0, at.mine(read_text(MONKEY)).report() + "\n")
    assert "min_sup = 60%, min_conf = 80%" in said
    flags = said.splitlines()[-1].rpartition(": ")[2].split()
    assert "11 frequent itemsets and 9 strong rules" in run("mine", "-t", path, *flags)[1]


def test_lines_and_exact_spellings_are_flags_wherever_a_file_is_read(run, tmp_path):
    (path := tmp_path / "shop.txt").write_text("Tea, jam\nfigs\ntea\ntea, jam, bun")
    for flags, names in ([], "bun jam tea"), (["--exact-spellings"], "bun jam Tea tea"):
        run("convert", "-t", path, "--lines", "1,3-4", *flags, "-o", tmp_path / "out.arff")
        assert [it.name for it in at.load(tmp_path / "out.arff").columns] == names.split()


@pytest.mark.parametrize("words", [["--version"], ["mine", "--version"]])
def test_version_prints_the_version(run, words):
    assert run(*words) == (0, f"apriori-trace {VERSION}\n", "")


def test_a_missing_file_of_the_package_is_not_blamed_on_the_output(run, monkeypatch):
    monkeypatch.setitem(COMMANDS, "mine", lambda _: say(Message("unwritten.title")))
    with pytest.raises(FileNotFoundError, match=r"unwritten\.toml"):
        run("mine", "-t", "weather.nominal")
