"""Itemsets as they are written in an address: `0.2-3.1` is two items, each `attribute.label`."""

import re
from collections.abc import Iterable

from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup

ITEM = re.compile(r"([0-9]{1,6})\.([0-9]{1,6})")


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
