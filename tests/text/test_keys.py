"""Every key that the code can ask for has a sentence, and every sentence can be asked for."""

import re
from typing import get_args

import pytest

from apriori_trace.data.choices import LAYOUTS
from apriori_trace.data.dataset import Kind
from apriori_trace.data.repairs.changes import RepairKind
from apriori_trace.debugger.source import source_of
from apriori_trace.handouts.site.folder import WORDS
from apriori_trace.mining.itemsets import DeleteFault, MergeFault
from apriori_trace.mining.metrics import METRICS
from apriori_trace.mining.options import SETTINGS
from apriori_trace.pages.learn.lessons import SECTIONS
from apriori_trace.pages.practice.generator import SIZES
from apriori_trace.pages.results import page, tables
from apriori_trace.pages.results.measures import CELLS
from apriori_trace.pages.routing import TABS
from apriori_trace.pages.start.page import TEXTBOOKS
from apriori_trace.root import PACKAGE
from apriori_trace.stages.apriori import cost, count
from apriori_trace.stages.apriori.inside.textbook import TextbookProgram
from apriori_trace.stages.apriori.inside.weka import WekaProgram
from apriori_trace.stages.rules.make import METHODS, Outcome
from apriori_trace.text import catalogue
from apriori_trace.view.frame import LineMark
from apriori_trace.view.screen import SIDES
from apriori_trace.why.measures import MEASURES

