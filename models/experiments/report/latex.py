"""The results table for a paper."""

from collections import Counter
from math import ceil, isfinite
from unicodedata import normalize

import numpy as np

from antomata.models.core.results import Measure
from antomata.models.experiments.analysis.columns import like_mean, naming_columns, p_text
from antomata.models.experiments.analysis.shapes import shortened
from antomata.models.experiments.analysis.standings import Standings
from antomata.models.experiments.analysis.summary import Row, Summary
from antomata.models.experiments.plan.names import question_title, seed_title

_ROWS_ON_A_PAGE = 35
_METHODS_ABREAST = 4
_ABREAST_IN_A_COLUMN, _ABREAST_ON_A_PAGE = 2, 5
_MARKS = {"better": "+", "worse": "-", "unclear": r"\approx"}
_GREEK = {
    "α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "varepsilon", "ζ": "zeta",
    "η": "eta", "θ": "theta", "κ": "kappa", "λ": "lambda", "μ": "mu", "ν": "nu", "ξ": "xi",
    "π": "pi", "ρ": "rho", "σ": "sigma", "τ": "tau", "φ": "varphi", "χ": "chi", "ψ": "psi",
    "ω": "omega", "Δ": "Delta", "Σ": "Sigma", "Ψ": "Psi", "Ω": "Omega",
}  # fmt: skip
_ESCAPES = str.maketrans(
    {letter: f"\\{letter}" for letter in "&%$#_{}"}
    | {letter: f"$\\{name}$" for letter, name in _GREEK.items()}
    | {letter: f"$_{normalize('NFKC', letter)}$" for letter in "₀₁₂₃₄₅₆₇₈₉ₐₑₕᵢₖₗₘₙₒₚᵣₛₜᵤₓ"}
    # At the start of a row these would be read as options of the \\ before them.
    | {letter: f"{{{letter}}}" for letter in "[*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "−": "$-$",
    }
)


def escape(text: str) -> str:
    return " ".join(text.split()).translate(_ESCAPES)


def latex_table(summary: Summary) -> str:
    """Means with their 95% intervals and the tests' verdicts."""
    experiment = summary.experiment
    if experiment.is_comparison:
        text = "\n".join(
            _problems_by_methods(Standings(summary, each)) for each in experiment.measures[:2]
        )
    elif experiment.axes and 1 < len(experiment.methods) <= _METHODS_ABREAST:
        text = "\n".join(_methods_abreast(summary, each) for each in experiment.measures)
    else:
        text = _measures_abreast(summary)
    needs = "booktabs, longtable" if r"\begin{longtable}" in text else "booktabs"
    needs += ", graphicx" * (r"\resizebox" in text)
    notes = [rf"% Needs \usepackage{{{needs}}}"]
    if any(letter > "\u017f" for letter in text):
        notes.append("% Needs XeLaTeX or LuaLaTeX too, with a font that has the names' letters")
    if caveat := summary.results.caveat():
        notes.append(f"% {escape(str(caveat))}")
    return "\n".join([*notes, text])


def _problems_by_methods(standings: Standings) -> str:
    """Methods that do not fit abreast go on in blocks below, and long lists in further tables."""
    every, problems = range(len(standings.contenders)), range(len(standings.problems))
    if not every:
        return ""
    abreast = ceil(len(every) / ceil(len(every) / _ABREAST_ON_A_PAGE))
    blocks = [every[first : first + abreast] for first in every[::abreast]]
    per_table = max(_ROWS_ON_A_PAGE // len(blocks) - 4, 4)
    kind, tables = "table" if abreast <= _ABREAST_IN_A_COLUMN else "table*", []
    headings, rows = standings.table()
    for first in problems[::per_table]:
        lines: list[str] = []
        for block in blocks:
            lines += [r"\midrule" if lines else r"\toprule"]
            lines += [
                _line(
                    [
                        escape(headings[0]),
                        *(escape(shortened(headings[1 + at], 30)) for at in block),
                    ]
                ),
                r"\midrule",
            ]
            for problem in problems[first : first + per_table]:
                name = escape(shortened(standings.problems[problem], 30))
                lines.append(_line([name, *(_mean_cell(standings, problem, at) for at in block)]))
            if first + per_table >= len(problems):
                footer = ([row[0], *(row[1 + at] for at in block)] for row in rows[len(problems) :])
                lines += [
                    r"\midrule",
                    *(_line([escape(each).replace("–", "--") for each in row]) for row in footer),
                ]
        caption = "Continued." if first else _standings_caption(standings)
        start = [
            rf"\begin{{{kind}}}",
            r"\centering\footnotesize\setlength{\tabcolsep}{4pt}",
            rf"\caption{{{caption}}}\smallskip",
        ]
        start += [
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{l{'r' * abreast}}}",
        ]
        tables.append(
            "\n".join([*start, *lines, r"\bottomrule", r"\end{tabular}}", rf"\end{{{kind}}}", ""])
        )
    return "\\clearpage\n".join(tables)


def _mean_cell(standings: Standings, problem: int, contender: int) -> str:
    """All cells have the decimals that the table's typical value needs."""
    measure, outcome = standings.measure, standings.contenders[contender].outcomes.get(problem)
    if outcome is None or not isfinite(standings.means[problem, contender]):
        return "--"
    typical = measure.format(float(np.nanmedian(np.abs(standings.means))))
    decimals = len(typical.removesuffix("%").partition(".")[2])
    values = outcome.values[measure.key] * (100 if measure.is_share else 1)
    text = f"{round(values.mean(), decimals) + 0.0:,.{decimals}f}"
    text = rf"\mathbf{{{text}}}" if standings.is_best(problem, contender) else text
    if len(values) > 1:
        text += rf" \pm {values.std(ddof=1):,.{decimals}f}"
    return f"${text.replace(',', '{,}')}$"


