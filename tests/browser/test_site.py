"""The static site, with the real Pyodide."""

import base64
import gzip
import io
import json
import re
import shutil
import zipfile
from urllib.parse import parse_qsl

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

import apriori_trace as at
from apriori_trace.handouts.site.runtime import VERSION
from apriori_trace.root import ROOT
from tests.browser.conftest import PLAYER, taken_apart
from tests.browser.test_own_data import GO, box, many_baskets
from tests.static_host import SUB_PATH, hosting
from tests.support import MONKEY, RECORDED, records
from tests.ui.test_server import post

RELEASED = json.loads((ROOT / "tests/pages/released-links.json").read_text("utf-8"))
TEXTBOOK = "data=han-kamber&edition=textbook&min_count=2"
LINKS = [
    *("", "page=learn", "page=learn&tour=walkthrough&stop=12", "page=learn&tour=misleading&stop=3"),
    *("step=c17/k2/count/r5/0.2-3.1&side=code", "step=c17/k3/prune&ask=1", "step=report&lang=zh"),
    *("step=c14/k3/prune&side=code&to=lookup&lang=zh", f"{TEXTBOOK}&step=c1/k3/prune&side=code"),
    *(f"{TEXTBOOK}&step=c1/k3/merge&side=lattice", f"{TEXTBOOK}&page=practice&q=2"),
    *("data=vote&options=-A+-N+5&edition=3.6.0&step=c1/rank", "options=-T+3&page=results"),
    *(f"page=results&view={view}" for view in ("rules", "itemsets", "lattice", "cost", "measures")),
    "page=results&view=why&q=outlook%3Dsunny+%3D%3D%3E+play%3Dno",
    *(
        "page=practice&new=1&seed=7",
        "page=data",
        "data=weather.numeric",
        "page=settings",
        "options=-N+x",
    ),
    *(sample["link"].partition("?")[2] for sample in RELEASED),
]
SLIDE = f"""async () => {{
  await {PLAYER}.queue.done;
  const {{ slide, state }} = {PLAYER};
  return [slide, state];
}}"""
LONG_RUN = "-M 0.1 -D 1"

UNDER_PYODIDE = """async ([runtime, archives, code]) => {
  const { loadPyodide } = await import(`${runtime}pyodide.js`);
  const createPyodideModule = (await import(`${runtime}pyodide.asm.js`)).default;
  const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule });
  for (const archive of archives) pyodide.unpackArchive(Uint8Array.fromBase64(archive), "zip");
  return pyodide.runPython(code).toJs();
}"""
REPORTS = """
from apriori_trace.weka.report import report
from tests.support import records, rerun
[report(rerun(record)) for record in records("reports")]
"""


def visit(tab, site, link=""):
    tab.page.goto(f"{site.url}#{link}")
    expect(tab.sentence).to_be_attached(timeout=60_000)
    return tab


def status(tab):
    return tab.page.locator(".status")


def apply_flags(tab, flags):
    tab.page.locator("[name=scheme]").fill(flags)
    tab.click("Apply")


