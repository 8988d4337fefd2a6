"""Redraw the README's pictures from the running app: python -m docs.make_images"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from tests.chromium import PROJECTOR, chromium
from tests.server import serving

IMAGES = Path(__file__).parent / "images"

# Where each scene of the animation starts, and how many steps it takes from there.
FRAMES = [
    ("c14/k1/count/r1", 5),
    ("c14/k1/count", 1),
    ("c14/k2/delete", 1),
    ("c14/k3/merge/2.1-3.1/2.1-4.0", 2),
    ("c14/k3/prune/1.1-2.0-4.0", 3),
    ("c14/rules/0.1-4.0/then-0.1", 2),
    ("c14", 1),
]


def open_at(page: Page, url: str, address: str) -> None:
    page.goto(f"{url}?step={address}")
    page.wait_for_selector(f'.player[data-step="{address}"]')
    page.wait_for_function("window.Plotly")
    page.wait_for_timeout(500)


def main() -> None:
    frames, durations = [], []
    with serving() as server, chromium() as browser:
        page = browser.new_page(viewport=PROJECTOR, locale="en")
        open_at(page, server.url, "c17/k2/count/r5/0.2-3.1")
        page.screenshot(path=IMAGES / "counter.png")
        for address, steps in FRAMES:
            open_at(page, server.url, address)
            for _ in range(steps):
                frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
                durations.append(900 if steps > 3 else 2200)
                page.keyboard.press("ArrowRight")
                page.wait_for_timeout(500)
    first, *rest = (frame.quantize(128) for frame in frames)
    first.save(
        IMAGES / "stepping.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


if __name__ == "__main__":
    main()
