"""The paper's figures, and the game in which a person is the environment."""

import re

import pytest
from PySide6.QtCore import Qt

from antomata.gui.automata.guessing import GuessingGame
from antomata.gui.automata.paper import FilaPaperFigures

PATIENCE = 600_000


def test_one_button_sets_our_table_beside_the_papers_and_draws_its_figures(tab, qtbot, colours):
    tab.figures.click()
    dialog = tab.findChild(FilaPaperFigures)
    qtbot.waitUntil(lambda: bool(dialog.table.rows), timeout=PATIENCE)
    means = {row[0].text: (row[1].number, row[2].number) for row in dialog.table.rows}
    published = {"CALA-SST": 0.663, "CALA-BM": 0.766, "R-CALA": 0.668, "FILA/RP": 0.778}
    assert {name: paper for name, (_, paper) in means.items()} == published
    assert {name: ours for name, (ours, _) in means.items()} == pytest.approx(published, abs=0.015)
    for figure in range(3):
        dialog.figures.setCurrentIndex(figure)
        qtbot.waitUntil(lambda at=figure: [panel.figure for panel in dialog.panels] == [at] * 4)
        assert [panel.title for panel in dialog.panels] == list(published)
        for panel in dialog.panels:
            picture = colours(panel)
            assert (picture.max(axis=2) - picture.min(axis=2) > 60).sum() > 500


@pytest.fixture
def game(tab, qtbot):
    tab.game.click()
    return tab.findChild(GuessingGame)


@pytest.mark.parametrize("secret", [8, 70])
def test_the_learner_finds_the_number(game, secret):
    for _ in range(40):
        low, high = map(int, re.findall(r"\d+", game.question.text()))
        (game.yes if low <= secret <= high else game.no).click()
    assert len(game.answers) == 40
    assert game.agent.centre == pytest.approx(secret, abs=6)
    assert f"{game.agent.centre:.0f}" in game.verdict.text()


def test_an_answer_can_be_taken_back_and_the_game_begun_again(game, qtbot):
    game.activateWindow()
    qtbot.waitUntil(game.isActiveWindow)
    qtbot.keyClick(game, Qt.Key.Key_Y)
    asked = game.question.text()
    qtbot.keyClick(game, Qt.Key.Key_N)
    assert game.answers == (True, False)
    game.undo.click()
    assert game.question.text() == asked
    game.again.click()
    assert game.agent.step == 0
    assert not game.undo.isEnabled()
