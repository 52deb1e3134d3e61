"""What the window draws of a transfer experiment. Tours and ants are those of the first run."""

from dataclasses import dataclass

from antomata.models.core.experiment import Experiment
from antomata.models.core.results import Floats, Outcome, Results
from antomata.models.core.settings import Method
from antomata.models.tsp.activity import Activity
from antomata.models.tsp.experiment import Stage
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Edges
from antomata.models.tsp.instance.metrics import Tour


@dataclass(frozen=True)
class MethodView:
    solver: Method
    """With the settings in force."""
    label: str
    tour: Tour | None
    """The best so far, if there is one."""
    length: float
    """NaN until there is one."""
    transferred: tuple[Edges, ...]
    """From stage II on, the edges that each source gave. Empty if the method takes none."""
    activity: Activity


@dataclass(frozen=True)
class SourceView:
    name: str
    city_map: CityMap
    tour: Tour
    """What was learned of the source, over its own cities."""
    overlap: float
    similarity: float
    """The mean of the runs, as are the rest. NaN before stage I, as is `fit`."""
    fit: float
    transfer_rate: float
    """NaN before learning, and without `sskt-aq`."""
    aided: Outcome | None
    """With `sskt-aq`, how its ants fare with this source alone."""


@dataclass(frozen=True)
class TransferSnapshot:
    settings: Experiment
    step: int
    stage: Stage
    """What the last step did."""
    sampling_steps: int
    """How many steps come before the first iteration of learning."""
    last_step: int
    target: CityMap
    methods: tuple[MethodView, ...]
    sources: tuple[SourceView, ...]
    results: Results
    """All runs so far. Each outcome has the curve `length`."""
    unaided: Outcome | None
    """With `sskt-aq`, how its ants fare without transfer: the base of the transfer rates."""
    lower_bound: float
    """No tour is shorter. NaN on large maps."""
    likelihoods: Floats
    """From stage I on, the first run's X of each source."""
    similarities: Floats
    """Its X̄."""
    sampled: Edges
    """In stage I, the target's commonest samples."""
    sample_count: int
    """From stage I on, how many moves the sources were compared with."""

    @property
    def iteration(self) -> int:
        """The number of iterations of learning that are done."""
        return max(self.step - self.sampling_steps, 0)
