"""Every part of the product, at its usual size and at ten times that.

`xvfb-run -s "-screen 0 1280x720x24" uv run python -m benchmarks.breadth [--program PATH] [PART]`
"""

import argparse
import sys
from pathlib import Path

from benchmarks.breadth import commands, controls, features, start, window

PARTS = {
    "start": start.measure,
    "commands": commands.measure,
    "features": features.measure,
    "window": window.measure,
    "controls": controls.measure,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("part", nargs="?", choices=PARTS)
parser.add_argument("--program", type=Path, help="the executable, in place of main.py")
if __name__ == "__main__":  # The window's compiler process imports this module too.
    arguments = parser.parse_args()
    script = [sys.executable, Path(__file__).parents[2] / "main.py"]
    for name, measure in PARTS.items():
        if arguments.part in (None, name):
            measure([arguments.program.absolute()] if arguments.program else script)
