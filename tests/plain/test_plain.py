"""The two files that a student reads first are right, and each runs alone."""

import shutil
import subprocess
import sys
from random import Random

import pytest

from apriori_trace.data.load import load
from apriori_trace.plain import textbook, weka
from apriori_trace.root import PACKAGE
from apriori_trace.stages.algorithms import root_of
from tests.plain.support import run_plainly
from tests.support import mined, random_baskets, random_table, records, rerun

MOST_CALLS = 20_000  # of containedBy, which keeps the literal loop quick


def run_alone(name, folder):
    shutil.copy(PACKAGE / "plain" / name, folder)
    command = [sys.executable, "-I", "-S", name]  # with no package but the standard library
    return subprocess.check_output(command, cwd=folder, text=True).splitlines()


def test_weka_py_runs_alone_and_prints_the_weathers_levels_and_rules(tmp_path):
    lines = run_alone("weka.py", tmp_path)
    assert [it for it in lines if it.startswith("L(")] == [
        "L(1): 12",
        "L(2): 47",
        "L(3): 39",
        "L(4): 6",
    ]
    assert lines[-10] == "1. outlook=overcast 4 ==> play=yes 4 (1.00)"


def test_textbook_py_runs_alone_on_an_example_that_prunes(tmp_path):
    assert "  I1, I2, I5 2" in run_alone("textbook.py", tmp_path)
    frequent = textbook.apriori(textbook.EXAMPLE, min_count=2)
    joined = textbook.join([it for it in frequent if len(it) == 2], {x: x for x in range(6)})
    assert (len(joined), len(textbook.prune(joined, frequent))) == (6, 2)


@pytest.mark.parametrize("seed", range(20))
def test_the_textbook_finds_what_the_miner_finds_in_the_same_order(seed):
    rng = Random(seed)
    run = mined(
        random_table(rng) if seed % 2 else load(random_baskets(rng)), "-M 0.3 -C 0.6", "textbook"
    )
    mine, *arguments = root_of(run).program.start()
    frequent, strong = mine(*arguments)
    assert [(tuple(sorted(it)), n) for it, n in frequent.items()] == list(run.found.large.items())
    assert [rule[:2] for rule in strong] == [({*it.premise}, {*it.consequent}) for it in run.rules]


@pytest.mark.parametrize("record", records("stages"), ids=lambda record: record["options"])
def test_weka_py_makes_the_lists_that_were_recorded_from_weka(record, monkeypatch):
    cycles = []

    def line(item_set, is_counted):
        text = ",".join(map(str, item_set.m_items))
        if item_set.label is None:
            return text + f": {item_set.m_counter}" * is_counted
        counters = f": {item_set.m_counter} {item_set.m_ruleSupCounter}"
        return f"{text} class {item_set.label}{counters * is_counted}"

    def watch(owner, name, stage):
        function = getattr(owner, name)

        def watched(*arguments):
            result = function(*arguments)
            if sys._getframe(1).f_code.co_name.startswith("findLarge"):
                cycles.extend([[]] if stage == "singletons" else [])
                cycles[-1].extend([{}] if stage in ("singletons", "merge") else [])
                found = arguments[0] if stage == "count" else result
                cycles[-1][-1][stage] = [line(s, stage in ("count", "delete")) for s in found]
            return result

        monkeypatch.setattr(owner, name, watched)

    for owner in weka, weka.LabeledItemSet:
        watch(owner, "singletons", "singletons")
        watch(owner, "upDateCounters", "count")
    for stage, name in ("delete", "delete"), ("merge", "mergeAll"), ("prune", "prune"):
        watch(weka, f"{name}ItemSets", stage)
    run_plainly(rerun(record))
    assert cycles == [cycle["levels"] for cycle in record["cycles"]]


def rules_of(run):
    """Each as its two sides, their counters, and its score."""
    items, options = run.setup.items, run.setup.options
    return [
        (
            tuple(items.vector(rule.premise)),
            (items.label[rule.consequent[0]],)
            if options.car
            else tuple(items.vector(rule.consequent)),
            rule.counts.premise,
            rule.counts.both,
            options.metric.score(*rule.counts),
        )
        for rule in run.rules
    ]


def test_weka_py_finds_the_rules_of_the_small_recorded_runs():
    """The miner's reports of these runs are Weka's, to the byte."""
    runs = (rerun(record) for record in records("reports") if record["data"] != "vote.arff")
    small = [run for run in runs if sum(map(run.contained_by_calls, run.cycles)) <= MOST_CALLS]
    assert len(small) > 400
    for run in small:
        apriori = run_plainly(run)
        premises, consequents, *scores = apriori.m_allTheRules
        rules = zip(premises, consequents, scores[apriori.metricType], strict=True)
        found = [(p.m_items, c.m_items, p.m_counter, c.m_counter, score) for p, c, score in rules]
        assert found == rules_of(run)
        assert (apriori.m_cycles, apriori.m_minSupport) == (len(run.cycles), run.printed_support)


def test_weka_py_refuses_what_weka_refuses():
    with pytest.raises(ValueError, match="no rows"):
        weka.Apriori().buildAssociations(weka.Instances(weka.WEATHER.header, []))
    with pytest.raises(ValueError, match="confidence"):
        weka.Apriori(car=True, metricType=1).buildAssociations(weka.WEATHER)
