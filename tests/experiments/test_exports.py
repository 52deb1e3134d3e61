import csv
import re
import shutil
import subprocess
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pytest

from antomata.models.core import registry
from antomata.models.core.registry import KINDS, laboratory_for
from antomata.models.core.settings import parameters
from antomata.models.core.settings.keys import leaves
from antomata.models.core.work import silent
from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.report import EXPORTS
from antomata.models.experiments.report.latex import escape, latex_table
from antomata.models.experiments.report.tidy import as_csv, trace
from antomata.models.experiments.store.files import parse_experiment

NAMES = ["=1+1", "<b>Mill</b>", r"\input{x} 50% #1 & $a_b^c$ ~", "[1em] {{ 7 }} {0}", "@SUM(A1)"]
HOSTILE = f"""
kind = "transfer"
title = "</title><script>alert(1)</script>"
description = "<img src=x>"
runs = 5
iterations = 2
target = {{name = "<b>Mill</b>", map = "round.csv"}}
transfer = {{sampling_iterations = 1}}
sources = [{{name = "=1+1", overlap = 0.5}}]
solvers = [{", ".join(f"{{method = 'ntaq', label = '{name}'}}" for name in NAMES[:4])}]
sweep = [{{key = "sources.1.name", values = [{", ".join(f"'{name}'" for name in NAMES)}]}}]
"""


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, text):
        self.texts.append(text)


@pytest.fixture
def hostile(run, write, tmp_path):
    cities = "".join(f'"{name}",{at},{at * at}\n' for at, name in enumerate(NAMES))
    write(f"name,x,y\n{cities}", "round.csv")
    assert run(write(HOSTILE), "--per-step", "--out", tmp_path / "out").status == 0
    return tmp_path / "out"


def test_names_stay_text_in_the_report(hostile):
    page = Page((hostile / "report.html").read_text("utf-8"))
    assert not {"script", "img", "link", "a"} & set(page.tags)
    assert page.tags.count("b") == page.tags.count("figcaption") - 2  # The maps' have no bold.
    assert {*NAMES, "</title><script>alert(1)</script>", "<img src=x>"} <= set(page.texts)
    assert page.tags.count("use") > len(NAMES)


def test_the_report_loads_nothing_and_names_no_folder(hostile, tmp_path):
    text = (hostile / "report.html").read_text("utf-8")
    assert "src" not in Page(text).attributes
    assert not re.search(r'(url\(|href=")[^#]|@import|https?:', text)
    assert tmp_path.name not in text


def test_names_stay_text_in_every_csv(hostile):
    tables = list(hostile.glob("*.csv"))
    assert len(tables) == 5
    for table in tables:
        cells = {cell for row in csv.reader(table.read_text("utf-8").splitlines()) for cell in row}
        assert {"'=1+1", "'@SUM(A1)", "<b>Mill</b>"} <= cells
        assert not [cell for cell in cells if cell.startswith(("=", "@", "+"))]


def test_names_stay_text_in_latex(hostile):
    text = (hostile / "table.tex").read_text("utf-8")
    assert r"\textless{}b\textgreater{}Mill\textless{}/b\textgreater{}" in text
    assert r"\textbackslash{}input\{x\} 50\% \#1 \& \$a\_b\textasciicircum{}c\$" in text
    assert r"\input" not in text


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(hostile, made_up):
    long = f'kind = "automata"\nsweep = [{{key = "seed", values = {list(range(50))}}}]'
    summary = summarize(made_up(parse_experiment(long), lambda _, at: at + np.arange(9)))
    (hostile / "long.tex").write_text(latex_table(summary), "utf-8")
    (hostile / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,longtable,graphicx}"
        r"\begin{document}\input{table}\input{long}\end{document}"
    )
    words = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper"]
    compiled = subprocess.run(words, cwd=hostile, capture_output=True, text=True)
    assert compiled.returncode == 0, compiled.stdout


@pytest.mark.parametrize("kind", KINDS)
def test_latex_can_write_every_symbol(kind):
    experiment = laboratory_for(kind).experiment_type()
    described = [parameter for _, parameter, _ in leaves(experiment)]
    for method in laboratory_for(experiment.kind).methods.values():
        described += parameters(method).values()
        assert escape(method.title).isascii()
    for parameter in described:
        assert escape(f"{parameter.label} {parameter.symbol}").isascii()


def test_latex_sets_methods_side_by_side_with_a_tally(made_up):
    experiment = parse_experiment("""
        kind = "automata"
        runs = 5
        learners = [{method = "fila"}, {method = "cala-bm"}]
        sweep = [{key = "steps", values = [10, 20]}]""")
    noise = np.array([-2, -1, 0, 1, 2]) / 100
    summary = summarize(
        made_up(experiment, lambda method, at: 0.5 + method * (at - 15) / 50 + noise)
    )
    lines = re.sub(r"\\makebox\[1.2em]\[r]", "", latex_table(summary)).splitlines()
    assert r"10 & $\mathbf{0.500} \pm 0.020${} & $0.400 \pm 0.020${$-$} \\" in lines
    assert r"20 & $0.500 \pm 0.020${} & $\mathbf{0.600} \pm 0.020${$+$} \\" in lines
    assert r"${+}/{-}/{\approx}$ &  & 1/1/0{} \\" in lines


@pytest.mark.parametrize("numbers", [[0.5], [0, 0, 0], [1e15, 1e15 + 1], [-1e-12, 1e-12], [np.nan]])
@pytest.mark.parametrize("axes", [0, 1, 2])
@pytest.mark.filterwarnings("error")
def test_every_export_copes_with_degenerate_numbers(made_up, numbers, axes):
    experiment = parse_experiment(f"""
        kind = "automata"
        runs = {len(numbers)}
        learners = [{{method = "fila"}}, {{method = "cala-bm"}}]
        sweep = [
            {{key = "seed", values = [1]}},
            {{key = "environment.bounded", values = [true, false]}},
        ]
    """)
    experiment = replace(experiment, sweep=experiment.sweep[:axes])
    summary = summarize(made_up(experiment, lambda *_: numbers))
    for name, export in EXPORTS.items():
        assert not re.search(r"\b(nan|inf)\b", export(summary)), name


@pytest.mark.parametrize(("size", "tick"), [(1e8, "140000000"), (1e-7, "0.00000014")])
def test_a_figure_cuts_no_number_short(made_up, size, tick):
    experiment = parse_experiment("""
        kind = "automata"
        runs = 2
        sweep = [
            {key = "steps", values = [1, 2]},
            {key = "learners.1.resolution", values = [0.0001234, 0.0001235]},
        ]""")
    summary = summarize(made_up(experiment, lambda _, steps, __: [size * steps] * 2))
    report = EXPORTS["report.html"](summary)
    assert {tick, "0.0001234", "0.0001235"} <= set(Page(report).texts)


def test_the_actions_of_a_run_add_up_to_its_success_rate():
    run = parse_experiment('kind = "automata"\nsteps = 700\nfirst_run = 9')
    rows = list(csv.DictReader(as_csv(trace(run, silent)).splitlines()))
    simulation = registry.start(replace(run, first_run=1, runs=10))
    simulation.advance(700)
    rate = simulation.results().outcomes[0].values["success_rate"][8]
    assert [int(row["step"]) for row in rows] == list(range(1, 701))
    assert np.mean([float(row["reward"]) for row in rows]) == rate
