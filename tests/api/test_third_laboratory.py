"""A laboratory that the product has never heard of: archers who aim better with practice."""

import csv
from dataclasses import dataclass

import numpy as np
import pytest

import antomata
from antomata.models.core import registry
from antomata.models.core.experiment import Experiment
from antomata.models.core.laboratory import Laboratory
from antomata.models.core.results import Measure, Outcome, Results
from antomata.models.core.settings import Method, setting
from antomata.models.core.simulation import Simulation
from antomata.models.experiments.plan.drafting import as_question
from antomata.models.jit.rng import make_generator


@dataclass(frozen=True, kw_only=True)
class Steady(Method):
    name, title, summary = "steady", "Steady", "Scatters its arrows evenly."
    scatter: float = setting(1.0, "Scatter", "How far an arrow may stray.", above=0)


@dataclass(frozen=True, kw_only=True)
class Shaky(Steady):
    name, title = "shaky", "Shaky"
    scatter: float = setting(3.0, "Scatter", "How far an arrow may stray.", above=0)


@dataclass(frozen=True, kw_only=True)
class Archery(Experiment):
    kind, methods_key, length_key = "archery", "archers", "arrows"
    measures = (Measure("miss", "Miss", "The mean distance from the centre.", True),)
    arrows: int = setting(400, "Arrows", "How many each run shoots.", minimum=1)
    archers: tuple[Steady, ...] = (Steady(), Shaky())


class ArcherySimulation(Simulation):
    """Every arrow is drawn at the start, so there is no state to advance."""

    _advance = _reconfigure = snapshot = lambda *_: None

    def results(self):
        setup, steps = self.settings, np.arange(1, self.step + 1)
        draws = [make_generator(setup.seed, "arrows", run) for run in setup.run_numbers]
        means = np.array([rng.random(self.step).cumsum() / steps for rng in draws])
        outcomes = []
        for archer, label in zip(setup.archers, setup.labels, strict=True):
            miss = archer.scatter * means
            outcomes.append(
                Outcome(archer.name, label, {"miss": miss[:, -1]}, steps, {"miss": miss})
            )
        return Results(tuple(outcomes))


@pytest.fixture(autouse=True)
def archery(monkeypatch):
    monkeypatch.setattr(registry, "_laboratories", dict(registry._laboratories))
    registry.register(Laboratory(Archery, ArcherySimulation, [Steady, Shaky]))


def test_it_runs_a_sweep_and_writes_a_report(tmp_path):
    (file := tmp_path / "archery.toml").write_text("""
        kind = "archery"
        runs = 12
        archers = [{method = "steady"}, {method = "shaky"}]
        sweep = [{key = "archers.1.scatter", values = [1, 2, 4]}]""")
    results = antomata.run(file, out=tmp_path / "out")
    assert results.summary["mean"] == pytest.approx([0.5, 1.5, 1, 1.5, 2, 1.5], rel=0.05)
    rows = csv.DictReader((tmp_path / "out" / "summary.csv").read_text().splitlines())
    assert [row["verdict"] for row in rows if row["method"] == "shaky"] == [
        "worse",
        "worse",
        "better",
    ]
    report = (tmp_path / "out" / "report.html").read_text("utf-8")
    assert "The effect of Scatter" in report and report.count("<svg") == 3
    np.testing.assert_equal(antomata.run(tmp_path / "out").runs, results.runs)


def test_the_window_could_propose_a_sweep_for_it():
    (axis,) = as_question(Archery(), None).sweep
    assert (axis.key, axis.values) == ("archers.*.scatter", (0.25, 0.5, 1, 2, 4))
