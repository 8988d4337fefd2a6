"""What a user can choose about reading a file, and the record of how one was read."""

import json
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Self

from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.text import Message

LAYOUTS = ("table", "baskets", "long", "list")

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

    def __post_init__(self) -> None:
        if self.layout not in (None, *LAYOUTS):
            found = shown(str(self.layout))
            raise InputError("data.option.layout", found=found, layouts=list(LAYOUTS))
        if self.header is not None and not isinstance(self.header, bool):
            raise InputError("data.option.header", found=shown(repr(self.header)))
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

    def made(self) -> Iterator[tuple[str, object]]:
        """The choices that are not left open, each with its name."""
        for field in fields(Choices):
            if (value := getattr(self, field.name)) not in (None, ()):
                yield field.name, value

    def arranged_as(self, other: "Choices") -> Self:
        """These choices, with the layout, the header and the columns of the other."""
        return replace(
            self, layout=other.layout, header=other.header, basket=other.basket, item=other.item
        )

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
        "--no-header --basket 1 2 --item 'oat milk'"
        """
        words: list[object] = []
        for name, value in self.made():
            if isinstance(value, bool):
                words.append(f"--{name}" if value else f"--no-{name}")
            else:
                words += [f"--{name}", *(value if isinstance(value, tuple) else [value])]
        return shlex.join(map(str, words))


@dataclass(frozen=True)
class Reading(Choices):
    """How a file was read. With the same choices it reads the same again, with nothing guessed."""

    format: str = "text"  # or arff, xlsx or python
    sheets: tuple[str, ...] = ()
    first_cells: tuple[str, ...] = ()  # of the line below any title, to choose columns by
    notes: tuple[Message, ...] = ()  # whatever the user would not expect, such as a skipped title

    def noting(self, *notes: Message) -> Self:
        return replace(self, notes=self.notes + notes)


NO_CHOICES = Choices()
