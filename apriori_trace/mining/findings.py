"""What a search found: its large itemsets, and the rules that passed, in the order made."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import groupby

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import subsets
from apriori_trace.mining.ranking import best
from apriori_trace.mining.rules import Rule, RuleMaker, Split


class Findings:
    """There may be millions of rules, so it stores only the two numbers that rank each.

    A rule itself is made again when it is needed.
    """

    def __init__(self, maker: RuleMaker) -> None:
        self.maker = maker
        self.large, self.sources = maker.counts, maker.sources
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

    @cached_property
    def ranking(self) -> list[int]:
        """The numbers of the rules that are kept, best first. They are sorted only when needed."""
        return best(self.scores, self.supports, self.kept, self.maker.setup.edition)

    @cached_property
    def whole_ranking(self) -> list[int]:
        """With the rules that are cut."""
        return best(self.scores, self.supports, len(self.scores), self.maker.setup.edition)

    @cached_property
    def by_support(self) -> list[int]:
        """The numbers of all the rules, highest support first, and then in the order made."""
        return sorted(range(len(self.supports)), key=self.supports.__getitem__, reverse=True)

    @cached_property
    def by_size(self) -> list[list[Itemset]]:
        """The large itemsets of one item, of two, and so on."""
        return [list(itemsets) for _, itemsets in groupby(self.large, len)]

    @cached_property
    def closed_and_maximal(self) -> tuple[set[Itemset], set[Itemset]]:
        """Closed: no larger itemset has the same count. Maximal: no larger itemset is large."""
        closed, maximal = set(self.large), set(self.large)
        for itemset, count in self.large.items():
            for subset in subsets(itemset, self.maker.setup.items.class_length):
                maximal.discard(subset)
                if self.large.get(subset) == count:
                    closed.discard(subset)
        return closed, maximal

    def winners(self, itemset: Itemset) -> list[Split]:
        attempts = self.maker.attempts(itemset)
        return [(premise, consequent) for premise, consequent, _, passed in attempts if passed]

    def rules_from(self, sources: int) -> int:
        """How many rules the first so many sources have given."""
        return self.rules_before[sources] if sources < len(self.sources) else len(self.scores)

    def rule(self, number: int) -> Rule:
        return next(self.rules([number]))

    def rules(self, numbers: Iterable[int]) -> Iterator[Rule]:
        """The rules with these numbers in the order made."""
        winners = cache(self.winners)
        for number in numbers:
            source = bisect_right(self.rules_before, number) - 1
            itemset = self.sources[source]
            yield self.maker.rule(itemset, *winners(itemset)[number - self.rules_before[source]])
