import re
from functools import partial
from itertools import pairwise, product
from random import Random

import pytest

import apriori_trace as at
from apriori_trace.data.load import read_text
from apriori_trace.data.query import read_query
from apriori_trace.data.vocabulary import as_typed
from apriori_trace.pages.results.why import why
from apriori_trace.view.options import ViewOptions
from tests.support import HOSTILE_LABELS, hostile_arff, mined, random_table

# Options, edition, question, verdict, the deciding step, and a flag that the advice must change.
CASES = [
    ("", "3.8", "outlook=sunny outlook=rainy", "impossible", "c17/k2/merge/0.0/0.2", None),
    ("-Z", "3.8", "sunny hot", "left_out_by_z", "c18/k1/singletons", "-Z"),
    ("-A", "3.8", "cool ==> normal", "left_out_by_a", "c18/k1/singletons", "-A"),
    ("", "3.8", "sunny cool yes", "never", "c17/k2/delete/0.0-1.2", "-M"),
    ("", "3.8", "sunny hot TRUE", "pruned", "c17/k3/prune/0.0-1.0-3.0", "-M"),
    ("", "3.8", "sunny cool", "rare", "c17/k2/delete/0.0-1.2", "-M"),
    ("", "3.8", "overcast no", "rare", "c17/k2/delete/0.1-4.1", None),
    ("-U 0.5", "3.6.0", "yes", "frequent", "c7/k1/delete/4.0", "-U"),
    ("", "3.8", "sunny hot", "large", "c17/k2/delete/0.0-1.0", None),
    ("", "3.8", "outlook=sunny ==> play=no", "low_score", "c17/rules/0.0-4.1/then-4.1", "-C"),
    ("-S 0.05", "3.8", "overcast ==> yes", "not_significant", "c17/rules/0.1-4.0/then-4.0", "-S"),
    ("", "3.8", "no ==> sunny high", "never_tried", "c17/rules/0.0-2.0-4.1/then-0.0", "-C"),
    ("-U 0.2", "3.8", "overcast ==> yes", "above_bound", "c17/rules/0.1-4.0/then-4.0", "-U"),
    ("", "3.8", "sunny hot ==> no", "ranked_out", "c17/rank", "-N"),
    ("", "3.8", "overcast ==> yes", "kept", "c17/rules/0.1-4.0/then-4.0", None),
]


@pytest.mark.parametrize(("options", "edition", "asked", "reason", "address", "flag"), CASES)
def test_each_verdict_names_its_step_and_its_advice_works(
    options, edition, asked, reason, address, flag
):
    verdict = at.mine("weather.nominal", options, edition=edition).why(asked)
    assert (verdict.reason, verdict.step.address) == (reason, address)
    assert verdict.explain("zh") != verdict.explain("en")
    if flag is None:
        assert verdict.advice is None
    else:
        assert flag in verdict.explain()
        again = at.mine("weather.nominal", verdict.advice, edition=edition)
        assert again.why(asked).reason in ("large", "kept")


def test_a_verdict_has_its_numbers():
    run = at.mine("weather.nominal")
    assert "3 / 5 = 0.6" in run.why("outlook=sunny ==> play=no").explain()
    assert "number 11" in run.why("sunny hot ==> no").explain()
    assert "subset {outlook=sunny, temperature=cool}" in run.why("sunny cool yes").explain()


@pytest.mark.parametrize("seed", range(40))
def test_verdicts_agree_with_the_results_and_advice_works_on_random_runs(seed):
    rng = Random(seed)
    data, edition = random_table(rng), rng.choice(["3.8", "3.6.0"])
    extra = ["", "-T 1", "-T 2 -C 0", "-S 0.3", "-A", "-U 0.5", "-R", "-C 0.5", "-N 1"]
    options = f"-M 0.2 -D 0.2 {rng.choice(extra + ['-Z'] * (edition == '3.8'))}"
    run = at.mine(data, options, edition=edition)
    kept = {(rule.premise, rule.consequent): rule.rank for rule in run.rules().itertuples()}
    choices = [[f"{c.name}={label}" for label in c.labels] for c in data.columns]
    every = [
        ([i for i, side in picks if side == 1], [i for i, side in picks if side == 2])
        for picks in product(*([("", 0), *product(items, (1, 2))] for items in choices))
    ]
    rules = [(", ".join(one), ", ".join(other)) for one, other in every if one and other]
    for premise, consequent in [*kept, *rng.sample(rules, min(len(rules), 25))]:
        asked = f"{premise} ==> {consequent}"
        verdict = run.why(asked)
        assert (verdict.reason == "kept") == ((premise, consequent) in kept)
        if verdict.reason == "kept":
            assert f"number {kept[premise, consequent]}." in verdict.explain()
        elif verdict.advice is not None:
            assert at.mine(data, verdict.advice, edition=edition).why(asked).reason == "kept"
        else:
            assert "no option" in verdict.explain()


