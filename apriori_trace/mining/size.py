"""How much memory a run holds, for the cache that keeps it."""

from sys import getsizeof

from apriori_trace.data.dataset import Dataset
from apriori_trace.mining.items import MOST_COVER_BITS
from apriori_trace.mining.run import AprioriRun, Level

# Measured with tracemalloc, for the many small objects that it would be slow to ask one by one.
NUMBER_BYTES = 32
ITEM_BYTES = 400  # its pair, its singleton and its names
COLUMN_BYTES = 300
CYCLE_BYTES = 400
KEPT_RULE_BYTES = 400


def bytes_of(run: AprioriRun) -> int:
    """With the bitsets and the kept rules, which are made only when a screen needs them."""
    data, items = run.setup.data, len(run.setup.items.counts)
    covers = min(items * data.row_count, MOST_COVER_BITS) // 8
    size = _of_data(data) + covers + items * ITEM_BYTES + len(run.cycles) * CYCLE_BYTES
    for cycle in (cycle for cycle in run.cycles if not run.repeats(cycle)):
        found = cycle.found
        lists = cycle.found.large, found.sources, found.rules_before, found.scores, found.supports
        size += sum(map(getsizeof, lists)) + sum(map(_of_level, cycle.levels))
    return size + run.found.kept * KEPT_RULE_BYTES


def _of_data(data: Dataset) -> int:
    labels = sum(getsizeof(label) for column in data.columns for label in column.labels)
    stored = sum(getsizeof(column.stored) for column in data.columns)
    return labels + stored + len(data.columns) * COLUMN_BYTES


def _of_level(level: Level) -> int:
    """The singletons and their counts belong to the items, and every cycle shares them."""
    if level.k == 1:
        return getsizeof(level.counters) + getsizeof(level.large)
    lists = level.merged, level.candidates, level.counters, level.large
    itemsets = len(level.merged) * getsizeof(level.merged[0]) if level.merged else 0
    counters = sum(counter > 256 for counter in level.counters)  # Python shares smaller numbers.
    return sum(map(getsizeof, lists)) + itemsets + counters * NUMBER_BYTES
