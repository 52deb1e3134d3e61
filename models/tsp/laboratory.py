"""The transfer laboratory, as experiments and reports see it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any, ClassVar

from antomata.models.core.figures import Scatter
from antomata.models.core.inputs import BUNDLED
from antomata.models.core.laboratory import Laboratory
from antomata.models.core.results import Outcome
from antomata.models.core.settings import Parameter
from antomata.models.core.settings.keys import value_at
from antomata.models.core.simulation import Simulation
from antomata.models.core.text import Message, mark
from antomata.models.core.work import Progress
from antomata.models.tsp.editing.setups import NEW_TARGET, keeping
from antomata.models.tsp.experiment import LENGTH, TransferExperiment
from antomata.models.tsp.instance.generators import Shape
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.resolve import resolve_maps
from antomata.models.tsp.limits import check_size, max_runs
from antomata.models.tsp.one_ant import OneAntSimulation
from antomata.models.tsp.simulation import TransferSimulation
from antomata.models.tsp.solvers.library import learned_tour
from antomata.models.tsp.solvers.listing import SOLVERS
from antomata.models.tsp.solvers.own import OwnSolver

_CHUNK_VISITS = 4_000_000
"""All runs of a chunk visit so many cities: a few seconds' work, which is all a crash can cost."""
_MAX_PICTURES = 6


class TransferLaboratory(Laboratory[TransferExperiment]):
    adapter = OwnSolver
    score_title = mark("Gap")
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
            visits = experiment.length * len(experiment.solvers) * cities[maps]
            yield max(1, min(_CHUNK_VISITS // visits, max_runs(experiment, cities[maps])))

    def describe(self, experiment: TransferExperiment) -> list[Message]:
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
        if parameter.name in ("overlap", "count", "generator"):  # Each rules other origins out.
            return value_at(experiment, key) is not None
        return super().is_worth_sweeping(experiment, key, parameter)

    def proposed_values(self, parameter: Parameter, value: Any) -> Sequence[Any]:
        if parameter.name == "overlap":
            return 0.0, 0.25, 0.5, 0.75, 1.0
        return (20, 40, 60, 80) if parameter.name == "sample" and not value else ()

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
