"""run.py installs only into .venv. It and the server stop when told to, and say little."""

import ast
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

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


# A project that builds itself by copying a ready wheel, so that pip needs no network.
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
WHEEL = "toy-1-py3-none-any.whl"
BACKEND = f"""import shutil
def build_editable(folder, *_, **__):
    shutil.copy({WHEEL!r}, folder)
    return {WHEEL!r}
"""
IN_WHEEL = {
    "apriori_trace.py": "import sys; print('Started in', sys.prefix)",
    "toy-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: toy\nVersion: 1\n",
    "toy-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "toy-1.dist-info/RECORD": "",
}


class Clone:
    """run.py in a toy project, beside another Python that must stay as it is."""

    def __init__(self, folder):
        self.root, self.outside = folder / "the clone", folder / "outside"
        self.venv = self.root / ".venv"
        self.root.mkdir()
        shutil.copy(ROOT / "run.py", self.root)
        (self.root / "pyproject.toml").write_text(PYPROJECT)
        (self.root / "backend.py").write_text(BACKEND)
        with zipfile.ZipFile(self.root / WHEEL, "w") as wheel:
            for name, text in IN_WHEEL.items():
                wheel.writestr(name, text)
        # It is a copy with a library folder of its own, so that no fault can reach the real Python.
        self.other_python = self.outside / "bin" / "python"
        self.other_python.parent.mkdir(parents=True)
        shutil.copy(sys._base_executable, self.other_python)
        library = Path(sysconfig.get_path("stdlib"))
        copy = self.outside / library.relative_to(sys.base_prefix)
        (copy / "site-packages").mkdir(parents=True)
        for path in library.iterdir():
            if path.name != "site-packages":
                (copy / path.name).symlink_to(path)
        for path in library.parent.glob("libpython*"):
            (copy.parent / path.name).symlink_to(path)

    def make_venv(self, *options):
        """With the other Python, and without pip, as uv does."""
        command = [self.other_python, "-B", "-m", "venv", "--without-pip", *options, self.venv]
        subprocess.run(command, check=True)

    def run(self, **settings):
        env = {"PATH": os.defpath, "HOME": str(self.outside), "PIP_NO_INDEX": "1", **settings}
        env |= {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}
        before = times_of_change(self.outside)
        command = [sys.executable, self.root / "run.py"]
        done = subprocess.run(command, cwd=self.root, env=env, capture_output=True, timeout=300)
        assert times_of_change(self.outside) == before
        return done.returncode, (done.stdout + done.stderr).decode()

    def starts(self, **settings):
        status, said = self.run(**settings)
        assert (status, said.splitlines()[-1]) == (0, f"Started in {self.venv}")
        return said

    def is_refused(self, reason):
        before = times_of_change(self.root)
        status, said = self.run()
        [message] = said.splitlines()
        assert status == 1
        assert message.startswith(f"{self.venv} cannot be used: {reason}")
        assert times_of_change(self.root) == before


def times_of_change(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture
def clone(tmp_path):
    if sys.platform == "win32":
        pytest.skip("It needs links.")
    return Clone(tmp_path.resolve())


def test_the_first_start_installs_and_the_next_only_if_the_requirements_changed(clone):
    assert "Installing" in clone.starts()
    assert "Installing" not in clone.starts()
    (clone.root / "pyproject.toml").write_text(PYPROJECT + "# changed")
    assert "Installing" in clone.starts()


def test_a_venv_that_links_to_another_python_and_has_no_pip_is_used(clone):
    clone.make_venv()
    clone.starts()
    assert (clone.venv / "bin/python").resolve() == clone.other_python


def test_a_venv_that_sees_the_systems_packages_gets_its_own_in_spite_of_pips_user_setting(clone):
    clone.make_venv("--system-site-packages")
    clone.starts(PIP_USER="1")


def test_an_empty_folder_becomes_a_venv(clone):
    clone.venv.mkdir()
    clone.starts()


def test_a_stamp_that_is_a_link_is_not_written_through(clone):
    clone.make_venv()
    (clone.venv / "installed..toml").symlink_to(clone.other_python)
    clone.starts()


@pytest.mark.parametrize("setting", ["target", "prefix", "root"])
def test_a_setting_that_sends_pip_elsewhere_is_named_and_refused(clone, setting):
    status, said = clone.run(**{f"PIP_{setting.upper()}": str(clone.outside)})
    assert (status, said.splitlines()[-1]) == (1, f":env:.{setting}='{clone.outside}'")


@pytest.mark.parametrize("exists", [True, False])
def test_a_venv_that_is_a_link_is_refused(clone, exists):
    if exists:
        venv.create(clone.outside / "shared")
    clone.venv.symlink_to(clone.outside / "shared")
    clone.is_refused("it is a link")


def test_a_file_called_venv_is_refused(clone):
    clone.venv.write_text("the name of an environment")
    clone.is_refused("its Python is missing")


def test_a_half_made_venv_is_refused(clone):
    clone.make_venv()
    (clone.venv / "bin/python").unlink()
    clone.is_refused("its Python is missing")


def test_a_venv_whose_python_has_gone_is_refused_even_after_an_installation(clone):
    clone.make_venv()
    (clone.venv / "installed..toml").write_text(PYPROJECT)
    clone.other_python.unlink()
    clone.is_refused("its Python is missing")


def test_a_venv_whose_python_fails_is_refused(clone):
    clone.make_venv()
    clone.other_python.write_text("#!/bin/sh\nexit 1")
    clone.is_refused("its Python is missing or does not start")


def test_a_venv_with_an_old_python_is_refused(clone):
    clone.make_venv()
    [packages] = clone.venv.glob("lib/*/site-packages")
    (packages / "old.pth").write_text("import sys; sys.version_info = (3, 10, 13)")
    clone.is_refused("its Python is older than 3.11")


def test_a_python_with_no_pyvenv_cfg_is_refused_since_it_would_install_into_its_base(clone):
    clone.make_venv()
    (clone.venv / "pyvenv.cfg").unlink()
    clone.is_refused(f"it would install into {clone.outside}")


@pytest.mark.parametrize("name", ["bin", "lib"])
def test_a_venv_with_a_folder_that_links_outside_is_refused(clone, name):
    clone.make_venv()
    (clone.venv / name).rename(clone.outside / "moved")
    (clone.venv / name).symlink_to(clone.outside / "moved")
    clone.is_refused(f"it would install into {clone.outside}")
