"""The rows for the editor, and the data that its fields make. render/player/editor.js draws it."""

import json
from dataclasses import replace

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.edit import from_grid, to_grid
from apriori_trace.errors import InputError
from apriori_trace.state.settings import Source, is_exercise
from apriori_trace.state.uploads import Uploads

MOST_CELLS = 10_000
MOST_CHARACTERS = 200_000
EDITED = "-edited"


def cells_of(data: Dataset) -> str:
    """As JSON. Baskets have one cell a row, and no header."""
    if data.cell_count <= MOST_CELLS:
        header, rows = to_grid(data)
        cells = {"header": None if data.is_baskets else header, "rows": rows}
        if len(text := json.dumps(cells, ensure_ascii=False)) <= MOST_CHARACTERS:
            return text
    raise InputError(
        "app.too_large_to_edit", cells=f"{MOST_CELLS:,}", characters=f"{MOST_CHARACTERS:,}"
    )


def edited(source: Source, cells: str, uploads: Uploads) -> Source:
    """Cells that were begun from nothing come with a name."""
    try:
        sent = json.loads(cells)
        header, rows, name = list(sent["header"] or ()), list(map(list, sent["rows"])), sent["name"]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise InputError("app.bad_request") from None
    old = None if name else uploads.open(source)
    data = from_grid(header, rows, baskets=not header, like=old)
    return uploads.add_edited(replace(data, name=_name_after(old, source) if old else str(name)))


def _name_after(old: Dataset, source: Source) -> str:
    """A new name keeps anybody from taking its numbers for those of a file that others have."""
    is_typed = (source.typed or source.rows) and not is_exercise(old)
    return old.name if is_typed else old.name + EDITED
