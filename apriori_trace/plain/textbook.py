"""Apriori as a textbook has it. Run this file to mine a small example."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

Itemset = frozenset[Any]
Counts = dict[Itemset, int]
Rule = tuple[Itemset, Itemset, float]  # premise, consequent, confidence

# The baskets of Agrawal and Srikant's paper of 1994.
EXAMPLE = [{1, 3, 4}, {2, 3, 5}, {1, 2, 3, 5}, {2, 5}]


def apriori(baskets: Iterable[Iterable[Any]], min_count: int) -> Counts:
    """The itemsets that are in at least `min_count` baskets.

    >>> frequent = apriori(EXAMPLE, min_count=2)
    >>> len(frequent), frequent[frozenset({2, 3, 5})]
    (9, 2)
    """
    rows = [frozenset(basket) for basket in baskets]
    candidates = [frozenset([item]) for item in sorted(set().union(*rows))]
    frequent: Counts = {}
    while candidates:
        counts = count(candidates, rows)
        level = []
        for candidate in candidates:
            if counts[candidate] >= min_count:
                level.append(candidate)
                frequent[candidate] = counts[candidate]
        candidates = prune(join(level), level)
    return frequent


def count(candidates: list[Itemset], rows: list[Itemset]) -> Counts:
    """One pass over the data counts all the candidates."""
    counts = dict.fromkeys(candidates, 0)
    for row in rows:
        for candidate in candidates:
            if candidate <= row:
                counts[candidate] += 1
    return counts


def join(level: list[Itemset]) -> list[Itemset]:
    """Join two itemsets that differ only in their last item.

    >>> level = [frozenset(s) for s in ({1, 3}, {2, 3}, {2, 5}, {3, 5})]
    >>> join(level)
    [frozenset({2, 3, 5})]
    """
    joined = []
    for first, second in combinations(level, 2):
        if sorted(first)[:-1] == sorted(second)[:-1]:
            joined.append(first | second)
    return joined


def prune(candidates: list[Itemset], level: list[Itemset]) -> list[Itemset]:
    """The Apriori property: every subset of a frequent set is frequent.

    >>> level = [frozenset(s) for s in ({1, 2}, {1, 3})]
    >>> prune([frozenset({1, 2, 3})], level)  # {2, 3} is not frequent.
    []
    """
    frequent, kept = set(level), []
    for candidate in candidates:
        if all(candidate - {item} in frequent for item in candidate):
            kept.append(candidate)
    return kept


def rules(frequent: Counts, min_confidence: float) -> Iterator[Rule]:
    """The strong rules. Their counts are known, so no basket is read.

    >>> strong = list(rules(apriori(EXAMPLE, 2), min_confidence=1))
    >>> len(strong), strong[0]
    (5, (frozenset({1}), frozenset({3}), 1.0))
    """
    for itemset, both in frequent.items():
        for size in range(1, len(itemset)):
            for items in combinations(sorted(itemset), size):
                premise = frozenset(items)
                confidence = both / frequent[premise]
                if confidence >= min_confidence:
                    yield premise, itemset - premise, confidence


if __name__ == "__main__":
    found = apriori(EXAMPLE, min_count=2)
    for each, times in found.items():
        print(sorted(each), "is in", times, "baskets")
    for premise, consequent, confidence in rules(found, 0.7):
        print(sorted(premise), "=>", sorted(consequent), confidence)
