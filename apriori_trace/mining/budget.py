"""A run that would explode is refused early, with the growth that it showed."""

from collections.abc import Callable

from apriori_trace.errors import InputError
from apriori_trace.text import Message

MOST_CANDIDATES = 1_000_000
MOST_PAIRS = 10_000_000
MOST_COUNTER_UPDATES = 30_000_000_000  # candidates times rows
MOST_RULES_TRIED = 5_000_000
MOST_RULES_KEPT = 500_000

WORK_BETWEEN_REPORTS = 50_000

Watcher = Callable[["Budget"], None]


class Budget:
    """The work of a whole run so far. A watcher hears of it now and then, to show progress."""

    def __init__(self, rows: int, watcher: Watcher | None = None) -> None:
        self.rows = rows
        self.watcher = watcher
        self.candidates = self.pairs = self.counted = self.rules = self.unreported = 0
        self.support = 1.0
        self.enough: float | None = None
        self.growth: list[int] = []  # candidates per level, in this cycle

    def begin_cycle(self, support: float, enough: float | None) -> None:
        """`enough` is a lower bound that ends the run before this cycle."""
        self.support, self.enough, self.growth = support, enough, []

    def spend_counting(self, candidates: int) -> None:
        if not self.growth:  # the singletons, which no merge has paid for
            self.growth.append(candidates)
            self.candidates += candidates
        self.growth.append(0)
        self.counted += candidates
        self._check("candidates", self.candidates, MOST_CANDIDATES)
        self._check("updates", self.counted * self.rows, MOST_COUNTER_UPDATES)
        self._report(candidates * self.rows // 5_000)

    def spend_merging(self, pairs: int, candidates: int) -> None:
        self.pairs += pairs
        self.candidates += candidates
        self.growth[-1] += candidates
        self._check("candidates", self.candidates, MOST_CANDIDATES)
        self._check("pairs", self.pairs, MOST_PAIRS)
        self._report(pairs)

    def expect_rules(self, fewest: int) -> None:
        """Refuse at once what is sure to be too much."""
        self._check("rules", self.rules + fewest, MOST_RULES_TRIED)

    def spend_rules(self, tried: int) -> None:
        self.rules += tried
        self._check("rules", self.rules, MOST_RULES_TRIED)
        self._report(tried)

    def check_kept(self, kept: int) -> None:
        if kept > MOST_RULES_KEPT:
            raise InputError("budget.kept", kept=f"{kept:,}", limit=f"{MOST_RULES_KEPT:,}")

    @property
    def share_spent(self) -> float:
        return min(1.0, max(self.candidates / MOST_CANDIDATES, self.rules / MOST_RULES_TRIED))

    def progress(self) -> Message:
        return Message(
            "budget.progress",
            support=f"{self.support:.4g}",
            candidates=f"{self.candidates:,}",
            rules=f"{self.rules:,}",
        )

    def _report(self, work: int) -> None:
        self.unreported += work
        if self.watcher and self.unreported >= WORK_BETWEEN_REPORTS:
            self.unreported = 0
            self.watcher(self)

    def _check(self, what: str, spent: int, limit: int) -> None:
        if spent <= limit:
            return
        fix = Message("budget.raise_bound")
        if self.enough is not None:
            fix = Message("budget.raise_bound_to", enough=f"{self.enough:.4g}")
        raise InputError(
            "budget.over",
            what=Message(f"budget.what.{what}", limit=f"{limit:,}"),
            support=f"{self.support:.4g}",
            growth=" → ".join(f"{size:,}" for size in self.growth if size),
            fix=fix,
        )
