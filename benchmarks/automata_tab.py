"""Frame rates of the automata tab, and how long each action holds up the window.

`xvfb-run -s "-screen 0 1920x1080x24" uv run python -m benchmarks.automata_tab [WIDTH HEIGHT]`
"""

import math
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle
from time import perf_counter
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from antomata.gui.automata.guessing import GuessingGame
from antomata.gui.automata.paper import FilaPaperFigures
from antomata.gui.plot import Plot
from antomata.models.automata.experiment import SUCCESS_RATE
from antomata.models.experiments.store.files import presets
from benchmarks.stopwatch import fresh_window, time_action, time_frames, until, wait


class Bench:
    def __init__(self, window: Any) -> None:
        self.window, self.tab = window, window.laboratory
        self.player = self.tab.player

    def settle(self) -> None:
        until(lambda: self.player.settled)

    def open(self, preset: str, step: int = 10_000, **changes: Any) -> None:
        self.window.document("automata").open(replace(presets("automata")[preset], **changes))
        self.player.seek(step)
        self.settle()
        wait(0.5)

    def play(self, name: str, speed: float) -> None:
        self.player.set_speed(speed)
        self.player.play()
        wait(0.2)
        rate, stall = time_frames(self.tab.stage)
        self.player.pause()
        self.settle()
        print(f"| {name} | {rate:.0f} | {stall:.0f} |")

    def pan(self, name: str, plot: Plot) -> None:
        """As many pans and zooms as can be painted, one after another."""
        times: list[float] = []
        plot.scene().sigPrepareForPaint.connect(lambda: times.append(perf_counter()))
        for turn in range(120):
            plot.view.scaleBy((0.97 if turn < 60 else 1 / 0.97,) * 2)
            plot.view.translateBy(x=math.sin(turn / 6) * plot.view.viewRect().width() / 50)
            painted = len(times)
            while len(times) == painted:
                QApplication.processEvents()
        gaps = np.diff(times)
        print(f"| {name} | {1 / gaps.mean():.0f} | {1000 * gaps.max():.0f} |")

    def act(self, name: str, action: Callable[[], object], done: Callable[[], object]) -> None:
        took, stall = time_action(action, done)
        print(f"| {name} | {took:.0f} | {stall:.0f} |")

    def close_dialog(self) -> None:
        self.tab.findChild(QDialog).close()
        wait(0.1)


def frame_rates(bench: Bench) -> None:
    print("| View | Frames a second | Longest stall, ms |\n|---|---|---|")
    tab = bench.tab
    bench.open("automata-tour")
    bench.play("3 learners, 20 runs, 500 steps/s", 500)
    bench.open("automata-race")
    bench.play("9 learners, 20 runs, 500 steps/s", 500)
    bench.open("automata-race", steps=10_000_000)
    bench.play("9 learners, 20 runs, top speed", math.inf)
    bench.open("automata-race", runs=200)
    tab.measure_chart.choose(SUCCESS_RATE, every_run=True)
    bench.play("9 learners, 200 runs overlaid, 500 steps/s", 500)
    bench.open("automata-tour", 2000, runs=2000, steps=200_000)
    bench.play("3 learners, 2,000 runs, 500 steps/s", 500)
    bench.open("automata-race")
    tab.environment.draw.click()
    bench.settle()
    keys = cycle([Qt.Key.Key_Up] * 10 + [Qt.Key.Key_Down] * 10)
    hand = QTimer(interval=16)
    hand.timeout.connect(lambda: QTest.keyClick(tab.stage, next(keys)))
    hand.start()
    bench.play("9 learners while a point moves", 500)
    hand.stop()
    bench.open("fila-paper", 20_000)
    tab.measure_chart.choose(SUCCESS_RATE, every_run=True)
    tab.redraw()
    bench.pan("Pan and zoom, 200 curves", tab.measure_chart)
    bench.pan("Pan and zoom, 20,000 actions", tab.actions_chart)


def actions(bench: Bench) -> None:
    print("\n| Action | Done after, ms | Longest stall, ms |\n|---|---|---|")
    tab, player = bench.tab, bench.player
    bench.open("automata-tour")

    def type_formula() -> None:
        tab.environment.formula.selectAll()
        tab.environment.formula.insertPlainText("0.5 + 0.4 * sin(x + n / 900) * exp(-x^2 / 40)")
        QTest.keyClick(tab.environment.formula, Qt.Key.Key_Return)

    race = presets("automata")["automata-race"]
    for name, action in {
        "Open a preset of 9 learners": partial(bench.window.document("automata").open, race),
        "Run ahead to step 15,000": partial(player.seek, 15_000),
        "Seek back to step 7,777": partial(player.seek, 7777),
        "Step": player.step,
        "Watch another learner": partial(tab.watch, 4),
        "Type a formula in x and n": type_formula,
        "Draw": tab.environment.draw.click,
        "Untick a learner": tab.methods.ticks["carla"].click,
    }.items():
        bench.act(name, action, lambda: player.settled)
    bench.act(
        "The paper's figures",
        tab.figures.click,
        lambda: tab.findChild(FilaPaperFigures).reproduction,
    )
    figures = tab.findChild(FilaPaperFigures).figures
    wait(0.3)
    bench.act("Another figure", partial(figures.setCurrentIndex, 1), lambda: True)
    bench.close_dialog()
    bench.act("You be the environment", tab.game.click, lambda: tab.findChild(GuessingGame))
    wait(0.3)
    bench.act("Answer", tab.findChild(GuessingGame).yes.click, lambda: True)
    bench.close_dialog()


def main() -> None:
    with fresh_window(*map(int, sys.argv[1:])) as window:
        bench = Bench(window)
        frame_rates(bench)
        actions(bench)


if __name__ == "__main__":
    main()
