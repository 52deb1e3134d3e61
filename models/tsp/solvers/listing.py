"""Every solver, in the order of their colours."""

from antomata.models.core.settings import Method
from antomata.models.tsp.solvers.acs import AntColonySystem
from antomata.models.tsp.solvers.annealing import Annealing
from antomata.models.tsp.solvers.ant_system import AntSystem
from antomata.models.tsp.solvers.christofides import Christofides
from antomata.models.tsp.solvers.focused_aq import FocusedAntQ
from antomata.models.tsp.solvers.genetic import Genetic
from antomata.models.tsp.solvers.lower_bound import LowerBound
from antomata.models.tsp.solvers.mmas import MaxMinAntSystem
from antomata.models.tsp.solvers.mskt_aq import MultiSource
from antomata.models.tsp.solvers.nearest_neighbour import NearestNeighbour
from antomata.models.tsp.solvers.ntaq import AntQ
from antomata.models.tsp.solvers.spliced_aq import SplicedAntQ
from antomata.models.tsp.solvers.spliced_tour import SplicedTour
from antomata.models.tsp.solvers.sskt_aq import SingleSource
from antomata.models.tsp.solvers.two_opt import TwoOpt

_ALL: tuple[type[Method], ...] = (
    AntQ,
    SingleSource,
    MultiSource,
    SplicedAntQ,
    SplicedTour,
    FocusedAntQ,
    AntSystem,
    AntColonySystem,
    MaxMinAntSystem,
    NearestNeighbour,
    Christofides,
    LowerBound,
    TwoOpt,
    Annealing,
    Genetic,
)
SOLVERS = {solver.name: solver for solver in _ALL}
