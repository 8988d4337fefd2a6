"""Whatever a sentence, a title or a caption claims about the data is counted again here."""

import re
from dataclasses import is_dataclass
from functools import cache
from itertools import chain
from random import Random
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest

from apriori_trace.data.load import load, read_text
from apriori_trace.marks import names
from apriori_trace.pages.practice import exercise
from apriori_trace.pages.request import Request
from apriori_trace.pages.routing import screen_at
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.apriori import notes
from apriori_trace.stages.apriori.count import CountRow
from apriori_trace.stages.apriori.cycle import WholeCycle
from apriori_trace.stages.apriori.delete import DeleteCandidate
from apriori_trace.stages.apriori.level import WholeLevel
from apriori_trace.stages.apriori.prune import Prune, PruneCandidate
from apriori_trace.stages.rules.make import RuleSource
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message, Voice, catalogue
from apriori_trace.view.frame import Panel
from apriori_trace.view.marks import Chips, name_of
from apriori_trace.view.options import ViewOptions
from tests.pages.claims.recount import Recount
from tests.steps import lattice_at, some_steps, step_at, within
from tests.support import mined, random_baskets, random_table

YES_NO = read_text("a,b,c,d\n" + "no,no,no,yes\n" * 5 + "no,yes,no,no\n" * 4 + "yes,no,yes,no\n")
EMPTY_COLUMN = read_text(
    "@attribute a {x}\n@attribute b {x}\n@attribute c {x}\n@data\n?,x,x\n?,x,x\n"
)
CASES = [
    ("weather.nominal", "-D 0.3"),
    ("weather.nominal", "-D 1 -M 0.14 -C 0.6 -N 50 -U 0.2 -R"),
    ("weather.nominal", "-D 0.4 -M 0.2 -A -C 0.7 -N 4 -I"),
    ("weather.nominal", "-D 1 -M 0.2 -T 1 -C 1.21"),
    ("weather.nominal", "-D 0.05 -M 0.75 -R"),
    ("weather.nominal", "-D 0.1 -N 3"),
    ("weather.nominal", "--min-count 1 -C 0.1", "textbook"),
    ("han-kamber", "-D 1 -M 0.22 -C 0.3 -U 0.25"),
    ("han-kamber", "-M 0.22 -C 0.7", "textbook"),
    ("tan-steinbach-kumar", "--min-count 3 -C 0.7", "textbook"),
    ("vote", "-D 1 -M 0.4"),
    ("vote", "-D 1 -M 0.45 -A"),
    (YES_NO, "-D 1 -M 0.4"),
    (EMPTY_COLUMN, "-D 1 -M 0.5 -R -A"),
    (load([["a"], ["b"]]), "--min-count 1", "textbook"),
    *((random_table(Random(seed)), "-D 0.4 -M 0.2 -C 0.7") for seed in range(4)),
    *((load(random_baskets(Random(seed))), "-M 0.3 -C 0.7", "textbook") for seed in range(2)),
]
RUNS = [mined(*case) for case in CASES]


def sides(chips):
    return [frozenset(map(name_of, side)) for side in chips.sides]


def plain(value):
    """A message's value as Recount has it: a whole number, or a set of items."""
    if isinstance(value, Chips):
        return sides(value) if value.joint == "⇒" else frozenset().union(*sides(value))
    is_whole = isinstance(value, str) and re.fullmatch(r" *\d[\d,]*", value)
    return int(value.replace(",", "")) if is_whole else value


def messages_in(thing, panel=None):
    """Each message, with the panel that it is on."""
    if isinstance(thing, Message):
        yield thing, panel
        thing = list(thing.values.values())
    panel = thing if isinstance(thing, Panel) else panel
    parts = list(vars(thing).values()) if is_dataclass(thing) else thing
    for part in parts if isinstance(parts, list | tuple) else ():
        yield from messages_in(part, panel)


def rules_on(it, table):
    return [it.split(*sides(row.cells[1])) for row in table.rows]


