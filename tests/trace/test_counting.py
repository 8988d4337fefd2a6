"""The trace derives a counter from bitsets. It must agree with the loop of plain/weka.py."""

from random import Random

import pytest

from apriori_trace.pages.results.records import working_records
from apriori_trace.plain import weka
from apriori_trace.stages.algorithms import root_of
from tests.steps import step_at
from tests.support import VARIED_RUNS, mined, random_table


def check_level(run, cycle, level):
    items, car = run.setup.items, run.setup.options.car
    program = root_of(run).program
    rows = program.instances(items.slots).rows
    labels = run.setup.data.columns[items.class_attribute].codes if car else None
    count = step_at(run, f"c{cycle.number}/k{level.k}/count")
    sets = [
        weka.ItemSet(tuple(items.vector(each)), items.label[each[0]] if car else None)
        for each in level.candidates
    ]

    def agrees(step):
        traced = [[record[2], *record[4:]] for record in working_records(step)[1]]
        return traced == [[each.m_counter, each.m_ruleSupCounter][: 1 + car] for each in sets]

    for r in range(count.size):
        for j, item_set in enumerate(sets):
            if car:
                weka.LabeledItemSet.upDateCounter(item_set, rows[r], labels[r])
            else:
                weka.upDateCounter(item_set, rows[r])
            assert agrees(count.child(r).child(j))
        assert agrees(count.child(r))
    assert [each.support for each in sets] == level.counters


@pytest.mark.parametrize("case", [("weather.nominal", "", "3.6.0"), *VARIED_RUNS], ids=str)
def test_every_counter_after_every_update_equals_the_literal_loop(case):
    run = mined(*case)
    for level in run.last.levels:
        check_level(run, run.last, level)


@pytest.mark.parametrize("seed", range(15))
def test_counters_equal_the_literal_loop_with_missing_values(seed):
    run = mined(random_table(Random(seed)), "-D 0.4 -M 0.25" + " -A" * (seed % 2))
    for cycle in run.cycles:
        for level in cycle.levels:
            check_level(run, cycle, level)


def test_the_default_run_makes_the_walkthroughs_number_of_calls():
    run = mined()
    assert sum(map(run.contained_by_calls, run.cycles)) == 8722
    assert run.contained_by_calls(run.last) == 2184
