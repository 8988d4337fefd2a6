from dataclasses import replace
from random import Random

import plotly.graph_objects as go
import pytest

from apriori_trace.data.load import read_text
from apriori_trace.pages.parts import lattice
from apriori_trace.pages.request import Request
from apriori_trace.pages.steps.frames import FRAMES, frame_of, question_of
from apriori_trace.pages.steps.surroundings import step_screen
from apriori_trace.render.slides import picture_of
from apriori_trace.render.terminal import explanation, frame_json
from apriori_trace.state.settings import Settings
from apriori_trace.text import LANGUAGES, Voice
from apriori_trace.trace.navigation import nearest_step, step_at
from apriori_trace.trace.outline import Root
from apriori_trace.view.frame import Role, Table
from tests.support import VARIED_RUNS, hostile_arff, mined, random_table


def some_steps(step, rng):
    """Every stage, and under each its first and last parts and one between."""
    indices = range(step.size)
    if step.size > 8:
        indices = sorted({0, rng.randrange(step.size), step.size - 1})
    for index in indices:
        yield step.child(index)
        yield from some_steps(step.child(index), rng)


def draw(step, frame, lang, over=True):
    links = []
    request = Request(Settings(), mined, lang, can_follow=lambda link: links.append(link) or True)
    picture = picture_of(step_screen(step, frame, over=over, with_lattice=True), request)
    return picture["html"], picture["figures"], links


RUNS = [mined(*case) for case in VARIED_RUNS]
RUNS += [mined("vote", "-D 1 -M 0.45"), mined(read_text("a\nx\nx\n"), "-D 1 -Z")]
RUNS += [mined(random_table(Random(seed)), "-D 1 -M 0.2 -R" + " -A" * seed) for seed in (0, 1)]


@pytest.mark.parametrize("run", RUNS, ids=range(len(RUNS)))
def test_every_step_has_sentences_a_picture_and_links_that_lead_somewhere(run):
    places = set()
    for number, step in enumerate(some_steps(Root(run), Random(0))):
        lang = list(LANGUAGES)[number % 2]
        for frame, over in ((frame_of(step), True), (question_of(step), False)):
            if frame:
                assert explanation(frame, Voice(lang))
                assert frame.panels
                places |= {
                    link.place for link in draw(step, frame, lang, over)[2] if link.settings is None
                }
    addresses = {place.removeprefix("step=") for place in places if place.startswith("step=")}
    assert [address for address in addresses if not nearest_step(run, address)[1]] == []


def test_every_kind_of_step_is_drawn_and_plotly_accepts_its_figures():
    steps = {step.kind: step for step in some_steps(Root(RUNS[0]), Random(0))}
    assert set(steps) == set(FRAMES)
    for step in steps.values():
        for figure in draw(step, frame_of(step), "en")[1]:
            assert go.Figure(figure).data


@pytest.mark.parametrize(
    ("address", "sentence"),
    [
        ("c15/start", "3.4999999999999956, which Weka rounds to the nearest: an itemset needs 3"),
        ("c16/start", "count of cycle 15"),
        (
            "c17/k2/count/r5/0.2-3.1",
            "Row 5 has outlook=rainy, windy=FALSE, so this counter goes from 1 to 2.",
        ),
        ("c17/k2/count/r5/0.2-3.0", "Row 5 has windy=FALSE, not windy=TRUE"),
        ("c17/k2/delete/0.0-1.2", "is in 1 row but needs 2"),
        ("c17/k2/merge/0.0/0.1", "both end in a label of outlook"),
        ("c17/k3/merge/0.0-1.0/0.1-1.0", "break out"),
        ("c14/k3/prune/1.1-2.0-4.0", "subset {humidity=high, play=yes}, which is not in L2"),
        ("c17/rules/0.1-4.0/then-0.1", "4 / 9 = 0.444. That is below 0.9"),
        ("c17/rank", "keeps the first 10 and cuts 48"),
        ("c16/lower", "With 8 of the 10 rules wanted, another cycle runs"),
    ],
)
def test_a_sentence_uses_the_runs_own_names_and_numbers(address, sentence):
    assert sentence in explanation(frame_of(step_at(mined(), address)), Voice("en"))


def test_the_variables_are_wekas_at_that_moment():
    def at(address):
        return frame_json(address, frame_of(step_at(mined(), address)), Voice("en"))["variables"]

    assert at("c17/k3/prune") == {
        "m_minSupport": "0.1499999999999997",
        "necSupport": "2",
        "kSets": "80 itemsets",
        "m_Ls": "[L1: 12, L2: 47]",
        "m_cycles": "16",
    }
    assert (at("c17/lower")["m_minSupport"], at("c17/lower")["m_cycles"]) == ("0.1", "17")


# Two tables that differ in one cell, and so in the outcome of each step below.
TWINS = [read_text(f"a,b,c\nx,x,x\nx,{cell},x\ny,y,y\ny,x,y\n", "t") for cell in "xy"]


