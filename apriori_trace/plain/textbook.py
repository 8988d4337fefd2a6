"""Apriori as a textbook has it. Run this file to see each level."""

import itertools
from typing import Any, NamedTuple

Itemset = tuple[Any, ...]  # Its items are always in the same order.
Counts = dict[Itemset, int]
Baskets = list[set[Any]]
Items = dict[Any, int]  # In that order, each with its column of the data.

# The example of Han and Kamber's book. Each item has its own column.
SALES = "125 24 23 124 13 23 13 1235 123"
BASKETS = [{f"I{digit}" for digit in sale} for sale in SALES.split()]
ITEMS = {"I1": 1, "I2": 2, "I3": 3, "I4": 4, "I5": 5}


class Rule(NamedTuple):
    premise: Itemset
    consequent: Itemset
    confidence: float
    both: int  # how many baskets have the two sides


def mine(
    baskets: Baskets, items: Items, min_support: float, min_confidence: float
) -> tuple[Counts, list[Rule]]:
    """The frequent itemsets, and then the strong rules.

    >>> frequent, strong = mine(BASKETS, ITEMS, 2 / 9, 0.7)
    >>> len(frequent), frequent["I1", "I2", "I5"], len(strong)
    (13, 2, 6)
    """
    n = len(baskets)  # @prepare
    min_count = count_needed(min_support, n)  # @cycle/start
    frequent = apriori(baskets, items, min_count)  # @cycle
    strong = rules(frequent, min_confidence)  # @cycle/rules
    strong.sort(key=lambda r: (-r.confidence, -r.both))  # @cycle/rank
    return frequent, strong  # @report


def count_needed(min_support: float, n: int) -> int:
    """The fewest of n baskets whose share reaches the support."""
    return next(c for c in itertools.count(1) if c / n >= min_support)


def apriori(baskets: Baskets, items: Items, min_count: int) -> Counts:
    """Find the frequent itemsets level by level, until one is empty."""
    frequent: Counts = {}
    level: list[Itemset] = []
    while True:  # @level
        if not level:
            candidates: list[Itemset] = list(zip(items))  # @singletons
        else:
            candidates = join(level, items)  # @merge
            candidates = prune(candidates, frequent)  # @prune
        counts = count(candidates, baskets)  # @count
        level = frequent_ones(candidates, counts, min_count)  # @delete
        if not level:
            return frequent  # @no_level
        frequent |= {each: counts[each] for each in level}  # @level_kept


def join(level: list[Itemset], items: Items) -> list[Itemset]:
    """Join two itemsets that differ only in their last item.

    >>> join([("I1", "I3"), ("I1", "I5"), ("I2", "I3")], ITEMS)
    [('I1', 'I3', 'I5')]
    """
    joined = []
    for i in range(len(level)):  # @first
        for j in range(i + 1, len(level)):  # @pair
            first, second = level[i], level[j]  # @partners
            if first[:-1] != second[:-1]:
                break  # No later one can match.  # @break_out
            if items[first[-1]] == items[second[-1]]:
                continue  # two values of one column  # @clash
            joined.append(first + second[-1:])  # @joined
    return joined


def prune(candidates: list[Itemset], frequent: Counts) -> list[Itemset]:
    """The Apriori property: every subset of a frequent set is frequent.

    >>> frequent = apriori(BASKETS, ITEMS, min_count=2)
    >>> prune([("I1", "I2", "I5"), ("I1", "I3", "I5")], frequent)
    [('I1', 'I2', 'I5')]
    """
    kept = []
    for candidate in candidates:  # @candidate
        for i in range(len(candidate)):
            subset = candidate[:i] + candidate[i + 1 :]
            if subset not in frequent:
                break  # It is never counted.  # @pruned
        else:
            kept.append(candidate)  # @unpruned
    return kept


def count(candidates: list[Itemset], baskets: Baskets) -> Counts:
    """One pass over the data counts all the candidates."""
    counts = dict.fromkeys(candidates, 0)  # @zeros
    for basket in baskets:  # @row
        for candidate in candidates:  # @candidate
            if basket.issuperset(candidate):  # @tested
                counts[candidate] += 1  # @raised
    return counts


def frequent_ones(candidates: list[Itemset], counts: Counts, min_count: int) -> list[Itemset]:
    """A candidate is frequent if enough baskets have it."""
    kept = []
    for candidate in candidates:  # @candidate
        if counts[candidate] < min_count:
            continue  # @rare
        kept.append(candidate)  # @large
    return kept


def rules(frequent: Counts, min_confidence: float) -> list[Rule]:
    """The strong rules. Their counts are known, so no basket is read."""
    strong = []
    larger = [each for each in frequent if len(each) > 1]  # @larger
    for itemset in larger:  # @itemset
        both = frequent[itemset]
        for size in range(1, len(itemset)):
            for premise in itertools.combinations(itemset, size):  # @rule
                rest = tuple(x for x in itemset if x not in premise)
                confidence = both / frequent[premise]  # @lookup
                if confidence < min_confidence:
                    continue  # @weak
                strong.append(Rule(premise, rest, confidence, both))  # @strong
    return strong


def show(frequent: Counts, strong: list[Rule]) -> None:
    """Print each level, and then the rules."""
    for k, level in itertools.groupby(frequent, key=len):
        print(f"L{k}")
        for itemset in level:
            print(" ", ", ".join(itemset), frequent[itemset])
    print("Strong rules")
    for premise, consequent, confidence, _ in strong:
        rule = f"{', '.join(premise)} => {', '.join(consequent)}"
        print(f"  {rule} ({confidence:.2f})")


if __name__ == "__main__":
    show(*mine(BASKETS, ITEMS, min_support=2 / 9, min_confidence=0.7))
