"""A whole question is pasted, in the app and on the site, and its lines are overruled."""

import json

import pytest
from playwright.sync_api import expect

from apriori_trace.root import ROOT
from tests.browser.conftest import PLAYER
from tests.browser.test_own_data import GO, PHONE, box
from tests.browser.test_room import FAULTS
from tests.data.test_layouts import CASES
from tests.support import MONKEY

QUESTION = f"3. Let min_sup = 60% and min_conf = 80%.\nTID Items\n{MONKEY}\n(a) Find all the rules."
STORED = json.loads((ROOT / "tests/pages/released-storage.json").read_text("utf-8"))
STORE = """async (records) => {
  const request = indexedDB.open("apriori-trace");
  request.onupgradeneeded = () => request.result.createObjectStore("kept", { keyPath: "id" });
  await new Promise((done) => (request.onsuccess = done));
  const transaction = request.result.transaction("kept", "readwrite");
  for (const { file, ...entry } of records) {
    const content = file && new TextEncoder().encode(file.content).buffer;
    const stored = file ? { ...file, content } : undefined;
    transaction.objectStore("kept").put({ ...entry, file: stored });
  }
  await new Promise((done) => (transaction.oncomplete = done));
}"""


def line(tab, number):
    return tab.page.locator(f"[name=line][value='{number}']")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_a_whole_question_is_solved_with_the_thresholds_that_it_states(new_tab, device):
    tab = new_tab(**device).open("page=data")
    box(tab).fill(QUESTION)
    tab.shows("at least 3 of the 5 rows, from your text: “min_sup = 60%”")
    assert tab.page.evaluate(FAULTS) == []
    press = line(tab, 4).tap if device else line(tab, 4).click
    press()
    tab.shows("baskets: 4")
    expect(line(tab, 4)).to_contain_text("left out")
    tab.page.reload()
    tab.shows("baskets: 4")
    press()
    tab.shows("baskets: 5")
    tab.click(GO)
    tab.click("Solution")
    tab.says("11 frequent itemsets and 9 strong rules")


def test_lines_are_changed_from_the_keyboard_and_no_quick_press_is_lost(tab):
    tab.open("page=data")
    box(tab).fill(QUESTION)
    line(tab, 4).focus()
    tab.press("Enter", "Tab", "Space", "Tab", "Enter")
    tab.shows("baskets: 2")
    expect(line(tab, 6)).to_be_focused()


def test_the_site_reads_every_plain_exercise_and_takes_a_click(tab, site):
    tab.open("page=data", site.url)
    for case in CASES:
        if case["plain"] and "baskets" in case:
            tab.choose_file(case["name"], case["text"].encode())
            items = len({item for basket in case["baskets"] for item in basket})
            size = f"{case['name']} · baskets: {len(case['baskets'])} · items: {items}"
            expect(tab.player).to_contain_text(size, timeout=60_000)
    tab.choose_file("question.txt", QUESTION.encode())
    tab.shows("question.txt · baskets: 5")
    line(tab, 4).click()
    tab.click(GO)
    tab.says("these 4 rows")
    assert "lines=2-3%2C5-7" in tab.page.url


@pytest.mark.parametrize("sample", STORED["expect"], ids=["a file", "the list", "answers"])
def test_what_a_release_kept_in_the_browser_opens_whole(tab, sample):
    tab.open()
    tab.page.evaluate(f"() => {PLAYER}.queue.done")
    tab.page.evaluate(STORE, STORED["records"])
    tab.open(sample["link"].partition("?")[2])
    for words in sample["shows"]:
        expect(tab.player).to_contain_text(words)


def test_released_records_are_brought_up_to_date_once_and_take_more(tab):
    typed = {"id": "typed", "label": "", "source": "", "sum": ""}
    typed["file"] = {"name": "pasted", "content": MONKEY}
    tab.open().rest()
    tab.page.evaluate(STORE, [*STORED["records"], typed])
    expect(box(tab.open("page=data"))).to_have_value(MONKEY)
    tab.lists("stall.csv · rows: 40", "pasted")
    exercise = STORED["expect"][2]["link"].partition("?")[2]
    tab.open(exercise.replace("q=1", "q=2"))
    for field in tab.page.locator(".fields input").all():
        field.fill("99")
    tab.click("Check")
    tab.says("Not yet")
    expect(tab.open(exercise).page.locator(".stages")).to_contain_text("1✓2✗3")
    tab.open("page=data").page.get_by_role("link", name="stall.csv").click()
    tab.shows("stall.csv · baskets: 40 · items: 5")
