import os
import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from apriori_trace.state.settings import SETTINGS_FIELDS
from apriori_trace.ui.hooks import HOOKS
from tests.chromium import PROJECTOR, QUIET, chromium, chromium_path
from tests.server import serving
from tests.static_host import build_site, hosting

expect.set_options(timeout=20_000)

USUAL = {"viewport": PROJECTOR, "locale": "en-GB"}
HOST = "[...document.querySelectorAll('.st-key-player *')].find((e) => e.appHost).appHost"
TOKEN = f"{HOST}.component.data.token"
# While Streamlit's script runs, a widget that is being replaced is in the page twice.
SIDEBAR = f"[data-test-script-state=notRunning] {HOOKS['sidebar']}"
SLIDING = f"document.querySelector('{HOOKS['sidebar']}')?.getAnimations().length"
PLAYER = "document.querySelector('.player').player"
JUMP = f"""async ([settings, place]) => {{
  const player = {PLAYER};
  const fields = new URLSearchParams(place);
  const [side, asks] = [fields.get("side") ?? "", fields.has("ask")];
  const own = {{ settings, entry: null, exercise: null, tour: null }};
  await player.change({{ ...own, place, side, asks, grain: null }});
  player.display.motion.stop();
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}}"""


def taken_apart(link):
    """Its settings and its place."""
    fields = link.split("&")
    settings = [it for it in fields if it.partition("=")[0] in SETTINGS_FIELDS]
    return ["&".join(settings), "&".join(it for it in fields if it not in settings)]


class Tab:
    """A browser tab with the player in it."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.player = page.locator(".player")
        self.sentence = page.locator(".sentence")

    def open(self, query="", url=None):
        self.page.goto(f"{url or self.url}?{query}")
        expect(self.sentence).to_be_attached(timeout=60_000)
        return self

    def jump(self, link):
        """As if it were opened, but without loading the app again."""
        self.page.evaluate(JUMP, taken_apart(link))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, name):
        named = {"name": name, "exact": True}
        within = self.page.locator(".player")
        within.get_by_role("button", **named).or_(within.get_by_role("link", **named)).first.click()

    def is_at(self, address):
        expect(self.player).to_have_attribute("data-step", address)

    def says(self, words):
        expect(self.sentence).to_contain_text(words)

    def shows_run(self, words):
        expect(self.page.locator(".caption")).to_contain_text(words)

    def is_on(self, page):
        expect(self.player).to_have_attribute("data-shows", page, timeout=60_000)

    def rest(self):
        """Wait until no command is waiting."""
        at_rest = f"document.querySelector('.sentence') && !{PLAYER}.queue.waiting"
        self.page.wait_for_function(at_rest, timeout=60_000)

    def token(self):
        return self.page.evaluate(TOKEN)

    def has_new_session(self, old_token):
        self.page.wait_for_function(f"{TOKEN} !== {old_token!r}", timeout=60_000)

    def settings(self):
        """The sidebar or, on the site, the page."""
        self.click("Data and settings")
        # While the sidebar slides, a control may move from under a click.
        self.page.wait_for_function(f"!{SLIDING}")
        return self.page.locator(f"{SIDEBAR}, .site [data-shows=settings] main")

    def lists(self, *names):
        starts = [re.compile(rf"^{re.escape(name)}(?: ·|$)") for name in names]
        expect(self.page.locator("[data-entries] a")).to_have_text(starts, timeout=60_000)

    def cells(self):
        """The editor's fields, once it has them."""
        fields = self.page.locator("[data-cells] tbody input")
        expect(fields.first).to_be_visible(timeout=60_000)
        return fields

    def agree(self):
        self.page.once("dialog", lambda dialog: dialog.accept())

    def choose_data(self, name):
        """A scroll closes the list, so any scrolling must be over before the click."""
        box = self.page.locator(SIDEBAR).get_by_label("Data set")
        box.evaluate("it => new Promise(done => (it.scrollIntoView(false), setTimeout(done, 300)))")
        box.click()
        self.page.get_by_role("option", name=name, exact=True).click()

    def menu(self, name):
        self.page.locator(".menu summary").click()
        self.click(name)

    def shows(self, words):
        expect(self.page.locator(".player main")).to_contain_text(words)

    def choose_file(self, name, content, within=".player"):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.locator(f"{within} input[type=file]").set_input_files(file)

    def download(self, name):
        with self.page.expect_download() as download:
            self.click(name)
        return download.value.path().read_bytes()


def need(found, what):
    """CI has everything, so there a test may not skip."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}.")
    return found


@pytest.fixture(scope="package")
def browser():
    need(chromium_path(), "Chromium or Chrome")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def warm_profile(browser, tmp_path_factory):
    """Only a profile on disk keeps Streamlit's compiled scripts, which saves a second a page."""
    folder, launch = (
        tmp_path_factory.mktemp("profile"),
        browser.browser_type.launch_persistent_context,
    )
    with launch(folder, executable_path=chromium_path(), args=QUIET, **USUAL) as context:
        yield context


def forget_user(profile, urls):
    """All that the pages stored goes. Only the browser's cache of files stays."""
    blank, *pages = profile.pages
    for page in pages:
        page.close()
    profile.clear_cookies()
    session = profile.new_cdp_session(blank)
    for host in {urlsplit(url).netloc for url in urls}:
        wanted = {
            "origin": f"http://{host}" if host else "file://",
            "storageTypes": "local_storage,indexeddb",
        }
        session.send("Storage.clearDataForOrigin", wanted)
    session.detach()


@pytest.fixture(scope="package")
def app(browser):
    with serving() as process:
        yield process.url


@pytest.fixture(scope="package")
def site_folder(tmp_path_factory):
    need(shutil.which("npm"), "npm, to fetch Pyodide")
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def site(site_folder):
    with hosting(site_folder) as host:
        yield host


@pytest.fixture
def new_tab(browser, warm_profile, app):
    """Each tab is another user. None may raise an error or ask for anything off this machine."""
    users, asked, errors = [], set(), []

    def make(viewport=PROJECTOR, **options):
        is_usual = not options and warm_profile not in users
        users.append(warm_profile if is_usual else browser.new_context(**USUAL | options))
        page = users[-1].new_page()
        page.set_viewport_size(viewport)
        page.on("request", lambda request: asked.add(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        return Tab(page, app)

    yield make
    for user in users:
        if user is warm_profile:
            forget_user(user, asked)
        else:
            user.close()
    local = "http://127.0.0.1:", "file:", "data:", "blob:"
    assert errors + [url for url in asked if not url.startswith(local)] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture(params=["app", "site"])
def either(request, tab):
    """A tab of the app, and then one of the site."""
    if request.param == "site":
        tab.url = request.getfixturevalue("site").url
    return tab
