"""The oldest browsers that we support, and older ones, played by Chromium with features removed."""

import re

import pytest
from playwright.sync_api import expect

import apriori_trace as at
from apriori_trace.render.assets import browser_check, player_style
from apriori_trace.root import PACKAGE, ROOT
from apriori_trace.text import LANGUAGES, Message, say
from tests.browser.conftest import Tab
from tests.chromium import PROJECTOR

LINK = "data=han-kamber&edition=textbook&min_count=2&step=c1/k1/count"
# What Streamlit, Plotly or Pyodide could reach for, and Safari 16.4 lacks by MDN's data.
AS_SAFARI_16_4 = """
const iterators = Iterator.prototype;
for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
for (const name of `Iterator URLPattern requestIdleCallback Promise.withResolvers Promise.try
  Object.groupBy Map.groupBy URL.canParse URL.parse AbortSignal.any RegExp.escape Response.json
  Error.captureStackTrace Error.isError Uint8Array.fromBase64 RegExp.prototype.unicodeSets
  Set.prototype.union Set.prototype.intersection Set.prototype.difference
  Map.prototype.getOrInsert Element.prototype.checkVisibility HTMLElement.prototype.showPopover
  Response.prototype.bytes Blob.prototype.bytes URLSearchParams.prototype.size`.split(/\\s+/))
  (0, eval)(`delete globalThis.${name}`);
const make = (Native, parts) => {
  if (parts[1]?.includes("v")) throw new SyntaxError("Invalid flags");
  return new Native(...parts);
};
window.RegExp = new Proxy(RegExp, { construct: make, apply: (it, _, parts) => make(it, parts) });
"""
WITHOUT_CSS = """const supports = CSS.supports;
CSS.supports = (...parts) => !parts.join().includes("%s") && supports(...parts);"""
TOO_OLD = {
    "Safari 16.3": AS_SAFARI_16_4 + "delete window.DecompressionStream;",
    "Chrome 110": WITHOUT_CSS % "color-mix",
    "Firefox 120": WITHOUT_CSS % ":has",
}


def exported():
    return at.mine("han-kamber", edition="textbook", min_count=2).export()


@pytest.fixture(params=["app", "site", "export"])
def url(request, tmp_path):
    if request.param == "app":
        return f"{request.getfixturevalue('app')}?{LINK}"
    if request.param == "site":
        return f"{request.getfixturevalue('site').url}#{LINK}"
    (tmp_path / "run.html").write_text(exported(), "utf-8")
    return f"{(tmp_path / 'run.html').as_uri()}#{LINK}"


def test_safari_16_4_steps_draws_a_chart_and_gets_no_warning(tab, url):
    tab.page.add_init_script(AS_SAFARI_16_4)
    tab.page.goto(url)
    expect(tab.sentence).to_contain_text("I2", timeout=60_000)
    tab.press("ArrowRight")
    tab.says("at least 2")
    tab.click("Chart")
    expect(tab.page.locator("[data-for=chart] .bars .point").first).to_be_visible()
    expect(tab.page.locator("#old-browser")).to_be_hidden()


@pytest.mark.parametrize("name", TOO_OLD)
def test_an_older_browser_is_told_so_in_every_language(browser, url, name):
    """It has a page of its own, since the player may raise errors in such a browser."""
    with browser.new_page(viewport=PROJECTOR) as page:
        page.add_init_script(TOO_OLD[name])
        page.goto(url)
        warning = page.locator("#old-browser")
        expect(warning).to_be_visible()
        expect(warning.locator("p")).to_have_text(
            [say(Message("player.old_browser"), lang) for lang in LANGUAGES]
        )
        warning.get_by_role("button").click()
        expect(warning).to_be_hidden()


def test_the_check_has_no_syntax_that_an_old_browser_cannot_read():
    [script] = re.findall(r"(?s)<script>(.*)</script>", browser_check())
    assert re.findall(r"=>|`|\?[.?]|\.\.\.|\b(?:let|const|class|await)\b|,\s*\)", script) == []


def test_the_readmes_name_the_same_browsers_as_the_warning():
    versions = re.findall(r"[A-Za-z]+ \d+(?:\.\d+)?", say(Message("player.old_browser")))
    assert versions == ["Safari 16.4", "iOS 16.4", "Edge 111", "Firefox 121"]
    for path in ROOT / "README.md", ROOT / "README.zh.md", PACKAGE / "text/zh/player.toml":
        assert [it for it in versions if it not in path.read_text("utf-8")] == []


def test_without_content_visibility_the_waiting_slide_is_not_drawn(browser, tmp_path):
    path = tmp_path / "run.html"
    path.write_text(exported().replace("content-visibility", "unknown-property"), "utf-8")
    with browser.new_page(viewport=PROJECTOR) as page:
        Tab(page, path.as_uri()).open("step=c1/k2/merge")
        waiting = page.locator(".stage.waiting")
        expect(waiting).to_be_attached()
        expect(waiting.locator(".view").first).to_be_hidden()
        expect(waiting).to_have_css("clip-path", "inset(50%)")  # Only Firefox needs it.
        with_it = page.screenshot()
        waiting.evaluate("(stage) => stage.remove()")
        assert page.screenshot() == with_it


def test_the_styles_have_the_forms_that_safari_reads():
    style = player_style()
    assert style.count(" user-select:") == style.count("-webkit-user-select:")
    assert re.findall(r"text-decoration: \w+ [^;]+", style) == []
