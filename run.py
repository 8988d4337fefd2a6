"""Set up .venv and start the app; `python3 run.py test` runs the tests instead.

An old Python must be able to read this file, to say that it is too old.
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def install(target: str) -> None:
    """Ask pip only when the requirements have changed, so that later starts need no network."""
    stamp = VENV / f"installed{target}.toml"
    requirements = (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == requirements:
        return
    print("Installing into .venv. This takes a minute or two, once.", flush=True)
    venv.create(VENV)
    run_quietly(PYTHON, "-m", "ensurepip")
    run_quietly(PYTHON, "-m", "pip", "install", "--quiet", "-e", target)
    stamp.write_bytes(requirements)


def run_quietly(*command: str) -> None:
    """Its output is shown only if it fails, so that Ctrl+C shows no traceback of pip's."""
    with subprocess.Popen(
        command, cwd=ROOT, start_new_session=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        try:
            said, _ = process.communicate()
        finally:
            if process.poll() is None:
                stop(process.pid)
    if process.returncode:
        sys.exit(said.decode(errors="replace") + "The installation failed; the cause is above.")


def stop(process_id: int) -> None:
    """With the processes that it has started."""
    if sys.platform == "win32":
        os.kill(process_id, signal.SIGTERM)
    else:
        os.killpg(process_id, signal.SIGKILL)


def become(*arguments: str) -> int:
    """The program takes this process's place, so that a signal to us is a signal to it."""
    command = [PYTHON, "-m", *arguments]
    if os.name != "nt":  # Windows cannot do that.
        os.execv(PYTHON, command)
    return subprocess.call(command)


def main(*arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("apriori-trace needs Python 3.11 or later.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as if it were Ctrl+C
    is_test = arguments[:1] == ("test",)
    try:
        install(".[dev]" if is_test else ".")
    except KeyboardInterrupt:
        print("Stopped. The installation goes on the next time.", file=sys.stderr)
        return 130
    except OSError as error:
        sys.exit(f"The installation failed: {error}")
    try:
        if is_test:
            os.chdir(ROOT)
            return become("pytest", *arguments[1:])
        return become("apriori_trace", *arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
