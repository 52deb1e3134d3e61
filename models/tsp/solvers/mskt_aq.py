"""Ant-Q with knowledge from many sources."""

from dataclasses import dataclass
from typing import ClassVar

from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.tsp.solvers.guided import GuidedAntQ


@dataclass(frozen=True, kw_only=True)
class MultiSource(GuidedAntQ):
    name: ClassVar[str] = "mskt-aq"
    title: ClassVar[str] = mark("MSKT-AQ")
    summary: ClassVar[str] = mark("Ant-Q that takes from every source, by its similarity.")

    def shares(self, similarity: Floats) -> Floats:
        return similarity
