import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import antomata

PROGRAM = """
from antomata.models.jit.child import Compiler
from antomata.models.toy.outer import outer

if __name__ == "__main__":
    compiler = Compiler() if {in_child} else None
    print(outer(1), outer.stats.cache_hits.total())
"""

HELPED = """
import operator, time
from antomata.models.core import second_core
from antomata.models.core.work import silent
from antomata.models.jit.cache import kernel_folder
from antomata.models.toy.outer import later, outer

second_core.CORES = 2
with second_core.second_core(WORK, silent):
    outer(1.0)
    while WORK is later and len(list(kernel_folder("toy").glob("*.nbc"))) < 2:
        time.sleep(0.05)
    print(outer(1), outer.stats.cache_hits.total())
"""


@pytest.fixture
def toy(tmp_path):
    """Runs a kernel that calls a function in another file, and gives (result, cache hits)."""
    skipped = shutil.ignore_patterns("__pycache__", "automata", "tsp", "experiments", "gui")
    shutil.copytree(Path(antomata.__file__).parent, tmp_path / "antomata", ignore=skipped)
    package = tmp_path / "antomata" / "models" / "toy"
    package.mkdir()
    (package / "outer.py").write_text(
        "from antomata.models.jit import kernel\nfrom antomata.models.toy.inner import inner\n"
        "@kernel\ndef outer(x): return inner(x)\ndef later(): outer(1)"
    )

    def run(addend, in_child=False, program=PROGRAM):
        (package / "inner.py").write_text(
            f"from antomata.models.jit import inlined\n@inlined\ndef inner(x): return x + {addend}"
        )
        (tmp_path / "program.py").write_text(program.format(in_child=in_child))
        environment = os.environ | {"ANTOMATA_CACHE": str(tmp_path / "缓存 cache")}
        environment |= {"PYTHONDONTWRITEBYTECODE": "1", "NUMBA_DISABLE_JIT": "0"}
        environment["PYTHONPATH"] = str(tmp_path)
        output = subprocess.check_output([sys.executable, tmp_path / "program.py"], env=environment)
        return tuple(map(int, output.split()))

    return run


def test_a_change_in_another_file_is_never_hidden_by_the_cache(toy):
    assert [toy(1), toy(1), toy(5)] == [(2, 0), (2, 1), (6, 0)]


def test_a_child_compiles_and_a_damaged_cache_heals(toy, tmp_path):
    assert toy(1, in_child=True) == (2, 1)
    for pattern in ("*.nbi", "*.nbc"):
        (file,) = tmp_path.rglob(pattern)
        file.write_bytes(file.read_bytes()[:40])
        assert toy(1, in_child=True) == (2, 1)


@pytest.mark.parametrize(("work", "hits"), [("later", 1), ("operator.neg", 0)])
def test_a_second_core_fills_the_cache_and_its_failure_costs_nothing(toy, work, hits):
    assert toy(1, program=HELPED.replace("WORK", work)) == (2, hits)


def test_old_versions_go_and_the_other_laboratory_keeps_its_kernels(toy, tmp_path):
    old, other = (tmp_path / "缓存 cache" / "kernels" / name for name in ("toy-1", "tsp-1"))
    for folder in (old, other):
        folder.mkdir(parents=True)
        os.utime(folder, (0, 0))
    toy(1)
    assert (old.exists(), other.exists()) == (False, True)


def test_kernels_run_without_a_writable_cache(toy, tmp_path):
    (tmp_path / "缓存 cache").write_text("a file where the folder should be")
    assert toy(1) == (2, 0)
