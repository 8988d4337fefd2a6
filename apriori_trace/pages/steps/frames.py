"""Which function makes the frame for each kind of step.

Each takes `over`. If it is True, the frame shows the state after the step. If it is False, the
frame shows the state before the step, and asks the class to predict it.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from apriori_trace.pages.parts import names
from apriori_trace.pages.start.overview import overview
from apriori_trace.pages.steps import (
    counting,
    cycles,
    deleting,
    ending,
    making_rules,
    merging,
    preparing,
    pruning,
)
from apriori_trace.pages.steps.variables import variables
from apriori_trace.text import Ask, Message, Text
from apriori_trace.trace import levels, outline
from apriori_trace.trace.step import Step, Visit
from apriori_trace.trace.trials import RuleTrial
from apriori_trace.view.frame import Frame

FRAMES: dict[str, Callable[[Any, bool], Frame]] = {
    "prepare": overview,
    "columns": preparing.columns,
    "checks": preparing.checks,
    "class": preparing.class_split,
    "support": preparing.first_support,
    "cycle": cycles.whole_cycle,
    "start": cycles.start,
    "level": cycles.whole_level,
    "singletons": counting.singletons,
    "count": counting.scan,
    "row": counting.row,
    "counter": counting.counter,
    "delete": deleting.sweep,
    "bounds": deleting.candidate,
    "merge": merging.sweep,
    "first": merging.first,
    "pair": merging.pair,
    "prune": pruning.sweep,
    "lookup": pruning.candidate,
    "rules": making_rules.sweep,
    "source": making_rules.source,
    "rule": making_rules.trial,
    "rank": ending.rank,
    "lower": cycles.lower,
    "report": ending.report,
}


def frame_of(step: Step) -> Frame:
    """The frame that shows the state after the step."""
    frame = FRAMES[step.kind](step, True)
    return replace(frame, title=title_of(step), variables=variables(step, True))


def question_of(step: Step) -> Frame | None:
    """The state just before the step, with a question. None if there is nothing to predict."""
    frame = FRAMES[step.kind](step, False)
    if not any(isinstance(sentence, Ask) for sentence in frame.sentences):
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
            return Message("crumbs.with", name=names.brief(setup, step.pairing.second))
        case RuleTrial():
            return f"⇒ {names.listed(setup, step.rule.consequent)}"
        case Visit():
            return names.brief(setup, step.itemset)
    return Message(f"crumbs.{step.kind}")
