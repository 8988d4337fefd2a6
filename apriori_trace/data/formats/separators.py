"""Cutting lines into cells, and finding what separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from apriori_trace.data.records import RawRow, trim
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError

SEPARATORS = ("\t", ";", ",", "|", "，", "、", "；")  # On a tie, the one that is rarer in a value.
NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "space": " "}

WIDE_GAP = re.compile(r"[ \xa0\u3000]{2,}")


def separator_named(name: str) -> str:
    separator = NAMED_SEPARATORS.get(name.lower(), name)
    if len(separator) != 1 or separator in '"\r\n\0':
        raise InputError("data.option.separator", found=shown(name))
    return separator


def guess_separator(texts: Sequence[str]) -> str:
    """The one that splits the most lines, and then the most evenly."""
    best = max(SEPARATORS, key=lambda separator: _fit(texts, separator))
    split_share, _ = _fit(texts, best)
    first, *rest = rows = [text.split() for text in texts] or [[]]
    # The words of a name do not start one line and stand later in another, as items do.
    moving = {words[0] for words in rows if words} & {it for words in rows for it in words[1:]}
    are_numbers = all(word.isdecimal() for words in rows for word in words)
    is_moving = len(moving) > 1 and '"' not in "".join(texts)
    if not split_share and (is_moving or (are_numbers and any(words[1:] for words in rows))):
        return " "
    below = [word for words in rest for word in words]
    is_even = len(set(map(len, rest))) == 1 and len(rest[0]) > 2
    is_table = is_even and len(set(below)) <= len(below) * 2 / 3  # under a title of one word
    is_one_column = len(first) == 1 and first[0] not in below and not is_table
    spaced_share, _ = _fit([" ".join(words) for words in rows], " ")
    is_spaced = spaced_share >= 1 / 2 and spaced_share > split_share * 4 and not is_one_column
    return " " if is_spaced else best if split_share else ","


def _fit(texts: Sequence[str], separator: str) -> tuple[float, float]:
    """The share of lines that it splits, and the share that then have the commonest length."""
    lengths = Counter(re.sub(r'"[^"]*+"', "x", text).count(separator) for text in texts or [""])
    return 1 - lengths[0] / lengths.total(), max(lengths.values()) / lengths.total()


def heads_table(text: str, below: Sequence[str]) -> bool:
    """Whether most lines below it have as many cells as it has."""
    separator = guess_separator([text])
    lengths = [len(cells_in(it, separator)) for it in below if separator != " " or "," not in it]
    width = len(cells_in(text, separator))
    return width > 1 and lengths.count(width) >= len(below) * 3 / 4


def cells_in(text: str, separator: str) -> list[str]:
    """Roughly, as is enough to compare lines. A damaged quote does no harm here."""
    whole = re.sub(r'"([^"]*+)"', lambda quoted: quoted[1].replace(separator, "\0"), text)
    return [trim(cell) for cell in whole.split(None if separator == " " else separator)]


def rows_in(
    every_line: Iterator[str], separator: str, sample: Sequence[str], skips_spaces: bool
) -> Iterator[RawRow]:
    if separator != " ":
        return _csv_rows(every_line, separator, skips_spaces)
    # If several spaces set the columns apart, one may be in a value. Row names have no heading.
    first, *rest = [len(WIDE_GAP.findall(line)) for line in sample] or [0]
    if first and set(rest) in (set(), {first}, {first + 1}):
        return _csv_rows((WIDE_GAP.sub("\t", it.lstrip(" ")) for it in every_line), "\t", True)
    spaced = (line.replace("\t", " ").replace("\u3000", " ").strip(" ") for line in every_line)
    return _csv_rows(spaced, " ", skips_spaces=True)


def _csv_rows(every_line: Iterator[str], separator: str, skips_spaces: bool) -> Iterator[RawRow]:
    """Each row with the number of its first line."""
    taken: list[str] = []

    def noted() -> Iterator[str]:
        # The extra line makes a quote that is left open on the last line span lines too.
        for line in chain(every_line, [""]):
            taken.append(line + "\n")
            yield taken[-1]

    number = 1
    try:
        for cells in csv.reader(noted(), delimiter=separator, skipinitialspace=skips_spaces):
            if len(taken) > 1:  # A stray quote would swallow the rows below it in silence.
                list(csv.reader(taken, delimiter=separator, skipinitialspace=True, strict=True))
            yield number, cells
            number += len(taken)
            taken.clear()
    except csv.Error:
        key = "data.text.open_quote" if len(taken) > 1 else "data.limit.cell"
        raise InputError(key, line=number, limit=f"{csv.field_size_limit():,}") from None
