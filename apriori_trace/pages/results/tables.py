"""The rules and the large itemsets, as tables to sort and filter."""

import math
from collections.abc import Callable
from typing import Any

from apriori_trace.errors import InputError
from apriori_trace.marks import dots, names, notes
from apriori_trace.marks.tables import MARKS, yes_or_no
from apriori_trace.mining import metrics
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Run
from apriori_trace.pages.results.sorting import Arrangement
from apriori_trace.stages.algorithms import root_of
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Action, Chart, Frame, Note, Point, Row, Stack, Table
from apriori_trace.view.links import Fields, to_results, to_step
from apriori_trace.view.options import ViewOptions

Ranked = tuple[int, Rule]

MOST_DOTS = 1000
SCORES: dict[str, Callable[[int, int, int, int], float]] = {
    "support": lambda p, q, b, n: b / n,
    **{metric.name: metric.score for metric in metrics.METRICS},
    "textbook": metrics.textbook_conviction,
}
RULE_COLUMNS = "rank", "rule", "rows", *SCORES
ITEMSET_COLUMNS = "size", "itemset", "rows", "support", "closed", "maximal"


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
    large, (closed, maximal) = run.found.large, run.found.closed_and_maximal
    keys: dict[str, Callable[[Itemset], Any]] = {
        "size": len,
        "itemset": run.setup.items.order,
        "rows": large.__getitem__,
        "support": large.__getitem__,
        "closed": closed.__contains__,
        "maximal": maximal.__contains__,
    }
    return how.arrange(run.setup, large, lambda itemset: (itemset, itemset), keys)


def rules(run: Run, fields: Fields, view: ViewOptions) -> Frame:
    how, setup, search = Arrangement.asked("rules", fields), run.setup, root_of(run).search
    try:
        ranked = arranged_rules(run, how)
    except InputError as error:
        return _unread(how, error)
    shown = how.window(len(ranked))
    columns = [it for it in RULE_COLUMNS if it != "conviction" or setup.edition.conviction_adds_one]
    scores = {name: score for name, score in SCORES.items() if name in columns}
    rows = []
    for rank, rule in ranked[shown.rows.start : shown.rows.stop]:
        cells = str(rank), names.rule(setup, rule.premise, rule.consequent), str(rule.counts.both)
        values = (names.score(run, name, score(*rule.counts)) for name, score in scores.items())
        rows.append(Row([*cells, *values], link=to_results("rule", rank=rank), items=rule.itemset))
    title = Message("results.rules", n=f"{len(ranked):,}", of=f"{len(run.rules):,}")
    table = Table(title, how.headings(columns, "rule"), rows, shown.folds, is_focus=True)
    asked = [notes.conviction(run, ranked[0][1]), search.why_no_more()] if ranked else []
    return Frame(
        [search.threshold(), Message("results.select_rule")],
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
    title = Message("results.plot_first" if ranked[MOST_DOTS:] else "results.plot", n=MOST_DOTS)
    axes = Message("tables.support"), names.metric("lift"), Message("results.top_confidence")
    return Chart(title, "dots", points, *axes)


def itemsets(run: Run, fields: Fields, view: ViewOptions) -> Frame:
    how, setup, search = Arrangement.asked("itemsets", fields), run.setup, root_of(run).search
    try:
        chosen, (closed, maximal) = arranged_itemsets(run, how), run.found.closed_and_maximal
    except InputError as error:
        return _unread(how, error)
    shown, row_count = how.window(len(chosen)), setup.data.row_count

    def row(itemset: Itemset) -> Row:
        count, link = run.found.large[itemset], to_step(search.ending(itemset).address)
        name = str(len(setup.items.body(itemset))), names.bare(setup, itemset)
        marks = dots.scanned(setup, itemset, row_count, row_count)
        numbers = str(count), names.measure(run, "support", count / row_count)
        ticks = (yes_or_no(True) if itemset in kind else "" for kind in (closed, maximal))
        return Row([*name, marks, *numbers, *ticks], link=link, items=itemset)

    rows = list(map(row, chosen[shown.rows.start : shown.rows.stop]))
    title = Message("results.itemsets", n=f"{len(chosen):,}", of=f"{len(run.found.large):,}")
    size, name, *numbers = how.headings(ITEMSET_COLUMNS, "itemset")
    headings = [size, name, MARKS, *numbers]
    table = Table(title, headings, rows, shown.folds, is_focus=True)
    sizes = [
        Point(f"L{k}", k, len(large), link=to_step(search.address_of_size(k)))
        for k, large in enumerate(run.found.by_size, 1)
    ]
    condensed_among_chosen = Message(
        "results.condensed",
        closed=sum(itemset in closed for itemset in chosen),
        maximal=sum(itemset in maximal for itemset in chosen),
    )
    return Frame(
        [search.threshold(), condensed_among_chosen],
        [Stack([how.form(), table]), Chart(Message("results.per_level"), "bars", sizes)],
        notes=[Note(Message("notes.condensed.q"), Message("notes.condensed.a"))],
        actions=[how.download()],
    )
