"""Making columns: from cells, and from other columns."""

import math
import re
from array import array
from collections.abc import Iterable, Sequence
from decimal import Decimal

from apriori_trace.data.codes import MISSING, SparseCodes, code_type
from apriori_trace.data.dataset import Column, Kind

MISSING_CELLS = ("", "?")

# Stricter than float(), which also takes "nan", "1_000" and the digits of other scripts.
NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")


def is_number(text: str) -> bool:
    return len(text) < 400 and bool(NUMBER.fullmatch(text)) and math.isfinite(float(text))


def number_in(text: str) -> float:
    """Whole numbers are read exactly, so that two long ids never round to the same value."""
    if text.lstrip("+-").isdigit():
        return int(text)
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _spelled(value: float) -> str:
    """0.00001 rather than Python's 1e-05."""
    text = str(value)
    return str(Decimal(text)) if "e" in text else text


def from_cells(name: str, cells: Sequence[str], known: Iterable[str] = ()) -> Column:
    """A column with the known labels, and then the others in order of first appearance."""
    code_of = {label: code for code, label in enumerate(known)}
    for cell in dict.fromkeys(cells):
        if cell not in MISSING_CELLS:
            code_of.setdefault(cell, len(code_of))
    labels = tuple(code_of)
    code_of = {"?": MISSING, **code_of, "": MISSING}
    return Column(name, labels, array(code_type(len(labels)), map(code_of.__getitem__, cells)))


def item_column(name: str, rows: Iterable[int], row_count: int) -> Column:
    return Column(name, ("t",), SparseCodes(rows, row_count))


def relabel(
    column: Column, renamed: Sequence[str | None], labels: Iterable[str], kind: Kind = "nominal"
) -> Column:
    """Give each old label its new name, which is one of `labels`, or None for missing."""
    code_of = {label: code for code, label in enumerate(dict.fromkeys(labels))}
    new_codes = [MISSING if label is None else code_of[label] for label in renamed]
    typecode = code_type(len(code_of))
    if isinstance(column.codes, array) and typecode == column.codes.typecode == "b":
        table = array("b", new_codes + [MISSING] * (256 - len(new_codes))).tobytes()
        codes = array("b", column.codes.tobytes().translate(table))
    else:
        codes = array(typecode, map([*new_codes, MISSING].__getitem__, column.codes))
    return Column(column.name, tuple(code_of), codes, kind)


def in_rising_order(column: Column, numbers: Sequence[str], kind: Kind) -> Column:
    """A column with these numbers for its labels. Equal ones keep the order that they had."""
    return relabel(column, numbers, sorted(numbers, key=number_in), kind)


def by_value(column: Column) -> Column:
    """A column that is declared numeric, where 2, 2.0 and 02 are one number."""
    return in_rising_order(column, [_spelled(number_in(it)) for it in column.labels], "numeric")
