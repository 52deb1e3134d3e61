"""A summary laid out for the window. This is slow enough to belong on a worker thread."""

from dataclasses import dataclass

import numpy as np

from antomata.gui.base.text import tr
from antomata.gui.base.theme import method_inks
from antomata.gui.widgets.table import Cell
from antomata.models.core.experiment import Experiment
from antomata.models.core.results import Measure
from antomata.models.experiments.analysis.columns import Column, table_columns
from antomata.models.experiments.analysis.conclusions import headline, tally, verdicts
from antomata.models.experiments.analysis.standings import Standings
from antomata.models.experiments.analysis.summary import Baseline, Row, Summary, summarize
from antomata.models.experiments.plan.names import question_title
from antomata.models.experiments.store.results import BatchResults

MAX_ROWS = 2000
"""A longer table would stall the window. The exports have every row."""
_MAX_SENTENCES = 3
_TONES = {"better": "good", "worse": "bad"}


@dataclass(frozen=True)
class ShownSummary:
    summary: Summary
    measure: Measure
    best: Row
    rows: list[list[Row | None]]
    """The row of the summary behind each cell."""
    headings: list[Cell]
    cells: list[list[Cell]]
    conclusions: list[str]
    note: str


def title_of(experiment: Experiment) -> str:
    return tr(experiment.title or question_title(experiment))


def make_sheet(results: BatchResults, baseline: Baseline, measure: Measure) -> ShownSummary:
    summary = summarize(results, baseline, [measure])
    if summary.experiment.is_comparison:
        return _problems_by_methods(Standings(summary, measure))
    rows, best = list(summary.rows.values()), summary.best(measure)
    note = ""
    if len(rows) > MAX_ROWS:
        rows.sort(
            key=lambda row: row.estimates[measure.key].mean, reverse=not measure.lower_is_better
        )
        del rows[MAX_ROWS:]
        note = tr("The best {count:,} rows are listed. Exports have all.", count=MAX_ROWS)
    columns = table_columns(summary, measure, tr)
    inks = method_inks(summary.experiment)

    def cell(row: Row, column: Column) -> Cell:
        text, bold = column.text(row), measure.is_judged and row is best
        if column.key == "method":
            return Cell(text, ink=inks[row.sample.method], bold=bold)
        tone = _TONES.get(row.verdict(measure) or "", "muted") if column.key == "verdict" else ""
        return Cell(text, column.order(row), bold=bold, tone=tone)

    tests = [caution] if (caution := summary.caution()) else verdicts(summary, measure)
    if len(tests) > _MAX_SENTENCES:
        tests = [tally(summary, measure)]
    return ShownSummary(
        summary,
        measure,
        best,
        [[row] * len(columns) for row in rows],
        [Cell(each.title, None if each.key == "method" else 0, tip=each.help) for each in columns],
        [[cell(row, column) for column in columns] for row in rows],
        [tr(sentence) for sentence in (headline(summary, measure), *tests)],
        note,
    )


def _problems_by_methods(standings: Standings) -> ShownSummary:
    """The statistics come first, since a long list of problems would hide them."""
    (corner, *titles), texts = standings.table(tr)
    count, measure, contenders = len(standings.problems), standings.measure, standings.contenders
    tones = {at: _TONES.get(duel.verdict, "") for at, duel in standings.duels.items()}
    cells = [
        [
            Cell(name, tone="muted"),
            *(Cell(text, 0, tone=tones.get(at, "") * (line > 1)) for at, text in enumerate(rest)),
        ]
        for line, (name, *rest) in enumerate(texts[count:])
    ]
    rows: list[list[Row | None]] = [[None] * len(line) for line in cells]
    for problem, (name, *rest) in enumerate(texts[:count][:MAX_ROWS]):
        means = enumerate(zip(rest, np.nan_to_num(standings.means[problem]).tolist(), strict=True))
        cells.append(
            [Cell(name), *(Cell(*mean, bold=standings.is_best(problem, at)) for at, mean in means)]
        )
        behind = [each.rows.get(problem) for each in contenders]
        rows.append([behind[standings.baseline] if behind else None, *behind])
    headings = [Cell(corner), *(Cell(title, 0) for title in titles)]
    sentences = [tr(each) for each in standings.sentences()]
    return ShownSummary(
        standings.summary, measure, standings.leading_row, rows, headings, cells, sentences, ""
    )
