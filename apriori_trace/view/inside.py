"""The view called Inside: the calls, the code and the memory, just after one line has run."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from apriori_trace.text import Text
from apriori_trace.view.frame import Action, Cell, Table
from apriori_trace.view.links import Link

Tokens = tuple[tuple[str, str], ...]  # each piece of a line, after the name of its colour


class StackLine(NamedTuple):
    name: Cell  # It is current if its code is on show.
    summary: Sequence[Text]
    original: str  # the address of Weka's own method, if there is one


class CodeLine(NamedTuple):
    indent: int
    tokens: Mapping[str, Tokens]  # by language
    link: Link | None = None  # to the next time that it runs
    values: Sequence[Text] = ()
    outcome: Cell | None = None  # of a test
    is_lit: bool = False


class Shelf(NamedTuple):
    """A variable that holds a list, or a list of lists."""

    name: Cell
    about: Text
    boxes: Sequence[Cell]  # One that has just changed is current, and an open one is matched.
    remark: Text
    opened: Sequence[Table]


class Memory(NamedTuple):
    numbers: Sequence[tuple[str, Cell]]
    shelves: Sequence[Shelf]


class Inside(NamedTuple):
    stack: Sequence[StackLine]
    code: Sequence[CodeLine]
    functions: Sequence[Cell]  # to show the code of any other
    download: Action
    memory: Memory | None  # Without it, the step's picture stands there.
    steps_by_line: bool
