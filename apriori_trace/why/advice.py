"""The options that would change a verdict. Each piece of advice is checked by running it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from apriori_trace.data.query import Query
from apriori_trace.data.vocabulary import Pair
from apriori_trace.errors import InputError
from apriori_trace.mining.budget import Budget
from apriori_trace.mining.options import OFF, Options
from apriori_trace.mining.run import Run
from apriori_trace.mining.support import support_for
from apriori_trace.stages.algorithms import run_algorithm
from apriori_trace.weka.flags import format_options
from apriori_trace.why.verdict import Verdict, judge

MOST_TRIAL_WORK = 400_000  # candidates and rules: about a second


class Advice(NamedTuple):
    options: Options
    works: bool  # False if the run was too large to try. Then more may have to change.

    @property
    def flags(self) -> str:
        """All of them, since a line of flags replaces the old ones. It is never empty."""
        return format_options(self.options) or f"-N {self.options.num_rules}"


def advise(verdict: Verdict) -> Advice | None:
    """Remove what is in the way, run again, and go on until the itemset or the rule is found."""
    run = verdict.step.run
    setup = run.setup
    if verdict.is_found or verdict.reason in ("impossible", "removed"):
        return None
    if not _count(run, verdict.query.pairs):
        return None
    options = remedy(run, verdict)
    while True:
        try:
            run = run_algorithm(setup.data, options, setup.edition, _stop_when_slow)
        except InputError:
            return Advice(_with_score_passed(run, verdict.query, options), works=False)
        verdict = judge(run, verdict.query)
        if verdict.is_found:
            return Advice(options, works=True)
        options = remedy(run, verdict)
        if verdict.reason == "ranked_out":  # More rules would bring more cycles, and more rivals.
            options = _one_cycle(run, options, run.needed)


def _count(run: Run, pairs: Iterable[Pair]) -> int:
    items = run.setup.items
    return items.count(tuple(items.numbers[pair] for pair in pairs))


def _with_score_passed(run: Run, query: Query, options: Options) -> Options:
    """Lower -C to the rule's score, which can be worked out without a run."""
    if not query.consequent:
        return options
    p, q, b = (_count(run, side) for side in (query.premise, query.consequent, query.pairs))
    score = options.metric.score(p, q, b, run.setup.data.row_count)
    return options._replace(min_metric=_just_below(score)) if score < options.min_score else options


def remedy(run: Run, verdict: Verdict) -> Options:
    """Remove the one obstacle that the verdict names."""
    options = run.setup.options
    match verdict.reason:
        case "left_out_by_z":
            return options._replace(treat_zero_as_missing=False)
        case "left_out_by_a":
            return options._replace(car=False)
        case "not_significant":
            return options._replace(significance_level=OFF)
        case "ranked_out":
            return options._replace(num_rules=verdict.rank)
        case "low_score" | "never_tried" if verdict.rule:
            score = options.metric.score(*verdict.rule.counts)
            return options._replace(min_metric=_just_below(score))
    count = run.setup.items.count(verdict.itemset)
    if count < run.needed:
        return _one_cycle(run, options, count)
    return options._replace(upper_bound_min_support=1.0)


def _one_cycle(run: Run, options: Options, count: int) -> Options:
    rows = run.setup.data.row_count
    if options.min_count is not None:
        return options._replace(min_count=count)
    support = support_for(count, rows, options.car, run.setup.edition)
    if not run.setup.edition.has_cycles:
        return options._replace(lower_bound_min_support=support)
    if options.delta == 1 and options.lower_bound_min_support == support and count < run.needed:
        # With -A, Weka can round even 1/n of the rows up to 2. Without it, it cannot.
        return options._replace(car=False)
    return options._replace(delta=1.0, lower_bound_min_support=support)


def _just_below(score: float) -> float:
    hundredths = math.floor(score * 100)
    return hundredths / 100 if hundredths / 100 <= score else (hundredths - 1) / 100


def _stop_when_slow(budget: Budget) -> None:
    if budget.candidates + budget.rules > MOST_TRIAL_WORK:
        raise InputError("why.advice.too_large")
