"""Results: the views of a finished run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts.header import caption_of, run_menu
from apriori_trace.pages.request import Request
from apriori_trace.pages.results import cost, enquiry, evidence, origins, sortable
from apriori_trace.text import Message
from apriori_trace.view.frame import Cell, Frame, Role
from apriori_trace.view.links import Fields, place, to_results
from apriori_trace.view.screen import Screen

TABS = "report", "rules", "itemsets", "why", "lattice", "cost"
FIELDS = "line", "field", "rank", "sort", "has", "row", "q"


def page(request: Request, fields: Fields) -> Screen:
    def settings_with(options: Options) -> str:
        return replace(request.settings, options=options).query

    views: dict[str, Callable[[Run, Fields], Frame]] = {
        "report": origins.report,
        "rules": sortable.rules,
        "rule": evidence.one_rule,
        "itemsets": sortable.itemsets,
        "why": partial(enquiry.why, settings_with=settings_with),
        "lattice": enquiry.lattice_view,
        "cost": cost.cost,
    }
    run, name = request.run(), fields["view"] if fields.get("view") in views else "report"
    tab = "rules" if name == "rule" else name
    tabs = [
        Cell(Message(f"results.tab.{t}"), Role.CURRENT if t == tab else Role.PLAIN, to_results(t))
        for t in TABS
    ]
    return Screen(
        "results",
        place(page="results", view=name, **{field: fields.get(field) for field in FIELDS}),
        views[name](run, fields),
        caption_of(run),
        neighbours=tabs,
        is_textbook=run.setup.is_textbook,
        menu=run_menu(),
        back=Message("results.back"),
        place_after_change=to_results(tab, q=fields.get("q")).place,
    )
