import csv
import signal
import threading
from pathlib import Path

import numpy as np
import pytest

import antomata
from antomata.models.experiments.run.threads import Threads

SWEEP = {
    "kind": "automata",
    "runs": 6,
    "steps": 300,
    "learners": ({"method": "fila", "label": "=<b>$a$"}, {"method": "thompson"}),
    "sweep": [{"key": "learners.1.shrink_rate", "values": np.array([0.005, 0.02])}],
}


@pytest.fixture(scope="module")
def results():
    return antomata.run(SWEEP)


@pytest.mark.parametrize("name", ["runs", "summary", "steps"])
def test_the_columns_are_those_of_the_saved_files(results, tmp_path, name):
    results.save(tmp_path)
    rows = list(csv.DictReader((tmp_path / f"{name}.csv").read_text("utf-8-sig").splitlines()))
    columns = getattr(results, name)
    assert list(columns) == list(rows[0])
    assert columns["learners.1.shrink_rate"].dtype == float
    for key, values in columns.items():
        cells = [row[key].lstrip("'") for row in rows]
        is_text = values.dtype.kind == "U"
        np.testing.assert_equal(values, cells if is_text else [float(c or "nan") for c in cells])


def test_a_saved_folder_gives_the_same_numbers_again(results, tmp_path, capsys):
    results.save(tmp_path)
    np.testing.assert_equal(antomata.run(tmp_path, threads=1).runs, results.runs)
    assert "These numbers repeat" in capsys.readouterr().err


def test_a_notebook_gets_tables_and_a_figure_in_which_names_stay_text(results):
    html = results._repr_html_()
    assert html.count("<table>") == 2 and "data:image/png" in html
    assert "=&lt;b&gt;$a$" in html and "<b>" not in html
    means = results.summary["mean"][results.summary["measure"] == "regret"]
    lines = results.plot("regret").axes[0].lines
    assert np.transpose([line.get_ydata() for line in lines]).ravel() == pytest.approx(means)


def test_a_dict_names_files_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("square.csv").write_text("x,y\n0,0\n2,2\n0,2\n2,0")
    solvers = [{"method": "christofides"}]
    found = antomata.run(
        {"kind": "transfer", "target": {"map": Path("square.csv")}, "solvers": solvers}
    )
    assert found.runs["length"].tolist() == [8]
    assert found.sources == {}


def test_a_replaced_map_can_be_told_its_columns(tmp_path):
    (file := tmp_path / "north.csv").write_text("A,60.5,10.25\nB,61.5,10.25\nC,61.0,10.25\n")
    experiment = {"kind": "transfer", "solvers": [{"method": "nearest-neighbour"}]}
    with pytest.raises(antomata.InputError, match="--columns name,latitude,longitude"):
        antomata.run(experiment, map=file)
    found = antomata.run(experiment, map=file, columns="name,latitude,longitude")
    assert found.runs["length"] == pytest.approx([222.39], abs=0.01)


@pytest.mark.parametrize(
    ("experiment", "keywords", "told"),
    [
        ("fila-papr", {}, 'Did you mean "fila-paper"'),
        ({"kind": "automata", "stepz": 1}, {}, 'stepz: Unknown key. Did you mean "steps"'),
        ({}, {}, "kind: Is missing"),
        ("fila-paper", {"seed": -1}, "seed: Must be at least 0"),
        ("fila-paper", {"threads": 0}, "threads: Must be at least 1"),
        ("fila-paper", {"map": "bundled:us80"}, "has no map"),
    ],
)
def test_bad_input_names_its_cause(experiment, keywords, told):
    with pytest.raises(antomata.InputError, match=told):
        antomata.run(experiment, **keywords)


def test_ctrl_c_raises_with_the_runs_so_far_and_leaves_no_thread(monkeypatch, tmp_path):
    under_way = Threads.under_way

    def press_once_begun(workers):
        doing, begun = under_way(workers)
        if begun:
            signal.raise_signal(signal.SIGINT)
        return doing, begun

    monkeypatch.setattr(Threads, "under_way", press_once_begun)
    handler, threads = signal.getsignal(signal.SIGINT), threading.active_count()
    with pytest.raises(KeyboardInterrupt) as stop:
        antomata.run({"kind": "automata", "steps": 10**10}, threads=1)
    assert not stop.value.result.complete
    assert 0 < stop.value.result.runs["regret"][0] < 1
    assert (signal.getsignal(signal.SIGINT), threading.active_count()) == (handler, threads)
    with pytest.raises(antomata.InputError, match="cut short"):
        stop.value.result.save(tmp_path)


def test_it_runs_on_another_thread_too(results):
    found = []
    thread = threading.Thread(target=lambda: found.append(antomata.run(SWEEP)))
    thread.start()
    thread.join()
    np.testing.assert_equal(found[0].runs, results.runs)
