"""A frame as plain text, and as JSON."""

import textwrap
from collections.abc import Iterator
from typing import Any

from apriori_trace.text import CONTROLS, Message, Text, Voice, display_width
from apriori_trace.view.frame import Cell, Chips, Flow, Frame, Listing, Role, Table

SIGNS = {Role.CURRENT: ">", Role.MATCHED: "*", Role.KEPT: "+", Role.DROPPED: "x", Role.PRUNED: "x"}


def explanation(frame: Frame, voice: Voice) -> str:
    return voice.say(Message("common.space")).join(voice.say(text) for text in frame.sentences)


def frame_text(address: str, frame: Frame, voice: Voice) -> str:
    lines = [f"[{address}]", *textwrap.wrap(explanation(frame, voice).translate(CONTROLS), 96)]
    for table in _tables(frame):
        lines += ["", *_table_lines(table, voice)]
    lines += [line.translate(CONTROLS) for line in _listed(frame, voice)]
    return "\n".join(lines) + "\n"


def frame_json(address: str, frame: Frame, voice: Voice) -> dict[str, Any]:
    return {
        "address": address,
        "title": voice.say(frame.title),
        "explanation": explanation(frame, voice),
        "variables": {name: voice.say(value) for name, value in frame.variables},
        "report": list(_listed(frame, voice)),
        "tables": [
            {
                "title": voice.say(table.title),
                "headings": [voice.say(heading.text) for heading in table.headings],
                "rows": [[_plain(cell, voice) for cell in row.cells] for row in table.rows],
                "roles": [row.role.value for row in table.rows],
                "is_whole": not (table.above or table.below),
            }
            for table in _tables(frame)
        ],
    }


def _listed(frame: Frame, voice: Voice) -> Iterator[str]:
    for listing in (panel for panel in frame.panels if isinstance(panel, Listing)):
        yield from ("".join(voice.say(part.text) for part in line) for line in listing.lines)
        if listing.below:
            yield f"({voice.say(listing.below.text)})"


def _tables(frame: Frame) -> Iterator[Table]:
    for panel in (*frame.panels, frame.detail):
        if isinstance(panel, Table):
            yield panel
        elif isinstance(panel, Flow):
            yield from panel.boxes


def _plain(cell: Cell | Chips | Text, voice: Voice) -> str:
    if isinstance(cell, Chips):
        return ", ".join(_plain(chip, voice) for chip in cell.cells)
    return voice.say(cell.text if isinstance(cell, Cell) else cell)


def _marked(cell: Cell | Chips | Text, voice: Voice) -> str:
    sign = SIGNS.get(cell.role) if isinstance(cell, Cell) else None
    return (f"{sign} " if sign else "") + _plain(cell, voice).translate(CONTROLS)


def _table_lines(table: Table, voice: Voice) -> Iterator[str]:
    grid = [
        [SIGNS.get(row.role, " "), *(_marked(c, voice) for c in row.cells)] for row in table.rows
    ]
    if any(heading.text for heading in table.headings):
        grid.insert(0, [" ", *(_marked(heading.text, voice) for heading in table.headings)])
    widths = [max(map(display_width, column)) for column in zip(*grid, strict=True)]
    yield _marked(table.title, voice)
    if table.above:
        yield f"   ({_plain(table.above, voice)})"
    for row in grid:
        padded = (
            text + " " * (w - display_width(text)) for text, w in zip(row, widths, strict=True)
        )
        yield "  ".join(padded).rstrip()
    if table.below:
        yield f"   ({_plain(table.below, voice)})"
