"""Pyodide, which is Python for browsers: one pinned version, checked by its hash."""

import hashlib
import io
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from apriori_trace.errors import InputError
from apriori_trace.text import Name

VERSION = "314.0.8"
SHA_256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"  # of npm's archive
NPM_SECONDS = 300

# Some hosts do not know that .mjs is JavaScript, so those files are renamed.
FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
}


def runtime_files(archive: Path | None) -> dict[str, bytes]:
    """With no archive, the user's npm fetches it."""
    try:
        content = archive.expanduser().read_bytes() if archive else _from_npm()
    except OSError:
        raise InputError("data.file.unreadable", name=Name(archive or "npm")) from None
    if hashlib.sha256(content).hexdigest() != SHA_256:
        raise InputError("site.wrong_archive", name=Name(archive or "npm"), version=VERSION)
    with tarfile.open(fileobj=io.BytesIO(content)) as tar:
        members = {new: tar.extractfile(f"package/{old}") for old, new in FILES.items()}
        return {name: member.read() for name, member in members.items() if member}


def _from_npm() -> bytes:
    if not (npm := shutil.which("npm")):
        raise InputError("site.no_npm", version=VERSION)
    command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"]
    with TemporaryDirectory() as folder:
        try:
            subprocess.run(
                command, cwd=folder, capture_output=True, check=True, timeout=NPM_SECONDS
            )
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            said = (error.stderr or b"").decode(errors="replace").strip().partition("\n")[0]
            raise InputError("site.npm_failed", version=VERSION, cause=f"{said}.") from None
        return (Path(folder) / f"pyodide-{VERSION}.tgz").read_bytes()
