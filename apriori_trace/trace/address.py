"""Writing and reading addresses, which are names with slashes between them.

The name `0.2-3.1` is an itemset of two items, each written as `attribute.label`.
"""

import re

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup

ITEM = re.compile(r"([0-9]{1,6})\.([0-9]{1,6})")


def itemset_address(setup: Setup, stage: str, *itemsets: Itemset) -> str:
    """An itemset's turn in the stage at this address. A second itemset names a part of that."""
    return "/".join([stage, *(itemset_name(setup, itemset) for itemset in itemsets)])


def rule_name(setup: Setup, consequent: Itemset) -> str:
    return f"then-{itemset_name(setup, consequent)}"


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
    return setup.items.in_order(items)


def named_number(prefix: str, name: str, highest: int) -> int | None:
    """The index, from 0, that a name such as `r5` gives.

    >>> named_number("r", "r5", highest=14), named_number("r", "r15", highest=14)
    (4, None)
    """
    match = re.fullmatch(prefix + "([1-9][0-9]{0,8})", name)
    return int(match[1]) - 1 if match and int(match[1]) <= highest else None
