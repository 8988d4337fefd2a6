import pandas as pd
import pytest

import apriori_trace as at


def test_flags_and_keywords_say_the_same():
    by_flags = at.mine("weather.nominal", "-N 5 -T 1 -M 0.2", edition="3.6.0")
    by_keywords = at.mine(
        at.load("weather.nominal"),
        edition="3.6.0",
        num_rules=5,
        metric_type=1,
        lower_bound_min_support=0.2,
    )
    assert by_flags.report() == by_keywords.report()
    assert len(by_flags.rules()) == 5


def test_a_data_frame_gives_the_same_report():
    frame = at.load("weather.nominal").to_frame()
    assert isinstance(frame, pd.DataFrame)
    assert at.mine(frame).report() == at.mine("weather.nominal").report()


def test_a_step_gives_the_working_list_as_the_walkthrough_prints_it():
    table = at.mine("weather.nominal").step("c1/k1/count").itemsets()
    assert list(table.m_items[:4]) == [
        "0,-1,-1,-1,-1",
        "1,-1,-1,-1,-1",
        "2,-1,-1,-1,-1",
        "-1,0,-1,-1,-1",
    ]
    assert list(table.counter) == [5, 4, 5, 4, 6, 4, 7, 7, 6, 8, 9, 5]


def test_previous_undoes_next_even_where_the_grain_has_no_parts():
    step = at.mine("weather.nominal").step("c17/k2/count/r14/3.1-4.1")
    assert step.next().address == "c17/k2/delete/0.0-1.0"
    assert step.next().previous() == step


def test_children_are_the_parts_in_order():
    run = at.mine("weather.nominal")
    assert [step.address for step in run.step("c1/k1").children] == [
        "c1/k1/singletons",
        "c1/k1/count",
        "c1/k1/delete",
    ]
    assert run.step("report").children == []
    assert run.step("report").next() is None


def test_a_step_and_an_error_speak_chinese():
    assert "剪掉" in at.mine("weather.nominal").step("c14/k3/prune").explain("zh")
    with pytest.raises(ValueError, match="-N is 0") as refusal:
        at.mine("weather.nominal", num_rules=0)
    assert "请在 1 到" in refusal.value.explain("zh")


@pytest.mark.parametrize(
    "mistake",
    [
        lambda run: run.step("c99"),
        lambda run: run.step().explain("fr"),
        lambda run: run.steps("fine"),
        lambda run: run.why(),
        lambda run: at.mine("weather.nominal", edition="3.7"),
        lambda run: at.mine("weather.nominal", support=0.5),
        lambda run: at.mine("weather.numeric"),
    ],
)
def test_whatever_is_the_users_to_fix_is_an_input_error(mistake):
    with pytest.raises(at.InputError):
        mistake(at.mine("weather.nominal"))


def test_every_public_name_can_be_imported():
    assert all(getattr(at, name).__name__ == name for name in at.__all__)
