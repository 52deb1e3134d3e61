"""A user's method, from a script and from a file."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import antomata
from antomata.models.core.own.code import LOADED
from antomata.models.core.own.loading import methods_folder, read_methods, write_example
from antomata.models.core.registry import add_methods, start
from antomata.models.experiments.store.files import experiment_from
from antomata.models.experiments.store.folder import read_folder
from tests.methods import GREEDY, TWO_OPT, learner, solver, telltale, written

RACE = {"kind": "automata", "runs": 3, "steps": 400, "environment": {"formula": "0.5 + x / 20"}}
TOURS = {
    "kind": "transfer",
    "iterations": 60,
    "target": {"generator": "circle", "count": 20},
    "solvers": [{"method": "acs"}],
}


def loaded(path, table):
    add_methods(codes := read_methods(path))
    key = "learners" if table["kind"] == "automata" else "solvers"
    return experiment_from(table | {key: [{"method": codes[0].name}]})


def test_a_script_s_class_gets_the_rewards_of_its_own_actions():
    seen = []

    class Counter(antomata.Learner):
        name = "counter"
        place: float = antomata.setting(2.0)

        def start(self, low, high, rng):
            seen.append((low, high))

        def choose(self):
            return self.place

        def update(self, action, reward):
            seen.append((action, reward))

    table = RACE | {"runs": 1, "learners": [{"method": "counter", "place": 99}]}
    runs = antomata.run(table).runs
    assert seen[-401] == (-7, 7) and {action for action, _ in seen[-400:]} == {7}
    assert runs["success_rate"] == pytest.approx(np.mean([reward for _, reward in seen[-400:]]))
    swept = antomata.run(table | {"sweep": [{"key": "learners.1.place", "values": [-3, 2]}]})
    assert swept.runs["regret"] == pytest.approx([0.5, 0.25])
    assert (
        antomata.run(RACE, method=Counter).runs["method"].tolist() == ["fila"] * 3 + ["counter"] * 3
    )


def test_the_manual_s_methods_are_short_and_give_the_same_numbers_in_any_process(tmp_path):
    for source, table, key in ((GREEDY, RACE, "regret"), (TWO_OPT, TOURS, "length")):
        assert len([line for line in source.splitlines() if line]) < 20
        apart = antomata.run(table, method=written(tmp_path, source), threads=2).runs
        exec(source, names := {"__name__": "script"})
        here = antomata.run(table, method=list(names.values())[-1], threads=1).runs
        assert apart[key].tolist() == here[key].tolist()
    assert here["length"][1] == pytest.approx(here["length"][0]) == 20 * 1000 * np.sin(np.pi / 20)


@pytest.mark.parametrize(
    "more", ["", "    def start(self, low, high, rng): self.uncopyable = (x for x in ())"]
)
def test_going_back_repeats_the_run_even_after_its_process_has_died(tmp_path, more):
    simulation = start(loaded(written(tmp_path, learner("return self.steps % 7", more)), RACE))
    simulation.advance(100)
    checkpoint = simulation.save()
    simulation.advance(300)
    first = simulation.results().outcomes[0].values
    for is_killed in (False, True):
        if is_killed:
            simulation._hosts[0].end()
        simulation.restore(checkpoint)
        simulation.advance(300)
        np.testing.assert_equal(simulation.results().outcomes[0].values, first)


def test_the_hooks_are_drawn_and_a_live_setting_reaches_the_instance(tmp_path):
    more = (
        "    place = antomata.setting(1.0, live=True)\n    def belief(self): return [1, 4]\n"
        "    def explain(self): return f'At {self.place} {{x}}'\n"
    )
    experiment = loaded(written(tmp_path, learner("return self.place", more)), RACE)
    simulation = start(experiment.edited(5, {"learners.1.place": 3}))
    simulation.advance(6)
    (view,) = simulation.snapshot().learners
    assert view.trace.actions.tolist() == [1] * 5 + [3]
    assert (view.picture.x.tolist(), view.picture.height.tolist()) == ([-3.5, 3.5], [0.25, 1])
    assert str(view.last.explanation.rule) == "At 3.0 {x}"
    source = solver("yield [*range(self.n), 0]", "    def pheromone(self): return 1 / (self.d + 1)")
    simulation = start(loaded(written(tmp_path, source), TOURS))
    simulation.advance(1)
    first, second = simulation.snapshot(), simulation.snapshot()
    assert len(first.methods[0].activity.pheromone.ends) >= 20 and first.target is second.target


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (learner("return 1 +"), "line 7: SyntaxError"),
        (learner("return 1 / (300 - self.steps)"), "line 7: ZeroDivisionError"),
        (learner("return float('nan')"), "finite number, not nan"),
        (learner("return None"), "finite number, not None"),
        (learner("raise SystemExit(3)"), "line 7: SystemExit"),
        (learner("return float(input())"), "line 7: EOFError"),
        (learner("os._exit(9)"), "crashed its process, with status 9"),
        (learner().replace('"mine"', '"fila"'), "a method that ships"),
        (learner().replace("def choose", "def chose"), "lacks the function choose"),
        (learner().replace("name =", "nom ="), "needs a name"),
        (learner(more="    label = antomata.setting(1)"), 'cannot be called "label"'),
        (learner(more="    rate = antomata.setting(5, maximum=1)"), "rate: Must be at most 1"),
        ("print('hello')", "no class that derives"),
        (solver("return [[0, 1]]"), "for transfer experiments"),
    ],
)
def test_a_fault_of_a_learner_is_bad_input(tmp_path, source, message):
    with pytest.raises(antomata.InputError, match=message) as raised:
        antomata.run(RACE, method=written(tmp_path, source))
    assert "mine.py" in str(raised.value) or "crashed" in message


@pytest.mark.parametrize(
    "tours",
    ["None", "[]", "[[0] * self.n]", "[range(1, self.n + 1)]", "[range(self.n), [1]]", "'abc'"],
)
def test_what_is_not_a_tour_is_refused(tmp_path, tours):
    with pytest.raises(antomata.InputError, match=r"mine\.py: iterate must return tours"):
        antomata.run(TOURS, method=written(tmp_path, solver(f"return {tours}")))


def test_results_keep_the_source_and_never_mix_versions(tmp_path):
    path, out = written(tmp_path, GREEDY), tmp_path / "out"
    first = antomata.run(RACE, method=path, out=out)
    assert (out / "methods" / "my-learner.py").read_text() == GREEDY
    assert first.as_dict()["results"][1]["code"] in (out / "experiment.toml").read_text()
    written(tmp_path, GREEDY.replace("20", "10"))
    with pytest.raises(antomata.InputError, match="another version of the method"):
        antomata.run(RACE, method=path, out=out)
    assert "another version" in str(read_folder(out).caveat())
    again = antomata.run(out, method=out / "methods" / "my-learner.py")
    assert again.runs["regret"].tolist() == first.runs["regret"].tolist()


def test_naming_a_method_runs_no_code(tmp_path):
    sign, out = tmp_path / "ran", tmp_path / "out"
    antomata.run(RACE, method=written(tmp_path, telltale(sign)), out=out)
    sign.unlink()
    for name in ("numpy.py", "random.py"):
        written(out, telltale(sign), name)
    LOADED.clear()
    assert read_folder(out).complete

    def command(*words):
        program = [sys.executable, "-P", Path(__file__).parents[2] / "main.py", "run", ".", *words]
        return subprocess.run(program, cwd=out, capture_output=True, text=True)

    refused = command()
    assert refused.returncode == 2 and '"mine"' in refused.stderr and "--method" in refused.stderr
    assert command("--out", ".").returncode == 0
    assert command("--method", written(tmp_path, learner("return 2"))).returncode == 0
    assert not sign.exists()


def test_the_methods_folder_is_loaded_and_a_faulty_file_there_stops_nothing(capsys):
    write_example("automata"), write_example("automata"), write_example("transfer")
    written(methods_folder(), "def", "broken.py")
    results = antomata.run(RACE | {"learners": [{"method": "my-learner-2", "stride": 0.1}]})
    assert results.complete and "broken.py: line 1" in capsys.readouterr().err
    assert antomata.run(TOURS | {"solvers": [{"method": "my-solver"}]}).complete
