"""Making rules: each large itemset is split in two, and each split is scored."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import Literal

from apriori_trace.marks import arithmetic, dots, names
from apriori_trace.marks.data_table import data_table
from apriori_trace.marks.notes import about_metric
from apriori_trace.marks.questions import TWO_DECIMALS, Number, Question, Quiz, Tick, excerpt
from apriori_trace.marks.rules import rule_lead, rule_rows, score_bar, score_heading, score_scale
from apriori_trace.marks.tables import HIDDEN, MARKS, NUMBER, VERDICT, counted_table, verdict
from apriori_trace.mining import metrics
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import parents
from apriori_trace.mining.rules import Rule, Trial, every_split
from apriori_trace.stages.rules.scores import scores_chart
from apriori_trace.stages.rules.step import AfterSearch
from apriori_trace.text import Message, Text
from apriori_trace.trace.address import named_itemset, rule_name
from apriori_trace.trace.sweep import Sweep, Visit
from apriori_trace.view.frame import (
    Cell,
    Chart,
    Content,
    Group,
    Heading,
    Note,
    Panel,
    Row,
    Stack,
    Table,
)
from apriori_trace.view.marks import Chips, Role, lit_if
from apriori_trace.view.options import WHOLE, ViewOptions, Window
from apriori_trace.view.screen import Grain

Outcome = Literal["passed", "low_score", "not_significant", "above_bound"]

ROWS_UNDER_THE_LEAD = 6
MOST_ITEMS_TO_LIST_UNTRIED = 5
# For each way to make rules, its word in the text
METHODS = {
    "findRulesQuickly": "quickly",
    "findRulesBruteForce": "brute",
    "findCarRulesQuickly": "car",
    "textbook": "textbook",
}


class MakingRules(AfterSearch):
    def with_minimum(self, key: str, **values: object) -> Message:
        return Message(key, **names.minimum_score(self.setup), **values)

    def chart(self, view: ViewOptions) -> Callable[[], Chart] | None:
        is_known = not view.asks or (view.over and self.subject is None)
        return partial(scores_chart, self, view) if is_known and self.found.tried > 1 else None


class Rules(Sweep, MakingRules):
    name = "rules"
    title = Message("rules.title")
    finer_grains = Message("player.grain.itemset"), Message("player.grain.rule")

    @property
    def itemsets(self) -> Sequence[Itemset]:
        return self.found.sources

    def child(self, index: int) -> RuleSource:
        return RuleSource(self, index)

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup, found = self.setup, self.found
        if not self.size:
            return [Message("rules.nothing_class" if setup.options.car else "rules.nothing")]
        tally = "rules.tally" if setup.significance_level is None else "rules.tally_tested"
        method = Message(f"rules.method.{METHODS[setup.rule_method]}", n=self.size)
        passed = len(found.scores) + found.above_bound
        sentences: list[Text] = [method, self.with_minimum(tally, tried=found.tried, passed=passed)]
        if found.above_bound:
            sentences.append(Message("rules.bound", n=found.above_bound, most=setup.most_for_rule))
        return sentences

    def asks(self) -> list[Text]:
        return [self.with_minimum("rules.ask")] if self.size else []

    def picture(self, view: ViewOptions) -> list[Panel]:
        if not self.size:
            return [self.lists(view)]
        if not view.over:
            title = Message("rules.sources", n=f"{self.size:,}")
            shown = view.window("sources", self.size)
            sources = counted_table(self.setup, title, self.itemsets, shown)
            return [data_table(self.setup, view), sources.focused()]
        passed = len(self.found.scores)
        title = Message("rules.passed", n=f"{passed:,}")
        table = self.rule_table(title, range(passed), view.window("passed", passed))
        chart = scores_chart(self, view).as_lead().focused()
        return [chart, table.as_context()]

    def quizzes(self, rng: Random) -> Iterator[Quiz]:
        """About an itemset of three items, or of two if there is none."""
        if self.size:
            size, every = min(3, len(self.itemsets[-1])), self.itemsets
            first, end = (bisect_left(every, n, key=len) for n in (size, size + 1))
            source = self.child(rng.choice(range(first, end)))
            yield Quiz("rules", Message("rules.quiz.title"), source.address, source.which_pass)
            yield Quiz("scores", Message("rules.quiz.scores_title"), source.address, source.scores)


class RuleSource(Visit, MakingRules):
    """The rules that are tried from one itemset."""

    loop = "itemset"

    @cached_property
    def trials(self) -> list[Trial]:
        return self.found.maker.trials(self.subject)

    @property
    def size(self) -> int:
        return len(self.trials)

    def child(self, index: int) -> RuleTrial:
        return RuleTrial(self, index)

    def find(self, name: str) -> int | None:
        word, _, rest = name.partition("-")
        return self.trial_of(named_itemset(self.setup, rest)) if word == "then" else None

    def trial_of(self, consequent: Itemset | None) -> int | None:
        return next((i for i, it in enumerate(self.trials) if it.consequent == consequent), None)

    @property
    def count(self) -> int:
        return self.found.large[self.subject]

    @property
    def is_above_bound(self) -> bool:
        return self.found.maker.is_above_bound(self.subject)

    def rules_after(self, trials: int) -> int:
        """How many rules there are for the ranking, after so many trials of this itemset."""
        own = 0 if self.is_above_bound else sum(trial.passed for trial in self.trials[:trials])
        return self.found.rules_before[self.index] + own

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        passed = sum(it.passed for it in self.trials)
        skipped = 2 ** len(self.subject) - 2 - self.size
        numbers = {"count": self.count, "tried": self.size, "passed": passed}
        gives = Message("rules.source", name=self.braced, **numbers)
        sentences: list[Text] = [gives]
        if skipped and not self.setup.options.car:
            sentences.append(Message("rules.skipped", n=skipped))
        if passed and self.is_above_bound:
            sentences.append(Message("rules.bound", n=passed, most=self.setup.most_for_rule))
        return sentences

    def asks(self) -> list[Text]:
        return [self.with_minimum("rules.ask_source", name=self.braced, count=self.count)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        data = rule_rows(self.setup, replace(view, over=True), self.subject)
        if not view.over:
            return [data.as_main().focused()]
        # With Weka's quick way, longer consequents are made from the shorter ones that pass.
        grows = self.setup.rule_method == "findRulesQuickly" and len(self.subject) > 2
        lines = self.trials + (self._untried() if grows else [])
        table = self.table(lines, view.window("tried", len(lines)), self.size, grows=grows)
        table = table.as_lead().focused()
        return [table] if grows else [data, table]

    def _untried(self) -> list[Trial]:
        if len(self.subject) > MOST_ITEMS_TO_LIST_UNTRIED:
            return []
        tried = {trial.consequent for trial in self.trials}
        splits = sorted(every_split(self.subject), key=lambda split: (len(split[1]), split[1]))
        return [Trial(*split, 0, False) for split in splits if split[1] not in tried]

    def table(
        self, lines: list[Trial], shown: Window, done: int, current: int = -1, grows: bool = False
    ) -> Table:
        """If it `grows`, each consequent stands beside the two shorter ones that it came from."""
        setup, winners = self.setup, {trial.consequent for trial in self.trials if trial.passed}
        scale = score_scale(setup, [trial.score for trial in lines[:done]])

        def row(index: int) -> Row:
            premise, consequent, score, _ = lines[index]
            cells: list[Content] = [names.rule(setup, premise, consequent)]
            if grows:
                shorter = parents(consequent) if len(consequent) > 1 else ()
                roles = [Role.KEPT if it in winners else Role.DROPPED for it in shorter]
                boxes = map(Cell, (names.listed(setup, it) for it in shorter), roles)
                cells.append(Group(list(boxes), is_boxed=True))
            if index >= self.size:
                return Row([*cells, "", "", verdict("rules.never_tried", Role.MUTED)])
            trial = self.child(index)
            if index < done:
                role = Role.KEPT if trial.outcome == "passed" else Role.DROPPED
                cells += [score_bar(setup, score, scale, role), names.rule_score(setup, score)]
                cells.append(verdict(f"rules.verdict.{trial.outcome}", role))
            else:
                cells += [score_bar(setup, None, scale, Role.PLAIN), HIDDEN, ""]
            lit = lit_if(index == current)
            return Row(cells, lit, trial.link(), items=self.subject)

        grown = [Heading(Message("rules.grown_from"), "grown")] if grows else []
        metric = Heading(names.metric(setup.options.metric.name), "number")
        headings = [Heading(), *grown, score_heading(setup, scale), metric, VERDICT]
        title = Message("rules.tried", name=names.bare(setup, self.subject))
        return Table(title, headings, list(map(row, shown.rows)), shown.folds)

    def which_pass(self, rng: Random) -> Question:
        setup, itemset, options = self.setup, self.subject, self.setup.options
        splits = [(itemset[1:], itemset[:1])] if options.car else list(every_split(itemset))
        shown, is_part = excerpt(len(splits), rng, 6)
        asked = [self.found.maker.rule(itemset, *splits[index]) for index in shown]

        def blank(rule: Rule) -> Tick:
            name = names.rule(setup, rule.premise, rule.consequent)
            lacking = options.min_score - options.metric.score(*rule.counts)
            working = arithmetic.worked(self.run, options.metric, rule.counts)
            key = "rules.quiz.below" if lacking > 0 else "rules.high"
            reason = self.with_minimum(key, rule=name, working=working)
            ticked = verdict("rules.quiz.reaches", Role.KEPT)
            return Tick(name, lacking <= 0, reason, ticked, is_moot=0 < lacking < 1e-9)

        prompt = [self.with_minimum("rules.quiz.prompt", name=self.braced), *is_part]
        return Question(self.address, prompt, self._counts(asked), list(map(blank, asked)))

    def scores(self, rng: Random) -> Question:
        trial = self.child(rng.randrange(self.size))
        counts = trial.rule.counts

        def blank(metric: metrics.Metric, key: str) -> Number:
            reason = Message(key, working=arithmetic.worked(self.run, metric, counts))
            hint = Message(key, working=arithmetic.formula(metric.name, counts))
            right = metric.score(*counts)
            highest = metric.score(*counts._replace(both=counts.premise))
            return Number(names.metric(metric.name), right, reason, TWO_DECIMALS, hint, highest)

        confidence = blank(metrics.CONFIDENCE, "rules.quiz.confidence")
        blanks = [confidence, blank(metrics.LIFT, "rules.quiz.lift")]
        prompt = [Message("rules.quiz.scores_prompt", rule=trial.written)]
        return Question(trial.address, prompt, self._counts([trial.rule]), blanks)

    def _counts(self, asked: Sequence[Rule]) -> Table:
        """The counts that these rules' metrics need."""
        sides = {
            tuple(sorted(side)) for r in asked for side in (r.premise, r.consequent, r.itemset)
        }
        total, rows = self.setup.data.row_count, []
        for side in sorted(sorted(sides), key=len):
            count = self.items.count(side)
            rows.append(Row([names.listed(self.setup, side), dots.share(count, total), str(count)]))
        return Table(Message("rules.quiz.counts", rows=total), [Heading(), MARKS, NUMBER], rows)


