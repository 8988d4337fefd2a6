"""Results: the views of a finished run."""

from collections.abc import Callable

from apriori_trace.mining.run import Run
from apriori_trace.pages.parts.dials import sliders
from apriori_trace.pages.parts.header import caption_of, run_menu
from apriori_trace.pages.parts.judging import CELLS
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.request import Request
from apriori_trace.pages.results import cost, enquiry, evidence, origins, sortable
from apriori_trace.pages.results.tried import tried
from apriori_trace.text import Message
from apriori_trace.view.frame import Cell, Frame
from apriori_trace.view.links import Fields, place, to_results
from apriori_trace.view.marks import Role
from apriori_trace.view.screen import Screen

TABS = "report", "rules", "itemsets", "why", "measures", "lattice", "cost"
FIELDS = "line", "field", "rank", "sort", "has", "row", "q", "measure", *CELLS


def page(request: Request, fields: Fields) -> Screen:
    views: dict[str, Callable[[Run, Fields, Look], Frame]] = {
        "report": origins.report,
        "rules": sortable.rules,
        "rule": evidence.one_rule,
        "tried": tried,
        "measures": evidence.own_table,
        "itemsets": sortable.itemsets,
        "why": enquiry.why,
        "lattice": enquiry.lattice_view,
        "cost": cost.cost,
    }
    run, name = request.run(), fields["view"] if fields.get("view") in views else "report"
    tab = "rules" if name in ("rule", "tried") else name
    tabs = [
        Cell(Message(f"results.tab.{t}"), Role.CURRENT if t == tab else Role.PLAIN, to_results(t))
        for t in TABS
    ]
    kept = {field: fields.get(field) for field in FIELDS}
    here = place(page="results", view=name, **kept)
    # What the user has typed goes with them into another run. A rule's cells are that rule's.
    typed = {it: kept[it] for it in ("q", "sort", "has", *(CELLS if name == "measures" else ()))}
    look = Look.at(here, fields)
    return Screen(
        "results",
        look.place,
        views[name](run, fields, look),
        caption_of(run),
        Message("player.page.results"),
        stages=[[each] for each in tabs],
        dials=sliders(run),
        menu=run_menu(),
        is_textbook=run.setup.is_textbook,
        scene=f"{name} {kept['q']} {kept['rank']}",
        section=to_results(name).place,
        offers_way_back=True,
        place_after_change=to_results(tab if name == "rule" else name, **typed).place,
    )
