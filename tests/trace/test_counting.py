"""The trace derives a counter from bitsets. Here is the literal loop that it must agree with."""

from random import Random

import pytest

from apriori_trace.data.codes import MISSING
from apriori_trace.results.records import working_records
from apriori_trace.trace.navigation import step_at
from tests.support import VARIED_RUNS, mined, random_table


def contained_by(vector, row):
    """The verdict, and how many slots were read to reach it."""
    for slot, wanted in enumerate(vector):
        if wanted != -1 and (row[slot] == MISSING or row[slot] != wanted):
            return False, slot + 1
    return True, len(vector)


def check_level(run, cycle, level):
    setup, items = run.setup, run.setup.items
    columns = setup.data.columns
    count = step_at(run, f"c{cycle.number}/k{level.k}/count")
    counters = [[0, 0] if setup.options.car else [0] for _ in level.candidates]

    def traced(step):
        return [[record[2], *record[4:]] for record in working_records(step)[1]]

    for r in range(count.size):
        row = [columns[attribute].codes[r] for attribute in items.slots]
        for j, candidate in enumerate(level.candidates):
            is_contained, slots_read = contained_by(items.vector(candidate), row)
            counters[j][0] += is_contained
            if setup.options.car:
                label = columns[setup.class_attribute].codes[r]
                counters[j][1] += is_contained and label == items.label[candidate[0]]
            step = count.child(r).child(j)
            assert traced(step) == counters
            assert sum(slot.outcome != "unread" for slot in step.slots) == slots_read
        assert traced(count.child(r)) == counters
    assert [pair[-1] for pair in counters] == level.counters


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
