"""Reading Weka's own format."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from apriori_trace.data import limits
from apriori_trace.data.choices import Reading
from apriori_trace.data.codes import MISSING, extended
from apriori_trace.data.columns import by_value, is_number
from apriori_trace.data.dataset import Column, Dataset, Kind
from apriori_trace.data.formats.lines import BLOCK, lines_of
from apriori_trace.data.records import Progress
from apriori_trace.data.wording import shown, some
from apriori_trace.errors import InputError
from apriori_trace.text import Message

# A comment, a quoted value, a bare value or a brace. A quote left open takes the rest of the line.
TOKEN = re.compile(r"""%.*|'(?:[^'\\]++|\\.?)*+'?|"(?:[^"\\]++|\\.?)*+"?|[^\0- ,%'"{}]+|[{}]""")
PLAIN_LINE = re.compile(r"[\t\n !#$&(-z|~]*+")  # ASCII with no quote, brace or comment
ESCAPE = re.compile(r"\\([0-3][0-7]{2}|[0-7]{1,2}|.)")
ESCAPED = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
KINDS: dict[str, Kind] = {
    "numeric": "numeric",
    "real": "numeric",
    "integer": "numeric",
    "string": "string",
    "date": "date",
}
CELLS_PER_BATCH = 50_000


class ArffLine(NamedTuple):
    number: int
    text: str


class Attribute(dict[str, int]):
    """A column being read. It maps a token to its code, and so decodes each token only once."""

    def __init__(self, name: str, kind: Kind, labels: Sequence[str] = (), date_format: str = ""):
        super().__init__({"?": MISSING})
        self.name, self.kind, self.date_format = name, kind, date_format
        self.labels = {label: code for code, label in enumerate(labels)}
        self.codes = array("b")
        self.was_omitted = False

    def __missing__(self, token: str) -> int:
        if not self.allows(token):
            raise KeyError(token)
        code = self[token] = self.labels.setdefault(unquote(token), len(self.labels))
        return code

    def allows(self, token: str) -> bool:
        if token == "?" or self.kind in ("string", "date"):
            return True
        value = unquote(token)
        return is_number(value) if self.kind == "numeric" else value in self.labels

    def put(self, row: int, tokens: Sequence[str]) -> None:
        """Store the values of this row and the next ones."""
        self._fill_omitted(row)
        self._append(list(map(self.__getitem__, tokens)))

    def column(self, row_count: int) -> Column:
        self._fill_omitted(row_count)
        column = Column(self.name, tuple(self.labels), self.codes, self.kind, self.date_format)
        self.codes = array("b")  # Frees a numeric column's first codes as soon as it is sorted.
        return by_value(column) if self.kind == "numeric" else column

    def _fill_omitted(self, row: int) -> None:
        """What a sparse row leaves out is a zero: the number 0, or the first label."""
        if gap := row - len(self.codes):
            self.was_omitted = True
            first = 0 if self.kind == "nominal" and self.labels else MISSING
            self._append([self["0"] if self.kind == "numeric" else first], times=gap)

    def _append(self, codes: list[int], times: int = 1) -> None:
        self.codes = extended(self.codes, codes, len(self.labels))
        if times > 1:
            self.codes += self.codes[-1:] * (times - 1)


def looks_like_arff(text: str) -> bool:
    return bool(re.search(r"(?im)^[ \t]*+@(?:relation|attribute)[ \t]", text[:BLOCK]))


def read_arff(text: str, name: str, reading: Reading, progress: Progress | None = None) -> Dataset:
    lines = _content_lines(text, progress)
    attributes = _read_header(lines)
    limits.check_line_count(text, most_other_lines=len(attributes) + 2)
    row_count = _read_rows(lines, attributes)
    columns = tuple(attribute.column(row_count) for attribute in attributes)
    return Dataset(name, columns, row_count, reading.noting(*_notes(attributes)))


