"""The scale on which learners receive real-valued rewards, so that none depends on their unit."""

from antomata.models.automata.environments import Environment
from antomata.models.automata.environments.survey import Survey

Scale = tuple[float, float]
"""The two rewards that learners receive as 0 and as 1."""


def declared_scale(environment: Environment, curve: Survey) -> Scale:
    """The curve's range with a margin for noise, which every learner is taken to know.

    The margin is three standard deviations if the noise is small. If it is not, the margin is half
    of the curve's height or of the noise, so that the curve keeps a good part of the scale.
    """
    if environment.binary:
        return 0.0, 1.0
    noise = environment.noise
    margin = min(3 * noise, max(curve.highest - curve.lowest, noise) / 2)
    return curve.lowest - margin, curve.highest + margin


def covering(declared: Scale, curve: Survey) -> Scale:
    """The declared scale, widened if the curve has been changed during the run and has left it."""
    if curve.binary:
        return declared
    bottom, top = min(declared[0], curve.lowest), max(declared[1], curve.highest)
    if bottom < top:
        return bottom, top
    room = abs(top) or 1.0  # Every reward is the same, and is received as one half.
    return bottom - room, top + room
