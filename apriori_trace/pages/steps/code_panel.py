"""The Code panel: the function in plain/ that runs at a step, with its line lit."""

import re

from apriori_trace.mining.edition import Edition
from apriori_trace.pages.parts import names, notes
from apriori_trace.pages.steps import textbook_lines, weka_lines
from apriori_trace.pages.steps.plain_files import Value, function_lines
from apriori_trace.text import Message
from apriori_trace.trace.outline import cycle_at
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Action
from apriori_trace.view.links import Link
from apriori_trace.view.screen import Code

MOST_ITEMS_SHOWN = 12


def file_of(edition: Edition) -> str:
    return textbook_lines.FILE if edition.is_textbook else weka_lines.FILE


def code_at(step: Step, over: bool) -> Code:
    setup, file = step.setup, file_of(step.setup.edition)
    at = (textbook_lines.position if setup.is_textbook else weka_lines.position)(step, over)
    lines = function_lines(file, at.calls[-1])
    is_on_a_table = setup.is_textbook and not textbook_lines.has_same_candidates(setup)
    return Code(
        calls=[_as_in_java(name) for name in at.calls],
        lines=list(lines.values()),
        lit=at.line - min(lines),
        values=[(name, _shown(step, value)) for name, value in at.values.items()],
        remark=Message("code.items_only" if is_on_a_table else "code.way"),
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
    return notes.written(setup, cycle_at(step), value)
