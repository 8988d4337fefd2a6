"""A room of forty students, on the loopback interface.

python -m benchmarks.classroom

First each takes a step a second. Each holds a Streamlit session, and asks for slides as the player
does: one for a step, and three (the step and its two neighbours) for a jump, which is one move in
ten. Half-way, another student starts a run that is over the budget. Then come the things that
strain the cache of runs, each with a new server.
"""

import gzip
import json
import statistics
import subprocess
import sys
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import Request

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

from apriori_trace.state.session import PlayerStatus, Session
from apriori_trace.state.settings import Settings
from apriori_trace.state.uploads import Uploads
from tests.server import DIRECT, serving

STUDENTS = 40
SECONDS = 30
OVER_BUDGET = "data=vote&options=-M+0.01+-D+1"

Reply = tuple[float, float]  # when it was asked for, and the seconds that it took


def fetch_slides(url: str, asked: dict[str, Any]) -> tuple[list[dict[str, Any]], float]:
    headers = {"content-type": "application/json", "accept-encoding": "gzip"}
    start = time.perf_counter()
    body = DIRECT.open(Request(url + "player/slides", json.dumps(asked).encode(), headers)).read()
    seconds = time.perf_counter() - start
    return json.loads(gzip.decompress(body)), seconds


def run_script(session: ClientConnection, query: str) -> None:
    message = BackMsg()
    message.rerun_script.query_string = query
    session.send(message.SerializeToString())
    while not ForwardMsg.FromString(session.recv()).HasField("script_finished"):
        pass


def join(url: str) -> ClientConnection:
    return connect(
        url.replace("http", "ws") + "_stcore/stream",
        subprotocols=["streamlit"],
        proxy=None,
        max_size=None,
    )


def student(url: str, number: int, everyone_is_in: threading.Barrier) -> list[Reply]:
    rng, replies = Random(number), []
    settings = f"options=-N+{10 + number}"  # a run of their own
    with join(url) as session:
        run_script(session, settings)
        following = "step=c17/k2/count/r1/0.0-1.0"
        fetch_slides(url, {"settings": settings, "place": following})
        everyone_is_in.wait()
        next_step = time.perf_counter() + rng.random()
        for _ in range(SECONDS):
            time.sleep(max(0, next_step - time.perf_counter()))
            next_step += 1
            jumps = rng.random() < 0.1
            if jumps:
                following = f"step=c17/k2/count/r{rng.randint(1, 12)}/0.0-1.0"
            for _ in range(3 if jumps else 1):
                when = time.perf_counter()
                [slide], seconds = fetch_slides(url, {"settings": settings, "place": following})
                replies.append((when, seconds))
                following = slide["moves"]["4"]["next"]
    return replies


def summary(replies: list[Reply]) -> str:
    delays = [1000 * seconds for _, seconds in replies]
    p95 = statistics.quantiles(delays, n=20)[-1]
    return f"{len(delays)} replies, median {statistics.median(delays):.0f} ms, p95 {p95:.0f} ms"


def one_link() -> None:
    """Everyone opens the same run at once, while another user steps through a run of their own."""
    alone = {"settings": "data=vote&options=-M+0.21+-D+1+-N+1000"}
    shared = {"settings": "data=vote&options=-M+0.2+-D+1+-N+1000"}
    with serving() as server, ThreadPoolExecutor(STUDENTS) as pool:
        fetch_slides(server.url, {})
        _, one = fetch_slides(server.url, alone)
        room = [pool.submit(fetch_slides, server.url, shared) for _ in range(STUDENTS)]
        others = []
        while not all(student.done() for student in room):
            others.append(fetch_slides(server.url, {})[1])
            time.sleep(0.05)
    slowest = max(student.result()[1] for student in room)
    print(
        f"{STUDENTS} on one link: the last after {slowest:.2f} s, where one alone takes {one:.2f} s"
    )
    print(
        f"  another user's slide meanwhile: median {statistics.median(others) * 1000:.0f} ms,"
        f" slowest {max(others) * 1000:.0f} ms"
    )


def two_large_runs() -> None:
    """The cache is full of small runs, and two users take turns to step through large ones."""
    large = [f"data=vote&options=-M+0.1+-D+1+-N+{rules}" for rules in (10, 11)]
    with serving() as server:
        for rules in range(1, 201):
            fetch_slides(server.url, {"settings": f"data=vote&options=-M+0.25+-D+1+-N+{rules}"})
        steps = [
            fetch_slides(server.url, {"settings": settings, "place": f"step=c1/k2/count/r{row}"})[1]
            for row in range(1, 11)
            for settings in large
        ]
    print(
        f"two users on large runs: the slowest step after the first {max(steps[2:]) * 1000:.0f} ms"
    )


