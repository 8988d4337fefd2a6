"""The two files that a student reads first are right, and each runs alone."""

import shutil
import subprocess
import sys
from random import Random

import pytest

import apriori_trace as at
from apriori_trace.plain import textbook, weka
from apriori_trace.root import PACKAGE
from tests.plain.support import plain_arguments
from tests.support import mined, records, rerun

MOST_CALLS = 20_000  # of containedBy, which keeps the literal loop quick


def run_alone(name, folder):
    shutil.copy(PACKAGE / "plain" / name, folder)
    command = [sys.executable, "-I", "-S", name]  # with no package but the standard library
    return subprocess.check_output(command, cwd=folder, text=True).splitlines()


def test_weka_py_runs_alone_and_finds_the_weathers_ten_rules(tmp_path):
    rules = at.mine("weather.nominal").rules().itertuples()
    wanted = [f"{r.premise} ==> {r.consequent} {r.count} {r.confidence}" for r in rules]
    assert run_alone("weka.py", tmp_path) == [line.replace(",", "") for line in wanted]


def test_textbook_py_runs_alone_in_under_a_hundred_lines(tmp_path):
    assert "[2, 3, 5] is in 2 baskets" in run_alone("textbook.py", tmp_path)
    assert len((tmp_path / "textbook.py").read_text("utf-8").splitlines()) < 100


@pytest.mark.parametrize("seed", range(20))
def test_the_textbook_finds_what_the_miner_finds(seed):
    rng = Random(seed)
    baskets = [["z", *rng.sample("abcdef", rng.randint(1, 5))] for _ in range(10)]
    run = at.mine(baskets, "-D 1 -M 0.3 -C 0.7 -N 9999")
    frequent = textbook.apriori(baskets, min_count=3)

    def items(text):
        return frozenset(text.split(", "))

    assert frequent == {items(row.itemset): row.counter for row in run.itemsets().itertuples()}
    assert set(textbook.rules(frequent, 0.7)) == {
        (items(r.premise), items(r.consequent), r.confidence) for r in run.rules().itertuples()
    }


@pytest.mark.parametrize("record", records("stages"), ids=lambda record: record["options"])
def test_weka_py_makes_the_lists_that_were_recorded_from_weka(record, monkeypatch):
    cycles = []

    def line(item_set, is_counted):
        text = ",".join(map(str, item_set.m_items))
        if item_set.class_label is None:
            return text + f": {item_set.counter}" * is_counted
        counters = f": {item_set.counter} {item_set.rule_counter}"
        return f"{text} class {item_set.class_label}{counters * is_counted}"

    def watch(name, stage):
        function = getattr(weka, name)

        def watched(*arguments, **keywords):
            result = function(*arguments, **keywords)
            if sys._getframe(1).f_code.co_name == "find_large_item_sets":
                cycles.extend([[]] * (stage == "singletons"))
                cycles[-1].extend([{}] * (stage in ("singletons", "merge")))
                found = arguments[0] if stage == "count" else result
                cycles[-1][-1][stage] = [line(s, stage in ("count", "delete")) for s in found]
            return result

        monkeypatch.setattr(weka, name, watched)

    watch("singletons", "singletons")
    watch("up_date_counters", "count")
    for stage, name in ("delete", "delete"), ("merge", "merge_all"), ("prune", "prune"):
        watch(f"{name}_item_sets", stage)
    weka.build_associations(*plain_arguments(rerun(record)))
    assert cycles == [cycle["levels"] for cycle in record["cycles"]]


def rules_of(run):
    """As weka.py gives them."""
    items, score = run.setup.items, run.setup.options.metric.score
    return [
        weka.Rule(
            tuple(items.vector(rule.premise)),
            (items.label[rule.consequent[0]],)
            if run.setup.options.car
            else tuple(items.vector(rule.consequent)),
            rule.counts.both,
            score(*rule.counts),
        )
        for rule in run.rules
    ]


def test_weka_py_finds_the_rules_of_the_small_recorded_runs():
    """The miner's reports of these runs are Weka's, to the byte."""
    runs = (rerun(record) for record in records("reports") if record["data"] != "vote.arff")
    small = [run for run in runs if sum(map(run.contained_by_calls, run.cycles)) <= MOST_CALLS]
    assert len(small) > 400
    for run in small:
        assert weka.build_associations(*plain_arguments(run)) == rules_of(run)


def test_weka_py_refuses_what_weka_refuses():
    data, options = plain_arguments(mined())
    with pytest.raises(ValueError, match="no rows"):
        weka.build_associations(weka.Data(data.header, []), options)
    with pytest.raises(ValueError, match="confidence"):
        weka.build_associations(data, weka.Options(car=True, metric="lift"))
