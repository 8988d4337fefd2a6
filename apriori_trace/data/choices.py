"""What a user can choose about reading a file, and the record of how one was read."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Self

from apriori_trace.data.records import Line
from apriori_trace.data.selection import spans_in
from apriori_trace.data.stated import Stated
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.shell import command_line
from apriori_trace.text import Message

LAYOUTS = ("table", "baskets", "long", "list")
FOUND = "found"  # as `lines`, for a link that does not record them: find them, and ask nothing

ColumnName = str | int  # a heading, or a number from 1


@dataclass(frozen=True)
class Choices:
    """The keywords of `at.load`. Whatever is None or empty is found from the file."""

    layout: str | None = None
    header: bool | None = None
    basket: tuple[ColumnName, ...] = ()
    item: ColumnName | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    lines: str | None = None
    exact_spellings: bool | None = None

    def __post_init__(self) -> None:
        if self.layout not in (None, *LAYOUTS):
            found = shown(str(self.layout))
            raise InputError("data.option.layout", found=found, layouts=list(LAYOUTS))
        for keyword, value in ("header", self.header), ("exact_spellings", self.exact_spellings):
            if value is not None and not isinstance(value, bool):
                raise InputError("data.option.switch", name=keyword, found=shown(repr(value)))
        if self.has_lines:
            spans_in(self.lines if isinstance(self.lines, str) else f"({self.lines!r})")
        for name in self.columns_named:
            if type(name) not in (str, int):
                raise InputError("data.option.column", found=shown(repr(name)))
        if self.columns_named and self.layout in ("table", "baskets"):
            raise InputError("data.option.no_columns", layout=self.layout)

    @property
    def columns_named(self) -> tuple[ColumnName, ...]:
        return self.basket if self.item is None else (*self.basket, self.item)

    @property
    def names_a_heading(self) -> bool:
        return not all(str(name).isdecimal() for name in self.columns_named)

    @property
    def has_lines(self) -> bool:
        return self.lines not in (None, FOUND)

    @property
    def may_have_header(self) -> bool:
        return self.layout != "baskets" if self.header is None else self.header

    @property
    def is_all_baskets(self) -> bool:
        """Whether the user has said that every line is a basket, so that none is a title."""
        return (self.layout, self.header, self.lines) == ("baskets", False, None)

    def made(self) -> Iterator[tuple[str, object]]:
        """The choices that are not left open, each with its name."""
        for field in fields(Choices):
            if (value := getattr(self, field.name)) not in (None, ()):
                yield field.name, value

    def arranged_as(self, other: "Choices") -> Self:
        """These choices, with the layout, the header, the columns and any lines of the other."""
        arranged = {name: getattr(other, name) for name in ("layout", "header", "basket", "item")}
        return replace(self, **arranged, lines=other.lines or self.lines)

    def choices_only(self) -> "Choices":
        return Choices(**{field.name: getattr(self, field.name) for field in fields(Choices)})

    def as_keywords(self) -> str:
        """
        >>> Choices(header=False, basket=(1, 2), item="oat milk").as_keywords()
        'header=False, basket=[1, 2], item="oat milk"'
        """

        def literal(value: object) -> str:
            if isinstance(value, tuple) and len(value) == 1:
                return literal(value[0])
            return str(value) if isinstance(value, bool) else json.dumps(value, ensure_ascii=False)

        return ", ".join(f"{name}={literal(value)}" for name, value in self.made())

    def as_flags(self) -> str:
        """
        >>> Choices(header=False, basket=(1, 2), item="oat milk").as_flags()
        '--no-header --basket 1 2 --item "oat milk"'
        """
        words: list[object] = []
        for name, value in self.made():
            if name == "exact_spellings":
                words += ["--exact-spellings"] if value else []
            elif isinstance(value, bool):
                words.append(f"--{name}" if value else f"--no-{name}")
            else:
                words += [f"--{name}", *(value if isinstance(value, tuple) else [value])]
        return command_line("tab" if word == "\t" else word for word in words)


@dataclass(frozen=True)
class Reading(Choices):
    """How a file was read. With the same choices it reads the same again, with nothing guessed."""

    format: str = "text"  # or arff, xlsx or python
    sheets: tuple[str, ...] = ()
    first_cells: tuple[str, ...] = ()  # of the data's first line, to choose columns by
    sample: tuple[Line, ...] = ()  # of the text, to choose lines by
    is_headed: bool = False  # whether the header was given with the data, as a DataFrame's is
    are_lines_found: bool = False  # and not chosen by the user
    header_count: int = 1  # how many of the data's lines a header takes
    doubtful: tuple[Line, ...] = ()  # lines that may or may not be data
    stated: tuple[Stated, ...] = ()  # the thresholds in the text around the data
    notes: tuple[Message, ...] = ()  # whatever the user would not expect, such as a skipped title

    @property
    def left_out(self) -> list[Line]:
        spans = spans_in(self.lines) if self.lines and self.has_lines else []
        return [line for line in self.sample if not any(line.number in span for span in spans)]

    def noting(self, *notes: Message) -> Self:
        return replace(self, notes=self.notes + notes)


class ReadingError(InputError):
    """A refusal that keeps what is known of the file, so that a page can show it."""

    def __init__(self, message: Message, reading: Reading) -> None:
        super().__init__(message.key, **message.values)
        self.reading, self.question = reading, message
        self.offers: dict[Choices, Message] = {}  # the ways out, each with what it gives


NO_CHOICES = Choices()
