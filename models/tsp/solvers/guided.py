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
from antomata.models.tsp.transfer.stages import Knowledge

STRENGTH = 100.0


@dataclass(frozen=True, kw_only=True)
class GuidedAntQ(AntQ):
    strength: float = setting(
        STRENGTH,
        "Transfer strength",
        "A transferred edge attracts 1 + this × its source's weight times as much as another.",
        minimum=0,
        maximum=1e9,
        live=True,
    )

    @abstractmethod
    def shares(self, similarity: Floats) -> Floats:
        """Each source's weight, which is also the share of its samples that is transferred."""

    def rules(self, task: TransferTask) -> AntRules:
        return super().rules(task)._replace(strength=self.strength)

    def transferred(self, task: TransferTask, knowledge: Knowledge) -> tuple[Edges, ...]:
        shares = self.shares(knowledge.similarity)
        return tuple(map(knowledge.transferred, range(len(shares)), shares))

    def receive(self, task: TransferTask, state: Colony, knowledge: Knowledge) -> Colony:
        shares = self.shares(knowledge.similarity)
        transferred = transferred_edges(len(task.target), self.transferred(task, knowledge), shares)
        colony = state._replace(transferred=transferred)
        self.reconfigure(task, colony)
        return colony


def transferred_edges(
    cities: int, transferred: tuple[Edges, ...], weights: Floats
) -> TransferredEdges:
    links = np.full((cities, 2 * len(transferred)), -1, np.int32)
    for source, edges in enumerate(transferred):
        here, there = edges.ends.T
        links[here, 2 * source], links[there, 2 * source + 1] = there, here
    return TransferredEdges(links, weights)