def many_runs_of_a_large_file(folder: Path) -> None:
    """200,000 rows with 8,000 labels, mined with sixty sets of options."""
    rng, path = Random(0), folder / "large.csv"
    rows = (",".join(f"{name}{rng.randrange(2_000)}" for name in "abcd") for _ in range(200_000))
    path.write_text("\n".join(["w,x,y,z", *rows]))
    with serving(path, "--layout", "table") as server:
        process, peak = psutil.Process(server.pid), 0
        for rules in range(1, 61):
            settings = f"{_link_to(path)}&options=-N+{rules}"
            fetch_slides(server.url, {"settings": settings, "place": "step=c1/k1/count/r9"})
            peak = max(peak, process.memory_info().rss)
    print(f"sixty runs of a large file: {peak / 1e6:.0f} MB at most")


def long_labels(folder: Path) -> None:
    rows = (",".join(letter * 100_000 for letter in letters) for letters in ["ac", "bd"] * 15)
    (path := folder / "long.csv").write_text("\n".join(["x,y", *rows]))
    with serving(path) as server:
        slides, _ = fetch_slides(server.url, {"settings": _link_to(path), "place": "step=prepare"})
    print(f"a slide with labels of 100,000 characters: {len(json.dumps(slides)) / 1000:.0f} kB")


def uploads_that_leave(folder: Path) -> None:
    """In this process: five sessions mine the large file as their own upload, and then close."""
    content = (folder / "large.csv").read_bytes()
    tracemalloc.start()
    sessions = [Session(PlayerStatus()) for _ in range(5)]
    for session in sessions:
        upload = session.uploads.add("large.csv", content)
        session.send(source=replace(upload, choices=replace(upload.choices, layout="table")).query)
        session.run_ahead()
    held, _ = tracemalloc.get_traced_memory()
    for session in sessions:
        session.close()
    left, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"five uploads of it: {held / 1e6:.0f} MB, and {left / 1e6:.1f} MB once they have left")


def behind_a_proxy() -> None:
    with serving(
        env={"STREAMLIT_SERVER_BASE_URL_PATH": "cs/apriori"}, path="cs/apriori/"
    ) as server:
        fetch_slides(server.url, {})
        [slide], seconds = fetch_slides(server.url, {"place": "step=c17/k2/count"})
    print(f"under a base path: {slide['step']} in {seconds * 1000:.0f} ms")


def with_a_guard_renamed() -> None:
    code = "import streamlit.net_util as it; del it.get_external_ip; import app"
    started = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=60
    )
    print(f"with a guard lost, exit {started.returncode}: {started.stderr.splitlines()[-1]}")


def _link_to(path: Path) -> str:
    return Settings(Uploads().add(path.name, path.read_bytes())).query


def stepping() -> None:
    everyone_is_in = threading.Barrier(STUDENTS + 1, timeout=120)
    with serving() as server, ThreadPoolExecutor(STUDENTS + 1) as pool:
        process = psutil.Process(server.pid)
        start = time.perf_counter()
        students = [pool.submit(student, server.url, n, everyone_is_in) for n in range(STUDENTS)]
        everyone_is_in.wait()
        print(f"{STUDENTS} students joining at once took {time.perf_counter() - start:.1f} s")
        time.sleep(SECONDS / 2)
        usual, began = process.memory_info().rss, time.perf_counter()
        large = pool.submit(fetch_slides, server.url, {"settings": OVER_BUDGET})
        peak = usual
        while not large.done():
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
        [refused], seconds = large.result()
        replies = [reply for one in students for reply in one.result()]
    during = [reply for reply in replies if began <= reply[0] < began + seconds]
    print(f"ordinarily: {summary([r for r in replies if r not in during])}; {usual / 1e6:.0f} MB")
    print(f"beside the over-budget run: {summary(during)}; {peak / 1e6:.0f} MB at most")
    print(f"that run, after {seconds:.1f} s: {refused['refusal']}")


def main() -> None:
    stepping()
    one_link()
    two_large_runs()
    with TemporaryDirectory() as folder:
        many_runs_of_a_large_file(Path(folder))
        uploads_that_leave(Path(folder))
        long_labels(Path(folder))
    behind_a_proxy()
    with_a_guard_renamed()


if __name__ == "__main__":
    main()
