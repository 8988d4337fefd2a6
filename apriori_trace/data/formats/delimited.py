"""Reading text: CSV, TSV, and lines from an exercise sheet."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice

from apriori_trace.data.choices import Reading
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.finding import read_data_lines
from apriori_trace.data.finding.labelled import labelled_in
from apriori_trace.data.finding.prose import Wording
from apriori_trace.data.formats import lines
from apriori_trace.data.formats.separators import guess_separator, rows_in, separator_named
from apriori_trace.data.formats.spmf import with_names
from apriori_trace.data.layouts import arrange
from apriori_trace.data.records import Grid, Progress
from apriori_trace.data.selection import only
from apriori_trace.text import Message

MOST_OTHER_LINES = 100  # besides the rows, in a file at the limit of rows
EXCEL_HINT = re.compile(r'"?sep=([^"\n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
RULE = re.compile(r"(?m)^(?=[ \t|:+]*+[-=]{3})[ \t|:+=-]++$")  # as under a Markdown table's header


def read_delimited(text: str, name: str, asked: Reading, progress: Progress | None) -> Dataset:
    """`asked` holds what the user chose."""
    lines.check_line_count(text, MOST_OTHER_LINES)
    if RULE.search(text[: lines.BLOCK]):
        text = RULE.sub("", text)
    if hint := EXCEL_HINT.match(text):
        text, asked = text[hint.end() :], replace(asked, separator=asked.separator or hint[1])
    if asked.separator:
        asked = replace(asked, separator=separator_named(asked.separator))
    text = with_names(text)
    sample = lines.sample_of(text)
    whole_lines = list(lines.joined(sample, lines.has_lone_ids(sample)))
    return read_data_lines(whole_lines, asked, partial(_read, text, name, asked, progress))


def _read(text: str, name: str, asked: Reading, progress: Progress | None, it: Reading) -> Dataset:
    """Read the lines that are the data. Only they decide how they are cut."""
    text = only(text, it.lines or "1-")
    sample = lines.sample_of(text)
    has_lone_ids = lines.has_lone_ids(sample)
    found = labelled_in(Wording(list(lines.joined(sample, has_lone_ids))), asked)
    if not found:
        lines.check_line_lengths(text)
        texts = [line.text for line in sample]
        separator = it.separator or guess_separator(texts)
        if separator == " " and not it.separator:
            it = it.noting(Message("data.note.spaces"))
        rows = rows_in(lines.lines_of(text, progress), separator, texts, ' "' in text)
        return arrange(Grid(rows, separator), name, replace(it, separator=separator))
    count = 0 if it.header is False else len(found.above) or int(bool(it.header))
    if count:
        it = it.noting(Message("data.note.header", line=sample[0].number))
    every_line = lines.joined(lines.filled(lines.lines_of(text, progress)), has_lone_ids)
    rows = found.notation.rows(islice(every_line, count, None), is_strict=not asked.has_lines)
    layout = (
        "baskets" if found.kind == "set" else it.layout and it.layout.replace("baskets", "list")
    )
    grid = Grid(rows, has_lists=True)
    data = arrange(grid, name, replace(it, layout=layout, header=False, header_count=count))
    return replace(data, reading=replace(data.reading or it, header=count > 0))
