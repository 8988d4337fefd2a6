"""What the app's download buttons give."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from apriori_trace.data.formats.write import spreadsheet_csv, to_arff
from apriori_trace.data.wording import stem
from apriori_trace.errors import InputError
from apriori_trace.handouts.export import export_run, export_tour
from apriori_trace.handouts.worksheet import answer_sheet, numbered, of_run, worksheet
from apriori_trace.pages.editor import cells_of
from apriori_trace.pages.inside.listing import download
from apriori_trace.pages.practice.generator import exercise_number
from apriori_trace.pages.practice.record import read_tries
from apriori_trace.pages.request import Request
from apriori_trace.pages.results import records, tables
from apriori_trace.pages.results.sorting import Arrangement
from apriori_trace.stages.algorithms import root_of
from apriori_trace.view.links import Fields, whole_number
from apriori_trace.view.screen import Grain
from apriori_trace.weka.data_file import arff_name


class File(NamedTuple):
    name: str
    content: bytes


def file_for(request: Request, fields: Fields, grain: Grain) -> File:
    what, lang = fields.get("what"), request.lang
    if what == "worksheet":
        return _worksheet(request, fields)
    if what == "export" and "tour" in fields:
        return File(f"{fields['tour']}.html", export_tour(fields["tour"], lang).encode())
    source, uploads = request.settings.source, request.uploads
    if what == "original":
        return File(source.file, uploads.content(source))
    if what == "cells":
        return File("cells.json", cells_of(uploads.open(source)).encode())
    if what == "data":
        data = uploads.open(source)
        return File(arff_name(data), to_arff(data).encode())
    run = request.run()
    name, how = stem(run.setup.data.name), Arrangement.asked(what or "", fields)
    match what:
        case "report":
            return File(f"{name}-report.txt", root_of(run).report.text(lang).encode())
        case "code":
            program = root_of(run).program
            return File(program.file, download(program, lang).encode())
        case "answers":
            tries = read_tries(request.tries, run)
            return File(f"{name}-answers.html", answer_sheet(run, tries, lang).encode())
        case "export":
            return File(f"{name}.html", export_run(run, grain, lang, request.on_progress).encode())
        case "rules":
            rules = records.rule_records(run, tables.arranged_rules(run, how))
            return _csv(f"{name}-rules.csv", records.RULE_FIELDS, rules)
        case "itemsets":
            itemsets = records.itemset_records(run, tables.arranged_itemsets(run, how))
            return _csv(f"{name}-itemsets.csv", records.ITEMSET_FIELDS, itemsets)
    raise InputError("app.bad_request")


def _worksheet(request: Request, fields: Fields) -> File:
    wanted = whole_number(fields, "versions") if "versions" in fields else 1
    if fields.get("of") == "run":
        run = request.run()
        name, versions = stem(run.setup.data.name), of_run(run, wanted)
    else:
        seed, size = exercise_number(fields.get("seed", "")), fields.get("size", "usual")
        name, versions = str(seed), numbered(seed, wanted, size)
    part = fields.get("part", "both")
    title = f"{'key' if part == 'keys' else 'worksheet'}-{name}.html"
    return File(title, worksheet(versions, request.lang, part).encode())


def _csv(name: str, header: Sequence[str], rows: Iterable[records.Record]) -> File:
    return File(name, spreadsheet_csv(chain([header], rows)))
