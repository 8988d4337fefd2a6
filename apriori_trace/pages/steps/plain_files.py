"""The text of the files in plain/, for the Code panel and for downloading."""

import ast
import re
import tomllib
from functools import cache

from apriori_trace.root import PACKAGE
from apriori_trace.text import LANGUAGES, Verbatim
from apriori_trace.view.screen import CodeLine

# In those files, each comment and each docstring's prose is on one line.
REMARK = re.compile(r'(?<=""")[^"]+|(?<=# )(?!-\w$).+')


@cache
def source_text(name: str, lang: str = "en") -> str:
    """The file, with its comments in the language. The lines keep their numbers."""
    text = (PACKAGE / "plain" / name).read_text("utf-8")
    if lang == "en":
        return text
    translations = tomllib.loads((PACKAGE / "text" / f"comments.{lang}.toml").read_text("utf-8"))
    return "\n".join(REMARK.sub(lambda it: translations[it[0]], line) for line in text.split("\n"))


@cache
def function_lines(name: str, function: str) -> dict[int, CodeLine]:
    """By their numbers in the file, from 0."""
    versions = {lang: source_text(name, lang).split("\n") for lang in LANGUAGES}
    node = _functions(name)[function]
    docstring = _span(node.body[0]) if ast.get_docstring(node) else range(0)

    def line(number: int) -> CodeLine:
        english = versions["en"][number]
        return CodeLine(
            Verbatim({lang: lines[number] for lang, lines in versions.items()}),
            indent=len(english) - len(english.lstrip()),
            is_remark=number in docstring or english.lstrip().startswith("#"),
        )

    return {number: line(number) for number in _span(node)}


@cache
def line_number(name: str, function: str, start: str) -> int:
    """The number of the function's one line that starts with this text."""
    lines = source_text(name).split("\n")
    [number] = [n for n in function_lines(name, function) if lines[n].lstrip().startswith(start)]
    return number


@cache
def calls_to(name: str, function: str) -> list[str]:
    """From the outermost function down to this one. Of two callers, the file's first counts."""
    for caller, node in _functions(name).items():
        if any(
            ast.unparse(it.func) == function for it in ast.walk(node) if isinstance(it, ast.Call)
        ):
            return [*calls_to(name, caller), function]
    return [function]


@cache
def _functions(name: str) -> dict[str, ast.FunctionDef]:
    nodes = ast.parse(source_text(name)).body
    return {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}


def _span(node: ast.stmt) -> range:
    return range(node.lineno - 1, node.end_lineno or node.lineno)
