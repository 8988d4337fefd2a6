"""The third edition: exact thresholds, no cycles, the textbook's words and a worked solution."""

import math
import re
from fractions import Fraction
from html import unescape
from random import Random

import pytest

import apriori_trace as at
from apriori_trace.cli import main
from apriori_trace.data.load import read_text
from apriori_trace.handouts.worksheet import numbered, worksheet
from apriori_trace.mining import budget
from apriori_trace.mining.support import at_least
from apriori_trace.pages.learn import lessons
from apriori_trace.pages.practice.exercise import whole_exercise
from apriori_trace.pages.request import Request
from apriori_trace.plain import textbook
from apriori_trace.render.slides import slide_at
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.apriori import solution
from apriori_trace.state.settings import Settings
from apriori_trace.text import LANGUAGES
from apriori_trace.view.screen import SIDES
from tests.steps import has_step, some_steps
from tests.support import hostile_arff, mined, random_baskets

MONKEY = [list(word) for word in ("MONKEY", "DONKEY", "MAKE", "MUCKY", "COOKIE")]
WEKAS_WORDS = re.compile(
    r"Weka|\bm_[A-Za-z]|necSupport|kSets|containedBy|findRules|break out|(?<![\w-])-[A-Z]\b"
    r"|(?i:\b((?<!too )large|merge[ds]?|cycles?|counters?|singletons?|deleted?|delta|slot)\b)"
    r"|\bpass(es)?\b(?! over)|轮|删除"
)


def rule_set(run):
    return set(run.rules()[["premise", "consequent"]].itertuples(index=False, name=None))


def test_at_least_is_exact_for_every_percentage_with_one_decimal():
    for rows in (1, 3, 7, 9, 14, 50, 100, 435, 4_627):
        for tenths in range(1_001):
            on_paper = max(1, math.ceil(Fraction(tenths, 1_000) * rows))
            assert at_least(float(f"{tenths / 1_000:.3f}"), rows) == on_paper


def test_a_percentage_stays_as_it_was_typed():
    run = at.mine("han-kamber", "-M 0.25 -C 0.7", edition="textbook")
    assert "25% of 9 rows is 2.25" in run.step("c1/start").explain()
    assert run.itemsets().counter.min() == 4 and set(run.itemsets().min_support) == {0.25}


@pytest.mark.parametrize("copies", [1, 2, 30])
def test_a_count_stays_a_count_however_many_rows_there_are(copies):
    run = at.mine([["a"], ["b"], *[["c", "d"]] * copies, ["a"]], min_count=2)
    assert ("a" in list(run.itemsets().itemset)) and "b" not in list(run.itemsets().itemset)


def test_the_monkey_exercise_has_eleven_itemsets_and_nine_rules():
    run = at.mine(MONKEY, "-M 0.6 -C 0.8", edition="textbook")
    assert (len(run.itemsets()), len(run.rules())) == (11, 9)
    assert run.report().endswith("There are 11 frequent itemsets and 9 strong rules.\n")


@pytest.mark.parametrize("flags", ["", "-N 5", "-D 0.01 -I -V"])
def test_there_are_no_cycles_and_no_cut(flags):
    run = at.mine("weather.nominal", f"-C 1 {flags}", edition="textbook", min_count=1)
    assert len(run.rules()) == 336
    assert [step.address for step in run.steps("cycle")] == ["prepare", "c1", "report"]
    assert run.step("c1/rank").next().address == "report"
    assert run.why("sunny hot FALSE ==> no").reason == "kept"


@pytest.mark.parametrize("seed", range(60))
def test_it_finds_what_textbook_py_finds_and_what_its_weka_command_finds(seed):
    rng = Random(seed)
    baskets, confidence = random_baskets(rng), rng.choice([0, 0.5, 0.6, 0.7, 0.75, 1])
    threshold = rng.choice([f"-M {rng.randrange(101) / 100}", f"--min-count {rng.randint(1, 12)}"])
    run = at.mine(baskets, f"{threshold} -C {confidence}", edition="textbook")
    frequent = textbook.apriori(baskets, run._run.needed)
    found = run.itemsets()
    assert dict(zip(found.itemset, found.counter, strict=True)) == {
        ", ".join(sorted(itemset)): count for itemset, count in frequent.items()
    }
    assert rule_set(run) == {
        (", ".join(sorted(premise)), ", ".join(sorted(consequent)))
        for premise, consequent, _, _ in textbook.rules(frequent, confidence)
    }
    assert rule_set(at.mine(baskets, run.weka_command())) == rule_set(run)


def test_its_conviction_is_the_textbooks():
    assert at.mine("han-kamber", min_count=2).rules().conviction[0] == math.inf


@pytest.mark.parametrize(
    ("options", "keywords", "words"),
    [
        *((flags, {"edition": "textbook"}, "alone") for flags in ("-T 1", "-A", "-U 0.5", "-Z")),
        ("", {"edition": "3.8", "min_count": 2}, "takes no minimum count"),
        ("-M 0.5", {"min_count": 2}, "twice"),
        ("", {"min_count": 0}, "from 1"),
        ("", {"min_count": 2.5}, "whole number"),
        ("-M 25", {"edition": "textbook"}, "from 0 to 1"),
        ("-C 70", {"edition": "textbook"}, "Write 70% as 0.7"),
    ],
)
def test_what_it_cannot_mean_is_refused(options, keywords, words):
    with pytest.raises(at.InputError, match=words):
        at.mine("han-kamber", options, **keywords)


