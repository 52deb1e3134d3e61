"""The transfer laboratory, as experiments and reports see it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any, ClassVar

import numpy as np

from antomata.models.core.figures import Scatter
from antomata.models.core.inputs import BUNDLED
from antomata.models.core.laboratory import Laboratory
from antomata.models.core.results import Floats, Measure, Outcome, with_costs
from antomata.models.core.settings import Parameter
from antomata.models.core.settings.keys import value_at
from antomata.models.core.simulation import Simulation
from antomata.models.core.text import Message, mark
from antomata.models.core.work import Progress
from antomata.models.tsp.convergence import transfer_rates
from antomata.models.tsp.editing.setups import NEW_TARGET, keeping
from antomata.models.tsp.experiment import GAP, LENGTH, TRANSFER_RATE, TransferExperiment
from antomata.models.tsp.instance.generators import Shape
from antomata.models.tsp.instance.metrics import is_shorter
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.resolve import resolve_maps
from antomata.models.tsp.limits import check_size, max_runs
from antomata.models.tsp.one_ant import OneAntSimulation
from antomata.models.tsp.simulation import TransferSimulation
from antomata.models.tsp.solvers.library import learned_tour
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.solvers.own import OwnSolver

_CHUNK_VISITS = 4_000_000
"""All runs of a chunk visit so many cities: a few seconds' work, which is all a crash can cost."""
_CHUNK_RUNS = 20
"""More runs would share a stride so finely that calling the kernels cost more than their work."""
_MAX_PICTURES = 6