@pytest.mark.parametrize(
    ("options", "edition", "flag"),
    [
        ("-M 0.6", "3.8", "-M"),
        ("-M 0.4", "3.8", "-C"),
        ("-U 0.25", "3.6.0", "-C"),
        ("-A -M 0.8", "3.8", "-M"),
    ],
)
def test_a_run_with_no_rules_names_a_value_that_gives_some(options, edition, flag):
    run = at.mine("weather.nominal", options, edition=edition)
    assert run.rules().empty
    verdict = run.why()
    assert flag in verdict.explain()
    assert not at.mine("weather.nominal", verdict.advice, edition=edition).rules().empty


@pytest.mark.parametrize(
    "typed",
    [
        "humidity=normal windy=FALSE ==> play=yes",
        "{windy=FALSE, humidity=normal} -> {play=yes}",
        "Humidity = normal, windy=false→yes",
        "normal and FALSE => yes",
        "humidity=normal windy=FALSE 4 ==> play=yes 4",
        "3. humidity=normal windy=FALSE 4 ==> play=yes",
        "humidity=normal windy=FALSE ==> play=yes 4    conf:(1)",
        "｛humidity＝normal；windy＝ＦＡＬＳＥ｝＝＝＞（play＝yes）。",
        "normal FALSE =》 yes",
        "[normal & FALSE] ⟹ [yes].",
        "normal，FALSE ⇒ 'play=yes'",
        " 3. humidity=normal windy=FALSE 4 ==> play=yes 4    <conf:(1)> lift:(1.56) lev:(0.1) [1]",
    ],
)
def test_a_rule_may_be_typed_in_many_ways(typed):
    assert at.mine("weather.nominal").why(typed).step.address == "c17/rules/2.1-3.1-4.0/then-4.0"


def test_a_name_of_several_words_is_one_item_where_commas_or_weka_show_it():
    data = at.load([["ice", "cream", "ice cream", "1", "2"]])
    one, two, cream, ice, ice_cream = ((attribute, 0) for attribute in range(5))
    assert read_query(data, "ice cream").pairs == [cream, ice]
    assert read_query(data, "ice cream, 1").pairs == [one, ice_cream]
    assert read_query(data, "ice cream=t 2 ==> 1=t 2") == ({ice_cream}, {one})
    assert read_query(data, "1 2").pairs == [one, two]


@pytest.mark.parametrize(
    "data", [read_text(hostile_arff()), at.discretize(at.load("weather.numeric"))]
)
def test_every_item_can_be_read_back_as_it_is_typed_for_the_user(data):
    pairs = [(a, x) for a, column in enumerate(data.columns) for x in range(len(column.labels))]
    for one, other in pairwise(pairs):
        assert read_query(data, as_typed(data, [[one], [other]])) == ({one}, {other})


@pytest.mark.parametrize(
    "rule", ["physician-fee-freeze=y ==> Class=democrat", "immigration=y ==> Class=republican"]
)
def test_advice_that_could_not_be_tried_is_not_offered(rule):
    verdict, run = at.mine("vote").why(rule), mined("vote")
    assert verdict.advice is None
    assert "at least -C" in verdict.explain()
    page = why(run, {"q": rule}, ViewOptions())
    assert [action.label.key for action in page.actions] == ["results.see_step"]


def test_items_with_spaces_quotes_and_signs_can_be_named():
    data = read_text("drink,pay\noat milk,>50K\nbaker's tea,<=50K\n")
    read = partial(read_query, data)
    assert (
        read("'drink=oat milk' pay=>50K")
        == read("drink=oat milk, >50K")
        == read('drink="oat milk" >50K')
    )
    assert read("baker's tea => <=50K") == ({(0, 1)}, {(1, 1)})
    hostile = read_text(hostile_arff())
    assert read_query(hostile, f'"{HOSTILE_LABELS[6]}"').pairs == [(6, 0)]


@pytest.mark.parametrize(
    ("data", "typed", "message"),
    [
        ("weather.nominal", "outlok=suny", "nearest names are: outlook=sunny"),
        ("weather.nominal", "zzzzzzzz", "written like these: outlook=sunny"),
        ("weather.nominal", "sunny ==>", "both sides of one arrow"),
        ("weather.nominal", "sunny ==> sunny", "on both sides of the rule"),
        ("weather.nominal", "yes <- sunny", "both sides of one arrow"),
        ("vote", "y", "more than one item"),
    ],
)
def test_what_cannot_be_read_says_why(data, typed, message):
    with pytest.raises(at.InputError, match=message):
        at.mine(data).why(typed)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ("", "sunny ==> no"),
        ("-T 1 -C 1.5 -I -B ',;'", "yes ==> TRUE"),
        ("-Z", "outlook=sunny humidity=high ==> no"),
        ("-A -N 3", "cool ==> normal"),
        ("-S 0.001", "overcast ==> yes"),
    ],
)
def test_the_advice_as_it_is_printed_can_be_pasted_into_the_line_for_flags(options, asked, lang):
    said = at.mine("weather.nominal", options).why(asked).explain(lang)
    line = re.search("(?:a run with|只用) (.*) (?:and no other options|这些选项)", said)[1]
    assert at.mine("weather.nominal", line).why(asked).reason == "kept"
