"""The range cut into equal cells, and chances kept as running totals over them."""

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.arithmetic import clip
from antomata.models.core.results import Floats
from antomata.models.jit import inlined

MIN_SHARE = 1e-30
"""Every chance stays above about this, since far smaller numbers slow a processor down."""


@inlined
def action_at(space: ActionSpace, cells: int, position: float) -> float:
    """The action that lies `position` cells from the low end."""
    return space.low + position * ((space.high - space.low) / cells)


@inlined
def cell_of(space: ActionSpace, cells: int, action: float) -> int:
    return int(clip((action - space.low) * (cells / (space.high - space.low)), 0.0, cells - 1.0))


@inlined
def quantile(totals: Floats, share: float) -> tuple[int, float]:
    """The cell in which `totals`, rising from 0 at its first edge, pass `share`, and how far in."""
    level = share * totals[len(totals) - 1]
    cell = 0
    for edge in range(1, len(totals) - 1):
        cell += totals[edge] <= level
    return cell, (level - totals[cell]) / (totals[cell + 1] - totals[cell] + MIN_SHARE)


@inlined
def highest(values: Floats) -> int:
    """The first place of the highest value."""
    place, top = 0, values[0]
    for index in range(1, len(values)):
        if values[index] > top:
            place, top = index, values[index]
    return place
