"""run.py and the server stop when they are told to, and say little."""

import ast
import signal
import subprocess
import sys

import pytest

import run
from apriori_trace.root import ROOT
from tests.server import is_up, serving

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
WITHOUT_INSTALLING = (
    "import run, sys; run.install = lambda target: None; run.PYTHON = sys.executable;"
    "run.main(*sys.argv[1:])"
)


@on_posix
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_to_run_py_stops_the_server_without_a_traceback(stop, capfd):
    command = [sys.executable, "-c", WITHOUT_INSTALLING, "--no-browser", "--port"]
    with serving(command=command, cwd=ROOT) as server:
        server.send_signal(stop)
        server.send_signal(stop)
        assert server.wait(30) == -stop
        assert not is_up(server.url)
    assert capfd.readouterr().err == ""


@on_posix
def test_ctrl_c_while_installing_is_one_line_and_ends_the_installer():
    installer = "import os, signal, time; os.kill(os.getppid(), signal.SIGINT); time.sleep(600)"
    code = (
        "import run, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"run.install = lambda target: run.run_quietly(sys.executable, '-c', {installer!r});"
        "sys.exit(run.main())"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, len(done.stderr.splitlines())) == (130, 1)


def test_an_old_python_can_read_run_py_and_is_told_that_it_is_too_old(monkeypatch):
    tree = ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 7))
    hints = [getattr(node, "annotation", getattr(node, "returns", None)) for node in ast.walk(tree)]
    assert not any(isinstance(hint, ast.Subscript | ast.BinOp) for hint in hints)  # list[str]
    monkeypatch.setattr(sys, "version_info", (3, 8, 18))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        run.main()