class TransferLaboratory(Laboratory[TransferExperiment]):
    adapter = OwnSolver
    loss_key = LENGTH.key
    baseline_without_sources = AntQ.name
    score_title = GAP.title
    default_runs = 10
    preferred_sweep = ".overlap"
    table_titles: ClassVar = {"target": mark("Target")}
    source_titles: ClassVar = {
        "overlap": "Overlap",
        "similarity": "Similarity",
        "fit": "Fit",
        "transfer_rate": "Transfer rate",
    }
    report_note = (
        "All repeats of a row share one draw of the maps, so its interval and test speak of "
        "those maps alone. To see other draws, sweep the seed."
    )

    def start(
        self, experiment: TransferExperiment, threads: int, progress: Progress
    ) -> Simulation[TransferExperiment, Any]:
        engine = OneAntSimulation if experiment.follow else TransferSimulation
        return engine(experiment, threads, progress)

    def chunk_sizes(self, experiments: Iterable[TransferExperiment]) -> Iterator[int]:
        cities: dict[object, int] = {}
        for experiment in experiments:
            maps = experiment.target, experiment.sources
            if maps not in cities:
                cities[maps] = len(resolve_maps(*maps, experiment.seed)[0])
            check_size(replace(experiment, runs=1), cities[maps])
            tours = experiment.evaluations or 20_000 * (experiment.seconds or 0)
            visits = int(max(tours / 4, experiment.length)) * len(experiment.solvers) * cities[maps]
            most = min(_CHUNK_RUNS, max_runs(experiment, cities[maps]))
            yield max(1, min(_CHUNK_VISITS // visits, most))

    def describe(self, experiment: TransferExperiment) -> list[Message]:
        if experiment.problems:
            return [Message("Problems: {count:,}", count=len(experiment.problem_set))]
        target = experiment.target
        name = target.name or PurePath(target.map.removeprefix(BUNDLED)).name or target.generator
        parts = [Message("Target: {name:.40}", name=name)] if name else []
        if count := target.sample or target.count:
            parts.append(Message("cities: {count:,}", count=count))
        return [*parts, Message("sources: {count}", count=len(experiment.sources))]

    def illustrate(self, experiment: TransferExperiment) -> list[Scatter]:
        target, sources = resolve_maps(experiment.target, experiment.sources, experiment.seed)
        pictures = []
        for at, each in enumerate([target, *sources][:_MAX_PICTURES]):
            about = {"role": "Source" if at else "Target", "name": each.name, "count": len(each)}
            caption = Message("{role} {name}: {count:,} cities", **about)
            pictures.append(Scatter(caption, each.points, each.aspect))
        return pictures

    def is_worth_sweeping(
        self, experiment: TransferExperiment, key: str, parameter: Parameter
    ) -> bool:
        if experiment.problems and key.startswith("target."):
            return False
        if parameter.name in ("start", "end", "open"):  # These make another problem.
            return False
        if experiment.has_budget and key in ("iterations", "evaluations", "seconds"):
            return key != "iterations" and value_at(experiment, key) is not None
        if parameter.name in ("overlap", "count", "generator"):  # Each rules other origins out.
            return value_at(experiment, key) is not None
        return super().is_worth_sweeping(experiment, key, parameter)

    def proposed_values(self, parameter: Parameter, value: Any) -> Sequence[Any]:
        if parameter.name == "overlap":
            return 0.0, 0.25, 0.5, 0.75, 1.0
        return (20, 40, 60, 80) if parameter.name == "sample" and not value else ()

    def measured(
        self, experiment: TransferExperiment, outcomes: Sequence[Outcome]
    ) -> Sequence[Outcome]:
        bounds = {each.name for each in experiment.solvers if each.is_bound}
        tours = [each.values[LENGTH.key].min() for each in outcomes if each.method not in bounds]
        best = min(tours, default=outcomes[0].values[LENGTH.key].min())
        optimum = outcomes[0].records.get("optimum", [np.nan])[0]
        if not optimum > 0 or (not experiment.optimum and is_shorter(best, optimum)):
            optimum = best  # A listed optimum that has been beaten is another map's.

        def gap(lengths: Floats) -> Floats:
            return np.round(lengths / optimum - 1, 12) if optimum else 0 * lengths

        def area(outcome: Outcome) -> Floats:
            is_learning = outcome.steps > experiment.sampling_steps
            return outcome.curves[LENGTH.key][:, is_learning].mean(axis=1)

        unaided = next(
            (each for each in outcomes if each.method == AntQ.name and each.curves), None
        )
        found = []
        for each in outcomes:
            values = {GAP.key: gap(each.values[LENGTH.key]), **each.values}
            curves = {GAP.key: gap(each.curves[LENGTH.key]), **each.curves} if each.curves else {}
            if unaided and curves and each.steps[-1] > experiment.sampling_steps:
                values[TRANSFER_RATE.key] = transfer_rates(
                    area(each), area(unaided).mean(), optimum
                )
            found.append(replace(each, values=values, curves=curves))
        return with_costs(found, GAP.key, experiment.within)

    def scale_free(self, measure: Measure) -> Measure:
        return GAP if measure == LENGTH else measure

    def unseen_problems(self, experiment: TransferExperiment, seed: int) -> list[dict[str, Any]]:
        """Each map has as many cities as the target."""
        count = len(resolve_maps(experiment.target, (), experiment.seed)[0])
        shapes: tuple[Shape, ...] = "uniform", "clusters", "uniform"
        return [
            NEW_TARGET
            | {"target": MapChoice(generator=shape, count=count, draw=draw), "sources": ()}
            for draw, shape in enumerate(shapes, 1)
        ]

    def score(self, experiment: TransferExperiment, outcome: Outcome) -> float:
        """The share by which the tours are longer than a near-optimal one."""
        target = resolve_maps(experiment.target, (), experiment.seed)[0]
        best = target.length(learned_tour(replace(target, tour=None)))
        return float(outcome.values[LENGTH.key].mean() / best - 1) if best else 0.0

    def without_files(self, experiment: TransferExperiment, keys: list[str]) -> dict[str, Any]:
        kept = [at for at in range(len(experiment.sources)) if f"sources.{at + 1}.map" not in keys]
        stand_in = (
            NEW_TARGET | {"target": MapChoice(generator="uniform")} if "target.map" in keys else {}
        )
        return keeping(experiment, kept) | stand_in

    def with_map(
        self, experiment: TransferExperiment, path: str, columns: Sequence[str], encoding: str
    ) -> TransferExperiment:
        return experiment.with_map(path, tuple(columns), encoding)


LABORATORY = TransferLaboratory(TransferExperiment, TransferSimulation, SOLVERS.values())
