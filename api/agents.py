"""`antomata.agent`."""

from typing import Any

from antomata.models.automata.agent import Agent as Agent
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.laboratory import LABORATORY
from antomata.models.core.settings.tables import from_table


def agent(
    method: str,
    range: tuple[float, float],
    *,
    binary: bool = True,
    seed: int = 1,
    **settings: Any,
) -> Agent:
    """Return a learner whose environment is your own program.

    Args:
        method: The learner's name, such as "fila" or "band".
        range: The lowest and the highest action.
        binary: Whether rewards are yes or no. Otherwise they are numbers from 0 to 1.
        seed: The same seed and rewards give the same actions.
        settings: The learner's settings, as in an experiment file.

    Example:
        >>> learner = antomata.agent("fila", (0, 100), expand_rate=0.1)
        >>> learner.tell(learner.ask() > 60)
    """
    environment = {"range": range, "feedback": "binary" if binary else "real"}
    table = {"seed": seed, "environment": environment, "learners": [{"method": method, **settings}]}
    experiment = from_table(AutomataExperiment, table, LABORATORY.methods)
    return Agent(experiment.learners[0], experiment.environment.space(), binary, experiment.seed)
