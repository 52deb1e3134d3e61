"""How each learner plays with a context or a second action."""

from dataclasses import replace

from antomata.models.automata.environments.surface import Second
from antomata.models.automata.learners.band import Band
from antomata.models.automata.learners.base import Learner
from antomata.models.automata.learners.fila import Fila
from antomata.models.automata.learners.thompson import Thompson
from antomata.models.automata.surfaces.associative import AssociativeFila
from antomata.models.automata.surfaces.band import SurfaceBand
from antomata.models.automata.surfaces.copies import Copies


def on_surface(learner: Learner, second: Second, cells: int) -> Learner:
    if isinstance(learner, Band) and learner.joint:
        return SurfaceBand(inner=learner, second=second)
    if isinstance(learner, Fila) and learner.associative and second.is_context:
        return AssociativeFila(inner=learner, second=second)
    if isinstance(learner, Thompson) and learner.joint and not second.is_context:
        grid = replace(learner, cells=learner.cells**2, joint=False)
        return Copies(inner=grid, second=second, count=1, side=learner.cells)
    return Copies(inner=learner, second=second, count=cells if second.is_context else 2)
