import ast
import doctest
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import eight_tablebase as eight
import pytest

ROOT = Path(__file__).parents[3]


def run_python(*arguments, **options):
    return subprocess.check_output([sys.executable, *arguments], **options).decode().splitlines()


@pytest.mark.parametrize(
    "page", ["README.md", "docs/audit.md", "docs/python.md", "embed/python/README.md"]
)
def test_examples_print_what_their_comments_say(page, tmp_path):
    blocks = (ROOT / page).read_text(encoding="utf-8").split("```python\n")[1:]
    assert blocks
    for code in (block.partition("```")[0] for block in blocks):
        expected = [line.partition("  # ")[2] for line in code.splitlines() if "print(" in line]
        assert run_python("-c", code, cwd=tmp_path) == expected


def test_the_docstring_example():
    assert doctest.testmod(eight) == (0, 1)


def test_the_stubs_repeat_the_docstrings():
    stubs = ast.parse(Path(eight.__file__).with_name("_native.pyi").read_text())
    definitions = [node for node in stubs.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    expected = {
        node.name: ast.get_docstring(node) for node in definitions if ast.get_docstring(node)
    }
    public = set(eight.__all__) - {"__version__"}
    assert expected == {name: getattr(eight, name).__doc__.splitlines()[0] for name in public}


def test_the_module_has_the_version_of_the_program(program):
    assert program("--version").stdout == f"eight {eight.__version__}\n"
    assert metadata.version("eight-tablebase") == eight.__version__


def test_the_licences_are_installed():
    files = {file.name: file for file in metadata.files("eight-tablebase")}
    assert {"LICENSE-MIT", "LICENSE-APACHE"} <= files.keys()
    for holder in "clap v", "musl", "pyo3 v", "numpy v":
        assert f"===== {holder}" in files["LICENSE-THIRD-PARTY"].read_text()


def test_the_timing_driver_prints_correct_results():
    driver = ROOT / "embed/python/timing.py"
    boards = bytes([0, 1, 3, 4, 2, 5, 7, 8, 6])
    for job, answer in {
        "solve": "rdrd",
        "multi": "rdrd",
        "ctypes": "rdrd",
        "distances": "4",
        "best_moves": "r",
        "apply_moves": "013425786",
        "apply_by_index": "013425786",
        "apply": "013425786",
    }.items():
        assert run_python(driver, job, input=boards)[1:] == [answer]
    for job, totals in {
        "import": [],
        "audit": ["181440", "268"],
        "by_depth": ["31", "2453"],
        "table": ["3986672", "241920"],
    }.items():
        elapsed, *printed = run_python(driver, job)
        assert (elapsed.isdigit(), printed) == (True, totals)
