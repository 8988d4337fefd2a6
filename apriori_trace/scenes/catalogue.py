"""Which scene draws which kind of step."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from apriori_trace.scenes import count, cycle, delete, ending, merge, names, prepare, prune, rules
from apriori_trace.scenes.frame import Frame
from apriori_trace.scenes.variables import variables
from apriori_trace.text import Message, Text
from apriori_trace.trace import levels, outline
from apriori_trace.trace.rules import RuleTrial
from apriori_trace.trace.step import Step, Visit

SCENES: dict[str, Callable[[Any, bool], Frame]] = {
    "prepare": prepare.overview,
    "columns": prepare.columns,
    "checks": prepare.checks,
    "class": prepare.class_split,
    "support": prepare.first_support,
    "cycle": cycle.whole_cycle,
    "start": cycle.start,
    "level": cycle.whole_level,
    "singletons": count.singletons,
    "count": count.scan,
    "row": count.row,
    "counter": count.counter,
    "delete": delete.sweep,
    "bounds": delete.candidate,
    "merge": merge.sweep,
    "first": merge.first,
    "pair": merge.pair,
    "prune": prune.sweep,
    "lookup": prune.candidate,
    "rules": rules.sweep,
    "source": rules.source,
    "rule": rules.trial,
    "rank": ending.rank,
    "lower": cycle.lower,
    "report": ending.report,
}


def frame_of(step: Step) -> Frame:
    """The state when the step is over."""
    frame = SCENES[step.kind](step, True)
    return replace(frame, title=title_of(step), variables=variables(step, True))


def question_of(step: Step) -> Frame | None:
    """The state just before the step, with a question. None if there is nothing to predict."""
    frame = SCENES[step.kind](step, False)
    if not any(isinstance(s, Message) and s.key.startswith("ask.") for s in frame.sentences):
        return None
    return replace(frame, title=title_of(step), variables=variables(step, False), notes=())


def title_of(step: Step) -> Text:
    """The step's word in the breadcrumb."""
    setup = step.setup
    match step:
        case outline.WholeCycle():
            return Message("crumbs.cycle", n=step.cycle.number)
        case levels.WholeLevel():
            return Message("crumbs.level", n=step.level.k)
        case levels.CountRow():
            return Message("crumbs.row", n=step.number)
        case levels.MergePair():
            return Message("crumbs.with", name=names.brief(setup, step.pairing[0]))
        case RuleTrial():
            return f"⇒ {names.listed(setup, step.rule.consequent)}"
        case Visit():
            return names.brief(setup, step.itemset)
    return Message(f"crumbs.{step.kind}")
