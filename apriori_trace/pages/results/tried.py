"""Every rule that the last search tried, with its verdict."""

from collections.abc import Iterator
from itertools import islice

from apriori_trace.marks import names
from apriori_trace.marks.tables import NUMBER, VERDICT, verdict
from apriori_trace.mining.run import Run
from apriori_trace.pages.results.sorting import PAGE
from apriori_trace.stages.algorithms import root_of
from apriori_trace.stages.rules.make import Rules, RuleTrial
from apriori_trace.text import Message
from apriori_trace.trace.navigation import step_at
from apriori_trace.view.frame import Action, Frame, Heading, Row, Table
from apriori_trace.view.links import Fields, to_results
from apriori_trace.view.marks import Role
from apriori_trace.view.options import ViewOptions
from apriori_trace.why.measures import measures_of


def tried(run: Run, fields: Fields, view: ViewOptions) -> Frame:
    setup, found = run.setup, run.found
    shown, kept = view.window("tried", found.tried, size=PAGE), set(run.found.ranking)
    columns = dict.fromkeys(["support", "confidence", "lift", setup.options.metric.name])

    def row(number: int, trial: RuleTrial) -> Row:
        rule = trial.rule
        measures = measures_of(trial.rule.counts, setup.edition.conviction_adds_one)
        key, role = f"rules.verdict.{trial.outcome}", Role.DROPPED
        if trial.outcome == "passed":
            is_kept = trial.parent.rules_after(trial.index) in kept
            key, role = (key, Role.KEPT) if is_kept else ("results.ranked_out", role)
        scores = [names.measure(run, name, measures[name]) for name in columns]
        cells = [str(number + 1), trial.written, *scores]
        asked = to_results("why", q=names.typed(setup, rule.premise, rule.consequent))
        return Row([*cells, verdict(key, role)], link=asked, items=rule.itemset)

    rows = list(map(row, shown.rows, islice(_trials(run, shown.rows.start), len(shown.rows))))
    headings = [NUMBER, Heading(), *(Heading(names.metric(name), "number") for name in columns)]
    title = Message("results.tried", n=f"{found.tried:,}")
    return Frame(
        [Message("results.tried_sentence"), Message("results.select_rule")],
        [Table(title, [*headings, VERDICT], rows, shown.folds, is_focus=True)],
        actions=[Action(Message("results.winners"), "go", to_results("rules"))],
    )


def _trials(run: Run, skipped: int) -> Iterator[RuleTrial]:
    rules = step_at(root_of(run).search, "rules")
    assert isinstance(rules, Rules)
    for source in map(rules.child, range(rules.size)):
        yield from map(source.child, range(skipped, source.size))
        skipped = max(0, skipped - source.size)
