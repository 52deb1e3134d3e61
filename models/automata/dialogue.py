"""A person as the environment, who answers each action with yes or no."""

from collections.abc import Sequence
from dataclasses import dataclass

from antomata.models.automata.environments import Environment
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.learners.base import Learner
from antomata.models.automata.simulation import AutomataSimulation
from antomata.models.automata.snapshot import AutomataSnapshot
from antomata.models.core.errors import InputError

MAX_ANSWERS = 200


@dataclass(frozen=True)
class Dialogue:
    snapshot: AutomataSnapshot
    """The learner after the answers so far. Its curve and regret mean nothing."""
    question: float
    """The action that it plays next."""
    guess: float
    """The centre of where it is looking."""


def converse(
    learner: Learner, actions: tuple[float, float], answers: Sequence[bool], seed: int = 1
) -> Dialogue:
    """Replay `answers` to the hasty form of `learner`, on the range `actions`.

    A yes is a curve that is 1 everywhere, and a no one that is 0, so the usual engine serves.
    """
    if len(answers) > MAX_ANSWERS:
        raise InputError("A game may have at most {maximum} answers.", maximum=MAX_ANSWERS)
    failing, succeeding = (
        AutomataExperiment(
            seed=seed,
            steps=MAX_ANSWERS + 1,
            environment=Environment(formula=formula, range=actions),
            learners=(learner.with_fast_settings(),),
        )
        for formula in "01"
    )
    simulation = AutomataSimulation(failing)
    for answer in answers:
        simulation.follow(succeeding if answer else failing)
        simulation.advance(1)
    snapshot = simulation.snapshot()
    # The next action does not depend on its answer.
    simulation.advance(1)
    question = float(simulation.snapshot().learners[0].recent[-1, 0])
    centres = snapshot.learners[0].trace.centre
    return Dialogue(snapshot, question, float(centres[-1]) if answers else sum(actions) / 2)
