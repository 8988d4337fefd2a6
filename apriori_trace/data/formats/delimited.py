"""Reading text: CSV, TSV, and lines from an exercise sheet."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from apriori_trace.data import limits
from apriori_trace.data.choices import Reading
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.finding import read_data_lines
from apriori_trace.data.finding.labelled import Labelled, labelled_in
from apriori_trace.data.finding.prose import Wording
from apriori_trace.data.formats import lines
from apriori_trace.data.formats.separators import guess_separator, rows_in, separator_named
from apriori_trace.data.formats.spmf import with_names
from apriori_trace.data.layouts import arrange
from apriori_trace.data.records import Grid, Line, Progress
from apriori_trace.data.selection import only
from apriori_trace.text import Message

MOST_OTHER_LINES = 100  # besides the rows, in a file at the limit of rows
EXCEL_HINT = re.compile(r'"?sep=([^"\n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
RULE = re.compile(r"(?m)^(?=[ \t|:+]*+[-=]{3})[ \t|:+=-]++$")  # as under a Markdown table's header


def read_delimited(text: str, name: str, asked: Reading, progress: Progress | None) -> Dataset:
    """`asked` holds what the user chose."""
    limits.check_line_count(text, MOST_OTHER_LINES)
    if RULE.search(text[: lines.BLOCK]):
        text = RULE.sub("", text)
    if hint := EXCEL_HINT.match(text):
        text, asked = text[hint.end() :], replace(asked, separator=asked.separator or hint[1])
    if asked.separator:
        asked = replace(asked, separator=separator_named(asked.separator))
    text = with_names(text)
    sample = lines.sample_of(text)
    whole_lines = list(lines.joined(sample, lines.has_lone_ids(sample)))
    return read_data_lines(whole_lines, asked, partial(_read, text, name, progress))


def _read(text: str, name: str, progress: Progress | None, reading: Reading) -> Dataset:
    """Read the lines that are the data. Only they decide how they are cut."""
    text = only(text, reading.lines or "1-")
    sample, every = lines.sample_of(text), lines.lines_of(text, progress)
    has_lone_ids = lines.has_lone_ids(sample)
    sample = list(lines.joined(sample, has_lone_ids))
    if found := labelled_in(Wording(sample), reading):
        return _read_labelled(lines.joined(lines.filled(every), has_lone_ids), found, name, reading)
    limits.check_line_lengths(text)
    separator = reading.separator or guess_separator([line.text for line in sample])
    if separator == " " and not reading.separator:
        reading = reading.noting(Message("data.note.spaces"))
    rows = rows_in(every, separator, [line.text for line in sample], skips_spaces=' "' in text)
    return arrange(Grid(rows, separator), name, replace(reading, separator=separator))


def _read_labelled(every: Iterator[Line], found: Labelled, name: str, asked: Reading) -> Dataset:
    """Whatever stands above the first basket is the header. It has no columns to name."""
    count = 0 if asked.header is False else len(found.above) or int(bool(asked.header))
    notes = [Message("data.note.header", line=line.number) for line in islice(every, count)]
    layout = "list" if asked.layout == "baskets" else asked.layout
    layout = "baskets" if found.kind == "set" else layout
    reading = replace(asked, layout=layout, header=False, header_count=count).noting(*notes)
    data = arrange(Grid(found.rows(every, asked.are_lines_found), has_lists=True), name, reading)
    return replace(data, reading=replace(data.reading or reading, header=count > 0))
