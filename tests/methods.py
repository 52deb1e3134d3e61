"""Users' methods for tests: those of the manual, and faulty ones."""

import re
from pathlib import Path

_PAGE = (Path(__file__).parents[1] / "docs" / "own-method.md").read_text("utf-8")
GREEDY, TWO_OPT = re.findall(r"```python\n(.*?)```", _PAGE, re.DOTALL)


def learner(choose="return 1.0", more=""):
    """The body of `choose` is on line 7."""
    return (
        'import os, antomata\nclass Mine(antomata.Learner):\n    name = "mine"\n    steps = 0\n'
        f"    def update(self, action, reward): self.steps += 1\n"
        f"    def choose(self):\n        {choose}\n{more}"
    )


def solver(iterate, more=""):
    return (
        'import antomata\nclass Mine(antomata.Solver):\n    name = "mine"\n'
        "    def start(self, distances, rng):\n"
        "        self.d, self.n, self.rng = distances, len(distances), rng\n"
        f"    def iterate(self):\n        {iterate}\n{more}"
    )


def telltale(path):
    """A learner whose file leaves `path` behind when it is run."""
    return learner() + f"open({str(path)!r}, 'w').close()\n"


def written(folder, source, name="mine.py"):
    (folder / name).write_text(source, "utf-8")
    return folder / name
