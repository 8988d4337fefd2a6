"""Telling from its words whether a line or a column holds ids, items or something else."""

import re
from collections.abc import Callable, Sequence

LONGEST = 200  # characters of a heading or a title that are looked at

PURCHASE = (
    r"t|tid|tx|txn|tr|trans|transaction|basket|order|invoice|bill|receipt|cart|session"
    r"|交易|事务|订单|购物篮|小票|发票|账单"
)
TRANSACTION_ID = rf"(?:{PURCHASE})[ _#-]{{0,2}}\d++"
PERSON = r"customer|client|member|user|person|shopper|顾客|客户|会员|用户"
NUMBER_OF = r"s?[\W_]*(?:id|no|nr|num|number|code|号|编号|号码|编码)?\.?"
ONE_PURCHASE = rf"^(?:{PURCHASE}){NUMBER_OF}$|(?:单号|单据号|流水号)$"
NO_AMOUNT = r"^(?!.*(?:price|cost|qty|quantity|count|amount|total|价|数量|金额)).*"
PRODUCT = r"item|product|goods|bought|商品|物品|产品|项"


def having(pattern: str) -> Callable[[str], bool]:
    """A test of whether a text has this pattern, in any letter case."""
    search = re.compile(pattern, re.IGNORECASE).search
    return lambda text: bool(search(text[:LONGEST]))


# Such ids each name one visit to a shop, as a customer's id does not.
is_purchase_heading = having(ONE_PURCHASE)
is_id_heading = having(
    rf"{ONE_PURCHASE}|(?:^|[\W_])(?:t?id|no\.|nr\.?|#)$|^(?:no|index|row|unnamed: 0)$"
    rf"|^(?:{PERSON}){NUMBER_OF}$|(?-i:[a-z\u4e00-\u9fff](?:Id|ID)$)|(?:编号|序号|学号|卡号)$"
)
is_product_heading = having(rf"{NO_AMOUNT}(?:{PRODUCT})")
is_items_heading = having(rf"{NO_AMOUNT}(?:{PRODUCT}|basket|purchase|^transactions?$|购物|购买)")
# Sales exports put these above their items, though other tables have them too.
is_detail_heading = having(r"descr|article|sku|stock|品名|货品|名称")
is_quantity_heading = having(
    r"^(?!.*(?:price|stock|per|库存)).*(?:qty|quantit|数量|件数)"
    r"|^(?:units?(?:[ _]?sold)?|menge|anzahl|cantidad|jumlah)$"
)
# `Items` and `Product list` can only be titles, but `gift basket` may be an item.
is_items_title = having(
    r"^(?:list of )?(?:item|itemset|product|good|purchase|basket|transaction)s?"
    r"(?:[ _]?(?:list|name|bought|purchased))?$"
    r"|^(?:购买的?)?(?:商品|物品|产品|项目?|项集|事务|交易|购物篮)(?:列表|清单|名称|记录)?$"
)
is_item_slot = having(r"^(?:item|product|goods?|商品|物品|产品|项目?)[ _#.-]?\d+$")
is_nameless_slot = having(r"^(?:v|x|col|column|field|unnamed:|列)?[ _.]?\d{1,5}$")
is_transaction_id = having(rf"^{TRANSACTION_ID}$")
# Ids have such a shape as `c0` or `customer0`. `iphone0` may be items.
is_id_shape = having(
    rf"^\W*(?:[a-z]{{0,3}}|(?:{PURCHASE}|{PERSON}|day|row|第)(?: ?(?:id|no))?)\W*0\D{{0,3}}$"
)
is_total = having(r"^(?:totals?|sum|grand total|合计|总计)[:：]?$")


def names_id_and_items(line: str) -> bool:
    """Whether a header is like `TID  List of items`. `TID  item1  item2` heads a table."""
    line = "\t".join(dict.fromkeys(line[:LONGEST].strip("| \t").split("\t")))  # if side by side
    words = re.split(r"[\s,;|:：，、]+", line)
    if not 1 < len(words) < 9 or re.search(r"\d|[,;\t].*[,;\t]|[.?。？]$", line):
        return False
    has_id = any(map(is_id_heading, words[:2])) or is_items_title(words[-1])
    return has_id and is_items_heading(" ".join(words[1:]))


def heads_baskets(line: str) -> bool:
    """Whether it is such a header, or one cell of it."""
    text = line.strip().lstrip("0123456789 ")
    return names_id_and_items(text) or is_id_heading(text) or is_items_title(text)


def slots_named(headings: Sequence[str]) -> list[int]:
    """The columns headed `Item1, Item2`, `V1, V2` or `0, 1`, if all but the first few are.

    >>> slots_named(["TID", "V1", "V2"]), slots_named(["2019", "2020"])
    ([1, 2], [])
    """
    indexes = [p for p, h in enumerate(headings) if is_item_slot(h) or is_nameless_slot(h)]
    numbers = [int(re.sub(r"\D", "", headings[index])[:9]) for index in indexes]
    if len(indexes) < 2 or indexes != list(range(indexes[0], len(headings))) or indexes[0] > 2:
        return []
    return indexes if numbers[0] <= 2 and numbers[-1] - numbers[0] == len(numbers) - 1 else []


def shape_of(text: str) -> str:
    """What ids of one kind have in common: the text with a 0 for each number.

    >>> shape_of("T100"), shape_of("t #2"), shape_of("2031-03-01")
    ('t0', 't0', '0-0-0')
    """
    return re.sub(r"[#\s]{0,3}[\d①-⑳]+\s?", "0", text.casefold())
