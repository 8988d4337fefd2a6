"""Reading text: CSV, TSV and their like."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, dropwhile

from apriori_trace.data.choices import Reading
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.formats import lines, notations
from apriori_trace.data.formats.decoration import read_labelled
from apriori_trace.data.headings import is_remark, is_sentence
from apriori_trace.data.layouts import arrange
from apriori_trace.data.records import MOST_TITLE_LINES, Grid, Progress, RawRow, without_blanks
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

SEPARATORS = ("\t", ";", ",", "|", "，", "、", "；")  # On a tie, the one that is rarer in a value.
NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "space": " "}

EXCEL_HINT = re.compile(r'"?sep=([^"\n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
RULE = re.compile(r"(?m)^(?=[ \t|:+]*+[-=]{3})[ \t|:+=-]++$")  # as under a Markdown table's header
WIDE_GAP = re.compile(r"[ \xa0\u3000]{2,}")


def read_delimited(text: str, name: str, reading: Reading, progress: Progress | None) -> Dataset:
    """`reading` holds what the user chose."""
    lines.check_line_count(text, MOST_TITLE_LINES + 2)
    text, declared = _tidy(text)
    may_be_sets = reading.layout in (None, "baskets") and not reading.columns_named
    if may_be_sets and (baskets := notations.one_basket_a_line(text)):
        text, reading = baskets, replace(reading, layout="baskets")
    lines.check_line_lengths(text)
    chosen = reading.separator or declared
    if not chosen and (labelled := read_labelled(text, name, reading, progress)):
        return labelled
    separator = _separator_named(chosen) if chosen else _guess_separator(text)
    if separator == " " and not chosen:
        reading = reading.noting(Message("data.note.spaces"))
    grid = Grid(without_blanks(_split(text, separator, progress)), separator)
    return arrange(grid, name, replace(reading, separator=separator))


def _separator_named(name: str) -> str:
    separator = NAMED_SEPARATORS.get(name.lower(), name)
    if len(separator) != 1 or separator in '"\r\n\0':
        raise InputError("data.option.separator", found=shown(name))
    return separator


def _tidy(text: str) -> tuple[str, str | None]:
    """The text with no ruled lines, and the separator that it declares."""
    if RULE.search(text[: lines.BLOCK]):
        text = RULE.sub("", text)
    hint = EXCEL_HINT.match(text)
    return (text[hint.end() :], hint[1]) if hint else (text, None)


def _guess_separator(text: str) -> str:
    first_lines = lines.first_lines(text)
    sample = "\n".join(list(dropwhile(is_sentence, first_lines[:-2])) + first_lines[-2:])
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
    is_one_column = is_one_column and not is_remark(first[0])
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


def _split(text: str, separator: str, progress: Progress | None) -> Iterator[RawRow]:
    every_line = lines.lines_of(text, progress)
    if separator != " ":
        return _csv_rows(every_line, separator, skips_spaces=' "' in text)
    if _is_aligned(lines.first_lines(text)):
        tabbed = (WIDE_GAP.sub("\t", line.lstrip(" ")) for line in every_line)
        return _csv_rows(tabbed, "\t", skips_spaces=True)
    spaced = (line.replace("\t", " ").replace("\u3000", " ").strip(" ") for line in every_line)
    return _csv_rows(spaced, " ", skips_spaces=True)


def _is_aligned(sample: list[str]) -> bool:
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
