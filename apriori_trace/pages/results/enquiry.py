"""The views where the user names an itemset or a rule: its verdict, and its lattice."""

from collections.abc import Callable
from dataclasses import replace

from apriori_trace.errors import InputError
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import lattice, names
from apriori_trace.pages.results.evidence import see_step
from apriori_trace.pages.results.reasons import advice_sentences, nothing_to_find, verdict_sentences
from apriori_trace.pages.steps.frames import frame_of
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Action, Field, Form, Frame, Panel, Role, Stack, Table
from apriori_trace.view.links import Fields, Link, place, to_results
from apriori_trace.why.advice import advise
from apriori_trace.why.query import Query, read_query
from apriori_trace.why.verdict import Verdict, judge, near_miss
from apriori_trace.why.vocabulary import as_typed

MOST_KEYS = 40


def item_keys(run: Run) -> list[str]:
    """To click instead of typing."""
    return [names.typed(run.setup, (item,)) for item in run.setup.items.commonest(MOST_KEYS)]


def why(run: Run, fields: Fields, settings_with: Callable[[Options], str]) -> Frame:
    typed = fields.get("q", "").strip()
    opening: list[Text] = []
    if not typed and not run.last.ranking:
        miss = near_miss(run)
        opening = [Message("why.no_rules") if miss else nothing_to_find(run)]
        typed = as_typed(run.setup.data, map(sorted, miss)) if miss else ""
    field = Field("q", Message("why.field"), "text", typed)
    here = place(page="results", view="why")
    form = Form(
        Message("why.title"), here, [field], Message("why.button"), ["==>", *item_keys(run)]
    )
    if not typed:
        return Frame(opening or [Message("why.invite")], [form])
    try:
        verdict = judge(run, read_query(run.setup.data, typed))
    except InputError as error:
        return Frame([error.message], [form])
    advice = advise(verdict)
    actions = [see_step(verdict.step.address)]
    if advice and advice.works:
        link = Link(to_results("why", q=typed).place, settings_with(advice.options))
        actions.append(Action(Message("why.advice.run"), "go", link))
    sentences = [*opening, *verdict_sentences(verdict), *advice_sentences(verdict, advice)]
    return Frame(sentences, [form, _picture(verdict)], actions=actions)


def _picture(verdict: Verdict) -> Panel:
    """From the deciding step, the list in which something is lit."""
    frame = frame_of(verdict.step)
    tables = [panel for panel in frame.panels if isinstance(panel, Table)]
    lit = [table for table in tables if any(row.role is Role.CURRENT for row in table.rows)]
    main = max(lit or tables[::-1], key=lambda table: table.weight)
    if verdict.reason == "ranked_out":
        roles = {verdict.rank: Role.CURRENT}
        rows = [row._replace(role=roles.get(n, row.role)) for n, row in enumerate(main.rows, 1)]
        main = replace(main, rows=rows)
    return Stack([frame.detail, main] if frame.detail else [main], weight=1.2)


def lattice_view(run: Run, fields: Fields) -> Frame:
    setup, last = run.setup, run.last
    typed = fields.get("q", "").strip()
    if not setup.singletons:
        return Frame([nothing_to_find(run)], [])
    if not typed:
        large = last.large_levels[:2][-1].large_list if last.large else setup.singletons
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

    role, centre = lattice.final_role(setup, last), verdict.itemset
    around = [lattice.neighbourhood(setup, role, link, centre, 7)] if centre else []
    whole = (
        [lattice.whole(setup, role, link, centre, roomy=True)] if lattice.fits_whole(setup) else []
    )
    return Frame(
        [*verdict_sentences(verdict), Message("lattice.select")],
        [*whole, Stack([form, *around], weight=0.8 if whole else 1)],
        actions=[see_step(verdict.step.address)],
    )
