"""The figures that take all problems together."""

import numpy as np

from antomata.models.core.figures import Curves, Scale, Series
from antomata.models.core.registry import laboratory_for
from antomata.models.core.results import EVALUATIONS
from antomata.models.core.text import Message, verbatim
from antomata.models.experiments.analysis.figures import measure_scale
from antomata.models.experiments.analysis.shapes import Grid, RankDiagram
from antomata.models.experiments.analysis.standings import Contender, Standings
from antomata.models.experiments.analysis.statistics import mean_interval

_MAX_PLOTS = 20
_MAX_STAIRS = 300


def rank_diagram(standings: Standings) -> RankDiagram:
    order = standings.order
    caption = Message("Bars join ranks within the critical difference")
    keys = tuple(standings.contenders[at].key for at in order)
    return RankDiagram(
        caption, keys, tuple(map(standings.ranks.__getitem__, order)), standings.critical_difference
    )


def convergence_grid(standings: Standings) -> Grid:
    measure, plots = standings.measure, []
    has_budget = getattr(standings.summary.experiment, "has_budget", False)
    x = Scale(Message("Budget spent, %" if has_budget else "Step"))
    for at, name in enumerate(standings.problems[:_MAX_PLOTS]):
        series = []
        for contender in (each for each in standings.contenders if at in each.rows):
            outcome = contender.outcomes[at]
            mean, _, low, high = mean_interval(outcome.curves[measure.key].T)
            series.append(Series(contender.key, outcome.steps.astype(float), mean, low, high))
        plots.append(Curves(verbatim(name), x, measure_scale(measure), tuple(series)))
    is_cut = len(standings.problems) > _MAX_PLOTS
    return Grid(
        Message("The first {count} problems", count=_MAX_PLOTS) if is_cut else verbatim(""),
        tuple(plots),
    )


def time_to_target(standings: Standings) -> Curves:
    """The share of all runs on all problems that have reached the target, over evaluations."""
    ours = [standings.contenders[at] for at in standings.racing if standings.contenders[at].rows]
    times = [
        np.sort(np.concatenate([o.records["reached"] for o in each.outcomes.values()]))
        for each in ours
    ]
    ends = [
        o.records.get(EVALUATIONS.key, o.steps).max()
        for each in ours
        for o in each.outcomes.values()
    ]
    x = np.geomspace(1, max([10, *ends]), _MAX_STAIRS)
    none = np.full(len(x), np.nan)
    series = tuple(
        Series(each.key, np.log10(x), np.searchsorted(own, x * (1 + 1e-9)) / len(own), none, none)
        for each, own in zip(ours, times, strict=True)
    )
    ticks = tuple((power, f"{10**power:,}") for power in range(int(np.log10(x[-1])) + 1))
    experiment = standings.summary.experiment
    goal = experiment.measures[0]
    caption = Message(
        "Target: {measure} ≤ {limit}",
        measure=Message(goal.title),
        limit=goal.format(experiment.within),
    )
    across = Scale(Message("{title} (log scale)", title=Message(EVALUATIONS.title)), ticks)
    return Curves(
        caption, across, Scale(Message("Runs at the target"), is_share=True), series, "lines"
    )


def gain_scatter(standings: Standings, key: str, title: str) -> Curves:
    """A dot for each problem: each method's gain over no help, against its best source's `key`."""
    summary, loss = standings.summary, laboratory_for(standings.summary.experiment.kind).loss_key
    sources = {point.place: block.results.sources for point, block in summary.results.by_point()}
    unaided, series = unaided_contender(standings), []
    assert unaided is not None
    for contender in standings.contenders:
        rows = {at: row for at, row in contender.rows.items() if at in unaided.rows}
        if rows and contender is not unaided and not contender.is_bound:
            x = [
                max(each.values[key].mean() for each in sources[row.sample.point.place])
                for row in rows.values()
            ]
            gains = [
                1
                - contender.outcomes[at].values[loss].mean()
                / unaided.outcomes[at].values[loss].mean()
                for at in rows
            ]
            none = np.full(len(x), np.nan)
            cells = tuple(row.cell for row in rows.values())
            series.append(
                Series(
                    contender.key,
                    np.array(x),
                    np.array(gains),
                    none,
                    none,
                    cells,
                    (False,) * len(x),
                )
            )
    across = Scale(Message("Highest of the sources: {measure}", measure=Message(title)))
    up = Scale(Message("Gain over {method}", method=unaided.key.label), is_share=True)
    return Curves(verbatim(""), across, up, tuple(series), "dots")


def unaided_contender(standings: Standings) -> Contender | None:
    """Return the method without help, if the problems have sources and it runs."""
    results = standings.summary.results
    name = laboratory_for(results.plan.experiment.kind).baseline_without_sources
    found = (
        each
        for each in standings.contenders
        for outcome in each.outcomes.values()
        if outcome.method == name
    )
    return next(found, None) if name and results.has_sources else None
