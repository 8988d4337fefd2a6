import pytest

from apriori_trace.weka.report import report
from tests.support import records, rerun


def name(record):
    return f"{record['edition']} {record['data']} {record['options']}"


def stages(level):
    made = {"singletons": level.merged} if level.k == 1 else {"merge": level.merged}
    pruned = {} if level.k == 1 else {"prune": level.candidates}
    return {**made, **pruned, "count": level.candidates, "delete": level.large_list}


def cycles(run, describe):
    return [
        {
            "support": cycle.support,
            "needed": cycle.needed,
            "levels": [
                {stage: describe(stage, found, level) for stage, found in stages(level).items()}
                for level in cycle.levels
            ],
            "rules": len(cycle.found.scores),
        }
        for cycle in run.cycles
    ]


@pytest.mark.parametrize("record", records("reports"), ids=name)
def test_report_and_list_lengths_are_wekas(record):
    run = rerun(record)
    assert report(run) == record["report"]
    if "cycles" in record:
        assert cycles(run, lambda stage, found, level: len(found)) == record["cycles"]


@pytest.mark.parametrize("record", records("stages"), ids=name)
def test_every_stage_has_wekas_list_in_wekas_order(record):
    run = rerun(record)
    items = run.setup.items

    def line(stage, itemset, level):
        text = ",".join(map(str, items.vector(itemset)))
        text += f" class {items.label[itemset[0]]}" if items.class_length else ""
        if stage in ("count", "delete"):
            text += f": {items.count(itemset[1:])}" if items.class_length else ":"
            text += f" {level.counters[level.candidates.index(itemset)]}"
        return text

    ours = cycles(run, lambda stage, found, level: [line(stage, s, level) for s in found])
    assert ours == record["cycles"]
    assert report(run) == record["report"]