def never_rises(values):
    return list(values) == sorted(values, reverse=True)


def around(it, v):
    """The counts of the supersets that are drawn, and of all that there are."""
    setup, bands = v.run.setup, v.panel.bands
    drawn = [[plain(names.listed(setup, node.items)) for node in band] for band in bands]
    centre = drawn[0][0] if len(bands) < 3 and len(bands[0]) == 1 else drawn[1][0]
    below = [itemset for itemset in drawn[-1] if itemset > centre]
    return [sorted(map(it.count, sets), reverse=True) for sets in (below, it.supersets(centre))]


def is_highest(it, v):
    counts = [it.count(itemset) for itemset in it.counted[v.k]]
    name, others = v.name, 0
    if isinstance(name, Message):
        name, others = plain(name.values["name"]), name.values["n"]
    return v.count == max(counts) == it.count(name) and counts.count(v.count) == 1 + others


def hits(it, v):
    return [one for one in it.counted[v.k] if one - it.classes <= it.rows[v.row - 1]]


def pruned(it, k):
    return len(it.merged[k] - it.counted[k])


def joins_of(it, v):
    return [one for one in it.merged[v.k] if one - {it.body(one)[-1]} == v.name]


def listed_rows(it, v):
    """Whether each row has the whole rule. The title's count must be that of the rows."""
    assert v.n == it.count(v.items)
    assert all(v.items <= it.rows[int(row.cells[0]) - 1] for row in v.panel.rows)
    return [cell.text != Message("rules.breaks") for row in v.panel.rows for cell in row.cells[2:]]


def listed_itemsets(it, v):
    word = v.fields.get("has")
    return [itemset for itemset in it.all_large if not word or word in itemset]


def is_best_first(it, v):
    return never_rises([point.y for point in v.panel.points])


def calls(run):
    recounts = (recount(run.setup, cycle.needed) for cycle in run.cycles)
    return sum(it.total(it.counted) * it.n for it in recounts)


def idle_cycles(run):
    return sum(not recount(run.setup, cycle.needed).all_large for cycle in run.cycles)


def ranked(it, v):
    rules = [it.split(*sides(row.cells[1])) for row in v.panel.rows]
    return list(zip((int(row.cells[0]) for row in v.panel.rows), rules, strict=True))


def has_true_ranks(it, v):
    # Two lifts that are equal on paper can differ in a computer, so only their order is checked.
    if it.options.metric_type == 1:
        return never_rises([rule.score for _, rule in ranked(it, v)])
    return all(rank in it.ranks_of(rule) for rank, rule in ranked(it, v))


def empty_columns(it):
    return set(it.column.values()) - {it.column[item] for row in it.rows for item in row}


def columns_left(it):
    removed = empty_columns(it) if it.options.remove_all_missing_cols else set()
    return len(set(it.column.values()) - removed)


def has_its_count(it, v):
    return it.count(v.name) == v.count


