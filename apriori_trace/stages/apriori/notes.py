"""The questions that learners ask about Weka. Each is answered on the run, if it applies to it."""

import math
from typing import Any

from apriori_trace.marks import names
from apriori_trace.marks.data_table import is_mostly_baskets
from apriori_trace.marks.notes import about, note
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.run import AprioriRun, Cycle
from apriori_trace.stages.apriori.address import cycle_address
from apriori_trace.text import Message, Name
from apriori_trace.view.frame import Note
from apriori_trace.view.links import to_results, to_step
from apriori_trace.weka.numbers import two_decimals

SLOW_CALLS = 1_000_000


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
    if not setup.edition.rounds_support:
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
        return note("rounding", **values, textbook=textbook) if textbook > cycle.needed else None
    was_subtracted = support not in (setup.lower_bound, round(support, 12))
    key = "notes.drift.subtracted" if was_subtracted else "notes.drift.binary"
    cause = Message(key, exact=names.exact(support))
    if setup.options.car and cycle.needed != math.ceil(support * rows):
        cause = Message("common.both", one=cause, other=Message("notes.drift.float"))
    clean, computed = by_hand(setup, support), names.exact(support * rows)
    return note("drift", **values, clean=clean, cause=cause, computed=computed)


def cycles(run: AprioriRun) -> Note | None:
    setup = run.setup
    if len(run.cycles) == 1:
        return None
    return note(
        "cycles",
        n=len(run.cycles),
        first=names.number(setup.first_support),
        top=names.number(setup.top),
        delta=names.number(setup.options.delta),
        last=names.number(run.support),
        wanted=setup.options.num_rules,
    )


def upper_bound(setup: Setup) -> Note | None:
    if setup.upper_bound == 1:
        return None
    key = "upper_starts" if setup.edition.starts_at_upper_bound else "upper_filters"
    return note(key, bound=names.number(setup.upper_bound), edition=setup.edition.name)


def missing_means_absent(setup: Setup) -> Note | None:
    return note("baskets") if is_mostly_baskets(setup) and setup.edition.shows_internals else None


def two_numbers(run: AprioriRun) -> Note | None:
    if not run.rules_printed:
        return None
    rule = next(run.found.rules(run.found.ranking))
    return note("two_numbers", **about(run.setup, rule))


def only_so_many(run: AprioriRun) -> Note | None:
    last = run.last
    if last.lowering.wants_rules:
        return None
    found, support = len(last.found.scores), names.number(last.support)
    way = Message("notes.only.further" if last.lowering.within_bound else "notes.only.at_bound")
    return note("only", n=run.setup.options.num_rules, found=found, support=support, way=way)


def rounded_to_one(run: AprioriRun) -> Note | None:
    for rule in run.found.rules(run.found.ranking[: min(100, run.rules_printed)]):
        p, _, b, _ = rule.counts
        if b < p and two_decimals(b / p, run.setup.edition) == "1":
            return note("rounded_to_one", b=b, p=p, value=names.beside(b / p, 1))
    return None


def printed_support(run: AprioriRun) -> Note | None:
    edition, last = run.setup.edition, run.last
    printed = two_decimals(run.printed_support, edition)
    if abs(run.printed_support - last.support) < 1e-9:
        return None
    return note(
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
    return note("class", last=Name(setup.data.columns[setup.attributes[-1]].name))


def slow(run: AprioriRun) -> Note | None:
    calls = sum(map(run.contained_by_calls, run.cycles))
    if calls < SLOW_CALLS:
        return None
    growth = " → ".join(f"{len(level.candidates):,}" for level in run.last.levels)
    return note("slow", to_results("cost"), calls=f"{calls:,}", growth=growth)
