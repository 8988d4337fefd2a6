"""How rows of cells are read: as a table, or as baskets in one of three layouts.

1. What starts every line in the same way is decoration, and no item (../decoration.py).
2. A title stands apart from the data below it (title.py).
3. A first line whose cells never come back is a header (first_line.py).
4. The headings and the cells say which readings are possible (readings.py, roles.py, ids.py),
   within what the user has chosen (chosen.py).
5. A reading as baskets is checked against its own result (faults.py).
6. If one reading is left, it is taken. If several are, the user is asked (offers.py).
"""

from dataclasses import replace

from apriori_trace.data import limits
from apriori_trace.data.baskets import item_columns, item_notes
from apriori_trace.data.choices import Choices, Reading
from apriori_trace.data.columns import is_number
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.layouts import offers
from apriori_trace.data.layouts.body import Body
from apriori_trace.data.layouts.chosen import readings_within
from apriori_trace.data.layouts.faults import fault_of
from apriori_trace.data.layouts.first_line import judge_first_line
from apriori_trace.data.layouts.picker import Picker
from apriori_trace.data.layouts.readings import possible_readings
from apriori_trace.data.layouts.title import body_for, has_units, without_title
from apriori_trace.data.records import MOST_TITLE_LINES, Grid
from apriori_trace.data.table import read_table
from apriori_trace.data.traits import absence_notes
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message


def arrange(grid: Grid, name: str, reading: Reading) -> Dataset:
    """`reading` holds what the user chose, and what is known of the file so far."""
    return build(grid, name, choose(grid, reading))


def choose(grid: Grid, asked: Reading) -> Reading:
    """Settle the layout, the header and the columns, where the user has not."""
    if not grid.sample:
        raise InputError("data.empty")
    records = without_title(grid, asked)
    if asked.layout in (None, "table") and len({len(record.cells) for record in records}) == 1:
        limits.check_columns(min(record.width for record in records))
    first_line = judge_first_line(grid, records, asked)
    bodies = [Body(grid, records, has_header) for has_header in first_line.may_be_header]
    if asked.layout or asked.columns_named:
        left = readings_within(bodies[0], asked)
    else:
        left = _without_faults(
            grid, [r for body in bodies for r in possible_readings(body, asked.header is not None)]
        )
    if len(left) > 1:
        raise offers.UnclearLayoutError(grid, left, first_line.doubt)
    return replace(asked.arranged_as(left[0]), first_cells=records[0].cells)


def _without_faults(grid: Grid, readings: list[Choices]) -> list[Choices]:
    faults = {reading: fault_of(grid, reading) for reading in readings}
    sound = [reading for reading in readings if not faults[reading]]
    if not sound:
        raise offers.refusal_for(grid, faults[readings[0]], readings[0])
    # Dropping a first cell that only may be an id would hide the fault, and lose an item.
    has_hidden_fault = len(sound) == 1 < len(readings) and sound[0].layout == "list"
    return readings if has_hidden_fault and not sound[0].header else sound


def build(grid: Grid, name: str, reading: Reading) -> Dataset:
    """Read every row, by a reading that `choose` has settled."""
    body, notes = body_for(grid, reading), list(reading.notes)
    if title := [line for line in grid.sample[:MOST_TITLE_LINES] if line.line < body.first.line]:
        text = shown(" ".join(title[0].filled))
        notes.append(Message("data.note.title", n=len(title), text=text))
    if reading.layout == "table":
        columns = _table_columns(body, notes)
    else:
        picker = Picker(body, reading)
        start = _first_row(body, notes) if reading.layout == "long" else body.start
        columns = item_columns(picker.parts(grid.rows_from(start)), picker.clean)
        notes += [*picker.notes(), *item_notes(columns)]
    return Dataset(name, columns, len(columns[0].codes), replace(reading, notes=tuple(notes)))


def _first_row(body: Body, notes: list[Message]) -> int:
    """Its line, below any row of units."""
    if not body.has_header or not has_units(body):
        return body.start
    notes.append(Message("data.note.units", line=body.rows[0].line))
    return body.rows[0].line + 1


def _table_columns(body: Body, notes: list[Message]) -> tuple[Column, ...]:
    if not body.has_header:
        notes.append(Message("data.note.headless", line=body.start))
    columns = read_table(body.headings, body.grid.rows_from(_first_row(body, notes)), notes)
    if not columns:
        raise InputError("data.empty")
    names = {column.name for column in columns}
    if all(map(is_number, names)) or any(not names.isdisjoint(c.labels) for c in columns):
        notes.append(Message("data.note.maybe_data", line=body.first.line))
    notes.extend(absence_notes(columns))
    return columns
