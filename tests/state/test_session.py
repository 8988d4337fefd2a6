from apriori_trace.state.session import News, Session


def test_a_wish_waits_until_the_player_has_dealt_with_it_and_changes_nothing_by_itself():
    session = Session(News("data=vote"))
    session.wish(change={"num_rules": "20"})
    session.wish(source="data=contact-lenses")
    run = session.run_ahead()
    assert (run.setup.data.name, run.setup.options.num_rules) == ("contact-lenses", 20)
    assert session.settings.query == "data=vote"
    session.hear(News("data=vote&options=-N+20", done=1))
    assert session.wishes == [{"source": "data=contact-lenses"}]


def test_the_wishes_of_a_session_before_a_restart_are_not_counted():
    session = Session(News())
    session.hear(News("data=vote", done=7))
    assert (session.news.done, session.settings.query) == (0, "data=vote")


def test_a_damaged_link_and_a_refused_wish_are_left_for_the_player_to_explain():
    session = Session(News("options=-N+x"))
    assert session.run_ahead() and session.settings.query == ""
    session.wish(change={"num_rules": "x"})
    assert session.run_ahead() is None


def test_nothing_is_mined_while_the_data_is_being_read():
    assert Session(News("data=vote", is_reading=True)).run_ahead() is None