def unquote(token: str) -> str:
    if token[0] not in "'\"":
        return token
    return ESCAPE.sub(lambda escape: _unescape(escape[1]), token[1:-1])


def _unescape(letters: str) -> str:
    return chr(int(letters, 8)) if letters[0] in "01234567" else ESCAPED.get(letters, letters)


def _content_lines(text: str, progress: Progress | None) -> Iterator[ArffLine]:
    has_content = re.compile(r"[\s\0- ,]*+[^%]").match
    numbered = enumerate(lines_of(text, progress), start=1)
    return (ArffLine(number, line) for number, line in numbered if has_content(line))


def _tokens(line: ArffLine) -> list[str]:
    """The line's values and braces. Quotes stay on, which tells the label '?' from a bare ?."""
    if PLAIN_LINE.fullmatch(line.text):
        return line.text.replace(",", " ").split()
    tokens: list[str] = TOKEN.findall(line.text + " \n")
    if tokens[-1].endswith("\n"):
        raise InputError("data.arff.open_quote", line=line.number)
    return tokens[:-1] if tokens[-1].startswith("%") else tokens


def _read_header(lines: Iterator[ArffLine]) -> list[Attribute]:
    attributes: dict[str, Attribute] = {}
    items = 0  # They count apart, so that baskets which we have written as ARFF can be read again.
    for line in lines:
        if line.text.lstrip().lower().startswith("@relation"):
            continue
        keyword, *rest = _tokens(line)
        if keyword.lower() == "@data" and not rest:
            if not attributes:
                raise InputError("data.arff.no_attributes", line=line.number)
            return list(attributes.values())
        if keyword.lower() != "@attribute":
            raise InputError("data.arff.keyword", line=line.number, found=shown(line.text.strip()))
        attribute = _declare(rest, line.number)
        if attributes.setdefault(attribute.name, attribute) is not attribute:
            raise InputError("data.arff.name_twice", line=line.number, name=shown(attribute.name))
        items += list(attribute.labels) == ["t"]
        limits.check_items(items)
        limits.check_columns(len(attributes) - items)
    raise InputError("data.arff.no_data")


def _declare(tokens: list[str], line: int) -> Attribute:
    if len(tokens) > 1 and tokens[1] == "{":
        name = unquote(tokens[0])
        return Attribute(name, "nominal", _declared_labels(tokens[2:], name, line))
    kind = KINDS.get(tokens[1].lower()) if len(tokens) > 1 else None
    if kind is None or "{" in tokens or (tokens[-1].lower() in KINDS and len(tokens) > 2):
        raise _bad_declaration(tokens, line)
    date_format = unquote(tokens[2]) if kind == "date" and len(tokens) > 2 else ""
    return Attribute(unquote(tokens[0]), kind, date_format=date_format)


def _bad_declaration(tokens: list[str], line: int) -> InputError:
    text = " ".join(tokens)
    if len(tokens) > 2 and tokens[0] != "{" and ("{" in tokens or tokens[-1].lower() in KINDS):
        name = tokens[: tokens.index("{") if "{" in tokens else -1]
        return InputError("data.arff.name_with_space", line=line, name=shown(" ".join(name)))
    if brackets := re.search(r"([(\[（｛]).*([)\]）｝])$", text[:10_000]):
        return InputError("data.arff.brackets", line=line, found=" ".join(brackets.groups()))
    return InputError("data.arff.type", line=line, found=shown(f"@attribute {text}"))


def _declared_labels(tokens: list[str], name: str, line: int) -> list[str]:
    if tokens[-1:] != ["}"] or "{" in tokens or "}" in tokens[:-1]:
        raise InputError("data.arff.braces", line=line)
    labels = [unquote(token) for token in tokens[:-1]]
    for label, times in Counter(labels).most_common(1):
        if times > 1:
            raise InputError(
                "data.arff.label_twice", line=line, label=shown(label), name=shown(name)
            )
    return labels


