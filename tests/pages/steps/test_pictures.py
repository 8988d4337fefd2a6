"""What a step's picture holds, and where its links and dials lead."""

import json
import re
from html import unescape
from itertools import chain
from urllib.parse import parse_qsl, quote

import pytest

from apriori_trace.answer import answer
from apriori_trace.marks import names
from apriori_trace.pages.routing import screen_at
from apriori_trace.render.slides import slide_at
from apriori_trace.state.settings import Settings
from apriori_trace.text import say
from apriori_trace.view.frame import Chart, Table, leaves
from apriori_trace.view.marks import Dot, Dots, Role
from tests.pages.test_pages import request
from tests.steps import lattice_at, step_at
from tests.support import mined

WEATHER = mined()
HAN_KAMBER = "data=han-kamber&edition=textbook&min_count=2"


def panels(run, place, kind=Table):
    return [
        it for it in leaves(screen_at(request(run), place).frame.panels) if isinstance(it, kind)
    ]


def slide_for(**asked):
    return json.loads(answer("slides", json.dumps(asked).encode()).content)[0]


def dots_in(row):
    return next(cell.dots for cell in row.cells if isinstance(cell, Dots))


def test_a_row_lies_above_all_the_counters_that_it_raises():
    top, *raised = panels(WEATHER, "step=c17/k2/count/r5")[1].rows
    assert (say(top.cells[0]), len(raised)) == ("row 5", 10)
    for row in raised:
        dots = dots_in(row)
        assert (dots[4], set(dots[5:])) == (Dot.NEW, {Dot.UNREAD})
        assert row.cells[-1].text == f"{dots.count(Dot.FULL)} → {dots.count(Dot.FULL) + 1}"


def test_the_dots_of_a_large_itemset_reach_the_line_and_those_of_a_deleted_one_do_not():
    table = panels(WEATHER, "step=c11/k1/delete")[0]
    [line] = table.headings[2].thresholds
    for row in table.rows:
        dots = dots_in(row)
        assert (dots.count(Dot.FULL) / len(dots) >= line.at) == (row.cells[-1].role is Role.KEPT)


def test_a_rules_dots_are_its_premises_rows():
    lead = panels(WEATHER, "step=c17/rules/0.0-2.0-4.1/then-0.0")[1]
    [dots] = lead.rows[1].cells
    assert (dots.numbers, dots.dots) == ([1, 2, 8, 14], [Dot.FULL] * 3 + [Dot.EMPTY])


def test_counterexamples_come_first():
    rows = panels(mined("vote"), "page=results&view=rule&rank=5")[-1].rows
    assert ["republican" in row.cells[1].text for row in rows[:3]] == [True, True, False]


@pytest.mark.parametrize(
    ("data", "place", "total"),
    [("weather.nominal", "step=c17/k3/count", 80), ("vote", "page=results&view=rule&rank=5", 247)],
)
def test_a_list_is_followed_to_its_end(data, place, total):
    run, seen = mined(data), []
    while place:
        table = panels(run, place)[-1]
        seen += [row.cells[0] for row in table.rows]
        place = next((it.link.place for it in table.folds if it.text.key == "tables.below"), None)
    assert len(set(seen)) == len(seen) == total


def test_why_turns_the_ranking_to_the_rule():
    run = mined(options="-D 1 -M 0.07")
    rule = mined(options="-D 1 -M 0.07 -N 200").rules[164]
    typed = names.typed(run.setup, rule.premise, rule.consequent)
    tables = panels(run, f"page=results&view=why&q={quote(typed)}")
    assert [row.cells[0] for table in tables for row in table.rows if row.is_focus] == ["165"]


def test_a_chart_draws_every_rule_or_says_that_it_does_not():
    [chart] = panels(WEATHER, "page=learn&tour=witten-frank&stop=4", Chart)
    assert len(chart.points) == 336
    [chart] = panels(mined(options="-D 1 -M 0.07 -C 0.1"), "step=c1/rank", Chart)
    assert re.search(r"one in every \d+ of the [\d,]+", say(chart.title))


def test_with_class_rules_each_of_the_two_numbers_keeps_its_name():
    def numbers(address):
        table = panels(mined(options="-A"), f"step={address}")[-1 if "count" in address else 0]
        cells = zip(table.headings, table.rows[3].cells, strict=True)
        return {
            say(h.text): getattr(c, "text", c) for h, c in cells if h.style == "number" and h.text
        }

    assert numbers("c18/k1/count/r14/0.1-4.1") == {"counter": "4", "with class": "0"}
    assert numbers("c18/k1/delete/0.1-4.1") == {"with class": "0"}


