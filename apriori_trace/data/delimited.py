"""Reading text: CSV, TSV and their like."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from apriori_trace.data import limits
from apriori_trace.data.dataset import Dataset, Reading
from apriori_trace.data.exercise import is_exercise, read_exercise
from apriori_trace.data.layouts import arrange
from apriori_trace.data.records import Trimmer, collect
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

Rows = Iterator[tuple[int, list[str]]]

SEPARATORS = ("\t", ";", ",", "|", "，", "、")  # On a tie, the one that is rarer inside a value.
NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "space": " "}
SAMPLE_LINES = 200
SAMPLE_CHARACTERS = 500_000

EXCEL_HINT = re.compile(r'"?sep=([^"\n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
RULE = re.compile(r"(?m)^(?=[ \t|:+]*+[-=]{3})[ \t|:+=-]++$")  # as under a Markdown table's header
WIDE_GAP = re.compile(r"[ \xa0\u3000]{2,}")


def read_delimited(text: str, name: str, reading: Reading) -> Dataset:
    """`reading` holds the layout and the separator if the user chose them."""
    text, declared = _tidy(text)
    chosen = reading.separator or declared
    if not chosen and reading.layout in (None, "list") and is_exercise(_sample(text)):
        return read_exercise(text, name, reading)
    trimmer = Trimmer()
    separator = _separator_named(chosen) if chosen else _guess_separator(text)
    records = collect(_split(text, separator), trimmer)
    notes = (Message("data.note.spaces"),) if separator == " " and not chosen else ()
    reading = replace(reading, separator=separator, notes=reading.notes + notes)
    return arrange(records, name, reading, trimmer.merged())


def _separator_named(name: str) -> str:
    separator = NAMED_SEPARATORS.get(name.lower(), name)
    if len(separator) != 1 or separator in '"\r\n\0':
        raise InputError("data.option.separator", found=shown(name))
    return separator


def _tidy(text: str) -> tuple[str, str | None]:
    """The text with one kind of line end and no ruled lines, and the separator that it declares."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    limits.check_lines(text)
    text = RULE.sub("", text)
    hint = EXCEL_HINT.match(text)
    return (text[hint.end() :], hint[1]) if hint else (text, None)


def _guess_separator(text: str) -> str:
    sample = "\n".join(_sample(text))
    best = max(SEPARATORS, key=lambda separator: _fit(sample, separator))
    split_share, _ = _fit(sample, best)
    if _is_spaced(sample, split_share):
        return " "
    return best if split_share else ","


def _is_spaced(sample: str, split_share: float) -> bool:
    """Spaces separate only if hardly anything else does, and not under a heading of one word."""
    if not split_share and re.fullmatch(r"[\d\s]+", sample):
        return " " in sample
    first, _, rest = sample.partition("\n")
    is_one_column = " " not in first and first not in rest.split()
    spaced_share, _ = _fit(sample, " ")
    return spaced_share >= 1 / 2 and spaced_share > split_share * 4 and not is_one_column


def _sample(text: str) -> list[str]:
    lines = (line.strip(" ") for line in text[:SAMPLE_CHARACTERS].split("\n") if line.strip())
    return list(islice(lines, SAMPLE_LINES))


def _fit(sample: str, separator: str) -> tuple[float, float]:
    """The share of the lines that it splits, and the share that have the commonest length."""
    lines = re.sub(r'"[^"]*+"', "x", sample).split("\n")
    lengths = Counter(line.count(separator) for line in lines)
    return 1 - lengths[0] / len(lines), max(lengths.values()) / len(lines)


def _split(text: str, separator: str) -> Rows:
    """Each row with the number of its first line."""
    if separator == " ":
        if all(WIDE_GAP.search(line) for line in _sample(text)) and _is_aligned(text):
            return _csv_rows(WIDE_GAP.sub("\t", re.sub(r"(?m)^ +", "", text)), "\t")
        text = re.sub(r"(?m)^[ \t]++|(?<![ \t])[ \t]++$", "", text).replace("\t", " ")
    return _csv_rows(text, separator)


def _is_aligned(text: str) -> bool:
    """Columns set apart by several spaces, so that one space may be part of a value."""
    return len({len(WIDE_GAP.findall(line)) for line in _sample(text)}) == 1


def _csv_rows(text: str, separator: str) -> Rows:
    skip_spaces = separator == " " or ' "' in text
    taken: list[str] = []

    def lines() -> Iterator[str]:
        # The extra line makes a quote that is left open on the last line span lines too.
        for line in chain(io.StringIO(text), ["\n"]):
            taken.append(line)
            yield line

    number = 1
    try:
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=skip_spaces):
            if len(taken) > 1:  # A stray quote would swallow the rows below it in silence.
                list(csv.reader(taken, delimiter=separator, skipinitialspace=True, strict=True))
            if cells:
                yield number, cells
            number += len(taken)
            taken.clear()
    except csv.Error:
        raise InputError("data.text.open_quote", line=number) from None
