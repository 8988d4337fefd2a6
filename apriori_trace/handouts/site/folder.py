"""The site's files, and writing them into a folder that may hold other things too."""

import hashlib
from contextlib import suppress
from pathlib import Path

from apriori_trace.errors import InputError
from apriori_trace.handouts.site.first_slides import first_slides
from apriori_trace.handouts.site.packages import licence_files, python_archive
from apriori_trace.handouts.site.runtime import VERSION, runtime_files
from apriori_trace.render.assets import (
    PLAYER,
    browser_check,
    bundle,
    player_file,
    player_style,
    plotly_script,
)
from apriori_trace.render.painter import Painter
from apriori_trace.state.settings import SETTINGS_FIELDS
from apriori_trace.text import LANGUAGES, Message, Name, Voice, say

RECORD = "apriori-trace-files.txt"  # of the files that we wrote, and so may replace or delete
WORDS = "loading", "starting", "working", "stop", "stopped", "failed", "retry", "home", "from_disk"


def site_files(pyodide: Path | None) -> dict[str, bytes]:
    """Only index.html keeps its name from version to version, so no cache can mix two versions."""
    runtime = runtime_files(pyodide)
    own = {
        "worker.js": player_file("worker.js").encode(),
        "python.zip": python_archive(),
        "plotly.js": plotly_script().read_bytes(),
    }
    folder = "app-" + _digest(b"".join(own.values()))[:12]
    data_files = [name for name in runtime if not name.endswith(".js")]
    plan = {
        "folder": f"{folder}/",
        "start": {
            "runtime": f"pyodide-{VERSION}/",
            "files": data_files,
            "bytes": len(own["python.zip"]) + sum(len(runtime[name]) for name in data_files),
        },
        "settingsFields": SETTINGS_FIELDS,
        "languages": list(LANGUAGES),
        "words": {
            lang: {it: say(Message(f"site.{it}"), lang) for it in WORDS} for lang in LANGUAGES
        },
    }
    index = Painter(Voice()).page(
        "site.html",
        style=player_style() + player_file("site.css"),
        browser_check=browser_check(),
        plan=plan,
        slides=first_slides().text(),
        script=bundle(PLAYER / "site.js"),
    )
    return {
        **{f"{folder}/{name}": content for name, content in own.items()},
        **{f"pyodide-{VERSION}/{name}": content for name, content in runtime.items()},
        **{f"licences/{name}": content for name, content in licence_files().items()},
        "index.html": index.encode(),  # It is written last, once all that it needs is there.
    }


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    try:
        earlier = _written_earlier(folder)
        for name, content in files.items():
            path = folder / name
            if name not in earlier and path.exists() and path.read_bytes() != content:
                raise InputError("site.not_ours", name=Name(path))
        lines = {name: f"{_digest(content)}  {name}" for name, content in files.items()}
        # The record comes first, so that it is true even if the writing is cut short.
        _write(folder / RECORD, "\n".join([*earlier.values(), *lines.values()]).encode())
        for name, content in files.items():
            _write(folder / name, content)
        for name in earlier.keys() - files.keys():
            (folder / name).unlink()
            with suppress(OSError):  # A folder goes only if it is empty.
                (folder / name).parent.rmdir()
        _write(folder / RECORD, "\n".join(lines.values()).encode())
    except OSError as error:
        raise InputError("cli.cannot_write", name=Name(folder), cause=error.strerror) from None


def _written_earlier(folder: Path) -> dict[str, str]:
    """The record's line for each file that is still as we wrote it."""
    ours, record = {}, folder / RECORD
    for line in record.read_text("utf-8", "replace").splitlines() if record.exists() else ():
        digest, _, name = line.partition("  ")
        path = (folder / name).resolve()
        is_inside = path.is_relative_to(folder.resolve()) and path.is_file()
        if is_inside and _digest(path.read_bytes()) == digest:
            ours[name] = line
    return ours


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
