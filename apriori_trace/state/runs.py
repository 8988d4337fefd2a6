"""Recent runs, in a cache of bounded size that all users share."""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache, cached

from apriori_trace.data.dataset import Dataset
from apriori_trace.errors import InputError
from apriori_trace.mining.budget import Budget
from apriori_trace.mining.edition import Edition
from apriori_trace.mining.options import Options
from apriori_trace.mining.run import Run
from apriori_trace.stages.algorithms import ALGORITHMS, run_algorithm
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import Message

MOST_BYTES = 512 * 2**20
REFUSAL_BYTES = 10_000
HEAVY_WORK = 150_000  # candidates and rules

OnProgress = Callable[[Message, float], object]  # hears of progress, in words and as a share


class RunKey(NamedTuple):
    token: str  # of the uploads that own the data
    name: str
    fingerprint: str
    options: Options
    edition: Edition


class CachedRun(NamedTuple):
    outcome: Run | Message  # A refusal is kept too, since it may have taken seconds to reach.
    size: int


class Runs:
    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        # A run that does not fit would be mined again for every step, so it takes the whole cache.
        self.entries = LRUCache[RunKey, CachedRun](most_bytes, lambda e: min(e.size, most_bytes))
        # With the condition, all who ask for a run that is being mined wait for that one.
        self.lock = threading.Condition()
        self._entry = cached(self.entries, lambda key, *_: key, condition=self.lock)(self._mine)
        # Large runs take turns, which bounds their memory. Small ones never wait for them.
        self.heavy_turn = threading.Lock()
        self.last_asked = self.working_since = 0.0

    def get(
        self, uploads: Uploads, settings: Settings, on_progress: OnProgress | None = None
    ) -> Run:
        data, owner = uploads.open(settings.source), uploads.owner_of(settings.source)
        key = RunKey(owner.token, data.name, data.fingerprint, settings.options, settings.edition)
        self.last_asked = time.monotonic()
        outcome = self._entry(key, data, on_progress).outcome
        if isinstance(outcome, Message):
            raise InputError(outcome.key, **outcome.values)
        return outcome

    def forget(self, owner: Uploads) -> None:
        with self.lock:
            for key in [key for key in self.entries if key.token == owner.token]:
                del self.entries[key]

    def _mine(self, key: RunKey, data: Dataset, on_progress: OnProgress | None) -> CachedRun:
        has_turn = False

        def watch(budget: Budget) -> None:
            nonlocal has_turn
            if on_progress:
                on_progress(budget.progress(), budget.share_spent)
            if has_turn:
                self._give_way()
            elif budget.candidates + budget.rules > HEAVY_WORK:
                has_turn = self.heavy_turn.acquire()
                self.working_since = time.monotonic()

        try:
            run = run_algorithm(data, key.options, key.edition, watch)
        except InputError as error:
            return CachedRun(error.message, REFUSAL_BYTES)
        finally:
            if has_turn:
                self.heavy_turn.release()
        return CachedRun(run, ALGORITHMS[key.edition.algorithm].bytes_of(run))

    def _give_way(self) -> None:
        """Python runs one thread at a time, so a large run leaves half the time to other users."""
        if self.last_asked > self.working_since:
            time.sleep(time.monotonic() - self.working_since)
        self.working_since = time.monotonic()


RUNS = Runs()
