"""What the whole window does: each preset in play and in seeking, and the actions of its menus."""

import random
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer

from antomata.gui.laboratory.animation import AnimationDialog
from antomata.gui.plot import Plot
from antomata.gui.plot.export import Picture, render_picture
from antomata.gui.shell.window import Window
from antomata.models.core.experiment import Experiment
from antomata.models.core.registry import KINDS
from antomata.models.experiments.store.files import presets
from benchmarks.breadth.samples import map_files
from benchmarks.stopwatch import fresh_window, is_idle, time_action, time_frames, until, wait


def largest_plot(window: Window) -> Any:
    plots = [each for each in window.findChildren(Plot) if each.isVisible()]
    return max(plots, key=lambda plot: plot.width() * plot.height())


def report(window: Window, name: str, action: Callable[[], object], done: Any = None) -> None:
    took, stall = time_action(action, done or partial(is_idle, window))
    print(f"| {name} | {took:,.0f} | {stall:.0f} |", flush=True)
    wait(0.3)


def actions(window: Window, folder: Path) -> None:
    print("| Action | Done after, ms | Longest stall, ms |\n|---|---|---|")
    act = partial(report, window)
    until(partial(is_idle, window))
    until(lambda: "scipy.stats" in sys.modules)
    wait(1)
    for name in ("transfer", "experiments", "learn"):
        act(f"First look at the tab `{name}`", partial(window.show_tab, name))
    learn = window.show_tab("learn")
    act(
        "Start a lesson",
        next(iter(learn.starts.values())).click,
        lambda: window.laboratory and window.laboratory.guide,
    )
    for kind in KINDS:
        act(
            f"Open the preset `{kind}-tour`",
            partial(window.open_experiment, presets(kind)[f"{kind}-tour"]),
        )
        act("Go to its end", partial(window.laboratory.player.seek, 10**9))
        for form in ("PNG", "SVG", "PDF"):
            act(
                f"Its main plot as {form}",
                partial(render_picture, largest_plot(window), Picture(format=form)),
            )
        dialog, path = AnimationDialog(window.laboratory), folder / f"{kind}.gif"
        act("Its run as a GIF", partial(dialog.record, path), path.exists)
        document = window.document(kind)
        document.path = folder / f"{kind}.toml"
        act("Save it", document.save)
    act("Dark theme", partial(window.menus.set_theme, "dark"))
    act("Presentation mode", window.menus.presentation.trigger)
    act("Leave it", window.menus.presentation.trigger)
    act("Chinese", partial(window.set_language, "zh"))
    act("English", partial(window.set_language, "en"))
    for cities in (1000, 10_000):
        for kind, path in map_files(folder, cities).items():
            player = window.laboratory.player
            player.load(presets("transfer")["transfer-tour"])
            until(partial(is_idle, window))
            before = player.frame
            act(
                f"Open {cities:,} cities: {kind}",
                partial(window.open_paths, [path]),
                lambda player=player, before=before: player.settled and player.frame is not before,
            )
    print()


def play(window: Window, experiment: Experiment) -> str:
    """At the speed that the tab opens with, then seeks to random steps of the finished run."""
    laboratory = window.show_tab(experiment.kind)
    player, idle = laboratory.player, partial(is_idle, window)
    window.document(experiment.kind).open(experiment)
    player.seek(experiment.length // 4)
    until(idle)
    player.play()
    plot, ways = largest_plot(window), cycle([1] * 20 + [-1] * 20)
    hand = QTimer(interval=8)
    hand.timeout.connect(
        lambda: plot.view.translateBy(x=next(ways) * plot.view.viewRect().width() / 400)
    )
    if experiment.kind == "transfer":  # Its steps are too few to need sixty frames a second.
        hand.start()
    rate, stall = time_frames(plot)
    hand.stop()
    plot.go_home()
    player.seek(experiment.length)
    until(idle)
    steps = random.Random(1).sample(range(experiment.length), 8)
    seek = max(time_action(partial(player.seek, step), idle)[0] for step in steps)
    return f"{rate:.0f} | {stall:.0f} | {seek:.0f}"


def measure(_program: object) -> None:
    with fresh_window() as window, tempfile.TemporaryDirectory() as folder:
        actions(window, Path(folder))
        print("| Preset | Runs | Frames a second | Longest stall, ms | Slowest seek, ms |")
        print("|---|---|---|---|---|")
        for kind in KINDS:
            for name, preset in presets(kind).items():
                for runs in () if preset.sweep else (preset.runs, 10 * preset.runs):
                    print(
                        f"| `{name}` | {runs} | {play(window, replace(preset, runs=runs))} |",
                        flush=True,
                    )
