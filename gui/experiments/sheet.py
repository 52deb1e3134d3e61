"""A summary laid out for the window. This is slow enough to belong on a worker thread."""

from dataclasses import dataclass

from gui.common.table import Cell
from gui.common.text import tr
from gui.common.theme import method_inks
from models.experiment import Experiment
from models.experiments.columns import Column, table_columns
from models.experiments.conclusions import headline, tally, verdicts
from models.experiments.findings import Findings
from models.experiments.names import question_title
from models.experiments.summary import Baseline, Row, Summary, summarize
from models.results import Measure

MOST_ROWS = 2000
"""A longer table would stall the window. The exports have every row."""
_MOST_SENTENCES = 3
_TONES = {"better": "good", "worse": "bad"}


@dataclass(frozen=True)
class Sheet:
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


def make_sheet(findings: Findings, baseline: Baseline, measure: Measure) -> Sheet:
    summary = summarize(findings, baseline, [measure])
    rows, best = list(summary.rows.values()), summary.best(measure)
    note = ""
    if len(rows) > MOST_ROWS:
        rows.sort(
            key=lambda row: row.estimates[measure.key].mean, reverse=not measure.lower_is_better
        )
        del rows[MOST_ROWS:]
        note = tr("The best {count:,} rows are listed. Exports have all.", count=MOST_ROWS)
    columns = table_columns(summary, measure, tr)
    inks = method_inks(summary.experiment)

    def cell(row: Row, column: Column) -> Cell:
        text, bold = column.text(row), measure.is_judged and row is best
        if column.key == "method":
            return Cell(text, ink=inks[row.sample.method], bold=bold)
        tone = _TONES.get(row.verdict(measure) or "", "muted") if column.key == "verdict" else ""
        return Cell(text, column.order(row), bold=bold, tone=tone)

    tests = [caution] if (caution := summary.caution()) else verdicts(summary, measure)
    if len(tests) > _MOST_SENTENCES:
        tests = [tally(summary, measure)]
    return Sheet(
        summary,
        measure,
        best,
        rows,
        [Cell(each.title, None if each.key == "method" else 0, tip=each.help) for each in columns],
        [[cell(row, column) for column in columns] for row in rows],
        [tr(sentence) for sentence in (headline(summary, measure), *tests)],
        note,
    )
