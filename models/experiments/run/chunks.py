"""A plan cut into chunks, each of which can be computed anywhere and kept on its own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, inf

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.registry import laboratory_for
from antomata.models.core.results import Outcome, Results
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.experiments.plan.points import Plan, error_in_run
from antomata.models.experiments.store.results import BatchResults, Block

_CURVE_NUMBERS = 2_000_000
"""How many points of curves all runs together may keep."""


@dataclass(frozen=True)
class Chunk:
    point: int
    experiment: Experiment
    """The experiment with only this chunk's runs."""
    curve_length: int
    """How many points of each curve to keep, at most."""

    def block(self, results: Results) -> Block:
        outcomes = tuple(_thinned(outcome, self.curve_length) for outcome in results.outcomes)
        runs = np.array(self.experiment.run_numbers, np.int64)
        return Block(self.point, runs, replace(results, outcomes=outcomes))


def chunk_sizes(plan: Plan, progress: Progress) -> list[int]:
    """Return the most runs in a chunk at each point. A bad input is refused before any run."""
    experiments = (point.experiment for point in plan.points)
    sizes: list[int] = []
    try:
        for size in laboratory_for(plan.experiment.kind).chunk_sizes(experiments):
            progress(Message("Reading the inputs"), 0.0)
            sizes.append(size)
    except InputError as error:
        raise error_in_run(error, plan, plan.points[len(sizes)]) from None
    return sizes


def cut(results: BatchResults, sizes: list[int], at_least: int = 1) -> Iterator[Chunk]:
    """The runs that `results` lacks, in `at_least` chunks if there are that many runs."""
    plan = results.plan
    curve_length = max(2, _CURVE_NUMBERS // (plan.runs * 2))
    fair_share = ceil(plan.experiment.runs * len(plan.points) / at_least)
    for position, point in enumerate(plan.points):
        whole = point.experiment
        maximum = min(sizes[position], fair_share)
        for missing in results.missing(position):
            size = ceil(len(missing) / ceil(len(missing) / maximum))
            for first in missing[::size]:
                runs = min(size, missing.stop - first)
                part = whole if runs == whole.runs else replace(whole, first_run=first, runs=runs)
                yield Chunk(position, part, curve_length)


def grouped(chunks: list[Chunk], sizes: list[int], at_least: int) -> list[list[Chunk]]:
    """Small chunks together, where each errand has a cost. No group outgrows a full chunk."""
    shares = [chunk.experiment.runs / sizes[chunk.point] for chunk in chunks]
    maximum = min(1.0, sum(shares) / at_least)
    groups: list[list[Chunk]] = []
    load = inf
    for chunk, share in zip(chunks, shares, strict=True):
        if load + share > maximum:
            groups.append([])
            load = 0.0
        groups[-1].append(chunk)
        load += share
    return groups


def _thinned(outcome: Outcome, maximum: int) -> Outcome:
    count = len(outcome.steps)
    if count <= maximum:
        return outcome
    kept = np.linspace(0, count - 1, maximum).round().astype(int)
    curves = {key: curve[:, kept] for key, curve in outcome.curves.items()}
    return replace(outcome, steps=outcome.steps[kept], curves=curves)