def _standings_caption(standings: Standings) -> str:
    summary, measure = standings.summary, standings.measure
    unit = r" in \%" * measure.is_share
    sentences = [
        rf"{measure.title}{unit}: mean $\pm$ SD of {summary.experiment.runs} runs, best in bold."
    ]
    if standings.ranks:
        baseline = escape(str(standings.contenders[standings.baseline].key.label))
        p = p_text(standings.friedman_p)
        sentences.append(rf"Friedman's test: $p {p if p[0] == '<' else f'= {p}'}$.")
        sentences.append(
            f"Wins, ties, losses and $p$ (signed-rank test, Holm) are against {baseline}."
        )
    sentences.append(
        f"{seed_title(summary.experiment)}, {escape(str(summary.results.provenance.title))}."
    )
    return " ".join(sentences)


def _measures_abreast(summary: Summary) -> str:
    """A line for each row of the summary. The best mean of each column is bold."""
    experiment = summary.experiment
    measures, names, subject = experiment.measures, naming_columns(summary), "Means"
    if experiment.axes and len(experiment.methods) == 1:
        names, subject = names[1:], f"{escape(experiment.labels[0])}: means"
    best = {each: summary.best(each) for each in measures}
    body = [
        [escape(column.text(row)) for column in names]
        + [_cell(row, each, best[each]) for each in measures]
        for row in summary.rows.values()
    ]
    header = [each.title for each in names] + [each.title for each in measures]
    return _table(_caption(summary, subject), header, len(names), body, [])


def _methods_abreast(summary: Summary, measure: Measure) -> str:
    """A line for each point, with its best mean bold, and a tally of each method's verdicts."""
    labels, names = summary.experiment.labels, naming_columns(summary)[1:]
    points = [
        [summary.rows[method, point.place] for method in range(len(labels))]
        for point, _ in summary.results.by_point()
    ]
    body = [
        [escape(column.text(rows[0])) for column in names]
        + [_cell(row, measure, summary.best(measure, among=rows)) for row in rows]
        for rows in points
    ]
    tally = [r"${+}/{-}/{\approx}$", *[""] * (len(names) - 1)]
    for rows in zip(*points, strict=True):
        found = Counter(row.verdict(measure) or "" for row in rows)
        counts = "/".join(str(found[verdict]) for verdict in _MARKS)
        tally.append(counts + _mark("") if set(found) != {""} else "")
    caption = _caption(summary, f"{measure.title}: means", measure.is_judged)
    header = [*(column.title for column in names), *labels]
    footer = [r"\midrule", _line(tally)] if measure.is_judged else []
    return _table(caption, header, len(names), body, footer)


def _table(
    caption: str, header: list[str], names: int, body: list[list[str]], footer: list[str]
) -> str:
    columns = "l" * names + "r" * (len(header) - names)
    titles = [escape(title) + _mark("") * (at >= names) for at, title in enumerate(header)]
    rules = [r"\toprule", _line(titles), r"\midrule"]
    caption = rf"\caption{{{caption}}}"
    if len(body) > _ROWS_ON_A_PAGE:
        start = [r"{\small", rf"\begin{{longtable}}{{{columns}}}", caption + r" \\"]
        start += [*rules, r"\endfirsthead", *rules, r"\endhead"]
        end = [r"\end{longtable}", "}"]
    else:
        start = [r"\begin{table}", r"\centering\small", caption + r"\smallskip"]
        start += [rf"\begin{{tabular}}{{{columns}}}", *rules]
        end = [r"\end{tabular}", r"\end{table}"]
    return "\n".join([*start, *map(_line, body), *footer, r"\bottomrule", *end, ""])


def _line(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _mark(sign: str) -> str:
    """Put a verdict's sign in a box of one width, so that the numbers before it line up."""
    return rf"\makebox[1.2em][r]{{{sign and f'${sign}$'}}}"


def _cell(row: Row, measure: Measure, best: Row) -> str:
    estimate = row.estimates[measure.key]
    if not isfinite(estimate.mean):
        return "--"
    text = measure.format(estimate.mean)
    if measure.is_judged and text == measure.format(best.estimates[measure.key].mean):
        text = rf"\mathbf{{{text}}}"
    if isfinite(estimate.high):
        text += rf" \pm {like_mean(measure, estimate.mean, estimate.high - estimate.mean)}"
    sign = _MARKS.get(row.verdict(measure) or "", "")
    return f"${text.replace(',', '{,}')}${_mark(sign)}"


def _caption(summary: Summary, subject: str, has_verdicts: bool = True) -> str:
    experiment = summary.experiment
    counts = sorted({len(row.sample.runs) for row in summary.rows.values()})
    runs = str(counts[0]) if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"
    title = escape(str(question_title(experiment)))
    sentences = [title if title.endswith((".", "?", "!")) else f"{title}."]
    sentences.append(rf"{subject} of {runs} runs, with 95\% confidence intervals.")
    if summary.comparisons and has_verdicts:
        sentences.append(
            r"$+$, $-$ and $\approx$: better than, worse than, or not shown to differ from "
            f"{escape(str(summary.baseline.title(experiment)))} "
            "(rank-sum test with Holm's correction, $p < 0.05$)."
        )
    sentences.append(f"{seed_title(experiment)}, {escape(str(summary.results.provenance.title))}.")
    return " ".join(sentences)
