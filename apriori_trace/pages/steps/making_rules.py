"""Making rules: all itemsets, one itemset, and one rule."""

from collections.abc import Iterator
from dataclasses import replace

from apriori_trace.mining import metrics
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import every_split
from apriori_trace.pages.parts import arithmetic, names, notes
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.figure import figure
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.rule_pictures import (
    rule_lead,
    rule_rows,
    rule_table,
    score_bar,
    score_heading,
    score_scale,
)
from apriori_trace.pages.parts.tables import HIDDEN, child_link, counted_table, verdict
from apriori_trace.pages.steps.scores import scores_chart
from apriori_trace.text import Ask, Message
from apriori_trace.trace.fate import parents
from apriori_trace.trace.step import Step
from apriori_trace.trace.trials import Rules, RuleSource, RuleTrial
from apriori_trace.view.frame import (
    Cell,
    Content,
    Frame,
    Group,
    Heading,
    Row,
    Stack,
    Table,
)
from apriori_trace.view.marks import Role

ROWS_UNDER_THE_LEAD = 6
MOST_ITEMS_TO_LIST_UNTRIED = 5

METHOD_KEYS = {
    "findRulesQuickly": "quickly",
    "findRulesBruteForce": "brute",
    "findCarRulesQuickly": "car",
    "textbook": "textbook",
}


def sweep(step: Rules, look: Look) -> Frame:
    setup, harvest = step.setup, step.cycle.harvest
    if not step.size:
        return Frame(
            [Message("rules.nothing_class" if setup.options.car else "rules.nothing")],
            [figure(step, look)],
        )
    if not look.over:
        title, shown = (
            Message("rules.sources", n=f"{step.size:,}"),
            look.window("sources", step.size),
        )
        sources = replace(counted_table(setup, title, step.itemsets, shown), is_focus=True)
        return Frame([Ask("ask.rules", **minimum_score(step))], [data_table(setup, look), sources])
    found, tested = len(harvest.scores), "_tested" * (setup.significance_level is not None)
    passed = found + harvest.above_bound
    sentences = [
        Message(f"rules.method.{METHOD_KEYS[setup.rule_method]}", n=step.size),
        Message(f"rules.tally{tested}", tried=harvest.tried, passed=passed, **minimum_score(step)),
    ]
    if harvest.above_bound:
        sentences.append(Message("rules.bound", n=harvest.above_bound, most=setup.most_for_rule))
    title = Message("rules.passed", n=f"{found:,}")
    table = rule_table(setup, step.cycle, title, range(found), look.window("passed", found))
    chart = replace(scores_chart(step, look), part="lead", is_focus=True)
    return Frame(sentences, [chart, replace(table, part="context")])


def source(step: RuleSource, look: Look) -> Frame:
    setup, name = step.setup, names.braced(step.setup, step.itemset)
    count, passed = step.cycle.large[step.itemset], sum(trial.passed for trial in step.trials)
    data = rule_rows(setup, replace(look, over=True), step.itemset)
    if not look.over:
        question = Ask("ask.source", name=name, count=count, **minimum_score(step))
        return Frame([question], [replace(data, part="main", is_focus=True)])
    sentences = [Message("rules.source", name=name, count=count, tried=step.size, passed=passed)]
    skipped = 2 ** len(step.itemset) - 2 - step.size
    if skipped and not setup.options.car:
        sentences.append(Message("rules.skipped", n=skipped))
    if passed and step.is_above_bound:
        sentences.append(Message("rules.bound", n=passed, most=setup.most_for_rule))
    tried = replace(_tried(step, step, look), part="lead", is_focus=True)
    return Frame(sentences, [tried] if _grows(step) else [data, tried])


def trial(step: RuleTrial, look: Look) -> Frame:
    setup, rule, metric = step.setup, step.rule, step.setup.options.metric
    question = Ask(
        "ask.rule", rule=names.rule(setup, rule.premise, rule.consequent), **minimum_score(step)
    )
    lead = rule_lead(step.run, rule, metric, look.over)
    if (level := setup.significance_level) is not None and look.over:
        chi_square = names.rounded(metrics.chi_square(*rule.counts), 2)
        test = f"χ² = {chi_square}, {arithmetic.p_statement(rule.counts, level)}"
        lead = replace(lead, rows=[*lead.rows, Row([test])])
    return Frame(
        trial_sentences(step) if look.over else [question],
        [
            rule_rows(setup, look, rule.premise, rule.consequent),
            Stack([lead, _tried(step, step.parent, look)]),
        ],
        notes=notes.about_metric(step.run, rule, metric),
    )