@pytest.mark.parametrize("limit", ["MOST_CANDIDATES", "MOST_RULES_KEPT"])
def test_a_run_that_is_too_large_is_told_of_its_own_thresholds(monkeypatch, limit):
    monkeypatch.setattr(budget, limit, 5)
    with pytest.raises(at.InputError, match="minimum support") as refusal:
        at.mine("han-kamber", "-C 0.7", min_count=2)
    assert "-N" not in str(refusal.value)


@pytest.mark.parametrize(
    ("threshold", "advised"), [("-M 0.25", "minimum support 11%"), ("--min-count 3", "count 1")]
)
def test_advice_keeps_to_the_kind_of_threshold_and_can_be_followed(threshold, advised):
    verdict = at.mine("han-kamber", threshold, edition="textbook").why("I3 ==> I5")
    assert advised in verdict.explain() and "minimum confidence 16%" in verdict.explain()
    followed = at.mine("han-kamber", verdict.advice, edition="textbook")
    assert followed.why("I3 ==> I5").reason == "kept"


def test_a_link_carries_the_edition_and_the_count_and_an_old_link_stays_a_weka_run():
    query = "data=han-kamber&options=-C+0.7&edition=textbook&min_count=2"
    assert (
        Settings.parse(query).query
        == Settings.parse(query.replace("&edition=textbook", "")).query
        == query
    )
    old = Settings.parse("data=han-kamber&options=-N+10000+-C+0.7+-D+1+-M+0.22")
    assert old.edition.name == "3.8"


def test_the_command_line_prints_the_solution_and_offers_wekas_command(capsys):
    assert main(["mine", "-t", "han-kamber", "-C", "0.7", "--min-count=2"]) == 0
    printed = capsys.readouterr()
    assert printed.out == at.mine("han-kamber", "-C 0.7", min_count=2).report()
    assert "han-kamber.arff" in printed.err
    assert printed.err.endswith(" -N 10000 -C 0.7 -D 1 -M 0.22\n")


def test_the_solution_has_the_books_working():
    lines = at.mine("han-kamber", "-C 0.7", min_count=2).report().splitlines()
    assert {
        "  {I1, I4}  1  not frequent",
        "Level 3. Joining L2 with itself gives 6 candidates.",
        "  {I1, I3, I5}  its subset {I3, I5} is not frequent",
        "L4 is empty, so the search ends.",
        "  I2 ⇒ I1, I5  2/7 = 28.6%",
        "  I5 ⇒ I1, I2  2/2 = 100%  strong",
    } <= set(lines)


def test_a_long_solution_says_that_it_leaves_out_what_fails(monkeypatch):
    monkeypatch.setattr(solution, "MOST_TO_LIST_IN_FULL", 10)
    report = at.mine("han-kamber", "-C 0.7", min_count=2).report()
    assert "only the frequent itemsets" in report and "not frequent" not in report
    assert (report.count("  frequent\n"), report.count("%  strong\n"), report.count("%\n")) == (
        13,
        6,
        0,
    )


def words_of(slide):
    pictures = [slide, *filter(None, [slide["question"]])]
    html = " ".join(picture["html"] for picture in pictures)
    hints = re.findall('(?:title|aria-label)="(.*?)"', html)
    drawn = re.findall(
        r"'(?:hover|tick)?text': (\[.*?\]|'.*?')", str([p["figures"] for p in pictures])
    )
    return unescape(" ".join([re.sub("<.*?>", " ", html), *hints, *drawn]))


RUNS = [
    mined("han-kamber", "-C 0.7 --min-count 2", "textbook"),
    mined("weather.nominal", "-M 0.25 -C 0.6", "textbook"),
    mined("agrawal-srikant", "-M 1", "textbook"),
    mined("vote", "-M 0.3", "textbook"),
    mined(read_text(hostile_arff()), "-M 0.5", "textbook"),
]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("run", RUNS)
def test_no_screen_has_a_word_of_wekas_and_every_link_leads_to_a_step(run, lang):
    request = Request(Settings(), lambda: run, lang, asks=True, sides=SIDES)
    one, two, *_ = (f"{column.name}={column.labels[0]}" for column in run.setup.data.columns[-2:])
    places = [f"step={step.address}" for step in some_steps(root_of(run), Random(0))]
    places += [
        f"page=results&view={view}"
        for view in ("report", "rules", "rule", "itemsets", "why", "lattice", "cost")
    ]
    places += [f"page=results&view=why&q={q}" for q in (one, f"{one} {two}", f"{one} ==> {two}")]
    places += ["page=practice", "page=practice&q=99"]
    places += [
        f"page=practice&q={number}{sent}"
        for number in range(1, len(whole_exercise(run)) + 1)
        for sent in ("", "&try=2&" + "&".join(f"a{blank}=77" for blank in range(15)))
    ]
    found, linked = {}, set()
    for place in places:
        slide = slide_at(request, place)
        linked |= set(re.findall('data-go="step=([^"&]*)(?! data-settings)', slide["html"]))
        assert "<b>x</b>" not in slide["html"]
        text = words_of(slide)
        found |= {
            word[0]: text[word.start() - 60 : word.end() + 30]
            for word in WEKAS_WORDS.finditer(text)
        }
    assert found == {}
    assert [address for address in linked if not has_step(run, address)] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_textbooks_tours_and_the_worksheet_use_it(lang):
    for name in ("basics", *lessons.SECTIONS["textbooks"]):
        assert {stop.edition for stop in lessons.tour(name).stops} == {"textbook"}
    sheet = re.sub("(?s)<style>.*</style>|<.*?>", " ", worksheet(numbered(7), lang=lang))
    assert "30%" in sheet and WEKAS_WORDS.findall(sheet) == []
