"""A reading is checked against its own result."""

import re
from collections import Counter
from collections.abc import Sequence

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.body import FEW, HALF, SOME, Body
from apriori_trace.data.layouts.ids import ROWS_FOR_DOUBT
from apriori_trace.data.layouts.picker import Picker
from apriori_trace.data.wording import shown
from apriori_trace.text import Message

Baskets = Sequence[Sequence[str]]

OPENING, CLOSING = ("".join(pair[side] for pair in lists.BRACKETS[:-1]) for side in (0, 1))
# What stands around a basket that is written as an item a line.
is_frame = headings.having(rf"^\W*(?:end|stop|结束|{headings.TRANSACTION_ID})\W*$")
AND = re.compile(r"(?:^|\s)and\s|和")
# An id or a bullet inside an item, a lone sign, or the marks of SPMF's sequences and utilities.
MARKED = re.compile(
    rf"(?i)(?:^|\s){headings.TRANSACTION_ID}(?:\s*[:：=]|\s+\S)|^[•●▪]|^[+&/]$|^-2$|^\d+:\d+(?::|$)"
)


def fault_of(body: Body, reading: Choices) -> Message | None:
    """Why this can hardly be the reading that was meant. Named columns have no fault."""
    if reading.layout == "table":
        ends = [*body.headings, *body.column(0)[-1:]] if body.has_header else ["end"]
        return (
            Message("data.fault.single") if body.width == 1 and any(map(is_frame, ends)) else None
        )
    if reading.layout == "long" or reading.basket or not body.rows:
        return None
    baskets = Picker(body, reading).first_baskets()
    items = Counter(item for basket in baskets for item in basket)
    odd = {item for item in items if _has_leftovers(item, items, body.grid.separator)}
    odd = odd or _run_together(baskets, items) or _glued_to_a_label(baskets)
    rows = [row for row, basket in enumerate(baskets) if not odd.isdisjoint(basket)]
    if rows and len(rows) >= len(baskets) * FEW / 2:  # One odd name in thousands is just a name.
        item = next(item for item in baskets[rows[0]] if item in odd)
        return Message("data.fault.leftover", item=shown(item), line=body.rows[rows[0]].line)
    if len(baskets) > 2 and max(map(len, baskets)) < 2:
        return Message("data.fault.single")
    if ids := _ids_among(baskets, items):
        return Message("data.fault.ids", first=shown(ids[0]), second=shown(ids[1]))
    return None


def _has_leftovers(item: str, items: Counter[str], separator: str) -> bool:
    """Whether an item still holds half a pair of brackets, an id's colon or a separator."""
    opens, closes = (sum(map(item.count, side)) for side in (OPENING, CLOSING))
    is_unpaired = opens != closes and any(mark in item for mark in "{}[]｛｝")
    is_cut = (item[0] in OPENING and not closes) or (item[-1] in CLOSING and not opens)
    if is_unpaired or is_cut or re.search(r"\{.*\}|\['", item) or MARKED.search(item):
        return True
    parts = [part.strip() for part in re.split(r"[,;|，；、\t]", item)]
    is_quoted = (separator or ",") in item  # and so was meant as one
    return len(parts) > 1 and (all if is_quoted else any)(part in items for part in parts)


def _run_together(baskets: Baskets, items: Counter[str]) -> set[str]:
    """The items that are several: `A C` or `AC` beside `A, C`, or a sentence's `jam and buns`."""
    ends = [basket[-1] for basket in baskets if basket]
    joined = [
        end for end in ends if AND.search(end) and not items.keys().isdisjoint(AND.split(end))
    ]
    if len(joined) >= len(baskets) * HALF and len(set(joined)) > 1:
        return set(joined)
    are_short = sum(len(item) <= 2 for item in items) > len(items) * HALF
    suspects = items if are_short else [basket[0] for basket in baskets if len(basket) == 1]
    parts = {
        it: it.split() if " " in it or not it.isalpha() else list(it)
        for it in suspects
        if items[it] == 1
    }
    return {it for it, found in parts.items() if len(found) > 1 and items.keys() >= set(found)}


def _glued_to_a_label(baskets: Baskets) -> set[str]:
    """The first or the last items, if they are run together with a label or a count.

    That is so if none of them stands elsewhere in a basket, but many hold an item that does.
    """
    for edge, other in (0, -1), (-1, 0):
        ends = [basket[edge] for basket in baskets if basket]
        rest = {item for basket in baskets for item in basket if item != basket[edge]}
        glued = {it for it in ends if re.split(r"[\s:：.()了-]", it)[other] in rest}
        are_counted = all(re.search(r"[ :x×(]\d+\)?$", it) for it in ends) and edge == -1
        is_apart = rest.isdisjoint(ends) and not any(map(str.isalnum, ends))
        if is_apart and len(glued) > (0 if are_counted else len(ends) * SOME):
            return glued
    return set()


def _ids_among(baskets: Baskets, items: Counter[str]) -> list[str]:
    """Items of one shape that are no goods: an id, a date or a count in each basket."""
    shapes = {item: headings.shape_of(item) for item in items}
    for shape in {shapes[item] for basket in baskets[:3] for item in basket if "0" in shapes[item]}:
        found = [[item for item in basket if shapes[item] == shape] for basket in baskets]
        cells = [item for some in found for item in some]
        are_new, is_in_each = len(set(cells)) == len(cells), set(map(len, found)) == {1}
        is_id = (is_in_each and (are_new or not any(map(str.isalpha, shape)))) or (
            are_new and headings.is_transaction_id(shape)
        )
        if is_id and ROWS_FOR_DOUBT <= len(cells) < items.total():
            return cells
    return []
