"""Everything that the product says, in each language.

The key `count.row` is `row` in `en/count.toml` and in `zh/count.toml`. In a template, `{n}` is a
value, `{n:row|rows}` picks a word by whether `n` is 1, and backticks mark a name from code.

The sentences are in Weka's words. Where the textbook edition has others, `in_textbook.row` stands
under `row`. In the same way, `in_browser.` rewords a sentence that names a keyword or a flag.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

LANGUAGES = {"en": "English", "zh": "中文"}

LONGEST_ON_SCREEN = 1_000  # characters
# For `str.translate`: in a terminal, a label must not move the cursor or change the colours.
CONTROLS = {code: f"\\x{code:02x}" for code in [*range(32), *range(127, 160)]}

Style = Literal["plain", "code", "name"]
Words = Literal["weka", "textbook"]


class Name(str):
    """Text from the user's data. A page sets it off from the sentence around it."""


class Message:
    """A key and its values: something to say, in no language yet.

    A value may be another message, or a list, which is joined with the language's comma.
    """

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)


class Hint(Message):
    """A sentence that tells the user what to select. An exported file leaves it out."""

    __slots__ = ()


class Prose(dict[str, str]):
    """A tour's commentary, by language. It has backticks, but no values."""


Text = Message | Prose | str


def clipped(text: str) -> str:
    """For a screen, which repeats a label many times and has no room for a page of it."""
    return text if len(text) <= LONGEST_ON_SCREEN else text[:LONGEST_ON_SCREEN] + "…"


def shortened(name: str, most: int) -> str:
    """The end is kept, since that is where the label is.

    >>> shortened("physician-fee-freeze=n", 16)
    'physician…eeze=n'
    """
    end = most // 2 - 2
    return name if len(name) <= most else f"{name[: most - end - 1]}…{name[-end:]}"


class Voice(NamedTuple):
    """A language, in Weka's words or in the textbook's."""

    lang: str = "en"
    words: Words = "weka"
    is_in_browser: bool = False

    def say(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        return "".join(piece for _, piece in self.pieces(text))

    def pieces(self, value: object) -> Iterator[tuple[Style, str]]:
        """The text in runs of one style. Only templates are parsed, so a value is never markup."""
        if isinstance(value, Message):
            yield from _fill(value, self)
        elif isinstance(value, Prose):
            for position, part in enumerate(value[self.lang].split("`")):
                yield "code" if position % 2 else "plain", part
        elif isinstance(value, list):
            for position, member in enumerate(value):
                if position:
                    yield "plain", self.template("common.comma")
                yield from self.pieces(member)
        else:
            yield ("name", value) if isinstance(value, Name) else ("plain", str(value))

    def template(self, key: str) -> str:
        topic, _, name = key.partition(".")
        sentences = catalogue(topic, self.lang)
        in_browser = self.is_in_browser and sentences.get(f"in_browser.{name}")
        return in_browser or sentences.get(f"in_{self.words}.{name}") or sentences[name]


def say(text: Text, lang: str = "en") -> str:
    return Voice(lang).say(text)


def display_width(text: str) -> int:
    """In a fixed-width font, a Chinese character takes two places."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


@cache
def catalogue(topic: str, lang: str) -> dict[str, str]:
    import tomllib  # Not at the top: a run that has nothing to say starts sooner.

    def flatten(table: dict[str, object], prefix: str) -> Iterator[tuple[str, str]]:
        for name, entry in table.items():
            if isinstance(entry, dict):
                yield from flatten(entry, f"{prefix}{name}.")
            else:
                yield prefix + name, str(entry)

    path = Path(__file__).parent / lang / f"{topic}.toml"
    return dict(flatten(tomllib.loads(path.read_text("utf-8")), ""))


def _fill(message: Message, voice: Voice) -> Iterator[tuple[Style, str]]:
    for style, literal, field, choice in _parse(message.key, voice):
        if literal:
            yield style, literal
        if field and choice:
            yield style, choice.split("|")[message.values[field] != 1]
        elif field:
            for inner, piece in voice.pieces(message.values[field]):
                yield "code" if style == "code" else inner, piece


@cache
def _parse(key: str, voice: Voice) -> list[tuple[Style, str, str | None, str | None]]:
    return [
        ("code" if position % 2 else "plain", literal, field, choice)
        for position, part in enumerate(voice.template(key).split("`"))
        for literal, field, choice, _ in Formatter().parse(part)
    ]
