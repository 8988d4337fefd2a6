"""The one way to change the settings: the player sends fields with its request.

state/options.py lists those for the options. Those for the data are:

    source             other data, as in a link
    file, digest       a file or a paste that the browser has just sent. A paste has `typed` too.
    text               the digest of a paste's new text
    cells              the rows from the editor
    mended             the same data, with another reading or other repairs

The data page's own fields change the reading and the repairs too.
"""

from dataclasses import replace
from urllib.parse import parse_qsl

from apriori_trace.data import limits
from apriori_trace.pages.editor import edited
from apriori_trace.pages.own_data import reading, repairs
from apriori_trace.pages.own_data.thresholds import for_homework, with_stated
from apriori_trace.pages.request import Request
from apriori_trace.state import released
from apriori_trace.state.options import chosen
from apriori_trace.state.settings import Settings, Source
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import Message, Name
from apriori_trace.view.links import Fields, whole_number


def after_change(request: Request, change: str, place: str) -> tuple[Request, str]:
    """The request with its new settings, and the place to open. A refusal changes nothing."""
    here, old = dict(parse_qsl(place)), request.settings.source
    fields = {**released.change_in(here), **dict(parse_qsl(change, keep_blank_values=True))}
    if not fields:
        return request, place
    if "then" in here and "file" in fields:
        if fields.get("digest") == old.digest:
            return request, here["then"]  # The file that a link asked for is read as the link says.
        if request.missing:
            request = replace(request, notice=Message("own.other_file", name=Name(old.file[:100])))
    request = changed(request, fields)
    # Only the data page can do without a run. Elsewhere, settings that give none are refused.
    if here.get("page") != "data" and request.can_mine:
        request.run()
    return request, place


def changed(request: Request, fields: Fields) -> Request:
    old, uploads = request.settings.source, request.uploads
    source = _source(old, fields, uploads)
    settings = replace(request.settings, source=source)
    if source.file and source != old and "source" not in fields:
        found = reading.found(source, uploads)
        rows = _rows(source, uploads) or len(found.sample)
        earlier = () if "file" in fields else reading.found(old, uploads).stated
        if "file" in fields and (source.typed or found.stated):
            settings = for_homework(settings, rows)
        settings = with_stated(settings, set(found.stated) - set(earlier), rows)
    return request.with_settings(
        chosen(settings, fields, _rows(source, uploads) or limits.MAX_ROWS)
    )


def _rows(source: Source, uploads: Uploads) -> int:
    return data.row_count if (data := uploads.data(source)) else 0


def _source(old: Source, fields: Fields, uploads: Uploads) -> Source:
    limits.check_bytes(whole_number(fields, "megabytes") * 2**20)
    if link := fields.get("source") or fields.get("mended"):
        return Settings.parse(link).source
    if "file" in fields:
        return Source.of_file(fields["file"], fields.get("digest", ""), fields.get("typed", ""))
    if "text" in fields:
        return reading.retyped(old, fields["text"], uploads)
    if "cells" in fields:
        return edited(old, fields["cells"], uploads)
    # A repair that fails is not made. A reading that fails is kept, to be mended by the next.
    if (mended := repairs.repaired(old, fields, uploads)) != old:
        uploads.open(mended)
        return mended
    return reading.reread(old, fields, reading.found(old, uploads)) if old.file else old
