"""Several items in one cell: `a, b`, `{a, b}`, `['a', 'b']`, `a b` or `AB`."""

import re
from collections.abc import Sequence
from functools import cache

from apriori_trace.data.records import trim

BRACKETS = ("{}", "[]", "()", "｛｝", "（）", "【】", "<>")
COMMAS = ",，、"
SPACES = " \xa0\u3000"
LETTERS = ""  # Nothing separates the items of `ACD`.
SEPARATORS = (COMMAS, ";；", "|", "\n", "\t")
SIGNS = "+&/"  # They separate only if nothing else does, and if they stand between spaces.
ANY_SEPARATOR = re.compile(f"[{''.join(SEPARATORS)}]")
NEEDS_CARE = re.compile(r"""['"‘“]""")
QUOTED = re.compile(r"""'.*'|".*"|‘.*’|“.*”""")


def is_bracketed(text: str) -> bool:
    """
    >>> is_bracketed("{a, b (c)}"), is_bracketed("(a) b (c)")
    (True, False)
    """
    is_quoted = text[1:2] in ("'", '"') and text[-2:-1] == text[1:2]
    return text[:1] + text[-1:] in BRACKETS and (is_quoted or text[0] not in text[1:])


def holds_list(cell: str) -> bool:
    return is_bracketed(cell) or bool(ANY_SEPARATOR.search(cell))


def separators_in(cells: Sequence[str]) -> str:
    """What separates the items in these cells. Spaces do only if nothing else does."""
    text = "\0".join(cells)
    used = [marks for marks in SEPARATORS if any(mark in text for mark in marks)]
    used += [sign for sign in SIGNS if f" {sign} " in text]
    return used[0] if used else LETTERS if are_letter_runs(cells) else SPACES


def are_letter_runs(cells: Sequence[str]) -> bool:
    """Whether the cells are itemsets such as `ACD`.

    Their letters are in alphabetical order, which is rare in words.

    >>> are_letter_runs(["ACD", "BCE", "B"]), are_letter_runs(["ACD", "MILK"])
    (True, False)
    """
    runs = [cell[1:-1] if is_bracketed(cell) else cell for cell in cells if cell]
    in_order = all(
        run.isascii() and run.isalpha() and run == "".join(sorted(set(run))) for run in runs
    )
    return in_order and len(runs) > 1 and max(map(len, runs)) > 2


def split_list(cell: str, separators: str) -> list[str]:
    """
    >>> split_list("['a, b', 'c']", COMMAS)
    ["'a, b'", " 'c'"]
    """
    cell = trim(cell)
    if QUOTED.fullmatch(cell) and (is_bracketed(cell[1:-1]) or not NEEDS_CARE.search(cell[1:-1])):
        cell = cell[1:-1]
    inside = cell[1:-1] if is_bracketed(cell) else cell
    if separators == LETTERS:
        return list(inside)
    plain, careful = _item_patterns(separators)
    return (careful if NEEDS_CARE.search(inside) else plain).findall(inside)


@cache
def _item_patterns(separators: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    mark = re.escape(separators)
    quoted = rf"""\s*+(?:'[^']*+'|"[^"]*+")(?=\s*+(?:[{mark}]|$))"""
    return re.compile(f"[^{mark}]++"), re.compile(f"{quoted}|[^{mark}]++")


def unquoted(item: str) -> str:
    item = trim(item)
    return item[1:-1] if QUOTED.fullmatch(item) else item
