from itertools import chain
from random import Random
from urllib.parse import parse_qsl

import plotly.graph_objects as go
import pytest

from apriori_trace.data.load import read_text
from apriori_trace.pages.request import Request
from apriori_trace.render.slides import slide_at
from apriori_trace.render.terminal import explanation, frame_json
from apriori_trace.stages.algorithms import root_of
from apriori_trace.state.settings import Settings
from apriori_trace.text import LANGUAGES, Voice
from apriori_trace.view.frame import leaves
from apriori_trace.view.marks import Role
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import SIDES
from tests.steps import has_step, kinds_of_step, lattice_at, some_steps, step_at
from tests.support import VARIED_RUNS, hostile_arff, mined, random_table


def draw(step, lang="en", asks=False):
    """The step's slide with every side open, and the links in it."""
    links = []
    request = Request(
        Settings(),
        lambda: step.run,
        lang,
        asks,
        SIDES,
        can_follow=lambda it: links.append(it) or True,
    )
    return slide_at(request, f"step={step.address}"), links


RUNS = [mined(*case) for case in VARIED_RUNS]
RUNS += [mined("vote", "-D 1 -M 0.45"), mined(read_text("a\nx\nx\n"), "-D 1 -Z")]
RUNS += [mined(random_table(Random(seed)), "-D 1 -M 0.2 -R" + " -A" * seed) for seed in (0, 1)]


@pytest.mark.parametrize("run", RUNS)
def test_every_step_has_sentences_a_picture_a_focus_and_links_that_lead_somewhere(run):
    places = set()
    for number, step in enumerate(some_steps(root_of(run), Random(0))):
        lang = list(LANGUAGES)[number % 2]
        assert explanation([*step.says(), *step.asks()], Voice(lang))
        slide, links = draw(step, lang, asks=number % 3 > 0)
        for picture in filter(None, (slide, slide["question"])):
            assert "data-focus" in picture["html"].split('class="view"')[1], step.address
        places |= {link.place for link in links if link.settings is None}
    addresses = {dict(parse_qsl(place)).get("step") for place in places} - {None}
    assert [address for address in addresses if not has_step(run, address)] == []


def test_every_kind_of_step_is_drawn_and_plotly_accepts_its_figures():
    runs = RUNS[0], mined("han-kamber", "-M 0.3", "textbook")
    steps = {type(step): step for run in runs for step in some_steps(root_of(run), Random(0))}
    assert set(steps) == kinds_of_step()
    for step in steps.values():
        for figure in draw(step)[0]["figures"]:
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
    assert sentence in explanation(step_at(mined(), address).says(), Voice("en"))


def test_the_variables_are_wekas_at_that_moment():
    def at(address):
        step = step_at(mined(), address)
        variables = step.root.program.summary(step)
        return frame_json(address, step.frame(), Voice("en"), variables)["variables"]

    assert at("c17/k3/prune") == {
        "m_minSupport": "0.15",
        "necSupport": "2",
        "kSets": "80 itemsets",
        "m_Ls": "[L1: 12, L2: 47]",
        "m_cycles": "16",
    }
    assert (at("c17/lower")["m_minSupport"], at("c17/lower")["m_cycles"]) == ("0.1", "17")
    assert at("c15/start")["m_minSupport"] == "0.24999999999999967"


def test_the_lattice_grows_with_the_steps():
    def roles(address):
        marks = list(chain(*lattice_at(step_at(mined(), address)).bands))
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
    assert list(map(len, lattice_at(step).bands)) == [2, 1, 7]


def test_labels_stay_text_in_tables_sentences_and_charts():
    run = mined(read_text(hostile_arff()), "-D 1 -M 0.5")
    for step in some_steps(root_of(run), Random(0)):
        slide = draw(step, asks=True)[0]
        assert "<b>x</b>" not in str(slide)
        assert "</script>" not in str(slide)
    assert "&lt;b&gt;x&lt;/b&gt;" in slide["html"]


def test_long_lists_are_cut_to_a_window_that_holds_the_current_row():
    step = step_at(mined("vote"), "c11/k2/count/r400").child(100)
    data, _, candidates = leaves(step.frame(ViewOptions()).panels)
    assert [len(data.rows), len(candidates.rows)] == [14, 8]
    lit = [row.cells[0] for table in (data, candidates) for row in table.rows if row.role]
    assert lit == ["400", "101"]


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
    assert sentence in explanation(step_at(mined(data, options), address).says(), Voice("en"))
