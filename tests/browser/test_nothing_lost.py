"""Data, settings and answers each have one owner, and outlast whatever else the user does."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SIDEBAR, Tab
from tests.browser.test_own_data import GO, box
from tests.server import free_port, serving

A, B = "tea, jam\ntea\njam, bun, tea", "kelp, miso\nkelp\nmiso\ntofu, kelp"
PETS = b"name,pet,town\nAnn,cat,Ely\nBo,cat,Ely\nCy,dog,Rye\nDi,dog,Ely\n"
EXERCISE = "data=han-kamber&edition=textbook&options=-M+0.3&page=practice"


def to_data_page(tab):
    tab.click("apriori-trace")
    tab.page.get_by_text("Use your own data").click()
    tab.is_on("data")
    tab.rest()


def another_tab(tab):
    return Tab(tab.page.context.new_page(), tab.url)


def test_a_paste_after_a_look_around_a_tour_is_the_users_data(tab):
    tab.open("page=learn&tour=walkthrough&stop=3").click("Step freely from here")
    tab.is_on("steps")
    to_data_page(tab)
    box(tab).fill(A)
    tab.click(GO)
    for page in "Learn", "Results":
        tab.click(page)
    tab.is_on("results")
    tab.shows_run("pasted · textbook")


def test_the_header_steps_through_the_paste_that_is_on_show(tab):
    box(tab.open("page=data")).fill(A)
    tab.click("Step through")
    tab.says("these 3 rows")


def test_each_paste_keeps_its_own_edit(tab):
    for text, item in (A, "cake"), (B, "nori"):
        to_data_page(tab if text == B else tab.open())
        box(tab).fill(text)
        tab.click("Edit the rows")
        tab.cells().first.fill(item)
        tab.rest()
    tab.page.reload()
    to_data_page(tab)
    tab.lists("pasted · rows: 3 · cake…", "pasted 2 · rows: 4 · nori…")


def test_typing_changes_its_entry_and_replacing_all_the_text_makes_another(tab):
    box(tab.open("page=data")).fill(A)
    tab.page.keyboard.type("\nbun, jam", delay=40)
    tab.lists("pasted · rows: 4 · jam, tea…")
    tab.press("Control+a", "Delete")
    tab.page.keyboard.insert_text(B)
    tab.lists("pasted", "pasted 2")
    tab.click("Start from nothing")
    tab.page.keyboard.type("x")
    tab.lists("pasted", "pasted 2", "pasted 3")
    tab.press("Backspace")
    tab.lists("pasted", "pasted 2")
    tab.page.locator("[data-entries] a").first.click()
    expect(box(tab)).to_have_value(A + "\nbun, jam")


def paste(tab, text):
    tab.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    tab.press("Control+a", "Control+v")
    tab.rest()


def test_undo_and_a_cut_lead_back_to_an_entry_and_overwrite_none(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open("page=data")
    both = "pasted · rows: 3 · jam, tea…", "pasted 2 · rows: 4 · kelp, miso…"
    box(tab).click()
    paste(tab, A)
    paste(tab, B)
    for keys, text in [
        (["Control+z"], A),
        (["Control+a", "Control+v"], B),
        (["Control+a", "Control+x", "Control+v"], B),
    ]:
        tab.press(*keys)
        tab.rest()
        expect(box(tab)).to_have_value(text)
        tab.lists(*both)
    tab.page.locator("[data-entries] a").first.click()
    expect(box(tab)).to_have_value(A)
    box(tab).click()
    tab.press(*["Control+z"] * 6)
    tab.rest()
    expect(box(tab)).to_have_value(A)
    tab.lists(*both)


def test_text_outlasts_a_reload_that_comes_before_it_is_read(either):
    box(either.open("page=data")).fill(A)
    either.page.reload()
    expect(box(either)).to_have_value(A)
    either.lists("pasted · rows: 3 · jam, tea…")


@pytest.mark.parametrize("within", [".player", SIDEBAR])
def test_a_file_that_is_opened_again_keeps_its_repairs(tab, within):
    tab.open("page=data").choose_file("pets.csv", PETS)
    tab.page.get_by_text("Choose the columns").click()
    tab.page.get_by_role("checkbox", name="town").uncheck()
    tab.shows("columns: 2")
    tab.choose_file("pets.csv", PETS + b"Ed,cat,Rye\n")
    tab.shows("rows: 5 · columns: 3")
    tab.settings()
    tab.choose_file("pets.csv", PETS, within)
    tab.shows("rows: 4 · columns: 2")
    tab.lists("pets.csv", "pets.csv 2")


def test_an_entry_outlasts_an_app_that_was_started_with_the_same_file(tab, tmp_path):
    (path := tmp_path / "pets.csv").write_bytes(PETS)
    port = free_port()
    with serving(port=port) as server:
        tab.open("page=data", server.url).choose_file(path.name, PETS)
        tab.lists("pets.csv · rows: 4")
    for arguments in [path], []:
        with serving(*arguments, port=port):
            tab.open("page=data", server.url).page.locator("[data-entries] a").click()
            tab.rest()
            tab.lists("pets.csv · rows: 4")
    tab.shows("rows: 4 · columns: 3")


def test_a_paste_is_read_if_it_comes_before_streamlit_has_found_its_server_again(tab):
    port = free_port()
    with serving(port=port) as server:
        tab.open("page=data", server.url).rest()
        tab.page.route("**/_stcore/health", lambda route: route.abort())
    with serving(port=port):
        with tab.page.expect_response("**/player/upload"):
            box(tab).fill(A)
        tab.page.unroute_all()
        tab.shows("baskets: 3")
        tab.lists("pasted · rows: 3")


def test_back_shows_an_entry_as_it_is_now(tab):
    box(tab.open("page=data")).fill(A)
    tab.click(GO)
    tab.click("Results")
    tab.menu("Edit the rows")
    tab.cells().last.fill("cake")
    tab.rest()
    tab.page.go_back()
    tab.says("these 4 rows")


def test_two_tabs_share_the_list_and_the_answers(tab):
    other = another_tab(tab).open("page=data")
    box(tab.open("page=data")).fill(A)
    box(other).fill(B)
    tab.lists("pasted", "pasted 2")
    for number, each in enumerate([tab, other], 1):
        each.open(f"{EXERCISE}&q={number}")
    for each in tab, other:
        answer(each, "99")
    expect(tab.page.locator(".stages")).to_contain_text("1✗2✗3")


def answer(tab, *values):
    """The last value fills the rest of the blanks."""
    tab.rest()
    for place, field in enumerate(tab.page.locator(".fields input").all()):
        field.fill(values[min(place, len(values) - 1)])
    tab.click("Check")
    tab.rest()


def test_the_back_button_takes_no_answer_away(tab):
    answer(tab.open(f"{EXERCISE}&q=1"), "9")
    tab.click("See the step")
    tab.click("‹ Back to the question")
    answer(tab, "3")
    tab.click("Next question")
    answer(tab, *"67622")
    tab.click("Next question")
    tab.rest()
    tab.click("Check")
    for _ in range(2):
        tab.page.go_back()
    tab.is_on("practice")
    expect(tab.page.locator(".stages")).to_contain_text("1✓2✓3✗")
    tab.click("Your answers")
    tab.says("you got 2 right, and 1 at the first try")


def test_a_question_whose_answer_was_shown_stays_closed(tab):
    tab.open(f"{EXERCISE}&q=1")
    for wrong in "98":
        answer(tab, wrong)
    tab.click("2")
    tab.click("1✗")
    tab.shows("The right answer")
    expect(tab.page.locator("main form")).to_have_count(0)


def test_an_exercise_outlasts_a_tour_and_leaves_the_users_settings_alone(tab):
    tab.open("data=vote&options=-N+5&page=practice").page.get_by_text("New exercise").click()
    tab.shows_run("exercise-")
    name = tab.page.locator(".caption").inner_text()
    tab.click("Learn")
    tab.page.get_by_text("The source walkthrough").click()
    tab.click("Step freely from here")
    tab.click("Learn")
    tab.click("Practice")
    tab.shows_run(name)
    tab.settings()
    tab.choose_data("vote")
    tab.shows_run("vote · Weka 3.8 · -N 5")


def test_the_language_and_ask_first_outlast_back_and_reach_another_tab(tab):
    """tests/player/address.test.js has the links that name them."""
    tab.open("step=c1").click("Results")
    tab.menu("中文")
    tab.press("a")
    tab.rest()
    tab.page.go_back()
    tab.is_at("c1")
    for each in tab, another_tab(tab).open("step=c2"):
        expect(each.page.locator(".player.asks[lang=zh]")).to_be_attached()
    assert tab.page.url.endswith("step=c1&ask=1&lang=zh")


def test_cells_typed_into_measures_outlast_other_tabs_a_slider_and_a_reload(tab):
    cell = tab.open("page=results&view=measures").page.locator("[name=both]")
    cell.fill("2000")
    tab.click("Rules")
    tab.page.get_by_role("slider", name="confidence").fill("0.8")
    tab.shows_run("-C 0.8")
    tab.page.reload()
    tab.click("Measures")
    expect(cell).to_have_value("2000")
    tab.shows("2,000")


def test_the_filter_box_says_what_the_table_shows(tab):
    field = tab.open("page=results&view=rules").page.get_by_label("Only those with")
    rows = tab.page.locator(".panel tbody tr")
    for ways in ["Rules"], ["Cost", "Rules"], ["Learn", "Results"]:
        field.fill("sunny")
        for way in ways:
            tab.click(way)
        tab.rest()
        expect(field).to_have_value("")
        expect(rows).to_have_count(10)
    field.fill("sunny")
    field.press("Enter")
    expect(rows).to_have_count(4)
    for way in "Cost", "Rules":
        tab.click(way)
    tab.rest()
    expect(field).to_have_value("sunny")
    expect(rows).to_have_count(4)
