"""The lines that are the data, written as in `3-8,10`. They count from 1, as in an editor."""

import re
import unicodedata
from collections.abc import Iterable

from apriori_trace.data.limits import MAX_LINES
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError

SPAN = re.compile(r"(\d{1,7})(?:([-–])(\d{1,7})?)?")


def spans_in(lines: str) -> list[range]:
    """The spans in order, with those that touch joined. `3-` goes on to the end.

    >>> spans_in("10, 3-5, 6-8")
    [range(3, 9), range(10, 11)]
    """
    spans: list[range] = []
    for span in sorted(map(_span, unicodedata.normalize("NFKC", lines).split(",")), key=_start):
        if spans and span.start <= spans[-1].stop:
            span = range(spans[-1].start, max(spans.pop().stop, span.stop))
        spans.append(span)
    return spans


def _span(text: str) -> range:
    found = SPAN.fullmatch(text.replace(" ", ""))
    first = int(found[1]) if found else 0
    last = int(found[3] or MAX_LINES) if found and found[2] else first
    if not 0 < first <= last:
        raise InputError("data.option.lines", found=shown(text))
    return range(first, last + 1)


def _start(span: range) -> int:
    return span.start


def written(spans: Iterable[range]) -> str:
    """
    >>> written([range(3, 9), range(10, 11)])
    '3-8,10'
    """
    return ",".join(f"{it[0]}-{it[-1]}" if it[1:] else str(it[0]) for it in spans if it)


def including(lines: str, span: range) -> str:
    return written(spans_in(f"{lines},{written([span])}".lstrip(",")))


def excluding(lines: str, span: range) -> str:
    """
    >>> excluding("3-8,10", range(5, 7))
    '3-4,7-8,10'
    """
    return written(
        part
        for it in (spans_in(lines) if lines else [])
        for part in (
            range(it.start, min(it.stop, span.start)),
            range(max(it.start, span.stop), it.stop),
        )
    )


def check_within(lines: str, count: int) -> None:
    if (first := spans_in(lines)[-1].start) > count:
        raise InputError("data.option.no_such_line", line=first, n=count)


def only(text: str, lines: str) -> str:
    r"""The text with its other lines emptied, so that each line keeps its number.

    >>> only("a\nb\nc\nd", "2,4")
    '\nb\n\nd'
    """
    check_within(lines, text.count("\n") + (not text.endswith("\n")))
    parts, offset, number = [], 0, 1
    for span in spans_in(lines):
        start = _after(text, offset, span.start - number)
        offset = _after(text, start, len(span))
        parts += ["\n" * (span.start - number), text[start:offset]]
        number = span.stop
    return "".join(filter(None, parts))


def _after(text: str, offset: int, count: int) -> int:
    """The offset in the text that is so many lines further on."""
    found = re.compile(rf"(?:[^\n]*+\n){{{count}}}+").match(text, offset)
    return found.end() if found else len(text)
