import doctest
import re
import shlex

import nbformat
import pytest
from nbclient import NotebookClient

from apriori_trace.cli import main
from apriori_trace.mining.options import WEKA_SETTINGS
from apriori_trace.pages.learn import lessons
from apriori_trace.root import ROOT

PAGES = {path: path.read_text("utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
COMMANDS = [line for text in PAGES.values() for line in re.findall("(?m)^apriori-trace (.*)", text)]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in PAGES[page]], ids=lambda p: p.name
)
def test_the_python_examples_print_what_they_show(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("command", COMMANDS)
def test_the_commands_run(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out or list(tmp_path.iterdir())


def test_links_lead_to_files():
    links = [
        page.parent / target
        for page, text in PAGES.items()
        for target in re.findall(r"\]\((?!http)([^)#]+)", text)
    ]
    assert [link for link in links if not link.exists()] == []


def test_the_reference_has_every_flag_and_every_tour():
    reference = PAGES[ROOT / "docs" / "reference.md"]
    assert all(f"| `{flag.flag}` | `{flag.field}` |" in reference for flag in WEKA_SETTINGS)
    assert all(f"`{name}`" in reference for name in lessons.TOURS)


def test_the_notebook_runs_and_shows_the_player():
    notebook = nbformat.read(ROOT / "examples" / "weather.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120).execute()
    run, step, rules, why = (cell.outputs[0] for cell in notebook.cells if cell.cell_type == "code")
    assert run.data["text/html"].startswith("<iframe srcdoc=")
    assert step.data["text/html"].startswith("<iframe srcdoc=")
    assert "outlook=overcast" in rules.data["text/html"]
    assert "6 / 7" in why.text