# For each key, whether its message is true. `it` is the recount. `v` has the message's values,
# and where it stands: its run, step, level k, row, panel and the fields of its place.
CLAIMS = {
    "delete.ask_candidate": has_its_count,
    "rules.ask_source": has_its_count,
    "count.ask": lambda it, v: v.rows == it.n,
    "threshold.ask": lambda it, v: v.rows == it.n,
    "threshold.ask_share": lambda it, v: v.rows == it.n,
    "singletons.made": lambda it, v: v.n == len(it.merged[1]),
    "singletons.made_class": lambda it, v: v.n == len(it.merged[1]),
    "count.nothing": lambda it, v: not it.counted[v.k],
    "count.scan": lambda it, v: (v.n, v.calls) == (len(it.counted[v.k]), v.n * it.n),
    "count.highest": is_highest,
    "count.highest_class": is_highest,
    "count.row": lambda it, v: (v.hits, v.n) == (len(hits(it, v)), len(it.counted[v.k])),
    "count.row_none": lambda it, v: not hits(it, v),
    "count.row_class": lambda it, v: v.n == sum(one <= it.rows[v.row - 1] for one in hits(it, v)),
    "count.unmoved": lambda it, v: v.n == len(it.counted[v.k]) - len(hits(it, v)),
    "count.up": lambda it, v: [v.old, v.new] == [it.count(v.items, v.row + d) for d in (-1, 0)],
    "count.different": lambda it, v: v.found <= it.rows[v.row - 1] and v.found != v.wanted,
    "count.not_bought": lambda it, v: not v.wanted <= it.rows[v.row - 1],
    "singletons.first_seen": lambda it, v: all(
        bool(chip.role) == (not it.count(frozenset([name_of(chip)]), int(row.cells[0]) - 1))
        for row in v.panel.rows
        for chip in filter(None, row.cells[1].contents)
    ),
    "cycle.finds": lambda it, v: (v.n, v.rules) == (len(it.all_large), len(it.found)),
    "cycle.finds_nothing": lambda it, v: not it.all_large and v.n == len(it.merged[1]),
    "level.first": lambda it, v: (v.merged, v.large) == (len(it.merged[1]), len(it.large[1])),
    "level.later": lambda it, v: (
        (v.merged, v.pruned, v.large) == (len(it.merged[v.k]), pruned(it, v.k), len(it.large[v.k]))
    ),
    "threshold.needed_whole": lambda it, v: v.needed == v.cycle.support * it.n,
    "threshold.repeats": lambda it, v: v.run.cycles[v.before - 1].needed == it.needed,
    "lower.goes_on": lambda it, v: v.kept == len(it.found) < v.wanted,
    "lower.enough": lambda it, v: len(it.found) >= v.wanted,
    "lower.too_low": lambda it, v: v.kept == len(it.found),
    "cycle.rules_chart": lambda it, v: (
        [point.y for point in v.panel.points]
        == [len(recount(v.run.setup, one.needed).found) for one in v.run.cycles[: v.cycle.number]]
    ),
    "delete.none": lambda it, v: not it.large[v.k],
    "delete.all": lambda it, v: v.n == len(it.large[v.k]) == len(it.counted[v.k]),
    "delete.some": lambda it, v: (
        (v.kept, v.gone) == (len(it.large[v.k]), len(it.counted[v.k] - it.large[v.k]))
    ),
    "delete.large": lambda it, v: v.count == it.count(v.name) >= v.needed,
    "delete.rare": lambda it, v: v.count == it.count(v.name) < v.needed,
    "judge.itemset": lambda it, v: (v.b, v.n) == (it.count(v.asked[0]), it.n),
    "judge.numbers": lambda it, v: (
        (v.b, v.p, v.n) == (it.count(v.asked[0] | v.asked[1]), it.count(v.asked[0]), it.n)
    ),
    "judge.inside": lambda it, v: (
        (v.part, v.whole) == (it.count(v.asked[0] | v.asked[1]), it.count(v.asked[0]))
    ),
    "judge.overall": lambda it, v: (v.part, v.whole) == (it.count(v.asked[1]), it.n),
    "lattice.around": lambda it, v: around(it, v)[0] == around(it, v)[1],
    "lattice.around_some": lambda it, v: around(it, v)[0] == around(it, v)[1][: v.n],
    "lattice.whole": lambda it, v: (
        sum(map(len, v.panel.bands))
        == sum(map(it.possible, range(1, len(v.run.setup.data.columns) + 1)))
    ),
    "merge.gives": lambda it, v: (v.n, v.made) == (len(it.large[v.k - 1]), len(it.merged[v.k])),
    "merge.gives_none": lambda it, v: not it.merged[v.k],
    "merge.merged": lambda it, v: v.n == len(it.merged[v.k]),
    "merge.first": lambda it, v: v.made == len(joins_of(it, v)),
    "merge.last": lambda it, v: not joins_of(it, v),
    "notes.absent.a": lambda it, v: (
        2
        * sum(
            any(item.endswith("=no") for item in plain(names.listed(v.run.setup, rule.consequent)))
            for rule in v.run.rules
        )
        > len(v.run.rules)
    ),
    "notes.class.a": lambda it, v: v.last == list(it.column.values())[-1],
    "notes.rounding.q": lambda it, v: v.needed == it.needed < float(v.percent) * it.n / 100,
    "notes.lift.a": lambda it, v: (v.q, v.n) == (it.count(v.consequent), it.n),
    "notes.only.a": lambda it, v: (v.found, v.n) == (len(it.found), it.kept),
    "notes.slow.a": lambda it, v: (
        (v.calls, v.growth)
        == (calls(v.run), " → ".join(f"{len(one):,}" for one in it.counted.values()))
    ),
    "notes.two_numbers.a": lambda it, v: (
        (v.p, v.b) == (it.count(v.premise), it.count(v.premise | v.consequent))
    ),
    "count.quiz.prompt_first": lambda it, v: v.rows < it.n,
    "count.quiz.in_rows": lambda it, v: (
        list(map(int, v.rows)) == [n for n, row in enumerate(it.rows[:24], 1) if v.name <= row]
    ),
    "count.quiz.in_no_row": lambda it, v: not it.count(v.name, 24),
    "practice.excerpt": lambda it, v: (
        v.n < v.of
        and v.of
        in (
            len(getattr(v.step, "itemsets", ())),
            len(it.counted.get(v.k, ())),
            2 ** len(v.step.subject or ()) - 2,
        )
    ),
    "prepare.idle": lambda it, v: (v.idle, v.last) == (idle_cycles(v.run), len(v.run.cycles)),
    "prepare.all_idle": lambda it, v: idle_cycles(v.run) == len(v.run.cycles),
    "prepare.bound": lambda it, v: v.most == max(it.count(frozenset([one])) for one in it.column),
    "prepare.columns_none": lambda it, v: not empty_columns(it),
    "prepare.columns_off": lambda it, v: v.n == len(empty_columns(it)),
    "prepare.columns_removed": lambda it, v: (
        (v.n, set(v.names)) == (len(v.names), empty_columns(it))
    ),
    "prepare.checks": lambda it, v: (v.n, v.rows) == (columns_left(it), it.n),
    "prepare.class_on": lambda it, v: v.n == columns_left(it) - 1,
    "prepare.word.support": lambda it, v: (
        (v.n, v.of) == (it.count(plain(v.panel.rows[3].cells[0])), it.n)
    ),
    "prune.nothing": lambda it, v: not it.merged[v.k],
    "prune.none": lambda it, v: not pruned(it, v.k),
    "prune.pairs": lambda it, v: not pruned(it, v.k),
    "prune.only_one": lambda it, v: pruned(it, v.k) == len(it.merged[v.k]) == 1,
    "prune.some": lambda it, v: (v.gone, v.left) == (pruned(it, v.k), len(it.counted[v.k])),
    "prune.dropped": lambda it, v: (v.gone, v.n) == (pruned(it, v.k), len(it.merged[v.k])),
    "prune.missing": lambda it, v: v.subset < v.name and v.subset not in it.all_large,
    "prune.stays": lambda it, v: v.name in it.counted[v.below + 1] and v.n == v.below + 1,
    "rank.nothing": lambda it, v: not it.found,
    "rank.order": lambda it, v: v.n == len(it.found),
    "rank.cuts": lambda it, v: (v.kept, v.gone) == (it.kept, len(it.found) - it.kept),
    "rank.keeps_all": lambda it, v: len(it.found) <= v.wanted,
    "rank.table": has_true_ranks,
    "rank.chart": is_best_first,
    "rank.tied": lambda it, v: len({rule.score for rule in it.found}) == 1 and is_best_first(it, v),
    "report.printed": lambda it, v: v.rules == it.kept,
    "report.hides": lambda it, v: it.found and not it.large[2],
    "report.empty": lambda it, v: not it.large.get(2),
    "results.condensed": lambda it, v: (
        [v.closed, v.maximal]
        == [sum(map(test, listed_itemsets(it, v))) for test in (it.is_closed, it.is_maximal)]
    ),
    "results.itemsets": lambda it, v: (
        (v.n, v.of) == (len(listed_itemsets(it, v)), len(it.all_large))
    ),
    "results.rules": lambda it, v: v.n == v.of == it.kept and has_true_ranks(it, v),
    "results.plot": lambda it, v: (
        len(v.panel.points)
        == len({(b, round(b / p / q, 12)) for p, q, b, _ in (rule.counts for rule in v.run.rules)})
    ),
    "results.plot_first": lambda it, v: it.kept > v.n,
    "results.tried": lambda it, v: (
        v.n == len(it.tried) and set(rules_on(it, v.panel)) <= set(it.tried)
    ),
    "results.holds": lambda it, v: (
        (v.p, v.b) == (it.count(v.premise), it.count(v.premise | v.consequent))
    ),
    "results.rows_with": lambda it, v: all(listed_rows(it, v)),
    "results.rows_with_misses": lambda it, v: (
        listed_rows(it, v) == [index >= v.misses for index in range(len(v.panel.rows))]
    ),
    "report.metric": lambda it, v: (v.tried, v.found) == (len(it.tried), len(it.found)),
    "cost.saved": lambda it, v: (
        (v.counted, v.pruned) == (it.total(it.counted), it.total(it.merged) - v.counted)
        and (
            len(it.items) > 20
            or v.possible == sum(it.possible(k) for k in it.merged if it.merged[k])
        )
    ),
    "cost.totals": lambda it, v: (
        [point.y for point in v.panel.points[1:]]
        == [
            it.total(it.merged),
            it.total(it.merged) - it.total(it.counted),
            it.total(it.counted),
            len(it.all_large),
        ]
    ),
    "results.top_confidence": lambda it, v: all(
        point.shade
        == round(
            max(
                b / p
                for p, q, b, n in (rule.counts for rule in v.run.rules[:1000])
                if (b / n, b * n / (p * q)) == (point.x, point.y)
            ),
            3,
        )
        for point in v.panel.points
    ),
    "cost.once": lambda it, v: v.calls == calls(v.run),
    "cost.slow": lambda it, v: (v.calls, v.every) == (it.total(it.counted) * it.n, calls(v.run)),
    "rules.nothing": lambda it, v: not it.sources,
    "rules.sources": lambda it, v: v.n == len(it.sources),
    "rules.method.quickly": lambda it, v: v.n == len(it.sources),
    "rules.method.car": lambda it, v: v.n == len(it.sources) == len(it.tried),
    "rules.method.brute": lambda it, v: v.n == len(it.sources),
    "rules.method.textbook": lambda it, v: v.n == len(it.sources),
    "rules.tally": lambda it, v: (v.tried, v.passed) == (len(it.tried), len(it.passed)),
    "rules.passed": lambda it, v: (
        v.n == len(it.found) and set(rules_on(it, v.panel)) <= set(it.found)
    ),
    "rules.source": lambda it, v: (
        has_its_count(it, v)
        and (v.tried, v.passed)
        == (len(it.tried_from(v.name)), sum(rule.passes for rule in it.tried_from(v.name)))
    ),
    "rules.skipped": lambda it, v: v.n + len(it.tried_from(v.asked[0])) == 2 ** len(v.asked[0]) - 2,
    "rules.high": lambda it, v: it.split(*v.rule).passes,
    "rules.low": lambda it, v: not it.split(*v.rule).passes,
    "rules.too_common": lambda it, v: v.b > v.most == it.most,
    "rules.share_inside": lambda it, v: (
        [v.whole, v.part]
        == [
            it.count(premise := sides(v.panel.rows[0].cells[0])[0]),
            it.count(premise | v.consequent),
        ]
    ),
    "rules.share_overall": lambda it, v: (v.part, v.whole) == (it.count(v.consequent), it.n),
    "rules.chart": lambda it, v: len(v.panel.points) == len(it.tried) or len(it.tried) > 400,
    "rules.best_first": is_best_first,
    "solution.join": lambda it, v: v.n == len(it.merged[v.k]),
    "solution.items": lambda it, v: v.n == len(it.items),
    "solution.level": lambda it, v: v.n == len(it.large[v.k]),
    "solution.end": lambda it, v: not it.large[v.k],
    "solution.strong_rule": lambda it, v: (
        it.split(*v.rule).passes and v.both == it.split(*v.rule).rows
    ),
    "solution.weak_rule": lambda it, v: not it.split(*v.rule).passes,
    "solution.result": lambda it, v: (v.itemsets, v.rules) == (len(it.all_large), len(it.found)),
    "tables.candidates": lambda it, v: v.n == len(it.counted[v.k]),
    # While the candidates are being compared, the title counts those that have stayed so far.
    "tables.large": lambda it, v: (
        v.n == len(it.large[v.k])
        or isinstance(v.step, DeleteCandidate)
        or "why" in v.fields.values()
    ),
    "tables.data": lambda it, v: v.n == it.n,
    "tables.sampled": lambda it, v: len(v.panel.points) == len(range(0, v.of, v.n)),
    "tables.some_columns": lambda it, v: (
        (v.n, v.of) == (len(v.panel.slot_widths), len(set(it.column.values()))) or bool(it.classes)
    ),
    "threshold.count": lambda it, v: (v.needed, v.rows) == (it.options.min_count, it.n),
    "threshold.share": lambda it, v: v.needed - 1 < float(v.product) <= v.needed,
    "threshold.dots": lambda it, v: v.n in (it.needed, "?") and v.rows == it.n,
    "why.kept": lambda it, v: (
        it.options.metric_type == 1 or v.rank in it.ranks_of(it.split(*v.asked))
    ),
    "why.ranked_out": lambda it, v: (
        v.rank > it.kept
        and (it.options.metric_type == 1 or v.rank in it.ranks_of(it.split(*v.rule)))
    ),
    "why.never_tried": lambda it, v: it.split(*v.rule) not in it.tried,
    "why.never_deleted": lambda it, v: v.blamed < v.name and it.count(v.blamed) < it.needed,
    "why.removed": lambda it, v: v.attribute in empty_columns(it),
    "why.needs_itemset": lambda it, v: v.name not in it.all_large,
    "why.nothing_together": lambda it, v: all(len(row) < 2 for row in it.rows),
    "why.advice.none": lambda it, v: not it.count(frozenset().union(*v.asked)),
}

