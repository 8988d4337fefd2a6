"""plain/textbook.py runs under a tracer. What the Code panel shows at a step must happen then."""

import sys
from collections import defaultdict
from random import Random

import pytest

from apriori_trace.data.load import load
from apriori_trace.plain import textbook
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.apriori.level import WholeLevel
from apriori_trace.trace.root import Report
from tests.plain.test_lit_lines import number_of
from tests.steps import steps_below, within
from tests.support import mined, random_baskets

TRACED = {"apriori", "count", "join", "prune", "rules"}
RUNS = [
    mined("han-kamber", "-C 0.7 --min-count 2", "textbook"),
    mined("tan-steinbach-kumar", "-M 0.6", "textbook"),
    mined("agrawal-srikant", "--min-count 9", "textbook"),
    mined("weather.nominal", "-C 0.6 -M 0.2", "textbook"),
    *(mined(load(random_baskets(Random(n))), "-C 0.5 -M 0.3", "textbook") for n in range(8)),
]


def traced(run, wanted):
    """Per line and list of expressions: the level, and the values once that line had run."""
    seen, joins = defaultdict(set), 0

    def on_call(frame, event, argument):
        nonlocal joins
        if frame.f_code.co_name not in TRACED or frame.f_globals is not vars(textbook):
            return None
        joins += frame.f_code.co_name == "join"
        running = None

        def on_event(frame, event, argument):
            nonlocal running
            for expressions in wanted.get(running, ()):
                try:
                    values = tuple(eval(each, {}, frame.f_locals) for each in expressions)
                except (NameError, KeyError):
                    continue
                seen[running, expressions] |= {(joins + 1, values), (None, values)}
            running = frame.f_lineno - 1
            return on_event

        return on_event

    items, before = run.setup.items, sys.gettrace()
    rows = range(run.setup.data.row_count)
    baskets = [[i for i in items.numbers.values() if items.covers[i] >> row & 1] for row in rows]
    sys.settrace(on_call)
    try:
        frequent = textbook.apriori(baskets, run.needed)
        list(textbook.rules(frequent, run.setup.options.min_score))
    finally:
        sys.settrace(before)
    return seen


@pytest.mark.parametrize("run", RUNS)
def test_the_lit_line_runs_at_its_level_with_the_values_that_are_shown(run):
    shown, wanted = [], defaultdict(set)
    for step in steps_below(root_of(run)):
        for over in () if isinstance(step, Report) else (True, False):
            line, values = number_of("textbook.py", step.line(over)), step.line(over).values
            level = step.level.k if within(step, WholeLevel) else None
            wanted[line].add(tuple(values))
            shown.append((step.address, (line, tuple(values)), (level, tuple(values.values()))))
    seen = traced(run, wanted)
    assert [address for address, key, moment in shown if moment not in seen[key]] == []
