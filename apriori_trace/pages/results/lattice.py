"""The lattice of a finished run, around the itemset that the user names."""

from dataclasses import replace

from apriori_trace.data.query import Query, read_query
from apriori_trace.errors import InputError
from apriori_trace.marks import names
from apriori_trace.marks.lattice import Lattices, badges_of
from apriori_trace.marks.possible import fits_whole
from apriori_trace.marks.rules import see_step
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.run import Run
from apriori_trace.pages.results.reasons import nothing_to_find, verdict_sentences
from apriori_trace.stages.algorithms import root_of
from apriori_trace.text import Message
from apriori_trace.view.frame import Field, Form, Frame, Stack
from apriori_trace.view.links import Fields, Link, place, to_results
from apriori_trace.view.options import ViewOptions
from apriori_trace.why.verdict import judge


def lattice(run: Run, fields: Fields, view: ViewOptions) -> Frame:
    setup, search = run.setup, root_of(run).search
    typed = fields.get("q", "").strip()
    if not setup.singletons:
        return Frame([nothing_to_find(run)], [])
    if not typed:
        large = run.found.by_size[:2][-1] if run.found.large else setup.singletons
        typed = names.typed(setup, max(large, key=setup.items.count))
    field = Field("q", Message("lattice.field"), value=typed)
    here = place(page="results", view="lattice")
    form = Form("", here, [field], Message("results.apply"), is_inline=True)
    try:
        verdict = judge(run, Query(frozenset(read_query(setup.data, typed).pairs)))
    except InputError as error:
        return Frame([error.message], [Stack([form])])

    def link(itemset: Itemset) -> Link:
        return to_results("lattice", q=names.typed(setup, itemset))

    draw = Lattices(
        setup, lambda it: search.ending(it).role, link, verdict.itemset, badges_of(run.found)
    )
    whole = draw.whole() if fits_whole(setup) else None
    pictures = [whole] if whole else []
    if verdict.itemset and not (whole and whole.edges):
        pictures = [draw.around(verdict.itemset), *(replace(it, is_focus=False) for it in pictures)]
    return Frame(
        [*verdict_sentences(verdict), Message("lattice.select")],
        [Stack([form, *pictures])],
        actions=[see_step(verdict.step.address)],
    )
