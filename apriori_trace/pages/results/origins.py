"""Weka's report, with the origin of whichever line or number is selected."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from apriori_trace.mining import metrics
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Level, Run
from apriori_trace.mining.support import nearest
from apriori_trace.pages.parts import arithmetic, names, notes
from apriori_trace.pages.parts.history import rules_by_cycle
from apriori_trace.pages.parts.listings import REPORT_ACTIONS
from apriori_trace.pages.parts.look import Look
from apriori_trace.pages.parts.rule_pictures import rule_lead, rule_rows
from apriori_trace.pages.parts.tables import counted_table
from apriori_trace.pages.results.evidence import holds, see_step
from apriori_trace.pages.steps.cycles import needed_sum
from apriori_trace.pages.steps.ending import report_listing, report_sentences
from apriori_trace.pages.steps.frames import frame_of
from apriori_trace.pages.steps.solution import solution_frame
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import (
    cycle_address,
    level_address,
    rule_address,
)
from apriori_trace.trace.fate import deciding_address
from apriori_trace.trace.navigation import step_at
from apriori_trace.view.frame import Frame, Note, Panel, Stack
from apriori_trace.view.links import Fields, whole_number
from apriori_trace.weka.numbers import two_decimals
from apriori_trace.weka.report import report_lines


class Origin(NamedTuple):
    sentences: Sequence[Text]
    panels: Sequence[Panel]
    address: str
    notes: Sequence[Note] = ()


def report(run: Run, fields: Fields, look: Look) -> Frame:
    number, field = whole_number(fields, "line"), fields.get("field", "")
    if run.setup.is_textbook:
        return solution_frame(run, number)
    listing = report_listing(run, number, field)
    line = next(report_lines(run, number - 1), None) if number else None
    if not line or not field or field not in [part.field for part in line.parts]:
        asked = notes.about_report(run)
        return Frame(report_sentences(run), [listing], notes=asked, actions=REPORT_ACTIONS)
    if isinstance(line.subject, Rule):
        origin = _of_rule(run, look, line.subject, field)
    elif isinstance(line.subject, Level):
        origin = _of_level(run, look, line.subject)
    elif line.subject:
        origin = _of_itemset(run, look, line.subject)
    else:
        origin = _of_header(run, look, field)
    return Frame(
        origin.sentences,
        [listing, Stack(origin.panels)],
        notes=origin.notes,
        actions=[see_step(origin.address)],
    )


def _of_header(run: Run, look: Look, field: str) -> Origin:
    setup, last = run.setup, run.last
    options = setup.options
    if field == "support":
        rows, printed = setup.data.row_count, run.printed_support
        instances = nearest(printed, rows)
        has_drifted = instances != math.floor(notes.on_paper(setup, printed) + 0.5)
        sentence = Message(
            "results.support",
            printed=two_decimals(printed, setup.edition),
            unrounded=names.exact(printed) if has_drifted else names.number(printed),
            rows=rows,
            instances=instances,
            used=names.number(last.support),
            needed=last.needed,
        )
        asked = notes.those(notes.printed_support(run), notes.rounding(setup, last))
        return Origin([sentence], [needed_sum(setup, last)], cycle_address(last, "start"), asked)
    history = rules_by_cycle(run, last)
    if field == "cycles":
        lower = cycle_address(last, "lower")
        sentences = [
            Message("results.cycles", n=last.number),
            *frame_of(step_at(run, lower)).sentences,
        ]
        return Origin(sentences, [history], lower, notes.those(notes.cycles(run)))
    if field == "nothing":
        return Origin(
            report_sentences(run), [history], cycle_address(last), [notes.missing_rule(run)]
        )
    sentence = Message(
        "results.untested"
        if field == "significance" and setup.significance_level is None
        else f"results.{field}",
        metric=names.metric(options.metric.name),
        minimum=names.exact(options.min_score),
        level=names.exact(options.significance_level),
        tried=last.harvest.tried,
        found=len(last.harvest.scores),
    )
    rules = cycle_address(last, "rules")
    return Origin([sentence], frame_of(step_at(run, rules), look).panels[:1], rules)


def _of_level(run: Run, look: Look, level: Level) -> Origin:
    address = level_address(run.last, level.k)
    title, shown = (
        Message("tables.large", k=level.k, n=len(level.large)),
        look.window("L", len(level.large)),
    )
    table = counted_table(run.setup, title, level.large_list, shown)
    return Origin(frame_of(step_at(run, address)).sentences, [table], address)


def _of_itemset(run: Run, look: Look, itemset: Itemset) -> Origin:
    setup, address = run.setup, deciding_address(run.setup, run.last, itemset)
    body, label = setup.items.body(itemset), itemset[: setup.items.class_places]
    sentences = list(frame_of(step_at(run, address)).sentences)
    if label:
        sentences.append(Message("results.class_lines", n=setup.items.count(body)))
    return Origin(sentences, [rule_rows(setup, look, body, label)], address)


def _of_rule(run: Run, look: Look, rule: Rule, field: str) -> Origin:
    setup, last = run.setup, run.last
    panels = [
        rule_lead(run, rule, _metric(field)),
        rule_rows(setup, look, rule.premise, rule.consequent),
    ]
    address = rule_address(setup, last, rule)
    if field == "rank":
        rank = step_at(run, cycle_address(last, "rank"))
        asked = notes.those(notes.only_so_many(run))
        return Origin(frame_of(rank).sentences, panels, rank.address, asked)
    if field in ("premise", "both"):
        return Origin([holds(setup, rule), Message(f"results.number.{field}")], panels, address)
    metric = _metric(field)
    sentence = Message(
        f"results.number.{field}",
        working=arithmetic.worked(run, metric, rule.counts),
        rows=rule.counts.rows,
        extra=int(metrics.leverage(*rule.counts) * rule.counts.rows),
    )
    return Origin([sentence], panels, address, notes.about_metric(run, rule, metric))


def _metric(field: str) -> metrics.Metric:
    return next((metric for metric in metrics.METRICS if metric.name == field), metrics.CONFIDENCE)
