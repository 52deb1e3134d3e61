"""Sampling the target, from which a run learns what its sources are worth."""

import numpy as np

from antomata.models.core.text import Message
from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.samples import walked_samples
from antomata.models.tsp.transfer.settings import TransferSettings
from antomata.models.tsp.transfer.stages import Knowledge, SourceComparison


class TargetSampler:
    """The paper's ants, whatever the methods' settings, so that all methods know the same."""

    def __init__(self, task: TransferTask, settings: TransferSettings) -> None:
        self._task = task
        self._iterations = settings.sampling_iterations
        self._survey = SourceComparison(task.places, task.sources, settings)

    def knowledge(self, run: int) -> Knowledge:
        task, ants = self._task, AntQ()
        if len(task.target) > ants.max_cities:
            return self._survey.knowledge_at_scale()
        colony, walks = ants.start(task, run), []
        for done in range(self._iterations):
            task.progress(Message("Comparing the sources"), done / self._iterations)
            ants.iterate(task, colony, np.empty(1))
            walks.append(colony.walks.copy())
        samples = walked_samples(task.target.points, np.vstack(walks), colony.trail)
        return self._survey.knowledge(samples)
