"""Telling from its words whether a line or a column holds ids, items or something else."""

import re
from collections.abc import Sequence

PURCHASE = (
    r"t|tid|tx|txn|tr|trans|transaction|basket|order|invoice|bill|receipt|cart|session"
    r"|交易|事务|订单|购物篮|小票|发票|账单"
)
TRANSACTION_ID = rf"(?:{PURCHASE})[ _#-]{{0,2}}\d++"
PERSON = r"customer|client|member|user|person|shopper|顾客|客户|会员|用户"
NUMBER_OF = r"s?[\W_]*(?:id|no|nr|num|number|code|号|编号|号码|编码)?\.?"

PURCHASE_HEADING = re.compile(rf"^(?:{PURCHASE}){NUMBER_OF}$|(?:单号|单据号|流水号)$", re.I)
ID_HEADING = re.compile(
    r"(?i:(?:^|[\W_])(?:t?id|no\.|nr\.?|#)$"
    r"|^(?:no|index|row|unnamed: 0)$"
    rf"|^(?:{PERSON}){NUMBER_OF}$)"
    r"|[a-z\u4e00-\u9fff](?:Id|ID)$"
    r"|(?:编号|序号|学号|卡号)$"
)
PRODUCT_HEADING = re.compile(r"item|product|goods|bought|商品|物品|产品|项", re.I)
CONTENTS_HEADING = re.compile(r"basket|purchase|^transactions?$|购物|购买", re.I)
DETAIL_HEADING = re.compile(r"descr|article|sku|stock|品名|货品|名称", re.I)
AMOUNT_HEADING = re.compile(r"price|cost|qty|quantity|count|amount|total|价|数量|金额", re.I)
ITEMS_TITLE = re.compile(
    r"(?:list of )?(?:item|itemset|product|good|purchase|basket|transaction)s?"
    r"(?:[ _]?(?:list|name|bought|purchased))?"
    r"|(?:购买的?)?(?:商品|物品|产品|项目?|项集|事务|交易|购物篮)(?:列表|清单|名称|记录)?",
    re.I,
)
ITEM_PLACE = re.compile(r"(?:item|product|goods?|商品|物品|产品|项目?)[ _#.-]?\d+", re.I)
NAMELESS_PLACE = re.compile(r"(?:v|x|col|column|field|unnamed:|列)?[ _.]?\d{1,5}", re.I)

THRESHOLD = re.compile(r"(?:\bsupport|confidence|min\W?(?:_?sup|_?conf)|支持度|置信度).*\d", re.I)
SENTENCE = re.compile(r"(?:(?:\s+\S+){3}|[\u4e00-\u9fff]{5}\S*|^[^,，]*[:：])(?<=[.?!:。？！：])$")
CAPTION = re.compile(
    r"(?i)(?:table|figure|fig\.|exercise|example|problem|表|图|例|习题|练习)题? ?\d"
)
TITLE_WORD = re.compile(r"(?i)transaction|database|data ?set|\bdata\b|baskets|数据|记录|事务|交易")
ID_SHAPE = re.compile(
    rf"\W*(?:[a-z]{{0,3}}|(?:{PURCHASE}|{PERSON}|day|row|第)(?: ?(?:id|no))?)\W*0\D{{0,3}}"
)
TOTALS = ("total", "totals", "sum", "grand total", "合计", "总计")
LONGEST = 200  # characters of a heading or a title that are looked at


def is_id_heading(text: str) -> bool:
    return is_purchase_heading(text) or (len(text) < LONGEST and bool(ID_HEADING.search(text)))


def is_purchase_heading(text: str) -> bool:
    """Whether it heads ids that each name one visit to a shop, as a customer's id does not."""
    return len(text) < LONGEST and bool(PURCHASE_HEADING.search(text))


def is_product_heading(text: str) -> bool:
    return bool(PRODUCT_HEADING.search(text)) and not AMOUNT_HEADING.search(text)


def is_items_heading(text: str) -> bool:
    holds_contents = CONTENTS_HEADING.search(text) and not AMOUNT_HEADING.search(text)
    return is_product_heading(text) or bool(holds_contents)


def is_detail_heading(text: str) -> bool:
    """A heading that sales exports put above the items, though other tables have it too."""
    return bool(DETAIL_HEADING.search(text))


def is_items_title(text: str) -> bool:
    """Whether it is a title such as `Items` or `Product list`. `gift basket` may be an item."""
    return bool(ITEMS_TITLE.fullmatch(text))


def names_id_and_items(line: str) -> bool:
    """Whether a header is like `TID  List of items`. `TID  item1  item2` heads a table."""
    words = re.split(r"[\s,;|:：，、]+", line[:LONGEST].strip("| "))
    if len(words) < 2 or re.search(r"\d|[,;\t].*[,;\t]", line[:LONGEST]) or is_sentence(line):
        return False
    has_id = is_id_heading(words[0]) or is_items_title(words[-1])
    return has_id and is_items_heading(" ".join(words[1:]))


def is_item_place(text: str) -> bool:
    return bool(ITEM_PLACE.fullmatch(text))


def places_named(headings: Sequence[str]) -> list[int]:
    """The columns headed `Item1, Item2`, `V1, V2` or `0, 1`, if all but the first few are.

    >>> places_named(["TID", "V1", "V2"]), places_named(["2019", "2020"])
    ([1, 2], [])
    """
    places = [p for p, h in enumerate(headings) if is_item_place(h) or NAMELESS_PLACE.fullmatch(h)]
    numbers = [int(re.sub(r"\D", "", headings[place])[:9]) for place in places]
    if len(places) < 2 or places != list(range(places[0], len(headings))) or places[0] > 2:
        return []
    return places if numbers[0] <= 2 and numbers[-1] - numbers[0] == len(numbers) - 1 else []


def is_transaction_id(text: str) -> bool:
    return bool(re.fullmatch(TRANSACTION_ID, text, re.IGNORECASE))


def shape_of(text: str) -> str:
    """What ids of one kind have in common: the text with a 0 for each number.

    >>> shape_of("T100"), shape_of("t #2"), shape_of("2031-03-01")
    ('t0', 't0', '0-0-0')
    """
    return re.sub(r"[#\s]{0,3}[\d①-⑳]+\s?", "0", text.casefold())


def is_id_shape(shape: str) -> bool:
    """Whether ids have this shape, as with `c0` and `customer0`. `iphone0` may be items."""
    return bool(ID_SHAPE.fullmatch(shape))


def is_total(cell: str) -> bool:
    return cell.casefold().rstrip(":：") in TOTALS


def is_threshold(line: str) -> bool:
    return bool(THRESHOLD.search(line[:LONGEST]))


def is_sentence(line: str) -> bool:
    """Whether it is text around an exercise's data: a sentence, a caption or `min_sup = 2`."""
    return bool(SENTENCE.search(line[-LONGEST:]) or CAPTION.match(line)) or is_threshold(line)


def is_remark(cell: str) -> bool:
    """Whether a cell is a comment, a phrase or a title, and so cannot be an item."""
    return bool(re.search(r"^#|[:：]|(?:\s+\S+){3}", cell[:LONGEST]) or TITLE_WORD.search(cell))
