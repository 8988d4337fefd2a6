"""The views where the user names an itemset or a rule: its verdict, and its lattice."""

from dataclasses import replace

from apriori_trace.errors import InputError
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import judging, lattice, names
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.possible import fits_whole
from apriori_trace.pages.parts.rule_pictures import rule_rows, rule_table, whole_ranking
from apriori_trace.pages.results.evidence import judged, see_step
from apriori_trace.pages.results.reasons import advice_sentences, nothing_to_find, verdict_sentences
from apriori_trace.pages.steps.frames import frame_of
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Action, Field, Form, Frame, Panel, Stack, leaves
from apriori_trace.view.links import Fields, Link, place, to_results
from apriori_trace.view.marks import Role
from apriori_trace.weka.flags import format_options
from apriori_trace.why.advice import advise
from apriori_trace.why.measures import counts_of
from apriori_trace.why.query import Query, read_query
from apriori_trace.why.verdict import Verdict, judge, near_miss
from apriori_trace.why.vocabulary import Pair, as_typed

MOST_KEYS = 40
ROWS_OF_THE_STEP = 4


def item_keys(run: Run) -> list[str]:
    """To click instead of typing."""
    return [names.typed(run.setup, (item,)) for item in run.setup.items.commonest(MOST_KEYS)]


def why(run: Run, fields: Fields, look: Look) -> Frame:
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
        link = to_results("why", q=typed)._replace(
            change=place(options=format_options(advice.options))
        )
        actions.append(Action(Message("why.advice.run"), "go", link))
    sentences = [*opening, *verdict_sentences(verdict), *advice_sentences(verdict, advice)]
    short = replace(
        form, title="", fields=[field._replace(label=Message("why.short"))], keys=(), is_inline=True
    )
    return _measured(verdict, Frame(sentences, [short], actions=actions), fields, look)


def _measured(verdict: Verdict, frame: Frame, fields: Fields, look: Look) -> Frame:
    """The frame, with the rows and the measures of what was asked about."""
    run, setup, query = verdict.step.run, verdict.step.setup, verdict.query
    sides, numbers = _sides(query), setup.items.numbers
    counts = counts_of(setup.data, Query(*sides))
    share = names.measure_in_percent(run, "support", counts.both / counts.rows)
    of_itemset = [Message("judge.itemset", b=counts.both, n=counts.rows, support=share)]
    sentences = [
        *frame.sentences,
        *(judging.in_words(run, counts) if query.consequent else of_itemset),
    ]
    panels = [*frame.panels, _picture(verdict, look)]
    if all(pair in numbers for pair in query.pairs):
        left, right = (tuple(sorted(map(numbers.__getitem__, side))) for side in sides)
        panels.append(rule_rows(setup, look, left, right))
        if right and not query.consequent:
            sentences.append(Message("judge.as_rule", rule=names.rule(setup, left, right)))
    frame = replace(frame, sentences=sentences, panels=panels)
    return (
        judged(run, frame, counts, fields) if sides[1] else replace(frame, panels=[Stack(panels)])
    )


def _sides(query: Query) -> tuple[frozenset[Pair], frozenset[Pair]]:
    """An itemset of two items or more is measured as the rule that predicts its last item."""
    if query.consequent or len(query.pairs) < 2:
        return query.premise, query.consequent
    return frozenset(query.pairs[:-1]), frozenset(query.pairs[-1:])


def _picture(verdict: Verdict, look: Look) -> Panel:
    """The deciding step's picture. A ranking is turned to the page that has the rule."""
    look = replace(look, most_rows=ROWS_OF_THE_STEP)
    if verdict.reason != "ranked_out":
        panels = leaves(frame_of(verdict.step, look).panels)
        lead = [panel for panel in panels if panel.part == "lead"]
        return Stack(lead or [panel for panel in panels if panel.part == "main"])
    setup, cycle = verdict.step.setup, verdict.step.cycle
    shown = look.window("ranking", len(cycle.harvest.scores), verdict.rank - 1)
    table = rule_table(
        setup, cycle, Message("rank.title"), whole_ranking(cycle), shown, cycle.harvest.kept
    )
    rows = [
        row._replace(role=Role.CURRENT, is_focus=True) if index == verdict.rank - 1 else row
        for index, row in zip(shown.rows, table.rows, strict=True)
    ]
    return replace(table, rows=rows)


def lattice_view(run: Run, fields: Fields, look: Look) -> Frame:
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

    draw = lattice.Lattices(
        setup, lattice.final_role(setup, last), link, verdict.itemset, lattice.badges_of(last)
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
