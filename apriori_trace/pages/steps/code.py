"""The Code panel: the function in plain/ that runs at a step, with its line lit."""

import re

from apriori_trace.marks import names
from apriori_trace.pages.steps.plain_files import calls_to, function_lines, line_number
from apriori_trace.stages.algorithms import plain_file
from apriori_trace.text import Message
from apriori_trace.trace.step import Line, Step, Value
from apriori_trace.view.frame import Action
from apriori_trace.view.links import Link
from apriori_trace.view.screen import Code

MOST_ITEMS_SHOWN = 12


def code_at(step: Step, line: Line) -> Code:
    file = plain_file(step.setup.edition)
    lines = function_lines(file, line.function)
    return Code(
        calls=[_as_in_java(name) for name in calls_to(file, line.function)],
        lines=list(lines.values()),
        lit=line_number(file, line.function, line.start) + line.below - min(lines),
        values=[(name, _shown(step, value)) for name, value in line.values.items()],
        remark=step.root.code_remark(),
        download=Action(Message("code.download", file=file), "download", Link("what=code")),
    )


def _as_in_java(name: str) -> str:
    """
    >>> _as_in_java("contained_by")
    'containedBy'
    """
    return re.sub("_(.)", lambda letter: letter[1].upper(), name)


def _shown(step: Step, value: Value) -> str:
    setup = step.setup
    if isinstance(value, frozenset):
        items = names.brief(setup, tuple(sorted(value)[:MOST_ITEMS_SHOWN]))
        return f"{{{items}, …}}" if len(value) > MOST_ITEMS_SHOWN else f"{{{items}}}"
    if isinstance(value, tuple):
        return names.slots(value)
    return step.progress(over=True).written(value)
