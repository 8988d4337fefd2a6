"""With Ask first on, a question shows nothing that is decided at its step or after it."""

import re
from random import Random

import pytest

from apriori_trace.data.load import read_text
from apriori_trace.stages.algorithms import root_of
from tests.pages.steps.test_frames import draw
from tests.steps import some_steps, step_at
from tests.support import mined

DATA_ROW = re.compile(r"<tr [^>]*data-holds.*?</tr>")
CAPTION = re.compile(r'<span class="caption".*?</span>')
SLIDERS = re.compile(r'<div class="dials">.*?</div>')


def shown(run, address, *hidden):
    """The question, and then the answer."""
    slide = draw(step_at(run, address), asks=True)[0]
    texts = [it["html"] + str(it["figures"]) for it in (slide["question"] or slide, slide)]
    for pattern in hidden:
        texts = [pattern.sub("", text) for text in texts]
    return texts


# Two tables with the same counts of single items. They differ from the second row's pairs on.
TWINS = [
    read_text(f"a,b,c\nx,x,x\nx,{one},x\ny,y,y\ny,{other},y\n", "t") for one, other in ("xy", "yx")
]


@pytest.mark.parametrize("address", ["c1", "c1/k2", "c1/k2/count", "c1/k2/count/r2/0.0-1.0"])
def test_other_data_that_changes_the_answer_leaves_the_question_the_same(address):
    one, other = (shown(mined(data, "-D 1 -M 0.5"), address, DATA_ROW) for data in TWINS)
    # These repeat the row.
    lead = re.compile(r'<section class="panel table lead".*?</section>|<span class="value">[\d,]+<')
    assert lead.sub("", one[0]) == lead.sub("", other[0])
    assert one[1] != other[1]


@pytest.mark.parametrize(
    ("options", "parting"),
    [("-N 3", "c14/rank"), ("-C 0.7", "c11/rules"), ("-M 0.6", "c8/lower")],
)
def test_options_that_change_only_later_steps_leave_every_earlier_step_the_same(options, parting):
    """So no question and no answer shows anything of the steps to come."""
    one, other = mined(), mined(options=options)
    last = step_at(one, parting)
    cycle = last.path[0]
    before = list(map(cycle.child, range(last.index)))
    steps = [root_of(one).child(0), root_of(one).child(1), *before]
    steps += [step for part in before for step in some_steps(part, Random(0))]
    for step in steps:
        mine, theirs = (shown(run, step.address, CAPTION, SLIDERS) for run in (one, other))
        assert mine == theirs, step.address
    assert (
        shown(one, cycle.address, CAPTION, SLIDERS)[0]
        == shown(other, cycle.address, CAPTION, SLIDERS)[0]
    )


@pytest.mark.parametrize(
    ("address", "answers"),
    [
        ("c17", ["needs 2", "[3]", ">L5<", "of 17"]),
        ("c17/start", ["2.1", 'necSupport</dt><dd class="current">2', "needs 2"]),
        ("c17/k2/count/r5", ["1 → 2", "do not move"]),
        ("c17/k2/delete/0.0-1.0", ['"kept">large', "L2: 1 "]),
        ("c17/k3/merge/0.0-1.0/0.0-2.0", ["joins<", "the same start", "so far: 1"]),
        ("c14/k3/prune/1.1-2.0-4.0", ["not in L2", "pruned</span>", "2 itemsets"]),
        ("c17/rules/0.1-4.0/then-0.1", ["0.444", "too low", 'class="full"']),
        ("c17/rank", ["keeps 10", ">cut<"]),
        ("c16/lower", ["another cycle runs.", 'class="kept">yes', "c17"]),
        ("report", ["Best rules", "outlook=overcast 4"]),
    ],
)
def test_a_question_has_no_verdict_in_its_sentence_its_pictures_or_its_variables(address, answers):
    question, answer = shown(mined(), address)
    assert any(words in answer for words in answers)
    assert [words for words in answers if words in question] == []


def test_the_first_support_does_not_give_away_the_first_count():
    assert "needs 13" not in "".join(shown(mined(), "prepare/support"))
