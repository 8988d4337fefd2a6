"""The worked examples of four books, each at its minimum count and in one cycle."""

from collections import Counter

from apriori_trace.data.load import bundled
from apriori_trace.weka.report import item_names
from tests.support import mined


def at_count(name, count, confidence=0):
    return mined(name, f"-D 1 -M {count / bundled(name).row_count} -C {confidence} -N 1000")


def short(run, itemset):
    return item_names(run.setup, itemset, "").replace("=t", "").replace("I", "")


def large(run):
    return [{short(run, s): n for s, n in level.large.items()} for level in run.last.large_levels]


def test_han_and_kambers_large_itemsets():
    assert large(at_count("han-kamber", 2)) == [
        {"1": 6, "2": 7, "3": 6, "4": 2, "5": 2},
        {"12": 4, "13": 4, "15": 2, "23": 4, "24": 2, "25": 2},
        {"123": 2, "125": 2},
    ]


def test_han_and_kambers_join_and_prune():
    run = at_count("han-kamber", 2)
    third, fourth = run.last.levels[2:]
    assert [short(run, s) for s in third.merged] == ["123", "125", "135", "234", "235", "245"]
    assert [short(run, s) for s in third.candidates] == ["123", "125"]
    assert [short(run, s) for s in fourth.merged] == ["1235"]
    assert fourth.candidates == []


def test_han_and_kambers_six_rules_from_one_itemset():
    run = at_count("han-kamber", 2)
    rules = [rule for rule in run.rules if short(run, rule.itemset) == "125"]
    premises = {short(run, rule.premise): rule.counts.premise for rule in rules}
    assert premises == {"15": 2, "25": 2, "5": 2, "12": 4, "1": 6, "2": 7}
    assert {rule.counts.both for rule in rules} == {2}


def test_tan_steinbach_and_kumar_count_thirteen_candidates():
    run = at_count("tan-steinbach-kumar", 3)
    assert large(run) == [
        {"beer": 3, "bread": 4, "diapers": 4, "milk": 4},
        {"beerdiapers": 3, "breaddiapers": 3, "breadmilk": 3, "diapersmilk": 3},
    ]
    assert [len(level.candidates) for level in run.last.levels] == [6, 6, 1]
    assert run.last.levels[2].counters == [2]


def test_agrawal_and_srikants_large_itemsets():
    assert large(at_count("agrawal-srikant", 2)) == [
        {"1": 2, "2": 3, "3": 3, "5": 3},
        {"13": 2, "23": 2, "25": 3, "35": 2},
        {"235": 2},
    ]


def test_witten_and_frank_find_58_certain_rules_that_cover_two_rows():
    run = at_count("weather.nominal", 2, confidence=1)
    assert list(map(len, large(run))) == [12, 47, 39, 6]
    assert Counter(rule.counts.both for rule in run.rules) == {4: 3, 3: 5, 2: 50}


def test_witten_and_frank_find_336_certain_rules_in_all():
    assert len(at_count("weather.nominal", 1, confidence=1).rules) == 336
