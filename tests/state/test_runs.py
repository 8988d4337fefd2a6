"""The cache of runs, as a room of users meets it."""

import gc
import threading
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from apriori_trace.data.load import read_bytes
from apriori_trace.errors import InputError
from apriori_trace.mining import budget
from apriori_trace.mining.size import bytes_of
from apriori_trace.root import ROOT
from apriori_trace.state import runs
from apriori_trace.state.session import PlayerStatus, Session
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import Uploads
from tests.steps import step_at
from tests.support import mined

PATIENCE = 30  # seconds, after which a test fails instead of hanging
VOTE = Settings.parse("data=vote&options=-D+1+-M+0.3")


def weather(rules):
    return Settings.parse(f"options=-N+{rules}")


def in_background(work, *arguments):
    """A function that waits for the result. A thread that hangs does not hold up the tests."""
    results = []
    thread = threading.Thread(target=lambda: results.append(work(*arguments)), daemon=True)
    thread.start()

    def result():
        thread.join(PATIENCE)
        assert results, "it failed, or is still waiting"
        return results[0]

    return result


@pytest.fixture
def minings(monkeypatch):
    """The options of each run that is really mined."""
    started, mine = [], runs.run_algorithm
    monkeypatch.setattr(runs, "run_algorithm", lambda *a: started.append(a[1]) or mine(*a))
    return started


def test_a_room_that_asks_at_once_gets_one_run(minings):
    cache, everyone = runs.Runs(), threading.Barrier(40, timeout=PATIENCE)

    def ask(_):
        everyone.wait()
        return cache.get(Uploads(), VOTE)

    with ThreadPoolExecutor(40) as pool:
        assert len(set(map(id, pool.map(ask, range(40))))) == len(minings) == 1


def test_a_refusal_is_mined_once_too(minings, monkeypatch):
    monkeypatch.setattr(budget, "MOST_CANDIDATES", 50)
    cache = runs.Runs()
    for _ in range(2):
        with pytest.raises(InputError, match="too large"):
            cache.get(Uploads(), VOTE)
    assert len(minings) == 1


def test_two_large_runs_push_out_old_small_ones_and_not_each_other(minings):
    large = [VOTE, Settings.parse("data=vote&options=-D+1+-M+0.31")]
    cache = runs.Runs(most_bytes=3 * bytes_of(mined("vote", "-D 1 -M 0.3")))
    for rules in range(1, 30):
        cache.get(Uploads(), weather(rules))
    for settings in large * 3:
        cache.get(Uploads(), settings)
    assert len(minings) == 29 + 2
    assert len(cache.entries) < 31 and cache.entries.currsize <= cache.entries.maxsize


def test_a_run_that_is_larger_than_the_cache_is_not_mined_for_every_step(minings):
    cache = runs.Runs(most_bytes=1_000)
    assert cache.get(Uploads(), VOTE) is cache.get(Uploads(), VOTE)


@pytest.mark.parametrize(
    "options", ["-D 1 -M 0.25 -N 500", "-M 0.35 -D 0.02 -N 5000", "-A -M 0.2 -D 1"]
)
def test_a_runs_size_is_what_it_holds(options):
    content = (ROOT / "datasets" / "vote.arff").read_bytes()
    read_bytes(content, "vote")  # so that the modules which it imports are not measured
    gc.collect()
    tracemalloc.start()
    run = mined(read_bytes(content, "vote"), options)
    assert run.rules
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 0.8 < bytes_of(run) / held < 1.3


def test_a_run_of_an_upload_is_private_and_goes_with_its_session():
    session = Session(PlayerStatus())
    session.hear(PlayerStatus(source=session.uploads.add("shop.csv", b"a,b\nx,y\n").query))
    run, shared = weakref.ref(session.run_ahead()), runs.RUNS.get(session.uploads, weather(3))
    with pytest.raises(InputError, match=r"shop\.csv"):
        runs.RUNS.get(Uploads(), session.settings)
    assert step_at(run(), "c1/k1").path and session.run_ahead() is run()
    session.close()
    assert run() is None and not session.uploads.has(session.settings.source)
    assert runs.RUNS.get(Uploads(), weather(3)) is shared


def test_a_large_run_waits_its_turn_and_a_small_one_does_not(monkeypatch):
    monkeypatch.setattr(budget, "WORK_BETWEEN_REPORTS", 1)
    monkeypatch.setattr(runs, "HEAVY_WORK", 2_000)
    cache, is_heavy, reports = runs.Runs(), threading.Event(), []

    def watch(message, share):
        work = sum(int(message.values[it].replace(",", "")) for it in ("candidates", "rules"))
        if work > runs.HEAVY_WORK:
            reports.append(work)
            is_heavy.set()

    with cache.heavy_turn:
        large = in_background(cache.get, Uploads(), VOTE, watch)
        assert is_heavy.wait(PATIENCE)
        small = Settings.parse("data=han-kamber")
        assert in_background(cache.get, Uploads(), small)().rules
        assert len(reports) == 1
    assert large().rules and len(reports) > 1
    assert not cache.heavy_turn.locked()


def test_a_run_whose_user_has_left_is_mined_for_the_next(monkeypatch):
    """Streamlit stops a script by raising from whatever it calls, such as the progress bar."""
    monkeypatch.setattr(budget, "WORK_BETWEEN_REPORTS", 1)
    monkeypatch.setattr(runs, "HEAVY_WORK", 0)
    cache = runs.Runs()

    def leave(message, share):
        if cache.heavy_turn.locked():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.get(Uploads(), VOTE, leave)
    assert in_background(cache.get, Uploads(), VOTE)().rules


@pytest.mark.parametrize("has_company", [False, True])
def test_a_large_run_rests_as_long_as_it_worked_but_only_for_others(monkeypatch, has_company):
    monkeypatch.setattr(budget, "WORK_BETWEEN_REPORTS", 1_000)
    monkeypatch.setattr(runs, "HEAVY_WORK", 0)
    cache, small, rests = runs.Runs(), Settings.parse("data=han-kamber"), []
    cache.get(Uploads(), small)
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now, sleep=rests.append)
    monkeypatch.setattr(runs, "time", clock)

    def work_three_seconds(message, share):
        clock.now += 3
        if has_company:
            cache.get(Uploads(), small)

    assert cache.get(Uploads(), VOTE, work_three_seconds).rules
    assert set(rests) == ({3} if has_company else set())
