"""Our own flags. Weka's are left for weka/flags.py, which reads them as Weka does."""

from argparse import (
    Action,
    ArgumentParser,
    BooleanOptionalAction,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from typing import NoReturn

from apriori_trace.mining.options import WEKA_SETTINGS
from apriori_trace.root import VERSION
from apriori_trace.text import LANGUAGES

SUMMARIES = {
    "mine": "print Weka's report, or the textbook edition's worked solution",
    "steps": "print steps as text or JSON",
    "export": "write a run or a tour as one HTML file",
    "worksheet": "write a printable exercise with its key, made up or from your own data",
    "site": "write the whole app as a static site, which needs nothing installed",
    "convert": "write the data, after any repairs, as an ARFF file",
}
WEKA_FLAGS = {setting.flag: setting for setting in WEKA_SETTINGS}
REPAIRS = {  # Each kind's flag, and its help.
    "discretize": ("--discretize", "cut into bins; by default every numeric column"),
    "labels": ("--as-labels", "use the values as labels"),
    "drop": ("--drop", "leave out"),
    "keep": ("--keep", "leave out all others"),
    "present": ("--present-only", "make 0, no and false missing"),
    "merge": ("--merge-spellings", "merge labels such as Tea and tea, or 2 and 2.0"),
}
GRAINS = "cycle, stage, group (a row or a candidate) or detail (a counter, a pair or a rule)"


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"apriori-trace: {message}. See `{self.prog} --help`.\n")


class AddRepair(Action):
    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: object, flag: str | None = None
    ) -> None:
        namespace.repairs = [*namespace.repairs, (self.const, values)]


def parse(words: Sequence[str]) -> tuple[str, Namespace]:
    command = words[0] if words and words[0] in SUMMARIES else "app"
    ours, wekas = _separate(words if command == "app" else words[1:])
    parser = _parser(command)
    if wekas and command in ("convert", "site"):
        parser.error(f"{wekas[0]} has no meaning here")
    return command, parser.parse_args(ours, Namespace(weka=wekas, repairs=[]))


def _separate(words: Sequence[str]) -> tuple[list[str], list[str]]:
    ours: list[str] = []
    wekas: list[str] = []
    remaining = iter(words)
    for word in remaining:
        (wekas if word in WEKA_FLAGS else ours).append(word)
        if word in WEKA_FLAGS and WEKA_FLAGS[word].kind is not bool:
            wekas += [value for value in [next(remaining, None)] if value is not None]
    return ours, wekas


def _parser(command: str) -> Parser:
    is_app = command == "app"
    others = "\n".join(f"  apriori-trace {name:10} {text}" for name, text in SUMMARIES.items())
    flags = "\n".join(f"  {f.flag} {f.explorer or 'two delimiters'}" for f in WEKA_SETTINGS)
    parser = Parser(
        "apriori-trace" if is_app else f"apriori-trace {command}",
        description=f"Start the app, or:\n{others}" if is_app else SUMMARIES[command],
        epilog=None if command in ("convert", "site") else f"Weka's flags:\n{flags}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--lang", choices=LANGUAGES, default="en", help="of messages and explanations")
    add("--version", action="version", version=f"apriori-trace {VERSION}")
    if command == "site":
        add("-o", dest="output", metavar="DIR", required=True, help="the folder to write")
        add("--pyodide", metavar="FILE", help="npm's archive of Pyodide; by default npm fetches it")
        return parser
    _add_data_flags(parser, command)
    if command in ("export", "worksheet", "convert"):
        add("-o", dest="output", metavar="FILE", required=True, help="the file to write")
    if is_app:
        add("--port", type=int, metavar="N", help="by default 8501, or the next that is free")
        add("--no-browser", action="store_true", help="do not open a browser")
        add("--classroom", action="store_true", help="let everyone on the local network join")
    elif command == "steps":
        add("--at", metavar="ADDRESS", help="one step, such as c17/k2/count/r5; by default, all")
        add("--grain", help=f"print the parts at this grain: {GRAINS}")
        add("--json", action="store_true", help="one JSON object a line")
    elif command == "export":
        add("--grain", default="stage", help=GRAINS)
        add("--tour", metavar="NAME", help="a guided tour, instead of a run")
    elif command == "worksheet":
        add("--seed", type=int, default=1, metavar="N", help="the same seed gives the same sheet")
        add("--versions", type=int, default=1, metavar="N", help="how many different sheets")
        add("--size", default="usual", help="small, usual or big")
        add("--key", metavar="FILE", help="write the keys there, and only the sheets to -o")
    return parser


def _add_data_flags(parser: Parser, command: str) -> None:
    file_help = "an ARFF, CSV, TSV or xlsx file, or a bundled name such as weather.nominal"
    if command == "app":
        parser.add_argument("file", metavar="FILE", nargs="?", help=file_help)
    else:
        is_required = command not in ("export", "worksheet")
        parser.add_argument("-t", dest="file", metavar="FILE", required=is_required, help=file_help)
    if command != "convert":
        parser.add_argument("--edition", help="3.8, which is the default, 3.6.0 or textbook")
        count_help = "the minimum support as a number of rows, in the textbook edition"
        parser.add_argument("--min-count", metavar="N", help=count_help)
    reading = parser.add_argument_group("reading the file").add_argument
    reading("--lines", help="only these lines are the data, with any header, as in 3-8,10")
    reading("--layout", help="table, baskets, long or list")
    reading("--header", action=BooleanOptionalAction, help="whether the first line is a header")
    basket = "lines that agree in these columns are one basket; give headings, or numbers from 1"
    reading("--basket", nargs="+", action="extend", default=[], metavar="COL", help=basket)
    reading("--item", metavar="COL", help="the column that holds the items")
    reading("--separator", help="the character between values")
    reading("--encoding", help="such as utf-8 or gbk")
    reading("--sheet", help="of an xlsx file")
    reading("--exact-spellings", action="store_true", help="keep the items Tea and tea apart")
    repairs = parser.add_argument_group("repairs, made in the order given").add_argument
    for kind, (flag, text) in REPAIRS.items():
        name = "COL[:BINS]" if kind == "discretize" else "COL"
        repairs(flag, action=AddRepair, nargs="*", const=kind, metavar=name, help=text)
