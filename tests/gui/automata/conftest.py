import numpy as np
import pytest
from PySide6.QtGui import QImage

from antomata.gui.plot.transform import ViewTransform
from antomata.models.automata.environments import Environment
from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.automata.learners import LEARNERS

BY_NAME = {learner.name: learner for learner in LEARNERS}


@pytest.fixture
def tab(window, settle):
    shown = window.show_tab("automata")
    settle(shown)
    return shown


@pytest.fixture
def go(tab, settle):
    def to(step):
        tab.player.seek(step)
        return settle(tab)

    return to


@pytest.fixture
def load(window, tab, settle):
    """Open an experiment of these learners. Other keywords describe its environment."""

    def experiment(*names, runs=3, steps=2000, **environment):
        learners = tuple(BY_NAME[name]() for name in names)
        window.document("automata").open(
            AutomataExperiment(
                learners=learners, runs=runs, steps=steps, environment=Environment(**environment)
            )
        )
        return settle(tab)

    return experiment


@pytest.fixture
def pixel():
    """Where a pair of values lies in a plot's viewport."""

    def of(plot, x, y):
        return plot.mapFromScene(plot.view.mapToScene(ViewTransform.of(plot.view).point(x, y)))

    return of


@pytest.fixture
def colours():
    """A widget or an image as rows of red, green and blue."""

    def of(source):
        image = source if isinstance(source, QImage) else source.grab().toImage()
        image = image.convertToFormat(QImage.Format.Format_RGBA8888)
        rows = np.array(image.constBits()).reshape(image.height(), image.width(), 4)
        return rows[..., :3].astype(int)

    return of
