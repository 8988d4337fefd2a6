"""Lines that are typed by hand, as on an exercise sheet: `T1 - a, b`, `Ann: {a, b}` or `• a, b`.

What starts every line in the same way is decoration, and the rest of the line holds the items.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from apriori_trace.data import headings, lines
from apriori_trace.data.headings import TRANSACTION_ID, is_sentence, shape_of
from apriori_trace.data.lists import holds_list
from apriori_trace.data.records import MOST_TITLE_LINES, Grid, Progress, Row, trim
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

BULLET = r"(?:[•·●○◦▪■□◆◇►▶➢✓\uf0a7\uf0b7]\s*+|[-–—*+>] ++)"
WORD = r"[^\W\d]{1,20}+"
NUMBERED = rf"(?:{WORD}(?: {WORD})?[ #.-]{{0,2}}|#)?\d{{1,12}}+[\u4e00-\u9fff]{{0,3}}"
# A colon before two digits is a time's, and a stop before a digit is a decimal point.
MARK = r"\s*+(?:[:：](?!(?<=\b\d:)\d\d\b|(?<=[\sT]\d\d:)\d\d\b|(?<=^\d\d:)\d\d\b)|[-=]*+>|[=→⇒])"
STOP = r"[)）\]]|[.．、](?!\d)|\s*+[-–—~|]++(?=\s)|\|"
ITEMS = r"\s*+(?P<items>(?![,;|，；、]).*+)"

PATTERNS = [
    re.compile(pattern + ITEMS)
    for pattern in (
        rf"""{BULLET}?[(（\["']?(?P<id>{NUMBERED})["']?(?P<mark>{MARK}|{STOP}|(?=[\s{{\[(｛（]|$))""",
        r"(?P<id>[①-⑳])(?P<mark>[.、:：]?)",
        rf"{BULLET}?(?P<id>[^,;，；、\t{{\[:：=]{{1,30}}?)(?P<mark>{MARK}|\s[-–—]\s)",
        rf"(?P<id>)(?P<mark>{BULLET})",
    )
]
ID_ABOVE_ITEMS = re.compile(rf"(?im)^({TRANSACTION_ID})[ \t:：]*+\n\s*+(?!{TRANSACTION_ID}\b|\Z)")
ID_IN_MID_LINE = re.compile(rf"(?i)(?<=[^\s•*+>-])[ \t,;，；]++(?={TRANSACTION_ID}\s*+[:：])")


class Decoration(NamedTuple):
    pattern: re.Pattern[str]
    form: str  # what every line has in common, such as `t0` for T1 and T20, or a bullet

    def match(self, line: str) -> re.Match[str] | None:
        found = self.pattern.fullmatch(line)
        return found if found and _form_of(found) == self.form else None


def labelled_lines(text: str, progress: Progress | None) -> tuple[Grid, list[Message]] | None:
    """Rows of an id and its items, with a note about a title. None if lines are not decorated."""
    text = _with_an_id_a_line(text)
    sample = list(map(trim, lines.first_lines(text)))
    for pattern in PATTERNS:
        forms = Counter(map(_form_of, filter(None, map(pattern.fullmatch, sample))))
        decoration = Decoration(pattern, max(forms, key=forms.__getitem__, default=""))
        start = next((n for n, line in enumerate(sample) if _is_basket(decoration, line)), None)
        if start is not None and _decorates(decoration, sample[:start], sample[start:]):
            title = [line for line in sample[:start] if not headings.names_id_and_items(line)]
            notes = [Message("data.note.title", n=len(title), text=shown(t)) for t in title[:1]]
            return Grid(_rows(decoration, text, progress), has_ids=True), notes
    return None


def _with_an_id_a_line(text: str) -> str:
    """A table that is copied from a PDF may come as a cell a line, or all on one line."""
    sample = lines.first_lines(text)
    bare_ids = sum(headings.is_transaction_id(line.rstrip(":：")) for line in sample)
    if bare_ids > 1 and 0 <= len(sample) - 2 * bare_ids <= MOST_TITLE_LINES:
        return ID_ABOVE_ITEMS.sub(r"\1: ", text)
    is_run_on = any(len(ID_IN_MID_LINE.findall(line)) > 1 for line in sample)
    return ID_IN_MID_LINE.sub("\n", text) if is_run_on else text


def _form_of(line: re.Match[str]) -> str:
    shape = shape_of(line["id"])
    return shape if "0" in shape else line["mark"].strip().replace("：", ":")


def _is_basket(decoration: Decoration, line: str) -> bool:
    found = decoration.match(line)
    is_numbered = "0" in decoration.form
    return bool(found and (is_numbered or (found["items"] and not is_sentence(line))))


def _decorates(decoration: Decoration, above: Sequence[str], below: Sequence[str]) -> bool:
    """Whether the lines start alike because they are decorated, and not because of their data."""
    rows = [found for line in below if (found := decoration.match(line))]
    ids, cells = [row["id"] for row in rows], [row["items"] for row in rows]
    is_headed = bool(above) and headings.names_id_and_items(above[-1])
    if len(above) > MOST_TITLE_LINES or not any(cells):
        return False
    if above and not is_headed and _heads_table(above[-1], below):
        return False
    has_marks = all(row["mark"].strip() for row in rows)
    if not has_marks and any("\t" in cell for cell in cells):  # The id is just a first column.
        return False
    has_lists = any(map(holds_list, cells))
    if all(map(headings.is_transaction_id, ids)):  # So plain that a stray line is a mistake.
        return 2 * len(rows) > len(below) and (has_marks or has_lists or not _are_answers(cells))
    if not any(ids):
        return 2 * len(rows) > len(below) > 1
    is_new_each_time = len(set(ids)) == len(ids) > 1
    strays = [line for line in below if not decoration.match(line) and not is_sentence(line)]
    if not is_new_each_time or strays:
        return False
    if "0" not in decoration.form:  # Not `Wine - Red, Bread - Rye`.
        return not any(decoration.form in cell for cell in cells) and (has_lists or is_headed)
    if ids[0].isdecimal() and not has_marks:  # Not `2 eggs, milk`.
        numbers = [int(id) for id in ids if id.isdecimal()]
        return is_headed or (has_lists and numbers == sorted(numbers))
    return has_marks or has_lists or is_headed or " " in ids[0]


def _heads_table(line: str, below: Sequence[str]) -> bool:
    """It has as many cells as most lines below it."""

    def lengths(text: str) -> list[int]:
        spaced = 1 if holds_list(text) else len(text.split())
        return [spaced, *(len(text.split(separator)) for separator in ",;\t|")]

    columns = zip(lengths(line), zip(*map(lengths, below), strict=True), strict=True)
    fits = any(n > 1 and 4 * found.count(n) >= 3 * len(below) for n, found in columns)
    return fits and not is_sentence(line)


def _are_answers(cells: Sequence[str]) -> bool:
    """As in `T1 y n y`: a basket seldom names an item twice."""
    return 2 * sum(len(set(cell.split())) < len(cell.split()) for cell in cells) > len(cells)


def _rows(decoration: Decoration, text: str, progress: Progress | None) -> Iterator[Row]:
    has_started = False
    for number, line in enumerate(map(trim, lines.lines_of(text, progress)), start=1):
        if _is_basket(decoration, line) and (found := decoration.match(line)):
            has_started = True
            yield number, [found["id"] or str(number), found["items"]]
        elif line and has_started:
            raise InputError("data.baskets.stray", line=number, text=shown(line))
