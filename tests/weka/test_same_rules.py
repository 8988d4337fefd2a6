"""Each test does what "Weka finds the same rules" says, with our own miner in Weka's place."""

import re
import shlex
from html import unescape
from pathlib import Path

import openpyxl
import pytest

import apriori_trace as at
from apriori_trace.cli import main
from apriori_trace.data.repairs.changes import Repair
from apriori_trace.handouts.files import file_for
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import slide_at
from apriori_trace.state.settings import Settings
from apriori_trace.view.screen import Grain
from apriori_trace.weka.flags import parse_options

ARFF = "@relation shop\n@attribute a {x,y}\n@attribute 'b b' {x,y}\n@attribute c {x,y}\n@data\n"
ARFF += "x,x,x\nx,x,y\ny,y,x\nx,x,x\n"
FILES = {
    "other folder/Ann's $5 shop.arff": ARFF,
    "shop.arff": ARFF,
    "marked.arff": "\ufeff" + ARFF,
    "nameless.arff": ARFF.partition("\n")[2],
    "two words.arff": ARFF.replace("shop", "my shop"),
    "arff.txt": ARFF,
    "shop.csv": "a;n\nx;1.5\nx;2.5\ny;8.5\ny;9.5\n",
    "baskets.txt": "tea,jam\ntea,jam,egg\negg\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("other folder").mkdir()
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    book = openpyxl.Workbook()
    for row in ["a", "b"], ["x", "u"], ["x", "u"], ["y", "v"]:
        book.active.append(row)
    book.save("shop.xlsx")
    yield
    assert {name: Path(name).read_text("utf-8") for name in FILES} == FILES


def file_in(command):
    words = shlex.split(command)
    return Path(words[words.index("-t") + 1])


def rules_of(run):
    return sorted(run.rules()[["premise", "consequent", "count"]].itertuples(index=False))


def as_weka(command):
    """Weka reads only a file that is named .arff and begins with its relation."""
    file = file_in(command)
    assert file.suffix == ".arff"
    assert re.search(rb"(?im)^@relation (\S+|'.*')$", file.read_bytes())
    return at.mine(file, command)


@pytest.mark.parametrize(
    ("words", "needs_copy"),
    [
        (["han-kamber"], False),
        (["other folder/Ann's $5 shop.arff"], False),
        (["shop.arff", "--drop", "b b"], True),
        (["shop.arff", "--keep", "a", "--keep", "c"], True),
        (["weather.numeric", "--discretize", "humidity:2", "--as-labels"], True),
        (["shop.csv", "--separator", ";", "--discretize", "n:2"], True),
        (["baskets.txt", "--layout", "baskets", "--no-header"], True),
        (["shop.xlsx", "--layout", "table", "--header"], True),
        *(
            ([name], True)
            for name in ("marked.arff", "nameless.arff", "two words.arff", "arff.txt")
        ),
    ],
    ids=str,
)
def test_the_command_lines_steps_give_the_rules_that_it_printed(words, needs_copy, capsys):
    assert main(["mine", "--min-count", "2", "-C", "0.6", "-t", *words]) == 0
    solution, said = capsys.readouterr()
    converts = re.findall("(?m)^apriori-trace (convert .*)", said)
    assert [main(shlex.split(line)) for line in converts] == ([0] if needs_copy else [])
    found = as_weka(said.splitlines()[-1]).rules()
    strong = re.findall(r"(?m)^  (.*) ⇒ (.*?)  .* strong$", solution)
    assert sorted(zip(found.premise, found.consequent, strict=True)) == sorted(strong) != []
    assert "Weka 3.8 finds the same rules" in said


@pytest.mark.parametrize("data", ["vote", "shop.arff", Path("other folder/Ann's $5 shop.arff")])
def test_pythons_command_names_a_file_that_is_there_from_any_folder(data, monkeypatch):
    run = at.mine(data)
    with monkeypatch.context() as elsewhere:
        elsewhere.chdir("other folder")
        assert rules_of(as_weka(run.weka_command())) == rules_of(run) != []


@pytest.mark.parametrize(
    "make",
    [
        lambda: at.drop(at.load("shop.arff"), "c"),
        lambda: at.load("shop.arff").to_frame(),
        lambda: [["tea", "jam"], ["tea", "jam"], ["egg"]],
        lambda: "marked.arff",
    ],
    ids=["repaired", "frame", "baskets", "byte order mark"],
)
def test_other_data_is_saved_under_a_new_name_and_only_when_asked(make):
    run = at.mine(make())
    assert not file_in(run.weka_command()).exists()
    assert rules_of(as_weka(run.weka_command(save_in="."))) == rules_of(run) != []
    assert file_in(run.weka_command()).exists()


def test_the_settings_page_names_the_download_and_the_version():
    request, names = Request.usual("en"), set()
    source = request.uploads.add("*my* shop.arff", ARFF.encode())
    for repaired in source, *(source.with_repair(Repair("drop", (it,))) for it in "ac"):
        settings = Settings.parse(f"{repaired.query}&edition=3.6.0&options=-M+0.5")
        asked = request.with_settings(settings)
        page = unescape(re.sub("<.*?>", "\n", slide_at(asked, "page=settings")["html"]))
        command = re.search("java .*", page)[0]
        file = file_for(asked, {"what": "data"}, Grain.STAGE)
        Path(file.name).write_bytes(file.content)
        assert re.fullmatch(r"my-shop-\w{6}\.arff", file.name)
        assert at.load(file_in(command)).columns == asked.run().setup.data.columns
        assert "Weka 3.6.0 finds the same rules" in page
        names.add(file.name)
    assert len(names) == 3


def test_the_editions_name_different_jars():
    runs = [at.mine("vote", edition=name) for name in ("3.8", "3.6.0")]
    assert [run.weka_command().split()[2] for run in runs] == ["weka.jar", "weka-3.6.0.jar"]


def test_the_command_can_be_pasted_back_and_tells_java_how_to_read_chinese():
    flags = "-N 5 -C 0.5 -D 0.01 -U 0.8 -M 0.2 -S 0.05 -I -R -V -A -c 2 -Z -B ',;'"
    command = at.mine([["茶", "糖"], ["茶"]], flags).weka_command()
    assert parse_options(command) == parse_options(flags)
    assert command.startswith('java "-Dfile.encoding=UTF-8" -cp weka.jar ')
