import re

from playwright.sync_api import expect

import apriori_trace as at

RUN = at.mine("weather.nominal")


def test_the_start_screen_has_three_doors_and_a_textbook_opens_on_its_baskets(tab):
    tab.open().page.get_by_text("Step through weather.nominal").click()
    tab.says("the first 6 find nothing")
    tab.press("ArrowRight")
    tab.is_at("prepare/columns")
    tab.click("apriori-trace")
    tab.page.get_by_text("Follow the source walkthrough").click()
    tab.says("This tour follows the article")
    tab.click("apriori-trace")
    tab.page.get_by_text("Use your own data").click()
    expect(tab.page.locator("[data-box]")).to_be_focused()
    tab.click("apriori-trace")
    tab.click("Han and Kamber")
    tab.is_at("prepare")
    expect(tab.page.locator("main [data-holds]")).to_have_count(9)
    expect(tab.settings().get_by_label("Minimum support")).to_have_value("2")


def test_keys_walk_both_ways_and_in_and_out_and_the_url_follows(tab):
    tab.open("step=c17/k2/count/r5")
    history = tab.page.evaluate("history.length")
    for key, address in [
        ("ArrowRight", "c17/k2/count/r6"),
        ("ArrowDown", "c17/k2/count/r6/0.0-1.0"),
        ("PageUp", "c17/k2/count/r5/3.1-4.1"),
        ("ArrowUp", "c17/k2/count/r5"),
        ("2", "c17/k2/count"),
        ("PageDown", "c17/k2/delete"),
        ("End", "report"),
        ("Home", "prepare"),
    ]:
        tab.press(key)
        tab.is_at(address)
        assert tab.page.url.endswith(f"?step={address}")
    assert tab.page.evaluate("history.length") == history


def test_no_press_is_lost_even_when_slides_are_still_on_their_way(tab):
    step = RUN.step("c17/k2/count/r14/2.0-3.0")
    tab.open(f"step={step.address}")
    tab.page.evaluate(
        "() => { const real = fetch; window.fetch = (...a) =>"
        " new Promise((go) => setTimeout(go, 80)).then(() => real(...a)); }"
    )
    tab.press(*["ArrowRight"] * 100, *["ArrowLeft"] * 7)
    for _ in range(93):
        step = step.next()
    tab.is_at(step.address)
    expect(tab.sentence).to_have_text(step.explain())


def test_the_stages_along_the_top_jump_and_keep_the_grain(tab):
    tab.open("step=c14/k1/count/r2").click("L3")
    tab.click("Prune")
    tab.is_at("c14/k3/prune")
    tab.click("Next")
    tab.is_at("c14/k3/prune/1.1-2.0-4.0")
    expect(tab.page.locator(".grains [aria-pressed=true]")).to_have_text("candidate")


def test_a_reload_keeps_the_grain(tab):
    tab.open("step=c14/start").page.get_by_text("Cycle 14 of 17").click()
    tab.is_at("c14")
    tab.page.reload()
    tab.is_at("c14")
    tab.press("PageDown")
    tab.is_at("c14/start")


def test_play_runs_to_the_end_and_stops(tab):
    tab.open("step=c15")
    tab.click("Play")
    tab.page.locator("[data-speed]").fill("4")
    tab.is_at("report")
    expect(tab.player).not_to_have_class(re.compile("playing"))


def test_the_chart_the_code_and_the_lattice_open_large_and_follow_the_steps(tab):
    tab.open("step=c17/k2/count/r14/3.1-4.0").click("Chart")
    plot = tab.page.locator("[data-for=chart] .plot")
    expect(plot.locator(".bars .point")).to_have_count(57)
    assert plot.bounding_box()["width"] > 1100
    plot.evaluate("(plot) => plot.wasHere = true")
    tab.press("ArrowRight")
    tab.is_at("c17/k2/count/r14/3.1-4.1")
    assert plot.evaluate("(plot) => plot.wasHere")
    tab.press("v")
    expect(tab.page.locator(".code .current")).to_have_text("return False")
    tab.press("v")
    expect(tab.page.locator(".bands .node:visible")).to_have_count(431)
    tab.click("Lattice")
    expect(tab.page.locator("[data-for=picture]")).to_be_visible()


def test_an_address_that_does_not_exist_opens_its_ancestor_with_a_notice(tab):
    tab.open("step=c17/k2/count/r99").is_at("c17/k2/count")
    expect(tab.page.locator(".notice")).to_contain_text("c17/k2/count/r99")


def test_a_link_with_bad_options_gets_one_message_and_a_way_on(tab):
    tab.open("options=-N+zero").says("-N takes a whole number")
    tab.click("Start with the weather data")
    tab.is_at("prepare")


def test_the_report_is_copied_and_downloaded_to_the_byte(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open("step=report")
    assert tab.download("Download the report").decode() == RUN.report()
    tab.click("Copy Weka's report")
    expect(tab.page.locator(".toast")).to_have_text("Copied")
    assert tab.page.evaluate("navigator.clipboard.readText()") == RUN.report()


def test_presenting_withholds_each_outcome_until_the_next_press(tab):
    tab.open("step=c17/k2/delete/0.0-1.1")
    tab.press("p", "a", "PageDown")
    tab.is_at("c17/k2/delete/0.0-1.2")
    tab.says("Will it stay?")
    expect(tab.page.get_by_role("button", name="Data and settings")).to_be_hidden()
    assert "too rare" not in tab.player.inner_text()
    tab.press("PageDown")
    tab.says("so it is deleted")
    tab.is_at("c17/k2/delete/0.0-1.2")
    expect(tab.sentence).to_have_attribute("aria-live", "polite")
    tab.press("?")
    expect(tab.page.locator("dialog")).to_be_visible()
    tab.press("Escape", "Escape")
    expect(tab.player).not_to_have_class(re.compile("presenting"))


def test_however_a_step_is_reached_it_opens_on_its_question(tab):
    def asks(address):
        tab.is_at(address)
        expect(tab.player).to_have_class(re.compile("withheld"))

    tab.open().press("a")
    tab.click("Han and Kamber")
    tab.press("ArrowRight", "ArrowRight")
    asks("c1/k1/singletons")
    tab.click("L1")
    asks("c1/k1")
    tab.click("Count")
    asks("c1/k1/count")
    tab.page.locator("main tr[data-items]").nth(1).click()
    asks("c1/k1/count/r1/1.0")
    tab.press("ArrowRight")
    tab.says("goes from 0 to 1")
    for key, address in ("ArrowUp", "c1/k1/count/r1"), ("1", "c1"), ("End", "report"):
        tab.press(key)
        asks(address)
    tab.page.reload()
    asks("report")


def test_the_language_follows_the_browser_and_the_switch(new_tab):
    tab = new_tab(locale="zh-CN").open("step=c14/k3/prune")
    tab.says("剪掉")
    tab.menu("English")
    tab.says("That drops 2 of the 3")
    assert tab.page.url.endswith("lang=en")
    expect(tab.settings()).to_contain_text("Data set")


def test_a_phone_can_step_without_scrolling_sideways(new_tab):
    tab = new_tab(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
    tab.open("step=c17/k2/count/r5")
    button = tab.page.get_by_role("button", name="Next")
    expect(button).to_be_in_viewport()
    button.tap()
    tab.is_at("c17/k2/count/r6")
    assert tab.player.evaluate("(player) => player.scrollWidth") <= 375
