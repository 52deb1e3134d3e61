"""The command `antomata run`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from antomata.cli.options import add_computing_options, keywords
from antomata.experiments import run
from antomata.watching import Interrupted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "experiment", metavar="PRESET|FILE", help="a preset, an experiment file or a results folder"
    )
    parser.add_argument(
        "--method", action="append", metavar="FILE.py", help="run the method in this file too"
    )
    parser.add_argument("--map", help="the map that a transfer experiment draws its cities from")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="write a results folder, or finish the one there"
    )
    parser.add_argument(
        "--per-step", action="store_true", help="with --out: also write every run's curves"
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="compute on the Dask cluster at this address"
    )
    add_computing_options(parser)


def main(arguments: Namespace) -> None:
    try:
        results = run(**keywords(arguments))
    except Interrupted as stop:
        results = stop.result
    print(json.dumps(results.as_dict(), allow_nan=False) if arguments.json else results)
