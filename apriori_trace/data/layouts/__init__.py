"""How the rows of the data are read: as a table, or as baskets in one of three layouts.

1. A first line whose cells never come back is a header (first_line.py).
2. The headings and the cells say which readings are possible (readings.py, roles.py, ids.py).
3. A reading that can hardly be meant is out (faults.py).
4. If one reading is left, it is taken. Otherwise the user is asked (offers.py).
"""

from dataclasses import replace

from apriori_trace.data import limits
from apriori_trace.data.baskets import item_columns, item_notes
from apriori_trace.data.choices import Choices, Reading
from apriori_trace.data.columns import is_number
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.layouts.body import Body
from apriori_trace.data.layouts.faults import fault_of
from apriori_trace.data.layouts.first_line import is_header
from apriori_trace.data.layouts.offers import UnclearLayoutError, working
from apriori_trace.data.layouts.picker import Picker
from apriori_trace.data.layouts.readings import readings
from apriori_trace.data.records import Grid
from apriori_trace.data.spellings import with_items_merged
from apriori_trace.data.table import has_units, read_table
from apriori_trace.data.traits import absence_notes, are_ticks
from apriori_trace.errors import InputError
from apriori_trace.text import Message


def arrange(grid: Grid, name: str, reading: Reading) -> Dataset:
    """`reading` holds what the user chose, and what is known of the file so far."""
    return build(grid, name, choose(grid, reading))


def choose(grid: Grid, asked: Reading) -> Reading:
    """Settle the layout, the header and the columns, where the user has not."""
    if not grid.sample:
        raise InputError("data.empty")
    if asked.layout in (None, "table") and len({len(row.cells) for row in grid.sample}) == 1:
        limits.check_columns(min(row.width for row in grid.sample))
    below, whole = Body(grid, has_header=True), Body(grid, has_header=False)
    verdict = is_header(below, whole, asked) if asked.header is None else asked.header
    doubt = None if isinstance(verdict, bool) else verdict
    bodies = [below, whole] if doubt else [below if verdict else whole]
    asked = replace(asked, first_cells=bodies[0].first.cells)
    faults = {it: fault_of(body, it, asked) for body in bodies for it in readings(body, asked)}
    sound = [it for it, fault in faults.items() if not fault]
    # To drop a first cell that only may be an id would hide the fault, and lose an item.
    hides_fault = len(faults) > 1 and all(it.layout == "list" and not it.header for it in sound)
    if len(sound) == 1 and not hides_fault:
        return asked.arranged_as(sound[0])
    ways = sound if len(sound) > 1 else [*faults]
    ways += [Choices("table", True)] if whole.widest == 1 and not grid.has_lists else []
    top, doubt = grid.only_the_top(), doubt if sound else next(iter(faults.values()))
    offers = working(ways, lambda it: build(top, "", asked.arranged_as(it)), grid.is_whole)
    raise UnclearLayoutError(doubt, asked, offers)


def build(grid: Grid, name: str, reading: Reading) -> Dataset:
    """Read every row, by a reading that `choose` has settled."""
    body, notes = Body(grid, bool(reading.header)), list(reading.notes)
    start = body.start
    if reading.layout in ("table", "long") and body.has_header and has_units(body.rows, body.width):
        notes.append(Message("data.note.units", line=body.rows[0].line))
        start = body.rows[0].line + 1
    if reading.layout == "table":
        columns = _table_columns(body, start, notes)
    else:
        picker = Picker(body, reading)
        columns = item_columns(picker.parts(grid.rows_from(start)), picker.clean)
        notes += picker.notes()
        if not (reading.exact_spellings or grid.is_bare):
            columns = with_items_merged(columns, notes)
        notes += item_notes(columns)
    return Dataset(name, columns, len(columns[0].codes), replace(reading, notes=tuple(notes)))


def _table_columns(body: Body, start: int, notes: list[Message]) -> tuple[Column, ...]:
    if not body.has_header:
        notes.append(Message("data.note.headless", line=start))
    is_ticked = all(are_ticks(name, body.columns[p]) for p, name in enumerate(body.headings))
    columns = read_table(body.headings, body.grid.rows_from(start, with_empty=is_ticked), notes)
    if not columns:
        raise InputError("data.empty")
    names = {column.name for column in columns}
    if all(map(is_number, names)) or any(not names.isdisjoint(c.labels) for c in columns):
        notes.append(Message("data.note.maybe_data", line=body.first.line))
    notes.extend(absence_notes(columns))
    return columns
