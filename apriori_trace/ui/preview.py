"""How the data was read: its size, its first rows, and each column's labels and gaps."""

from apriori_trace.data.codes import MISSING
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.pages.parts.look import Look
from apriori_trace.text import Message, Name
from apriori_trace.ui.tab import Tab
from apriori_trace.view.frame import Cell, Heading, Row, Table
from apriori_trace.view.marks import Role

ROWS = 30
COLUMNS = 30


def preview(session: Tab, data: Dataset) -> None:
    summary = Message(
        "app.summary_baskets" if data.is_baskets else "app.summary",
        name=Name(data.name),
        rows=f"{data.row_count:,}",
        columns=f"{len(data.columns):,}",
        labels=f"{sum(len(c.labels) for c in data.columns if c.kind == 'nominal'):,}",
        missing=f"{sum(column.missing_count for column in data.columns):,}",
    )
    session.write(summary)
    for note in data.reading.notes if data.reading else ():
        session.write(note, "note")
    table = _baskets(data) if data.is_baskets else _table(data)
    session.show("preview.html", table=table)


def _baskets(data: Dataset) -> Table:
    rows = [
        Row([str(row + 1), ", ".join(data.columns[a].name for a in data.filled_in(row))])
        for row in range(min(ROWS, data.row_count))
    ]
    headings = [Heading("#"), Heading(Message("tables.items"))]
    return Table("", headings, rows, _rest(data))


def _table(data: Dataset) -> Table:
    columns = data.columns[:COLUMNS]
    rows = [Row([_about(column) for column in columns], Role.MUTED)]
    rows += [
        Row([_cell(column, row) for column in columns]) for row in range(min(ROWS, data.row_count))
    ]
    folds = _rest(data)
    if hidden := len(data.columns) - len(columns):
        folds.append(Cell(Message("app.more_columns", n=hidden)))
    return Table("", [Heading(column.name) for column in columns], rows, folds)


def _rest(data: Dataset) -> list[Cell]:
    return Look().window("", data.row_count, size=ROWS).folds


def _about(column: Column) -> Message:
    kind = Message(f"app.kind.{column.kind}", n=len(column.labels))
    return (
        Message("app.with_gaps", kind=kind, n=column.missing_count)
        if column.missing_count
        else kind
    )


def _cell(column: Column, row: int) -> Cell:
    code = column.codes[row]
    return Cell("?", Role.MUTED) if code == MISSING else Cell(column.labels[code][:60])
