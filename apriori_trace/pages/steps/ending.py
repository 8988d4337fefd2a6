"""Ranking, and the report."""

from collections.abc import Iterator
from dataclasses import replace

from apriori_trace.mining.harvest import Harvest
from apriori_trace.mining.ranking import best
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import names, notes
from apriori_trace.pages.parts.listings import REPORT_ACTIONS, page_of, to_line
from apriori_trace.pages.parts.rule_tables import rule_table
from apriori_trace.pages.parts.tables import WINDOW, edges
from apriori_trace.pages.steps.solution import solution_frame
from apriori_trace.text import Ask, Message, Text
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Chart, Frame, Listing, Mark, Role
from apriori_trace.weka.report import report_lines


def rank(step: Step, over: bool) -> Frame:
    setup, cycle = step.setup, step.cycle
    options, harvest = setup.options, cycle.harvest
    found, kept, metric = len(harvest.scores), cycle.harvest.kept, names.metric(options.metric.name)
    if found and not over:
        table = rule_table(setup, cycle, Message("rules.passed", n=found), range(found))
        return Frame([Ask("ask.rank", metric=metric)], [table])
    sentences = [Message("rank.nothing")]
    if found:
        sentences = [Message("rank.order", n=found, metric=metric)]
    if found and not setup.is_textbook:
        key = "rank.cuts" if found > kept else "rank.keeps_all"
        sentences.append(Message(key, kept=kept, gone=found - kept, wanted=options.num_rules))
    order = cycle.ranking[:WINDOW] if kept >= WINDOW else best(harvest, WINDOW, setup.edition)
    table = rule_table(
        setup, cycle, Message("rank.title"), order, cut=None if setup.is_textbook else kept
    )
    _, below = edges(range(len(order)), found)
    return Frame(
        sentences,
        [replace(table, below=below)],
        chart=_ranking_chart(harvest, order, kept, metric),
        notes=notes.those(notes.only_so_many(step.run)) if cycle is step.run.last else [],
    )


def _ranking_chart(harvest: Harvest, order: list[int], kept: int, metric: Message) -> Chart:
    """The rules' scores. If those are all equal, the counts decide, so the chart shows them."""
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
    if run.setup.is_textbook:
        return solution_frame(run)
    listing = report_listing(run)
    return Frame(
        report_sentences(run), [listing], notes=notes.about_report(run), actions=REPORT_ACTIONS
    )


def report_sentences(run: Run) -> list[Message]:
    last = run.last
    if len(last.large_levels) < 2:
        return [Message("rank.report_hides" if last.ranking else "rank.report_empty")]
    support = names.number(last.support)
    return [Message("rank.report", n=last.number, support=support, rules=last.harvest.kept)]


def report_listing(run: Run, line: int = 0, field: str = "") -> Listing:
    """The page of the report that holds a line, counted from 1, with a field of that line lit."""

    def lines_from(start: int) -> Iterator[list[Cell]]:
        for number, shown in enumerate(report_lines(run, start), start + 1):
            yield [
                Cell(
                    part.text,
                    Role.CURRENT if number == line and part.field == field != "" else Role.PLAIN,
                    to_line(number, part.field) if part.field else None,
                )
                for part in shown.parts
            ]

    return page_of(lines_from, line)
