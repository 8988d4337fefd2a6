"""`step.memory()` has what Weka holds."""

import pytest

import apriori_trace as at
from apriori_trace.errors import InputError
from apriori_trace.plain.weka import hashCode
from tests.support import recorded_data, records

WEATHER = at.mine("weather.nominal")
OVERCAST, YES = (1, -1, -1, -1, -1), (-1, -1, -1, -1, 0)


def sizes(address):
    memory = WEATHER.step(address).memory()
    nested = {name: list(map(len, memory.pop(name))) for name in ("m_Ls", "m_hashtables")}
    memory.pop("m_allTheRules")
    return nested | {name: len(it) for name, it in memory.items() if isinstance(it, list)}


@pytest.mark.parametrize(
    ("address", "m_ls", "tables", "others"),
    [
        ("c17/start", [], [], {}),
        ("c17/k1/delete/0.1", [], [], {"kSets": 12, "newVector": 2}),
        ("c17/k1", [12], [], {"kSets": 12}),
        ("c17/k2/merge/0.0", [12], [], {"kMinusOneSets": 12, "kSets": 12, "newVector": 9}),
        ("c17/k2/merge", [12], [], {"kMinusOneSets": 12, "kSets": 57}),
        ("c17/k2/prune", [12], [12], {"kMinusOneSets": 12, "kSets": 57}),
        ("c17/k2/delete", [12], [12], {"kMinusOneSets": 12, "kSets": 47}),
        ("c17/rules", [12, 47, 39, 6], [12, 47, 39, 6], {}),
        ("c17/rank/score", [12, 47, 39, 6], [12, 47, 39, 6], {"sortedRuleSet": 6}),
        ("report", [12, 47, 39, 6], [12, 47, 39, 6], {}),
    ],
)
def test_each_list_changes_when_wekas_does(address, m_ls, tables, others):
    assert sizes(address) == {"m_Ls": m_ls, "m_hashtables": tables, **others}


@pytest.mark.parametrize("record", records("stages"), ids=lambda record: record["options"])
def test_the_working_list_after_each_stage_is_the_one_recorded_from_weka(record):
    run = at.mine(recorded_data(record["data"]), record["options"], edition=record["edition"])
    for c, cycle in list(enumerate(record["cycles"], 1))[-2:]:
        for k, level in enumerate(cycle["levels"], 1):
            for stage, lines in level.items():
                held = run.step(f"c{c}/k{k}/{stage}").memory()["kSets"]
                slots = [tuple(map(int, it.split()[0].rstrip(":").split(","))) for it in lines]
                counts = [int(it.split()[-1]) if ":" in it else 0 for it in lines]
                assert held == list(zip(slots, counts, strict=True))


def test_a_consequents_counter_is_the_count_of_the_whole_rule():
    rules = WEATHER.step("c17/rules/0.1-4.0").memory()["m_allTheRules"]
    assert [each[-1] for each in rules[:3]] == [(OVERCAST, 4), (YES, 4), 1.0]


def test_an_itemsets_rules_are_added_only_when_it_is_done():
    assert WEATHER.step("c17/rules/0.1-4.0/then-4.0").memory()["m_allTheRules"] == [[]] * 6


def test_the_ranking_is_two_stable_sorts_and_a_backwards_read():
    run = at.mine("weather.nominal", "-C 0.6 -D 1 -M 0.15 -N 20")

    def rules(address, name):
        return list(zip(*run.step(f"c1/{address}").memory()[name], strict=True))

    made = rules("rules", "m_allTheRules")
    by_support = sorted(made, key=lambda rule: -rule[1][1])[::-1]
    by_score = sorted(by_support, key=lambda rule: rule[2])
    assert rules("rank/support", "sortedRuleSet") == by_support != made
    assert rules("rank/score", "sortedRuleSet") == by_score != by_support
    assert rules("rank/score", "m_allTheRules") == made
    assert (
        rules("rank/keep", "m_allTheRules") == by_score[::-1][:20] == rules("rank", "m_allTheRules")
    )


@pytest.mark.parametrize(
    ("options", "edition", "lengths"),
    [
        ("", "3.8", [10] * 6),
        ("", "3.6.0", [10] * 3),
        ("-T 1", "3.6.0", [10] * 6),
        ("-A", "3.8", [10, 10, 10, 0, 0, 0]),
    ],
)
def test_the_last_three_lists_are_there_as_in_each_edition(options, edition, lengths):
    memory = at.mine("weather.nominal", options, edition=edition).step("report").memory()
    assert list(map(len, memory["m_allTheRules"])) == lengths


def test_the_rules_above_the_upper_bound_are_there_until_the_ranking():
    run = at.mine("weather.nominal", "-D 1 -M 0.2 -U 0.22")
    made, ranked = (run.step(it).memory()["m_allTheRules"][1] for it in ("c1/rules", "c1/rank"))
    assert [{count for _, count in it} for it in (made, ranked)] == [{3, 4}, {3}]


def test_only_3_6_0_has_a_highest_count():
    old = at.mine("weather.nominal", edition="3.6.0").step("c1/start").memory()
    assert (old["necSupport"], old["necMaxSupport"]) == (13, 14)
    assert "necMaxSupport" not in WEATHER.step("c1/start").memory()


def test_with_class_rules_a_key_has_its_class_label():
    [table, *_] = at.mine("weather.nominal", "-A").step("report").memory()["m_hashtables"]
    assert table[OVERCAST[:4], 0] == 4 and (OVERCAST[:4], 1) not in table


def test_the_47_pairs_of_the_weather_have_12_hash_codes():
    codes = list(map(hashCode, WEATHER.step("report").memory()["m_hashtables"][1]))
    assert (len(codes), len(set(codes)), max(map(codes.count, codes))) == (47, 12, 7)


def test_the_textbook_edition_has_the_names_of_its_own_file():
    memory = at.mine("han-kamber", "-C 0.7", min_count=2).step("c1/k3/prune").memory()
    assert memory["candidates"] == [("I1", "I2", "I3"), ("I1", "I2", "I5")]
    assert (memory["min_count"], memory["frequent"]["I1", "I5"]) == (2, 2)


def test_a_memory_that_would_fill_the_computers_is_refused():
    run = at.mine([[f"item{n}", "bread"] for n in range(8000)], "-D 1 -M 0.5")
    with pytest.raises(InputError, match="8,001 entries"):
        run.step("c1/k1/count").memory()
