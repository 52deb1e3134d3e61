from antomata.gui.tsp.results import SolverTable
from tests.tsp.runs import advanced, experiment, uniform


def test_the_bound_is_listed_once_and_only_the_shortest_tours_are_bold(qtbot, monkeypatch):
    setup = experiment(uniform(8), ["acs", "focused-aq", "nearest-neighbour", "lower-bound"])
    table, rows = SolverTable(), []
    qtbot.addWidget(table)
    monkeypatch.setattr(table, "fill", lambda _headings, filled: rows.extend(filled))
    table.show_snapshot(advanced(setup).snapshot(), setup)
    assert [row[1].bold for row in rows] == [True, True, False, False]
