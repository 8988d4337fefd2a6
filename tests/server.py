"""The app as a process of its own, on the loopback interface."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

OURS = [sys.executable, "-m", "apriori_trace", "--no-browser", "--port"]
DIRECT = build_opener(ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(*arguments, command=OURS, port=None, host="127.0.0.1", cwd=None, env=None, path=""):
    """Yields the process, with the app's address as its `url`."""
    port = port or free_port()
    process = subprocess.Popen(
        [*command, str(port), *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE,
        text=True,
    )
    process.url = f"http://{host}:{port}/{path}"
    try:
        while not is_up(process.url):
            assert process.poll() is None, "the app did not start"
            time.sleep(0.1)
        yield process
    finally:
        process.kill()
        process.communicate()


def is_up(url):
    try:
        return DIRECT.open(url + "_stcore/health", timeout=5).status == 200
    except OSError:
        return False
