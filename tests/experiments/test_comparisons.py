"""Methods across problems: the statistics, budgets, optima, tuning and results from elsewhere."""

import re
import shutil
import subprocess

import numpy as np
import pytest
import scipy.stats

import antomata
from antomata.models.experiments.analysis.standings import Standings
from antomata.models.experiments.analysis.statistics import friedman, signed_rank
from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.report.latex import latex_table
from antomata.models.experiments.store.files import experiment_from
from antomata.models.tsp.io.files import read_map, read_tour
from antomata.models.tsp.io.optima import TSPLIB

# Table 6 of Demšar (2006), in thousandths. He ranks the last two of row 13 by unprinted digits.
AUC = np.array(
    [
        [763, 599, 954, 628, 882, 936, 661, 583, 775, 1000, 940, 619, 972, 957],
        [768, 591, 971, 661, 888, 931, 668, 583, 838, 1000, 962, 666, 981, 978],
        [771, 590, 968, 654, 886, 916, 609, 563, 866, 1000, 965, 614, 975.1, 946],
        [798, 569, 967, 657, 898, 931, 685, 625, 875, 1000, 962, 669, 975, 970],
    ]
).T
SQUARE = "NAME: sq\nTYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
SQUARE += "1 0 0\n2 30 0\n3 30 40\n4 0 40\nEOF\n"


def solvers(*names, **keys):
    problems = [{"name": "u", "generator": "uniform", "count": 25, "draws": 3}]
    methods = [{"method": name} for name in names]
    return {"kind": "transfer", "runs": 2, "problems": problems, "solvers": methods} | keys


@pytest.fixture
def standings(made_up):
    """The standings of methods whose regrets are the columns of a table."""

    def call(table):
        learners = [{"method": "fila", "label": f"Method {at}"} for at in range(table.shape[1])]
        sweep = [{"key": "seed", "values": list(range(len(table)))}]
        keys = {"kind": "automata", "runs": 2, "learners": learners, "sweep": sweep}
        experiment = experiment_from(keys)
        results = made_up(experiment, lambda at, seed: table[seed, at] + np.array([-1e-3, 1e-3]))
        return Standings(summarize(results), experiment.measures[0])

    return call


def test_the_worked_example_of_demsar(standings):
    found = standings(1001 - AUC)
    assert list(found.ranks.values()) == pytest.approx([3.143, 2.000, 2.893, 1.964], abs=5e-4)
    assert found.critical_difference == pytest.approx(1.25, abs=5e-3)
    ranks = scipy.stats.rankdata(-AUC, axis=1)
    ties = np.square(ranks - 2.5).sum() / (5 * len(ranks))  # He makes no correction for them.
    assert friedman(ranks)[0] * ties == pytest.approx(9.28, abs=0.01)
    assert (found.duels[1].record, found.duels[1].verdict) == ("10/2/2", "better")


@pytest.mark.parametrize("seed", range(5))
def test_the_statistics_are_scipy_s(standings, seed):
    table = np.random.default_rng(seed).integers(1, 9, (9, 4)).astype(float)
    found = standings(table)
    assert found.friedman_p == pytest.approx(scipy.stats.friedmanchisquare(*table.T).pvalue)
    gains = (table[:, :1] - table[:, 1:]).T
    least = min(scipy.stats.wilcoxon(each, zero_method="zsplit").pvalue for each in gains)
    assert min(each.p for each in found.duels.values()) == pytest.approx(min(3 * least, 1))


def test_twenty_wins_of_twenty_are_significant_whatever_the_problems_sizes(standings):
    sizes = np.geomspace(1, 1e6, 20)
    duel = standings(np.column_stack([sizes, 0.99 * sizes])).duels[1]
    assert (duel.record, duel.verdict) == ("20/0/0", "better")
    assert duel.p == signed_rank(sizes) == pytest.approx(2 / 2**20)


def test_every_method_keeps_to_the_budget_of_evaluations():
    names = "ntaq", "acs", "mmas", "two-opt", "annealing", "genetic", "focused-aq"
    results = antomata.run(solvers(*names, evaluations=300))
    assert set(results.runs["evaluations"]) == {300}
    assert results.runs["seconds"].min() > 0
    printed = results.as_dict()
    assert [each["problem"] for each in printed["results"][::7]] == ["u #1", "u #2", "u #3"]
    assert sum(printed["comparison"]["ranks"].values()) == pytest.approx(28)
    for problem in set(results.runs["problem"]):
        lengths, gaps = (
            results.runs[key][results.runs["problem"] == problem] for key in ("length", "gap")
        )
        assert gaps == pytest.approx(lengths / lengths.min() - 1, abs=1e-9)


def test_a_budget_of_seconds_is_spent():
    runs = antomata.run(solvers("acs", "annealing", seconds=0.02)).runs
    assert runs["seconds"].min() >= 0.02
    assert runs["evaluations"].min() >= 10


