"""The static site's size, its cold and warm start, and its key to paint beside the app's.

python -m benchmarks.static_site
"""

import gzip
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from benchmarks.player import COUNTER, editing, sliding, stepping
from tests.chromium import PROJECTOR, chromium
from tests.server import serving
from tests.static_host import build_site, hosting

REPEATS = 5


def seconds_to_open(page: Page, link: str) -> float:
    page.goto("about:blank")
    start = time.perf_counter()
    page.goto(link, wait_until="commit")
    page.wait_for_selector(".sentence", timeout=60_000)
    return time.perf_counter() - start


def starts(browser: Browser, link: str) -> str:
    """Cold is with nothing in the browser's cache, and warm is the next visit."""
    times = []
    for _ in range(REPEATS):
        with browser.new_page(viewport=PROJECTOR) as page:
            times.append([seconds_to_open(page, link) for _ in ("cold", "warm")])
    cold, warm = map(statistics.median, zip(*times, strict=True))
    return f"cold {cold:.2f} s, warm {warm:.2f} s"


def main() -> None:
    with TemporaryDirectory() as name, chromium() as browser, serving() as app:
        files = [path for path in build_site(Path(name)).rglob("*") if path.is_file()]
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
        print(f"compressed: {size / 1e6:.1f} MB")
        with hosting(name) as site:
            for host, url in ("app", app.url), ("site", site.url):
                print(f"{host}, the start screen:", starts(browser, url))
                print(f"{host}, a deep link:", starts(browser, f"{url}?step={COUNTER}"))
                with browser.new_page(viewport=PROJECTOR) as page:
                    stepping(page, url)
                    sliding(page, url)
                    editing(page, url)


if __name__ == "__main__":
    main()
