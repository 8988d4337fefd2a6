"""Is a rule any good? Its 2×2 table, which can be typed over, and its measures."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from apriori_trace.data.typed_numbers import without_separators
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.marks import arithmetic, names
from apriori_trace.marks.tables import NUMBER, share_bar
from apriori_trace.mining.rules import Counts
from apriori_trace.mining.run import Run
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Cell, Field, Fold, Heading, Panel, Row, Table
from apriori_trace.view.links import Fields
from apriori_trace.view.marks import Role, lit_if
from apriori_trace.why.measures import MEASURES, NULL_INVARIANT, measures_of

CELLS = "both", "left", "right", "neither"  # Which of the rule's sides the rows have
SHARED_WITH_WEKA = [name for name in MEASURES if name not in NULL_INVARIANT]


def cells_of(counts: Counts) -> tuple[int, int, int, int]:
    p, q, b, n = counts
    return b, p - b, q - b, n - p - q + b


def typed_over(counts: Counts, fields: Fields) -> Counts:
    """With the cells that the user has typed in place of the rule's own."""

    def cell(name: str, usual: int) -> int:
        typed = without_separators(fields.get(name, "")) or str(usual)
        if not typed.isdecimal() or len(typed) > 12:
            raise InputError("judge.bad_cell", found=shown(fields[name]))
        return int(typed)

    both, left, right, neither = map(cell, CELLS, cells_of(counts))
    return Counts(both + left, both + right, both, both + left + right + neither)


def two_by_two(counts: Counts, fields: Fields | None) -> Table:
    """With no fields, it cannot be typed over."""
    p, q, _, n = counts

    def cell(name: str, value: int) -> Field | str:
        if fields is None:
            return f"{value:,}"
        label = Message(f"judge.cell.{name}")
        return Field(name, label, "short", fields.get(name, str(value)), hint=str(value))

    both, left, right, neither = map(cell, CELLS, cells_of(counts))
    words = "judge.with_right", "judge.without", "judge.all"
    rows = [
        Row([Message("judge.with_left"), both, left, f"{p:,}"]),
        Row([Message("judge.without"), right, neither, f"{n - p:,}"]),
        Row([Message("judge.all"), f"{q:,}", f"{n - q:,}", f"{n:,}"], Role.MUTED),
    ]
    title = Message("judge.table" if fields is None else "judge.table_to_type")
    return Table(title, [Heading(), *(Heading(Message(word), "number") for word in words)], rows)


def shares(counts: Counts) -> Table:
    """Lift compares these two."""
    p, q, b, n = counts
    rows = share_bar("judge.inside", b, p) + share_bar("judge.overall", q, n)
    return Table("", [Heading()], rows, part="lead")


def _value(run: Run, name: str, value: float) -> Text:
    return names.score(run, name, value, names.decimals_for(value, usual=3))


def measure_table(run: Run, counts: Counts, chosen: Iterable[str], lit: str = "") -> Table:
    adds_one, rows = run.setup.edition.conviction_adds_one, []
    values, without_one = measures_of(counts, adds_one), "textbook_conviction"

    def row(label: Text, name: str, formula: str, value: float) -> Row:
        working = Cell(arithmetic.formula(formula, counts), Role.MUTED)
        cells = label, working, _value(run, name, value)
        return Row(cells, lit_if(name == lit), is_focus=name == lit)

    for name in chosen:
        formula = without_one if name == "conviction" and not adds_one else name
        rows.append(row(names.metric(name), name, formula, values[name]))
        if name == "conviction" and adds_one:
            label = Message("judge.no_plus_one")
            rows.append(row(label, without_one, without_one, measures_of(counts)[name]))
    return Table("", [Heading(), Heading(), NUMBER], rows)


def judgement(run: Run, counts: Counts, fields: Fields) -> list[Panel]:
    lit = fields.get("measure", "")
    shared = measure_table(run, counts, SHARED_WITH_WEKA, lit)
    more = measure_table(run, counts, NULL_INVARIANT, lit)
    folded = Fold(Message("judge.more"), [more], is_open=lit in NULL_INVARIANT)
    return [two_by_two(counts, fields), replace(shared, title=Message("judge.measures")), folded]


def comparison(run: Run, tables: Sequence[Counts], chosen: Iterable[str]) -> Table:
    """The measures of several 2×2 tables, side by side."""
    columns = [measures_of(counts) for counts in tables]
    rows = [
        Row([names.metric(name), *(_value(run, name, column[name]) for column in columns)])
        for name in chosen
    ]
    headings = [
        Heading(Message("judge.neither", n=f"{cells_of(it)[3]:,}"), "number") for it in tables
    ]
    return Table("", [Heading(), *headings], rows, part="lead", is_focus=True)


def in_words(run: Run, counts: Counts) -> list[Message]:
    """What an exercise asks for, and what the lift makes of it."""
    p, _, b, n = counts
    measures = measures_of(counts)
    if not p:
        return [Message("judge.no_premise")]
    support = names.measure_in_percent(run, "support", measures["support"])
    confidence = names.measure_in_percent(run, "confidence", measures["confidence"])
    said = [Message("judge.numbers", b=b, p=p, n=n, support=support, confidence=confidence)]
    if not math.isnan(measures["lift"]):
        gain = b * n - p * counts.consequent  # In whole numbers, a lift of 1 is exact.
        key = "judge.helps" if gain > 0 else "judge.hinders" if gain else "judge.independent"
        said.append(Message(key, lift=_value(run, "lift", measures["lift"])))
    return said
