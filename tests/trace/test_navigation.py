from itertools import pairwise

import pytest

from apriori_trace.data.load import read_text
from apriori_trace.errors import InputError
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.apriori.count import Count
from apriori_trace.stages.apriori.delete import Delete
from apriori_trace.stages.apriori.merge import Merge, MergePair
from apriori_trace.stages.apriori.prune import Prune
from apriori_trace.stages.apriori.step import InLevel
from apriori_trace.trace import navigation
from apriori_trace.trace.navigation import following, nearest_step, preceding, walk
from apriori_trace.view.screen import Grain
from tests.steps import step_at, working_list
from tests.support import VARIED_RUNS, mined

each_run = pytest.mark.parametrize("case", VARIED_RUNS, ids=str)
each_grain = pytest.mark.parametrize("grain", Grain)


@each_run
@each_grain
def test_addresses_are_unique_and_round_trip(case, grain):
    run = mined(*case)
    addresses = [step.address for step in walk(root_of(run), grain)]
    assert len(set(addresses)) == len(addresses)
    assert [step_at(run, address).address for address in addresses] == addresses


@each_run
@each_grain
def test_next_follows_the_order_of_execution_and_previous_undoes_it(case, grain):
    steps = list(walk(root_of(mined(*case)), grain))
    for one, other in pairwise(steps):
        assert following(one, grain).address == other.address
        assert preceding(other, grain).address == one.address
    assert preceding(steps[0], grain) is None
    assert following(steps[-1], grain) is None


@each_run
def test_a_jump_shows_what_a_walk_shows(case):
    run = mined(*case)
    step = step_at(run, "prepare/columns")
    while step:
        jumped = step_at(run, step.address)
        assert working_list(jumped) == working_list(step)
        if isinstance(step, InLevel):
            assert step.so_far(over=True).size == len(working_list(step))
        step = following(step, Grain.DETAIL)


@each_run
def test_a_stage_shows_the_state_of_its_last_part(case):
    for stage in walk(root_of(mined(*case)), Grain.STAGE):
        if isinstance(stage, Merge | Prune | Count | Delete):
            assert working_list(navigation.last_within(stage, Grain.DETAIL)) == working_list(stage)


def test_merge_adds_one_candidate_for_each_pair_that_joins():
    made = []
    for pair in walk(step_at(mined(), "c17/k3/merge"), Grain.DETAIL):
        if isinstance(pair, MergePair) and not pair.fault:
            made.append(pair.candidate)
        assert [itemset for itemset, _ in working_list(pair)] == made
    assert len(made) == 89


@pytest.mark.parametrize(
    ("address", "grain", "expected"),
    [
        ("c17/k2/count/r5/3.1-4.1", Grain.DETAIL, "c17/k2/count/r6/0.0-1.0"),
        ("c17/k2/count/r14/3.1-4.1", Grain.DETAIL, "c17/k2/delete/0.0-1.0"),
        ("c17/k1/delete", Grain.STAGE, "c17/k2/merge"),
        ("c17/k4/delete", Grain.STAGE, "c17/k5/merge"),
        ("c17", Grain.STAGE, "c17/start"),
        ("c17", Grain.CYCLE, "report"),
        ("c17/k2", Grain.STAGE, "c17/k2/merge"),
    ],
)
def test_next_never_stops_at_a_parent(address, grain, expected):
    assert following(step_at(mined(), address), grain).address == expected


@pytest.mark.parametrize(
    ("address", "ancestor"),
    [
        ("c17/k2/count/r15", "c17/k2/count"),
        ("c17/k9/count", "c17"),
        ("c17/k2/delete/0.0-0.1", "c17/k2/delete"),
        ("c17/k2/delete/9.9", "c17/k2/delete"),
        ("c17/rules/0.1-4.0/then-1.0", "c17/rules/0.1-4.0"),
        ("c18", "prepare"),
        ("c٣", "prepare"),
        ("", "prepare"),
    ],
)
def test_an_address_that_does_not_exist_gives_its_nearest_ancestor(address, ancestor):
    step, is_exact = nearest_step(root_of(mined()), address)
    assert (step.address, is_exact) == (ancestor, False)
    with pytest.raises(InputError, match=f"nearest step is {ancestor}"):
        step_at(mined(), address)


def test_a_class_label_is_written_like_any_other_item():
    run = mined(options="-A -c 3")
    step = step_at(run, f"c{run.last.number}/k2/delete/0.0-2.0-3.1")
    assert run.setup.items.vector(step.subject) == [0, -1, 1, -1]
    assert step.name == "0.0-2.0-3.1"


def test_removing_a_column_shifts_no_address():
    data = read_text("@relation r\n@attribute a {x}\n@attribute b {x}\n@data\n?,x\n?,x\n")
    assert step_at(mined(data, "-R"), "c1/k1/delete").child(0).name == "1.0"