def test_a_followed_counter_goes_down_the_rows_and_ends_at_its_verdict():
    place, steps = panels(WEATHER, "step=c14/k1/count")[1].rows[2].link.place, []
    while "follow" in place:
        slide = slide_at(request(WEATHER), place)
        steps.append(slide["step"])
        place = slide["moves"]["4"]["next"]
    assert steps == [f"c14/k1/count/r{row}/0.2" for row in range(1, 15)]
    assert place == "step=c14/k1/delete/0.2"


def test_a_deleted_itemsets_supersets_go_dark_and_all_nodes_of_six_items_are_named():
    step = step_at(mined("tan-steinbach-kumar", "-D 1 -M 0.6"), "c1/k1/delete/2.0")
    nodes = list(chain(*lattice_at(step).bands))
    assert len({node.words for node in nodes}) == 63
    assert all(node.is_dark == ("cola" in node.words and len(node.words) > 1) for node in nodes)


def test_the_lists_build_up_as_the_run_goes():
    def boxes(address):
        screen = screen_at(request(WEATHER, sides=["levels"]), f"step={address}")
        return [say(box.title) for box in screen.sides["levels"].boxes]

    assert boxes("c14/k1/count") == ["C1 (12)"]
    assert boxes("c14/k3/merge") == ["C1 (12)", "L1 (12)", "C2 (57)", "L2 (9)", "C3 (3)"]
    assert boxes("c14/k3/prune")[-1] == "C3 (1)"


def test_a_rounding_error_is_shown_only_where_it_changes_the_count():
    def html(address):
        return slide_at(request(WEATHER, sides=["code", "levels"]), f"step={address}")["html"]

    assert "13.3" in html("c1/start")
    assert not re.search(r"9999|0000", html("c1/start") + html("c14/start"))
    assert "rounding error" in html("c15/start")


def test_bounds_that_are_equal_are_said_once():
    for lowest, bounds in ("0.6", "8 to 9"), ("0.64", "exactly 9"):
        run = mined(options=f"-U 0.65 -M {lowest}", edition="3.6.0")
        assert bounds in say(step_at(run, "c1/k1/delete").says()[0])


@pytest.mark.parametrize("grain", "1234")
def test_walking_back_reaches_the_first_step(grain):
    place = "step=c1/k1/singletons"
    while earlier := slide_at(request(WEATHER), place)["moves"][grain]["previous"]:
        place = earlier
    assert place == "step=prepare"


def test_the_timeline_and_the_line_keep_the_stage():
    html = slide_at(request(WEATHER), "step=c17/k2/delete")["html"]
    timeline, line = (
        dict(json.loads(it)) for it in re.findall("data-stops='(.*?)'", unescape(html))
    )
    assert (timeline[13], timeline[0]) == ("step=c14/k2/delete", "step=c1/k1/delete")
    assert (line[3], line[4]) == ("step=c15/k2/delete", "step=c14/k2/delete")


@pytest.mark.parametrize(
    ("settings", "dial", "to", "changed"),
    [
        (HAN_KAMBER, "needed", "4", {"min_count": "4"}),
        (HAN_KAMBER, "min_metric", "0.55", {"options": "-C 0.55"}),
        (
            "data=han-kamber&edition=textbook",
            "lower_bound_min_support",
            "0.3",
            {"options": "-M 0.3"},
        ),
        ("data=han-kamber&edition=textbook", "needed", "4", {"options": "-M 0.44"}),
        ("options=-D+1", "needed", "4", {"options": "-D 1 -M 0.28"}),
    ],
)
def test_a_dial_changes_one_threshold_and_keeps_the_stage(settings, dial, to, changed):
    slide = slide_for(settings=settings, place="step=c1/k2/delete&changed=1", change=f"{dial}={to}")
    assert dict(parse_qsl(slide["settings"])) == dict(parse_qsl(settings)) | changed
    assert slide["step"] == "c1/k2/delete"
    assert dial != "needed" or f"needs {to}<" in slide["html"]


@pytest.mark.parametrize("to", ["nan", "high", "1e999", "700"])
def test_a_dial_cannot_set_what_the_options_refuse(to):
    slide = slide_for(settings=Settings().query, place="step=c1", change=f"min_metric={to}")
    assert slide["refusal"]


def test_wide_data_says_how_many_of_its_columns_are_shown():
    title = say(panels(mined("vote"), "step=prepare")[0].title)
    assert re.fullmatch(r"The data: 435 rows \(\d of 17 columns\)", title)
