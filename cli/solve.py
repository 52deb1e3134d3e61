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
    parser.add_argument("cities", metavar="MAP", help="a file of places or of distances")
    parser.add_argument(
        "--start", metavar="STOP", help="the first stop: a name, or a position from 1"
    )
    ending = parser.add_mutually_exclusive_group()
    ending.add_argument("--end", metavar="STOP", help="end there, with no way back")
    ending.add_argument("--open", action="store_true", help="end anywhere, with no way back")
    parser.add_argument(
        "--leg", action="append", nargs=2, metavar="STOP", help="drive this leg (may be repeated)"
    )
    parser.add_argument("--places", metavar="MAP", help="coordinates for a table of distances")
    parser.add_argument(
        "--source",
        action="append",
        metavar="MAP",
        help="a related map to start from, with its .tour file beside it (may be repeated)",
    )
    use = parser.add_mutually_exclusive_group()
    use.add_argument(
        "--learn", action="store_true", help="trust the sources' tours over the distances"
    )
    add_number(use, "keep", "SHARE", "keep at least this share of the first source's legs")
    budget = parser.add_mutually_exclusive_group()
    add_number(budget, "seconds", "S", "search for this long")
    add_number(budget, "iterations", "N", "search so many times (default: 10 to 600, by size)")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="write it as .tour, .csv, .gpx or .geojson"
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