REWORDED = "in_textbook.", "in_browser."
TOPICS = sorted(path.stem for path in (PACKAGE / "text" / "en").glob("*.toml"))
KEYS = {
    f"{it}.{name}" for it in TOPICS for name in catalogue(it, "en") if not name.startswith(REWORDED)
}
SOURCE = "\n".join(p.read_text("utf-8") for p in [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html")])

START = rf"""["']((?:{"|".join(TOPICS)})\.[\w.-]*)"""
NOT_KEYS = re.compile(r".*\.(py|html|js|toml|arff|css|mjs|append|load|write|changes)")
WRITTEN_OUT = {
    k for k in re.findall(rf"""{START}["'](?! ~)""", SOURCE) if not NOT_KEYS.fullmatch(k)
}
COMPUTED_STARTS = {*re.findall(rf"f{START}\{{", SOURCE), *re.findall(rf"""{START}" ~""", SOURCE)}


def passed_to(function, file):
    """The words that a file's calls of a function begin with."""
    return re.findall(rf'\b{function}\(\s*"(\w+)"', (PACKAGE / file).read_text("utf-8"))


def each_with(names, *endings):
    return [f"{name}{ending}" for name in names for ending in endings]


METRIC_NAMES = [metric.name for metric in METRICS]
OPTIONS = [setting.field for setting in SETTINGS if setting.shown != "never"]
METHOD_WORDS = list(METHODS.values())
MERGE_RULES = "rule rule_first joined joined_singles"
PROGRAMS = WekaProgram, TextbookProgram
STATEMENTS = {
    program: [it for each in source_of(program.file).functions.values() for it in each.statements]
    for program in PROGRAMS
}
# A tag need not have a sentence, but a sentence that is named after one needs that tag.
OF_PROGRAMS = {
    f"{it.topic}.{name}"
    for it in PROGRAMS
    for name in (
        *(
            s.tag.replace("/", ".")
            for s in STATEMENTS[it]
            if f"{it.topic}.{s.tag.replace('/', '.')}" in KEYS
        ),
        *(f"holds.{name}" for name in (*it.lists, *it.passing_lists)),
        *("found", "absent"),
    )
}
QUESTIONS = "tables second ties break_out slow"
NOTES = [
    *passed_to("note", "marks/notes.py"),
    *passed_to("note", "stages/apriori/notes.py"),
    "upper_starts",
    "upper_filters",
    "missing_rule",
    "no_rules",
]

# For each start of a computed key, the endings that the code can give it.
ENDINGS = {
    "app.blank_": "baskets table",
    "app.cell.": "row column remove",
    "app.help.": OPTIONS,
    "app.option.": OPTIONS,
    "budget.what.": passed_to("_check", "mining/budget.py"),
    "common.": [*MEASURES, "yes", "no"],
    "count.outcome.": count.ROLES,
    "data.fix.": "numeric text",
    "data.kind.": set(get_args(Kind)) - {"nominal"},
    "data.limit.": passed_to("_check", "data/limits.py"),
    "data.note.": "merged formulas",
    "data.read_as.": "baskets list lists long joined",
    "delete.": ["large", *get_args(DeleteFault)],
    "delete.verdict.": ["large", *get_args(DeleteFault)],
    "inside.list.": "0 1 2 3 4 5",
    "inside.turn.": {s.tag for it in STATEMENTS.values() for s in it if s.tag and s.is_loop},
    "inside.unit.": "sets keys rules rows items entries",
    "judge.cell.": CELLS,
    "learn.": [*SECTIONS, *each_with(["glossary", "code"], "", "_text")],
    "learn.when.": set(METHOD_WORDS) - {"textbook"},
    "merge.": [*MERGE_RULES.split(), *get_args(MergeFault)],
    "merge.because.": ["joined", "joined_singles", *get_args(MergeFault)],
    "merge.baskets.": MERGE_RULES,
    "merge.verdict.": ["joined", *get_args(MergeFault)],
    "notes.": each_with(NOTES, ".q", ".a"),
    "own.as.": [*LAYOUTS, "comma", "semicolon", "tab", "space", "yes", "no", "merged", "exact"],
    "own.field.": "layout header separator encoding sheet item spellings",
    "own.mark.": get_args(LineMark),
    "own.kind.": get_args(Kind),
    "player.": "copied unshared unkept busy offline rows typed sure_of_entry sure_of_all"
    " sure_of_answers",
    "player.back.": "learn results practice",
    "player.key.": "next previous inner outer ends grain play present ask view edit help",
    "player.menu.": "present ask theme print help",
    "player.page.": TABS,
    "player.view.": SIDES,
    "practice.from.": "number run",
    "practice.part.": "both sheets keys",
    "practice.size.": SIZES,
    "prepare.word.": "item itemset support rule",
    "rank.": [
        *each_with(["support", "score", "keep"], ".title", ".does", ".tie", ".ask"),
        "score.still",
    ],
    "rank.list.": "made by_support by_score kept",
    "repair.": "many all",
    "repair.do.": get_args(RepairKind),
    "repair.error.none.": set(get_args(RepairKind)) - {"merge"},
    "repair.why.": "date id text numeric_zero_one zero_one yes_no",
    "report.": "metric significance",
    "results.column.": [*tables.RULE_COLUMNS, *tables.ITEMSET_COLUMNS],
    "cost.": cost.COLUMNS,
    "results.filter_": "rules itemsets",
    "report.number.": ["premise", "both", *METRIC_NAMES],
    "results.tab.": page.TABS,
    "rules.method.": METHOD_WORDS,
    "rules.verdict.": get_args(Outcome),
    "site.": WORDS,
    "start.book.": [name.partition(".")[0] for name in TEXTBOOKS],
    "tables.": "above below",
    "weka_py.because.": QUESTIONS,
    "weka_py.why.": QUESTIONS,
    "why.": "impossible removed left_out_by_z left_out_by_a",
}
COMPUTED = OF_PROGRAMS | {
    start + ending
    for start, endings in ENDINGS.items()
    for ending in (endings.split() if isinstance(endings, str) else endings)
}


def test_every_computed_key_has_its_endings_listed():
    assert set(ENDINGS) == COMPUTED_STARTS


@pytest.mark.parametrize("asked", [WRITTEN_OUT, COMPUTED], ids=["written out", "computed"])
def test_every_key_that_the_code_asks_for_exists(asked):
    assert len(asked) > 200
    assert sorted(asked - KEYS) == []


def test_no_sentence_is_left_unused():
    assert sorted(KEYS - WRITTEN_OUT - COMPUTED) == []
