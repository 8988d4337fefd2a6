"""Reading the data another way: its layout, its header, its columns, and how its text is split."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from apriori_trace.data.choices import LAYOUTS, NO_CHOICES, ColumnName, Reading, ReadingError
from apriori_trace.data.formats.separators import NAMED_SEPARATORS
from apriori_trace.data.load import ENCODINGS, ZIP
from apriori_trace.errors import InputError
from apriori_trace.pages.own_data.lines import lines_as_chosen, with_line_changed
from apriori_trace.state.settings import Source
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import Message, Name, Text, shortened
from apriori_trace.view.frame import Field
from apriori_trace.view.links import Fields, whole_number

AUTOMATIC = "auto"
SEPARATORS = "comma", "semicolon", "tab", "space"
MORE_SEPARATORS = "|", "，", "、", "；", ":", "/"
MORE_ENCODINGS = "big5", "shift_jis", "euc_kr", "cp1250", "cp1251"
MOST_COLUMNS = 60

Alternatives = Sequence[tuple[str, Text]]


def found(source: Source, uploads: Uploads) -> Reading:
    """What is known of the reading, even if the data could not be read."""
    chosen = Reading(**vars(source.choices))
    try:
        return uploads.open(source).reading or chosen
    except ReadingError as refusal:
        return refusal.reading
    except InputError:
        is_there = source.file and uploads.has(source)
    if not is_there or not (content := uploads.content(source)).startswith(ZIP):
        return chosen
    from apriori_trace.data.formats.workbook import sheet_names

    return replace(chosen, format="xlsx", sheets=sheet_names(content))


def retyped(old: Source, digest: str, uploads: Uploads) -> Source:
    """A paste with new text. What the user has chosen for it stays."""
    fresh = Source.of_file(old.file, digest, old.typed)
    lines = None
    if old.choices.has_lines:
        unchosen = found(replace(fresh, digest=old.digest), uploads)
        lines = lines_as_chosen(unchosen, found(old, uploads), found(fresh, uploads))
    return replace(old, digest=digest, choices=replace(old.choices, lines=lines))


def reread(source: Source, fields: Fields, found: Reading) -> Source:
    """With the choice that the user has just made. The repairs went with the old reading."""
    choices = source.choices
    for name in ("layout", "separator", "encoding", "sheet"):
        if value := fields.get(name):
            # The header and the columns are found afresh, since they went with the old choice.
            kept: dict[str, Any] = {"layout": choices.layout, name: _chosen(value)}
            choices = replace(choices.arranged_as(NO_CHOICES), **kept)
    if "sheet" in fields:
        choices = replace(choices, lines=None)
    if spellings := fields.get("spellings"):
        choices = replace(choices, exact_spellings=spellings == "exact")
    if "line" in fields:
        choices = with_line_changed(choices, found, whole_number(fields, "line"))
    if "make_header" in fields:
        choices = replace(choices, lines=found.lines, header=True)
    if header := fields.get("header"):
        choices = replace(choices, header=None if header == AUTOMATIC else header == "yes")
    if "basket" in fields or "item" in fields:
        basket = _numbers(fields["basket"]) if "basket" in fields else found.basket
        item = next(iter(_numbers(fields["item"])), None) if "item" in fields else found.item
        choices = replace(choices, layout=None, basket=basket, item=item)
    if choices == source.choices:
        return source
    is_exact = choices.exact_spellings is not False  # An older link does not say.
    return replace(source, choices=replace(choices, exact_spellings=is_exact), repairs=())


def _chosen(value: str) -> str | None:
    return None if value == AUTOMATIC else value


def _numbers(text: str) -> tuple[ColumnName, ...]:
    return tuple(int(word) for word in text.split(",") if word.isdecimal() and len(word) < 6)


def reading_fields(source: Source, found: Reading) -> Iterator[Field]:
    """Each shows what was found, and can overrule it."""

    def select(name: str, value: object, options: Alternatives) -> Field:
        shown = AUTOMATIC if value is None else str(value)
        listed = [(AUTOMATIC, Message("own.automatic")), *options]
        if shown not in dict(listed):
            listed.append((shown, Name(shown)))
        return Field(name, Message(f"own.field.{name}"), "select", shown, options=listed)

    def worded(*values: str) -> Alternatives:
        return [(value, Message(f"own.as.{value}")) for value in values]

    def as_they_are(*values: str) -> Alternatives:
        return [(value, Name(value)) for value in values]

    if found.format != "arff":
        yield select("layout", found.layout, worded(*LAYOUTS))
        header = None if found.header is None else "yes" if found.header else "no"
        yield select("header", header, worded("yes", "no"))
    if found.layout not in (None, "table"):
        spellings = "exact" if found.exact_spellings else "merged"
        yield select("spellings", spellings, worded("merged", "exact"))
    if found.format == "text":
        named = next((it for it in SEPARATORS if NAMED_SEPARATORS[it] == found.separator), None)
        options = [*worded(*SEPARATORS), *as_they_are(*MORE_SEPARATORS)]
        yield select("separator", named or found.separator, options)
    if found.format != "xlsx" and not source.typed:
        yield select("encoding", found.encoding, as_they_are(*ENCODINGS, *MORE_ENCODINGS))
    if found.sheets:
        yield select("sheet", found.sheet, as_they_are(*found.sheets))
    if len(found.first_cells) > 1:
        yield select("item", found.item and _number_of(found.item, found), _columns(found))


def basket_fields(found: Reading) -> list[Field]:
    """Lines that agree in the ticked columns are one basket."""
    ticked = {str(_number_of(name, found)) for name in found.basket}
    return [
        Field("basket", name, "checkbox", number, number in ticked)
        for number, name in (_columns(found) if len(found.first_cells) > 1 else ())
    ]


def _columns(found: Reading) -> Alternatives:
    return [
        (str(n), Message("own.column", n=n, name=shortened(cell, 30)))
        for n, cell in enumerate(found.first_cells[:MOST_COLUMNS], 1)
    ]


def _number_of(name: ColumnName, found: Reading) -> ColumnName:
    return found.first_cells.index(name) + 1 if name in found.first_cells else name
