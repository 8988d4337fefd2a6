"""A frame as plain text, and as JSON."""

import textwrap
import unicodedata
from collections.abc import Iterator
from typing import Any

from apriori_trace.text import Message, Text, say
from apriori_trace.view.frame import Cell, Chips, Flow, Frame, Listing, Role, Table

SIGNS = {Role.CURRENT: ">", Role.MATCHED: "*", Role.KEPT: "+", Role.DROPPED: "x", Role.PRUNED: "x"}
# A label must not be able to move the cursor or change the colours.
CONTROLS = {code: f"\\x{code:02x}" for code in [*range(32), *range(127, 160)]}


def explanation(frame: Frame, lang: str) -> str:
    return say(Message("common.space"), lang).join(say(text, lang) for text in frame.sentences)


def frame_text(address: str, frame: Frame, lang: str) -> str:
    lines = [f"[{address}]", *textwrap.wrap(explanation(frame, lang).translate(CONTROLS), 96)]
    for table in _tables(frame):
        lines += ["", *_table_lines(table, lang)]
    lines += [line.translate(CONTROLS) for line in _listed(frame, lang)]
    return "\n".join(lines) + "\n"


def frame_json(address: str, frame: Frame, lang: str) -> dict[str, Any]:
    return {
        "address": address,
        "title": say(frame.title, lang),
        "explanation": explanation(frame, lang),
        "variables": {name: say(value, lang) for name, value in frame.variables},
        "report": list(_listed(frame, lang)),
        "tables": [
            {
                "title": say(table.title, lang),
                "headings": [say(heading.text, lang) for heading in table.headings],
                "rows": [[_plain(cell, lang) for cell in row.cells] for row in table.rows],
                "roles": [row.role.value for row in table.rows],
                "is_whole": not (table.above or table.below),
            }
            for table in _tables(frame)
        ],
    }


def _listed(frame: Frame, lang: str) -> Iterator[str]:
    for listing in (panel for panel in frame.panels if isinstance(panel, Listing)):
        yield from ("".join(say(part.text, lang) for part in line) for line in listing.lines)
        if listing.below:
            yield f"({say(listing.below.text, lang)})"


def _tables(frame: Frame) -> Iterator[Table]:
    for panel in (*frame.panels, frame.detail):
        if isinstance(panel, Table):
            yield panel
        elif isinstance(panel, Flow):
            yield from panel.boxes


def _plain(cell: Cell | Chips | Text, lang: str) -> str:
    if isinstance(cell, Chips):
        return ", ".join(_plain(chip, lang) for chip in cell.cells)
    return say(cell.text if isinstance(cell, Cell) else cell, lang)


def _marked(cell: Cell | Chips | Text, lang: str) -> str:
    sign = SIGNS.get(cell.role) if isinstance(cell, Cell) else None
    return (f"{sign} " if sign else "") + _plain(cell, lang).translate(CONTROLS)


def _table_lines(table: Table, lang: str) -> Iterator[str]:
    grid = [
        [SIGNS.get(row.role, " "), *(_marked(c, lang) for c in row.cells)] for row in table.rows
    ]
    if any(heading.text for heading in table.headings):
        grid.insert(0, [" ", *(_marked(heading.text, lang) for heading in table.headings)])
    widths = [max(map(_width, column)) for column in zip(*grid, strict=True)]
    yield _marked(table.title, lang)
    if table.above:
        yield f"   ({_plain(table.above, lang)})"
    for row in grid:
        padded = (text + " " * (w - _width(text)) for text, w in zip(row, widths, strict=True))
        yield "  ".join(padded).rstrip()
    if table.below:
        yield f"   ({_plain(table.below, lang)})"


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
