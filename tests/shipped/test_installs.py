"""Installed outside the checkout, as users install it. Slow: each one compiles the kernels."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPT = """
import antomata, models, numpy
assert models.MINE
print(antomata.solve(numpy.array([[0, 0], [2, 2], [0, 2], [2, 0]])).length)
results = antomata.run({"kind": "automata", "runs": 3, "steps": 100}, out="results")
print(len(results.runs["regret"]))
"""

pytestmark = pytest.mark.skipif(
    not os.environ.get("ANTOMATA_TEST_INSTALLS"),
    reason="set ANTOMATA_TEST_INSTALLS=1 to install from a wheel and from git",
)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_install_runs_both_papers(origin, tmp_path):
    def run(*command):
        places = {"UV_TOOL_DIR": str(tmp_path / "工具 tools"), "UV_TOOL_BIN_DIR": str(tmp_path)}
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | places)

    if origin == "wheel":
        run("uv", "build", "--wheel", "--out-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run("uv", "tool", "install", package)

    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "__init__.py").write_text("MINE = True")
    (tmp_path / "script.py").write_text(SCRIPT)
    (python,) = (tmp_path / "工具 tools" / "antomata").glob("*/python")
    assert run(python, "script.py").split() == [b"8.0", b"3"]

    def means(preset, measure):
        results = json.loads(run(tmp_path / "antomata", "run", preset, "--json"))["results"]
        return {each["method"]: each[measure]["mean"] for each in results}

    assert means("fila-paper", "success_rate")["fila"] == pytest.approx(0.778, abs=0.003)
    lengths = means("transfer-paper", "length")
    assert lengths["mskt-aq"] < lengths["sskt-aq"] < lengths["ntaq"]
