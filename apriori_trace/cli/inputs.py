"""From the command's flags to the data and the run, with notes and progress on standard error."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from typing import TYPE_CHECKING

from apriori_trace.data.choices import Choices
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.load import read
from apriori_trace.data.wording import shown
from apriori_trace.mining.edition import Edition
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import Options, check, edition_for
from apriori_trace.mining.run import AprioriRun
from apriori_trace.text import Message, Text, say
from apriori_trace.weka.flags import parse_words, with_keywords

if TYPE_CHECKING:
    from apriori_trace.data.repairs.changes import Repair

CLEAR_LINE = "\x1b[K"


def tell(text: Text, arguments: Namespace) -> None:
    print(say(text, arguments.lang), file=sys.stderr)


@contextmanager
def status_line(arguments: Namespace) -> Iterator[Callable[[Text], None]]:
    """A line that is written over, on a terminal only, and is gone when the work is done."""
    is_watched = sys.stderr.isatty()

    def show(text: Text) -> None:
        if is_watched:
            print(say(text, arguments.lang), end=f"{CLEAR_LINE}\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


def choices_of(arguments: Namespace) -> Choices:
    given = {field.name: getattr(arguments, field.name) for field in fields(Choices)}
    return replace(Choices(**given), basket=tuple(arguments.basket))


def as_read(arguments: Namespace) -> Dataset:
    with status_line(arguments) as show:
        return read(
            arguments.file,
            choices_of(arguments),
            lambda share: show(Message("cli.reading", percent=int(share * 100))),
        )


def repaired(data: Dataset, arguments: Namespace) -> Dataset:
    """The reading's notes are told after the repairs, since one may have settled a note."""
    done: list[Message] = []
    try:
        for repair in repairs_of(arguments, data) if arguments.repairs else ():
            weka_filter = repair.weka_filter(data)
            data = repair.apply(data)
            key = "cli.repaired" if weka_filter else "cli.repaired_only_here"
            done.append(Message(key, repair=repair.describe(), filter=weka_filter))
    finally:
        for note in (*(data.reading.notes if data.reading else ()), *done, *_stated(data)):
            tell(note, arguments)
    return data


def _stated(data: Dataset) -> Iterator[Message]:
    """The thresholds of a question are named with their flags, and are not applied."""
    if data.reading and (stated := data.reading.stated):
        words = list(dict.fromkeys(shown(it.words) for it in stated))
        flags = " ".join(it.as_flag(data.row_count) for it in stated)
        yield Message("cli.stated", words=words, flags=f"--edition textbook {flags}")


def repairs_of(arguments: Namespace, data: Dataset) -> Iterator[Repair]:
    from apriori_trace.data.repairs.changes import Repair

    known = {column.name for column in data.columns}
    kept = tuple(name for kind, names in arguments.repairs if kind == "keep" for name in names)
    for kind, names in arguments.repairs:
        if kind != "discretize" or not names:
            yield Repair(kind, kept if kind == "keep" else tuple(names))
            continue
        for word in names:
            name, colon, bins = word.rpartition(":")
            has_bins = colon and bins.isdecimal() and word not in known
            columns = (name,) if name else ()
            yield Repair(kind, columns, int(bins)) if has_bins else Repair(kind, (word,))


def options_of(arguments: Namespace) -> tuple[Options, Edition]:
    options = with_keywords(parse_words(arguments.weka), {"min_count": arguments.min_count})
    edition = edition_for(options, arguments.edition)
    check(options, edition)
    return options, edition


def run_of(arguments: Namespace) -> AprioriRun:
    options, edition = options_of(arguments)
    data = repaired(as_read(arguments), arguments)
    with status_line(arguments) as show:
        return build_associations(data, options, edition, lambda budget: show(budget.progress()))
