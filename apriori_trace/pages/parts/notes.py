"""The questions that learners ask. Each is answered on the run at hand, if it applies to it."""

import math
from typing import Any

from apriori_trace.data.traits import is_yes_no, means_present
from apriori_trace.mining import metrics
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Cycle, Run
from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.data_table import is_mostly_baskets
from apriori_trace.text import Message, Name
from apriori_trace.trace.address import (
    cycle_address,
)
from apriori_trace.view.frame import Note
from apriori_trace.view.links import Link, to_results, to_step
from apriori_trace.weka.numbers import two_decimals

SLOW_CALLS = 1_000_000


def those(*notes: Note | None) -> list[Note]:
    return [note for note in notes if note]


def _note(key: str, link: Link | None = None, **values: object) -> Note:
    return Note(Message(f"notes.{key}.q", **values), Message(f"notes.{key}.a", **values), link)


def on_paper(setup: Setup, support: float) -> float:
    """The support in rows, without the computer's errors: 0.29 × 50 is 14.5 exactly."""
    return round(support * setup.data.row_count, 8)


def by_hand(setup: Setup, support: float) -> int:
    """The count that Weka's way of rounding gives on paper."""
    product = on_paper(setup, support)
    return math.ceil(product) if setup.options.car else math.floor(product + 0.5)


def has_drifted(setup: Setup, cycle: Cycle) -> bool:
    """Whether the computer's rounding errors have changed the count."""
    return by_hand(setup, cycle.support) != cycle.needed


def written(setup: Setup, cycle: Cycle, value: float) -> str:
    """A number of this cycle. Its rounding error is shown only if that changes the count."""
    return names.exact(value if has_drifted(setup, cycle) else round(value, 12))


def rounding(setup: Setup, cycle: Cycle) -> Note | None:
    if setup.is_textbook:
        return None
    rows, support = setup.data.row_count, cycle.support
    textbook = math.ceil(on_paper(setup, support))
    values: dict[str, Any] = {
        "percent": names.number(support * 100),
        "rows": rows,
        "needed": cycle.needed,
        "product": names.number(support * rows),
    }
    if not has_drifted(setup, cycle):
        return _note("rounding", **values, textbook=textbook) if textbook > cycle.needed else None
    was_subtracted = support not in (setup.lower_bound, round(support, 12))
    cause = Message(
        "notes.drift.subtracted" if was_subtracted else "notes.drift.binary",
        exact=names.exact(support),
    )
    if setup.options.car and cycle.needed != math.ceil(support * rows):
        cause = Message("common.both", one=cause, other=Message("notes.drift.float"))
    clean, computed = by_hand(setup, support), names.exact(support * rows)
    return _note("drift", **values, clean=clean, cause=cause, computed=computed)


def no_singletons(setup: Setup) -> Message:
    return Message("notes.no_singletons_z" if setup.skips_first_labels else "notes.no_singletons")


def cycles(run: Run) -> Note | None:
    setup = run.setup
    if len(run.cycles) == 1:
        return None
    return _note(
        "cycles",
        n=len(run.cycles),
        first=names.number(setup.first_support),
        top=names.number(setup.top),
        delta=names.number(setup.options.delta),
        last=names.number(run.last.support),
        wanted=setup.options.num_rules,
    )


def upper_bound(setup: Setup) -> Note | None:
    if setup.upper_bound == 1:
        return None
    key = "upper_starts" if setup.edition.starts_at_upper_bound else "upper_filters"
    return _note(key, bound=names.number(setup.upper_bound), edition=setup.edition.name)


def missing_means_absent(setup: Setup) -> Note | None:
    return _note("baskets") if is_mostly_baskets(setup) and not setup.is_textbook else None


def two_numbers(run: Run) -> Note | None:
    if not run.rules_printed:
        return None
    rule = next(run.last.harvest.rules(run.last.ranking))
    return _note(
        "two_numbers", **_sides(run.setup, rule), p=rule.counts.premise, b=rule.counts.both
    )


