"""Ranking, and the report."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from apriori_trace.mining.harvest import Harvest
from apriori_trace.mining.ranking import best
from apriori_trace.mining.run import Run
from apriori_trace.mining.textbook import is_textbook
from apriori_trace.pages.parts import names, notes
from apriori_trace.pages.parts.rule_tables import rule_table
from apriori_trace.pages.parts.tables import WINDOW, edges
from apriori_trace.text import Ask, Message, Text
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Action, Cell, Chart, Frame, Listing, Mark, Role
from apriori_trace.view.links import Link, to_results
from apriori_trace.weka.report import report_lines

REPORT_LINES = 150
REPORT_ACTIONS = (
    Action(Message("player.copy_report"), "copy", Link("what=report")),
    Action(Message("player.download_report"), "download", Link("what=report")),
)


def rank(step: Step, over: bool) -> Frame:
    setup, cycle = step.setup, step.cycle
    options, harvest = setup.options, cycle.harvest
    found, kept, metric = len(harvest.scores), cycle.harvest.kept, names.metric(options.metric.name)
    if found and not over:
        table = rule_table(setup, cycle, Message("rules.passed", n=found), range(found))
        return Frame([Ask("ask.rank", metric=metric)], [table])
    sentences = [Message("rank.nothing")]
    if found:
        key = "rank.textbook" if is_textbook(options) else "rank.keeps_all"
        key = "rank.cuts" if found > kept else key
        sentences = [
            Message("rank.order", n=found, metric=metric),
            Message(key, kept=kept, gone=found - kept, wanted=options.num_rules),
        ]
    order = cycle.ranking[:WINDOW] if kept >= WINDOW else best(harvest, WINDOW, setup.edition)
    table = rule_table(setup, cycle, Message("rank.title"), order, cut=kept)
    _, below = edges(range(len(order)), found)
    return Frame(
        sentences,
        [replace(table, below=below)],
        chart=_ranking_chart(harvest, order, kept, metric),
        notes=notes.those(notes.only_so_many(step.run)) if cycle is step.run.last else [],
    )


def _ranking_chart(harvest: Harvest, order: list[int], kept: int, metric: Message) -> Chart:
    """If every score is the same, the rows decide, and so they are what is worth drawing."""
    title, heights = metric, [round(harvest.scores[number], 3) for number in order]
    if len({harvest.scores[number] for number in order}) == 1:
        title, heights = Message("rank.tied"), [harvest.supports[number] for number in order]
    marks = [
        Mark(f"#{x}", x, y, Role.KEPT if x <= kept else Role.DROPPED)
        for x, y in enumerate(heights, 1)
    ]
    legend: dict[Role, Text] = {
        Role.KEPT: Message("tables.kept"),
        Role.DROPPED: Message("rank.cut"),
    }
    return Chart(title, "columns", marks, Message("rank.rank"), legend=legend)


def report(step: Step, over: bool) -> Frame:
    run = step.run
    listing = report_listing(run, lambda line, field: to_results("report", line=line, field=field))
    return Frame(
        report_sentences(run), [listing], notes=notes.about_report(run), actions=REPORT_ACTIONS
    )


def report_sentences(run: Run) -> list[Message]:
    last = run.last
    if len(last.large_levels) < 2:
        return [Message("rank.report_hides" if last.ranking else "rank.report_empty")]
    support = names.number(last.support)
    return [Message("rank.report", n=last.number, support=support, rules=last.harvest.kept)]


def report_listing(
    run: Run, link: Callable[[int, str], Link], line: int = 0, field: str = ""
) -> Listing:
    """The page of the report that holds a line, counted from 1, with a field of that line lit."""
    start = max(0, line - 1) // REPORT_LINES * REPORT_LINES
    lines = list(islice(report_lines(run, start), REPORT_LINES + 1))
    cells = [
        [
            Cell(
                part.text,
                Role.CURRENT if number == line and part.field == field != "" else Role.PLAIN,
                link(number, part.field) if part.field else None,
            )
            for part in shown.parts
        ]
        for number, shown in enumerate(lines[:REPORT_LINES], start + 1)
    ]
    earlier = Cell(Message("tables.earlier"), Role.MUTED, link(start, "")) if start else None
    later = Cell(Message("tables.later"), Role.MUTED, link(start + REPORT_LINES + 1, ""))
    more = later if len(lines) > REPORT_LINES else None
    return Listing(Message("rank.report_title"), cells, earlier, more, weight=2.6)
