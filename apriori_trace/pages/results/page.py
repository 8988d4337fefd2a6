"""Results: the views of a finished run."""

from collections.abc import Callable

from apriori_trace.mining.run import Run
from apriori_trace.pages.header import RUN_MENU, caption_of, sliders
from apriori_trace.pages.request import Request
from apriori_trace.pages.results import lattice, rule, tables, why
from apriori_trace.pages.results.measures import CELLS
from apriori_trace.pages.results.tried import tried
from apriori_trace.stages.algorithms import root_of
from apriori_trace.text import Message
from apriori_trace.view.frame import Cell, Frame
from apriori_trace.view.links import Fields, place, to_results, whole_number
from apriori_trace.view.marks import lit_if
from apriori_trace.view.options import ViewOptions
from apriori_trace.view.screen import Screen

TABS = "report", "rules", "itemsets", "why", "measures", "lattice", "cost"
FIELDS = "line", "field", "rank", "sort", "has", "row", "q", "measure", *CELLS


def _report(run: Run, fields: Fields, view: ViewOptions) -> Frame:
    line, field = whole_number(fields, "line"), fields.get("field", "")
    return root_of(run).report.opened_at(line, field, view)


VIEWS: dict[str, Callable[[Run, Fields, ViewOptions], Frame]] = {
    "report": _report,
    "rules": tables.rules,
    "rule": rule.one_rule,
    "tried": tried,
    "measures": rule.own_table,
    "itemsets": tables.itemsets,
    "why": why.why,
    "lattice": lattice.lattice,
    "cost": lambda run, fields, view: root_of(run).cost(),
}


def page(request: Request, fields: Fields) -> Screen:
    run, name = request.run(), fields["view"] if fields.get("view") in VIEWS else "report"
    tab = "rules" if name in ("rule", "tried") else name
    tabs = [Cell(Message(f"results.tab.{t}"), lit_if(t == tab), to_results(t)) for t in TABS]
    kept = {field: fields.get(field) for field in FIELDS}
    here = place(page="results", view=name, **kept)
    # What the user has typed goes with them into another run. A rule's cells are that rule's.
    typed = {it: kept[it] for it in ("q", "sort", "has", *(CELLS if name == "measures" else ()))}
    view = ViewOptions.at(here, fields)
    return Screen(
        "results",
        view.place,
        VIEWS[name](run, fields, view),
        caption_of(run),
        Message("player.page.results"),
        stages=[[each] for each in tabs],
        dials=sliders(run.setup),
        menu=RUN_MENU,
        words=run.setup.edition.words,
        scene=f"{name} {kept['q']} {kept['rank']}",
        section=to_results(name).place,
        offers_way_back=True,
        place_after_change=to_results(tab if name == "rule" else name, **typed).place,
    )
