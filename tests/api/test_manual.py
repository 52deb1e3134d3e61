"""The examples of docs/python.md and of the docstrings do what they show."""

import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import antomata

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")


def test_the_page_runs_beside_a_users_own_models_and_loads_no_qt(tmp_path):
    for name in ("models", "gui", "cli", "resources"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text("raise ImportError('the user has their own')")
    examples = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    check = "import sys; assert not [m for m in sys.modules if m.startswith('PySide6')]"
    (tmp_path / "script.py").write_text("\n".join([*examples, check]), "utf-8")
    subprocess.run([sys.executable, "script.py"], cwd=tmp_path, check=True)
    for name in ("regret.pdf", "tour.png", "trip.csv", "band against fila/report.html"):
        assert (tmp_path / name).stat().st_size > 100


@pytest.mark.parametrize(
    "name", ["", ".agents", ".experiments", ".solving", ".tuning", ".models.automata.agent"]
)
def test_the_docstrings_examples(name):
    failed, tried = doctest.testmod(
        import_module(f"antomata{name}"), extraglobs={"antomata": antomata}
    )
    assert (failed, tried > 0) == (0, True)


def test_importing_loads_no_large_library_and_running_loads_no_matplotlib():
    program = """if True:
        import sys, antomata
        assert not {"numpy", "numba"} & set(sys.modules)
        print(antomata.run({"kind": "automata", "steps": 10}), antomata.solve([(0, 0), (1, 1)]))
        assert "matplotlib" not in sys.modules"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_every_public_name_is_documented():
    assert all(getattr(antomata, name).__doc__ for name in antomata.__all__)
    assert not hasattr(antomata, "models_")
