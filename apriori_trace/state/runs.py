"""Recent runs, in a cache of bounded size that all users share."""

import threading
import time
from collections.abc import Hashable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import LRUCache, cached

from apriori_trace.data.dataset import Dataset
from apriori_trace.errors import InputError
from apriori_trace.mining.budget import Budget, Watcher
from apriori_trace.mining.metered import build_associations
from apriori_trace.mining.run import Run
from apriori_trace.mining.size import bytes_of
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import Message

MOST_BYTES = 512 * 2**20
REFUSAL_BYTES = 10_000
REST_SECONDS = 0.03
HEAVY_WORK = 150_000  # candidates and rules


class Entry(NamedTuple):
    """A run or its refusal, which is held only for as long as the owner of its data lives."""

    outcomes: WeakKeyDictionary[Uploads, Run | Message]
    size: int


class Runs:
    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        # A run that does not fit would be mined again for every step, so it takes the whole cache.
        self.entries = LRUCache[Hashable, Entry](most_bytes, lambda e: min(e.size, most_bytes))
        # With the condition, all who ask for a run that is being mined wait for that one.
        self._entry = cached(self.entries, _key, condition=threading.Condition())(self._mine)
        # Large runs take turns, which bounds their memory. Small ones never wait for them.
        self.heavy_turn = threading.Lock()
        self.last_asked = 0.0

    def get(self, uploads: Uploads, settings: Settings, watcher: Watcher | None = None) -> Run:
        """A refusal is remembered too, since it may have taken seconds to reach."""
        data, owner = uploads.open(settings.source), uploads.owner_of(settings.source)
        self.last_asked = time.monotonic()
        outcome = self._entry(owner, data, settings, watcher).outcomes[owner]
        if isinstance(outcome, Message):
            raise InputError(outcome.key, **outcome.values)
        return outcome

    def _mine(
        self, owner: Uploads, data: Dataset, settings: Settings, watcher: Watcher | None
    ) -> Entry:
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
            return Entry(WeakKeyDictionary({owner: error.message}), REFUSAL_BYTES)
        finally:
            if has_turn:
                self.heavy_turn.release()
        return Entry(WeakKeyDictionary({owner: run}), bytes_of(run))

    def _give_way(self) -> None:
        """Python runs one thread at a time, so a large run rests while others are being served."""
        if time.monotonic() - self.last_asked < REST_SECONDS:
            time.sleep(REST_SECONDS)


def _key(owner: Uploads, data: Dataset, settings: Settings, watcher: Watcher | None) -> Hashable:
    return owner.token, data.name, data.fingerprint, settings.options, settings.edition


RUNS = Runs()
