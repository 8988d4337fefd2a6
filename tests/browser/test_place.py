"""The user's place outlasts the Back button, a link and a reload."""

import re

from playwright.sync_api import expect


def test_the_back_button_undoes_jumps_and_skips_steps(tab):
    tab.open().click("Han and Kamber")
    tab.press("ArrowRight", "ArrowRight")
    tab.is_at("c1/k1/singletons")
    tab.click("Learn")
    tab.page.get_by_text("The source walkthrough").click()
    tab.press("ArrowRight", "ArrowRight")
    tab.says("Next come checks")
    tab.click("Step freely from here")
    tab.press("ArrowUp", "ArrowRight")
    tab.is_at("prepare/class")
    for words in ("Next come checks", "A tour is a short walk", "C1 has 5", "It finds the items"):
        tab.page.go_back()
        tab.says(words)
    tab.page.go_forward()
    tab.says("C1 has 5")
    expect(tab.settings().get_by_label("Minimum support")).to_have_value("2")


def test_the_back_button_undoes_a_change_of_data(tab):
    tab.open("step=c3/start").settings()
    tab.choose_data("vote")
    tab.shows_run("vote")
    tab.page.go_back()
    tab.shows_run("weather.nominal")
    tab.is_at("c3/start")


def test_a_link_keeps_the_view_the_asking_and_the_way_back_but_not_the_users_own_data(new_tab):
    mine = new_tab().open("data=vote&page=learn&tour=walkthrough&stop=15")
    mine.click("Step freely from here")
    mine.click("Lattice")
    mine.press("a", "ArrowRight")
    mine.is_at("c14/k2/merge")
    assert "vote" not in mine.page.url
    theirs = new_tab().open(mine.page.url.partition("?")[2])
    mine.page.reload()
    for tab in mine, theirs:
        tab.says("Which candidates will that make?")
        expect(tab.page.locator(".lattice")).to_be_visible()
        tab.click("‹ Back to the tour")
        tab.says("By cycle 14")


def test_a_reload_keeps_a_tables_sort_and_filter(tab):
    tab.open("page=results&view=rules").click("lift")
    tab.page.get_by_label("Only those with").fill("sunny")
    tab.press("Enter")
    rows = tab.page.locator(".panel tbody tr")
    expect(rows).to_have_count(4)
    before = rows.all_text_contents()
    tab.page.reload()
    expect(rows).to_have_text(before)
    expect(tab.page.get_by_label("Only those with")).to_have_value("sunny")


def test_the_theme_is_remembered_and_covers_the_sidebar(tab):
    dark = re.compile(r"rgb\(\d\d, \d\d, \d\d\)")
    sidebar = tab.open("step=c1").settings()
    expect(sidebar).not_to_have_css("background-color", dark)
    tab.menu("Light or dark")
    expect(sidebar).to_have_css("background-color", dark)
    tab.page.reload()
    expect(tab.player).to_have_css("background-color", dark)
    expect(sidebar).to_have_css("background-color", dark)


def test_keys_do_not_act_behind_a_dialog(tab):
    tab.open("step=c14/start").press("?", "ArrowRight", "a", "Escape")
    tab.press("PageDown")
    tab.says("Every label of every attribute")
