"""A start and an end chosen on the map, and the slider that keeps yesterday's legs."""

from antomata.gui.tsp.rules_dialog import RulesDialog
from antomata.models.experiments.store.files import find_experiment


def finished(tab, settle):
    settle(tab)
    tab.player.seek(tab.player.settings.length)
    return settle(tab).snapshot


def test_clicked_ends_give_a_path_between_them(window, settle):
    tab = window.show_tab("transfer")
    settle(tab)
    tab.intake.ask_rules()
    dialog = tab.findChild(RulesDialog)
    for aim, city in enumerate((7, 3)):
        dialog.aim.setCurrentIndex(aim)
        dialog.plot.point_at(city)
        dialog.pick()
    dialog.use.click()
    (method,) = finished(tab, settle).methods
    assert (method.solver.name, method.tour[0], method.tour[-1]) == ("focused-aq", 7, 3)
    assert any(getattr(layer, "has_arrows", False) for layer in tab.map.plot.layers)


def test_keeping_more_legs_changes_fewer_and_costs_more(window, settle):
    tab = window.open_experiment(find_experiment("transfer-yesterday"))
    (most,) = finished(tab, settle).methods
    assert tab.keeping.isVisible()
    tab.change({"solvers.1.keep": 1.0})
    (whole,) = finished(tab, settle).methods
    assert len(most.activity.keeping.changed) > len(whole.activity.keeping.changed) == 0
    assert most.length < whole.length
