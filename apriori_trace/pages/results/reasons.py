"""A verdict in words, with its numbers and its advice."""

from apriori_trace.data.vocabulary import item_name
from apriori_trace.marks import names, notes
from apriori_trace.mining.options import WEKA_SETTINGS
from apriori_trace.mining.run import Run
from apriori_trace.stages.rules.make import RuleTrial
from apriori_trace.text import Message, Name, Text
from apriori_trace.why.advice import Advice, advise
from apriori_trace.why.verdict import Verdict, judge, near_miss


def verdict_sentences(verdict: Verdict) -> list[Text]:
    step, setup, reason = verdict.step, verdict.step.setup, verdict.reason
    at_step = step.says()
    if not verdict.itemset:
        items = [Name(item_name(setup.data, pair)) for pair in verdict.culprits]
        about = verdict.culprits[0][0] if verdict.culprits else setup.class_attribute
        attribute = Name(setup.data.columns[about or 0].name)
        return [Message(f"why.{reason}", items=items, attribute=attribute)]
    if verdict.rule is None:
        name = names.braced(setup, verdict.itemset)
        needs = [Message("why.needs_itemset", name=name)] if verdict.query.consequent else []
        if reason == "never":
            blamed = names.braced(setup, verdict.blamed)
            was_pruned = step.root.search.ending(verdict.blamed).fate == "pruned"
            key = "why.never_pruned" if was_pruned else "why.never_deleted"
            return [*needs, Message(key, name=name, blamed=blamed), *at_step]
        return [*needs, *at_step]
    rule = names.rule(setup, verdict.rule.premise, verdict.rule.consequent)
    if reason == "never_tried":
        assert isinstance(step, RuleTrial)
        smaller = names.listed(setup, step.rule.consequent)
        return [Message("why.never_tried", rule=rule, smaller=smaller), *at_step]
    if reason == "ranked_out":
        options = setup.options
        counts, least = verdict.rule.counts, names.minimum_score(setup)
        score = names.beside(options.metric.score(*counts), options.min_score)
        ranks = {"rank": verdict.rank, "wanted": options.num_rules}
        return [
            Message("why.ranked_out", rule=rule, score=score, rows=counts.both, **ranks, **least)
        ]
    return [*at_step, *([Message("why.kept", rank=verdict.rank)] if reason == "kept" else [])]


def nothing_to_find(run: Run) -> Message:
    """Why a run has no rule that even came close."""
    if not run.setup.singletons:
        return notes.no_singletons(run.setup)
    return Message("why.nothing_with_z" if run.setup.skips_first_labels else "why.nothing_together")


def why_no_rules(run: Run) -> list[Text]:
    if not (miss := near_miss(run)):
        return [nothing_to_find(run)]
    verdict = judge(run, miss)
    advice = advice_sentences(verdict, advise(verdict))
    return [Message("why.no_rules"), *verdict_sentences(verdict), *advice]


def advice_sentences(verdict: Verdict, advice: Advice | None) -> list[Text]:
    if verdict.is_found:
        return []
    if advice is None:
        return [Message("why.advice.none")]
    key = "why.advice.tried" if advice.works else "why.advice.untried"
    old, new = verdict.step.setup.options, advice.options
    if not verdict.step.setup.edition.takes_flags:
        changed = [it for it in names.thresholds(new) if it not in names.thresholds(old)]
        return [Message(key, changed=changed)]
    flags = [it.flag for it in WEKA_SETTINGS if it.value_in(new) != it.value_in(old)]
    return [Message(key, changed=flags, line=advice.flags)]
