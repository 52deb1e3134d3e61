"""What `antomata run` prints."""

from dataclasses import asdict
from itertools import takewhile
from math import isfinite
from typing import Any

from antomata.cli.output import print_table
from antomata.models.experiments.analysis.columns import table_columns
from antomata.models.experiments.analysis.conclusions import headline, verdicts
from antomata.models.experiments.analysis.sources import source_table
from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.plan.names import seed_title
from antomata.models.experiments.plan.points import Point
from antomata.models.experiments.store.results import BatchResults


def as_json(results: BatchResults) -> dict[str, Any]:
    plan = results.plan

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
        for sample in results.samples()
    ]
    sources = [
        {"name": source.name}
        | place(point)
        | {key: _number(values.mean()) for key, values in source.values.items()}
        for point, block in results.by_point()
        for source in block.results.sources
    ]
    about = {"seed": plan.experiment.seed} | asdict(results.provenance)
    if not results.provenance.is_current:
        about["stale"] = True
    return (
        about
        | ({"sources": sources} if plan.experiment.kind == "transfer" else {})
        | {"results": results}
    )


def _number(value: float) -> float | None:
    return float(value) if isfinite(value) else None


def print_tables(results: BatchResults, seconds: float) -> None:
    _print_statistics(results)
    _print_sources(results)
    print(f"{seed_title(results.plan.experiment)}, {seconds:.2f} s")
    if caveat := results.provenance.caveat():
        print(caveat)


def _print_statistics(results: BatchResults) -> None:
    summary = summarize(results)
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


def _print_sources(results: BatchResults) -> None:
    headings, rows = source_table(results)
    if rows:
        print_table(headings, rows, text_columns=1 + len(results.plan.axes))
        print()
