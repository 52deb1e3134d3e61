"""What `antomata run` prints."""

from dataclasses import asdict
from itertools import takewhile
from math import isfinite
from typing import Any

from cli.output import print_table
from models.experiments.columns import table_columns
from models.experiments.conclusions import headline, verdicts
from models.experiments.findings import Findings
from models.experiments.names import seed_title
from models.experiments.plan import Point
from models.experiments.sources import source_table
from models.experiments.summary import summarize


def as_json(findings: Findings) -> dict[str, Any]:
    plan = findings.plan

    def place(point: Point) -> dict[str, Any]:
        return {"sweep": plan.settings(point)} if plan.axes else {}

    results = [
        {"method": sample.outcome.method, "label": sample.outcome.label}
        | place(sample.point)
        | {"runs": len(sample.runs)}
        | {
            key: {name: _number(getattr(values, name)()) for name in ("min", "max", "mean")}
            for key, values in sample.outcome.values.items()
        }
        for sample in findings.samples()
    ]
    sources = [
        {"name": source.name}
        | place(point)
        | {key: _number(values.mean()) for key, values in source.values.items()}
        for point, block in findings.by_point()
        for source in block.results.sources
    ]
    about = {"seed": plan.experiment.seed} | asdict(findings.provenance)
    if not findings.provenance.is_current:
        about["stale"] = True
    return (
        about
        | ({"sources": sources} if plan.experiment.kind == "transfer" else {})
        | {"results": results}
    )


def _number(value: float) -> float | None:
    return float(value) if isfinite(value) else None


def print_tables(findings: Findings, seconds: float) -> None:
    _print_statistics(findings)
    _print_sources(findings)
    print(f"{seed_title(findings.plan.experiment)}, {seconds:.2f} s")
    if caveat := findings.provenance.caveat():
        print(caveat)


def _print_statistics(findings: Findings) -> None:
    summary = summarize(findings)
    for measure in summary.experiment.measures:
        columns = table_columns(summary, measure)
        print(measure.title)
        print_table(
            [column.title for column in columns],
            [[column.text(row) for column in columns] for row in summary.rows.values()],
            text_columns=len(list(takewhile(lambda column: column.is_text, columns))),
        )
        print(headline(summary, measure), *verdicts(summary, measure), "", sep="\n")
    if summary.comparisons:
        print("p: two-sided rank-sum test against the baseline, with Holm's correction.")
    print(f"{caution}\n" if (caution := summary.caution()) else "")


def _print_sources(findings: Findings) -> None:
    headings, rows = source_table(findings)
    if rows:
        print_table(headings, rows, text_columns=1 + len(findings.plan.axes))
        print()
