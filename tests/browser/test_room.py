"""Every kind of step and every tour stop fits a projector, a small screen and a phone."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from apriori_trace.pages.learn import lessons
from apriori_trace.pages.learn.page import stop_place
from apriori_trace.root import PACKAGE
from apriori_trace.stages.algorithms import root_of
from tests.browser.conftest import need
from tests.steps import some_steps, step_at
from tests.support import mined

AXE = PACKAGE.parent / "node_modules" / "axe-core" / "axe.min.js"
SIZES = [(1280, 720), (1024, 768), (390, 844)]

WEATHER = """
    prepare prepare/columns prepare/checks prepare/class prepare/support c14 c17 c14/start c14/k2
    c14/k1/singletons c14/k1/count c17/k2/count c17/k2/count/r5 c17/k2/count/r14/3.1-4.1
    c11/k1/delete c17/k2/delete c17/k2/delete/1.0-2.1 c14/k3/merge c14/k3/merge/2.0-3.1
    c14/k3/merge/2.1-3.1/2.1-4.0 c14/k3/prune c17/k4/prune c14/k3/prune/2.0-3.1-4.1 c17/rules
    c17/rules/0.0-1.0-2.0-4.1 c17/rules/0.0-2.0-4.1/then-0.0 c17/rank c16/lower report
"""
# A new kind of step is tried too, at its last place in the run.
LISTED = {type(step_at(mined(), address)) for address in WEATHER.split()}
EVERY_KIND = {type(step): step.address for step in some_steps(root_of(mined()), Random(0))}
WEATHER += " ".join(address for kind, address in EVERY_KIND.items() if kind not in LISTED)
STAGES = "k1/singletons k2/count k2/count/r4 k2/delete k3/merge k3/prune rules rank"
STEPS = [
    *(f"step={address}" for address in WEATHER.split()),
    *(f"data=han-kamber&edition=textbook&min_count=2&step=c1/{it}" for it in ["", *STAGES.split()]),
    *(f"data=vote&step=c11/{it}" for it in ["", *STAGES.split()]),
    "data=vote&step=c11/k2/count/r205/0.0-2.1",
    "options=-A&step=prepare/class",
    "options=-T+1&step=c11/rules/2.1-4.0/then-4.0",
    "step=c17/k2/count/r5&ask=1",
]
STOPS = [
    stop_place(tour, number)
    for tour in map(lessons.tour, lessons.TOURS)
    for number in range(1, len(tour.stops) + 1)
]
WRONG_ANSWER = "data=han-kamber&edition=textbook&min_count=2&page=practice&q=6&try=1&a0=I1+I2+I3"
PAGES = ["page=start", "page=learn", "page=learn&view=glossary", "page=practice", WRONG_ANSWER]
PAGES += [f"page=results&view={view}" for view in ("report", "rule", "measures", "lattice", "cost")]
PAGES += [
    "page=data",
    "page=settings",
    "data=han-kamber&edition=textbook&min_count=2&page=results",
    "data=han-kamber&edition=textbook&min_count=2&page=practice&q=99",
    "page=data&source=data%3Dweather.numeric",
    "page=results&view=why&q=sunny+==>+no",
]

# A list may go on below the fold, and a named lattice to the sides. Nothing else may be cut.
FAULTS = """() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.offsetParent && it.offsetWidth > 1);
  const faults = [];
  const within = (element, frame, whole) => {
    const [box, room] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
    const top = box.top > room.top - 2 && box.top < room.bottom - Math.min(box.height, 120) + 2;
    return top && (!whole || box.bottom < room.bottom + 2);
  };
  const player = document.querySelector(".player");
  const focused = shown(".player main [data-focus]");
  if (player.dataset.step && !focused.length) faults.push("no focus");
  for (const it of focused) {
    const view = it.closest(".view, .memory, div.code");
    const fits = it.offsetHeight <= view.clientHeight;
    if (!within(it, view, fits)) faults.push(`out of view: ${it.className}`);
  }
  for (const it of [player, ...shown(".player :is(header, .where, footer, .view, .panel)")])
    if (it.scrollWidth > it.clientWidth + 2 && !it.querySelector(".named"))
      faults.push(`too wide: ${it.className || it.nodeName}`);
  for (const it of shown(".player :is(.sentence, .slots > .chip)"))
    if (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 4)
      faults.push(`cut: ${it.textContent}`);
  for (const it of shown(".player .chip")) {
    const letters = new Range();
    letters.selectNodeContents(it);
    if (letters.getBoundingClientRect().left < it.getBoundingClientRect().left - 1)
      faults.push(`start cut: ${it.textContent}`);
  }
  if (player.getBoundingClientRect().bottom > innerHeight + 1) faults.push("too high");
  for (const it of shown(".player footer button"))
    if (!within(it, player, true)) faults.push(`out of view: ${it.textContent}`);
  return faults;
}"""


def faults_at(tab, links):
    found = {}
    for link in links:
        tab.jump(link)
        if faults := tab.page.evaluate(FAULTS):
            found[link] = faults
    return found


@pytest.mark.parametrize(("width", "height"), SIZES)
@pytest.mark.parametrize("links", [STEPS, STOPS, PAGES], ids=["steps", "stops", "pages"])
def test_the_focus_is_in_view_and_nothing_is_clipped(new_tab, links, width, height):
    tab = new_tab(viewport={"width": width, "height": height}).open()
    assert faults_at(tab, links) == {}


def test_the_pictures_fit_beside_the_sidebar_and_in_a_narrow_frame(new_tab):
    tab = new_tab(viewport={"width": 1024, "height": 768}).open()
    expect(tab.settings().get_by_label("numRules")).to_be_in_viewport(ratio=1)
    assert faults_at(tab, STEPS[:29]) == {}
    assert faults_at(new_tab(viewport={"width": 760, "height": 620}).open(), STEPS[17:23]) == {}


def test_present_shows_the_whole_report(tab):
    tab.open("step=report").press("p")
    expect(tab.page.locator(".listing div", has_text="10. ")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(new_tab, scheme):
    need(AXE.exists(), "`npm ci`")
    tab = new_tab(color_scheme=scheme).open()
    tab.page.add_script_tag(path=AXE)
    sides = [f"step=c14/k2/delete/0.0-1.0&side={side}" for side in ("code", "lattice", "levels")]
    found, options = {}, {"resultTypes": ["violations"]}
    if scheme == "dark":  # Only the colours differ.
        options["runOnly"] = ["color-contrast", "link-in-text-block"]

    def check(name):
        run = "async (options) => ({ violations: (await axe.run('.player', options)).violations })"
        results = tab.page.evaluate(run, options)
        for it in results["violations"]:
            if it["impact"] in ("serious", "critical"):
                found.setdefault(it["id"], {})[name] = it["nodes"][0]["html"][:200]

    for link in [*STEPS[:29], *PAGES, *sides, "page=learn&tour=basics&stop=4"]:
        tab.jump(link)
        check(link)
    tab.jump("step=prepare")
    tab.press("e")
    tab.cells().first.fill("foggy")
    tab.rest()
    check("the editor")
    tab.jump("page=data")
    tab.lists("weather.nominal-edited")
    check("the list")
    assert not found, json.dumps(found, indent=1)
