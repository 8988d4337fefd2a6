"""The textbook edition's report: the worked solution, as a student would hand it in."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from apriori_trace.marks import names
from apriori_trace.marks.listings import page_of
from apriori_trace.marks.notes import absent_items, missing_rule
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.itemsets import prune
from apriori_trace.mining.run import Cycle, Level
from apriori_trace.stages.apriori.address import cycle_address, level_address
from apriori_trace.stages.apriori.ending import AfterCycles
from apriori_trace.stages.apriori.threshold import threshold_sentence
from apriori_trace.text import Hint, Message, Text, Voice, display_width
from apriori_trace.trace.address import itemset_address
from apriori_trace.view.frame import Cell, Listing, Note
from apriori_trace.view.links import to_step
from apriori_trace.view.options import WHOLE, ViewOptions

MOST_TO_LIST_IN_FULL = 5_000  # candidates and rules. A longer solution leaves out those that fail.
WIDEST_NAME = 48

BLANK = Cell("")


class Solution(AfterCycles):
    """Each of its lines links to the step that it comes from."""

    def text(self, lang: str) -> str:
        voice = Voice(lang, self.setup.edition.words)
        return "".join(voice.say(line.text) + "\n" for line in self.lines())

    def says(self, view: ViewOptions = WHOLE) -> list[Text]:
        return [self._result(), Hint("solution.select")]

    def _result(self) -> Message:
        found = self.run.found
        return Message("solution.result", itemsets=len(found.large), rules=found.kept)

    def notes(self, view: ViewOptions) -> list[Note | None]:
        return [missing_rule(self.run), absent_items(self.run)]

    def listing(self, line: int = 0, field: str = "") -> Listing:
        return page_of(lambda start: ([it] for it in islice(self.lines(), start, None)), line)

    @cached_property
    def cycle(self) -> Cycle:
        return self.run.last

    @cached_property
    def is_full(self) -> bool:
        made = sum(len(level.merged) for level in self.cycle.levels) + self.run.found.tried
        return made <= MOST_TO_LIST_IN_FULL

    def lines(self) -> Iterator[Cell]:
        data, confidence = self.setup.data, names.percent(self.setup.options.min_score)
        yield Cell(Message("solution.title", name=data.name))
        yield BLANK
        yield _line(threshold_sentence(self.run), cycle_address(self.cycle, "start"))
        strong = Message("solution.strong", percent=confidence)
        yield _line(strong, cycle_address(self.cycle, "rules"))
        if not self.is_full:
            yield Cell(Message("solution.shortened"))
        for level in self.cycle.levels:
            yield BLANK
            yield from self._level(level)
        yield BLANK
        yield from self._rules()
        yield BLANK
        yield _line(self._result(), cycle_address(self.cycle))

    def _level(self, level: Level) -> Iterator[Cell]:
        k, setup = level.k, self.setup
        width = _width(names.braced(setup, itemset) for itemset in level.merged[:1_000])

        def heading(key: str, stage: str, n: int) -> Cell:
            text = Message(key, k=k, below=k - 1, n=n)
            return _line(text, level_address(self.cycle, k, stage))

        def entry(key: str, stage: str, itemset: Itemset, **values: object) -> Cell:
            text = Message(key, name=_padded(names.braced(setup, itemset), width), **values)
            return _line(text, itemset_address(setup, level_address(self.cycle, k, stage), itemset))

        if k == 1:
            yield heading("solution.items", "singletons", len(level.merged))
        else:
            yield heading("solution.join", "merge", len(level.merged))
        if pruned := len(level.merged) - len(level.candidates):
            yield heading("solution.prune", "prune", pruned)
            listed = level.merged if self.is_full else []
            for candidate, missing in prune(listed, self.cycle.levels[k - 2].large):
                if missing:
                    subset = names.braced(setup, missing)
                    yield entry("solution.pruned", "prune", candidate, subset=subset)
        if level.candidates:
            yield heading("solution.scan", "count", len(level.candidates))
        digits = len(str(setup.data.row_count))
        for candidate, count in zip(level.candidates, level.counters, strict=True):
            if candidate in level.large or self.is_full:
                key = "solution.frequent" if candidate in level.large else "solution.rare"
                yield entry(key, "delete", candidate, count=f"{count:{digits}}")
        key = "solution.level" if level.large else "solution.end"
        yield heading(key, "delete", len(level.large))

    def _rules(self) -> Iterator[Cell]:
        setup, search, maker = self.setup, self.root.search, self.cycle.found.maker
        key = "solution.rules" if maker.sources else "rules.nothing"
        yield _line(Message(key), cycle_address(self.cycle, "rules"))
        for itemset in maker.sources:
            trials = [trial for trial in maker.trials(itemset) if trial.passed or self.is_full]
            if not trials:
                continue
            source = itemset_address(setup, cycle_address(self.cycle, "rules"), itemset)
            yield _line(Message("solution.source", name=names.braced(setup, itemset)), source)
            for premise, consequent, confidence, is_strong in trials:
                rule = maker.rule(itemset, premise, consequent)
                text = Message(
                    "solution.strong_rule" if is_strong else "solution.weak_rule",
                    rule=names.rule(setup, premise, consequent),
                    both=rule.counts.both,
                    premise=rule.counts.premise,
                    percent=names.percent_beside(confidence, setup.options.min_score),
                )
                yield _line(text, search.rule_address(rule))


def _line(text: Text, address: str) -> Cell:
    return Cell(text, link=to_step(address))


def _width(texts: Iterable[str]) -> int:
    return min(max(map(display_width, texts), default=0), WIDEST_NAME)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - display_width(text))
