"""Which data Apriori can mine."""

from collections.abc import Sequence

from apriori_trace.data import limits
from apriori_trace.data.dataset import Column, Dataset
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message


def check_minable(data: Dataset, columns: Sequence[int]) -> None:
    """Refuse what Apriori cannot take, before any bitset is built."""
    if not data.row_count:
        raise InputError("data.no_rows")
    chosen = [data.columns[index] for index in columns]
    _check_nominal(chosen)
    _check_labels(chosen)


def _check_nominal(columns: Sequence[Column]) -> None:
    others = [column for column in columns if column.kind != "nominal"]
    if others:
        named = [Message(f"data.kind.{c.kind}", name=shown(c.name)) for c in others]
        fix = "numeric" if any(column.kind == "numeric" for column in others) else "text"
        raise InputError(
            "data.not_nominal", columns=some(named), n=len(others), fix=Message(f"data.fix.{fix}")
        )


def _check_labels(columns: Sequence[Column]) -> None:
    total = sum(len(column.labels) for column in columns)
    if total > limits.MAX_LABELS:
        biggest = max(columns, key=lambda column: len(column.labels))
        raise InputError(
            "data.limit.labels",
            total=f"{total:,}",
            limit=f"{limits.MAX_LABELS:,}",
            column=shown(biggest.name),
            count=f"{len(biggest.labels):,}",
        )
