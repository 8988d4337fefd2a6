"""The browser keeps the tries, and a question stands as they have left it."""

import re

from tests.pages.visitor import Visitor

FIRST = "page=practice&q=1"


def student():
    return Visitor("data=han-kamber&edition=textbook&options=-M+0.3", FIRST)


def signs(user):
    return re.findall(r">(\d+[✓✗])</a>", user.html)


def test_a_try_is_kept_under_the_questions_name_and_a_reload_does_not_repeat_it():
    user = student().send(f"{FIRST}&try=1&a0=9")
    assert user.tries == [["needed c1/start", {"a0": "9"}]]
    assert "one more try" in user.send().html and 'value="9"' in user.html
    assert len(user.tries) == 1


def test_a_double_click_costs_one_try_and_an_unreadable_answer_none():
    user = student().send(f"{FIRST}&try=1&a0=what")
    assert "could not be read" in user.send().html and user.tries == []
    assert len(user.send(f"{FIRST}&try=1&a0=9").send(f"{FIRST}&try=1&a0=9").tries) == 1


def test_a_question_whose_answer_was_shown_takes_no_more():
    user = student().send(f"{FIRST}&try=1&a0=9").send(f"{FIRST}&try=2&a0=8")
    for place in FIRST, *(f"{FIRST}&try={number}&a0=3" for number in (1, 2, 3)):
        assert "<form" not in user.send(place).html and signs(user) == ["1✗"]


def test_a_right_answer_stays_right():
    user = student().send(f"{FIRST}&try=1&a0=3").send(f"{FIRST}&try=2&a0=8")
    assert "✓ Right." in user.html and signs(user) == ["1✓"] and len(user.tries) == 1