@pytest.mark.parametrize(
    "address",
    ["c1", "c1/k2", "c1/k2/count", "c1/k2/count/r2", "c1/k2/count/r2/0.0-1.0"],
)
def test_a_withheld_outcome_shows_nowhere_but_in_the_data(address):
    def without_the_data(data, over):
        step = step_at(mined(data, "-D 1 -M 0.25"), address)
        frame = frame_of(step) if over else question_of(step)
        panels = [
            p for p in frame.panels if not (isinstance(p, Table) and p.title.key == "tables.data")
        ]
        return draw(step, replace(frame, panels=panels, detail=None), "en", over)[:2]

    assert without_the_data(TWINS[0], True) != without_the_data(TWINS[1], True)
    assert without_the_data(TWINS[0], False) == without_the_data(TWINS[1], False)


@pytest.mark.parametrize(
    ("address", "answers"),
    [
        ("c17/start", ["2.1", "2.09", "<dd>2</dd>", "rules found"]),
        ("c17/k2/delete/0.0-1.0", ["kept", "L2: 1 "]),
        ("c17/k3/merge/0.0-1.0/0.0-2.0", ["joins", "sunny, temperature=hot, humidity=high</td>"]),
        ("c14/k3/prune/1.1-2.0-4.0", [">missing<", 'class="pruned"', "2 itemsets"]),
        ("c17/rules/0.1-4.0/then-0.1", ["0.444", "too low"]),
        ("c16/lower", ["another cycle runs.", 'class="kept">yes', "c17"]),
    ],
)
def test_a_withheld_verdict_is_not_in_the_sentence_the_tables_or_the_variables(address, answers):
    step = step_at(mined(), address)
    shown = draw(step, frame_of(step), "en")[0]
    withheld = draw(step, question_of(step), "en", over=False)[0].partition('data-for="lattice"')[0]
    assert any(answer in shown for answer in answers)
    assert [answer for answer in answers if answer in withheld] == []


def test_the_lattice_grows_with_the_steps():
    def roles(address):
        marks = lattice.growing(step_at(mined(), address), over=True).marks
        return [
            sum(mark.role is role for mark in marks)
            for role in (Role.KEPT, Role.PLAIN, Role.PRUNED)
        ]

    assert roles("c17/start") == [0, 0, 0]
    assert roles("c17/k2/merge/0.0") == [12, 9, 0]
    assert roles("c17/k3/prune") == [12 + 47, 80, 9]
    assert roles("report") == [104, 0, 16]


def test_a_large_lattice_shows_one_neighbourhood():
    step = step_at(mined("vote"), "c11/k2/delete").child(0)
    assert len(lattice.growing(step, over=True).marks) == 1 + 2 + 4


def test_labels_stay_text_in_tables_sentences_and_charts():
    run = mined(read_text(hostile_arff()), "-D 1 -M 0.5")
    for step in some_steps(Root(run), Random(0)):
        html, figures, _ = draw(step, frame_of(step), "en")
        assert "<b>x</b>" not in html + str(figures)
        assert "</script>" not in html + str(figures)
    assert "&lt;b&gt;x&lt;/b&gt;" in draw(step, frame_of(step), "en")[0]


def test_long_lists_are_cut_to_a_window_that_holds_the_current_row():
    step = step_at(mined("vote"), "c11/k2/count/r400").child(100)
    data, candidates = frame_of(step).panels
    assert [len(data.rows), len(candidates.rows)] == [30, min(60, len(step.level.candidates) - 60)]
    assert [row.cells[0] for t in (data, candidates) for row in t.rows if row.role] == [
        "400",
        "101",
    ]


def rows(count):
    return read_text("a,b\n" + "x,y\n" * count)


@pytest.mark.parametrize(
    ("data", "options", "address", "sentence"),
    [
        ("weather.nominal", "-A", "c18/k1/count/r1", "contains 8 of the 20 candidates"),
        ("weather.nominal", "-A", "c18/k2/merge", "class labels must be the same"),
        ("weather.nominal", "-D 1 -M 0.2 -T 1 -S 0.05", "c1/rules", "p-value of at most 0.05"),
        ("weather.nominal", "-D 0.1 -N 1000", "c9/lower", "0.10000000000000014 − 0.1"),
        ("han-kamber", "-Z", "prepare", "-Z leaves out"),
        (rows(50), "-D 1 -M 0.29", "c1/start", "14.499999999999998, which Weka rounds"),
        (rows(100), "-A -D 1 -M 0.07", "c1/start", "7.000000000000001, which for class"),
        (rows(20), "-A -N 100", "c5/start", "overshoots: an itemset needs 16"),
    ],
)
def test_a_sentence_stays_true_under_unusual_options(data, options, address, sentence):
    assert sentence in explanation(frame_of(step_at(mined(data, options), address)), Voice("en"))
