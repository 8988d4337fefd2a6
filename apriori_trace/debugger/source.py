"""A file of plain/, taken apart into statements that can be run one at a time.

A comment such as `# @merge` at the end of a line is a tag. Steps find their place by it.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from types import CodeType

from apriori_trace.root import PACKAGE

TAG = re.compile(r"  # @([a-z_/]+)$", re.MULTILINE)
RETURNED = "_returned"  # holds what a call returns
RESULT = "_result"  # stands for a statement's call, once that has returned
STARTS_EMPTY = re.compile(r"0$|\(?\[[\[\]]|\{\}|\[\w+\] \*")  # 0, [], [[…, {} or [x] * n
ALWAYS_EVALUATED = ast.Call, ast.BinOp, ast.UnaryOp, ast.Starred


@dataclass(frozen=True, eq=False)
class Statement:
    """Of a loop or an `if`, `code` is only the head."""

    kind: type[ast.stmt]
    line: int
    tag: str
    code: CodeType
    takes: CodeType | None  # gives a `for` loop's variables their values, from RESULT
    call: CodeType | None  # gives the function that it calls, and the arguments
    callee: str
    shows: CodeType | None  # gives the values that stand beside it, once it has run
    sign: str  # if those are the two sides of a comparison
    body: tuple[Statement, ...]
    orelse: tuple[Statement, ...]

    @property
    def is_loop(self) -> bool:
        return self.kind in (ast.For, ast.While)

    @property
    def names(self) -> set[str]:
        """All that are written on its line."""
        return {name for code in (self.code, self.call) if code for name in code.co_names}

    def within(self) -> Iterator[Statement]:
        yield self
        for statement in self.body + self.orelse:
            yield from statement.within()


@dataclass(frozen=True, eq=False)
class Function:
    name: str  # with its class, if it has one
    node: ast.FunctionDef
    body: tuple[Statement, ...]

    @property
    def line(self) -> int:
        return self.node.lineno

    @cached_property
    def parameters(self) -> list[str]:
        return [argument.arg for argument in self.node.args.args]

    @cached_property
    def statements(self) -> list[Statement]:
        return [it for statement in self.body for it in statement.within()]


class Source:
    def __init__(self, file: str) -> None:
        self.file, self.text = file, (PACKAGE / "plain" / file).read_text("utf-8")
        self.names = vars(import_module(f"apriori_trace.plain.{file.removesuffix('.py')}"))
        self._lines = self.text.split("\n")
        nodes = dict(_definitions(ast.parse(self.text).body))
        # A function with `*parts` is plumbing, and runs as a built-in one does.
        self._callable = {node.name for node in nodes.values() if not node.args.vararg}
        self.functions = {
            name: Function(name, node, self._block(node.body[bool(ast.get_docstring(node)) :]))
            for name, node in nodes.items()
        }

    def lines(self, wanted: str) -> set[int]:
        """The line with this number, or all that have this tag."""
        functions = self.functions.values()
        tagged = {it.line for each in functions for it in each.statements if it.tag == wanted}
        return tagged or {n for n in range(1, len(self._lines)) if str(n) == wanted}

    def called_by(self, statements: list[Statement]) -> list[Function]:
        """The functions that these statements may lead into, however deep, in the file's order."""
        found: set[Function] = set()
        wanted = {statement.callee for statement in statements}
        while new := {it for it in self.functions.values() if it.node.name in wanted} - found:
            found |= new
            wanted = {statement.callee for function in new for statement in function.statements}
        return sorted(found, key=lambda function: function.line)

    def _block(self, nodes: list[ast.stmt]) -> tuple[Statement, ...]:
        return tuple(map(self._statement, nodes))

    def _statement(self, node: ast.stmt) -> Statement:
        head, tag = _head(node), TAG.search(self._lines[node.lineno - 1])
        text, call = ast.unparse(head), None if isinstance(node, ast.For) else self._call_in(head)
        watched, sign = _watched(node)
        takes = f"{ast.unparse(node.target)} = {RESULT}" if isinstance(node, ast.For) else ""
        arguments = ""
        if call:
            whole = ast.unparse(call)
            text = text.replace(whole, RESULT, 1)
            arguments = ast.unparse(ast.Tuple([call.func, *call.args]))
        return Statement(
            type(node),
            node.lineno,
            tag[1] if tag else "",
            compile(text, self.file, "eval" if isinstance(head, ast.expr) else "exec"),
            compile(takes, self.file, "exec") if takes else None,
            compile(arguments, self.file, "eval") if call else None,
            _name_of(call) if call else "",
            compile(f"({watched},)", self.file, "eval") if watched else None,
            sign,
            self._block(getattr(node, "body", [])),
            self._block(getattr(node, "orelse", [])),
        )

    def _call_in(self, node: ast.AST) -> ast.Call | None:
        """Its first call of one of the file's functions, if that is sure to run exactly once."""
        if isinstance(node, ast.Call) and _name_of(node) in self._callable and not node.keywords:
            return node
        if isinstance(node, ast.expr) and not isinstance(node, ALWAYS_EVALUATED):
            return None
        return next(filter(None, map(self._call_in, ast.iter_child_nodes(node))), None)


@cache
def source_of(file: str) -> Source:
    return Source(file)


def _definitions(nodes: list[ast.stmt], owner: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            yield from _definitions(node.body, f"{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            yield owner + node.name, node


def _name_of(call: ast.Call) -> str:
    return ast.unparse(call.func).rpartition(".")[2]


def _head(node: ast.stmt) -> ast.AST:
    """What is evaluated on the statement's own line."""
    match node:
        case ast.For():
            return node.iter
        case ast.If() | ast.While():
            return node.test
        case ast.Return():
            return node.value or ast.Constant(None)
        case ast.Break() | ast.Continue() | ast.FunctionDef():
            return ast.Pass()
    return node


def _watched(node: ast.stmt) -> tuple[str, str]:
    """What a reader wants to see beside a statement, and the sign if that is a comparison."""
    match node:
        case ast.Assign() | ast.AnnAssign() if STARTS_EMPTY.match(ast.unparse(node.value or node)):
            return "", ""  # The line itself says what the value is.
        case ast.Assign([ast.Subscript(container)]):
            return ast.unparse(container), ""
        case ast.Assign(targets=[target]) | ast.AnnAssign(target) | ast.AugAssign(target):
            return _parts(target), ""
        case ast.Return(value) if value and not isinstance(value, ast.Constant):
            return RETURNED, ""
        case ast.For(target):
            return _parts(target), ""
        case ast.Expr(
            ast.Call(ast.Attribute(receiver, "append"))
            | ast.Call(ast.Name("append"), [receiver, *_])
        ):
            return ast.unparse(receiver), ""
        case ast.If(ast.Compare(left, [sign], [right])) if not isinstance(sign, ast.In | ast.NotIn):
            written = ast.unparse(ast.Compare(ast.Name(""), [sign], [ast.Name("")]))
            return f"{ast.unparse(left)}, {ast.unparse(right)}", written.strip()
    return "", ""


def _parts(target: ast.expr) -> str:
    parts = target.elts if isinstance(target, ast.Tuple | ast.List) else [target]
    return ", ".join(map(ast.unparse, parts))
