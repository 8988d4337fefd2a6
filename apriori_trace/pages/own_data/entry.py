"""Which data is the user's own, and so belongs in their browser's list."""

from apriori_trace.data.dataset import Dataset
from apriori_trace.pages.request import Request
from apriori_trace.state.settings import is_exercise
from apriori_trace.state.uploads import COMMON
from apriori_trace.text import shortened
from apriori_trace.view.slide import OwnData

FIRST_VALUES, LONGEST_VALUE = 3, 12


def is_own(request: Request) -> bool:
    source, uploads = request.settings.source, request.uploads
    if source.file and source.digest not in COMMON.files:
        return uploads.has(source)
    if not source.rows and not source.repairs:
        return False
    data = uploads.data(source)
    return data is not None and not is_exercise(data)


def own_data_of(request: Request) -> OwnData | None:
    if not is_own(request):
        return None
    source = request.settings.source
    data = request.uploads.data(source)
    return {
        "name": request.data_name,
        "rows": data.row_count if data else 0,
        "first": _first_row(data) if data and data.row_count else "",
        "link": request.uploads.linked(source).query,
        "digest": source.digest if source.digest not in COMMON.files else "",
    }


def _first_row(data: Dataset) -> str:
    """It tells one paste from another better than a number does."""
    columns = [data.columns[attribute] for attribute in data.filled_in(0)[:FIRST_VALUES]]
    values = [it.name if it.is_basket_item else it.labels[it.codes[0]] for it in columns]
    return ", ".join(shortened(value, LONGEST_VALUE) for value in values) + "…"
