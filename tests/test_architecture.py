import ast
import re
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from apriori_trace.handouts.site import packages
from apriori_trace.root import PACKAGE, ROOT
from tests.steps import kinds_of_step

LAYERS = [
    *("plain", "root", "shell", "text", "errors", "data", "mining", "weka", "view", "marks"),
    *(
        "debugger",
        "trace",
        "stages",
        "why",
        "state",
        "pages",
        "render",
        "handouts",
        "answer",
        "worker",
    ),
    *("api", "ui", "cli"),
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


def files_with(pattern, *layers):
    paths = [path for layer in layers or ["."] for path in (PACKAGE / layer).rglob("*.py")]
    found = (path for path in paths if re.search(pattern, path.read_text("utf-8")))
    return sorted(path.relative_to(PACKAGE).as_posix() for path in found)


def test_what_serves_any_algorithm_knows_no_cycle_and_no_level():
    """The tours' own pictures and the numbered exercises are about Apriori."""
    layers = "marks", "debugger", "trace", "stages/rules", "why", "state", "pages", "render", "ui"
    of_apriori = (
        r"stages\.apriori|AprioriRun|\b(Cycle|Level)\b|\.(cycles?|levels?|last)\b(?![\"(=])"
    )
    assert files_with(of_apriori, *layers) == [
        "pages/learn/exhibits.py",
        "pages/practice/generator.py",
    ]


def test_no_code_asks_which_stage_of_apriori_a_step_is():
    stages = [kind.__name__ for kind in kinds_of_step() if ".apriori." in kind.__module__]
    assert files_with(rf"(isinstance\(\w+, |case )({'|'.join(stages)})\b") == []


def test_only_the_templates_build_html():
    assert files_with(r"""f["'][^"'\n]*(?<!P)</?[a-z]+[ >]""") == []


def test_only_the_hooks_name_streamlits_private_elements():
    paths = [
        path for path in PACKAGE.rglob("*.*") if path.suffix in (".py", ".js", ".css", ".html")
    ]
    assert [it.name for it in paths if "data-test" in it.read_text("utf-8")] == ["hooks.py"]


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
