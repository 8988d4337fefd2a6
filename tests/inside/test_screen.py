"""Inside as a screen: where each step is in the code, and what is said and opened there."""

from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl

import pytest

from apriori_trace.pages.inside import cursor
from apriori_trace.pages.request import Request
from apriori_trace.pages.routing import screen_at
from apriori_trace.render.slides import slide_at
from apriori_trace.state.settings import Settings
from apriori_trace.text import LANGUAGES, say
from apriori_trace.view.marks import Role
from apriori_trace.view.screen import ANY_GRAIN
from tests.inside.support import CASES, program_of
from tests.inside.test_machine import every_line, sample
from tests.steps import some_steps
from tests.support import mined

WEATHER = mined()


def request(run=WEATHER, lang="en"):
    return Request(Settings(), lambda: run, lang, sides=["code"])


def inside(place, run=WEATHER):
    return screen_at(request(run), place).sides["code"]


def lit(place, run=WEATHER):
    """The calls, the lit line and its values."""
    view = inside(place, run)
    [line] = [it for it in view.code if it.is_lit]
    text = "".join(piece for _, piece in line.tokens["en"]).partition("  #")[0]
    return [call.name.text for call in view.stack][1:], text, list(map(say, line.values))


def opened(place):
    return {it.name.text: it.opened[0] for it in inside(place).memory.shelves if it.opened}


@pytest.mark.parametrize(
    ("address", "calls", "line", "values"),
    [
        ("c15/start", "findLargeItemSets", "necSupport = int(self.m_minSupport * n + 0.5)", ["3"]),
        (
            "c17/k2/count/r5/0.2-3.1",
            "findLargeItemSets upDateCounters upDateCounter",
            "itemSet.m_counter += 1",
            ["2"],
        ),
        (
            "c17/k2/count/r5/0.2-3.0",
            "findLargeItemSets upDateCounters upDateCounter containedBy",
            "return False",
            [],
        ),
        ("c14/k3/merge/2.1-3.1/3.1-4.0", "findLargeItemSets mergeAllItemSets", "break", []),
        ("c17/k2/delete/0.0-1.2", "findLargeItemSets deleteItemSets", "continue", []),
        (
            "c17/rules/0.0-1.0-4.1/then-0.0-4.1",
            "findRulesQuickly generateRules moreComplexRules",
            "append(rules, premise, consequent, score)",
            ["1 rule"],
        ),
        ("c17/rank/score", "", "sortedRuleSet = by_score(sortedRuleSet, self)", ["58 rules"]),
        ("report", "", "self.m_minSupport += self.delta", ["0.15"]),
    ],
)
def test_a_step_is_at_the_line_that_decides_it(address, calls, line, values):
    assert lit(f"step={address}") == (calls.split(), line, values)


@pytest.mark.parametrize("case", CASES)
def test_every_step_has_lines_of_its_own_and_they_lead_back_to_it(case):
    program = program_of(case)
    for step in some_steps(program.root, Random(case)):
        found = program.step_on(program.span_of(step).end)
        assert step.address in [it.address for it in found.path]


@pytest.mark.parametrize("case", CASES)
def test_every_line_can_be_opened_by_its_link_and_has_a_sentence(case):
    program, lines = program_of(case), every_line(case)
    anywhere = cursor.Cursor.at(program.root.report)
    for index in sorted(sample(case, each=0))[::2]:
        place, lang = anywhere.place_of(lines[index][0]), list(LANGUAGES)[index % 2]
        slide = slide_at(request(program.root.run, lang), place)
        assert (slide["place"], slide["html"].count('aria-current="step"')) == (place, 1)


@pytest.mark.parametrize(
    ("place", "sentence"),
    [
        ("step=c17/rules/0.1-4.0/then-4.0&line=lookup", "left behind: 4."),
        ("step=c17/rules/0.1-4.0/then-4.0&line=whole", "the count of the whole rule, 4,"),
        ("step=c14/k3/merge/0.1-4.0/1.1-2.0&line=break_out", "(7 here)"),
        ("step=c17/k2&line=table/entry4/entered", "temperature=mild gets the count 6"),
        ("step=c17/k2/delete&line=0", "deleteItemSets: An itemset is large if"),
        ("step=c17/k2/delete&line=/", "47"),
    ],
)
def test_a_line_says_what_it_has_done(place, sentence):
    assert sentence in say(screen_at(request(), place).frame.sentences[0])


def test_a_comparison_shows_the_rounding_error_that_decides_it():
    run = mined(options="-M 0.3 -D 0.1 -N 999")
    place = screen_at(request(run), "step=c1/start&to=stops").place
    last = dict(parse_qsl(place))["step"]
    assert lit(f"step={last}&line=test/2", run)[2] == ["0.2 < 0.3"]
    assert lit("step=c15/start&line=/")[2] == ["3"]


def test_one_click_finds_the_first_break_out():
    assert screen_at(request(), "step=prepare&to=break_out").step == "c11/k3/merge/2.1-4.0/3.1-4.0"


