"""Which data is the user's own, and so belongs in their browser's list."""

from apriori_trace.pages.request import Request
from apriori_trace.state.settings import is_exercise
from apriori_trace.state.uploads import COMMON
from apriori_trace.text import Message, say
from apriori_trace.view.slide import OwnData


def is_own(request: Request) -> bool:
    source, uploads = request.settings.source, request.uploads
    if source.file and source.sum not in COMMON.files:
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
    size = Message("own.size", rows=f"{data.row_count:,}", n=data.row_count) if data else ""
    return {
        "name": request.data_name,
        "size": say(size, request.lang),
        "link": request.uploads.linked(source).query,
        "sum": source.sum if source.sum not in COMMON.files else "",
    }
