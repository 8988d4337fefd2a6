"""Notations that can only be baskets, rewritten as one basket a line."""

import json
import re
from contextlib import suppress

from apriori_trace.data import headings
from apriori_trace.data.formats.lines import BLOCK, first_lines
from apriori_trace.data.headings import TRANSACTION_ID
from apriori_trace.data.records import MOST_TITLE_LINES

SPMF_NAME = re.compile(r"(?m)^@ITEM=(\d+)=(.*)$")
SPMF_REMARK = re.compile(r"(?m)^[@#%].*$")

# What is left of `D = [[a, b], [c]]` or `(T1, {a, b}), (T2, {c})` once each set has become a \0.
LABEL = rf"""(?:["']?(?:{TRANSACTION_ID}|\w{{1,20}}+(?=["']?\s*+[:：=]))["']?|\[?\d++[\].)]?)"""
LABELS = rf"(?:{LABEL}[ \t]*+[,:：=]?[ \t]*+){{0,2}}"
ONE_SET = (
    rf"(?:{LABELS}\0|[(<]{LABELS}\0[)>])(?:[ \t]++{TRANSACTION_ID}(?=[ \t]*+$))?[\s,;，；、]*+"
)
SETS = re.compile(rf"(?im)\s*+(?:{LABELS}[\[{{(]\s*+)??(?:{ONE_SET}){{2,}}+[\]}})]?[\s.;。]*+")
IS_MORE_THAN_A_SET_A_LINE = re.compile(r"\0[^\n\0]*?[\w\0)>]|[\[{(]\s*+\0|\0[\s,]*+[\]})]")

ID = rf"(?:{TRANSACTION_ID}|\d{{1,12}})"
ID_ABOVE_ITEMS = re.compile(rf"(?im)^[ \t]*+({ID})[ \t:：]*+\n\s*+(?!{TRANSACTION_ID}\b)(.++)")
ID_BEFORE_ITEMS = re.compile(rf"(?i)(?<![^\s,;，；]){TRANSACTION_ID}(?=[ \t]*+[:：]|[ \t]++\w)")


def one_basket_a_line(text: str) -> str | None:
    return _from_spmf(text) or _from_sets(text)


def one_id_a_line(text: str) -> str:
    r"""A table that is copied from a page may come as a cell a line, or with its rows run on.

    >>> one_id_a_line("10\na, b\n20\nb"), one_id_a_line("T1 a, b T2 b T3 a")
    ('10: a, b\n20: b', '\nT1 a, b \nT2 b \nT3 a')
    """
    sample = first_lines(text)
    is_id = [bool(re.fullmatch(f"(?i){ID}[:：]?", line)) for line in sample]
    start = is_id.index(True) if any(is_id) else len(sample)
    ids = sample[start::2]
    alternate = all(is_id[start::2]) and len(set(ids)) == len(ids) > 1 and start <= MOST_TITLE_LINES
    are_only_numbers = all(is_id[start:]) or not re.search(r"[^\W\d]", "".join(sample))
    if alternate and not are_only_numbers:
        return ID_ABOVE_ITEMS.sub(r"\1: \2", text)
    found = [ID_BEFORE_ITEMS.findall(line) for line in sample]
    ids = [each for line in found for each in line]
    is_run_on = any(len(line) > 1 for line in found) and len(set(ids)) == len(ids) > 2
    is_header = bool(ids) and len(found[0]) == len(ids) and len(sample) > 1
    return ID_BEFORE_ITEMS.sub(r"\n\g<0>", text) if is_run_on and not is_header else text


def _from_spmf(text: str) -> str | None:
    r"""SPMF's files hold numbers, and give their names at the top.

    >>> _from_spmf("@CONVERTED_FROM_TEXT\n@ITEM=1=tea\n@ITEM=2=oat milk\n1 2\n2").split("\n")[3:]
    ['["tea", "oat milk"]', '["oat milk"]']
    """
    if not text[:BLOCK].lstrip().upper().startswith(("@CONVERTED_FROM", "@ITEM=")):
        return None
    names = {number: name.strip() for number, name in SPMF_NAME.findall(text)}

    def named(line: str) -> str:
        items = (names.get(number, number).replace('"', "'") for number in line.split())
        return "[" + ", ".join(f'"{item}"' for item in items) + "]" if line.strip() else ""

    return "\n".join(map(named, SPMF_REMARK.sub("", text).split("\n")))


def _from_sets(text: str) -> str | None:
    r"""Sets that share a line, run over several, or stand inside one more pair of brackets.

    >>> _from_sets("D = {{a, b}, {c}}")
    '{a, b}\n{c}'
    """
    bracket = re.search(r"[\[{(]", text[:BLOCK])
    start = text.rfind("\n", 0, bracket.start()) + 1 if bracket else 0
    above = [line for line in first_lines(text[:start]) if not _is_heading(line)]
    if not bracket or not all(map(headings.is_sentence, above)):
        return None
    for opening, closing in (r"\[", r"\]"), (r"\{", r"\}"), (r"\(", r"\)"):
        one_set = re.compile(f"{opening}[^{opening}{closing}]*+{closing}")
        if not one_set.search(text, start, start + BLOCK):
            continue
        rest, sets = one_set.sub("\0", text[start:]), one_set.findall(text, start)
        is_wrapped = any("\n" in each for each in sets)
        if SETS.fullmatch(rest) and (is_wrapped or IS_MORE_THAN_A_SET_A_LINE.search(rest)):
            return "\n".join([*above, *(" ".join(_unescaped(each).split()) for each in sets)])
    return None


def _is_heading(line: str) -> bool:
    words = line.split()
    return (
        len(words) <= 3
        and not re.search("[,;\t]", line)
        and any(map(headings.is_items_title, words))
    )


def _unescaped(one_set: str) -> str:
    """JSON may write each Chinese character as a code."""
    with suppress(ValueError, RecursionError):
        if "\\u" in one_set:
            return json.dumps(json.loads(one_set), ensure_ascii=False).encode().decode()
    return one_set
