"""A run that would explode is refused early, with the growth that it showed."""

from collections.abc import Callable, Sequence
from typing import NoReturn

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.traits import absent_label
from apriori_trace.data.wording import shown
from apriori_trace.errors import InputError
from apriori_trace.mining.edition import Edition
from apriori_trace.mining.items import Itemset
from apriori_trace.text import Message

MOST_CANDIDATES = 1_000_000
MOST_PAIRS = 10_000_000
MOST_COUNTER_UPDATES = 30_000_000_000  # candidates times rows
MOST_RULES_TRIED = 5_000_000
MOST_RULES_KEPT = 250_000

# A run that is near several limits at once would take the time of them all, and long candidates
# cost more than short ones. So there is a limit on the sum too, in units of one rule tried.
MOST_WORK = 6_000_000
PAIRS_PER_UNIT = 3
COUNTER_UPDATES_PER_UNIT = 5_000
WORK_BETWEEN_REPORTS = 50_000

Watcher = Callable[["Budget"], None]


class Budget:
    """The work of a whole run so far. A watcher hears of it now and then, to show progress."""

    def __init__(self, data: Dataset, edition: Edition, watcher: Watcher | None = None) -> None:
        self.data, self.rows = data, data.row_count
        self.edition, self.watcher = edition, watcher
        self.candidates = self.pairs = self.counted = self.rules = 0
        self.work = self.work_reported = 0
        self.rules_due = 0  # those tried, and those that this cycle is sure to try yet
        self.support = 1.0
        self.enough: float | None = None
        self.growth: list[int] = []  # candidates per level, in this cycle

    def begin_cycle(self, support: float, enough: float | None) -> None:
        """`enough` is a value of -M that would have ended the run before this cycle."""
        self.support, self.enough, self.growth = support, enough, []

    def spend_singletons(self, singletons: int) -> None:
        """Every cycle has the same singletons, so they count as candidates only once."""
        self.growth.append(singletons)
        self.candidates = self.candidates or singletons
        self._check("candidates", self.candidates, MOST_CANDIDATES)
        self._add_work(singletons)

    def spend_counting(self, candidates: Sequence[Itemset]) -> None:
        """Counting single items costs nothing, since their counts come with the data."""
        counted = len(candidates) if candidates and len(candidates[0]) > 1 else 0
        self.growth.append(0)
        self.counted += counted
        self._check("updates", self.counted * self.rows, MOST_COUNTER_UPDATES)
        self._add_work(counted * self.rows // COUNTER_UPDATES_PER_UNIT)

    def spend_merging(self, pairs: int, candidates: int) -> None:
        self.pairs += pairs
        self.candidates += candidates
        self.growth[-1] += candidates
        self._check("candidates", self.candidates, MOST_CANDIDATES)
        self._check("pairs", self.pairs, MOST_PAIRS)
        subsets_to_look_up = candidates * len(self.growth)
        self._add_work(pairs // PAIRS_PER_UNIT + subsets_to_look_up)

    def expect_rules(self, fewest: int) -> None:
        """Refuse now if the rules that must be tried are already too many."""
        self.rules_due += fewest
        self._check("rules", self.rules_due, MOST_RULES_TRIED)

    def spend_rules(self, tried: int, expected: int) -> None:
        self.rules += tried
        self.rules_due += tried - expected
        self._check("rules", self.rules_due, MOST_RULES_TRIED)
        self._add_work(tried)

    def check_kept(self, kept: int) -> None:
        if kept > MOST_RULES_KEPT:
            key = "budget.strong" if self.edition.keeps_every_rule else "budget.kept"
            raise InputError(key, kept=f"{kept:,}", limit=f"{MOST_RULES_KEPT:,}")

    @property
    def share_spent(self) -> float:
        return min(1.0, max(self.candidates / MOST_CANDIDATES, self.work / MOST_WORK))

    def progress(self) -> Message:
        return Message(
            "budget.progress",
            support=f"{self.support:.4g}",
            candidates=f"{self.candidates:,}",
            rules=f"{self.rules:,}",
        )

    def _add_work(self, work: int) -> None:
        self.work += work
        if self.work > MOST_WORK:
            self._refuse_for_largest_share()
        if self.watcher and self.work - self.work_reported >= WORK_BETWEEN_REPORTS:
            self.work_reported = self.work
            self.watcher(self)

    def _check(self, what: str, spent: int, limit: int) -> None:
        if spent > limit:
            self._refuse(what, limit)

    def _refuse_for_largest_share(self) -> NoReturn:
        accounts = [
            ("candidates", self.candidates, MOST_CANDIDATES),
            ("pairs", self.pairs, MOST_PAIRS),
            ("updates", self.counted * self.rows, MOST_COUNTER_UPDATES),
            ("rules", self.rules_due, MOST_RULES_TRIED),
        ]
        what, spent, _ = max(accounts, key=lambda account: account[1] / account[2])
        self._refuse(what, round_below(spent))

    def _refuse(self, what: str, limit: int) -> NoReturn:
        fix = Message("budget.raise_bound" if self.edition.has_cycles else "budget.raise_minimum")
        if self.enough is not None:
            fix = Message("budget.raise_bound_to", enough=f"{self.enough:.4g}")
        label = absent_label(self.data.columns)
        raise InputError(
            "budget.over",
            what=Message(f"budget.what.{what}", limit=f"{limit:,}"),
            support=f"{self.support:.4g}",
            growth=" → ".join(f"{size:,}" for size in self.growth if size),
            fix=fix,
            absent=Message("budget.absent", label=shown(label)) if label else "",
        )


def round_below(number: int) -> int:
    """The nearest smaller number of two significant digits.

    >>> round_below(2_345_678), round_below(2_300_000)
    (2300000, 2200000)
    """
    unit: int = 10 ** max(len(str(number)) - 2, 0)
    return (number - 1) // unit * unit
