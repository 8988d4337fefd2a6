"""plain/weka.py runs under a tracer. What the Code panel shows at a step must happen then."""

import ast
import sys
import tomllib
from collections import defaultdict
from random import Random

import pytest

from apriori_trace.handouts.files import file_for
from apriori_trace.pages.request import Request
from apriori_trace.pages.steps.plain_files import REMARK, calls_to, line_number, source_text
from apriori_trace.plain import weka
from apriori_trace.root import PACKAGE
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.apriori import count, delete, merge, prune
from apriori_trace.stages.apriori.cycle import WholeCycle
from apriori_trace.stages.apriori.level import WholeLevel
from apriori_trace.stages.code import BUILD, FIND
from apriori_trace.stages.rules.make import METHODS
from apriori_trace.state.settings import Settings
from apriori_trace.trace.root import Report
from apriori_trace.view.screen import Grain
from tests.plain.support import plain_arguments
from tests.steps import steps_below, within
from tests.support import VARIED_RUNS, mined, random_table

TRACED = {BUILD, FIND, "contained_by", *(function for _, function in METHODS.values())}
TRACED |= {stage.FUNCTION for stage in (count, delete, merge, prune)}
RUNS = [
    mined("weather.nominal", "-M 0.3 -D 0.35", "3.6.0"),
    *(mined(*case) for case in VARIED_RUNS),
    *(mined(random_table(Random(n)), "-D 0.4 -M 0.2 -R" + " -A" * (n % 2)) for n in range(6)),
]


def moment_of(step, line):
    """The cycle, the level, the calls and the number of the line."""
    cycle, level = within(step, WholeCycle), within(step, WholeLevel)
    where = *calls_to("weka.py", line.function), number_of("weka.py", line)
    return cycle.index if cycle else 0, level.index if level else 0, *where


def number_of(file, line):
    return line_number(file, line.function, line.start) + line.below


def traced(run, wanted):
    """Per moment and list of expressions, the values that they had once the line had run."""
    seen, calls, cycle, level = defaultdict(set), [], 0, 0

    def on_call(frame, event, argument):
        nonlocal cycle, level
        if frame.f_code.co_name not in TRACED or frame.f_globals is not vars(weka):
            return None
        calls.append(frame.f_code.co_name)
        cycle += calls[-1] == FIND
        running = None  # the level and the line

        def on_event(frame, event, argument):
            nonlocal running, level
            if running:
                moment = cycle, running[0], *calls, running[1]
                for expressions in wanted.get(moment, ()):
                    try:
                        values = tuple(eval(each, {}, frame.f_locals) for each in expressions)
                    except NameError:
                        continue
                    seen[moment, expressions].add(values)
            if calls[-1] == FIND:
                level = len(frame.f_locals["ls"]) + 1 if "ls" in frame.f_locals else 0
            running = level if FIND in calls else 0, frame.f_lineno - 1
            if event == "return":
                calls.pop()
            return on_event

        return on_event

    arguments, before = plain_arguments(run), sys.gettrace()
    sys.settrace(on_call)
    try:
        weka.build_associations(*arguments)
    finally:
        sys.settrace(before)
    return seen


@pytest.mark.parametrize("run", RUNS)
def test_the_lit_line_runs_at_its_step_with_the_values_that_are_shown(run):
    shown, wanted = [], defaultdict(set)
    for step in steps_below(root_of(run)):
        for over in () if isinstance(step, Report) else (True, False):
            line = step.line(over)
            moment, expressions = moment_of(step, line), tuple(line.values)
            wanted[moment].add(expressions)
            shown.append((step.address, (moment, expressions), tuple(line.values.values())))
    seen = traced(run, wanted)
    assert [address for address, key, values in shown if values not in seen[key]] == []


def test_every_comment_has_its_chinese_and_none_is_left_over():
    lines = (source_text("weka.py") + source_text("textbook.py")).split("\n")
    remarks = {remark for line in lines for remark in REMARK.findall(line)}
    assert remarks == set(tomllib.loads((PACKAGE / "text/comments.zh.toml").read_text("utf-8")))


@pytest.mark.parametrize(("edition", "name"), [("3.8", "weka.py"), ("textbook", "textbook.py")])
def test_the_chinese_download_is_the_same_program(edition, name):
    def without_docstrings(lang):
        file = file_for(
            Request(Settings.parse(f"edition={edition}"), mined, lang),
            {"what": "code"},
            Grain.STAGE,
        )
        tree = ast.parse(file.content)
        for node in ast.walk(tree):
            if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
                del node.body[0]
        return file.name, ast.dump(tree)

    assert without_docstrings("zh") == without_docstrings("en")
    assert without_docstrings("zh")[0] == name and "项集" in source_text(name, "zh")
