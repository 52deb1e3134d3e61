import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from antomata import cli
from antomata.models.core.results import Outcome, Results
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.store.results import BatchResults, Block

MAIN = Path(__file__).parents[2] / "main.py"

AUTOMATA = """
kind = "automata"
seed = 7
runs = 21
steps = 1500

[environment]
file = "data/curve.csv"

[[learners]]
method = "fila"

[[learners]]
method = "cala-bm"

[[sweep]]
key = "learners.1.shrink_rate"
values = [0.003, 0.01, 0.03]
"""

TRANSFER = """
kind = "transfer"
seed = 7
runs = 5
iterations = 6

[target]
map = "data/today/round.csv"

[transfer]
sampling_iterations = 2

[[sources]]
map = "data/monday/round.csv"

[[sources]]
overlap = 0.5

[[solvers]]
method = "ntaq"

[[solvers]]
method = "sskt-aq"

[[solvers]]
method = "mskt-aq"

[[sweep]]
key = "sources.2.overlap"
values = [0.3, 0.9]
"""


PROBLEMS = """
kind = "transfer"
runs = 3
evaluations = 200
problems = [{map = "data/today/round.csv"}, {generator = "uniform", count = 20, draws = 3}]
solvers = [{method = "acs"}, {method = "annealing"}]
"""


class Printed(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def numbers(self):
        """The JSON, without the one entry that may differ."""
        assert self.status == 0, self.err
        return {key: value for key, value in json.loads(self.out).items() if key != "seconds"}


@pytest.fixture
def run(capsys):
    """`antomata run` in this process."""

    def call(*words):
        status = cli.execute(cli.parse(["run", *map(str, words)]))
        return Printed(status, *capsys.readouterr())

    return call


@pytest.fixture
def launch():
    """`antomata run` in a process of its own."""
    started = []

    def call(*words, **options):
        words = [sys.executable, MAIN, "run", *map(str, words)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(words, **pipes, **options))
        return started[-1]

    yield call
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def write(tmp_path):
    def call(text, name="experiment.toml"):
        path = tmp_path / "我的 work" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return call


@pytest.fixture
def files(write):
    """A sweep of each kind, by kind. Both read files, and two of the maps have one name."""
    write("x,value\n-2,0.2\n0,0.9\n3,0.4\n", "data/curve.csv")
    points = np.random.default_rng(0).integers(0, 1000, (30, 2)).tolist()
    for day, cities in (("today", points[:25]), ("monday", points[5:])):
        write("x,y\n" + "".join(f"{x},{y}\n" for x, y in cities), f"data/{day}/round.csv")
    texts = {"automata": AUTOMATA, "transfer": TRANSFER, "problems": PROBLEMS}
    return {kind: write(text, f"{kind[0]}.toml") for kind, text in texts.items()}


@pytest.fixture
def made_up():
    """Findings in which every measure has the values `numbers(method, swept values)`."""

    def call(experiment, numbers):
        plan = make_plan(experiment)
        blocks = []
        for position, point in enumerate(plan.points):
            outcomes = []
            for at, method in enumerate(experiment.methods):
                values = np.array(numbers(at, *point.values), float)
                keys = [measure.key for measure in experiment.measures]
                curves = dict.fromkeys(keys, np.column_stack([values / 2, values]))
                tables = dict.fromkeys(keys, values), np.array([1, 2]), curves
                outcomes.append(Outcome(method.name, experiment.labels[at], *tables))
            blocks.append(Block(position, np.arange(1, len(values) + 1), Results(tuple(outcomes))))
        return BatchResults(plan).including(blocks)

    return call
