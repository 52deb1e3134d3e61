"""Ant-Q whose ants are drawn to transferred edges."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.tsp.aco.colony import AntRules, Colony, TransferredEdges
from antomata.models.tsp.instance.edges import Edges
from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.selection import select_edges
from antomata.models.tsp.transfer.stages import Knowledge

STRENGTH = 100.0


@dataclass(frozen=True, kw_only=True)
class GuidedAntQ(AntQ):
    strength: float = setting(
        STRENGTH,
        "Transfer strength",
        "Transferred edges attract 1 + this times as much, and other ways into their paths so "
        "many times less.",
        minimum=0,
        maximum=1e9,
        live=True,
    )

    @abstractmethod
    def shares(self, similarity: Floats) -> Floats:
        """Return how much each source's edges count when they are ranked."""

    def rules(self, task: TransferTask) -> AntRules:
        return super().rules(task)._replace(strength=self.strength)

    def transferred(self, task: TransferTask, knowledge: Knowledge) -> tuple[Edges, ...]:
        return select_edges(knowledge.offers, self.shares(knowledge.similarity))

    def advised(self, task: TransferTask, state: Colony, knowledge: Knowledge) -> Colony:
        given = transferred_edges(
            len(task.target), self.transferred(task, knowledge), knowledge.trust
        )
        weights = np.where(given.links >= 0, given.weights.repeat(2), 0.0)
        inner = np.sort(weights, axis=1)[:, -2].copy()
        return super().advised(
            task, state._replace(transferred=given._replace(inner=inner)), knowledge
        )


def transferred_edges(cities: int, given: tuple[Edges, ...], weights: Floats) -> TransferredEdges:
    links = np.full((cities, 2 * len(given)), -1, np.int32)
    for source, edges in enumerate(given):
        here, there = edges.ends.T
        links[here, 2 * source], links[there, 2 * source + 1] = there, here
    return TransferredEdges(links, weights, np.zeros(cities))
