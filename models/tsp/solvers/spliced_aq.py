"""Our own method: Ant-Q whose ants splice stretches of the sources' tours into the best tour."""

from dataclasses import dataclass, replace
from typing import ClassVar

from antomata.models.core.results import Floats
from antomata.models.core.text import mark
from antomata.models.jit import kernel
from antomata.models.tsp.aco.colony import AntRules, Colony
from antomata.models.tsp.aco.detour import Guides, make_guides, take_detour
from antomata.models.tsp.aco.walk import score
from antomata.models.tsp.activity import Activity, Detour
from antomata.models.tsp.instance.edges import Edges
from antomata.models.tsp.solvers.guided import STRENGTH, transferred_edges
from antomata.models.tsp.solvers.ntaq import AntQ, AntQRates, learn
from antomata.models.tsp.solvers.task import TransferTask
from antomata.models.tsp.transfer.stages import Knowledge, whole_tour, whole_tours


@dataclass(frozen=True, kw_only=True)
class SplicedAntQ(AntQ):
    """Until stage II it is plain Ant-Q."""

    name: ClassVar[str] = "spliced-aq"
    title: ClassVar[str] = mark("Spliced AQ")
    summary: ClassVar[str] = mark(
        "Each ant follows a source's tour for a stretch, so that the best stretches are combined."
    )

    def transferred(self, task: TransferTask, knowledge: Knowledge) -> tuple[Edges, ...]:
        return whole_tours(task.sources)

    def rules(self, task: TransferTask) -> AntRules:
        return super().rules(task)._replace(strength=STRENGTH)

    def advised(self, task: TransferTask, state: Colony, knowledge: Knowledge) -> Colony:
        if (cities := len(task.target)) > 3:
            completed = tuple(whole_tour(source.completed) for source in task.sources)
            given = transferred_edges(cities, completed, knowledge.similarity)
            state = state._replace(transferred=given)
        return super().advised(task, state, knowledge)

    def walks_city_by_city(self, state: Colony) -> bool:
        return not len(state.transferred.weights) and super().walks_city_by_city(state)

    def iterate(self, task: TransferTask, state: Colony, lengths: Floats) -> None:
        if len(state.transferred.weights):
            _iterate(
                self.rules(task), self.rates(task), state, make_guides(state.transferred), lengths
            )
        else:
            super().iterate(task, state, lengths)

    def activity(self, task: TransferTask, state: Colony) -> Activity:
        ants, *last = state.detour[0].item()
        return replace(super().activity(task, state), detour=Detour(*last) if ants else None)


@kernel
def _iterate(
    rules: AntRules, rates: AntQRates, colony: Colony, guides: Guides, lengths: Floats
) -> None:
    for iteration in range(len(lengths)):
        for ant in range(len(colony.walks)):
            take_detour(rules, colony, guides, ant)
            score(rules, colony, ant)
        learn(rules, rates, colony, 1)
        lengths[iteration] = colony.best_length[0]
