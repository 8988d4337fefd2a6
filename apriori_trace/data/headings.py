"""What a heading says about its column."""

import re
from collections.abc import Sequence

TRANSACTION_ID = r"(?:t|tid|tx|txn|tr|trans|transaction|basket|order|交易|事务|订单)[ _#-]?\d++"

ID_HEADING = re.compile(
    r"(?i:(?:^|[\W_])(?:t?id|no\.|nr\.?|#)$"
    r"|^(?:no|index|row|unnamed: 0)$"
    r"|^(?:t|tx|txn|trans|transaction|order|invoice|basket|bill|receipt|customer|member|user)s?"
    r"[\W_]*(?:id|no|num|number)?\.?$)"
    r"|[a-z\u4e00-\u9fff](?:Id|ID)$"
    r"|(?:编号|序号|单号|学号|流水号|交易号|事务号)$|^(?:交易|事务|订单|顾客)$"
)
ITEMS_HEADING = re.compile(
    r"item|product|basket|bought|purchase|goods|^transactions?$|商品|物品|项|购物", re.IGNORECASE
)
SLOT_HEADING = re.compile(r"(?:item|product|商品|物品|项目?)[ _#-]?\d+", re.IGNORECASE)


def is_id_heading(text: str) -> bool:
    return len(text) < 100 and bool(ID_HEADING.search(text))


def is_items_heading(text: str) -> bool:
    return bool(ITEMS_HEADING.search(text))


def id_and_items(headings: Sequence[str]) -> tuple[int, int] | None:
    """The places of the baskets' ids and of their items, if the headings leave no doubt."""
    ids = [place for place, heading in enumerate(headings) if is_id_heading(heading)]
    items = [p for p, heading in enumerate(headings) if is_items_heading(heading) and p not in ids]
    return (ids[0], items[0]) if len(ids) == len(items) == 1 else None


def is_slot_heading(text: str) -> bool:
    """`Item 1`, `Item 2` and so on, above baskets that are padded to one length."""
    return bool(SLOT_HEADING.fullmatch(text))


def is_transaction_id(text: str) -> bool:
    return bool(re.fullmatch(TRANSACTION_ID, text, re.IGNORECASE))
