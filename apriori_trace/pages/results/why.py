"""Why? The verdict on an itemset or a rule that the user names."""

from dataclasses import replace

from apriori_trace.data.query import Query, read_query
from apriori_trace.data.vocabulary import Pair, as_typed
from apriori_trace.errors import InputError
from apriori_trace.marks import names
from apriori_trace.marks.rules import rule_rows, see_step
from apriori_trace.mining.run import Run
from apriori_trace.pages.results import measures
from apriori_trace.pages.results.reasons import advice_sentences, nothing_to_find, verdict_sentences
from apriori_trace.pages.results.rule import judged
from apriori_trace.stages.rules.rank import Rank
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Action, Field, Form, Frame, Panel, Stack, leaves
from apriori_trace.view.links import Fields, place, to_results
from apriori_trace.view.marks import Role
from apriori_trace.view.options import ViewOptions
from apriori_trace.weka.flags import format_options
from apriori_trace.why.advice import advise
from apriori_trace.why.measures import counts_of
from apriori_trace.why.verdict import Verdict, judge, near_miss

MOST_KEYS = 40
ROWS_OF_THE_STEP = 4


def item_keys(run: Run) -> list[str]:
    """To click instead of typing."""
    return [names.typed(run.setup, (item,)) for item in run.setup.items.commonest(MOST_KEYS)]


def why(run: Run, fields: Fields, view: ViewOptions) -> Frame:
    typed = fields.get("q", "").strip()
    opening: list[Text] = []
    if not typed and not run.found.ranking:
        miss = near_miss(run)
        opening = [Message("why.no_rules") if miss else nothing_to_find(run)]
        typed = as_typed(run.setup.data, map(sorted, miss)) if miss else ""
    field = Field("q", Message("why.field"), "text", typed)
    here = place(page="results", view="why")
    keys = ["==>", *item_keys(run)]
    form = Form(Message("why.title"), here, [field], Message("why.button"), keys)
    if not typed:
        return Frame(opening or [Message("why.invite")], [form])
    try:
        verdict = judge(run, read_query(run.setup.data, typed))
    except InputError as error:
        return Frame([error.message], [form])
    advice = advise(verdict)
    actions = [see_step(verdict.step.address)]
    if advice and advice.works:
        flags = format_options(advice.options)
        link = to_results("why", q=typed)._replace(change=place(options=flags))
        actions.append(Action(Message("why.advice.run"), "go", link))
    sentences = [*opening, *verdict_sentences(verdict), *advice_sentences(verdict, advice)]
    short = replace(
        form, title="", fields=[field._replace(label=Message("why.short"))], keys=(), is_inline=True
    )
    return _measured(verdict, Frame(sentences, [short], actions=actions), fields, view)


def _measured(verdict: Verdict, frame: Frame, fields: Fields, view: ViewOptions) -> Frame:
    """The frame, with the rows and the measures of what was asked about."""
    run, setup, query = verdict.step.run, verdict.step.setup, verdict.query
    sides, numbers = _sides(query), setup.items.numbers
    counts = counts_of(setup.data, Query(*sides))
    share = names.measure_in_percent(run, "support", counts.both / counts.rows)
    of_itemset = [Message("judge.itemset", b=counts.both, n=counts.rows, support=share)]
    sentences = [
        *frame.sentences,
        *(measures.in_words(run, counts) if query.consequent else of_itemset),
    ]
    panels = [*frame.panels, _picture(verdict, view)]
    if all(pair in numbers for pair in query.pairs):
        left, right = (tuple(sorted(map(numbers.__getitem__, side))) for side in sides)
        panels.append(rule_rows(setup, view, left, right))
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


def _picture(verdict: Verdict, view: ViewOptions) -> Panel:
    """The deciding step's picture. A ranking is turned to the page that has the rule."""
    view = replace(view, most_rows=ROWS_OF_THE_STEP)
    step = verdict.step
    if not isinstance(step, Rank):
        panels = leaves(step.picture(view))
        lead = [panel for panel in panels if panel.part == "lead"]
        return Stack(lead or [panel for panel in panels if panel.part == "main"])
    shown = view.window("ranking", len(step.found.scores), verdict.rank - 1)
    table = step.ranking_table(shown)
    rows = [
        row._replace(role=Role.CURRENT, is_focus=True) if index == verdict.rank - 1 else row
        for index, row in zip(shown.rows, table.rows, strict=True)
    ]
    return replace(table, rows=rows)
