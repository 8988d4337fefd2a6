"""Completing a reading for which the user has chosen a layout or named columns."""

from itertools import product

from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts import roles
from apriori_trace.data.layouts.body import HALF, MOST, Body
from apriori_trace.errors import InputError


def readings_within(body: Body, asked: Choices) -> list[Choices]:
    """The readings that fit the user's choices.

    There are several only if a column was not named and more than one would do.
    """
    if asked.layout in ("table", "baskets"):
        return [Choices(asked.layout, body.has_header)]
    basket = [body.place_of(name) for name in asked.basket]
    items = roles.item_places(body, basket) if asked.item is None else [body.place_of(asked.item)]
    if set(items) & set(basket):
        raise InputError("data.option.same_column")
    if body.widest < 2 and asked.item is None:
        raise InputError("data.baskets.one_column")
    items_run_on = body.item_places or body.fitting_share < MOST or body.widest > body.width == 2
    takes_the_rest = items_run_on or (asked.layout == "list" and len(items) != 1)
    if asked.item is None and asked.layout != "long" and takes_the_rest:
        return [Choices("list", body.has_header, tuple(map(body.name_of, basket)))]
    baskets = [basket] if basket else _baskets_for(body, items, asked.layout)
    items = items or roles.unnamed_item_places(body, baskets[0])
    if not baskets or not items:
        raise InputError("data.baskets.one_column")
    return [roles.grouped(body, *columns, asked.layout) for columns in product(baskets, items)]


def _baskets_for(body: Body, items: list[int], layout: str | None) -> list[list[int]]:
    """The columns that may name the baskets. Lists need none, since each line is a basket."""
    holds_lists = len(items) == 1 and body.list_share(items[0]) >= HALF
    if layout == "list" or (holds_lists and not layout) or body.width == 1:
        return [[]]
    ids = [place for place in roles.id_places(body) if place not in items]
    others = [place for place in range(body.width) if place not in items] if items else [0]
    return [[place] for place in (ids or others)[: roles.MOST_OFFERED]]
