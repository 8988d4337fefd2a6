from apriori_trace.state.session import PlayerStatus, Session


def test_a_command_waits_until_the_player_has_dealt_with_it_and_changes_nothing_by_itself():
    session = Session(PlayerStatus("data=vote"))
    session.send(change={"num_rules": "20"})
    session.send(source="data=contact-lenses")
    run = session.run_ahead()
    assert (run.setup.data.name, run.setup.options.num_rules) == ("contact-lenses", 20)
    assert session.settings.query == "data=vote"
    session.hear(PlayerStatus("data=vote&options=-N+20", done=1))
    assert session.commands == [{"source": "data=contact-lenses"}]


def test_the_commands_of_a_session_before_a_restart_are_not_counted():
    session = Session(PlayerStatus())
    session.hear(PlayerStatus("data=vote", done=7))
    assert (session.status.done, session.settings.query) == (0, "data=vote")


def test_a_damaged_link_and_a_refused_command_are_left_for_the_player_to_explain():
    session = Session(PlayerStatus("options=-N+x"))
    assert session.run_ahead() and session.settings.query == ""
    session.send(change={"num_rules": "x"})
    assert session.run_ahead() is None


def test_nothing_is_mined_while_the_data_is_being_read():
    assert Session(PlayerStatus("data=vote", is_reading=True)).run_ahead() is None
