"""Firefox and WebKit, as the machine has them.

Playwright drives only its own builds of these, so here Selenium drives them.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.conftest import need
from tests.chromium import PROJECTOR


def program(*names):
    return need(next(filter(None, map(shutil.which, names)), None), names[0])


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(stack):
    """It has no headless mode, so it gets a virtual screen."""
    options, driver = webdriver.WebKitGTKOptions(), program("WebKitWebDriver")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1600x1000x24",
    ]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
    return webdriver.WebKitGTK(options, WebKitService(driver, env=env))


ENGINES = {engine.__name__: engine for engine in (firefox, webkit)}


@contextmanager
def driving(name):
    with ExitStack() as stack:
        driver = stack.enter_context(ENGINES[name](stack))
        wide, high = driver.execute_script(
            "return [outerWidth - innerWidth, outerHeight - innerHeight]"
        )
        driver.set_window_size(PROJECTOR["width"] + wide, PROJECTOR["height"] + high)
        yield driver
