"""A printable exercise, with its worked key on separate pages."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from apriori_trace.errors import InputError
from apriori_trace.mining import metrics
from apriori_trace.mining.run import Run
from apriori_trace.pages.parts import arithmetic, names
from apriori_trace.pages.parts.slots import items_in_row
from apriori_trace.pages.parts.tables import NUMBER, yes_or_no
from apriori_trace.pages.practice.generator import new_exercise
from apriori_trace.pages.steps.frames import frame_of
from apriori_trace.pages.steps.threshold import threshold_sentence
from apriori_trace.render.painter import PaperPainter
from apriori_trace.text import Message, Text, Voice
from apriori_trace.trace.address import (
    LevelStage,
    level_address,
)
from apriori_trace.trace.levels import Prune
from apriori_trace.trace.navigation import step_at
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Heading, Row, Table

MOST_VERSIONS = 200
TASKS = "needed", "singles", "pairs", "merge", "triples", "rules"

Answer = tuple[Sequence[Text], Sequence[Table]]


class Version(NamedTuple):
    title: Text
    data: Table
    tasks: dict[str, Text]
    key_title: Text
    answers: list[Answer]


def worksheet(seed: int = 1, versions: int = 1, lang: str = "en") -> str:
    """Version n uses the seed `seed + n - 1`. All the sheets come first, then all the keys."""
    if not 1 <= versions <= MOST_VERSIONS or not 0 <= seed < 10**9:
        raise InputError("handouts.versions", most=MOST_VERSIONS)
    return PaperPainter(Voice(lang, is_textbook=True), can_follow=lambda link: False).page(
        "worksheet.html",
        versions=[_version(number) for number in range(seed, seed + versions)],
        style=Path(__file__).with_suffix(".css").read_text("utf-8"),
    )


def _version(number: int) -> Version:
    run = new_exercise(number)
    return Version(
        Message("handouts.sheet", n=number),
        _baskets(run),
        {task: _task(run, task) for task in TASKS},
        Message("handouts.key", n=number),
        list(_answers(run)),
    )


def _baskets(run: Run) -> Table:
    rows = range(run.setup.data.row_count)
    lines = [
        Row([str(row + 1), names.listed(run.setup, items_in_row(run.setup, row))]) for row in rows
    ]
    return Table(Message("tables.data", n=len(rows)), [NUMBER, Heading()], lines)


def _task(run: Run, task: str) -> Message:
    options = run.setup.options
    return Message(
        f"handouts.task.{task}",
        support=names.number(options.lower_bound_min_support * 100),
        confidence=names.number(options.min_score * 100),
    )


def _answers(run: Run) -> Iterator[Answer]:
    """One for each task, in the player's own sentences."""

    def stage(k: int, name: LevelStage) -> Step:
        return step_at(run, level_address(run.last, k, name))

    def said(*steps: Step) -> list[Text]:
        return [text for step in steps for text in frame_of(step).sentences]

    prune = stage(3, "prune")
    assert isinstance(prune, Prune)
    yield [threshold_sentence(run)], []
    yield said(stage(1, "delete")), [_counted(run, 1)]
    yield said(stage(2, "merge"), stage(2, "delete")), [_counted(run, 2)]
    merged = [names.braced(run.setup, itemset) for itemset in prune.itemsets]
    reasons = said(*map(prune.child, range(prune.size)))
    yield (
        [Message("handouts.merged", names=merged)],
        [Table("", [Heading("")], [Row([r]) for r in reasons])],
    )
    yield said(stage(3, "delete")), [_counted(run, 3)]
    yield (
        [Message("handouts.first", name=names.braced(run.setup, run.last.levels[2].large_list[0]))],
        [_rules(run)],
    )


def _counted(run: Run, k: int) -> Table:
    level = run.last.levels[k - 1]
    headings = [
        Heading(f"C{k}"),
        *(Heading(names.bare(run.setup, s), "number") for s in level.candidates),
    ]
    counts = Row([Message("tables.counter"), *map(str, level.counters)])
    large = Row([f"L{k}", *("✓" if s in level.large else "✗" for s in level.candidates)])
    return Table("", headings, [counts, large])


def _rules(run: Run) -> Table:
    itemset, maker = run.last.levels[2].large_list[0], run.last.harvest.maker
    rows = []
    for premise, consequent, _, is_strong in maker.trials(itemset):
        counts = maker.rule(itemset, premise, consequent).counts
        workings = (arithmetic.worked(it, counts) for it in (metrics.CONFIDENCE, metrics.LIFT))
        rows.append(
            Row([names.rule(run.setup, premise, consequent), *workings, yes_or_no(is_strong)])
        )
    words = "tables.rule", "common.confidence", "common.lift", "rules.verdict.passed"
    return Table("", [Heading(Message(word)) for word in words], rows)