def test_the_whole_site_is_under_10_mb_compressed(site_folder):
    files = [path for path in site_folder.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 10_000_000


def test_a_link_gives_the_same_slide_here_as_in_the_app(tab, site):
    """The app's host reads a link with the same function, so its server is asked directly."""
    app = tab.url
    visit(tab, site, "step=c1/start")
    for link in LINKS:
        # A link that is typed into the address bar keeps the page, and so its Python.
        tab.page.evaluate(
            "(link) => new Promise((done) => { sessionStorage.clear();"
            " addEventListener('hashchange', done); location.hash = link; })",
            link,
        )
        slide, state = tab.page.evaluate(SLIDE)
        fields = dict(parse_qsl(link))
        shown = {"side": state["side"], "asks": "ask" in fields, "lang": fields.get("lang", "en")}
        assert state | shown == state and state["side"] == (
            fields.get("side") or slide["opens"] or ""
        )
        settings, place = taken_apart(link)
        if "new" in fields:
            settings, place = slide["settings"], slide["place"]
        assert [slide] == post(app, {"settings": settings, "place": place, **shown})[1], link


def test_the_recorded_weka_reports_hold_under_pyodide(tab, site, site_folder):
    with zipfile.ZipFile(tests := io.BytesIO(), "w") as archive:
        for path in ROOT / "tests/support.py", *RECORDED.rglob("*.*"):
            archive.write(path, path.relative_to(ROOT))
    archives = next(site_folder.glob("*/python.zip")).read_bytes(), tests.getvalue()
    runtime = f"{site.url}pyodide-{VERSION}/"
    tab.page.route("**/*.wasm", lambda route: route.fulfill(**wasm(site_folder)))
    tab.page.goto(f"{site.url}licences/README.txt")
    given = [runtime, [base64.b64encode(it).decode() for it in archives], REPORTS]
    assert tab.page.evaluate(UNDER_PYODIDE, given) == [it["report"] for it in records("reports")]


def wasm(site_folder):
    return {"path": next(site_folder.glob("*/*.wasm")), "content_type": "application/wasm"}


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_the_first_steps_behind_each_door_need_no_python(new_tab, site, locale):
    site.lacks = "python.zip"
    tab = visit(new_tab(locale=locale), site)
    doors = tab.page.locator("main .card")
    for door in range(doors.count()):
        doors.nth(door).click()
        expect(tab.player).not_to_have_attribute("data-shows", "start")
        for _ in range(3 * (tab.player.get_attribute("data-shows") != "data")):
            before = tab.page.url
            tab.press("ArrowRight")
            expect(tab.page).not_to_have_url(before)
        tab.page.go_back()
        expect(tab.player).to_have_attribute("data-shows", "start")
    expect(status(tab)).to_be_hidden()


def test_homework_is_done_here_and_the_host_learns_nothing_of_it(new_tab, site, tmp_path):
    tab = visit(new_tab(), site)
    tab.page.get_by_text("Use your own data").click()
    box(tab).fill(MONKEY)
    tab.page.locator("[name=support]").fill("60%")
    tab.page.locator("[name=min_metric]").fill("80%")
    tab.click(GO)
    tab.says("these 5 rows")
    assert re.fullmatch(f"{site.url}#rows=.*", tab.page.url)
    tab.page.reload()
    tab.click("Solution")
    tab.says("11 frequent itemsets and 9 strong rules")
    tab.page.locator(".menu summary").click()
    (path := tmp_path / "run.html").write_bytes(tab.download("Export this run as one HTML file"))
    offline = new_tab(offline=True).open("step=c1/k1/count&side=chart", url=path.as_uri())
    expect(offline.page.locator("[data-for=chart] .bars .point")).to_have_count(11)
    tab.click("Practice")
    assert b"Apriori by hand" in tab.download("Download the worksheet")
    assert all(re.fullmatch(rf"GET {SUB_PATH}[\w./-]* HTTP/1.1( \S+js)?", it) for it in site.asked)


def test_a_workbook_is_read_repaired_and_mined_as_in_python(tab, site, tmp_path):
    book = Workbook()
    for row in [("sky", "degrees"), *(("rain" if n < 9 else "sun", n * 1.5) for n in range(20))]:
        book.active.append(row)
    book.save(path := tmp_path / "days.xlsx")
    visit(tab, site, "page=data").choose_file(path.name, path.read_bytes())
    tab.page.get_by_text("into 3 bins").click()
    tab.shows("Done: Cut")
    tab.click(GO)
    tab.says("these 20 rows")
    tab.page.locator(".menu summary").click()
    report = at.mine(at.discretize(at.load(path), bins=3))
    assert tab.download("Download the report").decode() == report.report()


def test_a_link_with_a_question_mark_opens_and_moves_into_the_fragment(tab, site):
    tab.open("data=vote&step=c2/k1/count", url=site.url).is_at("c2/k1/count")
    assert tab.page.url == f"{site.url}#data=vote&step=c2/k1/count"


def test_opened_from_the_disk_it_says_how_to_serve_it(browser, site_folder):
    with browser.new_page(locale="en-GB") as page:
        page.goto((site_folder / "index.html").as_uri())
        expect(page.locator("body")).to_contain_text("needs a web server")


def test_the_app_copies_a_link_for_the_site(new_tab, site):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.open(f"{TEXTBOOK}&step=c1/k2/count").page.once("dialog", lambda it: it.accept(site.url))
    tab.menu("Copy link for a published site")
    expect(tab.page.locator(".toast")).to_have_text("Copied")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{site.url}#{TEXTBOOK}&step=c1/k2/count"


def test_the_settings_take_flags_and_an_edition_and_lead_back(tab, site):
    visit(tab, site, "step=c17/k2/delete").click("Data and settings")
    apply_flags(tab, "-C 90")
    tab.shows("Write 90% as")
    expect(tab.page.locator("[name=scheme]")).to_have_value("-C 90")
    tab.page.locator("[name=scheme]").fill("-N 3")
    tab.page.get_by_label("Weka 3.6.0").check()
    tab.page.get_by_label("minMetric").fill("95%")
    tab.page.get_by_text("More options").click()
    tab.page.get_by_label("outputItemSets").check()
    tab.click("Apply")
    tab.shows_run("weather.nominal · Weka 3.6.0 · -N 3 -C 0.95 -I")
    tab.is_at("c14/k2/delete")


def test_a_field_that_is_refused_does_not_hold_back_another(tab, site):
    visit(tab, site, "page=settings").page.get_by_label("numRules").fill("x")
    tab.page.get_by_label("minMetric").fill("50%")
    tab.click("Apply")
    tab.shows_run("-C 0.5")
    tab.shows("-N takes a whole number")
    expect(tab.page.get_by_label("numRules")).to_have_value("x")


def test_from_a_link_to_the_settings_their_button_leads_to_the_steps(tab, site):
    visit(tab, site, "page=settings").click("Data and settings")
    tab.is_at("prepare")


def test_settings_for_data_that_needs_a_repair_are_there_after_the_repair(tab, site):
    visit(tab, site, "step=prepare").settings().get_by_label("Data set").select_option(
        "weather.numeric"
    )
    tab.page.get_by_label("Textbook").check()
    apply_flags(tab, "--min-count 3 -C 0.8")
    tab.page.get_by_text("into 3 bins").click()
    tab.click(GO)
    tab.shows_run("weather.numeric · textbook")
    assert "options=-C+0.8&edition=textbook&min_count=3" in tab.page.url


def test_a_long_run_shows_its_progress_and_stopping_it_loses_nothing(tab, site):
    vote = (ROOT / "datasets/vote.arff").read_bytes()
    visit(tab, site, "options=-N+5&page=data").choose_file("mine.arff", vote)
    tab.shows("rows: 435")
    tab.click(GO)
    tab.says("these 435 rows")
    tab.click("Data and settings")
    apply_flags(tab, "-C 7")
    problem = tab.page.locator("[data-problem]")
    expect(problem).to_contain_text("no confidence is above 1")
    tab.page.locator("[name=scheme]").fill(LONG_RUN)
    tab.page.get_by_role("button", name="Apply").dblclick()
    expect(status(tab)).to_contain_text(re.compile(r"[\d,]+ candidates"))
    expect(problem).to_be_hidden()
    status(tab).get_by_role("button", name="Stop").click()
    expect(problem).to_contain_text("Stopped")
    assert tab.page.evaluate(f"{PLAYER}.queue.waiting") == 0
    expect(tab.page.locator("[name=scheme]")).to_have_value(LONG_RUN)
    tab.page.locator(".menu summary").click()
    assert b"Class=democrat" in tab.download("Download the report")
    apply_flags(tab, "-N 4")
    tab.shows_run("mine.arff · Weka 3.8 · -N 4")


@pytest.mark.parametrize("lost", ["worker.js", "pyodide.js", ".wasm"])
def test_a_failed_download_is_tried_again_and_the_text_is_kept(tab, site, lost):
    site.lacks = lost
    box(visit(tab, site, "page=data")).fill(many_baskets())
    expect(status(tab)).to_contain_text("Python could not be loaded")
    site.lacks = ()
    status(tab).get_by_role("button", name="Try again").click()
    tab.shows("baskets: 900")
    expect(box(tab)).to_have_value(many_baskets())


def test_a_worker_that_dies_is_started_again_with_the_users_file(tab, site):
    visit(tab, site, "page=data")
    box(tab).fill(many_baskets())
    tab.click(GO)
    tab.says("these 900 rows")
    tab.page.workers[0].evaluate("String.fromCharCode = TextDecoder.prototype.decode = null")
    tab.click("Results")
    status(tab).get_by_role("button", name="Try again").click()
    expect(tab.player).to_have_attribute("data-shows", "results")


def test_a_page_from_before_the_site_was_published_again_loads_the_new_one(
    tab, site_folder, tmp_path
):
    shutil.copytree(site_folder, tmp_path, dirs_exist_ok=True)
    [old], index = tmp_path.glob("app-*"), tmp_path / "index.html"
    old.rename(tmp_path / "app-next")
    with hosting(tmp_path) as site:
        tab.page.goto(f"{site.url}#step=c17/rank")
        expect(status(tab)).to_contain_text("Python could not be loaded")
        index.write_bytes(index.read_bytes().replace(old.name.encode(), b"app-next"))
        status(tab).get_by_role("button", name="Try again").click()
        tab.is_at("c17/rank")