@pytest.mark.parametrize(
    ("name", "text", "keys", "optimum"),
    [
        ("other.txt", "", {}, 140),
        ("other.txt", "", {"optimum": 100}, 100),
        ("optima.txt", "other : 5\nSQ : 112\n", {}, 112),
        ("optima.csv", "name;optimum\r\nsq.tsp;112,0\r\n", {}, 112),
        ("optima.txt", "sq 500", {}, 140),
        ("sq.opt.tour", "TYPE: TOUR\nTOUR_SECTION\n1\n2\n3\n4\n-1\n", {}, 140),
    ],
)
def test_the_optimum_is_typed_or_listed_or_else_the_best_found(write, name, text, keys, optimum):
    write(text, name)
    problems = [{"map": str(write(SQUARE, "sq.tsp"))} | keys]
    runs = antomata.run(solvers("two-opt", problems=problems, iterations=3)).runs
    assert runs["gap"] == pytest.approx([140 / optimum - 1] * 2)


def test_tsplib_s_optima_are_the_lengths_of_its_optimal_tours(shared_maps):
    tours = list((shared_maps / "tsplib").glob("*.opt.tour"))
    assert tours
    for tour in tours:
        name = tour.name.partition(".")[0]
        city_map = read_map(tour.with_name(f"{name}.tsp"))
        assert city_map.length(read_tour(tour, city_map)) == TSPLIB[name.lower()], name


def test_cumulative_regret_is_the_sum_over_the_steps():
    problems = [{"preset": "edge"}, {"arms": [0.2, 0.7]}]
    runs = antomata.run({"kind": "automata", "steps": 500, "runs": 3, "problems": problems}).runs
    assert runs["cumulative_regret"] == pytest.approx(500 * runs["regret"])


def test_tuning_mends_a_bad_setting_and_reports_fresh_runs(tmp_path):
    learners = [{"method": "ucb1", "bonus": 20.0}]
    keys = {"kind": "automata", "runs": 6, "steps": 2000, "learners": learners}
    tuned = antomata.run(keys | {"tuning": 12}, out=tmp_path / "out")
    assert tuned.runs["regret"].mean() < 0.7 * antomata.run(keys).runs["regret"].mean()
    assert list(antomata.run(tmp_path / "out").runs["regret"]) == list(tuned.runs["regret"])


@pytest.mark.parametrize(
    "text",
    [
        "problem,method,length\nu #1,LKH,1.5\nu #2,LKH,1\nu #3,LKH,1\nother,LKH,7\n",
        "Our runs\n\nInstance;Run;Algorithm;LENGTH\nU #1;1;LKH;1,5\nU #2;1;LKH;1\nU #3;1;LKH;1\n",
    ],
)
def test_someone_else_s_results_are_ranked_too(write, text, tmp_path):
    file = write(text, "theirs.csv")
    results = antomata.run(solvers("acs", iterations=2, imported=str(file)), out=tmp_path / "out")
    assert results.as_dict()["comparison"]["ranks"] == {"acs": 2, "LKH": 1}
    file.unlink()
    assert antomata.run(tmp_path / "out").as_dict()["comparison"]["ranks"]["LKH"] == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("problem,method,score\nu #1,a,1", "one column each"),
        ("problem,method,length\nu #1,a,soon", "Line 2"),
        ("problem,method,length\nv,a,1", "No row names"),
    ],
)
def test_unusable_results_are_refused_with_the_cause(write, text, cause):
    with pytest.raises(antomata.InputError, match=cause):
        antomata.run(solvers("acs", iterations=2, imported=str(write(text, "theirs.csv"))))


def test_every_view_is_drawn_at_the_width_asked_for():
    keys = solvers("ntaq", "mskt-aq", iterations=3, sources=[{"overlap": 0.7}])
    results = antomata.run(keys)
    assert results.runs["transfer_rate"][results.runs["method"] == "ntaq"].mean() == pytest.approx(
        0
    )
    for view in ("ranks", "grid", "target", "similarity", "overlap", "boxes"):
        figure = results.plot(view=view, width=85, font_size=7, title=False, log_y=True)
        assert (figure.get_figwidth() * 25.4, figure.get_suptitle()) == (pytest.approx(85), "")
    with pytest.raises(antomata.InputError):  # Lengths of different maps share no axis.
        results.plot("length", "boxes 0")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="LaTeX is not installed")
@pytest.mark.parametrize("columns", ["onecolumn", "twocolumn"])
def test_the_latex_fits_its_page(standings, tmp_path, columns):
    rng = np.random.default_rng(1)
    tables = [standings(rng.uniform(1e4, 1e6, (8, count))).summary for count in range(2, 11)]
    body = "\\clearpage".join(map(latex_table, tables))
    start = rf"\documentclass[{columns}]{{article}}\usepackage{{booktabs,graphicx}}"
    (tmp_path / "a.tex").write_text(rf"{start}\begin{{document}}{body}\end{{document}}")
    command = ["pdflatex", "-interaction=nonstopmode", "a.tex"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert not re.search("Overfull|too large", log)
