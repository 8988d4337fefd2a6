"""Making rules: all itemsets, one itemset, and one rule."""

from collections.abc import Sequence
from dataclasses import replace

from apriori_trace.mining import metrics
from apriori_trace.pages.parts import arithmetic, names, notes
from apriori_trace.pages.parts.rule_tables import rule_table
from apriori_trace.pages.parts.tables import (
    COUNTER,
    HIDDEN,
    Extra,
    child_link,
    edges,
    itemset_table,
    sums,
    verdict,
    window,
)
from apriori_trace.text import Ask, Message, Text
from apriori_trace.trace.step import Step, Sweep
from apriori_trace.trace.trials import Rules, RuleSource, RuleTrial
from apriori_trace.view.frame import Cell, Chart, Frame, Heading, Mark, Role, Row, Table

METHOD_KEYS = {
    "findRulesQuickly": "quickly",
    "findRulesBruteForce": "brute",
    "findCarRulesQuickly": "car",
    "textbook": "textbook",
}


def sweep(step: Rules, over: bool) -> Frame:
    setup, harvest = step.setup, step.cycle.harvest
    found, tested = len(harvest.scores), "_tested" * (setup.significance_level is not None)
    if not step.size:
        sentences = [Message("rules.nothing_class" if setup.options.car else "rules.nothing")]
    elif not over:
        sentences = [Ask("ask.rules", **minimum_score(step))]
    else:
        passed = found + harvest.above_bound
        sentences = [
            Message(f"rules.method.{METHOD_KEYS[setup.rule_method]}", n=step.size),
            Message(
                f"rules.tally{tested}", tried=harvest.tried, passed=passed, **minimum_score(step)
            ),
        ]
        if harvest.above_bound:
            sentences.append(
                Message("rules.bound", n=harvest.above_bound, most=setup.most_for_rule)
            )
    title = Message("rules.passed", n=found if over else HIDDEN)
    passed_rules = rule_table(step.setup, step.cycle, title, range(found * over))
    marks = [
        Mark(Message("rules.verdict.passed"), 1, found, Role.KEPT),
        Mark(Message("rules.failed"), 2, harvest.tried - found, Role.DROPPED),
    ]
    chart = Chart(Message("rules.tally_chart"), "bars", marks if over else [])
    return Frame(sentences, [_sources(step, step), passed_rules], chart=chart)


def source(step: RuleSource, over: bool) -> Frame:
    setup, name = step.setup, names.braced(step.setup, step.itemset)
    count, passed = step.cycle.large[step.itemset], sum(trial.passed for trial in step.trials)
    sentences = [Message("rules.source", name=name, count=count, tried=step.size, passed=passed)]
    skipped = 2 ** len(step.itemset) - 2 - step.size
    if skipped and not setup.options.car:
        sentences.append(Message("rules.skipped", n=skipped))
    if passed and step.is_above_bound:
        sentences.append(Message("rules.bound", n=passed, most=setup.most_for_rule))
    if not over:
        sentences = [Ask("ask.source", name=name, count=count, **minimum_score(step))]
    return _trying(step, step, over, sentences)


def trial(step: RuleTrial, over: bool) -> Frame:
    setup, rule = step.setup, step.rule
    options, counts = setup.options, rule.counts
    name = names.rule(setup, rule.premise, rule.consequent)
    question = Ask("ask.rule", rule=name, **minimum_score(step))
    sentences = trial_sentences(step) if over else [question]
    lines: list[tuple[Text, Cell | Text]] = [
        (Message("rules.rows_premise"), str(counts.premise)),
        (Message("rules.rows_both"), str(counts.both)),
    ]
    if setup.rule_method == "findRulesBruteForce":
        lines.insert(1, (Message("rules.rows_consequent"), f"{counts.consequent} / {counts.rows}"))
    working = arithmetic.worked(options.metric, counts, options.min_score)
    lines.append((names.metric(options.metric.name), working if over else HIDDEN))
    if (level := setup.significance_level) is not None:
        test = f"χ² = {metrics.chi_square(*counts):.2f}, p = {arithmetic.p_value(counts, level)}"
        lines.append((Message("rules.test"), test if over else HIDDEN))
    return replace(
        _trying(step, step.parent, over, sentences),
        detail=sums(Message("rules.the_sum"), *lines),
        notes=notes.about_metric(setup, rule, options.metric),
    )


def trial_sentences(step: RuleTrial) -> list[Message]:
    setup, rule = step.setup, step.rule
    options, level = setup.options, setup.significance_level
    sentences = [
        Message(
            "rules.low" if step.outcome == "low_score" else "rules.high",
            rule=names.rule(setup, rule.premise, rule.consequent),
            working=arithmetic.worked(options.metric, rule.counts, options.min_score),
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
        "minimum": names.exact(options.min_score),
        "level": names.exact(options.significance_level),
    }


def _sources(step: Step, sweep: Sweep) -> Table:
    source = step.within(RuleSource)
    current = source.index if source else None
    large = step.cycle.large
    return itemset_table(
        step.setup,
        Message("rules.sources", n=sweep.size),
        sweep.itemsets,
        focus=current or 0,
        headings=[COUNTER],
        extra=lambda index: Extra(
            [str(large[sweep.itemsets[index]])], Role.CURRENT if index == current else Role.PLAIN
        ),
        link=child_link(sweep),
        brief=True,
        weight=0.75,
    )


def _trying(step: Step, source: RuleSource, over: bool, sentences: Sequence[Text]) -> Frame:
    """The rules tried so far. Later ones are left out, since they depend on these."""
    setup, options = step.setup, step.setup.options
    current = None if step is source else step.index
    done = source.size * over if current is None else current + over
    total = done if current is None else current + 1
    shown, link = window(total, current or 0), child_link(source)
    rows, marks = [], []
    for index in shown:
        trial = source.child(index)
        premise, consequent, score, _ = source.trials[index]
        name = names.rule(setup, premise, consequent)
        cells: list[Cell | Text] = [HIDDEN, ""]
        if index < done:
            role = Role.KEPT if trial.outcome == "passed" else Role.DROPPED
            outcome = verdict(f"rules.verdict.{trial.outcome}", role)
            cells = [names.beside(score, options.min_score), outcome]
            marks.append(Mark(name, index + 1, round(score, 3), role))
        row_role = Role.CURRENT if index == current else Role.PLAIN
        rows.append(Row([str(index + 1), name, *cells], row_role, link(index)))
    headings = [
        Heading("#", "number", 2.6),
        Heading(Message("tables.rule")),
        Heading(names.metric(options.metric.name), "number", 5.4),
        Heading("", width=6.2),
    ]
    tried = Table(Message("rules.tried"), headings, rows, *edges(shown, total, link), weight=1.3)
    chart = Chart(
        names.metric(options.metric.name),
        "columns",
        marks,
        Message("count.position"),
        highest=1 if options.metric is metrics.CONFIDENCE else None,
        lines=[(options.min_score, Message("delete.needs", n=names.exact(options.min_score)))],
        legend={Role.KEPT: Message("rules.verdict.passed"), Role.DROPPED: Message("rules.failed")},
    )
    panels = [_sources(step, source.parent), tried]
    return Frame(sentences, panels, chart=chart)
