"""Notations that can only be baskets, rewritten as one basket a line."""

import re

from apriori_trace.data.headings import TRANSACTION_ID, is_sentence
from apriori_trace.data.lines import BLOCK

SPMF_NAME = re.compile(r"(?m)^@ITEM=(\d+)=(.*)$")
SPMF_REMARK = re.compile(r"(?m)^[@#%].*$")

# What is left of `D = [[a, b], [c]]` or `T1={a, b}, T2={c}` once each set has become a \0.
LABEL = rf"""(?:["']?\w{{1,20}}+["']?\s*+[:：=]\s*+|{TRANSACTION_ID}\s*+)"""
SETS = re.compile(
    rf"\s*+(?P<outer>{LABEL}?[\[{{(]\s*+)?(?:{LABEL}?\0[\s,;，；、]*+){{2,}}+[\]}})]?[\s.;。]*+",
    re.IGNORECASE,
)


def one_basket_a_line(text: str) -> str | None:
    return _from_spmf(text) or _from_sets(text)


def _from_spmf(text: str) -> str | None:
    r"""SPMF's files hold numbers, and give their names at the top.

    >>> _from_spmf("@CONVERTED_FROM_TEXT\n@ITEM=1=tea\n@ITEM=2=oat milk\n1 2\n2").split("\n")[3:]
    ['["tea", "oat milk"]', '["oat milk"]']
    """
    if not text.lstrip().upper().startswith(("@CONVERTED_FROM", "@ITEM=")):
        return None
    names = {number: name.strip() for number, name in SPMF_NAME.findall(text)}

    def named(line: str) -> str:
        items = (names.get(number, number).replace('"', "'") for number in line.split())
        return "[" + ", ".join(f'"{item}"' for item in items) + "]" if line.strip() else ""

    return "\n".join(map(named, SPMF_REMARK.sub("", text).split("\n")))


def _from_sets(text: str) -> str | None:
    r"""Sets that share a line, or stand inside one more pair of brackets.

    >>> _from_sets("D = {{a, b}, {c}}")
    '{a, b}\n{c}'
    """
    bracket = re.search(r"[\[{(]", text[:BLOCK])
    start = text.rfind("\n", 0, bracket.start()) + 1 if bracket else 0
    if not bracket or not all(map(is_sentence, filter(str.strip, text[:start].split("\n")))):
        return None
    for opening, closing in (r"\[", r"\]"), (r"\{", r"\}"), (r"\(", r"\)"):
        one_set = re.compile(f"{opening}[^{opening}{closing}]*+{closing}")
        if not one_set.search(text, start, start + BLOCK):
            continue
        rest = SETS.fullmatch(one_set.sub("\0", text[start:]))
        if rest and (rest["outer"] or re.search("\0[^\n\0]*+\0", rest[0])):
            sets = one_set.findall(text, start)
            return text[:start] + "\n".join(" ".join(each.split()) for each in sets)
    return None