OF_THE_LAST_CYCLE = "notes.slow.a", "notes.only.a"

recount = cache(Recount)
pytestmark = pytest.mark.xdist_group("claims")  # The last test reuses what the others checked.


@pytest.fixture(autouse=True)
def small_runs_are_slow_too(monkeypatch):
    monkeypatch.setattr(notes, "SLOW_CALLS", 1000)


def shown_at_steps(run):
    for step in some_steps(root_of(run), Random(0), most=11):
        asked = [plain(names.listed(run.setup, step.subject))] if type(step) is RuleSource else []
        shown = [step.frame(ViewOptions())]
        if step.asks():
            shown.append(step.frame(ViewOptions(over=False, asks=True)))
        if isinstance(step, Prune | PruneCandidate | DeleteCandidate):
            shown.append(lattice_at(step))
        yield shown, step, {}, asked


def shown_in_practice(run):
    for quiz in exercise.whole_exercise(run):
        question = quiz.question()
        reasons = [blank.reason for blank in question.blanks if hasattr(blank, "reason")]
        yield [question.prompt, question.given, reasons], step_at(run, question.address), {}, []


def random_question(it, rng):
    """An itemset, or the two sides of a rule."""
    items = rng.sample(list(it.column), min(rng.randint(1, 4), len(it.column)))
    items = list({it.column[item]: item for item in items}.values())
    cut = rng.randrange(len(items))
    return [frozenset(side) for side in (items[:cut], items[cut:]) if side]