def test_a_line_that_never_runs_or_is_too_far_away_leaves_the_user_where_they_are(monkeypatch):
    never = screen_at(request(), "step=c16/start&to=common")
    monkeypatch.setattr(cursor, "SECONDS_TO_SEARCH", -1)
    too_far = screen_at(request(), "step=c16/start&to=pruned")
    assert [(it.place, it.notice.key, it.is_reusable) for it in (never, too_far)] == [
        ("step=c16/start", "inside.never_again", False),
        ("step=c16/start", "inside.not_found", False),
    ]


@pytest.mark.parametrize(
    "fields", ["line=nonsense99", "call=9&function=os", "list=m_Ls.7&from=99", "to=x"]
)
def test_a_damaged_link_opens_its_step(fields):
    assert lit(f"step=c17/k2/merge&{fields}") == lit("step=c17/k2/merge")


def test_each_question_leads_to_a_line_that_answers_it():
    notes = screen_at(request(), "step=c1/start").frame.notes
    said = [say(screen_at(request(), it.link.place).frame.sentences[0]) for it in notes]
    words = "looked up", "second number", "order made", "`break out` skips", "counted again"
    assert [w.replace("`", "") in it for w, it in zip(words, said, strict=True)] == [True] * 5


def test_a_caller_shows_its_own_code_and_values():
    assert lit("step=c17/k2/count/r5/0.2-3.1&call=3")[1] == "upDateCounter(itemSet, instance)"
    lines = inside("step=c17/k2/count/r5/0.2-3.1&call=3").code
    assert [say(it) for line in lines[2:] for it in line.values] == [
        "2,2,1,1,0",
        "outlook=rainy, windy=FALSE",
    ]


def test_a_lookup_opens_its_table_at_its_key_and_gives_the_hash_code():
    table = opened("step=c17/rules/0.1-4.0/then-4.0&line=lookup")["m_hashtables"]
    assert (
        say(table.title)
        == "Looked up in m_hashtables[0]: outlook=overcast 1,-1,-1,-1,-1, hash code -10. Found."
    )
    assert [row.cells[-1] for row in table.rows if row.role is Role.MATCHED] == ["4"]
    assert "Not found" in say(opened("step=c14/k3/prune/1.1-2.0-4.0")["m_hashtables"].title)


def test_what_has_just_changed_is_marked():
    [row] = [it for it in opened("step=c17/k2/count/r5/0.2-3.1")["kSets"].rows if it.role]
    assert (row.cells[0], row.cells[-1].text) == ("24", "1 → 2")
    added = opened("step=c17/k2/delete/0.0-1.1")["newVector"].rows
    assert [row.role for row in added] == [Role.PLAIN, Role.CURRENT]


def test_any_list_can_be_paged_and_stays_open_on_the_next_line():
    place = "step=c17/lower&list=m_Ls.1&from=30"
    assert opened(place)["m_Ls"].rows[0].cells[0] == "30"
    following = screen_at(request(), place).moves[ANY_GRAIN]["next"]
    assert opened(following)["m_Ls"].rows[0].cells[0] == "30"


def test_back_undoes_next_even_out_of_a_call():
    place = "step=c17/k2/count/r5/0.2-3.1&line=/"
    for move in "next", "inner", "next", "inner":
        place = screen_at(request(), place).moves[ANY_GRAIN][move]
    depths = set()
    for _ in range(25):
        screen = screen_at(request(), place)
        following = screen_at(request(), screen.moves[ANY_GRAIN]["next"])
        assert following.moves[ANY_GRAIN]["previous"] == place.removesuffix("&returned=1")
        depths.add(len(screen.sides["code"].stack))
        place = following.place
    assert depths == {3, 4, 5}


def test_a_line_in_a_sort_that_is_too_long_to_run_is_not_said_never_to_run():
    run = mined(options="-D 1 -M 0.1 -C 0.2")
    line = inside("step=c1/start&function=best", run).code[-1]
    assert len(run.found.scores) > 300
    assert screen_at(request(run), line.link.place).notice.key == "inside.not_found"


def test_a_lookup_is_forgotten_when_the_next_candidate_begins():
    tables = opened("step=c17/k3/prune/0.0-1.0-3.0&line=/").values()
    assert tables and not any("Looked up" in say(table.title) for table in tables)


def test_the_function_on_show_stays_only_if_its_line_is_not_found():
    def after_a_click(function, number):
        link = inside(f"step=c11/start&function={function}").code[number].link
        return screen_at(request(), link.place).place

    assert after_a_click("containedBy", 6) == "step=c11/start&function=containedBy"
    assert after_a_click("containedBy", 8) == "step=c11/k1/count/r1/0.1&line=other_value"


def test_ask_first_asks_before_a_stages_line_and_at_the_start_of_a_turn():
    def asking(place):
        return screen_at(replace(request(), asks=True), place)

    stage = asking("step=c17/k3/prune&line=/")
    assert [say(it.frame.sentences[-1])[-1] for it in (stage.question, stage)] == ["?", "."]
    assert say(asking("step=c17/k2/delete/0.0-1.0&line=/").frame.sentences[-1]).endswith("?")
    assert "17" not in " ".join(map(say, asking("step=prepare").frame.sentences))
    assert asking("step=c17/k3&line=table_kept").question is None
