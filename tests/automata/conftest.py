import pytest

from antomata.models.automata.environments import Environment
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.learners import LEARNERS
from antomata.models.automata.simulation import AutomataSimulation


@pytest.fixture(params=LEARNERS, ids=lambda learner: learner.name)
def learner(request):
    return request.param()


@pytest.fixture(scope="session")
def begin():
    """A simulation at step 0. Keywords that the experiment lacks describe the environment."""

    def begin(*learners, steps=20_000, runs=1, seed=1, first_run=1, threads=1, **environment):
        experiment = AutomataExperiment(
            steps=steps,
            runs=runs,
            seed=seed,
            first_run=first_run,
            learners=learners,
            environment=Environment(**environment),
        )
        return AutomataSimulation(experiment, threads)

    return begin


@pytest.fixture(scope="session")
def finish(begin):
    def finish(*learners, **settings):
        simulation = begin(*learners, **settings)
        simulation.advance(simulation.remaining)
        return simulation

    return finish


@pytest.fixture(scope="session")
def regrets(finish):
    """For each learner, the regret of each run."""

    def regrets(*learners, **settings):
        return [each.values["regret"] for each in finish(*learners, **settings).results().outcomes]

    return regrets
