"""A user does things in a random order. A model says what they have made, and all of it must stay.

For longer walks, set WALK to the first seed, the last seed and the steps of each, as in "1 20 60".
"""

import os
import re
from contextlib import ExitStack
from random import Random
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

from apriori_trace.state.uploads import Uploads
from tests.browser.conftest import PLAYER
from tests.browser.test_nothing_lost import another_tab, to_data_page
from tests.browser.test_own_data import box
from tests.server import free_port, serving

FIRST_SEED, LAST_SEED, STEPS = map(int, os.environ.get("WALK", "1 1 24").split())
ITEMS = "tea", "jam", "bun", "egg"
ACTIONS = """
    paste paste type_on edit edit upload upload_again repair choose remove set set answer answer
    exercise tour look ask back back forward reload reopen restart
"""


class Walk:
    """Each data set is known by a mark: an item of its own, in its first basket."""

    def __init__(self, tab, seed, restart_host):
        self.tab, self.rng, self.restart_host = tab, Random(seed), restart_host
        self.data = {}  # by mark, its baskets
        self.files = {}  # by mark, the content of a file that has not been edited
        self.typed = set()  # the marks of the pastes that still have their text
        self.tries = {}  # by the link of an exercise, how many
        self.asks = False
        self.ended_token = None  # of the session that the latest restart ended
        self.marks_made = 0
        self.done = []

    def take(self, steps):
        self.tab.open()
        for action in self.rng.choices(ACTIONS.split(), k=steps):
            self.done.append(action)
            getattr(self, action)()
            self.tab.rest()
            self.check_what_is_on_show()
        self.check_everything()

    # What the user does

    def paste(self):
        mark = self.new_data()
        to_data_page(self.tab)
        box(self.tab).fill(text_of(self.data[mark]))
        self.typed.add(mark)
        self.rng.choice([self.tab.rest, lambda: self.tab.click("Step through")])()

    def type_on(self):
        if mark := self.choose(self.typed):
            self.data[mark].append(self.basket())
            box(self.tab).press("Control+End")
            self.tab.page.keyboard.type("\n" + text_of(self.data[mark][-1:]))

    def edit(self):
        if not (mark := self.choose()):
            return
        self.tab.click("Edit the rows")
        expect(self.tab.cells()).to_have_count(len(self.data[mark]) + 1)
        self.data[mark].append(self.basket())
        self.tab.cells().last.click()
        self.tab.page.keyboard.type(text_of(self.data[mark][-1:]))
        self.typed.discard(mark)
        self.files.pop(mark, None)
        if self.rng.random() < 0.5:
            self.tab.click("Close")

    def upload(self):
        mark = self.new_data()
        self.files[mark] = text_of(self.data[mark]).encode()
        self.upload_again(mark)

    def upload_again(self, mark=None):
        if mark := mark or self.one_of(self.files):
            to_data_page(self.tab)
            self.tab.choose_file("shop.txt", self.files[mark])
            self.tab.shows(mark)

    def repair(self):
        """Only the extra item goes, so that no basket is left empty."""
        has_extra = [mark for mark in self.files if "extra" in self.data[mark][0]]
        if mark := self.choose(has_extra):
            tick = self.tab.page.locator("[name=keep][aria-label=extra]")
            if not tick.is_visible():
                self.tab.page.get_by_text("Choose the items").click()
            tick.uncheck()
            self.data[mark][0].remove("extra")

    def choose(self, marks=None):
        if mark := self.one_of(self.data if marks is None else marks):
            to_data_page(self.tab)
            self.entry(mark).locator("a").click()
            self.tab.rest()
            self.tab.shows(mark)
        return mark

    def remove(self):
        if len(self.data) > 2:
            mark = self.one_of(self.data)
            to_data_page(self.tab)
            self.tab.agree()
            self.entry(mark).locator("button").click()
            self.typed.discard(mark)
            self.files.pop(mark, None)
            del self.data[mark]

    def set(self):
        if not self.opens("Step through"):
            return
        before, share = self.settings(), self.rng.choice(["0.55", "0.65", "0.75", "0.85"])
        field = self.tab.settings().get_by_label("Minimum confidence")
        # The sidebar is drawn a moment after the player, and anew after a restart.
        if self.ended_token:
            self.tab.has_new_session(self.ended_token)
        shown = re.search(r"-C (\S+)|$", before.get("options", ""))[1] or "0.9"
        is_textbook = before.get("edition") == "textbook"
        expect(field).to_have_value(f"{float(shown):.0%}" if is_textbook else shown)
        field.fill(share)
        field.press("Enter")
        expect(self.tab.page).to_have_url(re.compile(rf"-C\+{share}"))
        self.tab.is_on("steps")
        if self.restart_host:
            self.tab.settings()
        assert {**self.settings(), "options": ""} == {**before, "options": ""}

    def answer(self):
        if not self.opens("Practice"):
            return
        start = self.tab.page.get_by_text("On the data that is open")
        if start.count():
            start.click()
        self.tab.rest()
        self.tab.page.locator(".stages a").nth(self.rng.randrange(2)).click()
        self.tab.rest()
        if self.tab.page.locator("main form").count():
            for field in self.tab.page.locator(".fields [type=text]").all():
                field.fill(self.rng.choice("234"))
            self.tab.click("Check")
            link = urlencode(self.settings())
            self.tries[link] = self.tries.get(link, 0) + 1

    def exercise(self):
        for _ in range(2):  # The first click resumes a question, and the second leaves it.
            if not self.opens("Practice"):
                return
        self.tab.page.get_by_label("Exercise number").first.fill(str(self.rng.randrange(3)))
        self.tab.click("Open")
        self.tab.shows_run("exercise-")

    def tour(self):
        for _ in range(2):
            self.tab.click("Learn")
            self.tab.rest()
        before = self.settings()
        self.tab.player.get_by_text("The source walkthrough").click()
        self.tab.click("Step freely from here")
        self.tab.shows_run("weather.nominal · Weka 3.6.0")
        if self.rng.random() < 0.6:
            self.tab.click("Learn")
            self.tab.rest()
            assert self.settings() == before

    def look(self):
        self.keeping_settings(lambda: self.tab.click(self.rng.choice(["Results", "Step through"])))

    def ask(self):
        self.tab.page.locator(".menu summary").click()
        self.tab.page.locator(".menu [data-do=ask]").click()
        self.asks = not self.asks

    def back(self):
        self.tab.page.go_back()
        if self.tab.page.url == "about:blank":
            self.forward()

    def forward(self):
        self.tab.page.go_forward()

    def reload(self):
        self.keeping_settings(self.tab.page.reload)

    def reopen(self):
        old, self.tab = self.tab, another_tab(self.tab).open()
        old.page.close()

    def restart(self):
        self.ended_token = self.restart_host and self.tab.token()
        self.keeping_settings(self.restart_host or self.tab.page.reload)

    # The model, and what it expects

    def new_data(self):
        self.marks_made += 1
        mark = f"a{self.marks_made}mark"  # It sorts first, so the list shows it.
        # Lines that were all of one length could be a table.
        self.data[mark] = [{mark, "extra", "tea"}, {"jam", "tea"}, *(self.basket() for _ in "123")]
        return mark

    def basket(self):
        return set(self.rng.sample(ITEMS, self.rng.randint(2, 3)))

    def one_of(self, marks):
        return self.rng.choice(sorted(marks)) if marks else None

    def entry(self, mark):
        return self.tab.page.locator("[data-entries] li", has_text=f" {mark}")

    def settings(self):
        fields = dict(parse_qsl(self.tab.page.evaluate(f"{PLAYER}.slide.settings")))
        assert urlencode(fields) in self.tab.page.url
        return fields

    def opens(self, page):
        """After Back, the data may be a file that was since edited or removed. It is asked for."""
        self.tab.click(page)
        self.tab.rest()
        missing = self.tab.page.evaluate(f"{PLAYER}.slide.missing")
        assert missing not in map(digest, self.files.values())
        return not missing

    def keeping_settings(self, action):
        before = self.settings()
        action()
        self.tab.rest()
        assert self.settings() == before

    def check_what_is_on_show(self):
        labels = [it["label"] for it in self.tab.page.evaluate(f"{PLAYER}.work.entries.labels('')")]
        listed = [re.sub(r"^.*? · |,.*", "", label) for label in labels]
        assert listed == [f"{len(rows)} · {mark}" for mark, rows in self.data.items()]
        assert len({label.partition(" · ")[0] for label in labels}) == len(labels)
        assert self.tab.page.evaluate(f"[{PLAYER}.problem, {PLAYER}.state.asks]") == ["", self.asks]

    def check_everything(self):
        self.reopen()
        for mark, baskets in self.data.items():
            self.choose([mark])
            if mark in self.typed:
                expect(box(self.tab)).to_have_value(text_of(baskets))
            self.tab.click("Edit the rows")
            expect(self.tab.cells().first).to_have_value(re.compile(mark))
            rows = [set(cell.input_value().split(", ")) for cell in self.tab.cells().all()]
            assert rows[:-1] == baskets
        for link, count in self.tries.items():
            # A link to a file that was edited or removed has nothing to open.
            if "file=" not in link or any(digest(it) in link for it in self.files.values()):
                self.tab.open(f"{link}&page=practice&q=99").is_on("practice")
                expect(self.tab.page.locator(".verdict > span")).to_have_count(count)


def digest(content):
    return Uploads().add("", content).digest


def text_of(baskets):
    return "\n".join(", ".join(sorted(basket)) for basket in baskets)


@pytest.mark.parametrize("seed", range(FIRST_SEED, LAST_SEED + 1))
@pytest.mark.parametrize("host", ["app", "site"])
def test_all_that_a_user_has_made_is_still_there(tab, host, seed, request):
    with ExitStack() as server:
        port = free_port()

        def restart_app():
            server.close()
            tab.url = server.enter_context(serving(port=port)).url

        if host == "app":
            restart_app()
        else:
            tab.url = request.getfixturevalue("site").url
        walk = Walk(tab, f"{host} {seed}", restart_app if host == "app" else None)
        try:
            walk.take(STEPS)
        finally:
            print(*walk.done)
