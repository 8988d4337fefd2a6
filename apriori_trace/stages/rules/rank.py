"""Rank: the rules that passed are sorted, and the best are kept."""

from collections.abc import Callable

from apriori_trace.marks import names
from apriori_trace.marks.charts import evenly, titled
from apriori_trace.stages.rules.sorts import ByScore, BySupport, Keep
from apriori_trace.stages.rules.step import AfterSearch
from apriori_trace.text import Message, Text
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Action, Chart, Note, Panel, Table, Threshold
from apriori_trace.view.options import WHOLE, ViewOptions, Window

ROWS_OF_RULES = 12


class Rank(AfterSearch):
    name = "rank"
    title = Message("rank.title")
    finer_grains = (Message("player.grain.part"),)

    @property
    def parts(self) -> list[type[Step]]:
        return [BySupport, ByScore, Keep] if self.setup.edition.shows_internals else []

    @property
    def _metric(self) -> Message:
        return names.metric(self.setup.options.metric.name)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        passed, kept = len(self.found.scores), self.found.kept
        if not passed:
            return [Message("rank.nothing")]
        order = Message("rank.order", n=passed, metric=self._metric)
        key = "rank.cuts" if passed > kept else "rank.keeps_all"
        keeps = Message(key, kept=kept, gone=passed - kept, wanted=self.setup.options.num_rules)
        return [order] if self.setup.edition.keeps_every_rule else [order, keeps]

    def asks(self) -> list[Text]:
        return [Message("rank.ask", metric=self._metric)] if self.found.scores else []

    def picture(self, view: ViewOptions) -> list[Panel]:
        passed, chart = len(self.found.scores), self.chart(view)
        if not passed:
            return [self.lists(view)]
        shown = view.window("ranking", passed, size=ROWS_OF_RULES)
        if view.over:
            table = self.ranking_table(shown, has_dots=not chart)
        else:
            table = self.rule_table(Message("rules.passed", n=passed), range(passed), shown)
        table = table.focused()
        return [table, chart().as_context()] if chart else [table]

    def ranking_table(self, shown: Window, has_dots: bool = False) -> Table:
        order = self.found.whole_ranking
        cuts = len(order) > self.found.kept
        return self.rule_table(Message("rank.table"), order, shown, cuts=cuts, has_dots=has_dots)

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return [] if view.asks else [self.search.why_no_more()]

    def actions(self, view: ViewOptions) -> list[Action]:
        has_sorts = self.size and self.found.scores and view.over
        return [Action(Message("rank.how"), "go", self.link_to_child(0))] if has_sorts else []

    def chart(self, view: ViewOptions) -> Callable[[], Chart] | None:
        """Columns that are all alike would show nothing."""
        found = self.found
        has_chart = view.over and (len(set(found.scores)) > 1 or len(set(found.supports)) > 1)
        return self._chart if has_chart else None

    def _chart(self) -> Chart:
        """If every score is the same, the counts decide the ranking, so the chart shows them."""
        found, order = self.found, self.found.whole_ranking
        shown, is_tied = evenly(len(order)), len(set(found.scores)) == 1
        heights, points = found.supports if is_tied else found.scores, []
        for rank, rule in zip(shown, found.rules(order[:: shown.step]), strict=True):
            name = names.rule(self.setup, rule.premise, rule.consequent)
            height = heights[order[rank]]
            points.append(self.rule_point(name, rank + 1, height, rule, rank < found.kept))
        cut = Threshold(found.kept + 0.5, Message("rank.keeps", n=found.kept))
        return Chart(
            titled(Message("rank.tied" if is_tied else "rank.chart", metric=self._metric), shown),
            "columns",
            points,
            Message("rank.rank"),
            Message("tables.rows") if is_tied else self._metric,
            cut=cut if found.kept < len(order) else None,
        )
