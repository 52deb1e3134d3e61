"""Ant-Q with knowledge from a single source."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.core.settings import setting
from antomata.models.core.text import mark
from antomata.models.tsp.solvers.guided import GuidedAntQ


@dataclass(frozen=True, kw_only=True)
class SingleSource(GuidedAntQ):
    name: ClassVar[str] = "sskt-aq"
    title: ClassVar[str] = mark("SSKT-AQ")
    summary: ClassVar[str] = mark("Ant-Q that takes all its knowledge from one source.")

    source: int | None = setting(
        None, "Source", "Its place in the list of sources. By default, the most similar.", minimum=1
    )

    def shares(self, similarity: Floats) -> Floats:
        chosen = self.source - 1 if self.source else np.argmax(similarity)
        return (np.arange(len(similarity)) == chosen).astype(np.float64)
