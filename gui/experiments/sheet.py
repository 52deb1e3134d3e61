"""A summary laid out for the window. This is slow enough to belong on a worker thread."""

from dataclasses import dataclass

from antomata.gui.base.text import tr
from antomata.gui.base.theme import method_inks
from antomata.gui.widgets.table import Cell
from antomata.models.core.experiment import Experiment
from antomata.models.core.results import Measure
from antomata.models.experiments.analysis.columns import Column, table_columns
from antomata.models.experiments.analysis.conclusions import headline, tally, verdicts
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
    rows: list[Row]
    headings: list[Cell]
    cells: list[list[Cell]]
    conclusions: list[str]
    note: str


def title_of(experiment: Experiment) -> str:
    return tr(experiment.title or question_title(experiment))


def make_sheet(results: BatchResults, baseline: Baseline, measure: Measure) -> ShownSummary:
    summary = summarize(results, baseline, [measure])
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
        rows,
        [Cell(each.title, None if each.key == "method" else 0, tip=each.help) for each in columns],
        [[cell(row, column) for column in columns] for row in rows],
        [tr(sentence) for sentence in (headline(summary, measure), *tests)],
        note,
    )
