"""Results: the views of a finished run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.pages.view import Query, Request, View, caption_of, run_menu
from apriori_trace.results import cost, evidence, lists, report, why
from apriori_trace.scenes.frame import Cell, Frame, Role, place, to_results
from apriori_trace.scenes.screen import Screen
from apriori_trace.text import Message

TABS = "report", "rules", "itemsets", "why", "lattice", "cost"
FIELDS = "line", "field", "rank", "sort", "has", "row", "q"


def page(request: Request, query: Query) -> View:
    def settings_with(options: Options) -> str:
        return replace(request.settings, options=options).query

    views: dict[str, Callable[[Run, Query], Frame]] = {
        "report": report.report,
        "rules": lists.rules,
        "rule": evidence.one_rule,
        "itemsets": lists.itemsets,
        "why": partial(why.why, settings_with=settings_with),
        "lattice": why.lattice_view,
        "cost": cost.cost,
    }
    run, name = request.run(), query["view"] if query.get("view") in views else "report"
    tab = "rules" if name == "rule" else name
    tabs = [
        Cell(Message(f"results.tab.{t}"), Role.CURRENT if t == tab else Role.PLAIN, to_results(t))
        for t in TABS
    ]
    return View(
        "results",
        place(page="results", view=name, **{field: query.get(field) for field in FIELDS}),
        Screen(views[name](run, query), neighbours=tabs),
        caption_of(run),
        menu=run_menu(),
        back=Message("results.back"),
        place_after_change=to_results(tab, q=query.get("q")).place,
    )