def trial_sentences(step: RuleTrial) -> list[Message]:
    setup, rule = step.setup, step.rule
    options, level = setup.options, setup.significance_level
    sentences = [
        Message(
            "rules.low" if step.outcome == "low_score" else "rules.high",
            rule=names.rule(setup, rule.premise, rule.consequent),
            working=arithmetic.worked(step.run, options.metric, rule.counts),
            **minimum_score(step),
        )
    ]
    if level is not None and step.outcome != "low_score":
        key = "rules.chance" if step.outcome == "not_significant" else "rules.significant"
        p = arithmetic.p_value(rule.counts, level)
        sentences.append(Message(key, p=p, level=names.exact(level)))
    if step.outcome == "above_bound":
        sentences.append(Message("rules.too_common", b=rule.counts.both, most=setup.most_for_rule))
    elif step.outcome == "passed":
        sentences.append(Message("rules.passes"))
    return sentences


def minimum_score(step: Step) -> dict[str, object]:
    options = step.setup.options
    return {
        "metric": names.metric(options.metric.name),
        "minimum": names.minimum(step.setup),
        "level": names.exact(options.significance_level),
    }


def _grows(source: RuleSource) -> bool:
    """Whether its longer consequents are made from the shorter ones that pass."""
    return source.setup.rule_method == "findRulesQuickly" and len(source.itemset) > 2


def _tried(step: Step, source: RuleSource, look: Look) -> Table:
    """The rules tried so far. Later ones are left out, since they depend on these."""
    setup, is_whole = step.setup, step is source
    done = source.size if is_whole else step.index + look.over
    scale = score_scale(setup, [trial.score for trial in source.trials[:done]])
    grows = is_whole and _grows(source)
    winners = {trial.consequent for trial in source.trials if trial.passed}

    def line(premise: Itemset, consequent: Itemset, *rest: Content) -> list[Content]:
        """A consequent of several items has grown from two that are one item shorter."""
        grown_from = parents(consequent) if len(consequent) > 1 else ()
        boxes = [
            Cell(names.listed(setup, it), Role.KEPT if it in winners else Role.DROPPED)
            for it in grown_from
        ]
        return [
            names.rule(setup, premise, consequent),
            *[Group(boxes, is_boxed=True)] * grows,
            *rest,
        ]

    def tried(index: int) -> Row:
        trial = source.child(index)
        premise, consequent, score, _ = trial.trial
        cells = line(premise, consequent, score_bar(setup, None, scale, Role.PLAIN), HIDDEN, "")
        if index < done:
            role = Role.KEPT if trial.outcome == "passed" else Role.DROPPED
            shown = names.rule_score(setup, score)
            outcome = verdict(f"rules.verdict.{trial.outcome}", role)
            cells = line(premise, consequent, score_bar(setup, score, scale, role), shown, outcome)
        lit = Role.CURRENT if not is_whole and index == step.index else Role.PLAIN
        return Row(cells, lit, child_link(source)(index), items=source.itemset)

    untried = list(_untried(source)) if grows else []
    total = source.size + len(untried) if is_whole else step.index + 1
    shown = (
        look.window("tried", total)
        if is_whole
        else look.window("tried", total, step.index, ROWS_UNDER_THE_LEAD)
    )
    never = verdict("rules.never_tried", Role.MUTED)
    rows = [
        tried(i) if i < source.size else Row(line(*untried[i - source.size], "", "", never))
        for i in shown.rows
    ]
    headings = [
        Heading(),
        *[Heading(Message("rules.grown_from"), "grown")] * grows,
        score_heading(setup, scale),
        Heading(names.metric(setup.options.metric.name), "number"),
        Heading(style="verdict"),
    ]
    return Table(
        Message("rules.tried", name=names.bare(setup, source.itemset)), headings, rows, shown.folds
    )


def _untried(source: RuleSource) -> Iterator[tuple[Itemset, Itemset]]:
    if len(source.itemset) <= MOST_ITEMS_TO_LIST_UNTRIED:
        tried = {trial.consequent for trial in source.trials}
        splits = sorted(every_split(source.itemset), key=lambda split: (len(split[1]), split[1]))
        yield from (split for split in splits if split[1] not in tried)
