"""This package and the pure-Python libraries that it needs, as one archive, and their licences."""

import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from apriori_trace.root import PACKAGE, ROOT

LIBRARIES = (
    *("cachetools", "charset_normalizer", "et_xmlfile", "jinja2", "markupsafe", "openpyxl"),
    "pygments",
)
# Of Pygments we need only what colours Python. Its other languages are a megabyte.
PARTS = {"pygments": ("*.py", "filters/*.py", "lexers/_[_m]*.py", "lexers/python.py")}
LICENCES = Path(__file__).parent / "licences"
LEFT_OUT = {"__pycache__", "_root", "ui", "cli", "site"}  # folders of our own package


def python_archive() -> bytes:
    """The same files give the same bytes, so that an unchanged site keeps its version."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, path in sorted(_files()):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
        # Of Plotly we need only its script, which worker.js puts here for an export.
        for name in "plotly/__init__.py", "plotly/package_data/":
            archive.writestr(zipfile.ZipInfo(name), b"")
    return content.getvalue()


def _files() -> Iterator[tuple[str, Path]]:
    for path in PACKAGE.rglob("*.*"):
        if path.is_file() and LEFT_OUT.isdisjoint((inner := path.relative_to(PACKAGE)).parts):
            yield f"apriori_trace/{inner.as_posix()}", path
    for path in (ROOT / "datasets").glob("*.arff"):
        yield f"apriori_trace/_root/datasets/{path.name}", path
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        paths = (path for part in PARTS.get(library, ["**/*.py"]) for path in folder.glob(part))
        yield from ((path.relative_to(folder.parent).as_posix(), path) for path in paths)


def licence_files() -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in LICENCES.iterdir()}
    files["data-sets.md"] = (ROOT / "datasets" / "README.md").read_bytes()
    for library in (*LIBRARIES, "plotly"):
        texts = [
            file.read_binary()
            for file in distribution(library).files or ()
            if file.parts[0].endswith("-info") and file.name.upper().startswith("LICEN")
        ]
        files[f"{library}.txt"] = b"\n\n".join(texts)
    return files
