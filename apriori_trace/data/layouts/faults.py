"""A reading as baskets is checked against its own result."""

import re
from collections.abc import Sequence

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.body import FEW, HALF, SOME
from apriori_trace.data.layouts.ids import ROWS_FOR_DOUBT
from apriori_trace.data.layouts.picker import Picker
from apriori_trace.data.layouts.title import body_for
from apriori_trace.data.records import Grid
from apriori_trace.data.traits import DATE
from apriori_trace.data.wording import shown
from apriori_trace.text import Message

Baskets = Sequence[Sequence[str]]

OPENING, CLOSING = ("".join(pair[side] for pair in lists.BRACKETS[:-1]) for side in (0, 1))
AND = re.compile(r"(?:^|\s)and\s|和")
# An id or a bullet inside an item, a lone sign, or the marks of SPMF's sequences and utilities.
MARKED = re.compile(
    rf"(?i)(?:^|\s){headings.TRANSACTION_ID}(?:\s*[:：=]|\s+\S)|^[•●▪]|^[+&/]$|^-2$|^\d+:\d+(?::|$)"
)


def fault_of(grid: Grid, reading: Choices) -> Message | None:
    """Why these cannot be the baskets that were meant. Named columns and tables have no fault."""
    if reading.layout in ("table", "long") or reading.basket:
        return None
    body = body_for(grid, reading)
    if not body.rows:
        return None
    baskets = Picker(body, reading).first_baskets()
    items = {item for basket in baskets for item in basket}
    odd = {item for item in items if _has_leftovers(item, items, grid.separator)}
    odd = odd or _joined_by_and(baskets, items) or _glued_to_a_label(baskets)
    rows = [row for row, basket in enumerate(baskets) if not odd.isdisjoint(basket)]
    if rows and len(rows) >= len(baskets) * FEW / 2:  # One odd name in thousands is just a name.
        item = next(item for item in baskets[rows[0]] if item in odd)
        return Message("data.fault.leftover", item=shown(item), line=body.rows[rows[0]].line)
    if ids := _ids_among(baskets):
        return Message("data.fault.ids", first=shown(ids[0]), second=shown(ids[1]))
    last = " ".join(body.rows[-1].filled)
    is_new = all(set(baskets[-1][:1]).isdisjoint(basket) for basket in baskets[:-1])
    if headings.is_sentence(last) and is_new and not grid.has_ids:
        return Message("data.fault.sentence", line=body.rows[-1].line, text=shown(last))
    return None


def _has_leftovers(item: str, items: set[str], separator: str) -> bool:
    """Whether an item still holds half a pair of brackets, an id's colon or a separator."""
    opens, closes = (sum(map(item.count, side)) for side in (OPENING, CLOSING))
    is_unpaired = opens != closes and any(mark in item for mark in "{}[]｛｝")
    is_cut = (item[0] in OPENING and not closes) or (item[-1] in CLOSING and not opens)
    if is_unpaired or is_cut or re.search(r"\{.*\}|\['", item) or MARKED.search(item):
        return True
    parts = [part.strip() for part in re.split(r"[,;|，；、\t]", item)]
    is_quoted = (separator or ",") in item  # and so was meant as one
    return len(parts) > 1 and (all if is_quoted else any)(part in items for part in parts)


def _joined_by_and(baskets: Baskets, items: set[str]) -> set[str]:
    """The last items, if most baskets end as a sentence does: `tea, jam and buns`."""
    ends = [basket[-1] for basket in baskets if basket and _is_two(basket[-1], items)]
    return set(ends) if len(ends) >= len(baskets) * HALF and len(set(ends)) > 1 else set()


def _is_two(item: str, items: set[str]) -> bool:
    """Whether a text such as `jam and buns` is two items: one of them must occur elsewhere."""
    parts = AND.split(item)
    return len(parts) > 1 and not items.isdisjoint(parts)


def _glued_to_a_label(baskets: Baskets) -> set[str]:
    """The baskets' first items, if they look like a label and an item run together.

    That is so if none of them comes later in a basket, but many end with an item that does.
    """
    later = {item for basket in baskets for item in basket[1:]}
    firsts = [basket[0] for basket in baskets if basket]
    glued = [first for first in firsts if re.split(r"[\s:：.)了-]", first)[-1] in later]
    is_every_line = later.isdisjoint(firsts) and not any(map(str.isalnum, firsts))
    return set(glued) if is_every_line and len(set(glued)) > len(firsts) * SOME else set()


def _ids_among(baskets: Baskets) -> list[str]:
    """The items at a position that holds a new id, or a date, in every basket."""
    shortest = min(map(len, baskets))
    if len(baskets) < ROWS_FOR_DOUBT or max(map(len, baskets)) < 2:
        return []
    for position in [*range(min(shortest, 3)), -1][: shortest + bool(shortest)]:
        cells = [basket[position] for basket in baskets]
        if all(map(DATE.fullmatch, cells)):
            return cells
        shapes = set(map(headings.shape_of, cells)) if len(set(cells)) == len(cells) else set()
        if len(shapes) == 1 and "0" in min(shapes):
            others = {item for basket in baskets for item in basket} - set(cells)
            if others and shapes.isdisjoint(map(headings.shape_of, others)):
                return cells
    return []
