"""The rules and the large itemsets, as tables to sort and filter."""

import math
from collections.abc import Callable
from typing import Any

from apriori_trace.errors import InputError
from apriori_trace.mining import metrics
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import dots, names, notes
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.tables import MARKS, yes_or_no
from apriori_trace.pages.results.sorting import Arrangement
from apriori_trace.pages.results.tabulated import condensed
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import (
    level_address,
)
from apriori_trace.trace.fate import deciding_address
from apriori_trace.view.frame import Action, Cell, Chart, Frame, Note, Point, Row, Stack, Table
from apriori_trace.view.links import Fields, to_results, to_step

Ranked = tuple[int, Rule]

MOST_DOTS = 1000
SCORES: dict[str, Callable[[int, int, int, int], float]] = {
    "support": lambda p, q, b, n: b / n,
    **{metric.name: metric.score for metric in metrics.METRICS},
    "textbook": metrics.textbook_conviction,
}
RULE_COLUMNS = "rank", "rule", "rows", *SCORES
ITEMSET_COLUMNS = "size", "itemset", "rows", "support", "closed", "maximal"


def used(run: Run) -> Message:
    last = run.last
    return Message(
        "results.used", n=last.number, support=names.number(last.support), needed=last.needed
    )


def arranged_rules(run: Run, how: Arrangement) -> list[Ranked]:
    keys: dict[str, Callable[[Ranked], Any]] = {
        "rank": lambda entry: entry[0],
        "rule": lambda entry: (entry[1].premise, entry[1].consequent),
        "rows": lambda entry: entry[1].counts.both,
    }
    if score := SCORES.get(name := how.sort.lstrip("-")):
        keys[name] = lambda entry: max(-math.inf, score(*entry[1].counts))  # NaN sorts lowest.
    return how.arrange(run.setup, enumerate(run.rules, 1), _sides, keys)


def _sides(entry: Ranked) -> tuple[Itemset, Itemset]:
    return entry[1].premise, entry[1].consequent


def arranged_itemsets(run: Run, how: Arrangement) -> list[Itemset]:
    large, (closed, maximal) = run.last.large, condensed(run)
    keys: dict[str, Callable[[Itemset], Any]] = {
        "size": len,
        "itemset": run.setup.items.order,
        "rows": large.__getitem__,
        "support": large.__getitem__,
        "closed": closed.__contains__,
        "maximal": maximal.__contains__,
    }
    return how.arrange(run.setup, large, lambda itemset: (itemset, itemset), keys)


def rules(run: Run, fields: Fields, look: Look) -> Frame:
    how, setup = Arrangement.asked("rules", fields), run.setup
    try:
        ranked = arranged_rules(run, how)
    except InputError as error:
        return _unread(how, error)
    shown = how.window(len(ranked))
    columns = [name for name in RULE_COLUMNS if not (setup.is_textbook and name == "conviction")]
    scores = {name: score for name, score in SCORES.items() if name in columns}
    rows = [
        Row(
            [
                str(rank),
                names.rule(setup, rule.premise, rule.consequent),
                str(rule.counts.both),
                *(names.score(run, name, score(*rule.counts)) for name, score in scores.items()),
            ],
            link=to_results("rule", rank=rank),
            items=rule.itemset,
        )
        for rank, rule in ranked[shown.rows.start : shown.rows.stop]
    ]
    title = Message("results.rules", n=f"{len(ranked):,}", of=f"{len(run.rules):,}")
    table = Table(title, how.headings(columns, "rule"), rows, shown.folds, is_focus=True)
    asked = [notes.conviction(run, ranked[0][1]), notes.only_so_many(run)] if ranked else []
    return Frame(
        [used(run), Message("results.select_rule")],
        [Stack([how.form(), table]), _scatter(run, ranked)],
        notes=notes.those(*asked) if run.rules else [notes.missing_rule(run)],
        actions=[Action(Message("results.all_tried"), "go", to_results("tried")), how.download()],
    )


def _unread(how: Arrangement, error: InputError) -> Frame:
    """If the filter names no item, say so. An empty list would look like a result."""
    return Frame([error.message], [Stack([how.form()])])


def _scatter(run: Run, ranked: list[Ranked]) -> Chart:
    """Rules with the same support and lift share a dot."""
    spots: dict[tuple[float, float], list[Ranked]] = {}
    for rank, rule in ranked[:MOST_DOTS]:
        p, q, b, n = rule.counts
        spot = b / n, b * n / (p * q)  # With only one division, equal lifts come out equal.
        spots.setdefault(spot, []).append((rank, rule))
    points = []
    for spot, sharing in spots.items():
        sharing.sort(key=lambda entry: metrics.confidence(*entry[1].counts), reverse=True)
        (rank, rule), (_, weakest) = sharing[0], sharing[-1]
        name: Text = names.rule(run.setup, rule.premise, rule.consequent)
        highest = round(metrics.confidence(*rule.counts), 3)
        lowest = names.measure(run, "confidence", metrics.confidence(*weakest.counts))
        if len(sharing) > 1:
            name = Message("results.and_more", name=name, n=len(sharing) - 1, lowest=lowest)
        points.append(Point(name, *spot, link=to_results("rule", rank=rank), shade=highest))
    title = Message(
        "results.plot_first" if len(ranked) > MOST_DOTS else "results.plot", n=MOST_DOTS
    )
    axes = Message("tables.support"), names.metric("lift"), Message("results.top_confidence")
    return Chart(title, "dots", points, *axes)


def itemsets(run: Run, fields: Fields, look: Look) -> Frame:
    how, setup, last = Arrangement.asked("itemsets", fields), run.setup, run.last
    try:
        chosen, (closed, maximal) = arranged_itemsets(run, how), condensed(run)
    except InputError as error:
        return _unread(how, error)
    shown, row_count = how.window(len(chosen)), setup.data.row_count

    def mark(holds: bool) -> Cell | Text:
        return yes_or_no(True) if holds else ""

    rows = [
        Row(
            [
                str(len(setup.items.body(itemset))),
                names.bare(setup, itemset),
                dots.scanned(setup, itemset, row_count, row_count),
                str(last.large[itemset]),
                names.measure(run, "support", last.large[itemset] / row_count),
                mark(itemset in closed),
                mark(itemset in maximal),
            ],
            link=to_step(deciding_address(setup, last, itemset)),
            items=itemset,
        )
        for itemset in chosen[shown.rows.start : shown.rows.stop]
    ]
    title = Message("results.itemsets", n=f"{len(chosen):,}", of=f"{len(last.large):,}")
    size, name, *numbers = how.headings(ITEMSET_COLUMNS, "itemset")
    headings = [size, name, MARKS, *numbers]
    table = Table(title, headings, rows, shown.folds, is_focus=True)
    sizes = [
        Point(f"L{level.k}", level.k, len(level.large), link=to_step(level_address(last, level.k)))
        for level in last.large_levels
    ]
    condensed_among_chosen = Message(
        "results.condensed",
        closed=sum(itemset in closed for itemset in chosen),
        maximal=sum(itemset in maximal for itemset in chosen),
    )
    return Frame(
        [used(run), condensed_among_chosen],
        [
            Stack([how.form(), table]),
            Chart(Message("results.per_level"), "bars", sizes),
        ],
        notes=[Note(Message("notes.condensed.q"), Message("notes.condensed.a"))],
        actions=[how.download()],
    )
