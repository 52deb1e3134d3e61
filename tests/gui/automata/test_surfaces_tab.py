"""Surfaces in the laboratory's tab."""

import pytest

from antomata.models.experiments.store.files import presets


@pytest.mark.parametrize(
    ("choice", "second"), [("c", "c"), ("y", "y"), ("plant", "y"), ("narrow", None)]
)
def test_the_list_of_curves_leads_to_a_surface_and_back(window, tab, go, settle, choice, second):
    settle(window.open_experiment(presets("automata")["automata-plant"]))
    curves = tab.environment.curves
    curves.setCurrentIndex(curves.findData(choice))
    curves.activated.emit(curves.currentIndex())
    go(300)
    surface = tab.player.frame.snapshot.surface
    assert (surface and surface.second.name) == second
    assert tab.surface.isVisible() == bool(second) != tab.stage.isVisible()
    assert tab.response.isVisible() == (choice == "plant")


def test_going_back_shows_the_same_picture(window, tab, go, settle):
    settle(window.open_experiment(presets("automata")["automata-context"]))
    pictures = []
    for step in (700, 3000, 700):
        go(step)
        pictures.append(tab.surface.grab().toImage())
    assert pictures[0] == pictures[2] != pictures[1]
