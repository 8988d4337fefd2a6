"""The debugger runs what Python runs, and what it skips changes nothing that it shows."""

import sys
from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from apriori_trace.debugger import travel
from apriori_trace.debugger.route import read_route, route_text
from apriori_trace.pages.inside.calls import functions_of
from apriori_trace.stages.apriori.inside import textbook, weka_running
from tests.inside.support import CASES, program_of, unskipped


def state(program, stack):
    held = program.variables(stack).items()
    memory = {n: it if n in program.numbers else program.as_plain_data(n, it) for n, it in held}
    values = [program.shown(value) for value in stack[-1].seen[stack[-1].line].values]
    return [(call.line, list(call.turns.values())) for call in stack], values, memory


@cache
def every_line(case):
    """The route, the depth and the number of each line of the whole run."""
    machine = unskipped(program_of(case))
    return [(at, len(machine.stack), machine.stack[-1].line) for at in machine.lines()]


def sample(case, each):
    """The first and the last time that each line runs, and some between."""
    times = defaultdict(list)
    for index, (_, _, line) in enumerate(every_line(case)):
        times[line].append(index)
    rng = Random(case)
    return {i for it in times.values() for i in (it[0], it[-1], *rng.choices(it, k=each))}


@pytest.mark.parametrize("case", CASES)
def test_each_statement_of_the_stages_runs_as_often_as_under_python_itself(case):
    program, traced = program_of(case), Counter()
    with_tags = [
        it for it in program.source.functions.values() if any(s.tag for s in it.statements)
    ]
    statements = {s.line for it in with_tags for s in it.statements if not s.is_loop}

    def on_line(frame, event, argument):
        is_ours = frame.f_globals is program.source.names and frame.f_code.co_name[0] != "<"
        # Newer Pythons report a comprehension's line once for each turn.
        if event == "line" and is_ours and frame.f_lineno not in comprehensions:
            traced[frame.f_lineno] += frame.f_lineno in statements
        return on_line if is_ours else None

    lines = enumerate(program.source.text.split("\n"), 1)
    comprehensions = {n for n, line in lines if " for " in line.strip()}
    (function, *arguments), before = program.start(), sys.gettrace()
    sys.settrace(on_line)
    try:
        function(*arguments)
    finally:
        sys.settrace(before)
    ours = Counter(line for _, _, line in every_line(case) if line in statements - comprehensions)
    assert ours == +traced and ours


@pytest.mark.parametrize("case", CASES)
def test_every_moment_has_a_route_of_its_own_that_a_link_can_hold(case):
    routes = [at for at, _, _ in every_line(case)]
    assert len(set(routes)) == len(routes)
    assert [read_route(route_text(at)) for at in routes[::50]] == routes[::50]


@pytest.mark.parametrize("case", CASES)
def test_a_moment_that_is_skipped_to_is_the_one_that_a_whole_run_has(case):
    program, chosen = program_of(case), sample(case, each=1)
    machine = unskipped(program)
    for index, at in enumerate(machine.lines()):
        if index in chosen:
            assert state(program, program.moment_at(at).stack) == state(program, machine.stack), at


@pytest.mark.parametrize("case", CASES)
def test_a_list_that_is_too_long_to_sort_or_to_copy_comes_out_the_same(case, monkeypatch):
    program = program_of(case)
    tags = {"support", "score", "keep", "rank", "bounded", "removed", "divided"}
    routes = [at for at, _, _ in every_line(case) if at[-1][0] in tags]
    really_run = [state(program, program.moment_at(at).stack) for at in routes]
    monkeypatch.setattr(weka_running, "MOST_CELLS_TO_PREPARE", -1)
    for module in weka_running, textbook:
        monkeypatch.setattr(module, "MOST_TO_SORT", -1)
    assert [state(program, program.moment_at(at).stack) for at in routes] == really_run != []


@pytest.mark.parametrize("case", CASES)
def test_the_keys_lead_to_the_neighbours_that_a_whole_run_has(case):
    program, lines = program_of(case), every_line(case)

    def first(indexes, deepest):
        return next((i for i in indexes if lines[i][1] <= deepest), None)

    def route(index):
        return None if index is None else lines[index][0]

    for index in sample(case, each=1):
        at, depth, _ = lines[index]
        later, moment = range(index + 1, len(lines)), program.moment_at(at)
        previous = first(range(index - 1, -1, -1), depth)
        start = 0 if previous is None else previous + 1
        assert moment.previous == route(previous), at
        assert moment.inner == route(start if start < index else None), at
        assert moment.inner_end == route(index - 1 if start < index else None), at
        assert moment.outer == route(first(later, depth - 1)), at
        assert travel.next_line(program, moment) == route(first(later, depth)), at


@pytest.mark.parametrize("case", CASES)
def test_running_to_a_line_finds_the_next_time_that_it_runs(case):
    program, lines, rng = program_of(case), every_line(case), Random(case)
    functions = functions_of(program.source, program.entry)
    numbers = [it.line for function in functions for it in (function, *function.statements)]
    for wanted in rng.sample(numbers, 25):
        index = rng.randrange(len(lines))
        moment = program.moment_at(lines[index][0])
        found = travel.next_run_of(program, moment, {wanted}, gives_up=lambda: False)
        assert found == next((at for at, _, line in lines[index + 1 :] if line == wanted), None)
