"""A frame as plain text, and as JSON."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from apriori_trace.text import CONTROLS, Message, Text, Voice, display_width
from apriori_trace.view.frame import (
    Cell,
    Content,
    Field,
    Flow,
    Frame,
    Group,
    Listing,
    Row,
    Table,
    leaves,
)
from apriori_trace.view.marks import Bar, Dots, Remark, Role, Slots

SIGNS = {Role.CURRENT: ">", Role.MATCHED: "*", Role.KEPT: "+", Role.DROPPED: "x", Role.PRUNED: "x"}


def explanation(sentences: Iterable[Text], voice: Voice) -> str:
    return voice.say(Message("common.space")).join(voice.say(text) for text in sentences)


def frame_text(address: str, frame: Frame, voice: Voice) -> str:
    said = explanation(frame.sentences, voice).translate(CONTROLS)
    lines = [f"[{address}]", *textwrap.wrap(said, 96)]
    for table in _tables(frame):
        lines += ["", *_table_lines(table, voice)]
    lines += [line.translate(CONTROLS) for line in _listed(frame, voice)]
    return "\n".join(lines) + "\n"


def frame_json(
    address: str, frame: Frame, voice: Voice, variables: Mapping[str, Text]
) -> dict[str, Any]:
    return {
        "address": address,
        "title": voice.say(frame.title),
        "explanation": explanation(frame.sentences, voice),
        "variables": {name: voice.say(value) for name, value in variables.items()},
        "report": list(_listed(frame, voice)),
        "tables": [
            {
                "title": voice.say(table.title),
                "headings": [_plain(heading.text, voice) for heading in table.headings],
                "rows": [
                    [_plain(cell, voice) for cell in _cells(table, row)] for row in table.rows
                ],
                "roles": [row.role.value for row in table.rows],
                "is_whole": not table.folds,
            }
            for table in _tables(frame)
        ],
    }


def _listed(frame: Frame, voice: Voice) -> Iterator[str]:
    for listing in (panel for panel in frame.panels if isinstance(panel, Listing)):
        yield from ("".join(voice.say(part.text) for part in line) for line in listing.lines)
        yield from (f"({voice.say(fold.text)})" for fold in listing.folds)


def _tables(frame: Frame) -> Iterator[Table]:
    for panel in leaves(frame.panels):
        if isinstance(panel, Table):
            yield panel
        elif isinstance(panel, Flow):
            yield from panel.boxes


def _cells(table: Table, row: Row) -> list[Content]:
    return [*row.cells, *[""] * (len(table.headings) - len(row.cells))]


def _plain(content: Content, voice: Voice) -> str:
    """Dots and bars have no words: the numbers beside them say the same."""
    match content:
        case Dots() | Bar():
            return ""
        case Field():
            return content.value
        case Group():
            return " ".join(_plain(cell, voice) for cell in content.cells)
        case Slots() if not content.text:
            words = (voice.say(it.text) for it in content.contents if isinstance(it, Remark))
            return ", ".join(filter(None, words))
        case Slots() | Cell():
            return voice.say(content.text)
    return voice.say(content)


def _marked(content: Content, voice: Voice) -> str:
    sign = SIGNS.get(content.role) if isinstance(content, Cell) else None
    return (f"{sign} " if sign else "") + _plain(content, voice).translate(CONTROLS)


def _table_lines(table: Table, voice: Voice) -> Iterator[str]:
    grid = [
        [SIGNS.get(row.role, " "), *(_marked(c, voice) for c in _cells(table, row))]
        for row in table.rows
    ]
    headings = ["" if it.style == "marks" else _marked(it.text, voice) for it in table.headings]
    if any(headings):
        grid.insert(0, [" ", *headings])
    widths = [max(map(display_width, column)) for column in zip(*grid, strict=True)]
    yield _marked(table.title, voice)
    for row in grid:
        padded = (
            text + " " * (w - display_width(text)) for text, w in zip(row, widths, strict=True) if w
        )
        yield "  ".join(padded).rstrip()
    yield from (f"   ({_plain(fold, voice)})" for fold in table.folds)
