"""Exercises as sheets print them: the parts that a question is put together from."""

BASKETS = {
    name: [basket.split("+") for basket in text.split("/")]
    for name, text in {
        "words": "tea+oat milk+jam/oat milk+tea/jam+bun/bun+jam+tea+oat milk/figs+jam",
        "chinese": "牛奶+面包+鸡蛋/面包+牛奶/鸡蛋+啤酒/啤酒+鸡蛋+牛奶+面包/可乐+面包",
        "letters": "A+C+D/B+C+E/A+B+C+E/B+E/F+A",
        "codes": "I1+I2+I5/I2+I4/I2+I3/I1+I2+I4+I5/I1+I3",
        "numbers": "1+3+4/2+3+5/1+2+3+5/2+5/9+3",
    }.items()
}

# A header, and the pattern of a row.
SHAPES = {
    "ids": ("TID Items", "T{n}00 {items}"),
    "ids and no header": ("", "T{n} {items}"),
    "colons": ("", "T{n}: {items}"),
    "numbers": ("Receipt ID Items bought", "{n} {items}"),
    "numbered list": ("", "{n}. {items}"),
    "tabs": ("TID\tItems", "{n}\t{items}"),
    "tabs and other words": ("Sale\tGoods", "S{n}\t{{{items}}}"),
    "ids and sets": ("Transaction ID  Items", "{n}0  {{{items}}}"),
    "equations": ("", "B{n} = {{{items}}}"),
    "sets": ("", "{{{items}}}"),
    "bullets": ("", "• {items}"),
    "names": ("", "{name}: {items}"),
    "a cell a line": ("TID\nItems", "{n}00\n{items}"),
    "a cell a paragraph": ("Order\n\nItems\n", "t{n}\n\n{{{items}}}\n"),
    "csv": ("TID,Items", 'T{n},"{items}"'),
    "markdown": ("| TID | Items |\n|---|---|", "| {n} | {items} |"),
    "only items": ("", "{items}"),
    "chinese header": ("事务ID\t购买商品", "T{n}\t{items}"),
}
ABOVE = {
    "nothing": "",
    "marks": "3. (20 points)\nA stall made five sales. Let min_sup = 40% and min_conf = 70%.",
    "wrapped": "Question 2. A shop keeps a record of the things that its customers\n"
    "buy, and wants to know what goes together. Use the table below:",
    "course": "CS 412, Autumn term\n"
    "Homework 3\nDue: Friday\n\nConsider the following transactions.",
    "page": "17\nExample 6.3 Apriori",
    "caption": "Table 5.1: Market basket transactions.",
    "items": "Let I = {a, b, c} be the items, and let the minimum support count be 2.",
    "numbered": "1. Consider the data set shown in Table 6.22.",
    "chinese": "五、计算题（15分）\n某超市有如下5条交易记录，设最小支持度为40%，最小置信度为70%。",
    "chinese with no stop": "假设有如下事务数据，每行是一位顾客买的东西",
    "german": "Aufgabe 2 (6 Punkte)\nGegeben sind die folgenden fünf Einkäufe eines Ladens:",
}
BELOW = {
    "nothing": "",
    "marks": "[10]",
    "more marks": "(5 + 5 = 10 marks)",
    "letters": "(a) Find all frequent itemsets.\n"
    "(b) Which rules, if any, reach a confidence of 70%?",
    "numbers": "1. Which itemsets are frequent at 40%? (2 marks)\n"
    "2. List ALL their rules. (3 marks)",
    "numbers with no stops": "1. Find the frequent itemsets\n2. Generate strong rules",
    "tabs": "a)\tCompute the support of each item\nb)\tGive the rules, with their lift\t[4 marks]",
    "bullets": "Answer these questions:\n"
    "• What is the support of the largest set?\n• Is it closed?",
    "wrapped": "(b) List the strong rules (with support s and confidence c) that fit\n"
    "the pattern below, where X is a shopper, and each item is\n"
    "one of the goods (e.g., P, Q, etc.):\n"
    "takes(X; one) and takes(X; two) => takes(X; three) [s; c]",
    "rules": "Compute the confidence of these rules:\n{x} -> {y}\n{y, z} -> {x}",
    "thresholds": "min_sup = 2, min_conf = 60%",
    "order": "Apply the Apriori algorithm",
    "solution": "\nSolution:\nStep 1: count each item in the table.",
    "chinese": "1. 求全部频繁项集\n2. 写出所有强关联规则（10分）",
    "chinese brackets": "（1）找出所有的闭项集；\n（2）请说明剪枝的依据。",
    "german": "a) Bestimmen Sie alle häufigen Mengen.\nb) Welche Regeln sind stark?",
}
NAMES = "Ann", "Bo", "Cy", "Di", "Ed"


def rows_of(shape, baskets):
    between = "，" if not baskets[0][0].isascii() else ", "
    return [
        SHAPES[shape][1].format(n=n, name=NAMES[n - 1], items=between.join(basket))
        for n, basket in enumerate(baskets, start=1)
    ]


def question(above, shape, rows, below):
    return "\n".join(filter(None, [ABOVE[above], SHAPES[shape][0], *rows, BELOW[below]])) + "\n"