def _read_rows(lines: Iterable[ArffLine], attributes: list[Attribute]) -> int:
    """Full rows are stored a batch at a time, column by column, which is several times faster."""
    batch: list[tuple[ArffLine, list[str]]] = []
    row, most_rows = -1, min(limits.MAX_ROWS, limits.MAX_STORED_CELLS // len(attributes))
    for row, line in enumerate(lines):
        if row >= most_rows:
            limits.check_rows(row + 1)
            limits.check_stored_cells(row + 1, len(attributes))
        tokens = _tokens(line)
        if "{" in line.text or "}" in line.text:
            tokens = _without_weight(tokens, line)
        is_sparse = tokens[0] == "{"
        if is_sparse or len(batch) * len(attributes) > CELLS_PER_BATCH:
            _store_batch(batch, row, attributes)
            batch = []
        if is_sparse:
            _store_sparse(tokens[1:-1], line, row, attributes)
        else:
            batch.append((line, tokens))
    _store_batch(batch, row + 1, attributes)
    return row + 1


def _without_weight(tokens: list[str], line: ArffLine) -> list[str]:
    if len(tokens) > 3 and tokens[-3::2] == ["{", "}"] and is_number(tokens[-2]):
        if float(tokens[-2]) != 1:
            raise InputError("data.arff.weight", line=line.number, weight=shown(tokens[-2]))
        tokens = tokens[:-3]
    values = tokens[1:-1] if (tokens[0], tokens[-1]) == ("{", "}") else tokens
    if "{" in values or "}" in values:
        raise InputError("data.arff.braces", line=line.number)
    return tokens


def _store_batch(
    batch: list[tuple[ArffLine, list[str]]], next_row: int, attributes: list[Attribute]
) -> None:
    if not batch:
        return
    try:
        by_column = zip(*(tokens for _, tokens in batch), strict=True)
        for attribute, column in zip(attributes, by_column, strict=True):
            attribute.put(next_row - len(batch), column)
    except (KeyError, ValueError):
        for line, tokens in batch:
            _check_row(tokens, line, attributes)
        raise
    limits.check_values(sum(len(attribute.labels) for attribute in attributes))


def _check_row(tokens: list[str], line: ArffLine, attributes: list[Attribute]) -> None:
    if len(tokens) >= len(attributes):
        for attribute, token in zip(attributes, tokens, strict=False):
            _check_value(token, line, attribute)
    if len(tokens) != len(attributes):
        key = "data.arff.too_many" if len(tokens) > len(attributes) else "data.arff.too_few"
        raise InputError(key, line=line.number, found=len(tokens), wanted=len(attributes))


def _check_value(token: str, line: ArffLine, attribute: Attribute) -> None:
    if not attribute.allows(token):
        raise InputError(
            "data.arff.not_number" if attribute.kind == "numeric" else "data.arff.undeclared",
            line=line.number,
            value=shown(unquote(token)),
            name=shown(attribute.name),
            labels=some(list(attribute.labels)),
        )


def _store_sparse(tokens: list[str], line: ArffLine, row: int, attributes: list[Attribute]) -> None:
    indexes = [int(token) if token.isdecimal() and len(token) < 9 else -1 for token in tokens[::2]]
    in_order = indexes == sorted(set(indexes))
    if len(tokens) % 2 or not in_order or not all(0 <= i < len(attributes) for i in indexes):
        raise InputError("data.arff.sparse", line=line.number, last=len(attributes) - 1)
    for index, token in zip(indexes, tokens[1::2], strict=True):
        _check_value(token, line, attributes[index])
        attributes[index].put(row, [token])


def _notes(attributes: list[Attribute]) -> Iterator[Message]:
    lone = [
        a.name for a in attributes if a.was_omitted and a.kind == "nominal" and len(a.labels) == 1
    ]
    if lone:
        yield Message("data.note.sparse", columns=some(lone))
    joined = [
        label for a in attributes if a.kind == "nominal" for label in a.labels if "，" in label
    ]
    if joined:
        yield Message("data.note.wide_comma", label=shown(joined[0]))
