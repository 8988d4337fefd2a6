"""What each command does. Each imports what only it needs, so that `mine` starts quickly."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from apriori_trace.cli.arguments import REPAIRS
from apriori_trace.cli.inputs import (
    as_read,
    choices_of,
    options_of,
    repaired,
    repairs_of,
    run_of,
    status_line,
    tell,
)
from apriori_trace.errors import InputError
from apriori_trace.mining.run import Run
from apriori_trace.shell import command_line, quoted
from apriori_trace.text import CONTROLS, Message, Text, Voice
from apriori_trace.weka.data_file import arff_name, file_weka_reads
from apriori_trace.weka.flags import same_rules, weka_command
from apriori_trace.weka.report import command_output


def mine(arguments: Namespace) -> None:
    run = run_of(arguments)
    voice = Voice(arguments.lang, run.setup.edition.words)
    remarks: list[Text] = []
    if run.setup.edition.prints_report:
        print(command_output(run), end="", flush=True)
    else:
        from apriori_trace.stages.algorithms import root_of

        lines = root_of(run).report.text(arguments.lang).splitlines()
        print("\n".join(line.translate(CONTROLS) for line in lines), flush=True)
        remarks += _in_weka(run, arguments)
    if not run.found.kept:
        from apriori_trace.pages.results.reasons import why_no_rules

        remarks += why_no_rules(run)
    for remark in remarks:
        tell(voice.say(remark).translate(CONTROLS), arguments)


def _in_weka(run: Run, arguments: Namespace) -> list[Text]:
    """How to get the same rules from Weka. Each command has a line of its own, to be copied."""
    data = run.setup.data
    if not arguments.repairs and (file := file_weka_reads(arguments.file, data)):
        return [same_rules(run), weka_command(run, file)]
    parts = ["apriori-trace convert -t", quoted(arguments.file), choices_of(arguments).as_flags()]
    parts += [command_line([REPAIRS[kind][0], *names]) for kind, names in arguments.repairs]
    convert = " ".join([*filter(None, parts), "-o", arff_name(data)])
    return [Message("cli.convert_first"), convert, same_rules(run), weka_command(run)]


def steps(arguments: Namespace) -> None:
    import json

    from apriori_trace.render.terminal import frame_json, frame_text
    from apriori_trace.stages.algorithms import root_of
    from apriori_trace.trace.navigation import grain_named, step_at, walk

    run = run_of(arguments)
    top = step_at(root_of(run), arguments.at) if arguments.at else None
    grain = grain_named(arguments.grain or "stage")
    for step in [top] if top and not arguments.grain else walk(top or root_of(run), grain):
        shown = step.address, step.frame(), Voice(arguments.lang, run.setup.edition.words)
        if arguments.json:
            variables = step.root.program.summary(step)
            print(json.dumps(frame_json(*shown, variables), ensure_ascii=False))
        else:
            print(frame_text(*shown))


def export(arguments: Namespace) -> None:
    from apriori_trace.handouts.export import export_run, export_tour
    from apriori_trace.trace.navigation import grain_named

    is_usual = (arguments.edition or "3.8", arguments.grain) == ("3.8", "stage")
    describes_run = arguments.weka or arguments.repairs or arguments.min_count or not is_usual
    if bool(arguments.tour) == bool(arguments.file) or (arguments.tour and describes_run):
        raise InputError("cli.file_or_tour")
    if arguments.tour:
        _write(arguments, export_tour(arguments.tour, arguments.lang))
    else:
        run, grain = run_of(arguments), grain_named(arguments.grain)
        with status_line(arguments) as show:
            page = export_run(run, grain, arguments.lang, lambda message, _: show(message))
        _write(arguments, page)


def worksheet(arguments: Namespace) -> None:
    from apriori_trace.cli.output import are_one_file, write_file
    from apriori_trace.handouts.worksheet import numbered, of_run, worksheet

    describes_run = arguments.weka or arguments.repairs or arguments.min_count or arguments.edition
    if (arguments.seed, arguments.size) != (1, "usual") if arguments.file else describes_run:
        raise InputError("cli.sheet_of_what")
    if arguments.key and are_one_file(arguments.key, arguments.output):
        raise InputError("cli.key_is_sheet")
    if arguments.file:
        arguments.edition = arguments.edition or "textbook"
        versions = of_run(run_of(arguments), arguments.versions)
    else:
        versions = numbered(arguments.seed, arguments.versions, arguments.size)
    if arguments.key:
        write_file(arguments.key, worksheet(versions, arguments.lang, "keys"), arguments.file)
    _write(arguments, worksheet(versions, arguments.lang, "sheets" if arguments.key else "both"))


def site(arguments: Namespace) -> None:
    from apriori_trace.handouts.site.folder import site_files, write_site

    archive = Path(arguments.pyodide) if arguments.pyodide else None
    folder = Path(arguments.output).expanduser()
    write_site(folder, site_files(archive))
    tell(Message("site.written", name=arguments.output, quoted=quoted(str(folder))), arguments)


def convert(arguments: Namespace) -> None:
    from apriori_trace.data.formats.write import to_arff

    _write(arguments, to_arff(repaired(as_read(arguments), arguments)))


def app(arguments: Namespace) -> None:
    from dataclasses import replace

    from apriori_trace.data.load import BUNDLED, name_of
    from apriori_trace.state.settings import Settings, Source
    from apriori_trace.state.uploads import COMMON
    from apriori_trace.ui.launch import launch

    options, edition = options_of(arguments)
    arguments.file = arguments.file or Source.data
    data = as_read(arguments)  # A file that cannot be read is refused here, not in the browser.
    repaired(data, arguments)
    source = Source(arguments.file)
    if arguments.file not in BUNDLED:
        path = Path(arguments.file).expanduser()
        source = COMMON.add(name_of(path), path.read_bytes()).as_read_in(data)
        COMMON.keep(source, data)
    start = Settings(replace(source, repairs=tuple(repairs_of(arguments, data))), options, edition)
    launch(start, arguments.port, not arguments.no_browser, arguments.classroom, arguments.lang)


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    command.__name__: command for command in (app, mine, steps, export, worksheet, site, convert)
}


def _write(arguments: Namespace, text: str) -> None:
    from apriori_trace.cli.output import write_file

    write_file(arguments.output, text, source=arguments.file)
