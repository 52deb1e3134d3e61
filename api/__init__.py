"""Learning automata, and ants on the travelling salesman problem.

>>> import antomata
>>> antomata.solve([(0, 0), (3, 0), (3, 4)]).length
12.0
>>> results = antomata.run("fila-paper", seed=2)

Each name is loaded when it is first used, and none of them loads Qt.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from antomata.agents import Agent, agent
    from antomata.experiments import run
    from antomata.marks import mark
    from antomata.models.core.errors import InputError
    from antomata.models.core.own.authoring import Learner, Solver
    from antomata.models.core.settings import setting
    from antomata.results import Results
    from antomata.solving import solve
    from antomata.tours import Tour
    from antomata.tuning import Tuner
    from antomata.watching import Interrupted

__all__ = [
    "Agent",
    "InputError",
    "Interrupted",
    "Learner",
    "Results",
    "Solver",
    "Tour",
    "Tuner",
    "agent",
    "mark",
    "run",
    "setting",
    "solve",
]

_HOMES = {
    "Agent": "agents",
    "InputError": "models.core.errors",
    "Interrupted": "watching",
    "Learner": "models.core.own.authoring",
    "Results": "results",
    "Solver": "models.core.own.authoring",
    "Tour": "tours",
    "Tuner": "tuning",
    "agent": "agents",
    "mark": "marks",
    "run": "experiments",
    "setting": "models.core.settings",
    "solve": "solving",
    "__version__": "models",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'antomata' has no attribute {name!r}")
    module = import_module(f"antomata.{_HOMES[name]}")
    return getattr(module, "VERSION" if name == "__version__" else name)


def __dir__() -> list[str]:
    return __all__
