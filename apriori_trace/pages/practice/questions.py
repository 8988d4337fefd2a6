"""One function per kind of question. Each asks about a step, and takes its answers from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from apriori_trace.mining import itemsets as stages
from apriori_trace.mining import metrics
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Rule, every_split
from apriori_trace.pages.parts import arithmetic, dots, names, slots
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.look import WHOLE
from apriori_trace.pages.parts.tables import (
    MARKS,
    NUMBER,
    dotted_table,
    itemset_table,
    sums,
    verdict,
)
from apriori_trace.pages.practice.answers import (
    TWO_DECIMALS,
    Blank,
    Itemsets,
    Number,
    Tick,
    YesOrNo,
)
from apriori_trace.pages.steps.cycles import (
    needed_sentence,
    outcome_of_lowering,
)
from apriori_trace.pages.steps.deleting import bounds
from apriori_trace.pages.steps.frames import frame_of
from apriori_trace.pages.steps.making_rules import minimum_score
from apriori_trace.pages.steps.threshold import threshold_sentence
from apriori_trace.text import Message, Text
from apriori_trace.trace import levels
from apriori_trace.trace.fate import parents
from apriori_trace.trace.outline import Lower, Start
from apriori_trace.trace.step import Step
from apriori_trace.trace.trials import RuleSource
from apriori_trace.view.frame import Heading, Panel, Row, Table
from apriori_trace.view.marks import Role

MOST_BLANKS = 15
MOST_ROWS_TO_COUNT = 24
MOST_TO_MERGE = 10

KEPT = verdict("tables.kept", Role.KEPT)
PRUNED = verdict("tables.pruned", Role.PRUNED)
REACHES = verdict("practice.reaches", Role.KEPT)


@dataclass(frozen=True)
class Question:
    step: Step
    prompt: Sequence[Text]
    given: Sequence[Panel]
    blanks: Sequence[Blank]


def excerpt(total: int, rng: Random, most: int = MOST_BLANKS) -> range:
    """The whole of a short list, or a stretch of a long one."""
    start = rng.randrange(max(1, total - most + 1))
    return range(start, min(total, start + most))


def _if_part(shown: range, total: int) -> list[Message]:
    return [Message("practice.excerpt", n=len(shown), of=total)] if len(shown) < total else []


def _reason(step: Step) -> Message:
    """The sentence that the player has for the step."""
    sentence = frame_of(step).sentences[0]
    assert isinstance(sentence, Message)
    return sentence


def _listed(setup: Setup, title: Text, itemsets: Sequence[Itemset]) -> Table:
    return itemset_table(setup, title, itemsets, range(len(itemsets)))


def needed(step: Start, rng: Random) -> Question:
    setup, cycle = step.setup, step.cycle
    rows = setup.data.row_count
    support, product = names.number(cycle.support), names.number(cycle.support * rows)
    if setup.is_textbook:
        support, product = names.percent(cycle.support), names.share_of(cycle.support, rows)
    given = sums(
        Message("practice.given"),
        (Message("cycle.support"), support),
        (Message("tables.rows"), str(rows)),
    )
    reason = threshold_sentence(step.run) if setup.is_textbook else needed_sentence(setup, cycle)
    hint = Message("practice.needed_hint", support=support, rows=rows, product=product)
    blank = Number(Message("practice.needed_blank"), cycle.needed, reason, hint=hint)
    key = "practice.needed_class" if setup.options.car else "practice.needed"
    return Question(step, [Message(key, support=support, rows=rows)], [given], [blank])


def count(step: levels.Count, rng: Random, most: int = MOST_BLANKS) -> Question:
    """Nobody counts 435 rows by hand, so on long data the scan stops early."""
    setup, candidates = step.setup, step.level.candidates
    rows = min(setup.data.row_count, MOST_ROWS_TO_COUNT)
    is_wide = not slots.whole_plan(setup)
    shown = excerpt(len(candidates), rng, min(most, 3) if is_wide else most)

    def blank(itemset: Itemset) -> Number:
        cover = setup.items.cover(itemset)
        having = [str(row + 1) for row in range(rows) if cover >> row & 1]
        key = "practice.in_rows" if having else "practice.in_no_row"
        reason = Message(key, name=names.braced(setup, itemset), rows=having, n=len(having))
        return Number(names.bare(setup, itemset), setup.items.count(itemset, rows), reason)

    asked = candidates[shown.start : shown.stop]
    stressed = tuple({item for itemset in asked for item in itemset})
    is_whole = rows == setup.data.row_count
    prompt = Message(
        "practice.count" if is_whole else "practice.count_first", n=len(asked), rows=rows
    )
    return Question(
        step if is_whole else step.child(rows - 1),
        [prompt, *(_if_part(shown, len(candidates)) if most > 1 else [])],
        [data_table(setup, WHOLE, rows=range(rows), stressed=stressed)],
        [blank(itemset) for itemset in asked],
    )


def delete(step: levels.Delete, rng: Random) -> Question:
    setup, shown = step.setup, excerpt(step.size, rng)
    asked = step.itemsets[shown.start : shown.stop]
    prompt = Message("practice.delete", bounds=bounds(step), k=step.level.k)
    blanks = [
        Tick(names.bare(setup, itemset), not step.deletion(i).fault, _reason(step.child(i)), KEPT)
        for i, itemset in zip(shown, asked, strict=True)
    ]
    given = dotted_table(setup, Message("tables.candidates", k=step.level.k, n=step.size), asked)
    return Question(step, [prompt, *_if_part(shown, step.size)], [given], blanks)


def merge(step: levels.Merge, rng: Random) -> Question:
    setup, k = step.setup, step.level.k
    shown = excerpt(step.size, rng, MOST_TO_MERGE if k > 2 else 6)
    large = step.itemsets[shown.start : shown.stop]
    pairings = (pair for i in range(len(large)) for pair in stages.merge(large, i, setup.items))
    right = [candidate for _, candidate, fault in pairings if not fault]

    def why_in(candidate: Itemset) -> Message:
        one, other = (names.braced(setup, parent) for parent in parents(candidate))
        return Message(
            "practice.left_out", name=names.braced(setup, candidate), one=one, other=other
        )

    def why_not(itemset: Itemset) -> Message:
        if len(itemset) != len(large[0]) + 1:
            written = names.listed(setup, itemset)
            key = "practice.wrong_size_class" if setup.options.car else "practice.wrong_size"
            return Message(key, name=written, n=k)
        name = names.braced(setup, itemset)
        absent = [names.braced(setup, parent) for parent in parents(itemset) if parent not in large]
        if not absent:
            return Message("practice.one_attribute", name=name)
        one, other = (names.braced(setup, parent) for parent in parents(itemset))
        return Message("practice.no_parent", name=name, one=one, other=other, absent=absent[0])

    given = _listed(setup, Message("tables.large", k=k - 1, n=step.size), large)
    prompt = [Message("practice.merge", below=k - 1)]
    prompt += [Message("practice.merge_attributes")] * (not setup.data.is_baskets)
    prompt += [Message("practice.merge_class")] * setup.options.car + _if_part(shown, step.size)
    size, items = len(large[0]) + 1, sorted(set().union(*large))
    blank = Itemsets(Message("practice.merge_blank"), right, size, setup, items, why_in, why_not)
    return Question(step, prompt, [given], [blank])


def prune(step: levels.Prune, rng: Random) -> Question:
    setup, below, shown = step.setup, levels.level_below(step), excerpt(step.size, rng, 8)
    asked = step.itemsets[shown.start : shown.stop]
    blanks = [
        Tick(
            names.bare(setup, itemset), bool(step.missing(itemset)), _reason(step.child(i)), PRUNED
        )
        for i, itemset in zip(shown, asked, strict=True)
    ]
    large, title = below.large_list, Message("tables.large", k=below.k, n=len(below.large))
    if len(large) > MOST_BLANKS:
        wanted = {s for itemset in asked for s in stages.subsets(itemset, setup.items.class_places)}
        large = sorted((s for s in wanted if s in below.large), key=setup.items.order)
        title = Message("practice.part_of", k=below.k)
    prompt = [Message("practice.prune"), *_if_part(shown, step.size)]
    return Question(step, prompt, [_listed(setup, title, large)], blanks)


def rules(step: RuleSource, rng: Random) -> Question:
    setup, itemset, options = step.setup, step.itemset, step.setup.options
    splits = [(itemset[1:], itemset[:1])] if options.car else list(every_split(itemset))
    shown = excerpt(len(splits), rng, 6)
    asked = [step.cycle.harvest.maker.rule(itemset, *splits[index]) for index in shown]

    def blank(rule: Rule) -> Tick:
        name = names.rule(setup, rule.premise, rule.consequent)
        score = options.metric.score(*rule.counts)
        reaches = score >= options.min_score
        working = arithmetic.worked(step.run, options.metric, rule.counts)
        key = "rules.high" if reaches else "practice.below"
        reason = Message(key, rule=name, working=working, **minimum_score(step))
        return Tick(name, reaches, reason, REACHES, is_moot=0 < options.min_score - score < 1e-9)

    name = names.braced(setup, itemset)
    prompt = [
        Message("practice.rules", name=name, **minimum_score(step)),
        *_if_part(shown, len(splits)),
    ]
    return Question(step, prompt, [_sides(setup, asked)], [blank(rule) for rule in asked])


def scores(step: RuleSource, rng: Random) -> Question:
    trial = step.child(rng.randrange(step.size))
    rule = trial.rule
    name = names.rule(step.setup, rule.premise, rule.consequent)
    always_true = rule.counts._replace(both=rule.counts.premise)
    blanks = [
        Number(
            names.metric(metric.name),
            metric.score(*rule.counts),
            Message(
                f"practice.{metric.name}", working=arithmetic.worked(step.run, metric, rule.counts)
            ),
            TWO_DECIMALS,
            Message(
                f"practice.{metric.name}", working=arithmetic.formula(metric.name, rule.counts)
            ),
            highest=metric.score(*always_true),
        )
        for metric in (metrics.CONFIDENCE, metrics.LIFT)
    ]
    return Question(
        trial, [Message("practice.scores", rule=name)], [_sides(step.setup, [rule])], blanks
    )


def again(step: Lower, rng: Random) -> Question:
    setup, cycle = step.setup, step.cycle
    given = sums(
        Message("practice.given"),
        (Message("cycle.support"), names.support_beside_bound(setup, cycle.support)),
        (Message("practice.rules_kept"), str(cycle.harvest.kept)),
        (Message("practice.rules_wanted"), str(setup.options.num_rules)),
        (Message("practice.delta"), names.number(setup.options.delta)),
        (Message("practice.lower_bound"), names.number(setup.lower_bound)),
    )
    reason = Message("common.both", one=_reason(step), other=outcome_of_lowering(setup, cycle))
    blank = YesOrNo(Message("ask.lower"), cycle.lowering.goes_on, reason)
    return Question(step, [Message("practice.again", n=cycle.number)], [given], [blank])


def _sides(setup: Setup, asked: Sequence[Rule]) -> Table:
    """The counts that these rules' metrics need."""
    sides = {tuple(sorted(side)) for r in asked for side in (r.premise, r.consequent, r.itemset)}
    counts = {side: setup.items.count(side) for side in sorted(sorted(sides), key=len)}
    rows = setup.data.row_count
    lines = [
        Row([names.listed(setup, it), dots.share(n, rows), str(n)]) for it, n in counts.items()
    ]
    return Table(Message("practice.counts", rows=rows), [Heading(), MARKS, NUMBER], lines)
