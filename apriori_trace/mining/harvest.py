"""The rules that passed in a cycle, in the order in which they were made."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.rules import Rule, RuleMaker, Split


class Harvest:
    """There may be millions, so it stores only the two numbers that rank each rule.

    A rule itself is made again when it is needed.
    """

    def __init__(self, maker: RuleMaker) -> None:
        self.maker = maker
        self.sources = maker.sources
        self.rules_before = array("q")  # for each source
        self.scores = array("d")  # for each rule
        self.supports = array("i")
        self.tried = 0
        self.above_bound = 0  # rules that passed, and that -U then dropped

    def add_rules_of(self, itemset: Itemset) -> int:
        """Try the next source's rules. Returns how many were tried."""
        tried, scores = 0, []
        for _, _, score, passed in self.maker.attempts(itemset):
            tried += 1
            if passed:
                scores.append(score)
        self.tried += tried
        self.rules_before.append(len(self.scores))
        if scores and self.maker.is_above_bound(itemset):
            self.above_bound += len(scores)
        elif scores:
            self.scores.fromlist(scores)
            self.supports.fromlist([self.maker.counts[itemset]] * len(scores))
        return tried

    @property
    def kept(self) -> int:
        """How many of the rules the ranking keeps."""
        return min(len(self.scores), self.maker.setup.rules_wanted)

    def winners(self, itemset: Itemset) -> list[Split]:
        attempts = self.maker.attempts(itemset)
        return [(premise, consequent) for premise, consequent, _, passed in attempts if passed]

    def rules(self, numbers: Iterable[int]) -> Iterator[Rule]:
        """The rules with these places in the order made."""
        winners = cache(self.winners)
        for number in numbers:
            source = bisect_right(self.rules_before, number) - 1
            itemset = self.sources[source]
            yield self.maker.rule(itemset, *winners(itemset)[number - self.rules_before[source]])
