"""What the browser is asked to keep, so that a reload or a restart loses nothing."""

from apriori_trace.data.dataset import Dataset
from apriori_trace.pages.request import Request
from apriori_trace.state.settings import Source, is_exercise
from apriori_trace.state.uploads import COMMON
from apriori_trace.text import LANGUAGES, Message, Name, clipped, say
from apriori_trace.view.screen import Keepsake

EDITED = "-edited"
PASTED = {say(Message("own.pasted"), lang) for lang in LANGUAGES}


def is_pasted(source: Source) -> bool:
    return source.file in PASTED


def is_own(source: Source) -> bool:
    return bool(source.rows) or (bool(source.file) and source.sum not in COMMON.files)


def keepsake(request: Request, source: Source) -> Keepsake | None:
    """Each edit in the grid replaces the one before, and so does a new reading of a file."""
    if not is_own(source) or is_exercise(data := request.uploads.open(source)):
        return None
    is_edited = data.name.removesuffix(".arff").endswith(EDITED)
    return {
        "id": data.name if is_edited else source.sum or source.rows,
        "label": clipped(say(_label(data), request.lang)),
        "source": source.query,
        "sum": source.sum,
    }


def _label(data: Dataset) -> Message:
    return Message(
        "own.label", name=Name(data.name[:60]), rows=f"{data.row_count:,}", n=data.row_count
    )
