"""Compiling every kernel ahead of time, so that the executable compiles nothing."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from numba.extending import is_jitted

from antomata import Learner, models
from antomata.models.automata.learners.band import Band
from antomata.models.core.registry import KINDS, warm_up, with_every_method
from antomata.models.experiments.plan.drafting import with_methods
from antomata.models.experiments.store.files import presets
from antomata.models.jit.cache import kernel_folder
from bundle.processor import LEVELS, environment


def compile_kernels(work: Path) -> list[tuple[str, str]]:
    """Compile for each processor level, and return the folders as PyInstaller's `datas`."""
    folders = {"ANTOMATA_CACHE": str(work), "ANTOMATA_DATA": str(work / "data")}
    compilers = [
        subprocess.Popen(
            [sys.executable, "-m", __name__],
            env={**os.environ, **folders, **environment(level)},
            cwd=Path(__file__).parents[1],
        )
        for level in LEVELS
    ]
    statuses = [compiler.wait() for compiler in compilers]
    if any(statuses):
        raise SystemExit("The kernels could not be compiled.")
    packages = {folder.name.partition("-")[0] for folder in (work / "kernels").iterdir()}
    return [
        (
            str(work / "kernels" / kernel_folder(each).name / "*.nb?"),
            f"antomata/resources/kernels/{each}",
        )
        for each in packages
    ]


def _use_every_kernel() -> None:
    class Still(Learner):
        """Once defined it is among the methods, so the loop for users' learners is compiled."""

        name = "still"

        def choose(self) -> float:
            return 0.0

        def update(self, action: float, reward: float) -> None: ...

    for kind in KINDS:
        everything = with_every_method(presets(kind)[f"{kind}-tour"])
        for experiment in (*presets(kind).values(), everything):
            warm_up(experiment)
    team = with_every_method(presets("automata")["automata-two-actions"])
    warm_up(with_methods(team, (*team.methods, Band(joint=False))))


def _unused_kernels() -> set[str]:
    modules = [
        import_module(each.name) for each in walk_packages(models.__path__, "antomata.models.")
    ]
    kernels = [value for module in modules for value in vars(module).values() if is_jitted(value)]
    return {f"{each.__module__}.{each.__name__}" for each in kernels if not each.signatures}


if __name__ == "__main__":
    _use_every_kernel()
    if unused := _unused_kernels():
        sys.exit(f"Nothing in {__file__} uses these kernels: {', '.join(sorted(unused))}")
