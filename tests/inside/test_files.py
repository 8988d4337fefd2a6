"""The plain files as they are shown, and as they are downloaded."""

import ast
import subprocess
import sys
import tomllib

import pytest

from apriori_trace.data.load import load, read_text
from apriori_trace.debugger.source import source_of
from apriori_trace.errors import InputError
from apriori_trace.handouts.files import file_for
from apriori_trace.pages.inside.calls import functions_of
from apriori_trace.pages.inside.listing import REMARK, code_of, file_lines, purpose
from apriori_trace.pages.request import Request
from apriori_trace.root import PACKAGE
from apriori_trace.stages.apriori.inside.java import LINES, java_link
from apriori_trace.state.settings import Settings
from apriori_trace.view.screen import Grain
from tests.support import hostile_arff, mined

FILES = {"weka.py": "Apriori.buildAssociations", "textbook.py": "mine"}


def downloaded(run, lang="en"):
    return file_for(Request(Settings(), lambda: run, lang), {"what": "code"}, Grain.STAGE)


def printed(run, folder):
    file = downloaded(run)
    (folder / file.name).write_bytes(file.content)
    command = [sys.executable, "-I", "-S", file.name]  # with only the standard library
    return subprocess.check_output(command, cwd=folder, text=True, timeout=60).splitlines()


@pytest.mark.parametrize(
    "case",
    [
        ("contact-lenses", "-N 4 -T 1", "3.6.0"),
        ("weather.nominal", "-A -c 1 -C 0.5 -R", "3.8"),
        (read_text(hostile_arff()), "-D 1 -M 0.5 -N 3", "3.8"),
    ],
)
def test_wekas_download_prints_the_levels_and_the_rules_of_the_run_on_the_screen(case, tmp_path):
    run = mined(*case)
    lines = printed(run, tmp_path)
    levels = [f"L({it.k}): {len(it.large)}" for it in run.last.large_levels]
    assert [line for line in lines if line.startswith("L(")] == levels != []
    rules = lines[lines.index("Best rules:") + 1 :]
    assert [int(line.split()[-2]) for line in rules] == [it.counts.both for it in run.rules]


@pytest.mark.parametrize("data", ["weather.nominal", read_text(hostile_arff())])
def test_the_textbooks_download_does_too(data, tmp_path):
    run = mined(data, "-M 0.3 -C 0.6", "textbook")
    lines = printed(run, tmp_path)
    end = lines.index("Strong rules")
    counts = [int(line.split()[-1]) for line in lines[:end] if line.startswith(" ")]
    assert (counts, len(lines) - end - 1) == (list(run.found.large.values()), len(run.rules))


def test_data_that_the_plain_code_would_never_finish_is_refused():
    run = mined(load([[f"item{n}", "bread"] for n in range(3000)]), "-D 1 -M 0.5")
    with pytest.raises(InputError, match="9,003,000 cells"):
        downloaded(run)


@pytest.mark.parametrize(("edition", "name"), [("3.8", "weka.py"), ("textbook", "textbook.py")])
def test_the_chinese_download_is_the_same_program_and_neither_has_tags(edition, name):
    def without_docstrings(file):
        tree = ast.parse(file.content)
        for node in ast.walk(tree):
            if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(
                node
            ):
                del node.body[0]
        return file.name, ast.dump(tree), b"# @" in file.content

    english, chinese = (downloaded(mined(edition=edition), lang) for lang in ("en", "zh"))
    assert without_docstrings(chinese) == without_docstrings(english)
    assert without_docstrings(chinese)[::2] == (name, False) and "项集" in chinese.content.decode()


def test_every_comment_has_its_chinese_and_none_is_left_over():
    lines = [line for file in FILES for line in file_lines(source_of(file), "en")]
    remarks = {remark for line in lines for remark in REMARK.findall(line)}
    assert remarks == set(tomllib.loads((PACKAGE / "text/comments.zh.toml").read_text("utf-8")))


@pytest.mark.parametrize("file", FILES)
def test_a_function_that_can_be_shown_has_a_purpose_and_short_statements_of_one_line(file):
    source = source_of(file)
    for function in functions_of(source, FILES[file]):
        assert purpose(source, function)["en"] == ast.get_docstring(function.node).split("\n")[0]
        for node in ast.walk(function.node):
            is_simple = isinstance(node, ast.stmt) and not hasattr(node, "body")
            assert not is_simple or node is function.node.body[0] or node.lineno == node.end_lineno
        for line in code_of(source, function).values():
            assert line.indent + sum(len(text) for _, text in line.tokens["en"]) <= 76, line


def test_each_of_wekas_methods_has_a_function():
    names = {it.node.name for it in source_of("weka.py").functions.values()}
    assert {method for methods in LINES.values() for method in methods} <= names


@pytest.mark.parametrize(
    ("method", "version", "is_labeled", "repository", "end"),
    [
        ("generateRules", "3.8", False, "Waikato/weka-3.8", "/AprioriItemSet.java#L150"),
        ("generateRules", "3.6.0", True, "bnjmn/weka", "/LabeledItemSet.java#L366"),
        ("containedBy", "3.8", True, "Waikato/weka-3.8", "/ItemSet.java#L163"),
    ],
)
def test_a_link_names_the_editions_repository_and_line(
    method, version, is_labeled, repository, end
):
    link = java_link(method, version, is_labeled)
    assert link.startswith(f"https://github.com/{repository}/blob/") and link.endswith(end)