class RuleTrial(MakingRules):
    grain = Grain.DETAIL
    loop = "rule"
    parent: RuleSource

    def __init__(self, parent: RuleSource, index: int) -> None:
        super().__init__(parent, index)
        self.premise, self.consequent, self.score, self.passed = parent.trials[index]

    @property
    def name(self) -> str:
        return rule_name(self.setup, self.consequent)

    @property
    def title(self) -> Text:
        return f"⇒ {names.listed(self.setup, self.consequent)}"

    @cached_property
    def rule(self) -> Rule:
        return self.found.maker.rule(self.parent.subject, self.premise, self.consequent)

    @property
    def written(self) -> Chips:
        return names.rule(self.setup, self.premise, self.consequent)

    @property
    def outcome(self) -> Outcome:
        if self.passed:
            return "above_bound" if self.parent.is_above_bound else "passed"
        return "low_score" if self.score < self.setup.options.min_score else "not_significant"

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        setup, counts, outcome = self.setup, self.rule.counts, self.outcome
        working = arithmetic.worked(self.run, setup.options.metric, counts)
        key = "rules.low" if outcome == "low_score" else "rules.high"
        sentences: list[Text] = [self.with_minimum(key, rule=self.written, working=working)]
        if (level := setup.significance_level) is not None and outcome != "low_score":
            key = "rules.chance" if outcome == "not_significant" else "rules.significant"
            sentences.append(self.with_minimum(key, p=arithmetic.p_value(counts, level)))
        if outcome == "above_bound":
            sentences.append(Message("rules.too_common", b=counts.both, most=setup.most_for_rule))
        elif outcome == "passed":
            sentences.append(Message("rules.passes"))
        return sentences

    def asks(self) -> list[Text]:
        return [self.with_minimum("rules.ask_rule", rule=self.written)]

    def picture(self, view: ViewOptions) -> list[Panel]:
        """Later rules are left out, since they depend on this one."""
        setup, rule, source = self.setup, self.rule, self.parent
        lead = rule_lead(self.run, rule, setup.options.metric, view.over)
        if (level := setup.significance_level) is not None and view.over:
            chi_square = names.rounded(metrics.chi_square(*rule.counts), 2)
            test = f"χ² = {chi_square}, {arithmetic.p_statement(rule.counts, level)}"
            lead = replace(lead, rows=[*lead.rows, Row([test])])
        shown = view.window("tried", self.index + 1, self.index, ROWS_UNDER_THE_LEAD)
        tried = source.table(source.trials, shown, self.turns_done(view.over), self.index)
        return [rule_rows(setup, view, self.premise, self.consequent), Stack([lead, tried])]

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return [about_metric(self.run, self.rule, self.setup.options.metric)]
