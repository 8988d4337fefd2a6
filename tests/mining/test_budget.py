from random import Random

import pytest

from apriori_trace.data.load import bundled, load
from apriori_trace.errors import InputError
from apriori_trace.mining import budget, prepare
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import Options
from apriori_trace.text import LANGUAGES, say
from apriori_trace.weka.flags import parse_options
from tests.support import mined

ONE_CYCLE = "-D 1 -M 0.15"


def refusal_of(*run):
    with pytest.raises(InputError) as refusal:
        mined(*run)
    return refusal.value


def work_of(monkeypatch, flags):
    monkeypatch.setattr(budget, "WORK_BETWEEN_REPORTS", 0)
    heard = []
    build_associations(bundled("weather.nominal"), parse_options(flags), watcher=heard.append)
    return heard[-1].work


def spent(run):
    cycles = [cycle for cycle in run.cycles if not run.repeats(cycle)]
    merged = [found for cycle in cycles for level in cycle.levels[1:] for found in level.merged]
    counted = [found for cycle in cycles for level in cycle.levels for found in level.candidates]
    return {
        "MOST_CANDIDATES": len(run.setup.singletons) + len(merged),
        "MOST_COUNTER_UPDATES": sum(len(c) > 1 for c in counted) * run.setup.data.row_count,
        "MOST_RULES_TRIED": sum(cycle.found.tried for cycle in cycles),
        "MOST_RULES_KEPT": len(run.rules),
    }


@pytest.mark.parametrize("flags", ["", "-D 0.001", "-T 1", "-S 0.1", "-A", "-C 0 -N 999"])
@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("MOST_CANDIDATES", "candidates"),
        ("MOST_COUNTER_UPDATES", "counter updates"),
        ("MOST_RULES_TRIED", "rules tried"),
        ("MOST_RULES_KEPT", "(-N)"),
    ],
)
def test_a_run_may_use_a_limit_in_full_but_no_more(monkeypatch, flags, limit, words):
    whole = mined(options=flags)
    monkeypatch.setattr(budget, limit, spent(whole)[limit])
    assert mined(options=flags).rules == whole.rules
    monkeypatch.setattr(budget, limit, spent(whole)[limit] - 1)
    assert words in str(refusal_of("weather.nominal", flags))


def test_pairs_that_give_no_candidate_count_too(monkeypatch):
    monkeypatch.setattr(budget, "MOST_PAIRS", 5)
    assert "5 pairs" in str(refusal_of("weather.nominal", ONE_CYCLE))


@pytest.mark.parametrize(
    ("limit", "words"), [("MOST_CANDIDATES", "candidates"), ("MOST_RULES_TRIED", "rules tried")]
)
def test_too_much_work_in_all_is_refused_in_the_name_of_the_nearest_limit(
    monkeypatch, limit, words
):
    needs = spent(mined(options=ONE_CYCLE))
    monkeypatch.setattr(budget, limit, needs[limit])
    monkeypatch.setattr(budget, "MOST_WORK", work_of(monkeypatch, ONE_CYCLE) - 1)
    more_than = refusal_of("weather.nominal", ONE_CYCLE).message.values["what"]
    assert words in say(more_than)
    assert 0 < int(more_than.values["limit"]) < needs[limit]


def test_a_refusal_shows_how_the_levels_grew_and_names_the_option(monkeypatch):
    sizes = [len(level.merged) for level in mined(options=ONE_CYCLE).last.levels]
    monkeypatch.setattr(budget, "MOST_CANDIDATES", sum(sizes[:3]) - 1)
    for text in map(refusal_of("weather.nominal", ONE_CYCLE).explain, LANGUAGES):
        assert " → ".join(map(str, sizes[:3])) in text and "-M" in text


def test_brute_force_that_cannot_fit_is_refused_before_a_rule_is_tried(monkeypatch):
    flags = f"{ONE_CYCLE} -T 1"
    monkeypatch.setattr(budget, "MOST_RULES_TRIED", mined(options=flags).found.tried - 1)
    monkeypatch.delattr(Findings, "add_rules_of")
    assert "rules tried" in str(refusal_of("weather.nominal", flags))


def test_a_class_with_too_many_labels_is_refused_before_its_singletons_are_made(monkeypatch):
    monkeypatch.setattr(prepare, "MOST_CANDIDATES", 19)
    assert "20 singletons" in str(refusal_of("weather.nominal", "-A"))


@pytest.mark.parametrize("edition", ["3.8", "3.6.0"])
@pytest.mark.parametrize("flags", ["", "-A", "-D 0.03333", "-D 0.01 -A", "-D 0.00777 -U 0.9"])
@pytest.mark.parametrize("rows", [50, 100])
def test_the_lower_bound_that_a_refusal_advises_fits(monkeypatch, rows, flags, edition):
    rng = Random(rows)
    data = load([[item for item in "abcdef" if rng.random() < 0.7] for _ in range(rows)])
    flags += " -N 9999"
    for limit in range(30, spent(mined(data, flags, edition))["MOST_CANDIDATES"], 37):
        monkeypatch.setattr(budget, "MOST_CANDIDATES", limit)
        advised = refusal_of(data, flags, edition).message.values["fix"].values["enough"]
        assert mined(data, f"{flags} -M {advised}", edition).cycles


def test_the_advised_bound_is_as_short_as_the_support_looks(monkeypatch):
    monkeypatch.setattr(budget, "MOST_CANDIDATES", spent(mined())["MOST_CANDIDATES"] - 1)
    assert "(-M) to 0.2," in str(refusal_of())


def test_a_watcher_hears_of_growing_progress(monkeypatch):
    monkeypatch.setattr(budget, "WORK_BETWEEN_REPORTS", 100)
    shares, texts = [], []

    def watch(so_far):
        shares.append(so_far.share_spent)
        texts.append(say(so_far.progress()))

    build_associations(bundled("weather.nominal"), Options(), watcher=watch)
    assert len(shares) > 3 and shares == sorted(shares) and 0 < shares[-1] < 1
    assert texts[-1].startswith("Mining at support 0.15")
