"""Weka's report, to the byte, in parts that remember what they stand for."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.metrics import CONFIDENCE, LEVERAGE, METRICS, Metric
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import AprioriRun, Cycle, Level
from apriori_trace.mining.support import nearest
from apriori_trace.weka.numbers import two_decimals

ABBREVIATIONS = {"confidence": "conf", "lift": "lift", "leverage": "lev", "conviction": "conv"}
HEADING = "Number,Premise,Premise Support,Consequence,Consequence Support,Confidence"
MORE_HEADING = ",Lift,Leverage,LeverageT,Conviction"


class Part(NamedTuple):
    text: str
    field: str = ""  # what the text is, such as "lift"; mere punctuation has none


class ReportLine(NamedTuple):
    parts: Sequence[Part]
    subject: Rule | Level | Itemset | None = None

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


def report(run: AprioriRun) -> str:
    """Weka's toString."""
    return _joined(report_lines(run))


def command_output(run: AprioriRun) -> str:
    """What Weka's command prints, short of its timing. With -V, each cycle reports as well."""
    cycles = [c for c in run.cycles if run.setup.options.verbose and len(c.large_levels) > 1]
    reports = [_joined(_lines(run.setup, c, c.support, c.number - 1)) for c in cycles]
    return "".join(text + "\n" for text in [*reports, report(run)])


def report_lines(run: AprioriRun, start: int = 0) -> Iterator[ReportLine]:
    """From a line on, without making the rules before it."""
    return _lines(run.setup, run.last, run.printed_support, len(run.cycles), start)


def item_names(setup: Setup, itemset: Itemset, separator: str = " ") -> str:
    columns, items = setup.data.columns, setup.items
    pairs = ((columns[items.attribute[item]], items.label[item]) for item in itemset)
    return separator.join(f"{column.name}={column.labels[label]}" for column, label in pairs)


def _joined(lines: Iterator[ReportLine]) -> str:
    return "".join(line.text + "\n" for line in lines)


def _plain(*texts: str) -> Iterator[ReportLine]:
    return (ReportLine([Part(text)]) for text in texts)


def _lines(
    setup: Setup, cycle: Cycle, support: float, cycles_done: int, start: int = 0
) -> Iterator[ReportLine]:
    opening = _above_rules(setup, cycle, support, cycles_done)
    rules_skipped = start - sum(1 for _ in islice(opening, start))
    yield from opening
    if len(cycle.large_levels) > 1:
        yield from _rule_lines(setup, cycle, rules_skipped)


def _above_rules(
    setup: Setup, cycle: Cycle, support: float, cycles_done: int
) -> Iterator[ReportLine]:
    if len(cycle.large_levels) < 2:
        yield from _plain("")
        yield ReportLine([Part("No large itemsets and rules found!", "nothing")])
        return
    yield from _plain("", "Apriori", "=======", "")
    yield from _header(setup, support, cycles_done)
    yield from _plain("", "Generated sets of large itemsets:", "")
    for level in cycle.large_levels:
        yield from _level(setup, level)
    yield from _plain("Best rules found:", "")
    if setup.options.delimiters:
        yield from _plain(HEADING if setup.options.car else HEADING + MORE_HEADING)


def _rule_lines(setup: Setup, cycle: Cycle, skipped: int) -> Iterator[ReportLine]:
    width = int(math.log(setup.options.num_rules) / math.log(10) + 1)
    parts = _delimited_rule if setup.options.delimiters else _rule
    for rank, rule in enumerate(cycle.found.rules(cycle.found.ranking[skipped:]), skipped + 1):
        yield ReportLine([Part(f"{rank:{width}}", "rank"), *parts(setup, rule)], rule)


def _header(setup: Setup, support: float, cycles_done: int) -> Iterator[ReportLine]:
    options, edition = setup.options, setup.edition
    instances = nearest(support, setup.data.row_count)
    shown = f"{two_decimals(support, edition)} ({instances} instances)"
    yield ReportLine([Part(f"Minimum support: {shown}", "support")])
    shown = two_decimals(options.min_score, edition)
    yield ReportLine([Part(f"Minimum metric <{options.metric.name}>: {shown}", "metric")])
    if options.asks_significance:
        shown = two_decimals(options.significance_level, edition)
        yield ReportLine([Part(f"Significance level: {shown}", "significance")])
    yield ReportLine([Part(f"Number of cycles performed: {cycles_done}", "cycles")])


def _level(setup: Setup, level: Level) -> Iterator[ReportLine]:
    size = f"Size of set of large itemsets L({level.k}): {len(level.large)}"
    yield ReportLine([Part(size, "level")], level)
    yield from _plain("")
    if not setup.options.output_item_sets:
        return
    yield from _plain(f"Large Itemsets L({level.k}):")
    for itemset, support in level.large.items():
        body = setup.items.body(itemset)
        counter = setup.items.count(body) if setup.options.car else support
        yield ReportLine([Part(f"{item_names(setup, body)} {counter}", "itemset")], itemset)
        if setup.options.car:
            yield ReportLine(
                [Part(f"{setup.items.label[itemset[0]]}  {support}", "itemset")], itemset
            )
    yield from _plain("")


def _rule(setup: Setup, rule: Rule) -> Iterator[Part]:
    yield Part(". ")
    yield Part(f"{item_names(setup, rule.premise)} {rule.counts.premise}", "premise")
    yield Part(" ==> ")
    yield Part(f"{item_names(setup, rule.consequent)} {rule.counts.both}", "both")
    yield Part("   ")
    for metric in _metrics_printed(setup):
        yield Part(" ")
        yield Part(_score(setup, rule, metric), metric.name)


def _metrics_printed(setup: Setup) -> Sequence[Metric]:
    every = setup.edition.prints_every_metric or setup.rule_method == "findRulesBruteForce"
    return METRICS if every and not setup.options.car else [CONFIDENCE]


def _score(setup: Setup, rule: Rule, metric: Metric) -> str:
    score = metric.score(*rule.counts)
    text = f"{ABBREVIATIONS[metric.name]}:({two_decimals(score, setup.edition)})"
    if metric is LEVERAGE:
        text += f" [{int(score * rule.counts.rows)}]"
    if metric is not setup.options.metric or setup.options.car:
        return text
    if metric is CONFIDENCE:
        return f"<{text}>" if setup.edition.prints_every_metric else text
    return f"< {text}>"


def _delimited_rule(setup: Setup, rule: Rule) -> Iterator[Part]:
    between_fields, between_items = tuple(setup.options.delimiters or "")
    fields = [
        Part(item_names(setup, rule.premise, between_items), "premise"),
        Part(str(rule.counts.premise), "premise"),
        Part(item_names(setup, rule.consequent, between_items), "both"),
        Part(str(rule.counts.both), "both"),
    ]
    for metric in _metrics_printed(setup):
        score = metric.score(*rule.counts)
        fields.append(Part(two_decimals(score, setup.edition), metric.name))
        if metric is LEVERAGE:
            fields.append(Part(str(int(score * rule.counts.rows)), metric.name))
    for field in fields:
        yield Part(between_fields)
        yield field
