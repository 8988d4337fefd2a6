from dataclasses import replace
from random import Random

import pytest

from apriori_trace.data.load import load
from apriori_trace.data.typed_numbers import read_number
from apriori_trace.errors import InputError
from apriori_trace.marks import names
from apriori_trace.marks.questions import Itemsets, Number, Tick, mistakes
from apriori_trace.pages.practice import exercise, page
from apriori_trace.pages.practice.attempt import attempt_frame
from apriori_trace.pages.practice.generator import new_exercise
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import picture_of
from apriori_trace.state.settings import Settings
from apriori_trace.text import LANGUAGES, say
from apriori_trace.view.frame import Form, leaves
from apriori_trace.view.links import Link
from apriori_trace.view.screen import Screen
from tests.steps import step_at
from tests.support import VARIED_RUNS, mined

HAN = mined("han-kamber", "-D 1 -M 0.22 -C 0.7 -N 100")


def drill(run, kind, seed):
    return exercise.single_question(run, exercise.kinds_available(run)[kind], seed)


def asked(kind, run, address):
    step = step_at(run, address)
    if kind in ("rules", "scores"):
        return (step.which_pass if kind == "rules" else step.scores)(Random(0))
    [quiz] = step.quizzes(Random(0))
    return quiz.question()


def ask(kind, address):
    return asked(kind, HAN, address)


def reasons(question, **answers):
    return [say(reason) for fault in mistakes(question.blanks, answers) for reason in fault]


def right_answers(question):
    return {f"a{index}": blank.solution() for index, blank in enumerate(question.blanks)}


def wrong_answer(blank):
    if isinstance(blank, Number):
        return str(round(blank.right) + 2)
    if isinstance(blank, Itemsets):
        return "∅" if blank.right else names.typed(blank.setup, blank.items[:1])
    return "yes" if not blank.right else "" if isinstance(blank, Tick) else "no"


@pytest.mark.parametrize("case", [*VARIED_RUNS, ("vote", "", "3.8")], ids=str)
def test_any_run_has_questions_whose_solutions_are_right_and_whose_mistakes_get_reasons(case):
    run = mined(*case)
    questions = [quiz.question() for quiz in exercise.whole_exercise(run)]
    questions += [drill(run, kind, 1) for kind in exercise.kinds_available(run)]
    for question in questions:
        assert reasons(question, **right_answers(question)) == []
        wrong = {f"a{index}": wrong_answer(blank) for index, blank in enumerate(question.blanks)}
        assert all(mistakes(question.blanks, wrong))
        for tries, lang in enumerate([*LANGUAGES, "en"]):
            frame = attempt_frame(question, wrong, tries, Link("a"), Link("b"))
            picture = picture_of(Screen("practice", "", frame), Request(Settings(), mined, lang))
            assert ("<form" in picture["html"]) is (tries < 2)


def test_a_wrong_prune_answer_names_the_missing_subset():
    question = ask("prune", "c1/k3/prune")
    assert reasons(question, a3="yes", a4="yes", a5="yes") == [
        "{I1, I3, I5} has the subset {I3, I5}, which is not in L2. It is pruned, and never counted."
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "{I1,I2,I3}, {I1,I2,I5}, {I1,I3,I5}, {I2,I3,I4}, {I2,I3,I5}, {I2,I4,I5}",
        "i5 i4 i2; I3 I2 I1; I5 I2 I1; I5 I3 I1; I4 I3 I2; I5 I3 I2;",
        "I1, I2, I3\r\nI1, I2, I5\r\nI1, I3, I5\r\nI2, I3, I4\r\nI2, I3, I5\r\nI2, I4, I5\r\n",
        "(1) I1 I2 I3\n(2) I1 I2 I5\n3、I1 I3 I5\n4. I2 I3 I4\n5) I2 I3 I5\n（6）I2 I4 I5",
        "I1 I2 I3，I1 I2 I5，I1 I3 I5，I2 I3 I4，I2 I3 I5，I2 I4 I5",
    ],
)
def test_the_order_of_items_and_of_itemsets_does_not_matter(typed):
    assert reasons(ask("merge", "c1/k3/merge"), a0=typed) == []


def test_a_wrong_merge_answer_says_what_is_surplus_and_what_is_missing():
    said = reasons(ask("merge", "c1/k4/merge"), a0="I1 I2 I3 I4; I1 I2")
    assert "{I1, I2, I4} is not in the list" in said[0]
    assert "does not have 4 items" in said[1]
    assert "{I1, I2, I3, I5} is missing" in said[2]


def merge_of_exercise_7(level):
    return asked("merge", new_exercise(7), f"c1/k{level}/merge")


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize("frame", ["{}", "C3 = {{{}}}", "{}.", "C₂：{}。"])
@pytest.mark.parametrize(
    ("itemset", "inside", "between"),
    [
        *(("{}", "", between) for between in (" ", "、", ", ", "，", ";", "\n", " and ", " | ")),
        *(("{}", ",", between) for between in (" ", ", ", "、", "；", "\r\n")),
        *(("{}", inside, ", ") for inside in (" ", "-", " & ")),
        *((itemset, ",", " ") for itemset in ("({})", "[{}]", "（{}）", "｛{}｝", "<{}>")),
        ("{}", ", ", "  "),
        ("({})", ", ", ", "),
        ("{{{}}}", "", ""),
    ],
)
def test_a_right_list_passes_however_it_is_written(level, frame, itemset, inside, between):
    question = merge_of_exercise_7(level)
    right = [text.split() for text in question.blanks[0].solution().split("; ")]
    typed = frame.format(between.join(itemset.format(inside.join(items)) for items in right))
    assert reasons(question, a0=typed) == []
    one_short = between.join(itemset.format(inside.join(items)) for items in right[1:])
    assert len(reasons(question, a0=one_short)) == 1


