"""The text of a file in plain/: in either language, in colour, and for downloading."""

import ast
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from textwrap import indent

from apriori_trace.debugger.source import TAG, Function, Source
from apriori_trace.root import PACKAGE
from apriori_trace.text import LANGUAGES, Prose
from apriori_trace.trace.program import Program
from apriori_trace.view.inside import CodeLine, Tokens

# In those files, each comment and each docstring's prose is on one line.
REMARK = re.compile(r'(?<=""")[^"]+|(?<=# )(?!-\w$).+')
MAIN = 'if __name__ == "__main__":\n'
# By how the name of a kind of token begins, in Pygments
COLOURS = {
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
    "Token.Name.Function": "callee",
    "Token.Name.Builtin.Pseudo": "quiet",
    "Token.Name.Builtin": "callee",
    "Token.Literal.String.Doc": "quiet",
    "Token.Literal": "literal",
    "Token.Comment": "quiet",
}


@cache
def file_lines(source: Source, lang: str) -> list[str]:
    """Without its tags, and with its comments in the language."""
    lines = TAG.sub("", source.text).split("\n")
    if lang == "en":
        return lines
    translations = tomllib.loads((PACKAGE / "text" / f"comments.{lang}.toml").read_text("utf-8"))
    return [REMARK.sub(lambda it: translations[it[0]], line) for line in lines]


def download(program: Program, lang: str) -> str:
    """The file, with the run's data and options in place of its example."""
    definitions, _, _ = "\n".join(file_lines(program.source, lang)).partition(MAIN)
    return definitions + MAIN + indent("\n".join(program.main_lines()), " " * 4) + "\n"


def purpose(source: Source, function: Function) -> Prose:
    """The sentence that its docstring begins with."""
    number = function.node.body[0].lineno - 1
    return Prose({lang: file_lines(source, lang)[number].strip(' "') for lang in LANGUAGES})


@cache
def code_of(source: Source, function: Function) -> dict[int, CodeLine]:
    """By their numbers in the file."""
    versions = {lang: dict(_shortened(source, function, lang)) for lang in LANGUAGES}
    return {
        number: CodeLine(
            len(line) - len(line.lstrip()),
            {lang: _coloured(lines[number].lstrip()) for lang, lines in versions.items()},
        )
        for number, line in versions["en"].items()
    }


def _shortened(source: Source, function: Function, lang: str) -> Iterator[tuple[int, str]]:
    """The types of its parameters and its doctests are left out, to leave room for values."""
    node, first = function.node, function.node.body[0]
    yield node.lineno, f"def {node.name}({', '.join(function.parameters)}):"
    start = first.lineno
    if ast.get_docstring(node):
        yield start, f'    """{purpose(source, function)[lang]}"""'
        start = (first.end_lineno or start) + 1
    for number in range(start, (node.end_lineno or start) + 1):
        yield number, file_lines(source, lang)[number - 1][node.col_offset :]


def _coloured(line: str) -> Tokens:
    from pygments.lexers.python import PythonLexer  # Not at the top: few screens need it.

    tokens = list(PythonLexer(ensurenl=False).get_tokens(line))
    coloured: list[tuple[str, str]] = []
    for (kind, text), (_, following) in zip(tokens, [*tokens[1:], (None, "")], strict=True):
        colour = next((it for start, it in COLOURS.items() if str(kind).startswith(start)), "")
        if not colour and text.isidentifier() and following == "(":
            colour = "callee"
        if coloured and coloured[-1][0] == colour:
            text = coloured.pop()[1] + text
        coloured.append((colour, text))
    return tuple(coloured)
