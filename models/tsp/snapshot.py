"""What the window draws of a transfer experiment. Tours and ants are those of the first run."""

from dataclasses import dataclass

from antomata.models.core.results import Floats, Outcome, Results
from antomata.models.core.settings import Method
from antomata.models.tsp.activity import Activity, AntStep
from antomata.models.tsp.experiment import Stage, TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Edges
from antomata.models.tsp.instance.metrics import Tour


@dataclass(frozen=True)
class MethodView:
    solver: Method
    """The solver with the settings that are in force."""
    label: str
    tour: Tour | None
    """The best so far, if there is one."""
    length: float
    """NaN until there is one."""
    transferred: tuple[Edges, ...]
    """From stage II on, the edges that each source gave. Empty if the method takes none."""
    activity: Activity
    ant: AntStep | None = None
    """Where the followed ant stands, if the run goes city by city."""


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
    """The transfer rate Ψ, which is NaN before learning, and without `sskt-aq`."""
    aided: Outcome | None
    """How the ants of `sskt-aq` fare with this source alone, if that method runs."""
    excess: float
    """How many times as long its tour is as a quick one."""


@dataclass(frozen=True)
class TransferSnapshot:
    settings: TransferExperiment
    step: int
    stage: Stage
    """What the last step did."""
    sampling_steps: int
    """How many steps come before the first iteration of learning."""
    last_step: int
    target: CityMap
    original_cities: int
    """How many cities the target had before any was added or removed."""
    methods: tuple[MethodView, ...]
    sources: tuple[SourceView, ...]
    results: Results
    """All runs so far. Each outcome has the curve `length`."""
    unaided: Outcome | None
    """How the ants of `sskt-aq` fare without transfer, which is the base of the transfer rates."""
    lower_bound: float
    """No tour is shorter. NaN on large maps."""
    likelihoods: Floats
    """The first run's likelihood X of each source, from stage I on."""
    similarities: Floats
    """The first run's similarity X̄ of each source, from stage I on."""
    trust: Floats
    """Each source's prior, from stage I on."""
    sampled: Edges
    """The target's commonest samples, during stage I."""
    sample_count: int
    """How many moves the sources were compared with, from stage I on."""

    @property
    def iteration(self) -> int:
        """The number of iterations of learning that are done."""
        return max(self.step - self.sampling_steps, 0)
