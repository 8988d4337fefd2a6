"""Apriori as a textbook has it. Run this file to see each level."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

Itemset = frozenset[Any]
Counts = dict[Itemset, int]
Baskets = Sequence[Iterable[Any]]
Columns = dict[Any, Any]  # In a table, each item belongs to a column.

# The example of Han and Kamber's book, whose items are I1 to I5.
SALES = "125 24 23 124 13 23 13 1235 123"
EXAMPLE = [{int(digit) for digit in sale} for sale in SALES.split()]


class Rule(NamedTuple):
    premise: Itemset
    consequent: Itemset
    confidence: float
    both: int  # how many baskets have the two sides


def mine(
    baskets: Baskets, support: float, confidence: float, columns: Columns | None = None
) -> tuple[Counts, list[Rule]]:
    """The frequent itemsets, and then the strong rules.

    >>> frequent, strong = mine(EXAMPLE, support=2 / 9, confidence=0.7)
    >>> len(frequent), frequent[frozenset({1, 2, 5})], len(strong)
    (13, 2, 6)
    """
    n = len(baskets)  # @prepare
    min_count = count_needed(support, n)  # @cycle/start
    frequent = apriori(baskets, min_count, columns)  # @cycle
    strong = rules(frequent, confidence)  # @cycle/rules
    strong.sort(key=lambda r: (-r.confidence, -r.both))  # @cycle/rank
    return frequent, strong  # @report


def count_needed(support: float, n: int) -> int:
    """The fewest of n baskets whose share reaches the support."""
    return next(c for c in itertools.count(1) if c / n >= support)


def apriori(baskets: Baskets, min_count: int, columns: Columns | None = None) -> Counts:
    """Find the frequent itemsets level by level, until one is empty."""
    rows = [set(basket) for basket in baskets]  # @rows
    columns = columns or {x: x for row in rows for x in row}
    frequent: Counts = {}
    level: list[Itemset] = []
    while True:  # @level
        if not level:
            candidates = [frozenset([x]) for x in sorted(columns)]  # @singletons
        else:
            candidates = join(level, columns)  # @merge
            candidates = prune(candidates, frequent)  # @prune
        counts = count(candidates, rows)  # @count
        level = frequent_ones(candidates, counts, min_count)  # @delete
        if not level:
            return frequent  # @no_level
        frequent |= {each: counts[each] for each in level}  # @level_kept


def join(level: list[Itemset], columns: Columns) -> list[Itemset]:
    """Join two itemsets that differ only in their last item.

    >>> level = [frozenset(each) for each in ({1, 3}, {1, 5}, {2, 3})]
    >>> join(level, columns={x: x for x in range(1, 6)})
    [frozenset({1, 3, 5})]
    """
    joined = []
    for i in range(len(level)):  # @first
        for j in range(i + 1, len(level)):  # @pair
            first, second = level[i], level[j]  # @partners
            a, b = sorted(first), sorted(second)
            if a[:-1] != b[:-1]:
                break  # No later one can match.  # @break_out
            if columns[a[-1]] == columns[b[-1]]:
                continue  # two values of one column  # @clash
            joined.append(first | second)  # @joined
    return joined


def prune(candidates: list[Itemset], frequent: Counts) -> list[Itemset]:
    """The Apriori property: every subset of a frequent set is frequent.

    >>> joined = [frozenset({1, 2, 5}), frozenset({1, 3, 5})]
    >>> prune(joined, apriori(EXAMPLE, 2))  # {3, 5} is not frequent.
    [frozenset({1, 2, 5})]
    """
    kept = []
    for candidate in candidates:  # @candidate
        for item in sorted(candidate):
            subset = candidate - {item}  # @subset
            if subset not in frequent:
                break  # It is never counted.  # @pruned
        else:
            kept.append(candidate)  # @unpruned
    return kept


def count(candidates: list[Itemset], rows: list[set[Any]]) -> Counts:
    """One pass over the data counts all the candidates."""
    counts = dict.fromkeys(candidates, 0)  # @zeros
    for row in rows:  # @row
        for candidate in candidates:  # @candidate
            if candidate.issubset(row):  # @tested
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
        for premise in parts_of(itemset):  # @rule
            rest = itemset - premise
            confidence = both / frequent[premise]  # @lookup
            if confidence < min_confidence:
                continue  # @weak
            strong.append(Rule(premise, rest, confidence, both))  # @strong
    return strong


def parts_of(itemset: Itemset) -> list[Itemset]:
    """Its subsets, from the smallest, without the empty one or itself."""
    items, sizes = sorted(itemset), range(1, len(itemset))
    return [frozenset(part) for k in sizes for part in itertools.combinations(items, k)]


def show(frequent: Counts, strong: list[Rule], names: list[str]) -> None:
    """Print each level, and then the rules."""

    def words(itemset: Itemset) -> str:
        return ", ".join(names[item] for item in sorted(itemset))

    for k, level in itertools.groupby(frequent, key=len):
        print(f"L{k}")
        for itemset in level:
            print(" ", words(itemset), frequent[itemset])
    print("Strong rules")
    for premise, consequent, confidence, _ in strong:
        print(f"  {words(premise)} => {words(consequent)} ({confidence:.2f})")


if __name__ == "__main__":
    frequent, strong = mine(EXAMPLE, support=2 / 9, confidence=0.7)
    show(frequent, strong, names=[f"I{item}" for item in range(6)])
