import re

from playwright.sync_api import expect

import apriori_trace as at
from apriori_trace.pages.learn import lessons
from apriori_trace.pages.practice.exercise import whole_exercise
from apriori_trace.pages.practice.generator import new_exercise
from apriori_trace.text import say


def test_a_tour_is_walked_to_its_end(tab):
    """test_room.py opens the stops of every tour."""
    tour = lessons.tour("walkthrough")
    tab.open("page=learn").page.get_by_text(say(tour.title), exact=True).click()
    for stop in tour.stops:
        tab.says(say(stop.text))
        tab.is_at(stop.at)
        expect(tab.page.locator("footer")).to_be_in_viewport(ratio=1)
        tab.press("ArrowRight")
    tab.click("More tours")
    tab.says("A tour is a short walk")


def test_a_tour_has_a_way_out_and_back_that_restores_the_users_run(tab):
    tab.open("data=vote&page=learn&tour=walkthrough&stop=2").shows_run(
        "weather.nominal · Weka 3.6.0"
    )
    tab.page.get_by_text("All stops").click()
    tab.click("deleteItemSets keeps all")
    tab.is_at("c14/k1/delete")
    tab.click("Step freely from here")
    tab.press("ArrowRight")
    tab.is_at("c14/k2/merge")
    assert "?edition=3.6.0&step=c14/k2/merge&back=" in tab.page.url
    tab.click("‹ Back to the tour")
    tab.is_at("c14/k1/delete")
    tab.click("Results")
    tab.shows_run("vote · Weka 3.8")


def test_why_is_asked_by_picking_items_and_its_advice_can_be_run(tab):
    tab.open("page=results&view=why")
    for word in ("outlook=sunny", "==>", "play=no"):
        tab.click(word)
    tab.press("Enter")
    tab.says("3 / 5 = 0.6. That is below 0.9")
    tab.click("Run it that way")
    tab.says("It is kept")
    tab.click("See the step")
    expect(tab.player).to_have_attribute("data-step", re.compile("rules/0.0-4.1/then-4.1$"))


def test_results_are_selected_sorted_filtered_and_downloaded(tab):
    tab.open("page=results").click("lift:(2.8)")
    tab.says("(3 / 3) / (5 / 14) = 2.8")
    tab.click("Rules")
    tab.click("lift")
    expect(tab.page.locator("tbody tr").first).to_contain_text("2.8")
    tab.page.get_by_label("Only those with").fill("rainy")
    tab.press("Enter")
    expect(tab.page.locator(".panel tbody tr")).to_have_count(2)
    assert len(tab.download("Download as CSV").splitlines()) == 3
    tab.page.locator(".panel tbody tr").first.click()
    tab.says("Rule 6")


def test_a_point_of_the_lattice_is_selected(tab):
    tab.open("data=han-kamber&options=-D+1+-M+0.22&page=results&view=lattice")
    tab.page.locator(".bands .node").first.click()
    tab.says("{I1} is in 6 rows")
    badge = "(node) => getComputedStyle(node, '::after').content"
    nodes = tab.page.locator(".bands .node")
    assert nodes.first.evaluate(badge) == "none"
    tab.page.get_by_label("Mark the closed").check()
    assert [nodes.nth(n).evaluate(badge) for n in (0, 3, 10)] == ['"closed"', "none", '"maximal"']


def test_an_exercise_takes_a_wrong_answer_a_right_one_and_runs_to_its_end(new_tab):
    tab = new_tab().open("page=practice")
    tab.click("Open")
    tab.page.get_by_label("The count needed").fill("2")
    tab.press("Enter")
    expect(tab.page.locator(".panels")).to_contain_text("one more try")
    expect(tab.page.locator(".panels")).to_contain_text("30% × 8 = 2.4")
    link = tab.page.url.partition("?")[2]
    assert "rows=" in link and "a0" not in link
    new_tab().open(link).says("The minimum support is 30%")
    for number, quiz in enumerate(whole_exercise(new_exercise(1)), 1):
        expect(tab.page.locator("h1")).to_contain_text(f"{number}/")
        for index, blank in enumerate(quiz.question().blanks):
            field = tab.page.locator(f"[name=a{index}]")
            if field.get_attribute("type") == "checkbox":
                field.set_checked(blank.right)
            else:
                field.fill(blank.solution())
        tab.click("Check")
        tab.says("Right.")
        tab.click("Next question")
    tab.says("questions, you got")
    tab.page.reload()
    tries = tab.page.locator(".verdict > span")
    expect(tries.nth(1)).to_have_text("try 2")
    assert tab.page.locator(".verdict > .dropped").count() == 1
    assert "tries" not in tab.page.url
    assert b"at the first try" in tab.download("Save as a file")


def test_an_export_opens_from_disk_with_the_network_off(new_tab, tmp_path):
    tab = new_tab().open("data=han-kamber&options=-D+1+-M+0.22&step=c1/start")
    tab.page.locator(".menu summary").click()
    path = tmp_path / "run.html"
    path.write_bytes(tab.download("Export this run as one HTML file"))
    offline = new_tab(offline=True).open(url=path.as_uri())
    offline.is_at("prepare")
    offline.press(*["ArrowRight"] * 7)
    offline.is_at("c1/k1/count")
    offline.click("Chart")
    expect(offline.page.locator("[data-for=chart] .bars .point")).to_have_count(5)
    offline.press("a", "ArrowRight")
    offline.says("Which candidates will stay?")
    course = tmp_path / "course.html"
    course.write_text('<iframe src="run.html#step=c1/k3/prune" width="1100" height="620"></iframe>')
    offline.page.goto(course.as_uri())
    expect(offline.page.frame_locator("iframe").locator(".sentence")).to_contain_text(
        "drops 4 of the 6"
    )


def test_a_notebooks_frame_shows_its_step(tab):
    step = at.mine("weather.nominal").step("c17/k2/count/r5")
    tab.page.set_content(step._repr_html_())
    expect(tab.page.frame_locator("iframe").locator(".sentence")).to_have_text(step.explain())


def test_a_worksheet_downloads_and_prints_a_page_for_each_sheet_and_each_key(tab):
    tab.open("page=practice").page.get_by_label("Different versions").fill("3")
    tab.page.set_content(tab.download("Download the worksheet").decode())
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper))) == 6


def test_the_cells_of_a_rules_table_are_typed_over(tab):
    tab.open("page=results&view=why&q=sunny+==>+no").says("confidence 3/5 = 60%")
    cell = tab.page.get_by_label("Rows with neither side")
    cell.fill("x")
    tab.says("x is not a number of rows")
    cell.press("Backspace")
    cell.press_sequentially("993", delay=150)
    tab.says("Support 3/1000 = 0.3%, confidence 3/5 = 60%. Lift 120")
    expect(cell).to_be_focused()
    tab.page.get_by_text("Four that ignore").click()
    tab.page.get_by_label("Rows with both sides").fill("2")
    expect(tab.page.get_by_text("2 / √(4 × 4)")).to_be_visible()


def test_any_step_prints_on_one_page(tab):
    tab.open()
    for link in "step=c17/k2/count/r5", "step=c17/k2/delete", "step=c14/k3/prune&side=code":
        tab.jump(link)
        for paper in ("A4", "Letter"):
            assert (
                len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper, landscape=True))) == 1
            )
    expect(tab.page.locator("footer")).to_be_visible()
