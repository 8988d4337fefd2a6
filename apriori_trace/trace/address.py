"""Writing and reading addresses, such as `c17/k2/delete/0.2-3.1`.

There, `0.2-3.1` is an itemset of two items, each written as `attribute.label`.
"""

import re
from collections.abc import Iterable
from typing import Literal

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.mining.rules import Rule
from apriori_trace.mining.run import Cycle

ITEM = re.compile(r"([0-9]{1,6})\.([0-9]{1,6})")

CycleStage = Literal["start", "rules", "rank", "lower"]
LevelStage = Literal["singletons", "merge", "prune", "count", "delete"]


def cycle_address(cycle: Cycle, stage: CycleStage | None = None) -> str:
    return f"c{cycle.number}/{stage}" if stage else f"c{cycle.number}"


def level_address(cycle: Cycle, k: int, stage: LevelStage | None = None) -> str:
    return f"c{cycle.number}/k{k}/{stage}" if stage else f"c{cycle.number}/k{k}"


def itemset_address(setup: Setup, stage: str, *itemsets: Itemset) -> str:
    """An itemset's turn in the stage at this address. A pair in merge takes two itemsets."""
    return "/".join([stage, *(itemset_name(setup, itemset) for itemset in itemsets)])


def rule_address(setup: Setup, cycle: Cycle, rule: Rule) -> str:
    source = itemset_address(setup, cycle_address(cycle, "rules"), rule.itemset)
    return f"{source}/then-{itemset_name(setup, rule.consequent)}"


def itemset_name(setup: Setup, itemset: Itemset) -> str:
    items = setup.items
    return "-".join(f"{items.attribute[item]}.{items.label[item]}" for item in sorted(itemset))


def named_itemset(setup: Setup, name: str) -> Itemset | None:
    items = []
    for word in name.split("-"):
        match = ITEM.fullmatch(word)
        item = setup.items.numbers.get((int(match[1]), int(match[2]))) if match else None
        if item is None:
            return None
        items.append(item)
    return in_order(setup, items)


def in_order(setup: Setup, items: Iterable[int]) -> Itemset:
    """The header's order, with a class label at the front."""
    attribute = setup.items.attribute
    return tuple(sorted(items, key=lambda item: (attribute[item] != setup.class_attribute, item)))


def named_number(prefix: str, name: str, highest: int) -> int | None:
    """The index, from 0, that a name such as `r5` gives.

    >>> named_number("r", "r5", highest=14), named_number("r", "r15", highest=14)
    (4, None)
    """
    match = re.fullmatch(prefix + "([1-9][0-9]{0,8})", name)
    return int(match[1]) - 1 if match and int(match[1]) <= highest else None
