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
    sample = "\n".join(texts)
    best = max(SEPARATORS, key=lambda separator: _fit(sample, separator))
    split_share, _ = _fit(sample, best)
    if _is_spaced(sample, split_share):
        return " "
    return best if split_share else ","


def _is_spaced(sample: str, split_share: float) -> bool:
    """Whether spaces separate the values.

    They do only if hardly anything else does, and the heading is not a single word.
    """
    if not split_share and re.fullmatch(r"[\d\s]+", sample):
        return " " in sample
    sample = sample.replace("\u3000", " ")
    first, *rest = rows = [line.split() for line in sample.split("\n")]
    if not split_share and '"' not in sample and len(_words_that_move(rows)) > 1:
        return True
    is_one_column = len(first) == 1 and not any(first[0] in words for words in rest)
    spaced_share, _ = _fit(sample, " ")
    return spaced_share >= 1 / 2 and spaced_share > split_share * 4 and not is_one_column


def _words_that_move(rows: list[list[str]]) -> set[str]:
    """The words that start one line and stand later in another.

    The words of a name do not move like that.
    """
    starts = {word for words in rows for word in words[:1]}
    return starts.intersection(word for words in rows for word in words[1:])


def _fit(sample: str, separator: str) -> tuple[float, float]:
    """For a separator: the share of lines that it splits, and the share that then have the
    commonest length.
    """
    unquoted = re.sub(r'"[^"]*+"', "x", sample).split("\n")
    lengths = Counter(line.count(separator) for line in unquoted)
    return 1 - lengths[0] / len(unquoted), max(lengths.values()) / len(unquoted)


def cells_in(text: str, separator: str) -> list[str]:
    """Roughly, as is enough to compare lines. A damaged quote does no harm here."""
    whole = re.sub(r'"([^"]*+)"', lambda quoted: quoted[1].replace(separator, "\0"), text)
    return [trim(cell) for cell in whole.split(None if separator == " " else separator)]


def rows_in(
    every_line: Iterator[str], separator: str, sample: Sequence[str], skips_spaces: bool
) -> Iterator[RawRow]:
    if separator != " ":
        return _csv_rows(every_line, separator, skips_spaces)
    if _is_aligned(sample):
        tabbed = (WIDE_GAP.sub("\t", line.lstrip(" ")) for line in every_line)
        return _csv_rows(tabbed, "\t", skips_spaces=True)
    spaced = (line.replace("\t", " ").replace("\u3000", " ").strip(" ") for line in every_line)
    return _csv_rows(spaced, " ", skips_spaces=True)


def _is_aligned(sample: Sequence[str]) -> bool:
    """Whether several spaces set the columns apart. Then one space may be part of a value."""
    first, *rest = [len(WIDE_GAP.findall(line)) for line in sample] or [0]
    return first > 0 and set(rest) in (set(), {first}, {first + 1})  # Row names have no heading.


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
