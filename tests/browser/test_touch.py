"""Dragging, pointing and motion."""

from playwright.sync_api import expect

HAN_KAMBER = "data=han-kamber&edition=textbook&min_count=2"

RECORD_MOTION = """() => {
  const animate = Element.prototype.animate;
  window.moved = [];
  Element.prototype.animate = function (frames, timing) {
    const [from, to] = frames.map((frame) => frame.translate ?? frame.scale);
    moved.push({ name: this.title || this.className, from, to, ms: timing.duration });
    return animate.call(this, frames, timing);
  };
}"""


def drag(tab, element, right=0, up=0):
    """The button stays down."""
    box = element.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x + right, y - up, steps=6)


def test_the_line_is_dragged_and_the_picture_follows_before_it_is_let_go(tab):
    tab.open().jump(f"{HAN_KAMBER}&step=c1/k1/delete")
    dot = tab.page.locator(".track").bounding_box()["width"] / 9
    drag(tab, tab.page.locator(".drags"), right=5 * dot)
    tab.says("at least 7. Of the 5 candidates, 4 fall short")
    tab.page.mouse.up()
    assert "min_count=7" in tab.page.url
    expect(tab.settings().get_by_label("Minimum support")).to_have_value("7")


def test_in_wekas_cycles_the_line_and_the_timeline_change_the_cycle_and_keep_the_stage(tab):
    tab.open().jump("step=c17/k2/delete")
    history = tab.page.evaluate("history.length")
    row = tab.page.locator(".track").bounding_box()["height"] / 9
    drag(tab, tab.page.locator(".drags"), up=2 * row)
    tab.is_at("c14/k2/delete")
    tab.page.mouse.up()
    drag(tab, tab.page.locator(".scrubber"), right=-300)
    tab.is_at("c1/k1/delete")
    tab.page.mouse.move(600, 70)
    tab.is_at("c17/k2/delete")
    tab.page.mouse.up()
    expect(tab.page.locator(".scrubber input")).not_to_be_focused()
    tab.press("ArrowRight")
    tab.is_at("c17/k3/merge")
    assert tab.page.evaluate("history.length") == history


def test_every_dial_works_by_keyboard_and_in_present(tab):
    tab.open(f"{HAN_KAMBER}&step=c1/k3/delete").press("p", "Tab")
    count = tab.page.get_by_role("slider", name="count", exact=True)
    count.press("End")
    tab.says("no candidate has that")
    count.press("Home")
    tab.is_at("c1/k3/delete")
    tab.page.get_by_role("slider", name="The count needed").press("ArrowRight")
    tab.says("at least 2")
    expect(count).to_have_value("2")
    tab.click("Rules")
    tab.page.locator(".dials").get_by_role("slider", name="confidence").fill("0.5")
    tab.says("16 are strong, with a confidence of at least 50%")


def test_a_finger_drags_the_line(new_tab):
    tab = new_tab(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    tab.open().jump(f"{HAN_KAMBER}&step=c1/k1/delete")
    box = tab.page.locator(".drags").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = tab.page.context.new_cdp_session(tab.page)
    for kind, right in ("Start", 0), ("Move", 20), ("Move", 200):
        points = [{"x": x + right, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    tab.says("no candidate has that")


def test_pointing_at_an_itemset_or_a_rule_lights_its_rows(tab):
    lit = tab.page.locator("tr.pointed:visible td:first-child")
    tab.open("step=c14/k1/count").page.locator("tr[data-items] .chip").first.hover()
    expect(lit).to_have_text(["1", "2", "8", "9", "11"])
    tab.page.locator("tr[data-items]").nth(1).focus()
    expect(lit).to_have_text(["3", "7", "12", "13"])
    tab.jump("step=c17/rank")
    tab.page.locator("tr[data-items] .chips").nth(1).hover()
    expect(lit).to_have_text(["5", "6", "7", "9"])
    tab.page.locator(".player header").hover()
    expect(lit).to_have_count(0)


def moves(tab, key, address):
    tab.page.evaluate(RECORD_MOTION)
    tab.press(key)
    tab.is_at(address)
    moved = tab.page.evaluate("moved")
    assert all(it["ms"] <= 250 for it in moved)
    return moved


def test_only_the_counter_that_ticks_moves(tab):
    tab.open().jump("step=c17/k2/count/r5/0.2-3.1&follow=1")
    assert [it["name"] for it in moves(tab, "ArrowLeft", "c17/k2/count/r4/0.2-3.1")] == [
        "full new ghost"
    ]
    tab.jump("step=c17/k2/count/r5/0.2-3.1")
    assert {it["name"] for it in moves(tab, "ArrowRight", "c17/k2/count/r5/0.2-4.0")} == {
        "full new",
        "matched",
    }
    assert moves(tab, "ArrowRight", "c17/k2/count/r5/0.2-4.1") == []


def test_the_deleted_fall_away_and_rise_again_on_back(tab):
    def fallen(moved, end):
        return sorted({it["name"] for it in moved if it[end] == "0 3em"})

    tab.open().jump("data=tan-steinbach-kumar&edition=textbook&min_count=3&step=c1/k1/delete")
    assert fallen(moves(tab, "ArrowRight", "c1/k2/merge"), "to") == ["cola", "eggs"]
    assert fallen(moves(tab, "ArrowLeft", "c1/k1/delete"), "from") == ["cola", "eggs"]
    expect(tab.page.locator(".ghost")).to_have_count(0)


def test_a_candidate_comes_out_of_its_parents_unless_motion_is_reduced(new_tab):
    for preference, names in ("no-preference", {"I1", "I2", "I5"}), ("reduce", set()):
        tab = new_tab(reduced_motion=preference).open()
        tab.jump(f"{HAN_KAMBER}&step=c1/k3/merge/0.0-1.0/0.0-2.0")
        moved = moves(tab, "ArrowRight", "c1/k3/merge/0.0-1.0/0.0-4.0")
        assert {it["name"] for it in moved} == names
