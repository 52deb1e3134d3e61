"""The command `antomata solve`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from antomata.cli.options import add_computing_options, add_number, keywords
from antomata.models.core.errors import InputError
from antomata.solving import solve
from antomata.tours import Tour
from antomata.watching import Interrupted

_MAX_LISTED_STOPS = 100


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("cities", metavar="MAP", help="a TSPLIB, CSV, text or xlsx file of cities")
    parser.add_argument(
        "--source",
        action="append",
        metavar="MAP",
        help="a related map to start from, with its .tour file beside it (may be repeated)",
    )
    budget = parser.add_mutually_exclusive_group()
    add_number(budget, "seconds", "S", "search for this long")
    add_number(budget, "iterations", "N", "search so many times (default: 10 to 600, by size)")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="write the tour as FILE.tour or as FILE.csv"
    )
    add_computing_options(parser)
    parser.add_argument(
        "--source-columns",
        metavar="ROLES",
        help="--columns for the sources (default: as the map, if they have its headings)",
    )


def main(arguments: Namespace) -> None:
    try:
        _print(solve(**keywords(arguments)), arguments)
    except Interrupted as stop:
        _print(stop.result, arguments, interrupted=True)
    except InputError as error:
        if isinstance(error.result, Tour):
            _print(error.result, arguments)
        raise


def _print(tour: Tour, arguments: Namespace, **flags: bool) -> None:
    if arguments.json:
        print(json.dumps(tour.as_dict() | flags, allow_nan=False))
    elif arguments.out:
        print(tour)
    elif len(tour.order) <= _MAX_LISTED_STOPS:
        print(tour.stop_table(), tour, sep="\n\n")
    else:
        print(tour, "For the tour itself, add --out FILE.tour, --out FILE.csv or --json.", sep="\n")
