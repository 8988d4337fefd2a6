"""Redraw the README's pictures from the running app: python -m docs.make_images"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from tests.chromium import PROJECTOR, chromium
from tests.server import serving

IMAGES = Path(__file__).parent / "images"

# Where each scene of the animation starts, and how many steps it takes from there.
SCENES = [
    ("c14/k1/count/r1", 4),
    ("c11/k1/count", 3),
    ("c14/k3/merge/2.1-3.1/2.1-4.0", 1),
    ("c14/k3/prune/1.1-2.0-4.0", 1),
    ("c17/rules/0.0-2.0-4.1/then-0.0", 1),
    ("c14", 1),
]
MOMENTS_MS = 40, 90, 140, 190  # of a step's motion
HOLD_MOTION = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...values) {
    const animation = animate.apply(this, values);
    animation.pause();
    return animation;
  };
}"""


def open_at(page: Page, url: str, address: str, more: str = "") -> None:
    page.goto(f"{url}?step={address}{more}")
    page.wait_for_selector(f'.player[data-step="{address}"]')
    page.wait_for_function("window.Plotly")
    page.wait_for_timeout(500)


def main() -> None:
    frames, durations = [], []

    def shoot(milliseconds: int) -> None:
        frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
        durations.append(milliseconds)

    with serving() as server, chromium() as browser:
        page = browser.new_page(viewport=PROJECTOR, locale="en")
        open_at(page, server.url, "c17/rules/0.1-4.0/then-4.0", "&side=code&line=lookup")
        page.screenshot(path=IMAGES / "inside.png")
        for address, steps in SCENES:
            open_at(page, server.url, address)
            page.evaluate(HOLD_MOTION)
            shoot(2200)
            for _ in range(steps - 1):
                page.keyboard.press("ArrowRight")
                page.wait_for_timeout(500)
                for moment in MOMENTS_MS:
                    page.evaluate(
                        f"document.getAnimations().map((it) => it.currentTime = {moment})"
                    )
                    shoot(60)
                page.evaluate("document.getAnimations().map((it) => it.finish())")
                shoot(1000 if steps > 3 else 2200)
    first, *rest = (frame.quantize(128) for frame in frames)
    first.save(
        IMAGES / "stepping.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


if __name__ == "__main__":
    main()