def shown_in_results(run):
    it, rng, request = (
        recount(run.setup, run.needed),
        Random(0),
        Request(Settings(), lambda: run),
    )

    def frame_at(fields):
        return screen_at(request, urlencode({"page": "results", **fields})).frame

    views = "rules", "rule", "tried", "itemsets", "cost", "lattice"
    others = {"line": 6, "field": "metric"}, {"view": "itemsets", "has": it.items[0]}
    for fields in *({"view": view} for view in views), *others:
        yield frame_at(fields), None, fields, []
    yield frame_at({"view": "why"}).sentences[:1], None, {}, []
    questions = [random_question(it, rng) for _ in range(12 if it.n < 30 else 2)]
    for rule in run.rules[:1]:
        questions.append(sides(names.rule(run.setup, rule.premise, rule.consequent)))
        yield frame_at({"view": "measures"}), None, {}, questions[-1]
    for asked in questions:
        fields = {"view": "why", "q": " ==> ".join(" ".join(sorted(side)) for side in asked)}
        yield frame_at(fields), None, fields, asked


@cache
def checked(run):
    """The keys whose claims were checked in a run, and the claims that were false."""
    keys, false = set(), []
    screens = chain(shown_at_steps(run), shown_in_practice(run), shown_in_results(run))
    for shown, step, fields, asked in screens:
        cycle = step.path[0].cycle if step and within(step, WholeCycle) else run.last
        where = {"run": run, "cycle": cycle, "step": step, "fields": fields, "asked": asked}
        where["k"] = step.level.k if step and within(step, WholeLevel) else None
        where["row"] = row.number if step and (row := within(step, CountRow)) else None
        for message, panel in messages_in(shown):
            if claim := CLAIMS.get(message.key):
                keys.add(message.key)
                values = {name: plain(value) for name, value in message.values.items()}
                it = recount(
                    run.setup, (run.last if message.key in OF_THE_LAST_CYCLE else cycle).needed
                )
                if not claim(it, SimpleNamespace(**where | values, panel=panel)):
                    false.append((step.address if step else fields, Voice().say(message)))
    return keys, false


