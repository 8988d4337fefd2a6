"""The text of the files in plain/, for the Code panel and for downloading."""

import re
import tomllib
from functools import cache
from itertools import takewhile

from apriori_trace.root import PACKAGE
from apriori_trace.text import LANGUAGES, Verbatim

# In those files, each comment and each docstring of a function is on one line.
REMARK = re.compile(r'(?<=""").+(?=""")|(?<=# )(?!-\w$).+')


@cache
def source_text(name: str, lang: str = "en") -> str:
    """The file, with its comments in the language. The lines keep their numbers."""
    text = (PACKAGE / "plain" / name).read_text("utf-8")
    if lang == "en":
        return text
    translations = tomllib.loads((PACKAGE / "text" / f"comments.{lang}.toml").read_text("utf-8"))
    return "\n".join(REMARK.sub(lambda it: translations[it[0]], line) for line in text.split("\n"))


@cache
def lines_in_every_language(name: str) -> list[Verbatim]:
    versions = [source_text(name, lang).split("\n") for lang in LANGUAGES]
    return [Verbatim(zip(LANGUAGES, line, strict=True)) for line in zip(*versions, strict=True)]


@cache
def function_lines(name: str, function: str) -> range:
    """Where a function stands in the file, in lines from 0."""
    lines = source_text(name).split("\n")
    start = next(n for n, line in enumerate(lines) if line.startswith(f"def {function}("))
    return range(start, start + len(list(takewhile(bool, lines[start:]))))


@cache
def line_number(name: str, function: str, start: str) -> int:
    """Of the function's one line that starts with this text."""
    lines = source_text(name).split("\n")
    [number] = [n for n in function_lines(name, function) if lines[n].lstrip().startswith(start)]
    return number
