"""Times reading maps beside other readers, and the transfer tab in a real window. See maps.md."""

import argparse
import gzip
import json
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from antomata.gui.base.task import Task
from antomata.gui.shell.window import Window
from antomata.gui.tsp.tab import TransferTab
from antomata.models.core.errors import InputError
from antomata.models.experiments.store.files import find_experiment
from antomata.models.tsp.io.files import parse_content
from benchmarks.stopwatch import fresh_window, time_action, time_frames, until, wait
from benchmarks.timing import timed

CITIES = 100_000
MATRIX_CITIES = 2_000

# Each file with the calls that other readers need for it. They are told its form, and ours is not.
PEERS = {
    "map.tsp": ["tsplib95.load(f)", "vrplib.read_instance(f, compute_edge_weights=False)"],
    "matrix.tsp": ["tsplib95.load(f)", "vrplib.read_instance(f)"],
    "map.tsp.gz": [],
    "bare.txt": ["numpy.loadtxt(f)"],
    "named.csv": ["pandas.read_csv(f)"],
    "commas.csv": ["pandas.read_csv(f, sep=';', decimal=',', encoding='cp1252')"],
    "book.xlsx": [
        "pandas.read_excel(f, engine='openpyxl')",
        "pandas.read_excel(f, engine='calamine')",
    ],
    "too-many.csv": [],
}
PEER_SCRIPT = """
import json, sys, timeit, numpy, pandas, tsplib95, vrplib
folder, peers = sys.argv[1], json.loads(sys.argv[2])
pandas.read_csv(f"{folder}/named.csv").to_excel(f"{folder}/book.xlsx", index=False)
def best(call, f):
    return min(timeit.repeat(call, number=1, repeat=2, globals=globals() | {"f": f}))
print(json.dumps({n: {c: best(c, f"{folder}/{n}") for c in calls} for n, calls in peers.items()}))
"""


def write_files(folder: Path) -> None:
    rng = np.random.default_rng(1)
    rows = list(enumerate(rng.uniform(0, 1e6, (CITIES, 2)).round(2).tolist(), 1))
    bare = "".join(f"{number} {x} {y}\n" for number, (x, y) in rows)
    named = "name,x,y\n" + "".join(f"Café {number},{x},{y}\n" for number, (x, y) in rows)
    tsp = f"DIMENSION: {CITIES}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n{bare}EOF\n"
    triangle = (rng.integers(1, 9999, size).tolist() for size in range(1, MATRIX_CITIES))
    matrix = (
        f"DIMENSION: {MATRIX_CITIES}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: LOWER_ROW\n"
        "EDGE_WEIGHT_SECTION\n" + "".join(" ".join(map(str, row)) + "\n" for row in triangle)
    )
    for name, content in {
        "map.tsp": tsp.encode(),
        "map.tsp.gz": gzip.compress(tsp.encode()),
        "matrix.tsp": matrix.encode(),
        "bare.txt": bare.encode(),
        "named.csv": named.encode(),
        "commas.csv": named.replace(",", ";").replace(".", ",").encode("cp1252"),
        "too-many.csv": named.encode() * 10,
    }.items():
        (folder / name).write_bytes(content)


def read_or_refuse(path: Path) -> None:
    try:
        parse_content(path.read_bytes(), path.stem)
    except InputError:
        assert path.stem == "too-many"


def time_reading(folder: Path, python: str) -> None:
    command = [python, "-c", PEER_SCRIPT, str(folder), json.dumps(PEERS)]
    peers = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    for name, calls in peers.items():
        ours = min(timed(read_or_refuse, folder / name)[0] for _ in range(2))
        print(f"{name:14} {1000 * ours:5.0f} ms")
        for call, theirs in calls.items():
            print(f"    {theirs / ours:5.2f} x ours   {call}")


def act(name: str, tab: TransferTab, action: Callable[[], object]) -> None:
    def tasks() -> list[Task]:
        return tab.findChildren(Task)

    took, stall = time_action(
        action, lambda: tab.player.settled and not any(task.running for task in tasks())
    )
    print(f"{name:36} {took:6.0f} ms, longest stall {stall:3.0f} ms")


