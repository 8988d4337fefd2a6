"""Items are numbered in the header's order, and an itemset is a tuple of those numbers.

For class rules, the class label rides at the front of the tuple. An itemset's count is then the
rule's support, and merge and prune only have to leave that first item alone.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from apriori_trace.data.dataset import Dataset

Itemset = tuple[int, ...]

MOST_COVER_BITS = 2**28  # enough for all the items of a level whose pairs fit the budget


class Covers(dict[int, int]):
    """For each item, its cover: a bitset of the rows that have it.

    Each is made when it is first needed: of a shop's 16,000 items, few ever get into a pair.
    """

    def __init__(self, data: Dataset, pairs: Sequence[tuple[int, int]]) -> None:
        self.data, self.pairs = data, pairs

    def __missing__(self, item: int) -> int:
        if len(self) * self.data.row_count > MOST_COVER_BITS:
            self.clear()
        attribute, label = self.pairs[item]
        cover = self[item] = self.data.columns[attribute].cover(label)
        return cover


class Items:
    """Per item: its attribute, its label, its count and its cover."""

    def __init__(self, data: Dataset, attributes: Sequence[int], class_attribute: int | None):
        pairs = [(a, label) for a in attributes for label in range(len(data.columns[a].labels))]
        self.numbers = {pair: item for item, pair in enumerate(pairs)}
        self.attribute = [attribute for attribute, _ in pairs]
        self.label = [label for _, label in pairs]
        self.counts = [data.columns[attribute].counts[label] for attribute, label in pairs]
        self.data, self.class_attribute = data, class_attribute
        self.covers = Covers(data, pairs)
        self.every_row = (1 << data.row_count) - 1
        self.class_length = 0 if class_attribute is None else 1
        self.slots = [attribute for attribute in attributes if attribute != class_attribute]

    def of(self, attribute: int) -> list[int]:
        return [item for item, owner in enumerate(self.attribute) if owner == attribute]

    def commonest(self, most: int) -> list[int]:
        """The items that the most rows have, in the header's order."""
        by_count = sorted(range(len(self.counts)), key=lambda item: -self.counts[item])
        return sorted(by_count[:most])

    def commonest_with(self, itemset: Itemset, others: Iterable[int], most: int) -> list[int]:
        """Of the other items, those that share the most rows with the itemset, in their order."""
        rows = self.cover(itemset)
        best: list[tuple[int, int]] = []  # the rows shared, and the item
        for item in sorted(others, key=lambda item: -self.counts[item]):
            if len(best) == most and min(self.counts[item], rows.bit_count()) <= best[-1][0]:
                break  # This item and all that follow are too rare to get among the best.
            best.append(((rows & self.covers[item]).bit_count(), item))
            best = sorted(best, key=lambda pair: -pair[0])[:most]
        return sorted(item for _, item in best)

    def cover(self, itemset: Itemset) -> int:
        rows = self.every_row
        for item in itemset:
            rows &= self.covers[item]
        return rows

    def count(self, itemset: Itemset, rows_seen: int | None = None) -> int:
        """The counter at the end of the scan, or after its first `rows_seen` rows.

        A row has an itemset if it has each of its items, so their sets of rows are intersected.

        >>> from apriori_trace.data.load import bundled
        >>> items = Items(bundled("agrawal-srikant"), range(5), class_attribute=None)
        >>> items.count((1, 4)), items.count((1, 4), rows_seen=2)  # the paper's {2, 5}
        (3, 1)
        """
        if len(itemset) == 1 and rows_seen is None:
            return self.counts[itemset[0]]
        rows = self.cover(itemset)
        return (rows if rows_seen is None else rows & (1 << rows_seen) - 1).bit_count()

    def body(self, itemset: Itemset) -> Itemset:
        """The itemset without its class label."""
        return itemset[self.class_length :]

    def vector(self, itemset: Itemset) -> list[int]:
        """Weka's m_items: a slot per attribute, holding the label's index or -1."""
        labels = [-1] * len(self.slots)
        for item in itemset:
            if (attribute := self.attribute[item]) != self.class_attribute:
                labels[bisect_left(self.slots, attribute)] = self.label[item]
        return labels

    def order(self, itemset: Itemset) -> Itemset:
        """The key by which every list is sorted: first item, class label, other items."""
        return (itemset[1], itemset[0], *itemset[2:]) if self.class_length else itemset

    def in_order(self, items: Iterable[int]) -> Itemset:
        """Those items as an itemset: in the header's order, with a class label at the front."""
        return tuple(sorted(items, key=lambda it: (self.attribute[it] != self.class_attribute, it)))

    def in_row(self, row: int) -> Itemset:
        pairs = ((a, self.data.columns[a].codes[row]) for a in self.data.filled_in(row))
        return tuple(self.numbers[pair] for pair in pairs if pair in self.numbers)

    def position(self, itemsets: Sequence[Itemset], wanted: Itemset) -> int | None:
        """Where an itemset stands in one of the run's sorted lists."""

        def key(itemset: Itemset) -> tuple[int, Itemset]:
            return len(itemset), self.order(itemset)

        if not self.body(wanted):
            return None
        index = bisect_left(itemsets, key(wanted), key=key)
        return index if index < len(itemsets) and itemsets[index] == wanted else None
