"""The rows are ordinary fields beside the step."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_own_data import PHONE, many_baskets
from tests.browser.test_room import FAULTS

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
BASKETS = "data=han-kamber&edition=textbook&min_count=1&step=c1/k1/count"


def editing(tab, link):
    tab.open(link).menu("Edit the rows")
    return tab.cells()


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_changing_a_cell_shows_new_numbers_at_the_same_step(new_tab, device):
    tab = new_tab(**device)
    editing(tab, "step=c1/k1/delete/0.0").first.fill("rainy")
    tab.says("is in 4 rows")
    tab.is_at("c1/k1/delete/0.0")
    assert "rows=" in tab.page.url and tab.page.evaluate(FAULTS) == []
    tab.press("PageDown")
    tab.is_at("c1/k1/delete/0.1")


def test_no_letter_is_lost_or_taken_for_a_shortcut(either):
    editing(either, BASKETS).last.click()
    either.page.keyboard.type("beer, cola\npasta e vino\npeas")
    for item in "beer", "cola", "pasta e vino", "peas":
        expect(
            either.page.locator(".stage .chip").get_by_text(item, exact=True).first
        ).to_be_attached()
    expect(either.page.locator(".player:is(.presenting, .asks, .playing)")).to_have_count(0)
    either.rest()
    either.page.reload()
    expect(either.cells()).to_have_count(13)
    either.click("Close")
    either.jump("page=data")
    either.lists("han-kamber-edited")


@pytest.mark.parametrize(("kind", "keys"), [("baskets", "a, b\na\nc"), ("a table", "x\ty\nz\nw")])
def test_starting_from_nothing_makes_one_entry(tab, kind, keys):
    editing(tab, "step=prepare")
    tab.click(kind)
    expect(tab.cells().first).to_be_focused()
    tab.page.keyboard.type(keys, delay=60)
    tab.says("these 3 rows")
    tab.jump("page=data")
    tab.lists("typed")


def test_a_refused_edit_stays_in_its_field_with_the_reason(tab):
    field = editing(tab, BASKETS).first
    field.fill('I1, "tea')
    reason = tab.page.locator("[data-refusal]")
    expect(reason).to_contain_text("row 1 is never closed")
    tab.cells().nth(1).fill("cake")
    for control in "Next", "Close", "Learn", "Step through":
        tab.click(control)
    tab.menu("Edit the rows")
    tab.rest()
    tab.page.reload()
    expect(reason).to_contain_text("row 1 is never closed")
    field.press("End")
    tab.page.keyboard.type(', hot"')
    for item in "tea, hot", "cake":
        expect(tab.page.locator(".stage").first).to_contain_text(item)
    expect(reason).to_have_text("")


def test_letters_that_have_not_reached_the_app_outlast_a_reload(tab):
    field = editing(tab, BASKETS).last
    tab.page.route("**/player/slides", lambda route: route.abort())
    field.fill("cake")
    expect(tab.page.locator("[data-refusal]")).to_contain_text("did not answer")
    tab.page.unroute_all()
    tab.page.reload()
    expect(tab.page.locator(".stage").first).to_contain_text("cake")


def test_rows_are_removed_and_pasted_and_a_column_is_added(tab):
    editing(tab, "step=prepare")
    for row in 2, 3, 1:
        tab.click(f"Remove: Row {row}")
        tab.rest()
    tab.says("these 11 rows")
    tab.press("Control+z")
    tab.click("Bring back the row")
    tab.says("these 13 rows")
    expect(tab.page.get_by_label("Row 3, outlook")).to_have_value("rainy")
    tab.cells().nth(13 * 5).evaluate(PASTE, "foggy\thot\thigh\tTRUE\tno\r\nsunny\t<b>x</b>\r\n")
    tab.says("these 15 rows")
    tab.click("Add a column")
    tab.page.keyboard.type("mood\nglad")
    expect(tab.page.locator(".stage").first).to_contain_text("glad")
    tab.rest()
    tab.page.reload()
    expect(tab.page.get_by_label("Row 15, temperature")).to_have_value("<b>x</b>")


def test_the_editor_follows_other_data_and_says_when_that_is_too_large(tab):
    editing(tab, "step=prepare")
    tab.jump("data=han-kamber&step=prepare")
    expect(tab.cells().first).to_have_value("I1, I2, I5")
    tab.jump("page=data")
    tab.page.locator("[data-box]").fill(many_baskets())
    tab.click("Edit the rows")
    expect(tab.page.locator(".editor")).to_contain_text("up to 10,000 cells")
