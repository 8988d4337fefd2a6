from dataclasses import replace

import pytest

from apriori_trace.data.formats.packed import pack
from apriori_trace.data.load import load
from apriori_trace.mining.edition import TEXTBOOK, WEKA_3_6_0
from apriori_trace.pages.practice.generator import SIZES, new_exercise
from apriori_trace.state.session import Session
from apriori_trace.state.settings import Settings, Source, is_exercise
from apriori_trace.text import say


def exercise_link():
    setup = new_exercise(7).setup
    return Settings(Source(rows=pack(setup.data)), setup.options, setup.edition).query


def test_the_player_gets_a_change_once_it_has_given_a_run():
    session = Session("data=vote")
    session.propose_options(num_rules=20)
    assert (session.shown, session.changes) == ("data=vote", 0)
    assert len(session.settle().rules) == 20
    assert session.settle()
    assert (session.shown, session.changes) == ("data=vote&options=-N+20", 1)


def test_a_refused_change_leaves_the_player_where_it_is_until_it_is_mended():
    session = Session("")
    session.propose_options(min_metric=90.0)
    assert session.settle() is None
    assert "Write 90% as 0.9" in say(session.problem) and session.shown == ""
    session.propose_options(min_metric=0.8)
    assert session.settle() and (session.problem, session.shown) == (None, "options=-C+0.8")


def test_news_of_the_same_settings_does_not_undo_a_draft():
    session = Session("data=vote")
    session.propose_options(num_rules=20)
    session.hear("data=vote", "zh")
    assert (session.draft.options.num_rules, session.lang) == (20, "zh")
    session.hear("data=han-kamber", "no language")
    assert (session.draft, session.lang) == (Settings(Source("han-kamber")), "zh")


def test_a_damaged_link_is_left_for_the_player_to_explain():
    session = Session("options=-N+x")
    assert session.settle() and (session.shown, session.problem) == ("options=-N+x", None)


def test_the_sidebar_sends_the_player_to_the_data_page_and_has_it_forget_what_is_removed():
    session = Session(exercise_link())
    session.open_data_page(Source("weather.numeric"))
    assert session.errand == {"number": 1, "opens": "page=data&source=data%3Dweather.numeric"}
    source = session.draft.source
    session.remove_source()
    assert session.errand == {"number": 2, "forgets": source.query}


@pytest.mark.parametrize("threshold", ["min_count=2", "options=-M+0.25"])
def test_a_textbook_threshold_stays_as_typed_when_the_data_changes(threshold):
    session = Session(f"data=han-kamber&edition=textbook&{threshold}")
    for source in session.uploads.add_typed(load([["a", "b"]])), Source("contact-lenses"):
        session.propose_source(source)
        assert session.settle() and threshold in session.shown


def test_another_edition_keeps_the_options_that_it_can_take():
    session = Session("options=-N+5+-T+1+-C+1.5+-M+0.25+-U+0.9")
    session.propose_edition(TEXTBOOK)
    assert session.settle().last.needed == 4
    assert session.shown == "options=-N+5+-M+0.25&edition=textbook"
    session.propose_options(min_count=2, lower_bound_min_support=0.1)
    session.propose_edition(WEKA_3_6_0)
    assert session.settle() and session.shown == "options=-N+5&edition=3.6.0"


@pytest.mark.parametrize(("before", "after"), [("textbook", ""), ("3.6.0", "&edition=3.6.0")])
def test_pasted_flags_are_wekas(before, after):
    session = Session(f"edition={before}")
    assert not session.propose_scheme("-N x") and "whole number" in say(session.problem)
    assert session.propose_scheme("weka.associations.Apriori -N 3") and session.settle()
    assert session.shown == f"options=-N+3{after}"


def test_leaving_an_exercise_brings_back_the_options_but_editing_it_does_not():
    session = Session("options=-N+5&edition=3.6.0")
    session.hear(exercise_link(), "en")
    assert session.uploads.own == {}
    session.propose_source(Source("vote"))
    assert session.settle() and session.shown == "data=vote&options=-N+5&edition=3.6.0"
    session.hear(exercise_link(), "en")
    edited = session.uploads.add_typed(replace(session.data(), name="exercise-7-edited"))
    session.propose_source(edited, is_edit=True)
    assert session.draft.edition is TEXTBOOK


def test_data_from_a_link_goes_into_the_users_list():
    session = Session(Settings(Source(rows=pack(load([["a", "b"]])))).query)
    assert list(session.uploads.own.values()) == ["baskets"]


@pytest.mark.parametrize("size", SIZES)
def test_an_exercise_of_any_size_is_not_taken_for_the_users_own_data(size):
    assert is_exercise(new_exercise(7, size).setup.data)
