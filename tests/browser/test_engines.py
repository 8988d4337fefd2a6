"""One path through the app, the site and an export, in Firefox and WebKit.

With SCREENSHOTS set to a folder, each stop of the path is saved there.
"""

import os
from pathlib import Path

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import apriori_trace as at
from tests.browser.conftest import PLAYER
from tests.browser.engines import ENGINES, driving
from tests.support import MONKEY

COUNT = "step=c1/k1/count"
SCROLLING = """return [...document.querySelectorAll("body, .player, .view, .fields")]
  .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight)
  .map((it) => `${it.className}: ${it.scrollWidth} × ${it.scrollHeight}`)"""


class Visitor:
    def __init__(self, driver, name):
        self.driver, self.name, self.stops = driver, name, 0
        self.wait = WebDriverWait(driver, 90, 0.1, [StaleElementReferenceException])

    def find(self, selector):
        return self.wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def sees(self, words, within=".sentence"):
        """Once the player is at rest, with nothing in it that would need a scroll bar."""
        self.wait.until(lambda _: words in self.find(within).text, f"{words!r} is not shown")
        at_rest = f"return !{PLAYER}.queue.waiting && !document.getAnimations().length"
        self.wait.until(lambda driver: driver.execute_script(at_rest))
        assert self.driver.execute_script(SCROLLING) == []
        if folder := os.environ.get("SCREENSHOTS"):
            self.stops += 1
            self.driver.save_screenshot(Path(folder) / f"{self.name}-{self.stops}.png")

    def steps_and_draws_a_chart(self):
        self.sees("I2")
        self.press(Keys.ARROW_RIGHT)
        self.sees("at least 2")
        self.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT)
        self.sees("10 candidates")
        self.press(Keys.ARROW_LEFT)
        self.find("[data-side=chart]").click()
        self.find("[data-for=chart] .bars .point")
        self.sees("at least 2")
        self.find("[data-side=chart]").click()


ONE_PROCESS_EACH = [pytest.param(it, marks=pytest.mark.xdist_group(it)) for it in ENGINES]


@pytest.fixture(scope="module", params=ONE_PROCESS_EACH)
def driver(request):
    with driving(request.param) as driver:
        yield driver


@pytest.mark.parametrize("host", ["app", "site"])
def test_step_drag_paste_answer_and_reload(driver, host, request):
    url = request.getfixturevalue("app") if host == "app" else request.getfixturevalue("site").url
    visitor = Visitor(driver, f"{driver.name}-{host}")
    # Each reload of the site starts Python again. The last one shows that all was kept.
    reload = driver.refresh if host == "app" else lambda: None
    driver.get(f"{url}?data=han-kamber&edition=textbook&min_count=2&{COUNT}")
    visitor.steps_and_draws_a_chart()

    visitor.sees("at least 2")
    dot = visitor.find(".track").size["width"] / 9
    dragging = ActionChains(driver).click_and_hold(visitor.find(".drags"))
    dragging.move_by_offset(2 * dot, 0).move_by_offset(3 * dot, 0).release().perform()
    visitor.sees("at least 7. Of the 5 candidates, 4 fall short")

    visitor.find(".brand").click()
    visitor.find("[data-go='page=data']").click()
    visitor.find("[data-box]").click()
    driver.execute_script("document.execCommand('insertText', false, arguments[0])", MONKEY)
    visitor.sees("baskets: 5", "main")
    reload()
    visitor.sees("baskets: 5", "main")
    visitor.wait.until(lambda _: visitor.find("[data-box]").get_property("value") == MONKEY)
    for name, value in ("support", "60%"), ("min_metric", "80%"):
        driver.execute_script("arguments[0].select()", field := visitor.find(f"[name={name}]"))
        field.send_keys(value)
    visitor.sees("at least 3 of the 5 rows", "main")
    visitor.find("form [data-go*=practice]").click()

    visitor.find("[name=a0]").send_keys("3", Keys.ENTER)
    visitor.sees("Right.")
    reload()
    visitor.sees("Right.")
    visitor.find(".brand").click()
    visitor.find("[data-go='page=data']").click()
    visitor.sees("pasted · rows: 5", "[data-entries]")

    visitor.find(".extras [data-do=edit]").click()
    visitor.find("[data-cells] tbody > :nth-child(6) input").send_keys(
        "beer, cola", Keys.ENTER, "K"
    )
    visitor.sees("these 7 rows")
    driver.refresh()
    visitor.sees("these 7 rows")


def test_the_report_is_copied_although_it_comes_after_the_click(driver, app):
    visitor = Visitor(driver, f"{driver.name}-copy")
    driver.get(f"{app}?page=results")
    visitor.find(".extras [data-copy]").click()
    said = visitor.wait.until(lambda _: visitor.find(".toast").text.replace("Working…", ""))
    assert said == "Copied"


def test_an_export_steps_asks_and_reloads(driver, tmp_path):
    """It has no Python, so there is nothing to drag, and no box for data."""
    path, visitor = tmp_path / "run.html", Visitor(driver, f"{driver.name}-export")
    path.write_text(at.mine("han-kamber", edition="textbook", min_count=2).export(), "utf-8")
    driver.get(f"{path.as_uri()}#{COUNT}")
    visitor.steps_and_draws_a_chart()
    visitor.press("a", Keys.ARROW_RIGHT)
    visitor.sees("?")
    visitor.press(Keys.ARROW_RIGHT)
    visitor.sees("10 candidates")
    driver.refresh()
    visitor.sees("?")
