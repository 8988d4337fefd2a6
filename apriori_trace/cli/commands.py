"""What each command does. Each imports what only it needs, so that `mine` starts quickly."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.load import BUNDLED, load
from apriori_trace.errors import InputError
from apriori_trace.mining.apriori import build_associations
from apriori_trace.mining.budget import Budget
from apriori_trace.mining.edition import edition_named
from apriori_trace.mining.run import Run
from apriori_trace.text import Message, say
from apriori_trace.weka.flags import parse_words
from apriori_trace.weka.report import command_output

if TYPE_CHECKING:
    from apriori_trace.data.repairs import Repair

READING_FLAGS = "layout", "separator", "encoding", "sheet"


def mine(arguments: Namespace) -> None:
    sys.stdout.write(command_output(_run(arguments)))


def steps(arguments: Namespace) -> None:
    import json

    from apriori_trace.render.terminal import frame_json, frame_text
    from apriori_trace.scenes.catalogue import frame_of
    from apriori_trace.trace.navigation import grain_named, step_at, walk
    from apriori_trace.trace.outline import Root

    run = _run(arguments)
    top = step_at(run, arguments.at) if arguments.at else Root(run)
    is_one = arguments.at and not arguments.grain
    for step in [top] if is_one else walk(top, grain_named(arguments.grain or "stage")):
        shown = step.address, frame_of(step), arguments.lang
        print(
            json.dumps(frame_json(*shown), ensure_ascii=False)
            if arguments.json
            else frame_text(*shown)
        )


def export(arguments: Namespace) -> None:
    from apriori_trace.handouts.export import export_run, export_tour
    from apriori_trace.trace.navigation import grain_named

    describes_run = (
        arguments.weka
        or arguments.repairs
        or (arguments.edition, arguments.grain) != ("3.8", "stage")
    )
    if bool(arguments.tour) == bool(arguments.file) or (arguments.tour and describes_run):
        raise InputError("cli.file_or_tour")
    if arguments.tour:
        _write(arguments, export_tour(arguments.tour, arguments.lang))
    else:
        _write(arguments, export_run(_run(arguments), grain_named(arguments.grain), arguments.lang))


def worksheet(arguments: Namespace) -> None:
    from apriori_trace.handouts.worksheet import worksheet

    _write(arguments, worksheet(arguments.seed, arguments.versions, arguments.lang))


def convert(arguments: Namespace) -> None:
    from apriori_trace.data.write import to_arff

    _write(arguments, to_arff(_repaired(arguments)))


def app(arguments: Namespace) -> None:
    from dataclasses import replace

    from apriori_trace.mining.options import check
    from apriori_trace.pages.settings import Settings, Source
    from apriori_trace.pages.shelf import COMMON
    from apriori_trace.ui.launch import launch

    options, edition = parse_words(arguments.weka), edition_named(arguments.edition)
    check(options, edition)
    arguments.file = arguments.file or Source.data
    data = _loaded(arguments)  # A file that cannot be read is refused here, not in the browser.
    source = Source(arguments.file)
    if arguments.file not in BUNDLED:
        path = Path(arguments.file).expanduser()
        reading: dict[str, Any] = {flag: getattr(arguments, flag) or "" for flag in READING_FLAGS}
        source = replace(COMMON.add(path.name, path.read_bytes()), **reading)
    source = replace(source, repairs=tuple(_repairs(arguments, data)))
    COMMON.open(source)
    start = Settings(source, options, edition)
    launch(start, arguments.port, not arguments.no_browser, arguments.classroom, arguments.lang)


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    command.__name__: command for command in (app, mine, steps, export, worksheet, convert)
}


def _loaded(arguments: Namespace) -> Dataset:
    data = load(arguments.file, **{flag: getattr(arguments, flag) for flag in READING_FLAGS})
    for note in data.reading.notes if data.reading else ():
        print(say(note, arguments.lang), file=sys.stderr)
    return data


def _repaired(arguments: Namespace) -> Dataset:
    data = _loaded(arguments)
    for repair in _repairs(arguments, data) if arguments.repairs else ():
        done = Message("cli.repaired", repair=repair.describe(), filter=repair.weka_filter(data))
        data = repair.apply(data)
        print(say(done, arguments.lang), file=sys.stderr)
    return data


def _repairs(arguments: Namespace, data: Dataset) -> Iterator[Repair]:
    from apriori_trace.data.repairs import Repair

    known = {column.name for column in data.columns}
    kept = tuple(name for kind, names in arguments.repairs if kind == "keep" for name in names)
    for kind, names in arguments.repairs:
        if kind != "discretize" or not names:
            yield Repair(kind, kept if kind == "keep" else tuple(names))
            continue
        for word in names:
            name, colon, bins = word.rpartition(":")
            has_bins = colon and bins.isdecimal() and word not in known
            yield (
                Repair(kind, (name,) if name else (), int(bins))
                if has_bins
                else Repair(kind, (word,))
            )


def _run(arguments: Namespace) -> Run:
    def show(budget: Budget) -> None:
        print(say(budget.progress(), arguments.lang), end="\r", file=sys.stderr)

    options, edition = parse_words(arguments.weka), edition_named(arguments.edition)
    is_watched = sys.stderr.isatty()
    try:
        return build_associations(
            _repaired(arguments), options, edition, show if is_watched else None
        )
    finally:
        if is_watched:
            print("\x1b[K", end="", file=sys.stderr, flush=True)


def _write(arguments: Namespace, text: str) -> None:
    path, source = Path(arguments.output), getattr(arguments, "file", None)
    if source and path.resolve() == Path(source).expanduser().resolve():
        raise InputError("cli.same_file", name=arguments.output)
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        raise InputError("cli.cannot_write", name=arguments.output, cause=error.strerror) from None
