"""Inside, with the keyboard, the mouse and a finger."""

from playwright.sync_api import expect

LIT = "div.code .current"


def test_the_keys_step_by_line_and_a_reload_returns_to_the_line(either):
    tab = either
    tab.open("step=c14/k3/merge").click("Inside")
    lit = tab.page.locator(LIT)
    for key, text in [
        ("ArrowDown", "def mergeAllItemSets"),
        ("ArrowRight", "newVector = []"),
        ("ArrowUp", "kSets = mergeAllItemSets"),
        ("ArrowRight", "hashtable = getHashtable"),
        ("ArrowLeft", "kSets = mergeAllItemSets"),
        ("ArrowLeft", "size = len"),
    ]:
        tab.press(key)
        expect(lit).to_contain_text(text)
    tab.page.reload()
    expect(lit).to_contain_text("size = len", timeout=60_000)


def test_a_click_runs_to_a_line_and_the_picture_is_then_of_that_step(tab):
    tab.open("step=prepare&side=code")
    tab.page.get_by_text("All functions").click()
    tab.page.get_by_role("link", name="mergeAllItemSets").click()
    tab.page.locator("div.code a", has_text="break out").click()
    tab.is_at("c11/k3/merge/2.1-4.0/3.1-4.0")
    expect(tab.page.locator(LIT)).to_be_in_viewport(ratio=1)
    tab.page.locator("div.code a", has_text="only with -A").click()
    expect(tab.page.locator(".notice")).to_have_text("That line does not run after this.")
    tab.click("Inside")
    expect(tab.page.locator(".lead")).to_contain_text("normal")


def test_the_back_button_undoes_a_run_to_a_line(tab):
    tab.open("step=c2/start&side=code").page.locator("div.code a", has_text="prune").click()
    tab.is_at("c7/k2/prune")
    tab.page.go_back()
    tab.is_at("c2/start")


def test_a_call_and_a_list_open_on_a_click_and_the_file_is_handed_out(tab):
    tab.open("data=contact-lenses&step=c16/k2/count/r5&side=code")
    tab.page.get_by_role("link", name="buildAssociations", exact=True).click()
    expect(tab.page.locator(LIT)).to_contain_text("self.findLargeItemSets()")
    tables = tab.page.locator(".shelf", has=tab.page.get_by_role("heading", name="m_hashtables"))
    tables.locator(".holders a").click()
    expect(tables.locator("table")).to_contain_text("hashCode")
    with tab.page.expect_download() as download:
        tab.page.get_by_text("Download weka.py").click()
    assert "'tear-prod-rate': ['reduced', 'normal']" in download.value.path().read_text("utf-8")


def test_a_java_link_opens_a_new_tab_and_nothing_is_asked_of_that_site_before(tab):
    asked = []

    def answer(route):
        asked.append(route.request.url)
        route.fulfill(body="")

    tab.page.context.route("https://github.com/**", answer)
    tab.open("edition=3.6.0&step=c17/rules&side=code")
    assert asked == []
    with tab.page.expect_popup():
        tab.page.get_by_text("Java ↗").click()
    assert [url.split("/")[3:5] for url in asked] == [["bnjmn", "weka"]]


def test_on_a_phone_the_buttons_step_and_the_lit_line_is_in_sight(new_tab):
    tab = new_tab({"width": 375, "height": 667}, has_touch=True)
    tab.open("step=c14/k3/merge/2.1-3.1/3.1-4.0&side=code")
    expect(tab.page.locator(LIT)).to_be_in_viewport(ratio=1)
    tab.page.get_by_role("button", name="Out").tap()
    expect(tab.page.locator(LIT)).to_contain_text("kSets = mergeAllItemSets")
    expect(tab.page.locator(LIT)).to_be_in_viewport(ratio=1)
    assert tab.player.evaluate("(player) => player.scrollWidth") <= 375


def test_the_rules_move_when_they_are_read_backwards(tab):
    tab.open("step=c17/rank").click("See the two sorts")
    tab.press("ArrowRight")
    tab.is_at("c17/rank/score")
    tab.press("ArrowRight")
    tab.says("#1 is ahead of #2 again")
    moved = "it => it.player.display.motion.running.map((each) => each.effect.target.parentNode)"
    keys = tab.player.evaluate(moved + ".map((chips) => chips.dataset.key)")
    assert {"kept0", "kept1", "by_score0"} <= set(keys)
