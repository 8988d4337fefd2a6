"""Recent runs, in a cache of bounded size that all users share."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable

from apriori_trace.data.dataset import Dataset
from apriori_trace.errors import InputError
from apriori_trace.mining.apriori import build_associations
from apriori_trace.mining.budget import Budget, Watcher
from apriori_trace.mining.run import Run
from apriori_trace.pages.settings import Settings
from apriori_trace.text import Message

MOST_RUNS = 128
MOST_WEIGHT = 600_000  # in candidates, of some 200 bytes each
REST_SECONDS = 0.03
HEAVY_WORK = 150_000  # candidates and rules


class Runs:
    def __init__(self) -> None:
        self.entries: OrderedDict[Hashable, tuple[Run | Message, int]] = OrderedDict()
        self.lock = threading.Lock()
        # Large runs take turns, which bounds their memory. Small ones never wait for them.
        self.heavy_turn = threading.Lock()
        self.last_asked = 0.0

    def get(self, data: Dataset, settings: Settings, watcher: Watcher | None = None) -> Run:
        """A refusal is remembered too, since it may have taken seconds to reach."""
        key = data.name, data.fingerprint, settings.options, settings.edition
        with self.lock:
            entry = self.entries.get(key)
            self.last_asked = time.monotonic()
        outcome, weight = entry or self._mine(data, settings, watcher)
        with self.lock:
            self.entries[key] = outcome, weight
            self.entries.move_to_end(key)
            if not entry:
                self._make_room()
        if isinstance(outcome, Message):
            raise InputError(outcome.key, **outcome.values)
        return outcome

    def _mine(
        self, data: Dataset, settings: Settings, watcher: Watcher | None
    ) -> tuple[Run | Message, int]:
        has_turn = False

        def watch(budget: Budget) -> None:
            nonlocal has_turn
            if watcher:
                watcher(budget)
            if not has_turn and budget.candidates + budget.rules > HEAVY_WORK:
                has_turn = self.heavy_turn.acquire()
            if has_turn:
                self._give_way()

        try:
            run = build_associations(data, settings.options, settings.edition, watch)
        except InputError as error:
            return error.message, 1
        finally:
            if has_turn:
                self.heavy_turn.release()
        return run, weight_of(run)

    def _give_way(self) -> None:
        """Python runs one thread at a time, so a large run rests while others are being served."""
        if time.monotonic() - self.last_asked < REST_SECONDS:
            time.sleep(REST_SECONDS)

    def _make_room(self) -> None:
        """The heaviest old run goes first, so one large run does not push out a whole class's."""
        while len(self.entries) > MOST_RUNS:
            self.entries.popitem(last=False)
        while len(self.entries) > 1 and sum(w for _, w in self.entries.values()) > MOST_WEIGHT:
            older = list(self.entries)[:-1]
            heaviest = max(older, key=lambda key: self.entries[key][1])
            if self.entries[heaviest][1] < MOST_WEIGHT // MOST_RUNS:
                return
            del self.entries[heaviest]


def weight_of(run: Run) -> int:
    data = run.setup.data
    cycles = [cycle for cycle in run.cycles if not run.repeats(cycle)]
    candidates = sum(len(level.merged) for cycle in cycles for level in cycle.levels)
    rules = sum(len(cycle.harvest.scores) // 16 + cycle.harvest.kept for cycle in cycles)
    values = sum(len(column.stored) for column in data.columns)
    return candidates + rules + len(run.cycles) + values // 150


RUNS = Runs()
