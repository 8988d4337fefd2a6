"""Which function makes the frame for each kind of step.

Each takes a Look. If `look.over` is True, the frame shows the state after the step. If it is False,
the frame shows the state before the step, and asks the class to predict it.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from apriori_trace.pages.parts import names
from apriori_trace.pages.parts.look import WHOLE, Look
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
from apriori_trace.pages.steps.singletons import singletons
from apriori_trace.pages.steps.variables import variables
from apriori_trace.text import Ask, Message, Text
from apriori_trace.trace import levels, outline
from apriori_trace.trace.step import Step, Visit
from apriori_trace.trace.trials import RuleTrial
from apriori_trace.view.frame import Frame

FRAMES: dict[str, Callable[[Any, Look], Frame]] = {
    "prepare": preparing.overview,
    "columns": preparing.columns,
    "checks": preparing.checks,
    "class": preparing.class_split,
    "support": preparing.first_support,
    "cycle": cycles.whole_cycle,
    "start": cycles.start,
    "level": cycles.whole_level,
    "singletons": singletons,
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


def frame_of(step: Step, look: Look = WHOLE) -> Frame:
    frame = FRAMES[step.kind](step, look)
    asked = frame.notes if look.over else ()
    return replace(frame, title=title_of(step), variables=variables(step, look.over), notes=asked)


def question_of(step: Step, look: Look = WHOLE) -> Frame | None:
    """The state just before the step, with a question. None if there is nothing to predict."""
    frame = frame_of(step, replace(look, over=False, asks=True))
    return frame if any(isinstance(sentence, Ask) for sentence in frame.sentences) else None


def title_of(step: Step) -> Text:
    """A word or two for the step."""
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
