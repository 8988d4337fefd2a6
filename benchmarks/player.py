"""Key to paint, fast presses, and opening steps and pages, in headless Chromium.

python -m benchmarks.player supermarket.arff
"""

import statistics
import sys
import time

import psutil
from playwright.sync_api import Page

import apriori_trace as at
from benchmarks.classroom import fetch_slides
from tests.chromium import PROJECTOR, chromium
from tests.server import serving

# From a key's event to the first task after the frame in which the new step is painted.
STOPWATCH = """() => {
  window.delays = [];
  const player = document.querySelector(".player");
  let pressed, step = player.dataset.step;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    if (step === player.dataset.step) return;
    step = player.dataset.step;
    const since = pressed;
    setTimeout(() => delays.push(performance.now() - since));
  }).observe(player, { attributeFilter: ["data-step"] });
}"""
PRESS_EVERY_50_MS = """async () => {
  for (let press = 0; press < 100; press++) {
    setTimeout(() => document.body.dispatchEvent(
      new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true })), 50 * press);
  }
  await new Promise((done) => setTimeout(done, 6000));
}"""
PAGES = "Results", "Rules", "Itemsets", "Why?", "Lattice", "Cost", "Learn", "Practice"


def open_at(page: Page, url: str, address: str) -> None:
    page.goto(f"{url}?step={address}")
    page.wait_for_selector(f'.player[data-step="{address}"] .plot svg')


def key_to_paint(page: Page, url: str, address: str) -> str:
    open_at(page, url, address)
    page.evaluate(STOPWATCH)
    for _ in range(100):
        page.keyboard.press("ArrowRight")
        page.wait_for_timeout(200)
    delays = page.evaluate("delays")
    median, p95 = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    return f"median {median:.0f} ms, p95 {p95:.0f} ms"


def presses_counted(page: Page, url: str, address: str) -> int:
    open_at(page, url, address)
    page.evaluate(PRESS_EVERY_50_MS)
    reached = page.locator(".player").get_attribute("data-step")
    addresses = [step.address for step in at.mine("weather.nominal").steps("detail")]
    return addresses.index(reached) - addresses.index(address)


def slowest_page(page: Page) -> str:
    seconds = {}
    for name in PAGES:
        before, start = page.locator(".sentence").inner_text(), time.perf_counter()
        page.get_by_role("link", name=name, exact=True).click()
        page.wait_for_function(
            "(was) => document.querySelector('.sentence').innerText !== was", arg=before
        )
        seconds[name] = time.perf_counter() - start
    name = max(seconds, key=seconds.__getitem__)
    return f"{name}, {1000 * seconds[name]:.0f} ms"


def supermarket(page: Page, path: str) -> None:
    run = at.mine(path)
    deep = run.step("c17/k4/count/r4000").children[-1].address
    with serving(path) as server:
        page.goto(server.url)
        page.wait_for_selector(".plot svg")
        settings = page.url.partition("?")[2]
        for address in ("c1/k1/count/r1/0.0", deep):
            asked = {"settings": settings, "place": f"step={address}"}
            seconds = statistics.median(fetch_slides(server.url, asked)[1] for _ in range(20))
            print(f"supermarket, opening {address}: {1000 * seconds:.0f} ms")
        print("supermarket, slowest page:", slowest_page(page))
        print(f"supermarket, server: {psutil.Process(server.pid).memory_info().rss / 1e6:.0f} MB")


def main(supermarket_path: str) -> None:
    with chromium() as browser:
        page = browser.new_page(viewport=PROJECTOR)
        with serving() as server:
            counter = "c17/k2/count/r5/0.0-1.0"
            print("key to paint, by counter:", key_to_paint(page, server.url, counter))
            print("key to paint, by stage:", key_to_paint(page, server.url, "c7/start"))
            print(
                "of 100 presses 50 ms apart, counted:", presses_counted(page, server.url, counter)
            )
            print("slowest page:", slowest_page(page))
        supermarket(page, supermarket_path)


if __name__ == "__main__":
    main(sys.argv[1])
