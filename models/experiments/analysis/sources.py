"""The table of how each source relates to the target, for the terminal and the report."""

from math import isfinite

from antomata.models.core.registry import laboratory_for
from antomata.models.experiments.plan.names import setting_title, value_titles
from antomata.models.experiments.store.results import BatchResults


def source_table(results: BatchResults) -> tuple[list[str], list[list[str]]]:
    """Headings and rows: the source, the swept values, and the means of the runs."""
    experiment = results.plan.experiment
    measures = laboratory_for(experiment.kind).source_titles
    titles = [value_titles(experiment, axis) for axis in range(len(experiment.axes))]
    found = [(point, each) for point, block in results.by_point() for each in block.results.sources]
    keys = [key for key in measures if any(key in source.values for _, source in found)]
    rows = []
    for point, source in found:
        means = [source.values[key].mean() for key in keys]
        rows.append(
            [source.name]
            + [titles[axis][at] for axis, at in enumerate(point.place)]
            + [f"{mean:.3f}" if isfinite(mean) else "–" for mean in means]
        )
    swept = [str(setting_title(experiment, axis.key)) for axis in experiment.axes]
    return ["Source", *swept, *(measures[key] for key in keys)], rows
