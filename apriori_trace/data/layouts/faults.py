"""A reading is checked against its own result."""

import re
from collections import Counter
from collections.abc import Sequence

from apriori_trace.data import headings
from apriori_trace.data.choices import Choices
from apriori_trace.data.layouts import lists
from apriori_trace.data.layouts.body import FEW, HALF, MOST, Body
from apriori_trace.data.layouts.ids import ROWS_FOR_DOUBT
from apriori_trace.data.layouts.picker import Picker
from apriori_trace.data.wording import shown
from apriori_trace.text import Message

Baskets = Sequence[Sequence[str]]

OPENING, CLOSING = ("".join(pair[side] for pair in lists.BRACKETS[:-1]) for side in (0, 1))
# What stands around a basket that is written as an item a line.
is_frame = headings.having(rf"^\W*(?:end|stop|结束|{headings.TRANSACTION_ID})\W*$")
GLUED = {0: r".+[\s:：.)了-](.+)", -1: r"(.+?)(?: and .+|和.+|[ :x×(]+\d+\)?)"}
# An id or a bullet inside an item, a lone sign, marks, or SPMF's sequences and utilities.
MARKED = re.compile(
    rf"(?i)(?:^|\s){headings.TRANSACTION_ID}(?:\s*[:：=]|\s+\S)|^[•●▪]|^[+&/]$"
    r"|^[(\[]\d+[)\]]$|^-2$|^\d+:\d+(?::|$)"
)


def fault_of(body: Body, reading: Choices, asked: Choices) -> Message | None:
    """Why this can hardly be the reading that was meant. What the user chose has no fault."""
    if asked.layout or asked.columns_named or reading.basket or not body.rows:
        return None
    if reading.layout == "table":
        is_framed = body.width == 1 and any(map(is_frame, [*body.headings, *body.columns[0][-1:]]))
        return Message("data.fault.single") if is_framed else None
    baskets = Picker(body, reading).first_baskets()
    items = Counter(item for basket in baskets for item in basket)
    odd = {item for item in items if _has_leftovers(item, items, body.grid.separator)}
    odd = odd or _run_together(baskets, items) or _glued(baskets)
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
    """The items that are two others: `A C`, `AC`, or `A 4 C` from two tables side by side."""
    are_short = sum(len(item) <= 2 for item in items) > len(items) * HALF
    suspects = items if are_short else [basket[0] for basket in baskets if len(basket) == 1]
    parts = {it: list(it) if it.isalpha() else it.split() for it in suspects if items[it] == 1}
    parts |= {it: re.split(r" \d+ ", it) for it in items if re.search(r" \d+ ", it)}
    return {it for it, found in parts.items() if len(found) > 1 and items.keys() >= set(found)}


def _glued(baskets: Baskets) -> set[str]:
    """The first or the last items, if most are glued to a label, a count or `and` another item."""
    for edge, pattern in GLUED.items():
        ends = [re.fullmatch(pattern, basket[edge][:200]) for basket in baskets if basket]
        rest = {item for basket in baskets for item in basket if item != basket[edge]}
        glued = [it for it in ends if it and it[0] not in rest]
        if len(glued) > len(ends) * MOST and any(it[1] in rest for it in glued):
            return {it[0] for it in glued}
    return set()


def _ids_among(baskets: Baskets, items: Counter[str]) -> list[str]:
    """Items of one shape that are no goods: an id, a date or a count in each basket."""
    shapes = {item: headings.shape_of(item) for item in items}
    numbered = (shapes[it] for basket in baskets[:10] for it in basket if "0" in shapes[it])
    for shape in list(dict.fromkeys(numbered))[:10]:
        found = [[item for item in basket if shapes[item] == shape] for basket in baskets]
        cells = [item for some in found for item in some]
        is_in_each = set(map(len, found)) == {1} and len(cells) >= ROWS_FOR_DOUBT
        are_no_goods = 2 < len(set(cells)) == len(cells) or not any(map(str.isalpha, shape))
        is_id = (is_in_each or headings.is_transaction_id(shape)) and are_no_goods
        if is_id and len(cells) < items.total():
            return cells
    return []
