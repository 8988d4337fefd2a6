"""The results as plain records, for DataFrames and for CSV files."""

from collections.abc import Iterable, Iterator

from apriori_trace.marks import names
from apriori_trace.mining import metrics
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Run
from apriori_trace.stages.algorithms import root_of
from apriori_trace.trace.step import Step

Record = tuple[object, ...]

RULE_FIELDS = (
    *("rank", "premise", "consequent", "premise_count", "consequent_count", "count", "support"),
    *("confidence", "lift", "leverage", "conviction", "textbook_conviction", "min_support", "step"),
)
ITEMSET_FIELDS = (
    *("size", "itemset", "m_items", "counter", "support"),
    *("closed", "maximal", "min_support", "step"),
)


def rule_records(run: Run, ranked: Iterable[tuple[int, Rule]]) -> Iterator[Record]:
    setup, search, used = run.setup, root_of(run).search, round(run.support, 10)
    for rank, rule in ranked:
        p, q, b, n = rule.counts
        sides = (str(names.listed(setup, side)) for side in (rule.premise, rule.consequent))
        *scores, wekas = (metric.score(p, q, b, n) for metric in metrics.METRICS)
        textbook = metrics.textbook_conviction(p, q, b, n)
        convictions = wekas if setup.edition.conviction_adds_one else textbook, textbook
        step = search.rule_address(rule)
        yield rank, *sides, p, q, b, b / n, *scores, *convictions, used, step


def itemset_records(run: Run, itemsets: Iterable[Itemset]) -> Iterator[Record]:
    setup, search, used = run.setup, root_of(run).search, round(run.support, 10)
    closed, maximal = run.found.closed_and_maximal
    for itemset in itemsets:
        count = run.found.large[itemset]
        yield (
            len(setup.items.body(itemset)),
            str(names.bare(setup, itemset)),
            ",".join(map(str, setup.items.vector(itemset))),
            count,
            count / setup.data.row_count,
            itemset in closed,
            itemset in maximal,
            used,
            search.ending(itemset).address,
        )


def working_records(step: Step) -> tuple[list[str], list[Record]]:
    """`counter` is Weka's m_counter. Class rules add the label, and m_ruleSupCounter."""
    setup, items = step.setup, step.items
    for_class = ["class_label", "rule_counter"] if setup.options.car else []
    records: list[Record] = [
        (
            str(names.bare(setup, itemset)),
            ",".join(map(str, items.vector(itemset))),
            items.count(items.body(itemset), rows),
            *((items.label[itemset[0]], items.count(itemset, rows)) if for_class else ()),
        )
        for itemset, rows in step.progress(over=True).working_list()
    ]
    return ["itemset", "m_items", "counter", *for_class], records
