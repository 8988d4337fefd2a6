"""Set up .venv and start the app; `python3 run.py test` runs the tests instead.

An old Python must be able to read this file, to say that it is too old.
"""

import json
import os
import re
import signal
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
PIP = (PYTHON, "-m", "pip")
OLDEST_PYTHON = (3, 11)
DESCRIBE_YOURSELF = (
    "import json, sys, sysconfig; print(json.dumps([sys.version_info, sysconfig.get_paths()]))"
)


def install(target: str) -> None:
    """Ask pip only when the requirements have changed, so that later starts need no network."""
    prepare_venv()
    stamp = VENV / f"installed{target}.toml"
    requirements = (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == requirements:
        return
    print("Installing into .venv. This takes a minute or two, once.", flush=True)
    stamp.unlink(missing_ok=True)  # If it is a link, writing to it would change another file.
    prepare_pip()
    run_quietly(*PIP, "install", "--quiet", "--no-user", "--no-cache-dir", "-e", target)
    stamp.write_bytes(requirements)


def prepare_venv() -> None:
    """Make .venv, or check that the one which is there works and installs only into itself."""
    if os.path.realpath(VENV) != str(VENV):
        refuse("it is a link")
    # In a folder that has a link to some Python, venv.create would write over that Python.
    if not VENV.is_file() and not any(VENV.glob("*")):
        venv.create(VENV, symlinks=os.name != "nt")
    try:
        said = subprocess.run([PYTHON, "-c", DESCRIBE_YOURSELF], cwd=ROOT, capture_output=True)
        version, folders = json.loads(said.stdout)
    except (OSError, ValueError):
        refuse("its Python is missing or does not start")
    if tuple(version) < OLDEST_PYTHON:
        refuse("its Python is older than 3.11")
    for kind in "purelib", "platlib", "scripts", "data":  # These are where pip writes.
        folder = Path(folders[kind]).resolve()
        if not folder.is_relative_to(VENV):
            refuse(f"it would install into {folder}")


def refuse(reason: str) -> NoReturn:
    sys.exit(f"{VENV} cannot be used: {reason}. Delete or rename it, and run this again.")


def prepare_pip() -> None:
    """A .venv from uv has no pip. And the user's settings can send pip to another folder."""
    if subprocess.run([*PIP, "--version"], cwd=ROOT, capture_output=True).returncode:
        run_quietly(PYTHON, "-m", "ensurepip")
    settings = run_quietly(*PIP, "config", "list")
    found = re.search(r"(?m)^(global|install|:env:)\.(target|prefix|root|python)=.*", settings)
    if found:
        sys.exit(f"pip is set to install outside .venv. Remove this setting:\n{found[0]}")


def run_quietly(*command: str) -> str:
    """Its output is shown only if it fails, so that Ctrl+C shows no traceback of pip's."""
    with subprocess.Popen(
        command, cwd=ROOT, start_new_session=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        try:
            said, _ = process.communicate()
        finally:
            if process.poll() is None:
                stop(process.pid)
    output = said.decode(errors="replace")
    if process.returncode:
        sys.exit(output + "The installation failed; the cause is above.")
    return output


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
    if sys.version_info < OLDEST_PYTHON:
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
