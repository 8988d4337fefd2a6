"""Each of the learners' questions is answered where it comes up, and only when it applies."""

import pytest

from apriori_trace.data.load import read_text
from apriori_trace.text import say
from tests.steps import step_at
from tests.support import mined

WEATHER = "weather.nominal"
NEARLY_ALWAYS = read_text("a,b\n" + "x,y\n" * 210 + "x,z\n")
ZEROS = read_text("a,b,c\n" + "0,0,0\n" * 6 + "1,0,1\n0,1,1\n")
RULE = "c15/rules/0.1-4.0/then-4.0"

# A question, a part of its answer, where it is asked, and where it must not be.
CASES = [
    (
        "two numbers",
        "4 rows have outlook=overcast",
        (WEATHER, "", "report"),
        (WEATHER, "-M 0.6", "report"),
    ),
    (
        "Why 17 cycles",
        "0.05",
        (WEATHER, "", "prepare/support"),
        (WEATHER, "-D 1", "prepare/support"),
    ),
    ("15% of 14", "needs 3", (WEATHER, "", "c17/start"), (WEATHER, "", "c16/start")),
    (
        "need 3, not 4",
        "0.24999999999999967",
        (WEATHER, "", "c15/start"),
        (WEATHER, "-D 1 -M 0.25", "c1/start"),
    ),
    ("only 10 rules", "found 58", (WEATHER, "", "c17/rank"), (WEATHER, "", "c16/rank")),
    ("Why no rules", "threshold", (WEATHER, "-M 0.6", "report"), (WEATHER, "", "report")),
    ("not there", "step", (WEATHER, "", "report"), (WEATHER, "-M 0.6", "report")),
    ("210/211", "0.995", (NEARLY_ALWAYS, "", "report"), (WEATHER, "", "report")),
    ("lift divide", "9 of 14", (WEATHER, "-T 1 -N 30", RULE), (WEATHER, "", RULE)),
    ("conviction", "1.43", (WEATHER, "-T 3", RULE), (WEATHER, "", RULE)),
    ("say 0.17", "0.12", (WEATHER, "-M 0.12", "report"), (WEATHER, "", "report")),
    (
        "upper bound",
        "0.5",
        (WEATHER, "-U 0.5", "prepare/support"),
        (WEATHER, "", "prepare/support"),
    ),
    ("predict one", "play", (WEATHER, "", "prepare/class"), (WEATHER, "-A", "prepare/class")),
    ("absent", "=0", (ZEROS, "", "report"), (WEATHER, "", "report")),
    ("nearly all", "not bought", ("han-kamber", "", "prepare"), (WEATHER, "", "prepare")),
    ("slow", "34 →", ("vote", "-D 1 -M 0.25", "report"), (WEATHER, "", "report")),
]


def answers(question, data, options, address):
    notes = step_at(mined(data, options), address).frame().notes
    assert all(say(note.answer, "zh") and say(note.question, "zh") for note in notes)
    return [say(note.answer) for note in notes if question in say(note.question)]


@pytest.mark.parametrize(("question", "part", "here", "not_here"), CASES, ids=[c[0] for c in CASES])
def test_a_question_is_answered_on_the_runs_own_data(question, part, here, not_here):
    [answer] = answers(question, *here)
    assert part in answer
    assert answers(question, *not_here) == []