@pytest.mark.parametrize("run", RUNS)
def test_every_claim_is_true(run):
    assert checked(run)[1] == []


def test_every_claim_is_met_in_some_run():
    assert sorted(set(CLAIMS).difference(*(checked(run)[0] for run in RUNS))) == []


def test_the_lattice_shows_the_supersets_that_most_rows_have():
    step = step_at(mined("vote"), "c11/k3/prune")
    counts = [step.items.count(node.items) for node in lattice_at(step).bands[-1]]
    assert sorted(counts, reverse=True) == [214, 197, 193, 190, 188, 186, 169]


TOPICS = """
cost count cycle delete judge lattice level lower merge notes prepare prune rank report results
rules singletons solution tables threshold why
"""
CLAIMING = re.compile(
    r"(?i)\b(commonest|highest|best|first \{\w+|all|every|none|only)\b|\} of (the )?\{"
)
# These have such a word, but are labels, questions, or true of any data.
SAY_NOTHING_OF_THE_DATA = """
rules.ask_rule lower.conditions judge.cell.left judge.cell.right judge.all
merge.rule merge.baskets.rule
merge.because.prefix notes.upper_starts.a notes.upper_filters.a notes.baskets.q notes.only.q
notes.condensed.a prepare.check_nominal prepare.support_all_rules prepare.top_one prune.rule
results.all report.number.lift results.filter_rules results.filter_itemsets results.all_tried
results.winners results.tried_sentence solution.shortened why.impossible
"""


def test_a_new_sentence_that_makes_a_claim_is_added_here():
    texts = {
        f"{it}.{name}": text
        for it in TOPICS.split()
        for name, text in catalogue(it, "en").items()
        if not name.startswith(("in_", "quiz."))
    }
    claiming = {key for key, text in texts.items() if CLAIMING.search(text)}
    assert sorted(claiming - set(CLAIMS)) == sorted(SAY_NOTHING_OF_THE_DATA.split())
