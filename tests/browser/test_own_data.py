"""From a paste or a file to the steps, with nothing lost on the way."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SIDEBAR
from tests.browser.test_room import FAULTS
from tests.browser.test_settings import SHOP
from tests.server import free_port, serving
from tests.support import HOSTILE_LABELS, MONKEY, hostile_arff

GO = "Step through it →"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def box(tab):
    return tab.page.locator("[data-box]")


def many_baskets():
    rng = Random(0)
    items = [f"item{number}" for number in range(60)]
    return "\n".join(", ".join(rng.sample(items, 6)) for _ in range(900))


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_an_exercise_goes_from_the_paste_to_the_worked_solution(new_tab, device):
    tab = new_tab(**device).open()
    tab.page.get_by_text("Use your own data").click()
    box(tab).fill(MONKEY)
    tab.page.locator("[name=support]").fill("60%")
    tab.page.locator("[name=min_metric]").fill("80%")
    tab.shows("at least 3 of the 5 rows")
    assert tab.page.evaluate(FAULTS) == []
    theirs = new_tab().open(tab.page.url.partition("?")[2])
    theirs.shows("at least 3 of the 5 rows")
    tab.click(GO)
    tab.says("these 5 rows")
    tab.click("Solution")
    tab.says("11 frequent itemsets and 9 strong rules")
    new_tab().open(tab.page.url.partition("?")[2]).says("11 frequent itemsets")


def test_the_button_takes_what_was_typed_a_moment_before(tab):
    tab.open("page=data")
    box(tab).fill("a, b\na")
    tab.shows("baskets: 2")
    tab.page.evaluate(
        """() => {
          const box = document.querySelector("[data-box]");
          box.value += "\\nb, a, c";
          box.dispatchEvent(new Event("input", { bubbles: true }));
          document.querySelector("form [data-go*=practice]").click();
        }"""
    )
    tab.shows("The data: 3 rows")
    expect(tab.player).to_have_attribute("data-shows", "practice")


def test_bad_input_gets_one_message_and_the_text_stays(tab):
    text = "@relation r\n@attribute a {x}\n@data\nx\n![](y.png)"
    tab.open("data=vote&page=data")
    box(tab).fill(text)
    problem = tab.page.locator(".remarks .dropped:not(:empty)")
    expect(problem).to_contain_text([re.compile(r"[Ll]ine 5")])
    tab.page.reload()
    expect(box(tab)).to_have_value(text)
    box(tab).fill(MONKEY)
    tab.page.locator("[name=support]").fill("60")
    tab.click(GO)
    expect(problem).to_have_text([re.compile("For a percentage, write 60%")])
    expect(box(tab)).to_have_value(MONKEY)
    tab.lists("pasted", "pasted 2")


def test_a_large_paste_outlasts_a_reload_and_a_restart_until_it_is_cleared(new_tab):
    port, tab = free_port(), new_tab(permissions=["clipboard-read", "clipboard-write"])
    with serving(port=port) as server:
        tab.open("page=data", url=server.url)
        box(tab).fill(many_baskets())
        tab.shows("A link cannot carry this data")
        tab.click(GO)
        tab.says("these 900 rows")
        tab.click("Copy link")
        expect(tab.page.locator(".toast")).to_contain_text("cannot carry your data")
        link = tab.page.url
        tab.page.reload()
        tab.says("these 900 rows")
        token = tab.token()
    with serving(port=port):
        tab.has_new_session(token)
        tab.click("L1")
        tab.says("Level 1 counts 60 items")
        tab.jump("page=data")
        tab.lists("pasted · rows: 900 · item2, item24, item26…")
        tab.page.locator("[data-entries] a").click()
        expect(box(tab)).to_have_value(many_baskets())
        tab.agree()
        tab.click("Clear all")
        expect(box(tab)).to_have_value("")
        tab.page.goto(link)
        tab.shows("pasted data that it does not carry")


def test_a_link_to_a_large_paste_goes_on_at_its_step_once_that_is_pasted(new_tab):
    mine = new_tab().open("page=data")
    box(mine).fill(many_baskets())
    mine.page.locator("[name=line][value='2']").click()
    mine.click(GO)
    mine.says("these 899 rows")
    theirs = new_tab().open(mine.page.url.partition("?")[2])
    box(theirs).fill(many_baskets())
    theirs.says("these 899 rows")


def test_a_link_to_a_file_asks_for_it_notices_another_and_goes_on_at_its_step(new_tab):
    mine = new_tab().open("options=-D+1+-M+0.5")
    mine.settings()
    mine.choose_file("shop.csv", SHOP, within=SIDEBAR)
    mine.shows("shop.csv · rows: 4 · columns: 2")
    mine.click(GO)
    mine.says("these 4 rows")
    mine.page.reload()
    mine.says("these 4 rows")
    theirs = new_tab().open(mine.page.url.partition("?")[2].replace("prepare", "c1/k1/count"))
    theirs.shows("This link is for the file shop.csv")
    theirs.choose_file("shop.csv", SHOP + b"cola,bun\n")
    expect(theirs.player).to_contain_text("its content differs")
    theirs.page.go_back()
    theirs.shows("This link is for the file shop.csv")
    theirs.choose_file("renamed.csv", SHOP)
    theirs.says("The highest count is 3")


def test_a_dropped_file_offers_its_readings_and_its_columns(tab):
    tab.open("page=data").page.evaluate(
        """() => {
          const dataTransfer = new DataTransfer();
          const text = "order_id,day,item\\n1,Mon,tea\\n1,Mon,jam\\n2,Tue,tea\\n3,Tue,bun\\n";
          dataTransfer.items.add(new File([text], "sales.csv"));
          const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
          document.querySelector("[data-box]").dispatchEvent(drop);
        }"""
    )
    tab.page.get_by_text("3 baskets, starting with {jam, tea}, {tea}").click()
    tab.shows("baskets: 3")
    tab.page.get_by_text("Read it another way").click()
    tab.page.get_by_role("checkbox", name="2: day").check()
    tab.page.get_by_role("checkbox", name="1: order_id").uncheck()
    tab.shows("baskets: 2")
    tab.click(GO)
    tab.says("these 2 rows")
    assert "layout=long" in tab.page.url and "basket=" in tab.page.url


def test_repairs_and_columns_take_effect_at_once_and_the_link_keeps_them(new_tab):
    tab = new_tab(**PHONE).open("data=weather.numeric")
    tab.shows("Apply one of the repairs")
    assert tab.page.evaluate(FAULTS) == []
    tab.page.get_by_text("into 3 bins").click()
    tab.shows("Done: Cut")
    assert b"(-inf-71]" in tab.download("Download the data as ARFF")
    tab.page.get_by_text("Choose the columns").click()
    tab.page.get_by_role("checkbox", name="windy").uncheck()
    tab.click(GO)
    tab.is_at("prepare")
    theirs = new_tab().open(tab.page.url.partition("?")[2])
    theirs.shows("'(78-inf)'")
    expect(theirs.player).not_to_contain_text("windy")


def test_own_data_stays_in_the_list_until_it_is_removed(tab):
    tab.open("options=-C+0.6+-M+0.5&edition=3.6.0&page=data")
    box(tab).fill("a, b\na\nb, a, c")
    tab.click(GO)
    tab.shows_run("pasted · Weka 3.6.0 · -C 0.6")
    tab.click("Practice")
    tab.page.get_by_text("New exercise").click()
    tab.shows_run("exercise-")
    sidebar = tab.settings()
    expect(sidebar.get_by_label("Minimum confidence")).to_have_value("70%")
    tab.choose_data("pasted · rows: 3 · a, b… (yours)")
    tab.shows_run("pasted · Weka 3.6.0 · -C 0.6")
    sidebar.get_by_role("button", name="Paste or repair").click()
    tab.lists("pasted")
    tab.agree()
    sidebar.get_by_role("button", name="Remove from the list").click()
    tab.lists()
    tab.click("Step through")
    tab.shows_run("weather.nominal · Weka 3.6.0 · -C 0.6")
    tab.page.reload()
    tab.rest()
    tab.jump("page=data")
    tab.lists()


def test_labels_show_as_typed_in_the_preview_the_tables_and_the_chart(tab):
    tab.open("options=-D+1+-M+0.5&page=data").choose_file("*shop*.arff", hostile_arff().encode())
    for label in HOSTILE_LABELS:
        tab.shows(label)
    tab.click(GO)
    tab.shows_run("*shop*.arff")
    tab.press(*["ArrowRight"] * 7)
    tab.is_at("c1/k1/count")
    tab.click("Chart")
    for label in HOSTILE_LABELS:
        expect(tab.page.locator("[data-for=picture] .table").last).to_contain_text(label)
        expect(tab.page.locator("[data-for=chart] .plot")).to_contain_text(label)
    expect(tab.page.locator("img[src*='y.png']")).to_have_count(0)
