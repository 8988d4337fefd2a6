"""The verdict on any itemset or rule, and the step of the last search that gave it."""

from itertools import combinations, pairwise
from typing import Literal, NamedTuple

from apriori_trace.data.query import Query
from apriori_trace.data.vocabulary import Pair
from apriori_trace.marks.lattice import Fate
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import parents
from apriori_trace.mining.ranking import rank_of
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Run
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.rules.make import RuleSource
from apriori_trace.trace.address import itemset_address
from apriori_trace.trace.navigation import step_at
from apriori_trace.trace.root import Search
from apriori_trace.trace.step import Step

Reason = (
    Fate
    | Literal["impossible", "removed", "left_out_by_z", "left_out_by_a"]
    | Literal["low_score", "not_significant", "never_tried", "above_bound", "ranked_out", "kept"]
)


class Verdict(NamedTuple):
    query: Query
    reason: Reason
    step: Step
    culprits: tuple[Pair, ...] = ()  # the items to blame
    itemset: Itemset = ()
    blamed: Itemset = ()  # the subset whose loss is to blame
    rule: Rule | None = None
    rank: int = 0

    @property
    def is_found(self) -> bool:
        return self.reason in ("large", "kept")


def judge(run: Run, query: Query) -> Verdict:
    search, items = root_of(run).search, run.setup.items
    if verdict := _never_considered(search, query):
        return verdict
    itemset = items.in_order(items.numbers[pair] for pair in query.pairs)
    fate, address, blamed = search.ending(itemset)
    if fate == "large" and query.consequent:
        return _judge_rule(search, query, itemset)
    return Verdict(query, fate, step_at(search.root, address), itemset=itemset, blamed=blamed)


def _never_considered(search: Search, query: Query) -> Verdict | None:
    setup = search.setup
    for one, other in pairwise(query.pairs):
        if one[0] == other[0]:
            step = search.leaving_out((setup.items.numbers[one], setup.items.numbers[other]))
            return Verdict(query, "impossible", step, (one, other))
    if removed := tuple(pair for pair in query.pairs if pair[0] not in setup.attributes):
        return Verdict(query, "removed", step_at(search.root, "prepare/columns"), removed)
    if setup.skips_first_labels and (zeros := tuple(p for p in query.pairs if p[1] == 0)):
        return Verdict(query, "left_out_by_z", search.leaving_out(), zeros)
    if setup.class_attribute is not None and not _is_class_rule(query, setup.class_attribute):
        return Verdict(query, "left_out_by_a", search.leaving_out())
    return None


def _is_class_rule(query: Query, class_attribute: int) -> bool:
    labels = {pair for pair in query.pairs if pair[0] == class_attribute}
    return bool(labels) and len(query.pairs) > 1 and query.consequent in (labels, set())


def _judge_rule(search: Search, query: Query, itemset: Itemset) -> Verdict:
    setup, found = search.setup, search.found
    source = step_at(search, itemset_address(setup, "rules", itemset))
    assert isinstance(source, RuleSource)
    premise, consequent = (
        setup.items.in_order(map(setup.items.numbers.__getitem__, s)) for s in query
    )
    rule = found.maker.rule(itemset, premise, consequent)
    winners = {won for _, won in found.winners(itemset)}
    tried = consequent
    while (index := source.trial_of(tried)) is None:
        tried = next(parent for parent in parents(tried) if parent not in winners)
    trial = source.child(index)
    verdict = Verdict(query, "never_tried", trial, itemset=itemset, rule=rule)
    if tried != consequent:
        return verdict
    if trial.outcome != "passed":
        return verdict._replace(reason=trial.outcome)
    rank = rank_of(source.rules_after(index), found.scores, found.supports, setup.edition)
    if rank <= setup.rules_wanted:
        return verdict._replace(reason="kept", rank=rank)
    return verdict._replace(reason="ranked_out", step=step_at(search, "rank"), rank=rank)


def near_miss(run: Run) -> Query | None:
    """For a run with no rules, a rule that came close. None if no two items share a row."""
    items, found = run.setup.items, run.found
    trials = (trial for source in found.sources[:2_000] for trial in found.maker.trials(source))
    if trial := max(trials, key=lambda trial: (trial.passed, trial.score), default=None):
        sides = trial.premise, trial.consequent
    elif pair := _common_pair(run):
        sides = pair[1:], pair[:1]
    else:
        return None
    return Query(*(frozenset((items.attribute[i], items.label[i]) for i in s) for s in sides))


def _common_pair(run: Run) -> Itemset | None:
    """The commonest pair of items. Its commoner item is first, to be the consequent."""
    items = run.setup.items
    common = sorted(run.setup.singletons, key=items.count, reverse=True)[:150]
    pairs = common if items.class_length else [a + b for a, b in combinations(common, 2)]
    return max((pair for pair in pairs if items.count(pair)), key=items.count, default=None)
