import ast
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from apriori_trace.root import PACKAGE, ROOT

LAYERS = [
    *("plain", "root", "text", "errors", "data", "mining", "weka", "trace", "why", "view"),
    *("state", "pages", "render", "handouts", "answer", "api", "ui", "cli"),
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
    assert layer == "ui" or "streamlit" not in {name[0] for name in names}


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
