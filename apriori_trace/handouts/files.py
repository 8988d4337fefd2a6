"""What the app's download buttons give."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from apriori_trace.data.formats.write import spreadsheet_csv, to_arff
from apriori_trace.errors import InputError
from apriori_trace.handouts.export import export_run, export_tour
from apriori_trace.handouts.worksheet import worksheet
from apriori_trace.pages.view import Query, Request
from apriori_trace.practice.generator import exercise_number
from apriori_trace.results import lists, records
from apriori_trace.results.sorting import Arrangement, whole_number
from apriori_trace.scenes import code
from apriori_trace.scenes.source import source_text
from apriori_trace.trace.step import Grain
from apriori_trace.weka.report import report


class File(NamedTuple):
    name: str
    content: bytes


def stem(name: str) -> str:
    """
    >>> stem("weather.nominal"), stem("shop.CSV")
    ('weather.nominal', 'shop')
    """
    base, _, ending = name.rpartition(".")
    return base if ending.lower() in ("arff", "csv", "tsv", "txt", "xlsx") else name


def file_for(request: Request, query: Query, grain: Grain) -> File:
    what, lang = query.get("what"), request.lang
    if what == "worksheet":
        seed, versions = exercise_number(query.get("seed", "")), whole_number(query, "versions")
        return File(f"worksheet-{seed}.html", worksheet(seed, versions, lang).encode())
    if what == "code":
        return File(code.FILE, source_text(code.FILE, lang).encode())
    if what == "export" and "tour" in query:
        return File(f"{query['tour']}.html", export_tour(query["tour"], lang).encode())
    run = request.run()
    name, how = stem(run.setup.data.name), Arrangement.asked(what or "", query)
    match what:
        case "report":
            return File(f"{name}-report.txt", report(run).encode())
        case "data":
            return File(f"{name}.arff", to_arff(run.setup.data).encode())
        case "export":
            return File(f"{name}.html", export_run(run, grain, lang).encode())
        case "rules":
            rules = records.rule_records(run, lists.arranged_rules(run, how))
            return _csv(f"{name}-rules.csv", records.RULE_FIELDS, rules)
        case "itemsets":
            itemsets = records.itemset_records(run, lists.arranged_itemsets(run, how))
            return _csv(f"{name}-itemsets.csv", records.ITEMSET_FIELDS, itemsets)
    raise InputError("app.bad_request")


def _csv(name: str, header: Sequence[str], rows: Iterable[records.Record]) -> File:
    return File(name, spreadsheet_csv(chain([header], rows)))
