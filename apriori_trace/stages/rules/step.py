"""What the steps that follow a search share."""

from collections.abc import Sequence
from functools import cached_property

from apriori_trace.marks import dots, names
from apriori_trace.marks.tables import MARKS, NUMBER, VERDICT, verdict
from apriori_trace.mining.findings import Findings
from apriori_trace.mining.rules import Rule
from apriori_trace.text import Message, Text
from apriori_trace.trace.root import Search
from apriori_trace.trace.step import Progress, Step
from apriori_trace.view.frame import Content, Heading, Point, Row, Table
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Role
from apriori_trace.view.options import Window


class AfterSearch(Step):
    @cached_property
    def search(self) -> Search:
        return next(step for step in self.path if isinstance(step, Search))

    @property
    def found(self) -> Findings:
        return self.search.found

    def progress(self, over: bool) -> Progress:
        return self.search.searched()

    def rule_point(self, name: Text, x: int, score: float, rule: Rule, is_kept: bool) -> Point:
        """A rule's column in a chart."""
        height = float(names.measure(self.run, self.setup.options.metric.name, score))
        link = to_step(self.search.rule_address(rule))
        return Point(name, x, height, Role.KEPT if is_kept else Role.DROPPED, link)

    def rule_table(
        self,
        title: Text,
        numbers: Sequence[int],
        shown: Window,
        *,
        cuts: bool = False,
        has_dots: bool = False,
    ) -> Table:
        """The rules with these numbers in the order made. With `cuts`, each has its verdict."""
        setup, metric, rows = self.setup, self.setup.options.metric, []
        rules = list(self.found.rules(numbers[shown.rows.start : shown.rows.stop]))
        room = max((rule.counts.premise for rule in rules), default=0)
        kept, cut = verdict("tables.kept", Role.KEPT), verdict("rank.cut", Role.DROPPED)
        for index, rule in zip(shown.rows, rules, strict=True):
            name = names.rule(setup, rule.premise, rule.consequent)
            cells: list[Content] = [str(index + 1), name]
            if has_dots:
                cells.append(dots.share(rule.counts.both, rule.counts.premise, room))
            cells += [names.rule_score(setup, metric.score(*rule.counts)), str(rule.counts.both)]
            if cuts:
                cells.append(kept if index < self.found.kept else cut)
            link = to_step(self.search.rule_address(rule))
            rows.append(Row(cells, link=link, items=rule.itemset))
        headings = [NUMBER, Heading(), MARKS] if has_dots else [NUMBER, Heading()]
        headings += [
            Heading(it, "number") for it in (names.metric(metric.name), Message("tables.rows"))
        ]
        return Table(title, [*headings, VERDICT] if cuts else headings, rows, shown.folds)
