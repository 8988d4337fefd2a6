"""Key to paint, sliders, fast presses, and opening steps and pages, in headless Chromium.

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

# From a key's event to the first task after the frame in which its effect is painted.
STOPWATCH = """() => {
  window.delays = [];
  const player = document.querySelector(".player");
  const state = () => player.dataset.step + player.player.slide.settings;
  let pressed, shown = state();
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    if (shown === state()) return;
    shown = state();
    const [since, channel] = [pressed, new MessageChannel()];
    channel.port1.onmessage = () => delays.push(performance.now() - since);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  }).observe(player, { attributeFilter: ["data-step"] });
}"""
PRESS_EVERY_50_MS = """async () => {
  for (let press = 0; press < 100; press++) {
    setTimeout(() => document.body.dispatchEvent(
      new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true })), 50 * press);
  }
  await new Promise((done) => setTimeout(done, 6000));
}"""
COUNTER = "c17/k2/count/r5/0.0-1.0"
PAGES = "Results", "Rules", "Itemsets", "Why?", "Lattice", "Cost", "Learn", "Practice"


def open_at(page: Page, url: str, address: str, data: str = "weather.nominal") -> None:
    page.goto(f"{url}?data={data}&step={address}")
    page.wait_for_selector(f'.player[data-step="{address}"]', timeout=60_000)
    page.wait_for_function("window.Plotly")
    page.wait_for_timeout(1000)


def key_to_paint(page: Page, keys: list[str], pause: int = 300) -> str:
    page.evaluate(STOPWATCH)
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(pause)
    delays = page.evaluate("delays")
    median, p95 = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    return f"median {median:.0f} ms, p95 {p95:.0f} ms, of {len(delays)}"


def stepping(page: Page, url: str) -> None:
    for grain, address in ("counter", COUNTER), ("stage", "c7/start"):
        open_at(page, url, address)
        print(f"key to paint, by {grain}:", key_to_paint(page, ["ArrowRight"] * 100))


def sliding(page: Page, url: str) -> None:
    """Each press moves a slider to a value that has not been seen."""
    for name, address, presses in ("min_metric", "c14/rules", 40), ("cycle", "c17/k2/delete", 16):
        open_at(page, url, address)
        page.keyboard.press("Tab")
        page.locator(f"[data-dial={name}]").first.focus()
        print(f"slider to paint, {name}:", key_to_paint(page, ["ArrowLeft"] * presses))


def editing(page: Page, url: str) -> None:
    """Each key changes a cell, and so makes data that has not been mined."""
    for name in "weather.nominal", "vote":
        open_at(page, url, "c1/k1/count", name)
        start = time.perf_counter()
        page.keyboard.press("e")
        page.locator("[data-cells] tbody input").first.click()
        opening = time.perf_counter() - start
        typing = key_to_paint(page, list("abcdefghijklmnopqrst"), pause=1000)
        print(f"the editor on {name}: opens in {opening:.2f} s; key to paint {typing}")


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
        page.wait_for_selector(".sentence")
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
            stepping(page, server.url)
            sliding(page, server.url)
            print("of 100 presses 50 ms apart:", presses_counted(page, server.url, COUNTER))
            print("slowest page:", slowest_page(page))
        supermarket(page, supermarket_path)


if __name__ == "__main__":
    main(sys.argv[1])
