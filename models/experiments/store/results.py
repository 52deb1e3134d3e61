"""The finished runs of a plan."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.own.code import LOADED, own_methods
from antomata.models.core.provenance import Provenance, current
from antomata.models.core.registry import laboratory_for
from antomata.models.core.results import EVALUATIONS, Floats, Measure, Outcome, Results
from antomata.models.core.text import Message
from antomata.models.experiments.plan.drafting import with_methods
from antomata.models.experiments.plan.points import Plan, Point
from antomata.models.experiments.store.imported import read_imported


@dataclass(frozen=True)
class Block:
    """Some finished runs of all methods at one point."""

    point: int
    """A position in the plan's points."""
    runs: NDArray[np.int64]
    """The numbers of the runs, ascending."""
    results: Results


@dataclass(frozen=True)
class Sample:
    """The finished runs of one method at one point: a row of the results table."""

    point: Point
    method: int
    """A position in the experiment's methods."""
    runs: NDArray[np.int64]
    outcome: Outcome

    def median_run(self, measure: Measure) -> int:
        order = np.argsort(self.outcome.values[measure.key])
        return int(self.runs[order[len(order) // 2]])

    def replay(self, run: int) -> Experiment:
        """The experiment that repeats this method's run number `run` alone."""
        alone = replace(self.point.experiment, first_run=run, runs=1)
        return with_methods(alone, (alone.methods[self.method],))


@dataclass(frozen=True)
class BatchResults:
    """Never changed, so that a window can draw it while more runs finish."""

    plan: Plan
    blocks: Mapping[int, Block] = field(default_factory=dict)
    """The finished runs of each point, by its position in the plan."""
    provenance: Provenance = field(default_factory=current)

    @property
    def runs(self) -> int:
        """The number of finished runs of all methods at all points."""
        done = sum(len(block.runs) for block in self.blocks.values())
        return done * len(self.plan.experiment.methods)

    @property
    def complete(self) -> bool:
        return self.runs == self.plan.runs

    @property
    def has_sources(self) -> bool:
        return any(block.results.sources for block in self.blocks.values())

    @property
    def is_stale(self) -> bool:
        """Whether other code than today's computed them."""
        return not self.provenance.is_current or self._changed_method() is not None

    def _changed_method(self) -> str | None:
        for method in own_methods(self.plan.experiment):
            loaded = LOADED.get((method.own.kind, method.name))
            if loaded and loaded.digest != method.code:
                return method.name
        return None

    def caveat(self) -> Message | None:
        """Return what must be said wherever these results are shown, if they may not repeat."""
        if name := self._changed_method():
            return Message(
                'These runs are of another version of the method "{name}" than the one loaded.',
                name=name,
            )
        if getattr(self.plan.experiment, "seconds", None) and self.provenance.is_current:
            return Message("These runs had a budget of time, so they do not repeat exactly.")
        return self.provenance.caveat()

    def including(self, blocks: Iterable[Block]) -> BatchResults:
        by_point = defaultdict(list)
        for block in blocks:
            by_point[block.point].append(block)
        merged = dict(self.blocks)
        for point, parts in by_point.items():
            merged[point] = _merge([merged[point], *parts] if point in merged else parts)
        return replace(self, blocks=merged)

    def missing(self, point: int) -> list[range]:
        """The stretches of run numbers that `point` still lacks."""
        wanted = self.plan.experiment.run_numbers
        done = self.blocks[point].runs.tolist() if point in self.blocks else []
        before, after = [wanted.start - 1, *done], [*done, wanted.stop]
        return [range(a + 1, b) for a, b in zip(before, after, strict=True) if b - a > 1]

    def by_point(self) -> Iterator[tuple[Point, Block]]:
        for position in sorted(self.blocks):
            yield self.plan.points[position], self.blocks[position]

    def samples(self) -> Iterator[Sample]:
        """Yield the runs with each of the experiment's measures, and no other."""
        for position in sorted(self.blocks):
            point, runs = self.plan.points[position], self.blocks[position].runs
            for method, outcome in enumerate(self._measured[0][position]):
                yield Sample(point, method, runs, outcome)

    @property
    def imported(self) -> Mapping[tuple[int, ...], Sequence[Outcome]]:
        """The results from elsewhere, for each problem that has runs."""
        return self._measured[1]

    @cached_property
    def _measured(self) -> tuple[dict[int, list[Outcome]], dict[tuple[int, ...], list[Outcome]]]:
        plan, experiment = self.plan, self.plan.experiment
        laboratory, keys = (
            laboratory_for(experiment.kind),
            [each.key for each in experiment.measures],
        )
        problems, is_comparison = defaultdict(list), experiment.is_comparison
        for position in sorted(self.blocks):
            problems[plan.problem_of(plan.points[position])].append(position)
        own: dict[int, list[Outcome]] = {}
        others: dict[tuple[int, ...], list[Outcome]] = {}
        with suppress(InputError):  # If the file has gone, our own runs still open.
            others = read_imported(plan)
        for problem, positions in problems.items():
            outcomes: Sequence[Outcome] = [
                each for at in positions for each in self.blocks[at].results.outcomes
            ]
            if is_comparison:
                outcomes = [*outcomes, *others.get(problem, ())]
                outcomes = laboratory.measured(plan.points[positions[0]].experiment, outcomes)
            rest = (_only(each, keys) for each in outcomes)
            own |= {at: list(islice(rest, len(experiment.methods))) for at in positions}
            others[problem] = list(rest)
        return own, others


def _only(outcome: Outcome, keys: list[str]) -> Outcome:
    known = {**outcome.records, **outcome.values}
    unknown = np.full(len(next(iter(outcome.values.values()))), np.nan)
    curves = {
        key: each for key, each in outcome.curves.items() if key in keys and key != EVALUATIONS.key
    }
    return replace(outcome, values={key: known.get(key, unknown) for key in keys}, curves=curves)


def _merge(blocks: Sequence[Block]) -> Block:
    if len(blocks) == 1:
        return blocks[0]
    runs, order = np.unique(np.concatenate([block.runs for block in blocks]), return_index=True)

    def joined(tables: Sequence[Mapping[str, Floats]]) -> dict[str, Floats]:
        return {key: np.concatenate([table[key] for table in tables])[order] for key in tables[0]}

    outcomes = tuple(
        replace(
            parts[0],
            values=joined([part.values for part in parts]),
            curves=joined([part.curves for part in parts]),
            records=joined([part.records for part in parts]),
        )
        for parts in zip(*(block.results.outcomes for block in blocks), strict=True)
    )
    sources = tuple(
        replace(parts[0], values=joined([part.values for part in parts]))
        for parts in zip(*(block.results.sources for block in blocks), strict=True)
    )
    return Block(blocks[0].point, runs, Results(outcomes, sources))
