"""The stage that docs/architecture.md adds, put in places other than the one that it names."""

import re
from random import Random

import pytest

from apriori_trace.root import ROOT
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.apriori.cycle import WholeCycle
from apriori_trace.stages.apriori.level import WholeLevel
from apriori_trace.stages.apriori.threshold import Start
from apriori_trace.stages.apriori.timeline import same_stage
from apriori_trace.trace.navigation import walk
from apriori_trace.view.screen import Grain
from tests.steps import some_steps, step_at
from tests.support import mined


def the_manuals_stage():
    manual, module = (ROOT / "docs" / "architecture.md").read_text("utf-8"), {"__name__": "manual"}
    exec(re.search(r"(?s)```python\n(.*?)```", manual)[1], module)
    return module["Winner"]


class Pause(Start):
    name = "pause"


def add(monkeypatch, parent, stage, index):
    before = parent.parts.fget
    parts = property(lambda self: [*before(self)[:index], stage, *before(self)[index:]])
    monkeypatch.setattr(parent, "parts", parts)


def shown(run, address):
    step = step_at(run, address)
    lines = step.root.program.span_of(step)
    return step.frame(), lines, same_stage(run, step, run.last)


@pytest.fixture(scope="module", params=["3.8", "textbook"])
def run(request):
    return mined(options="-M 0.2", edition=request.param)


@pytest.mark.parametrize("index", [0, 1, 99])
@pytest.mark.parametrize("parent", [WholeLevel, WholeCycle])
def test_a_new_stage_changes_no_other_step(run, parent, index, monkeypatch):
    root = root_of(run)
    steps = [root.search, *some_steps(root.search, Random(1), most=10), root.report]
    before = {step.address: shown(run, step.address) for step in steps}
    stage = the_manuals_stage() if parent is WholeLevel else Pause
    add(monkeypatch, parent, stage, index)
    assert {address: shown(run, address) for address in before} == before


def test_no_stage_takes_back_a_list_that_an_earlier_one_showed(run, monkeypatch):
    add(monkeypatch, WholeLevel, the_manuals_stage(), 99)
    states = [
        step.progress(over)
        for step in walk(root_of(run).search, Grain.STAGE)
        for over in (False, True)
    ]
    listed = [sum(it.name.startswith("C") for it in state.lists()) for state in states]
    assert listed == sorted(listed) and listed[-1] == len(run.last.levels)


def test_the_manuals_stage_shows_the_commonest_itemset(run, monkeypatch):
    add(monkeypatch, WholeLevel, the_manuals_stage(), 99)
    [table] = step_at(run, f"{root_of(run).search.address}/k1/winner").frame().panels
    assert [run.setup.items.count(row.items) for row in table.rows] == [9]
