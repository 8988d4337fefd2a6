"""Weka's report, with the origin of whichever line or number is selected."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from apriori_trace.marks import arithmetic, names
from apriori_trace.marks.listings import page_of, to_line
from apriori_trace.marks.notes import about_metric, absent_items, missing_rule, those
from apriori_trace.marks.rules import holds, rule_lead, rule_rows, see_step
from apriori_trace.marks.tables import counted_table
from apriori_trace.mining import metrics
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Level
from apriori_trace.mining.support import nearest
from apriori_trace.stages.apriori import notes
from apriori_trace.stages.apriori.ending import AfterCycles
from apriori_trace.stages.apriori.step import large_title
from apriori_trace.stages.apriori.threshold import Start
from apriori_trace.stages.apriori.timeline import rules_by_cycle
from apriori_trace.text import Hint, Message, Text
from apriori_trace.trace.navigation import step_at
from apriori_trace.view.frame import Cell, Frame, Listing, Note, Panel, Stack
from apriori_trace.view.marks import lit_if
from apriori_trace.view.options import WHOLE, ViewOptions
from apriori_trace.weka.numbers import two_decimals
from apriori_trace.weka.report import Part, report, report_lines


class WekaReport(AfterCycles):
    def text(self, lang: str) -> str:
        return report(self.run)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        last = self.run.last
        if len(last.large_levels) < 2:
            return [Message("report.hides" if last.found.ranking else "report.empty")]
        support = names.number(last.support)
        printed = Message("report.printed", n=last.number, support=support, rules=last.found.kept)
        return [printed, Hint("report.select")]

    def notes(self, view: ViewOptions) -> list[Note | None]:
        run = self.run
        return [
            missing_rule(run),
            notes.two_numbers(run),
            notes.cycles(run),
            notes.only_so_many(run),
            notes.rounding(self.setup, run.last),
            notes.printed_support(run),
            notes.rounded_to_one(run),
            absent_items(run),
            notes.class_rules(self.setup),
            notes.slow(run),
        ]

    def listing(self, line: int = 0, field: str = "") -> Listing:
        def cell(number: int, part: Part) -> Cell:
            role = lit_if(number == line and part.field == field != "")
            return Cell(part.text, role, to_line(number, part.field) if part.field else None)

        def lines_from(start: int) -> Iterator[list[Cell]]:
            for number, shown in enumerate(report_lines(self.run, start), start + 1):
                yield [cell(number, part) for part in shown.parts]

        return page_of(lines_from, line)

    def opened_at(self, line: int, field: str, view: ViewOptions) -> Frame:
        chosen = next(report_lines(self.run, line - 1), None) if line else None
        if not chosen or not field or field not in [part.field for part in chosen.parts]:
            return super().opened_at(line, field, view)
        if isinstance(chosen.subject, Rule):
            origin = self._of_rule(view, chosen.subject, field)
        elif isinstance(chosen.subject, Level):
            origin = self._of_level(view, chosen.subject)
        elif chosen.subject:
            origin = self._of_itemset(view, chosen.subject)
        else:
            origin = self._of_header(view, field)
        return replace(origin, panels=[self.listing(line, field), Stack(origin.panels)])

    def _of_header(self, view: ViewOptions, field: str) -> Frame:
        run, setup, cycle = self.run, self.setup, self.root.search
        if field == "support":
            rows, printed = setup.data.row_count, run.printed_support
            instances = nearest(printed, rows)
            has_drifted = instances != math.floor(notes.on_paper(setup, printed) + 0.5)
            sentence = Message(
                "report.support",
                printed=two_decimals(printed, setup.edition),
                unrounded=names.exact(printed) if has_drifted else names.number(printed),
                rows=rows,
                instances=instances,
                used=names.number(run.support),
                needed=run.needed,
            )
            start = cycle.part(Start)
            asked = (notes.printed_support(run), notes.rounding(setup, run.last))
            return _origin([sentence], [start.working(over=True)], start.address, *asked)
        history = rules_by_cycle(run, run.last)
        if field == "cycles":
            lower = step_at(cycle, "lower")
            sentences = [Message("report.cycles", n=run.last.number), *lower.says()]
            return _origin(sentences, [history], lower.address, notes.cycles(run))
        if field == "nothing":
            return _origin(self.says(), [history], cycle.address, missing_rule(run))
        is_untested = field == "significance" and setup.significance_level is None
        key, found = "report.untested" if is_untested else f"report.{field}", run.found
        needs = names.minimum_score(setup)
        sentence = Message(key, tried=found.tried, found=len(found.scores), **needs)
        rules = step_at(cycle, "rules")
        return _origin([sentence], rules.picture(view)[:1], rules.address)

    def _of_level(self, view: ViewOptions, level: Level) -> Frame:
        step, shown = step_at(self.root.search, f"k{level.k}"), view.window("L", len(level.large))
        table = counted_table(self.setup, large_title(level), level.large_list, shown)
        return _origin(step.says(), [table], step.address)

    def _of_itemset(self, view: ViewOptions, itemset: Itemset) -> Frame:
        step = step_at(self.root, self.root.search.ending(itemset).address)
        body = self.items.body(itemset)
        label = itemset[: self.items.class_length]
        sentences = step.says()
        if label:
            sentences.append(Message("report.class_lines", n=self.items.count(body)))
        return _origin(sentences, [rule_rows(self.setup, view, body, label)], step.address)

    def _of_rule(self, view: ViewOptions, rule: Rule, field: str) -> Frame:
        run, setup, address = self.run, self.setup, self.root.search.rule_address(rule)
        metric = next((it for it in metrics.METRICS if it.name == field), metrics.CONFIDENCE)
        panels = [
            rule_lead(run, rule, metric),
            rule_rows(setup, view, rule.premise, rule.consequent),
        ]
        if field == "rank":
            rank = step_at(self.root.search, "rank")
            return _origin(rank.says(), panels, rank.address, notes.only_so_many(run))
        working, rows = arithmetic.worked(run, metric, rule.counts), rule.counts.rows
        extra = int(metrics.leverage(*rule.counts) * rows)
        sentence = Message(f"report.number.{field}", working=working, rows=rows, extra=extra)
        if field in ("premise", "both"):
            return _origin([holds(setup, rule), sentence], panels, address)
        return _origin([sentence], panels, address, about_metric(run, rule, metric))


def _origin(
    sentences: Sequence[Text], panels: Sequence[Panel], address: str, *asked: Note | None
) -> Frame:
    return Frame(sentences, panels, notes=those(*asked), actions=[see_step(address)])