def report_frames(name: str, tab: TransferTab, seconds: float) -> None:
    rate, stall = time_frames(tab.map.plot, seconds)
    print(f"{name:36} {rate:6.0f} frames a second, longest stall {stall:3.0f} ms")


def time_moving(name: str, tab: TransferTab) -> None:
    """The view moves as often as it can be painted: to and fro, or 30 times closer and back."""
    view = tab.map.plot.view
    for verb, change, turns in (
        ("pan", lambda way: view.translateBy(x=way * view.viewRect().width() / 100), 5),
        ("zoom", lambda way: view.scaleBy((0.89**way,) * 2), 30),
    ):
        ways = cycle([1] * turns + [-1] * turns)
        timer = QTimer(interval=0)
        timer.timeout.connect(lambda change=change, ways=ways: change(next(ways)))
        timer.start()
        report_frames(f"{name}: {verb}", tab, 1.5)
        timer.stop()
        tab.map.plot.go_home()


def time_play(name: str, tab: TransferTab) -> None:
    """At 1 step a second the ants walk. At 60, every frame is a new step."""
    player = tab.player
    start, end = player.settings.sampling_steps + 1, player.settings.length

    def play(verb: str, speed: float) -> None:
        player.set_speed(speed)
        player.play()
        report_frames(f"{name}: {verb} at {speed:g}/s", tab, 1.4)
        act(f"{name}: pause", tab, player.pause)

    act(f"{name}: go to learning", tab, partial(player.seek, start))
    play("play", 1)
    play("play", 60)
    act(f"{name}: go to the end", tab, partial(player.seek, end))
    act(f"{name}: go back", tab, partial(player.seek, start))
    play("replay", 60)


def time_actions(tab: TransferTab) -> None:
    def close_dialog() -> None:
        QApplication.activeModalWidget().close()

    for name, action in (
        ("overlay a source", tab.sources.rows[0].overlay.click),
        ("keep as a source", tab.target.keep.click),
        ("remove a source", tab.sources.rows[0].remove.click),
        ("undo", tab.history.undo),
        ("start editing", tab.map.edit.click),
        ("add a city", tab.map.editor.add),
        ("stop editing", tab.map.edit.click),
        ("preview a related map", tab.intake.relate),
        ("close it", close_dialog),
        ("ask about columns", partial(tab.paste, "a,b,c,d\n1,5,3,8\n9,2,7,4")),
        ("close it", close_dialog),
        ("beat the ants", tab.contest.click),
        ("close it", close_dialog),
    ):
        act(name, tab, action)


def time_window(window: Window, large: Path) -> None:
    until(lambda: window.laboratory.player.settled)
    tab = window.show_tab("transfer")
    until(lambda: tab.player.settled)
    wait(0.2)
    for preset in ("transfer-tour", "transfer-paper"):
        experiment = replace(find_experiment(preset), seed=2)
        act(f"{preset}: open", tab, partial(tab.player.load, experiment))
        time_play(preset, tab)
        time_moving(preset, tab)
    time_actions(tab)
    act("remove all sources", tab, tab.sources.remove_all.trigger)
    act(f"{large.stem}: open", tab, partial(tab.open_files, [large]))
    act(f"{large.stem}: step", tab, tab.player.step)
    time_moving(large.stem, tab)
    tab.player.play()
    time_moving(f"{large.stem}, while solving", tab)
    act(f"{large.stem}: start editing", tab, tab.map.edit.click)
    act(f"{large.stem}: add a city", tab, tab.map.editor.add)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--peers", metavar="PYTHON", help="time reading, beside this Python's readers"
    )
    parser.add_argument("--large", type=Path, help="a map in place of 100,000 random cities")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), help="of the window")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        write_files(Path(name))
        if arguments.peers:
            time_reading(Path(name), arguments.peers)
        else:
            with fresh_window(*arguments.size) as window:
                time_window(window, arguments.large or Path(name) / "map.tsp")


if __name__ == "__main__":
    main()