def only_so_many(run: Run) -> Note | None:
    last = run.last
    if last.lowering.wants_rules:
        return None
    found, support = len(last.harvest.scores), names.number(last.support)
    way = Message("notes.only.further" if last.lowering.within_bound else "notes.only.at_bound")
    return _note("only", n=run.setup.options.num_rules, found=found, support=support, way=way)


def missing_rule(run: Run) -> Note:
    return _note("missing_rule" if run.last.ranking else "no_rules", to_results("why"))


def rounded_to_one(run: Run) -> Note | None:
    for rule in run.last.harvest.rules(run.last.ranking[: min(100, run.rules_printed)]):
        p, _, b, _ = rule.counts
        if b < p and two_decimals(b / p, run.setup.edition) == "1":
            return _note("rounded_to_one", b=b, p=p, value=names.beside(b / p, 1))
    return None


def lift(setup: Setup, rule: Rule) -> Note:
    _, q, _, n = rule.counts
    return _note("lift", **_sides(setup, rule), q=q, n=n)


def conviction(run: Run, rule: Rule) -> Note | None:
    if run.setup.is_textbook:
        return None
    return _note(
        "conviction",
        misses=rule.counts.premise - rule.counts.both,
        weka=names.measure(run, "conviction", metrics.conviction(*rule.counts), 2),
        textbook=names.score(run, "textbook", metrics.textbook_conviction(*rule.counts), 2),
    )


def about_metric(run: Run, rule: Rule, metric: metrics.Metric) -> list[Note]:
    if metric is metrics.LIFT:
        return [lift(run.setup, rule)]
    return those(conviction(run, rule)) if metric is metrics.CONVICTION else []


def printed_support(run: Run) -> Note | None:
    edition, last = run.setup.edition, run.last
    printed = two_decimals(run.printed_support, edition)
    if abs(run.printed_support - last.support) < 1e-9:
        return None
    return _note(
        "printed",
        to_step(cycle_address(last, "lower")),
        printed=printed,
        used=names.number(last.support),
        lowered=names.number(last.lowering.support),
        delta=names.number(run.setup.options.delta),
    )


def class_rules(setup: Setup) -> Note | None:
    if setup.options.car or is_mostly_baskets(setup):
        return None
    return _note("class", last=Name(setup.data.columns[setup.attributes[-1]].name))


def absent_items(run: Run) -> Note | None:
    """In a table of 0s and 1s, most rules tend to be about the 0s."""
    setup = run.setup
    columns, items = setup.data.columns, setup.items
    flags = [column for column in columns if is_yes_no(column)]
    rules = list(run.last.harvest.rules(run.last.ranking[:100]))
    absent = [
        item
        for rule in rules
        for item in rule.consequent[:1]
        if means_present(columns[items.attribute[item]].labels[items.label[item]]) is False
    ]
    if 2 * len(flags) <= len(columns) or 2 * len(absent) <= len(rules):
        return None
    return _note("absent", item=names.item(setup, absent[0]))


def slow(run: Run) -> Note | None:
    calls = sum(map(run.contained_by_calls, run.cycles))
    if calls < SLOW_CALLS:
        return None
    growth = " → ".join(f"{len(level.candidates):,}" for level in run.last.levels)
    return _note("slow", to_results("cost"), calls=f"{calls:,}", growth=growth)


def about_report(run: Run) -> list[Note]:
    if run.setup.is_textbook:
        return those(missing_rule(run), absent_items(run))
    return those(
        missing_rule(run),
        two_numbers(run),
        cycles(run),
        only_so_many(run),
        rounding(run.setup, run.last),
        printed_support(run),
        rounded_to_one(run),
        absent_items(run),
        class_rules(run.setup),
        slow(run),
    )


def _sides(setup: Setup, rule: Rule) -> dict[str, Any]:
    return {
        "premise": names.listed(setup, rule.premise),
        "consequent": names.listed(setup, rule.consequent),
    }
