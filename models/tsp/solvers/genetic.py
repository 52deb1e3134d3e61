"""A genetic algorithm with Davis's (1985) order crossover, tournaments and inversion."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import mark
from antomata.models.jit import inlined, kernel
from antomata.models.jit.rng import below, uniform
from antomata.models.tsp.aco.two_opt import reverse
from antomata.models.tsp.aco.walk import measure
from antomata.models.tsp.instance.metrics import Geometry, Tour, is_shorter
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.solvers.tour_search import Population, TourSearch, shuffle


@dataclass(frozen=True, kw_only=True)
class Genetic(TourSearch):
    name: ClassVar[str] = "genetic"
    title: ClassVar[str] = mark("Genetic")
    summary: ClassVar[str] = mark(
        "Breeds tours from pairs of short ones, and lets each child replace a longer tour."
    )

    population: int = setting(
        30,
        "Population",
        "How many tours live at once. An iteration breeds as many.",
        minimum=2,
        maximum=10_000,
    )
    mutation: float = setting(
        0.8,
        "Mutation",
        "How often a child has a random stretch reversed.",
        minimum=0,
        maximum=1,
        live=True,
    )

    @property
    def tours(self) -> int:
        return self.population

    @property
    def rows(self) -> int:
        """The last is the child's."""
        return self.population + 1

    def iterate(self, task: TransferTask, state: Population, lengths: Floats) -> None:
        _iterate(task.target.geometry, self.mutation, state, lengths)


@kernel
def _iterate(geometry: Geometry, mutation: float, state: Population, lengths: Floats) -> None:
    size, child, stream = len(state.tours) - 1, state.tours[-1], state.stream
    for iteration in range(len(lengths)):
        for row in range(size):
            is_founder = np.isnan(state.lengths[row])
            if is_founder:
                shuffle(child, stream)
            else:
                _cross(state, state.tours[_tournament(state)], state.tours[_tournament(state)])
                if uniform(stream, 0) < mutation:
                    first, last = below(stream, 0, len(child)), below(stream, 0, len(child))
                    reverse(child, state.workspace.place, first, last)
            length = measure(geometry, child, state.best_tour, state.best_length)
            loser = row if is_founder else _longest(state.lengths[:size])
            if is_founder or is_shorter(length, state.lengths[loser]):
                state.lengths[loser] = length
                for position in range(len(child)):
                    state.tours[loser, position] = child[position]
        lengths[iteration] = state.best_length[0]


@inlined
def _longest(lengths: Floats) -> int:
    longest = 0
    for row in range(len(lengths)):
        longest = row if is_shorter(lengths[longest], lengths[row]) else longest
    return longest


@inlined
def _tournament(state: Population) -> int:
    size = len(state.tours) - 1
    one, other = below(state.stream, 0, size), below(state.stream, 0, size)
    return other if is_shorter(state.lengths[other], state.lengths[one]) else one


@inlined
def _cross(state: Population, mother: Tour, father: Tour) -> None:
    """The child has a stretch of the mother's, and then the other cities in the father's order."""
    child, is_taken, count = state.tours[-1], state.workspace.is_queued, len(mother)
    first, span = below(state.stream, 0, count), below(state.stream, 0, count)
    for city in range(count):
        is_taken[city] = 0
    for step in range(span):
        at = (first + step) % count
        child[at], is_taken[mother[at]] = mother[at], 1
    end = first + span
    for step in range(count):
        city = father[(first + span + step) % count]
        if not is_taken[city]:
            child[end % count] = city
            end += 1
