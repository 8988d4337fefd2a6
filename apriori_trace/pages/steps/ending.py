"""Ranking, and the report."""

from collections.abc import Iterator
from dataclasses import replace

from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import names, notes
from apriori_trace.pages.parts.data_table import data_table
from apriori_trace.pages.parts.figure import figure
from apriori_trace.pages.parts.listings import REPORT_ACTIONS, page_of, to_line
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.rule_pictures import (
    can_chart_ranking,
    ranking_chart,
    rule_table,
    whole_ranking,
)
from apriori_trace.pages.steps.solution import solution_frame
from apriori_trace.text import Ask, Hint, Message
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Cell, Frame, Listing
from apriori_trace.view.marks import Role
from apriori_trace.weka.report import report_lines


def rank(step: Step, look: Look) -> Frame:
    setup, cycle = step.setup, step.cycle
    found, kept, metric = (
        len(cycle.harvest.scores),
        cycle.harvest.kept,
        names.metric(setup.options.metric.name),
    )
    if not found:
        return Frame([Message("rank.nothing")], [figure(step, look)])
    shown = look.window("ranking", found, size=12)
    if not look.over:
        table = rule_table(setup, cycle, Message("rules.passed", n=found), range(found), shown)
        return Frame([Ask("ask.rank", metric=metric)], [replace(table, is_focus=True)])
    sentences = [Message("rank.order", n=found, metric=metric)]
    if not setup.is_textbook:
        key = "rank.cuts" if found > kept else "rank.keeps_all"
        sentences.append(Message(key, kept=kept, gone=found - kept, wanted=setup.options.num_rules))
    charts = [replace(ranking_chart(step.run, cycle), part="context")] * can_chart_ranking(cycle)
    table = rule_table(
        setup,
        cycle,
        Message("rank.title"),
        whole_ranking(cycle),
        shown,
        kept if found > kept else None,
        has_dots=not charts,
    )
    return Frame(
        sentences,
        [replace(table, is_focus=True), *charts],
        notes=notes.those(notes.only_so_many(step.run))
        if cycle is step.run.last and not look.asks
        else [],
    )


def report(step: Step, look: Look) -> Frame:
    run = step.run
    if not look.over:
        return Frame(
            [Ask("ask.report")], [replace(data_table(run.setup, look), part="main", is_focus=True)]
        )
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
    printed = Message("rank.report", n=last.number, support=support, rules=last.harvest.kept)
    return [printed, Hint("rank.select")]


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
