"""A printable exercise, with its worked key on separate pages."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from apriori_trace.data.wording import stem
from apriori_trace.errors import InputError
from apriori_trace.marks import arithmetic, names
from apriori_trace.marks.tables import NUMBER, yes_or_no
from apriori_trace.mining import metrics
from apriori_trace.mining.edition import TEXTBOOK
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.options import Options, fitted_to
from apriori_trace.mining.run import AprioriRun, Level, Run
from apriori_trace.pages.header import caption_of
from apriori_trace.pages.practice.generator import new_exercise
from apriori_trace.pages.practice.record import Try, record
from apriori_trace.render.painter import PaperPainter
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.apriori.address import level_address
from apriori_trace.stages.apriori.threshold import threshold_sentence
from apriori_trace.text import Message, Name, Text, Voice, display_width
from apriori_trace.trace.navigation import step_at
from apriori_trace.trace.step import Step
from apriori_trace.view.frame import Heading, Row, Table

MOST_VERSIONS = 200
MOST_ROWS, MOST_CANDIDATES = 30, 150  # for a sheet that is done by hand
LETTERS_IN_A_LINE = 105
STYLE = Path(__file__).with_suffix(".css")


class Task(NamedTuple):
    kind: str  # It says how much room the answer needs.
    text: Text
    sentences: Sequence[Text]  # of its answer
    tables: Sequence[Table] = ()


class Version(NamedTuple):
    name: Text
    data: Table
    given: Sequence[Text]  # what a student must know to get the key's answers
    tasks: list[Task]


def numbered(seed: int, versions: int = 1, size: str = "usual") -> list[Version]:
    """Version n uses the seed `seed + n - 1`."""
    if not 1 <= versions <= MOST_VERSIONS or not 0 <= seed < 10**9:
        raise InputError("handouts.versions", most=MOST_VERSIONS)
    return [
        _version(Message("handouts.exercise", n=number), new_exercise(number, size))
        for number in range(seed, seed + versions)
    ]


def of_run(run: Run, versions: int = 1) -> list[Version]:
    """A sheet asks for the textbook's Apriori. For a run of Weka's, it takes the last count."""
    data = run.setup.data
    if versions != 1:
        raise InputError("handouts.one_version")
    options = run.setup.options
    if run.setup.edition.rounds_support:
        options = Options(min_count=run.needed, min_metric=fitted_to(TEXTBOOK, options).min_metric)
    if data.row_count <= MOST_ROWS and len(run.found.large) <= MOST_CANDIDATES:
        by_hand = build_associations(data, options, TEXTBOOK)
        if by_hand.last.candidates_counted <= MOST_CANDIDATES:
            return [_version(Name(stem(data.name)), by_hand)]
    raise InputError("handouts.not_by_hand", rows=MOST_ROWS, candidates=MOST_CANDIDATES)


def worksheet(versions: Sequence[Version], lang: str = "en", part: str = "both") -> str:
    """All the sheets come first, then all the keys. The part may be "sheets" or "keys" alone."""
    sheets, keys = versions if part != "keys" else (), versions if part != "sheets" else ()
    return _page("worksheet.html", Voice(lang, "textbook"), sheets=sheets, keys=keys)


def answer_sheet(run: Run, tries: Sequence[Try], lang: str) -> str:
    """A student's answers and tries, to keep or to hand in."""
    summary, table = record(run, tries)
    voice, data = Voice(lang, run.setup.edition.words), _rows(run)
    return _page(
        "answers.html", voice, caption=caption_of(run), data=data, summary=summary, table=table
    )


def _page(template: str, voice: Voice, **values: object) -> str:
    paint = PaperPainter(voice, can_follow=lambda link: False)
    return paint.page(template, style=STYLE.read_text("utf-8"), **values)


def _version(name: Text, run: AprioriRun) -> Version:
    """The order of the items decides what joins, and which itemset is the first."""
    items = [names.listed(run.setup, singleton) for singleton in run.setup.singletons]
    given = [Message("handouts.order", items=items)]
    if not run.setup.data.is_baskets:
        given.append(Message("merge.quiz.attributes"))
    return Version(name, _rows(run), given, list(_tasks(run)))


