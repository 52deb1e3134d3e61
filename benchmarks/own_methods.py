"""What the engine costs a method in plain Python, and the time of marking. See own_methods.md."""

import math
import os
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

import antomata
from antomata.models.core.own.code import own_methods
from antomata.models.core.own.loading import example_source
from antomata.models.teaching.answers import Answer, write_answer
from benchmarks.timing import timed
from tests.methods import GREEDY, learner

STEPS = 200_000


def bare_loop(cls: Any, runs: int) -> None:
    """The least that a script of one's own would do: the same calls, on the same curve."""
    for run in range(runs):
        rng, instance = np.random.default_rng(run), cls()
        instance.start(-7.0, 7.0, rng)
        for _ in range(STEPS // runs):
            x = instance.choose()
            peaks = math.exp(-0.15 * (x + 4) ** 2) + math.exp(-0.15 * (x - 4) ** 2)
            instance.update(x, float(rng.random() < 0.4 + 0.4 * peaks))


def cost(folder: Path) -> None:
    sources = {"ε-greedy": GREEDY, "example": example_source("automata"), "constant": learner()}
    for (name, source), runs in product(sources.items(), (1, 50)):
        (path := folder / "method.py").write_text(source)
        exec(source, names := {"__name__": "script"})
        cls: Any = list(names.values())[-1]
        table = {
            "kind": "automata",
            "runs": runs,
            "steps": STEPS // runs,
            "learners": [{"method": cls.name}],
        }
        bare = min(timed(bare_loop, cls, runs)[0] for _ in range(3))
        ours = [
            min(antomata.run(table, method=each, threads=1).seconds for _ in range(3))
            for each in (cls, path)
        ]
        print(
            f"| {name} | {runs} | {1e6 * bare / STEPS:.2f} |",
            *(f"{each / bare:.2f} |" for each in ours),
        )


def frames(folder: Path) -> None:
    from benchmarks.stopwatch import fresh_window, stalls, until, wait

    (path := folder / "method.py").write_text(GREEDY)
    with fresh_window() as window:
        tab = window.show_tab("automata")
        window.own_methods.files.load(path)
        until(lambda: own_methods(tab.player.experiment) and tab.player.caught_up)
        drawn: list[None] = []
        tab.player.frame_changed.connect(lambda: drawn.append(None))
        for speed in (500, math.inf):
            tab.change({"steps": 2_000_000})
            tab.player.set_speed(speed)
            tab.player.play()
            wait(3)
            drawn.clear()
            with stalls() as longest:
                wait(3)
            print(f"Speed {speed}: {len(drawn) / 3:.0f} frames a second, stall {longest[0]:.0f} ms")


def marking(folder: Path) -> None:
    hog = learner("self.kept = [bytes(range(256)) * 2**18 for _ in range(10**3)]")
    sources = [GREEDY.replace("20", str(cells)) for cells in range(5, 61)]
    sources += [learner("return ("), learner("while True: pass"), hog]
    for number, source in enumerate(sources):
        method = {"method": "my-learner" if "my-learner" in source else "mine"}
        answer = Answer(lesson="Assignment: write a learner", method=method, source=source)
        write_answer(answer, folder / f"{number}.answer")
    (folder / "damaged.answer").write_bytes(os.urandom(500))
    seconds, rows = timed(antomata.mark, "write-a-learner", folder)
    print(f"{len(rows)} answers in {seconds:.0f} s", *(row["error"] for row in rows[-4:]), sep="\n")


if __name__ == "__main__":
    with TemporaryDirectory() as data:
        os.environ["ANTOMATA_DATA"] = data
        parts = {part.__name__: part for part in (cost, frames, marking)}
        for name in sys.argv[1:] or parts:
            parts[name](Path(data))