@pytest.mark.parametrize(
    "typed", ["Ø", "∅", "φ", "{}", "{ }", "C4 = Ø", "none.", "空集", "[]", "{∅}"]
)
def test_there_are_many_ways_to_write_no_itemset(typed):
    blank = replace(merge_of_exercise_7(3).blanks[0], right=[])
    assert blank.mistakes(typed) == []


@pytest.mark.parametrize("typed", ["A C A D A E", "A; C; D", "AC ==> D", "AC AX", "no idea", ","])
def test_a_list_that_cannot_be_read_costs_no_try(typed):
    frame = attempt_frame(merge_of_exercise_7(2), {"a0": typed}, 1, Link("q=1"), Link("q=2"))
    assert [panel.place for panel in leaves(frame.panels) if isinstance(panel, Form)] == [
        "q=1&try=1"
    ]


@pytest.mark.parametrize(
    "typed", ["1 1/3", "1⅓", "1又1/3", "4/3.", "≈1.33", "8/6 = 1.33", "1.333…"]
)
def test_a_mixed_number_and_a_working_are_answers_too(typed):
    assert replace(ask("scores", "c1/rules/0.0-1.0").blanks[1], right=4 / 3).mistakes(typed) == []


@pytest.mark.parametrize("typed", ["abc", "-7", "7.5", "1" * 10])
def test_what_is_no_exercise_number_opens_no_exercise(typed):
    with pytest.raises(InputError, match="not an exercise number"):
        page.page(None, {"new": "1", "seed": typed})


def test_single_letter_items_may_be_run_together():
    question = asked("merge", new_exercise(1), "c1/k3/merge")
    as_on_paper = question.blanks[0].solution().replace(" ", "").replace(";", ", ").lower()
    assert reasons(question, a0=as_on_paper) == []


@pytest.mark.parametrize(
    ("typed", "is_right"),
    [
        *((t, True) for t in ("2/3", "0.67", "67%", ".667", "4 / 6", "０．６７", "66,7 %")),
        ("0.6", False),
        ("0.7", False),
        ("67", True),
        ("66,7", True),
        ("60", False),
        ("1", False),
    ],
)
def test_a_fraction_a_decimal_and_a_percentage_are_the_same_answer(typed, is_right):
    blank = ask("scores", "c1/rules/0.0-1.0").blanks[0]
    assert (replace(blank, right=2 / 3).mistakes(typed) == []) is is_right


@pytest.mark.parametrize("seed", range(10))
def test_a_percentage_without_its_sign_is_right_for_confidence_and_for_lift(seed):
    question = drill(new_exercise(seed), "scores", seed)
    confidence, lift = (blank.right for blank in question.blanks)
    assert reasons(question, a0=f"{confidence * 100:.0f}", a1=f"{lift * 100:.0f}") == []
    assert reasons(question, a0=f"{confidence:.2f}", a1=f"{lift:.2f}") == []
    assert len(reasons(question, a0=f"{confidence * 100 + 2:.0f}", a1=f"{lift * 10:.1f}")) == 2


def test_a_count_is_never_taken_for_a_percentage():
    assert len(reasons(ask("needed", "c1/start"), a0="200")) == 1


@pytest.mark.parametrize("typed", ["", "two", "1/0", "1e999999", "1//2", "1 2"])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(InputError):
        read_number(typed)


def test_there_is_a_second_try_and_then_the_right_answer():
    question = ask("needed", "c1/start")

    def after(answer, tries):
        frame = attempt_frame(question, {"a0": answer}, tries, Link("q=1"), Link("q=2"))
        forms = [panel.place for panel in leaves(frame.panels) if isinstance(panel, Form)]
        return forms, [action.link.place for action in frame.actions]

    assert after("oops", 1) == (["q=1&try=1"], [])
    assert after("3", 1) == (["q=1&try=2"], ["step=c1/start"])
    assert after("3", 2) == after("2", 1) == ([], ["q=2", "step=c1/start"])


@pytest.mark.parametrize("seed", range(20))
def test_a_new_exercise_gives_every_stage_work_and_is_asked_whole(seed):
    run = new_exercise(seed)
    first, second, third = run.last.levels[:3]
    assert len(first.large) < len(first.candidates) and len(second.large) < len(second.candidates)
    assert 0 < len(third.candidates) < len(third.merged)
    assert run.setup.data == new_exercise(seed).setup.data != new_exercise(seed + 1).setup.data
    prompts = [
        say(text) for quiz in exercise.whole_exercise(run) for text in quiz.question().prompt
    ]
    assert not any("in the list" in prompt for prompt in prompts)


def test_a_count_that_only_rounding_errors_explain_is_not_asked():
    run = mined()
    asked = {drill(run, "needed", seed).address for seed in range(200)}
    assert "c17/start" in asked
    assert "c15/start" not in asked


def test_a_tie_on_paper_is_right_either_way():
    run = mined(options="-D 1 -M 0.28 -T 1 -C 1.6")
    question = asked("rules", run, "c1/rules/2.0-4.1")
    assert reasons(question, a0="yes", a1="yes") == reasons(question, a1="yes") == []


def test_a_count_may_have_a_comma_between_its_thousands():
    assert replace(ask("needed", "c1/start").blanks[0], right=1388).mistakes("1,388") == []


def test_items_with_separators_in_their_names_can_be_written():
    run = mined(load([["a;b", "c，d", '5" nail', "e | f", "'g"]] * 2), "-D 1 -M 1")
    question = asked("merge", run, "c1/k2/merge")
    assert reasons(question, **right_answers(question)) == []
