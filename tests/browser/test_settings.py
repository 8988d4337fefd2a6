import re

import pytest
from playwright.sync_api import expect

from apriori_trace.ui.hooks import HOOKS
from tests.browser.conftest import SIDEBAR, Tab, forget_user
from tests.server import free_port, serving
from tests.weka.test_flags import RUN_INFORMATION

SHOP = b"drink,snack\ntea,bun\ntea,bun\ntea,pie\ncola,pie\n"
NOTE_NUM_RULES = """() => {
  window.seen = new Set();
  const note = () => {
    for (const box of document.querySelectorAll("input[aria-label*=numRules]"))
      if (box.value) seen.add(box.value);
  };
  new MutationObserver(note).observe(document, { subtree: true, attributes: true });
}"""


def enter(place, label, value):
    box = place.get_by_label(label)
    box.fill(value)
    box.press("Enter")


def test_a_change_keeps_the_step_and_a_refusal_keeps_the_run(tab):
    sidebar = tab.open("step=c14/k2/delete").settings()
    enter(sidebar, "numRules", "20")
    tab.shows_run("-N 20")
    tab.is_at("c14/k2/delete")
    enter(sidebar, "minMetric", "900")
    expect(sidebar.get_by_role("alert")).to_contain_text("900 is not a minimum confidence")
    expect(sidebar.get_by_label("minMetric")).to_have_value("900")
    tab.press("PageDown")
    tab.is_at("c14/k3/merge")
    assert tab.page.url.endswith("?options=-N+20&step=c14/k3/merge")


def test_the_settings_button_opens_and_closes_the_sidebar(tab):
    box = tab.open().settings().get_by_label("numRules")
    expect(box).to_be_in_viewport()
    tab.settings()
    expect(box).not_to_be_in_viewport()


def test_a_scheme_line_sets_the_options_and_the_command_matches(tab):
    sidebar = tab.open().settings()
    sidebar.get_by_text("From and to Weka").click()
    line = (
        "Scheme:   weka.associations.Apriori -N 5 -T 1 -C 1.5 -D 0.05 -U 1.0 -M 0.1 -S -1.0 -c -1"
    )
    enter(sidebar, "Scheme", line)
    tab.shows_run("-N 5 -T 1 -C 1.5")
    expect(sidebar.get_by_label("minMetric")).to_have_value("1.5")
    expect(sidebar).to_contain_text(re.compile(r"-t weather.nominal-\w{6}.arff -N 5 -T 1 -C 1.5"))
    enter(sidebar, "Scheme", RUN_INFORMATION)
    tab.shows_run("3.8 · -N 6")


def test_the_textbook_edition_keeps_a_threshold_as_it_was_typed(tab):
    sidebar = tab.open("step=c17/start").settings()
    sidebar.get_by_text("Textbook", exact=True).click()
    tab.is_at("c1/start")
    enter(sidebar, "Minimum support", "15%")
    tab.says("15% of 14 rows is 2.1. So an itemset is frequent if its support count is at least 3")
    tab.choose_data("han-kamber")
    tab.says("15% of 9 rows is 1.35")
    enter(sidebar, "Minimum support", "4")
    tab.says("The minimum support count is 4")
    assert tab.page.url.endswith("?data=han-kamber&edition=textbook&min_count=4&step=c1/start")
    sidebar.get_by_text("From and to Weka").click()
    expect(sidebar).to_contain_text(".arff -N 10000 -D 1 -M 0.44")
    tab.click("Inside")
    assert b"def join(" in tab.download("Download textbook.py")


def test_the_app_opens_the_file_that_it_was_started_with(tab, tmp_path):
    (tmp_path / "shop.csv").write_bytes(SHOP)
    with serving(tmp_path / "shop.csv", "-N", "2") as server:
        tab.open(url=server.url).shows_run("shop.csv · Weka 3.8 · -N 2")
        assert str(tmp_path.name) not in tab.page.url
        tab.page.reload()
        tab.says("these 4 rows")


