import ast
import re
import subprocess
import sys
import zipfile
from collections import Counter

import pytest
from hatchling.builders.wheel import WheelBuilder

from apriori_trace.handouts.site import packages
from apriori_trace.root import PACKAGE, ROOT

LAYERS = [
    *("plain", "root", "shell", "text", "errors", "data", "mining", "weka", "trace", "why"),
    *("view", "state", "pages", "render", "handouts", "answer", "worker", "api", "ui", "cli"),
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_only_to_earlier_layers_and_only_the_ui_has_streamlit(layer):
    paths = list((PACKAGE / layer).rglob("*.py")) or [PACKAGE / f"{layer}.py"]
    names = [name.split(".") for path in paths for name in imports(path)]
    ours = {name[1] for name in names if name[0] == "apriori_trace"}
    assert ours <= set(LAYERS[: LAYERS.index(layer) + 1])
    assert layer == "ui" or not {"streamlit", "starlette"} & {name[0] for name in names}


def sources(*, without):
    paths = [path for path in PACKAGE.rglob("*.py") if without not in path.parts]
    return {path: path.read_text("utf-8") for path in paths}


def test_no_two_modules_and_no_two_types_share_a_name():
    """Each page has its page.py, and api.py wraps a Run, a Step and a Verdict."""
    texts = sources(without="plain")
    types = [
        re.findall(r"(?m)^(?:class )?([A-Z][a-z]\w*)(?: =|[(:])", text) for text in texts.values()
    ]
    names = Counter([*(path.name for path in texts), *(name for found in types for name in found)])
    shared = {name for name, times in names.items() if times > 1}
    assert shared == {"__init__.py", "page.py", "Run", "Step", "Verdict"}


def test_only_the_trace_builds_addresses_and_only_the_templates_build_html():
    address, html = r"""f["'](step=)?c\{\w+\.|/k\{""", r"""f["'][^"'\n]*(?<!P)</?[a-z]+[ >]"""
    assert [
        path for path, text in sources(without="trace").items() if re.search(address, text)
    ] == []
    assert [path for path, text in sources(without="plain").items() if re.search(html, text)] == []


@pytest.mark.parametrize(
    "code",
    [
        "import apriori_trace as at; at.mine('weather.nominal').step('c17/rank').explain()",
        "from apriori_trace.cli import main; main(['mine', '-t', 'weather.nominal'])",
    ],
)
def test_mining_loads_neither_streamlit_plotly_nor_pandas(code):
    check = "; import sys; assert not {'streamlit', 'plotly', 'pandas'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code + check], capture_output=True).returncode == 0


def test_the_wheel_holds_everything_and_works_outside_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
        files = set(archive.namelist())
    sources = {p for p in PACKAGE.rglob("*") if p.is_file() and "__pycache__" not in p.parts}
    extras = ["app.py", ".streamlit/config.toml", "datasets/vote.arff", "datasets/README.md"]
    assert {path.relative_to(ROOT).as_posix() for path in sources} <= files
    assert {f"apriori_trace/_root/{name}" for name in extras} <= files
    code = "import apriori_trace as at; print(at.__file__, at.mine('vote').report())"
    out = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert out.startswith(str(tmp_path))
    assert "Number of cycles performed: 11" in out
    code = f"import sys, {packages.__name__} as it; sys.stdout.buffer.write(it.python_archive())"
    archive = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path)
    assert archive == packages.python_archive()
