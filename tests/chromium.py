"""The Chromium or Chrome that is on the machine."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

NAMES = [
    "chromium-headless-shell",  # It has no window to draw, so it starts a page sooner.
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
PROJECTOR = {"width": 1280, "height": 720}


def chromium_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