def test_a_restart_of_the_server_leaves_the_student_at_their_step(tab):
    port = free_port()
    with serving(port=port) as server:
        sidebar = tab.open("step=c14/k2/delete", url=server.url).settings()
        enter(sidebar, "numRules", "20")
        tab.shows_run("-N 20")
        token = tab.token()
        tab.page.evaluate(NOTE_NUM_RULES)
    with serving(port=port):
        tab.press("PageDown")
        tab.is_at("c14/k3/merge")
        tab.has_new_session(token)
        expect(sidebar.get_by_label("numRules")).to_have_value("20")
        enter(sidebar, "minMetric", "0.8")
        tab.shows_run("-N 20 -C 0.8")
        tab.is_at("c14/k3/merge")
        assert tab.page.evaluate("[...seen]") == ["20"]


def test_the_player_works_under_the_path_that_a_proxy_gives_it(tab):
    with serving(
        env={"STREAMLIT_SERVER_BASE_URL_PATH": "cs/apriori"}, path="cs/apriori/"
    ) as server:
        for url in server.url, server.url.rstrip("/"):
            tab.open("step=c17/k2/count", url=url).press("ArrowRight")
            tab.is_at("c17/k2/delete")
            expect(tab.page.locator(".js-plotly-plot").first).to_be_visible()
        assert "/cs/apriori" in tab.page.url


@pytest.fixture(scope="module")
def hooks_found(warm_profile, app):
    """Those in the page while the sidebar is closed, and then while one of its lists is open."""
    tab, found = Tab(warm_profile.new_page(), app).open(), set()

    def look():
        found.update(name for name, it in HOOKS.items() if tab.page.locator(it).count())

    expect(tab.page.locator(SIDEBAR).get_by_text("Reset the options")).to_be_attached()
    look()
    tab.settings().get_by_label("Data set").click()
    expect(tab.page.get_by_role("option").first).to_be_visible()
    look()
    forget_user(warm_profile, [app])
    return found


@pytest.mark.xdist_group("hooks")
@pytest.mark.parametrize("name", HOOKS)
def test_streamlits_page_still_has_the_hook(name, hooks_found):
    assert name in hooks_found


def test_a_decimal_comma_is_not_dropped_from_a_box(tab):
    box = tab.open("data=han-kamber&edition=textbook").settings().get_by_label("Minimum support")
    box.select_text()
    box.press_sequentially("2,5%")
    box.press("Enter")
    tab.shows_run("minimum support 2.5%")


def test_tab_does_not_land_in_a_closed_sidebar(tab):
    tab.open("step=c14/start")
    expect(tab.page.locator(SIDEBAR).get_by_label("numRules")).to_be_attached()
    for _ in range(60):
        tab.press("Tab")
        assert not tab.page.evaluate("document.activeElement.closest('[data-testid=stSidebar]')")


@pytest.mark.parametrize("control", ["More options", "List itemsets", "Reset the options"])
def test_after_a_click_in_the_sidebar_space_plays(tab, control):
    sidebar = tab.open("options=-N+5&step=c1/start").settings()
    if control == "List itemsets":
        sidebar.get_by_text("More options").click()
    sidebar.get_by_text(control).click()
    tab.page.wait_for_function("document.activeElement === document.body")
    tab.press("Space")
    expect(tab.page.locator(".player.playing")).to_be_attached()


def test_quick_changes_in_the_sidebar_all_count_and_the_focus_stays(tab):
    sidebar = tab.open("step=c1/start").settings()
    sidebar.get_by_label("numRules").fill("7")
    sidebar.get_by_label("minMetric").fill("80%")
    tab.press("Tab")
    tab.page.keyboard.type("20%")
    tab.shows_run("-N 7 -C 0.8")
    expect(sidebar.get_by_label("minMetric")).to_have_value("0.8")
    tab.press("Enter")
    tab.shows_run("-N 7 -C 0.8 -M 0.2")
