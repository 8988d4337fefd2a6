"""The parts of Weka's ranking: two stable sorts, and a backwards read."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

from apriori_trace.marks import names
from apriori_trace.marks.tables import NUMBER
from apriori_trace.stages.rules.step import AfterSearch
from apriori_trace.text import Message, Text
from apriori_trace.view.frame import Heading, Panel, Row, Table
from apriori_trace.view.links import to_step
from apriori_trace.view.marks import Chips, Identity, lit_if
from apriori_trace.view.options import WHOLE, ViewOptions
from apriori_trace.view.screen import Grain

ROWS_OF_RULES = 10


class Reordering(AfterSearch):
    """It takes the rules from one list to another. They are numbered in the order made."""

    grain = Grain.GROUP
    order_names: ClassVar[tuple[str, str]]  # from and to, as words in rank.toml

    @property
    def title(self) -> Text:
        return Message(f"rank.{self.name}.title")

    @abstractmethod
    def orders(self) -> tuple[Sequence[int], Sequence[int]]:
        """The numbers of the rules, before it and after it."""

    @abstractmethod
    def best_first(self) -> Sequence[int]:
        """As far as it can tell."""

    @cached_property
    def tie(self) -> tuple[int, ...]:
        """Two of the best rules that are equal in both ways, to follow through the parts."""
        merit = self.found.scores.__getitem__, self.found.supports.__getitem__
        pairs = pairwise(self.best_first()[:ROWS_OF_RULES])
        return next(((a, b) for a, b in pairs if all(of(a) == of(b) for of in merit)), ())

    def sentence(self, word: str) -> Message:
        one, other = (number + 1 for number in self.tie or (0, 0))
        metric, found = names.metric(self.setup.options.metric.name), self.found
        values = {"n": len(found.scores), "kept": found.kept, "one": one, "other": other}
        return Message(f"rank.{self.name}.{word}", metric=metric, **values)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        if not self.found.scores:
            return [Message("rank.nothing")]
        return (
            [self.sentence("does"), self.sentence("tie")] if self.tie else [self.sentence("does")]
        )

    def asks(self) -> list[Text]:
        return [self.sentence("ask")] if self.found.scores else []

    def picture(self, view: ViewOptions) -> list[Panel]:
        if not self.found.scores:
            return [self.lists(view)]
        before, after = (
            self._table(view, *it) for it in zip(self.order_names, self.orders(), strict=True)
        )
        return [before.as_context(), after.focused()] if view.over else [before.focused()]

    def _table(self, view: ViewOptions, word: str, numbers: Sequence[int]) -> Table:
        """A sorted list is opened at its end, where the best rules are."""
        setup, found, rows = self.setup, self.found, []
        focus = len(numbers) - 1 if word.startswith("by_") else 0
        shown = view.full_window(word, len(numbers), focus, ROWS_OF_RULES)
        page = numbers[shown.rows.start : shown.rows.stop]
        for number, rule in zip(page, found.rules(page), strict=True):
            sides = names.rule(setup, rule.premise, rule.consequent).sides
            # Each rule comes out of where it stood in the list before.
            who = Identity(f"{word}{number}", (f"{self.order_names[0]}{number}",))
            chips = Chips(*sides, joint="⇒", identity=who)
            score = names.rule_score(setup, found.scores[number])
            cells = f"#{number + 1}", chips, str(found.supports[number]), score
            link, is_lit = to_step(self.search.rule_address(rule)), view.over and number in self.tie
            rows.append(Row(cells, lit_if(is_lit), link, items=rule.itemset))
        columns = Message("tables.rows"), names.metric(setup.options.metric.name)
        headings = [NUMBER._replace(text=Message("rank.made")), Heading()]
        headings += [Heading(column, "number") for column in columns]
        title = Message(f"rank.list.{word}", metric=columns[1])
        return Table(title, headings, rows, shown.folds)


class BySupport(Reordering):
    name, order_names = "support", ("made", "by_support")

    def best_first(self) -> Sequence[int]:
        return self.found.by_support

    def orders(self) -> tuple[Sequence[int], Sequence[int]]:
        return range(len(self.found.scores)), self.found.by_support[::-1]


class ByScore(Reordering):
    name, order_names = "score", ("by_support", "by_score")

    def best_first(self) -> Sequence[int]:
        return self.found.whole_ranking

    def orders(self) -> tuple[Sequence[int], Sequence[int]]:
        return self.found.by_support[::-1], self.found.whole_ranking[::-1]

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        is_still = self.found.scores and self.found.by_support == self.found.whole_ranking
        return [self.sentence("does"), self.sentence("still")] if is_still else super().says()


class Keep(Reordering):
    name, order_names = "keep", ("by_score", "kept")

    def best_first(self) -> Sequence[int]:
        return self.found.ranking

    def orders(self) -> tuple[Sequence[int], Sequence[int]]:
        return self.found.whole_ranking[::-1], self.found.ranking