def _rows(run: Run) -> Table:
    total = run.setup.data.row_count
    rows = range(total if total <= MOST_ROWS else 0)
    lines = [
        Row([str(row + 1), names.listed(run.setup, run.setup.items.in_row(row))]) for row in rows
    ]
    return Table(Message("tables.data", n=total), [NUMBER, Heading()], lines)


def _tasks(run: AprioriRun) -> Iterator[Task]:
    """The answers are in the player's own sentences."""
    setup, options = run.setup, run.setup.options

    def stage(k: int, name: str) -> Step:
        return step_at(root_of(run), level_address(run.last, k, name))

    def said(*steps: Step) -> list[Text]:
        return [text for step in steps for text in step.says()]

    first: Text = Message("handouts.task.singles")
    if options.min_count is None:
        support = names.percent(options.lower_bound_min_support)
        asked = Message("handouts.task.needed", support=support)
        yield Task("needed", asked, [threshold_sentence(run)])
    else:
        given = Message("handouts.given", n=options.min_count)
        first = Message("common.both", one=given, other=first)
    for level in run.last.levels:
        k, counted = level.k, list(_counted(run, level))
        if k == 1:
            yield Task("singles", first, said(stage(1, "delete")), counted)
        elif k == 2 and level.merged:
            steps = stage(2, "merge"), stage(2, "delete")
            yield Task("pairs", Message("handouts.task.pairs"), said(*steps), counted)
        elif level.candidates or (k == 3 and level.merged):
            prune, merged = stage(k, "prune"), [names.braced(setup, it) for it in level.merged]
            reasons = [Row([reason]) for reason in said(*prune.children())]
            task = Message("handouts.task.merge", k=k, below=k - 1)
            joined = Message("handouts.merged", names=merged)
            yield Task("merge", task, [joined], [Table("", [Heading()], reasons)])
            if level.candidates:
                task = Message("handouts.task.count", k=k)
                yield Task("count", task, said(stage(k, "delete")), counted)
    if len(run.last.large_levels) > 1:
        yield _rules_task(run)


def _rules_task(run: AprioriRun) -> Task:
    """About the first itemset that has a strong rule, if any has. To name it would be a hint."""
    level, maker = run.last.large_levels[:3][-1], run.found.maker
    itemset = max(level.large_list, key=lambda it: any(t.passed for t in maker.trials(it)))
    which = {"place": level.large_list.index(itemset) + 1, "k": level.k}
    confidence, name = names.minimum(run.setup), names.braced(run.setup, itemset)
    task = Message("handouts.task.rules", n=2**level.k - 2, confidence=confidence, **which)
    answer = Message("handouts.which", name=name, **which)
    return Task("rules", task, [answer], [_rules(run, itemset)])


def _counted(run: Run, level: Level) -> Iterator[Table]:
    """As many tables, one under another, as the candidates need."""
    named = {itemset: names.bare(run.setup, itemset) for itemset in level.candidates}
    widest = max(map(display_width, named.values()), default=0)
    in_a_line = max(1, LETTERS_IN_A_LINE // (3 + widest))
    for start in range(0, len(named), in_a_line):
        some = level.candidates[start : start + in_a_line]
        counters = level.counters[start : start + in_a_line]
        counts = Row([Message("tables.counter"), *map(str, counters)])
        large = Row([f"L{level.k}", *("✓" if it in level.large else "✗" for it in some)])
        headings = [Heading(f"C{level.k}"), *(Heading(named[it], "number") for it in some)]
        yield Table("", headings, [counts, large])


def _rules(run: Run, itemset: Itemset) -> Table:
    maker, rows = run.found.maker, []
    for premise, consequent, _, is_strong in maker.trials(itemset):
        counts = maker.rule(itemset, premise, consequent).counts
        workings = (arithmetic.worked(run, it, counts) for it in (metrics.CONFIDENCE, metrics.LIFT))
        name = names.rule(run.setup, premise, consequent)
        rows.append(Row([name, *workings, yes_or_no(is_strong)]))
    words = "tables.rule", "common.confidence", "common.lift", "rules.verdict.passed"
    return Table("", [Heading(Message(word)) for word in words], rows)
