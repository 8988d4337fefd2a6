"""A user's data, options and keys stay theirs."""

import re
import time

import pytest
from playwright.sync_api import expect

from apriori_trace.pages.learn import lessons
from tests.browser.test_settings import SHOP, enter
from tests.server import serving
from tests.ui.test_server import post

KEEP_SOCKET = """
WebSocket = class extends WebSocket { constructor(...a) { window.socket = super(...a) } }
"""


def test_once_a_setting_is_made_the_arrow_keys_step_again(tab):
    sidebar = tab.open("step=c14/k2/delete").settings()
    sidebar.get_by_text("Weka 3.6.0", exact=True).click()
    tab.shows_run("3.6.0")
    tab.press("ArrowRight")
    tab.is_at("c14/k3/merge")
    enter(sidebar, "numRules", "20")
    tab.shows_run("-N 20")
    tab.press("ArrowDown")
    expect(tab.player).to_have_attribute("data-step", re.compile("^c14/k3/merge/"))
    tab.choose_data("contact-lenses")
    tab.shows_run("contact-lenses · Weka 3.6.0 · -N 20")
    tab.press("Home")
    expect(tab.player).to_have_attribute("data-step", re.compile("^prepare"))


@pytest.mark.parametrize(
    ("way_out", "reloads"), [("Step freely from here", False), ("See the step", True)]
)
def test_the_users_settings_come_back_with_the_learn_tab(tab, way_out, reloads):
    last = len(lessons.tour("walkthrough").stops)
    tab.open(f"data=vote&options=-N+25&page=learn&tour=walkthrough&stop={last}")
    if way_out == "See the step":
        tab.player.get_by_text("Number of cycles performed").click()
    tab.click(way_out)
    expect(tab.player).to_have_attribute("data-shows", "steps")
    tab.shows_run("weather.nominal · Weka 3.6.0")
    if reloads:
        tab.page.reload()
    tab.click("Learn")
    tab.click("Step through")
    tab.shows_run("vote · Weka 3.8 · -N 25")


def test_an_answer_outlasts_another_page_and_is_corrected_at_its_end(tab):
    box = tab.open("page=practice&new=1&seed=7").page.get_by_label("The count needed")
    box.fill("9")
    tab.click("Results")
    expect(tab.player).to_have_attribute("data-shows", "results")
    tab.click("Practice")
    expect(box).to_have_value("9")
    box.press("Enter")
    tab.says("Not yet")
    tab.press("Backspace", "3", "Enter")
    tab.says("Right.")


def test_a_slip_in_the_exercise_number_is_named_and_opens_nothing(tab):
    box = tab.open("page=practice").page.get_by_label("Exercise number").first
    box.fill("abc")
    box.press("Enter")
    expect(tab.page.locator(".toast")).to_contain_text("abc is not an exercise number")
    expect(box).to_have_value("abc")


def test_an_upload_outlasts_a_lost_connection_and_goes_with_its_session(new_tab):
    with serving(env={"STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": "4"}) as server:
        tab = new_tab()
        tab.page.add_init_script(KEEP_SOCKET)
        tab.open(url=server.url)
        tab.jump("page=data")
        tab.choose_file("shop.csv", SHOP)
        tab.click("Step through it →")
        tab.shows_run("shop.csv")
        token = tab.token()
        asked = {"settings": tab.page.url.partition("?")[2], "token": token}

        def missing():
            return post(server.url, asked)[1][0]["missing"]

        tab.page.evaluate("window.socket.close()")
        tab.page.wait_for_timeout(6_000)
        assert missing() == ""
        tab.page.close()
        for _ in range(30):
            time.sleep(0.5)
            if missing():
                break
        assert f"sum={missing()}&" in asked["settings"]


EXERCISE = "data=han-kamber&edition=textbook&min_count=2&page=practice"


def answer_the_first_question(tab):
    tab.open(f"{EXERCISE}&q=1")
    for index, count in enumerate("67622"):
        tab.page.locator(f"[name=a{index}]").fill(count)
    tab.click("Check")
    tab.says("Right.")


def test_answers_wait_for_the_next_visit_until_the_student_starts_again(tab):
    answer_the_first_question(tab)
    tab.open(f"{EXERCISE}&q=3").click("Your answers")
    tab.says("you got 1 right")
    tab.click("1✓")
    tab.click("Your answers")
    tab.click("Clear and start again")  # Its question is dismissed.
    tab.rest()
    tab.says("you got 1 right")
    tab.agree()
    tab.click("Clear and start again")
    expect(tab.page.locator("h1")).to_contain_text("1/")
    tab.open(f"{EXERCISE}&q=99").says("you got 0 right")


def test_answers_do_not_follow_the_student_into_another_run(tab):
    answer_the_first_question(tab)
    tab.click("Step through")
    tab.page.get_by_role("slider", name="count", exact=True).fill("3")
    tab.shows_run("count 3")
    tab.click("Practice")
    tab.page.get_by_text("On the data that is open").click()
    tab.click("Your answers")
    tab.says("you got 0 right")


def test_an_answer_that_is_half_typed_outlasts_a_reload(tab):
    tab.open(f"{EXERCISE}&q=1").page.locator("[name=a1]").fill("7")
    tab.page.reload()
    expect(tab.page.locator("[name=a1]")).to_have_value("7")
