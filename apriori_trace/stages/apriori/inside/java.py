"""Where each method is in Weka's own repositories. The product only links there."""

FOLDER = "weka/src/main/java/weka/associations"
# 3.6.0 is in a mirror, at the tag stable-3-6-0.
COMMITS = {
    "3.6.0": "bnjmn/weka/blob/2c282d0801f141aa44fa2b24e08d07b473e356de",
    "3.8": "Waikato/weka-3.8/blob/04804ccd6dff03534cbf3f2a71a35c73eef24fe8",
}
# For each class and method, its line in those two. 0 means that the edition does not have it.
LINES = {
    "Apriori": {
        "removeMissingColumns": (292, 347),
        "getCapabilities": (349, 405),
        "buildAssociations": (371, 432),
        "pruneRulesForUpperBoundSupport": (0, 619),
        "findLargeItemSets": (1269, 1650),
        "findRulesBruteForce": (1306, 1697),
        "findRulesQuickly": (1339, 1732),
        "findLargeCarItemSets": (1365, 1768),
        "findCarRulesQuickly": (1416, 1819),
    },
    "ItemSet": {
        "containedBy": (96, 163),
        "deleteItemSets": (114, 186),
        "getHashtable": (155, 231),
        "hashCode": (171, 250),
        "pruneItemSets": (244, 328),
        "pruneRules": (275, 363),
        "upDateCounter": (357, 498),
        "upDateCounters": (369, 522),
    },
    "AprioriItemSet": {
        "confidenceForRule": (72, 68),
        "generateRules": (163, 150),
        "generateRulesBruteForce": (227, 242),
        "moreComplexRules": (390, 403),
        "singletons": (456, 510),
        "mergeAllItemSets": (485, 543),
    },
    "LabeledItemSet": {
        "deleteItemSets": (82, 81),
        "getHashtable": (138, 144),
        "mergeAllItemSets": (159, 166),
        "divide": (223, 238),
        "singletons": (255, 272),
        "pruneItemSets": (289, 305),
        "upDateCounter": (334, 352),
        "upDateCounters": (350, 388),
        "generateRules": (366, 430),
    },
}


def java_link(method: str, version: str, is_labeled: bool) -> str:
    """Empty for a helper of ours. With class rules, Weka calls LabeledItemSet's own methods."""
    owners = [owner for owner, methods in LINES.items() if method in methods]
    if not owners:
        return ""
    owner = owners[-1 if is_labeled else 0]
    line = LINES[owner][method][list(COMMITS).index(version)]
    return f"https://github.com/{COMMITS[version]}/{FOLDER}/{owner}.java#L{line}" if line else ""
