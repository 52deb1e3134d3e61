"""The learners, one to a file."""

from antomata.models.automata.learners.band import Band
from antomata.models.automata.learners.bandits import DiscountedUcb, EpsilonGreedy, Ucb1
from antomata.models.automata.learners.base import Learner
from antomata.models.automata.learners.cala_bm import CalaBm
from antomata.models.automata.learners.cala_sst import CalaSst
from antomata.models.automata.learners.carla import Carla
from antomata.models.automata.learners.fila import Fila
from antomata.models.automata.learners.fila_s import FilaS
from antomata.models.automata.learners.finite_lri import FiniteLri
from antomata.models.automata.learners.r_cala import RCala
from antomata.models.automata.learners.thompson import Thompson

LEARNERS: tuple[type[Learner], ...] = (
    Fila,
    CalaSst,
    CalaBm,
    RCala,
    Band,
    Thompson,
    Carla,
    FiniteLri,
    FilaS,
    EpsilonGreedy,
    Ucb1,
    DiscountedUcb,
)
